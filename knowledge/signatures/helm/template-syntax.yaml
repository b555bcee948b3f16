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
        The blocks in `[[.place]]` do not balance (`[[.problem]]`): an `if`, `with`, `range` or `define` lacks its
        `end`, or there is one too many.
      zh: >-
        `[[.place]]` 里的块没有配对（`[[.problem]]`）：某个 `if`、`with`、`range` 或 `define` 少了 `end`，或者多了一个。
    fix:
      en: Add the missing `{{- end }}` or remove the extra one. Actions count inside YAML comments too.
      zh: 请补上缺少的 `{{- end }}`，或删掉多余的。注意 YAML 注释里的 `{{ }}` 同样会生效。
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
        The action at `[[.place]]` has a stray `-`. A trim mark must touch its braces and have a space on its other
        side: `{{- ` and ` -}}`.
      zh: >-
        `[[.place]]` 处多了一个 `-`。去除空白的标记必须紧贴花括号，另一侧要有空格：`{{- ` 和 ` -}}`。
    fix:
      en: >-
        Correct the mark in the template. No value gets around it; until then, use an earlier chart version.
      zh: >-
        请改正模板里的这个标记。这个问题无法通过 values 绕过，在此之前请先用较早的 chart 版本。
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
    says: ['syntax error']
  - log: 'Error: parse error in "shop/templates/_a.tpl": template: shop/templates/_a.tpl:7: unexpected "=" in operand'
    says: ['too old']
  - log: 'template: shop/templates/a.yaml:3:7: executing "a" at <.Values.a or .Values.b>: can''t give argument to non-function .Values.a'
    says: ['`or (A) (B)`']
  - log: 'Error: parse error at (shop/templates/web.yaml:4): "-"'
    says: ['stray `-`']
counterexamples:
  - 'template: page.html:12: unexpected EOF'
