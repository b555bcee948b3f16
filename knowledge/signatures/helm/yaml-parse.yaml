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
    [[with .file]]`[[.]]`[[else]]A template[[end]] renders invalid YAML[[with .row]] near line [[.]] of its output,
    which is not that line of the template[[end]]. Usually a block is written at the wrong indentation, or a `-}}` or
    `{{-` trims a newline that was needed; otherwise a value is empty, unquoted or of another shape than the template
    expects.[[with suspects]] Look where it writes [[.]].[[end]]
  zh: >-
    [[with .file]]`[[.]]` [[else]]某个模板[[end]]渲染出的 YAML 不合法[[with .row]]（报错里的第 [[.]] 行指渲染结果，不是模板的行号）[[end]]。通常是某个块的缩进不对，或者 `-}}`、`{{-` 吃掉了必需的换行；也可能是某个值为空、没加引号，或结构与模板预期的不同。[[with suspects]]请重点看模板里输出 [[.]] 的位置。[[end]]
fix:
  en: >-
    Run `helm template --debug` with the same values to see the broken output. In the template, write the block on its
    own line as `{{- toYaml . | nindent N }}`, with N two more than its key's indentation, and drop any `-}}` that
    joins two lines. A string that holds `: ` or a placeholder's braces needs `| quote`.
  zh: >-
    用同样的 values 执行 `helm template --debug`，可以看到出错的输出。在模板里把这个块单独写成一行 `{{- toYaml . | nindent N }}`（N 比所属键的缩进多 2），并去掉把两行连在一起的 `-}}`。含有 `: ` 或花括号的字符串要加 `| quote`。
variants:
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
        unexpanded placeholder holds brackets or braces.[[with suspects]] Look where it writes [[.]].[[end]]
      zh: >-
        [[with .file]]`[[.]]` [[else]]某个模板[[end]]的输出[[with .row]]在第 [[.]] 行附近[[end]]有不完整的 `[…]` 或 `{…}`：可能是列表或映射没经过 `toYaml` 就直接输出了，也可能是含括号的值或占位符没加引号。[[with suspects]]请重点看输出 [[.]] 的位置。[[end]]
    fix:
      en: >-
        See the line with `helm template --debug`. Write a list or map as `{{- toYaml . | nindent N }}` and a string
        with `| quote`, and replace any placeholder with its value.
      zh: 用 `helm template --debug` 查看这一行。列表和映射写成 `{{- toYaml . | nindent N }}`，字符串加 `| quote`，占位符换成实际的值。
  - when:
      problem: 'unknown anchor|alphabetic or numeric|unknown escape|unexpected end of stream'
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
    says: ['writes `imagePullSecrets`.']
  - log: |-
      No luck
      It happens with cache.enabled off, on macOS and helm version.BuildInfo.
      Only if queue.enabled is off too.
      Error: YAML parse error on shop/templates/web.yaml: error converting YAML to JSON: yaml: line 30: did not find expected key
    says: ['writes `queue.enabled`.']
  - log: 'With podAnnotations set, Helm stops. Helm says `error converting YAML to JSON: yaml: line 12: mapping values are not allowed in this context`'
    says: ['podAnnotations']
counterexamples:
  - 'error: error parsing pod.yaml: error converting YAML to JSON: yaml: line 3: did not find expected key'
  - |
    helm install shop .
    Error: cannot load values.yaml: error converting YAML to JSON: yaml: line 4: did not find expected key
  - |-
    After helm install the pod logs:
    level=fatal msg="error converting YAML to JSON: yaml: line 4: did not find expected key"
