version: 1
id: helm-yaml-parse
summary: A template renders YAML that does not parse
rank: cause
docs: https://helm.sh/docs/chart_template_guide/yaml_techniques/
rules: [yaml-parse]
match:
  - 'YAML parse error on (?P<file>[^\s:]+): error converting YAML to JSON: yaml: (?:line (?P<row>\d+): )?(?P<problem>(?:did not find expected|could not find expected) (?:''.''(?: or ''.''| indicator)?|<[\w ]+>|node content|alphabetic or numeric|\w+)|[a-z]+(?: [a-z]+){1,7})'
  - '(?:\[ERROR\]|malformed chart or values:) (?P<file>templates/[^\s:]+): unable to parse YAML:? error converting YAML to JSON: yaml: (?:line (?P<row>\d+): )?(?P<problem>[^\n]{5,60})'
  - 'YAML parse error on (?P<file>[\w./-]+\.\w+)(?:: error converting YAML|:? ?$|`)'
  - '(?:release manifest: (?:error parsing ?:|YAML parse error:?)|error parsing (?:STDIN)?:) error converting YAML to JSON: yaml: (?:line (?P<row>\d+): )?(?P<problem>[^\n]{5,60})'
  - '(?:error converting YAML to JSON|MalformedYAMLError): yaml: line (?P<row>\d+): (?P<problem>[^\n`"]{5,50})'
  - '(?P<problem>found character ''\\t'' that cannot start any token)'
requires: 'YAML parse error on|\bhelm (?:template|install|upgrade|lint)|(?:installation|upgrade|helm install) failed|release manifest|\[ERROR\] templates/|malformed chart|\bchart (?:gives|fails|throws|breaks|does not render)|\bhelm (?:crashes|fails|errors|gives|throws|says|reports|complains|exits)\b'
needsHelm: true
unless: '(?:cannot load|failed to parse|error loading|error reading) \S+|\] (?:values|Chart)\.yaml'
cause:
  en: >-
    [[with .file]]`[[.]]`[[else]]A template[[end]] renders invalid YAML[[with .row]] near line [[.]] of its output (not
    of the template)[[end]]: a line there does not fit its block. A block is written at the wrong indentation; a list or an empty value stands among keys, because of a value's shape or a wrong `if`; or something follows a closing
    quote.[[with suspects]] If it writes [[.]], start there.[[end]]
  zh: >-
    [[with .file]]`[[.]]` [[else]]某个模板[[end]]渲染出的不是合法的 YAML[[with .row]]，问题在渲染结果（不是模板）的第 [[.]] 行附近[[end]]：那里有一行和所在的块对不上。可能是某段内容缩进不对；列表或空值混在了键中间（值的结构不对，或者 `if` 的范围不对）；或者引号结束后还跟着别的内容。[[with suspects]]如果它输出了 [[.]]，可以先从那里查起。[[end]]
fix:
  en: >-
    Run `helm template --debug` with the same values, and look at that line. If it is out of line, write the block on
    its own line as `{{- toYaml . | nindent N }}`, with N two more than its key's indentation. For a stray list, compare
    your value with values.yaml, or move the key out of the `if`; for a stray `[]`, `{}` or `null`, wrap the block in `with`. After a quote, drop the doubled quotes or the `-}}`
    that trims the newline.
  zh: >-
    用同样的 values 执行 `helm template --debug`，查看那一行。没对齐的话，把这段内容单独写成一行 `{{- toYaml . | nindent N }}`，N 比它的键多缩进两格；多出一个列表的话，请对照 values.yaml 检查你的值，或把键移到 `if` 之外；多出 `[]`、`{}` 或 `null` 的话，请用 `with` 把这段包起来；引号后有多余内容的话，请去掉重复的引号或吃掉换行的 `-}}`。
variants:
  - when:
      problem: 'control characters|invalid (?:leading|trailing)'
    cause:
      en: >-
        [[with .file]]`[[.]]`[[else]]A template[[end]] renders bytes that are not text, as from a binary file or from
        `b64dec` on a value that is not base64 text.
      zh: >-
        [[with .file]]`[[.]]` [[else]]某个模板[[end]]渲染出了非文本的字节，可能来自二进制文件，或者对不该解码的值用了 `b64dec`。
    fix:
      en: >-
        Move a stray file out of `templates/`, and write binary data with `b64enc`.
      zh: >-
        请把无关的文件移出 `templates/`；二进制数据请用 `b64enc` 输出。
  - when:
      problem: '''\\t''|a tab character'
    cause:
      en: >-
        The output of [[with .file]]`[[.]]`[[else]]a template[[end]] holds a tab, which YAML does not allow as
        indentation or before a token.
      zh: >-
        [[with .file]]`[[.]]` [[else]]某个模板[[end]]的输出里有制表符（Tab），YAML 不允许用它缩进。
    fix:
      en: >-
        Find it with `grep -rnP '\t' templates/ values.yaml`, also at the ends of lines, and replace it with spaces.
      zh: 用 `grep -rnP '\t' templates/ values.yaml` 找出制表符（行尾也要看），换成空格。
  - when:
      problem: 'cannot start any'
    cause:
      en: >-
        [[with .file]]`[[.]]`[[else]]A template[[end]] renders a character that cannot begin a YAML value[[with
        .row]], near line [[.]] of its output[[end]]: a tab in the indentation, or an unquoted value or leftover
        placeholder that starts with `@`, `%` or a backtick. A failed `printf` writes `%!s(<nil>)`.[[with suspects]]
        Check [[.]].[[end]]
      zh: >-
        [[with .file]]`[[.]]` [[else]]某个模板[[end]]的输出[[with .row]]在第 [[.]] 行附近[[end]]出现了不能作为 YAML 值开头的字符：缩进里的制表符（Tab），或以 `@`、`%`、反引号开头又没加引号的值或占位符。`printf` 出错时也会输出 `%!s(<nil>)`。[[with suspects]]请检查 [[.]]。[[end]]
    fix:
      en: >-
        See the line with `helm template --debug`. Replace a tab with spaces; for anything else, fill in the value or
        write it with `| quote`.
      zh: 用 `helm template --debug` 查看这一行。制表符换成空格；其他情况请填上实际的值，或在模板里加 `| quote`。
  - when:
      problem: 'invalid map key'
    cause:
      en: >-
        [[with .file]]`[[.]]`[[else]]A template[[end]] renders a placeholder that nothing expanded[[with mentions
        `\{"[^"]+":interface`]] ([[index . 0 | cut `^\{"|":interface`]])[[end]], and YAML reads its braces as a map.
        Helm does not evaluate `{{ }}` inside values, nor a `{ { } }` that a formatter has split.
      zh: >-
        [[with .file]]`[[.]]` [[else]]某个模板[[end]]的输出里留有未展开的占位符，YAML 把它的花括号当成了映射。Helm 不会展开 values 里的 `{{ }}`，也不认被格式化工具拆开的 `{ { } }`。
    fix:
      en: >-
        Replace the placeholder with the real value, or quote it. If the value is meant to be a template, render it
        with `tpl`; if the braces are split, join them again.
      zh: 把占位符换成实际的值，或给它加上引号。如果这个值本来就是模板，请用 `tpl` 渲染；如果花括号被拆开了，请改回 `{{ }}`。
  - when:
      problem: 'expected '','' or'
    cause:
      en: >-
        [[with .file]]`[[.]]`[[else]]A template[[end]] renders a broken `[…]` or `{…}`[[with .row]] near line [[.]] of
        its output[[end]]. Either a list or map is printed without `toYaml`, in Go's notation, or an unquoted value or
        unexpanded placeholder holds brackets or braces.[[with suspects]] If it writes [[.]], start there.[[end]]
      zh: >-
        [[with .file]]`[[.]]` [[else]]某个模板[[end]]的输出[[with .row]]在第 [[.]] 行附近[[end]]有不完整的 `[…]` 或 `{…}`：可能是列表或映射没经过 `toYaml` 就直接输出了，也可能是含括号的值或占位符没加引号。[[with suspects]]请重点看输出 [[.]] 的位置。[[end]]
    fix:
      en: >-
        See the line with `helm template --debug`. Write a list or map as `{{- toYaml . | nindent N }}` and a string
        with `| quote`, and replace any placeholder with its value.
      zh: 用 `helm template --debug` 查看这一行。列表和映射写成 `{{- toYaml . | nindent N }}`，字符串加 `| quote`，占位符换成实际的值。
  - when:
      problem: 'unknown anchor'
    cause:
      en: >-
        [[with .file]]`[[.]]`[[else]]A template[[end]] renders a value that begins with `*`, which YAML takes for an
        alias. Either it is a string without quotes, or an alias whose anchor is in another file or document, which it
        cannot reach.
      zh: >-
        [[with .file]]`[[.]]` [[else]]某个模板[[end]]渲染出了以 `*` 开头的值，YAML 会把它当成别名。要么这是个没加引号的字符串，要么别名对应的锚点在另一个文件或文档里，引用不到。
    fix:
      en: >-
        Find it with `helm template --debug`. Write a string with `| quote`; share a block through a named template
        instead of an anchor.
      zh: >-
        请用 `helm template --debug` 找到它。字符串请加 `| quote`；要复用一段内容，请用命名模板而不是锚点。
  - when:
      problem: 'alphabetic or numeric|unknown escape|unexpected end of stream'
    cause:
      en: >-
        [[with .file]]`[[.]]`[[else]]A template[[end]] writes a string without proper quotes, and YAML gives meaning
        to a character in it, such as a leading `*` or `&`, a backslash or a quote mark.[[with suspects]] Check
        [[.]].[[end]]
      zh: >-
        [[with .file]]`[[.]]` [[else]]某个模板[[end]]输出字符串时没有正确加引号，其中的字符（如开头的 `*`、`&`，或反斜杠、引号）被 YAML 当成了语法。[[with suspects]]请检查 [[.]]。[[end]]
    fix:
      en: >-
        Find the value with `helm template --debug`, and write it with `| quote` instead of bare or between typed
        quotes.
      zh: 用 `helm template --debug` 找到这个值，在模板里改用 `| quote` 输出，不要裸写或手写引号。
  - when:
      problem: 'mapping values are|block sequence entries'
    cause:
      en: >-
        [[with .file]]`[[.]]`[[else]]A template[[end]] renders invalid YAML[[with .row]] near line [[.]] of its output
        (not of the template)[[end]]: a key or list item starts inside another value. Two lines are joined, a block is
        indented too deep, or an unquoted value holds `: ` or ends in a colon.[[with suspects]] If it writes [[.]], start there.[[end]]
      zh: >-
        [[with .file]]`[[.]]` [[else]]某个模板[[end]]渲染出的不是合法的 YAML[[with .row]]，问题在渲染结果（不是模板）的第 [[.]] 行附近[[end]]：有一个键或列表项出现在了另一个值的中间。可能是两行被连在了一起、某段内容缩进过深，或者没加引号的值里含有 `: `、以冒号结尾。[[with suspects]]如果它输出了 [[.]]，可以先从那里查起。[[end]]
    fix:
      en: >-
        Run `helm template --debug` with the same values, and look at that line. If two lines are one, drop the `-}}` or
        `{{-` that trims the newline. Write a block on its own line as `{{- toYaml . | nindent N }}`, with N two more
        than its key's indentation, and a string with `| quote`; a trailing colon means that a value, such as a tag, is
        empty.
      zh: >-
        用同样的 values 执行 `helm template --debug`，查看那一行。两行连在一起的话，请去掉吃掉换行的 `-}}` 或 `{{-`。整段内容请单独写成一行 `{{- toYaml . | nindent N }}`，N 比它的键多缩进两格；字符串请加 `| quote`。以冒号结尾说明某个值（如镜像 tag）为空。
  - when:
      problem: 'expected ''-'''
    cause:
      en: >-
        [[with .file]]`[[.]]`[[else]]A template[[end]] renders invalid YAML[[with .row]] near line [[.]] of its output
        (not of the template)[[end]]: a list there holds a line that is not one of its items. Either a value is a map
        where the template expects a list, or a block is written at the wrong indentation.[[with suspects]] If it writes [[.]], start there.[[end]]
      zh: >-
        [[with .file]]`[[.]]` [[else]]某个模板[[end]]渲染出的不是合法的 YAML[[with .row]]，问题在渲染结果（不是模板）的第 [[.]] 行附近[[end]]：那里的列表中混进了一行不是列表项的内容。要么是模板需要列表而你给的值是 map，要么是某段内容缩进不对。[[with suspects]]如果它输出了 [[.]]，可以先从那里查起。[[end]]
    fix:
      en: >-
        Run `helm template --debug` with the same values, and look at that line. If it lacks its `- `, write your value
        as a list, as values.yaml shows. If it is out of line, the template should write the block after a newline, as
        `{{- toYaml . | nindent N }}`, at the depth of the other items.
      zh: >-
        用同样的 values 执行 `helm template --debug`，查看那一行。如果缺少 `- `，请按 values.yaml 的示例把值写成列表；如果没对齐，模板应当用 `{{- toYaml . | nindent N }}` 输出，并和其他列表项保持同样的缩进。
  - when:
      problem: 'find expected '':'''
    cause:
      en: >-
        [[with .file]]`[[.]]`[[else]]A template[[end]] renders invalid YAML[[with .row]] near line [[.]] of its output
        (not of the template)[[end]]: a line there, or just above, is not `key: value`. Text of several lines is not
        indented throughout, a map or list is printed without `toYaml`, or a `{{-` trims the space after a colon or a
        newline.[[with suspects]] If it writes [[.]], start there.[[end]]
      zh: >-
        [[with .file]]`[[.]]` [[else]]某个模板[[end]]渲染出的不是合法的 YAML[[with .row]]，问题在渲染结果（不是模板）的第 [[.]] 行附近[[end]]：那一行或它的上一行不是 `key: value` 的形式。可能是多行文本没有整体缩进、map 或列表没用 `toYaml` 输出，或者 `{{-` 吃掉了冒号后的空格或换行。[[with suspects]]如果它输出了 [[.]]，可以先从那里查起。[[end]]
    fix:
      en: >-
        Run `helm template --debug` with the same values, and look at that line. Write text with `| nindent N`, a map or
        list (it shows as `map[…]` or `[…]`) with `toYaml . | nindent N`, and `{{` for a `{{-` that trims too much
        whitespace.
      zh: >-
        用同样的 values 执行 `helm template --debug`，查看那一行。多行文本请用 `| nindent N` 输出；map 或列表（会显示成 `map[…]`、`[…]`）请用 `toYaml . | nindent N`；吃掉了空白的 `{{-` 请改成 `{{`。
  - if: 'not .problem'
    cause:
      en: >-
        [[with .file]]`[[.]]`[[else]]A template[[end]] renders invalid YAML[[with .row]] near line [[.]] of its output
        (not of the template)[[end]]. Most often a block is written at the wrong indentation, or a `-}}` trims a newline
        that was needed.[[with suspects]] If it writes [[.]], start there.[[end]]
      zh: >-
        [[with .file]]`[[.]]` [[else]]某个模板[[end]]渲染出的不是合法的 YAML[[with .row]]，问题在渲染结果（不是模板）的第 [[.]] 行附近[[end]]。最常见的是某段内容缩进不对，或者 `-}}` 吃掉了必要的换行。[[with suspects]]如果它输出了 [[.]]，可以先从那里查起。[[end]]
examples:
  - log: |
      Error: YAML parse error on shop/templates/web.yaml: error converting YAML to JSON: yaml: line 31: did not find expected key
      web:
        tolerations:
        - key: gpu
    says: ['`shop/templates/web.yaml`', '`web.tolerations`', 'nindent']
  - log: |
      It breaks with extraEnv.
      [ERROR] templates/web.yaml: unable to parse YAML: error converting YAML to JSON: yaml: line 8: mapping values are not allowed in this context
    says: ['`extraEnv`']
  - log: 'Error: YAML parse error on shop/templates/web.yaml: error converting YAML to JSON: yaml: line 9: found a tab character that violates indentation'
    says: ['holds a tab']
  - log: 'Error: YAML parse error on shop/templates/web.yaml: error converting YAML to JSON: yaml: line 9: found character that cannot start any token'
    says: ['cannot begin']
  - log: 'Error: YAML parse error on shop/templates/a.yaml: error converting YAML to JSON: yaml: invalid map key: map[interface {}]interface {}{".Values.host":interface {}(nil)}'
    says: ['placeholder', '`.Values.host`']
  - log: 'Error: YAML parse error on shop/templates/a.yaml: error converting YAML to JSON: yaml: line 4: did not find expected '','' or '']'''
    says: ['Go''s notation']
  - log: 'Error: YAML parse error on shop/templates/a.yaml: error converting YAML to JSON: yaml: unknown anchor ''x'' referenced'
    says: ['| quote']
  - log: |-
      Cannot install
      I set priorityClassName and `server.env`.
      Error: YAML parse error on shop/templates/a.yaml: error converting YAML to JSON: yaml: line 9: did not find expected key
    says: ['`priorityClassName`', '`server.env`']
  - log: 'With tolerations the chart fails: error converting YAML to JSON: yaml: line 8: did not find expected key'
    says: ['`tolerations`']
  - log: 'Error: malformed chart or values: templates/cache.yaml: unable to parse YAML: error converting YAML to JSON: yaml: line 7: did not find expected key'
    says: ['`templates/cache.yaml`']
  - log: |-
      A second pull secret breaks the chart
      Error: YAML parse error on shop/templates/web.yaml: error converting YAML to JSON: yaml: line 30: did not find expected key
    says: ['writes `imagePullSecrets`,']
  - log: |-
      No luck
      It happens with cache.enabled off, on macOS and helm version.BuildInfo.
      Only if queue.enabled is off too.
      Error: YAML parse error on shop/templates/web.yaml: error converting YAML to JSON: yaml: line 30: did not find expected key
    says: ['writes `queue.enabled`,']
  - log: 'With podAnnotations set, Helm stops. Helm says `error converting YAML to JSON: yaml: line 12: mapping values are not allowed in this context`'
    says: ['podAnnotations']
  - log: 'Error: YAML parse error on shop/templates/a.yaml: error converting YAML to JSON: yaml: line 9: mapping values are not allowed in this context'
    says: ['Two lines are joined']
  - log: 'Error: YAML parse error on shop/templates/a.yaml: error converting YAML to JSON: yaml: line 9: did not find expected ''-'' indicator'
    says: ['expects a list']
  - log: 'Error: YAML parse error on shop/templates/a.yaml: error converting YAML to JSON: yaml: line 9: could not find expected '':'''
    says: ['not `key: value`']
  - log: 'Error: YAML parse error on shop/templates/a.yaml'
    says: ['Most often']
  - log: 'Error: YAML parse error on shop/templates/a.yaml: error converting YAML to JSON: yaml: control characters are not allowed'
    says: ['not text']
counterexamples:
  - 'error: error parsing pod.yaml: error converting YAML to JSON: yaml: line 3: did not find expected key'
  - |
    helm install shop .
    Error: cannot load values.yaml: error converting YAML to JSON: yaml: line 4: did not find expected key
  - |-
    After helm install the pod logs:
    level=fatal msg="error converting YAML to JSON: yaml: line 4: did not find expected key"
