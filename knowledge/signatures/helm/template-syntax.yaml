version: 1
id: helm-template-syntax
summary: A template does not parse
rank: cause
docs: https://helm.sh/docs/chart_template_guide/control_structures/
rules: [template-error]
match:
  - '(?:parse error at \(|template: )(?P<place>[\w./-]+:\d+)\)?: (?P<problem>(?:unexpected|bad character|bad number|illegal number|undefined variable|unterminated|missing value|unclosed|comment ends|unrecognized character|non executable command|expected end|too many declarations|range can only)[^\n`]{0,60})'
  - '(?P<place>[\w./-]*templates/[\w./-]+:\d+):\d+:? executing "[^"]*" at <[^<>]+>: (?P<problem>wrong number of args for \w+: want [\w ]+ got \d+|can''t give argument to non-function \S+|\w+ is not a method but has arguments)'
  - 'parse error at \((?P<place>[\w./-]+:\d+)\): (?P<problem>[^\n`]{1,60})'
needsHelm: true
unless: 'function "\w+" not defined'
cause:
  en: >-
    The template has a syntax error at `[[.place]]`: `[[.problem]]`.
  zh: 模板在 `[[.place]]` 有语法错误：`[[.problem]]`。
fix:
  en: >-
    Correct that action: look for a missing `|`, quote, parenthesis or argument. If the chart works for others,
    upgrade Helm, since older versions parse less.
  zh: 请改正该处的写法，检查是否少了 `|`、引号、括号或参数。如果别人用同一个 chart 没问题，请升级 Helm，旧版本支持的语法更少。
variants:
  - when:
      problem: 'unexpected "=" in operand'
      thread: 'parse error in "'
    cause:
      en: >-
        This Helm 2 is most likely too old for the chart: it cannot parse the assignment with `=` at `[[.place]]`.
      zh: 很可能是这个 Helm 2 版本太旧，解析不了 `[[.place]]` 处用 `=` 给变量赋值的写法。
    fix:
      en: Upgrade Helm to a current release. If the line is a comparison, write it with `eq`.
      zh: 请把 Helm 升级到当前版本。如果这一行本意是比较，请改用 `eq`。
  - when:
      problem: 'bad character U\+002D'
    cause:
      en: >-
        The action at `[[.place]]` has a hyphen (dash) right after a name. Either it is part of the name, which Go
        templates do not allow in `.Values.a-b` or in a variable, or it is a `-}}` with no space before it.
      zh: >-
        `[[.place]]` 处的名字后面紧跟着连字符。要么它是名字的一部分（Go 模板不允许 `.Values.a-b` 或变量名里有连字符），要么是 `-}}` 前面少了空格。
    fix:
      en: >-
        Read such a key with `index`, as in `index .Values "my-key" "port"`, or rename it in camelCase (a subchart
        through `alias`). For `-}}`, add the space.
      zh: >-
        这样的键请用 `index` 读取，如 `index .Values "my-key" "port"`，或者改成驼峰命名（子 chart 可以用 `alias`）。如果是 `-}}`，请在前面补上空格。
  - when:
      problem: 'unexpected (?:EOF|\{\{(?:end|else))'
    cause:
      en: >-
        The blocks in `[[.place]]` do not balance: [[if matches `EOF` .problem]]the file ends while an `if`, `with`,
        `range` or `define` still lacks its `end`[[else]]this `end` or `else` has no block to belong to[[end]].
      zh: >-
        `[[.place]]` 里的块没有配对：[[if matches `EOF` .problem]]文件结束时还有 `if`、`with`、`range` 或 `define` 缺少 `end`[[else]]这个 `end` 或 `else` 没有对应的块[[end]]。
    fix:
      en: >-
        [[if matches `EOF` .problem]]Add the missing `{{- end }}`[[else]]Remove the extra `end`, here or above, or
        restore the line that opens its block[[end]]. Actions count inside YAML comments too.
      zh: >-
        [[if matches `EOF` .problem]]请补上缺少的 `{{- end }}`[[else]]请删掉这里或上方多余的 `end`，或者补回开始该块的那一行[[end]]。YAML 注释里的模板语句同样会被解析。
  - when:
      problem: 'undefined variable "(?P<variable>\$\w+)"'
    cause:
      en: >-
        `[[.place]]` uses the undefined variable `[[.variable]]`. It is declared in another block, or the text is
        meant for another program, such as a Prometheus rule, and Helm evaluates it first.
      zh: >-
        `[[.place]]` 用到了未定义的变量 `[[.variable]]`：它声明在别的块里，或者这段内容本是写给 Prometheus 等其他程序的，却先被 Helm 解析了。
    fix:
      en: >-
        Declare it with `:=` before the block. To pass the text through, escape it as `{{ "{{" }} [[.variable]] }}`.
      zh: 请在块外先用 `:=` 声明。如果要原样输出，请转义为 `{{ "{{" }} [[.variable]] }}`。
  - when:
      problem: 'argument to non-function'
      line: 'at <[^<>]*\S (?P<operator>and|or|eq|ne) [^<>]*>'
    cause:
      en: >-
        The template[[with .place]] (at `[[.]]`)[[end]] writes `[[.operator]]` between its operands, but in a template
        it is a function and comes first.
      zh: >-
        模板[[with .place]]（位置：`[[.]]`）[[end]]把 `[[.operator]]` 写在了两个操作数中间，而在模板里它是函数，必须写在最前面。
    fix:
      en: >-
        Write `[[.operator]] (A) (B)`.
      zh: >-
        请写成 `[[.operator]] (A) (B)`。
  - when:
      problem: 'is not a method but has arguments|argument to non-function'
    cause:
      en: >-
        The action at `[[.place]]` gives arguments to a value, which takes none (`[[.problem]]`). Something stray
        follows the value, such as a `.` left over from `include`, or a `|` or function name is missing.
      zh: >-
        `[[.place]]` 处给一个值传了参数，而值不接受参数（`[[.problem]]`）：值的后面多了东西，例如从 `include` 写法里残留的 `.`；或者少了 `|` 或函数名。
    fix:
      en: Remove what follows the value, or put `|` before the function that is to take it.
      zh: 请删掉值后面多余的内容，或者在要处理它的函数前加上 `|`。
  - when:
      problem: '^(?:illegal number syntax: )?"-'
    cause:
      en: >-
        Helm cannot read a `-` in the action at `[[.place]]`. Either a trim mark is mistyped, or this Helm is an old
        one, which takes only a single space beside it: `{{- ` and ` -}}`.
      zh: >-
        Helm 无法解析 `[[.place]]` 处的 `-`。要么是去除空白的标记写错了，要么是 Helm 版本较旧，只接受标记旁边恰好一个空格：`{{- ` 和 ` -}}`。
    fix:
      en: >-
        If the chart works for others, upgrade Helm. Otherwise correct the mark in the template, and use an earlier
        chart version until then.
      zh: >-
        如果别人能正常使用这个 chart，请升级 Helm；否则请改正模板里的标记，在此之前先用较早的 chart 版本。
  - when:
      problem: 'args for (?P<function>\w+): want (?:at least )?(?P<want>\d+) got (?P<got>\d+)'
    cause:
      en: >-
        The template calls `[[.function]]`[[with .place]] (at `[[.]]`)[[end]] with the wrong number of arguments:
        [[.got]], where it takes [[.want]].[[if and (eq .function "include" "tpl") (eq .got "1")]] The context is
        missing.[[end]] No value is at fault.
      zh: >-
        模板调用 `[[.function]]`[[with .place]]（位置：`[[.]]`）[[end]]时参数个数不对：需要 [[.want]] 个，实际是 [[.got]] 个。[[if and (eq .function "include" "tpl") (eq .got "1")]]少传了上下文。[[end]]这不是 values 的问题。
    fix:
      en: >-
        Correct the call in the template: [[if and (eq .function "include" "tpl") (eq .got "1")]]add `.` or `$` after
        its first argument[[else]]give it that many arguments, with any nested call in parentheses. A piped value counts as
        the last one[[end]].
      zh: >-
        请改正模板里的这次调用：[[if and (eq .function "include" "tpl") (eq .got "1")]]在第一个参数之后加上 `.` 或 `$`[[else]]把参数个数改对，嵌套的调用要加上括号。通过管道传入的值算作最后一个参数[[end]]。
examples:
  - log: 'template: shop/templates/a.yaml:9:20: executing "a" at <.Values.claim>: claim is not a method but has arguments'
    says: ['stray']
  - log: 'Error: parse error at (shop/templates/a.yaml:1): bad character U+002D ''-'''
    says: ['`index`']
  - log: 'Error: parse error at (shop/templates/a.yaml:2): unexpected EOF'
    says: ['{{- end }}']
  - log: 'Error: parse error at (shop/templates/rules.yaml:8): undefined variable "$labels"'
    says: ['`$labels`']
  - log: 'Error: template: shop/templates/a.yaml:1:6: executing "shop/templates/a.yaml" at <include>: wrong number of args for include: want 2 got 1'
    says: ['wrong number of arguments']
  - log: 'Error: parse error in "shop/templates/_a.tpl": template: shop/templates/_a.tpl:7: unexpected "=" in operand'
    says: ['too old']
  - log: 'template: shop/templates/a.yaml:3:7: executing "a" at <.Values.a or .Values.b>: can''t give argument to non-function .Values.a'
    says: ['`or (A) (B)`']
  - log: 'Error: parse error at (shop/templates/web.yaml:4): "-"'
    says: ['trim mark is mistyped']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <include>: wrong number of args for include: want 2 got 1'
    says: ['context is missing']
  - log: 'Error: parse error at (shop/templates/web.yaml:4): unterminated quoted string'
    says: ['syntax error']
counterexamples:
  - 'template: page.html:12: unexpected EOF'
