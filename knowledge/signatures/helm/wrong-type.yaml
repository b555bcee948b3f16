version: 1
id: helm-wrong-type
summary: A template function gets a value of the wrong type
rank: cause
docs: https://helm.sh/docs/chart_template_guide/yaml_techniques/
rules: [template-error]
match:
  - '(?:<(?P<expr>[^<>]+)>: )?wrong type for value; expected (?P<want>[\w\[\].]+)(?: ?\{\})?; got (?P<got>[\w\[\].]+)'
  - '(?:<(?P<expr>[^<>]+)>: )?invalid value; expected (?P<want>[\w\[\].]*\w)'
needsHelm: true
find:
  - '(?P<place>[\w./-]*templates/[\w./-]+:\d+):\d'
cause:
  en: >-
    [[if matches `^[$.(]` .expr]]`[[.expr]]`[[else if matches `^[a-z]\w*$` .expr]]The value piped into
    `[[.expr]]`[[else]]A function's argument[[end]][[with .place]] (at `[[.]]`)[[end]] must be a [[shape .want]] and is
    a [[shape .got]]. Either the value is written in another shape than the chart expects, or the template passes it on
    without converting it.[[with suspects .expr]] Check [[.]].[[end]]
  zh: >-
    [[if matches `^[$.(]` .expr]]`[[.expr]]`[[else if matches `^[a-z]\w*$` .expr]]通过管道传给 `[[.expr]]` 的值[[else]]某个函数的参数[[end]][[with .place]]（位置：`[[.]]`）[[end]]必须是 `[[shape .want]]`，实际却是 `[[shape .got]]`。要么是值的写法和 chart 预期的不一致，要么是模板没有转换就直接传了进去。[[with suspects .expr]]请检查 [[.]]。[[end]]
fix:
  en: >-
    Give the value the shape that the chart's values.yaml shows: a string (`|` starts a block of text), a map or a
    list. If it has that shape, or the defaults fail too, the template is at fault: it must test the type, or convert
    with `toYaml` or `toString`.
  zh: >-
    请按 chart 的 values.yaml 里的结构来写：字符串（多行文本用 `|`）、映射或列表。如果结构已经一致，或者默认值也会失败，那就是模板的问题：它需要先判断类型，或用 `toYaml`、`toString` 转换。
variants:
  - when:
      thread: '--reuse-values|reuse_values ?= ?true|reuseValues: true'
      line: 'invalid value; expected|got interface'
    cause:
      en: >-
        [[if matches `^[$.(]` .expr]]`[[.expr]]`[[else if matches `^[a-z]\w*$` .expr]]The value piped into
        `[[.expr]]`[[else]]A function's argument[[end]][[with .place]] (at `[[.]]`)[[end]] is not set. Most likely the
        new chart version added it: `--reuse-values` keeps the old release's values and ignores the new defaults.
      zh: >-
        [[if matches `^[$.(]` .expr]]`[[.expr]]`[[else if matches `^[a-z]\w*$` .expr]]通过管道传给 `[[.expr]]` 的值[[else]]某个函数的参数[[end]][[with .place]]（位置：`[[.]]`）[[end]]没有设置。它多半是新版 chart 新增的：`--reuse-values` 会沿用旧 release 的 values，而忽略新的默认值。
    fix:
      en: >-
        Upgrade with `--reset-then-reuse-values` (Helm 3.14 or later), or drop the flag and pass your values with
        `-f`. If it still fails, compare that value with `helm show values`.
      zh: >-
        请改用 `--reset-then-reuse-values`（Helm 3.14 起），或者去掉这个参数、用 `-f` 传入你的 values。如果仍然失败，请把这个值与 `helm show values` 对照。
  - when:
      want: '^chartutil\.Values$'
    cause:
      en: >-
        `tpl`[[with .place]] (at `[[.]]`)[[end]] needs the chart's root context, and gets a `[[.got]]`. Inside `range`
        or `with`, the dot is the current item. It is a scope bug in the chart, not a wrong value.
      zh: >-
        `tpl`[[with .place]]（位置：`[[.]]`）[[end]]需要 chart 的根上下文，得到的却是 `[[.got]]`。在 `range` 或 `with` 内部，`.` 指的是当前元素。这是 chart 的作用域错误，不是配置值的问题。
    fix:
      en: >-
        Pass `$` for the dot: `tpl (toYaml .) $`, or `"context" $` to a helper that calls `tpl`. From 3.14 on, Helm
        accepts any context, so the chart may work for others.
      zh: >-
        请把 `.` 换成 `$`：写成 `tpl (toYaml .) $`，或者给调用 `tpl` 的 helper 传 `"context" $`。Helm 从 3.14 起接受任意上下文，所以别人可能不会遇到这个错误。
  - when:
      want: '^string$'
      got: '^(?:float|int\d*$|bool|json.Number)'
    cause:
      en: >-
        [[if matches `^[$.(]` .expr]]`[[.expr]]`[[else if matches `^[a-z]\w*$` .expr]]The value piped into
        `[[.expr]]`[[else]]A function's argument[[end]][[with .place]] (at `[[.]]`)[[end]] must be a string and is a [[shape .got]]. YAML and `--set` read an unquoted value of digits as a number, and `true` as a boolean.[[with
        suspects .expr]] Check [[.]].[[end]]
      zh: >-
        [[if matches `^[$.(]` .expr]]`[[.expr]]`[[else if matches `^[a-z]\w*$` .expr]]通过管道传给 `[[.expr]]` 的值[[else]]某个函数的参数[[end]][[with .place]]（位置：`[[.]]`）[[end]]必须是字符串，实际却是 `[[.got]]`。YAML 和 `--set` 会把不带引号的纯数字当成数字，把 `true` 当成布尔值。[[with suspects .expr]]请检查 [[.]]。[[end]]
    fix:
      en: >-
        Quote the value in your values file, or pass it with `--set-string`. The chart can accept both by piping it
        through `toString` first.
      zh: 请在 values 文件里给这个值加上引号，或改用 `--set-string`。chart 可以先经过 `toString`，这样两种写法都能用。
  - when:
      line: 'invalid value; expected|got interface'
      expr: '^\$\w*(?:secret|configmap|existing|lookup|obj)\w*\.(?:data|metadata)\b'
    cause:
      en: >-
        `[[.expr]]` is nil[[with .place]] (at `[[.]]`)[[end]]. The variable most likely holds the result of `lookup`: the
        object does not exist, or exists without that field. Under `helm template` and Argo CD it is always empty.
      zh: >-
        `[[.expr]]` 为 nil[[with .place]]（位置：`[[.]]`）[[end]]。这个变量多半是 `lookup` 的结果：对象不存在，或者存在但没有这个字段。在 `helm template` 和 Argo CD 下它总是空的。
    fix:
      en: See with `kubectl get` what that object holds. The chart should test `[[.expr]]` with `if` before it uses it.
      zh: 请用 `kubectl get` 查看该对象的内容。chart 应当先用 `if` 判断 `[[.expr]]` 再使用它。
  - when:
      line: 'invalid value; expected|got interface'
    cause:
      en: >-
        [[if matches `^[$.(]` .expr]]`[[.expr]]`[[else if matches `^[a-z]\w*$` .expr]]The value piped into
        `[[.expr]]`[[else]]A function's argument[[end]][[with .place]] (at `[[.]]`)[[end]] must be a [[shape .want]] and
        is nil: it is not set, or is empty (null).
      zh: >-
        [[if matches `^[$.(]` .expr]]`[[.expr]]`[[else if matches `^[a-z]\w*$` .expr]]通过管道传给 `[[.expr]]` 的值[[else]]某个函数的参数[[end]][[with .place]]（位置：`[[.]]`）[[end]]必须是 `[[shape .want]]`，实际却是 nil：它没有设置，或者被留空（null）了。
    fix:
      en: >-
        If it comes from your values, set it. The chart should give it a `default`, or use `required` to say that it is
        missing.
      zh: >-
        如果它来自 values，请设置它。chart 应当用 `default` 给出默认值，或用 `required` 明确提示缺少该值。
  - when:
      want: '^bool$'
    cause:
      en: >-
        A function[[with .place]] at `[[.]]`[[end]], such as `ternary`, needs `true` or `false` and gets a `[[.got]]`.
        A quoted `"true"` is a string, and so is whatever `include` returns.
      zh: >-
        某个函数[[with .place]]（位置：`[[.]]`）[[end]]需要布尔值 `true` 或 `false`，得到的却是 `[[.got]]`，常见于 `ternary`。加了引号的 `"true"` 是字符串，`include` 的返回值也是。
    fix:
      en: >-
        If you set this value, write it without quotes and not with `--set-string`. Otherwise the template must make a
        boolean of it, with `eq` or `not (empty …)`.
      zh: 如果这个值是你设置的，请去掉引号，也不要用 `--set-string`。否则需要在模板里用 `eq` 或 `not (empty …)` 把它转成布尔值。
  - when:
      expr: '^[12]?\d$'
      want: '^string$'
      got: '^(?:map|\[\])'
    cause:
      en: >-
        The template pipes a [[shape .got]] straight into a function that takes text[[with .place]] (at `[[.]]`)[[end]],
        most likely `indent [[.expr]]` or `nindent [[.expr]]`. Either it lacks a `toYaml`, or the chart expects this
        value as a block of text.[[with suspects]] Check [[.]].[[end]]
      zh: >-
        模板把一个 `[[shape .got]]` 直接通过管道传给了只接受文本的函数[[with .place]]（位置：`[[.]]`）[[end]]，多半是 `indent [[.expr]]` 或 `nindent [[.expr]]`。要么是少了 `toYaml`，要么是 chart 要求这个值写成多行字符串。[[with suspects]]请检查 [[.]]。[[end]]
    fix:
      en: >-
        If values.yaml shows a [[shape .got]] there, the template must write `toYaml . | nindent [[.expr]]`. If it shows
        a string, or until the chart is corrected, put `|` after the key in your values.
      zh: >-
        如果 values.yaml 里这个值就是 `[[shape .got]]`，模板应当写成 `toYaml . | nindent [[.expr]]`。如果它是字符串，或者在 chart 修正之前，请在你的 values 里给这个键加上 `|`。
  - when:
      want: '^string$'
      got: '^map'
      thread: '--set(?:-string)?[ =](?P<argument>[\w.-]+)=[\x27"]?[^\s,=]*,[^\s,=.]*\.[^\s=]*(?:\s|$)'
    cause:
      en: >-
        `--set` splits `[[.argument]]` at its commas, and reads the dots in what follows as nested keys. So a
        template[[with .place]] (at `[[.]]`)[[end]] gets a map where it needs a string.
      zh: >-
        `--set` 会在逗号处把 `[[.argument]]` 的值拆开，并把后面内容里的点号当成嵌套的键，所以模板[[with .place]]（位置：`[[.]]`）[[end]]拿到的是 map，而不是它需要的字符串。
    fix:
      en: >-
        Escape each comma as `\,` inside quotes, or use `--set-literal` or a values file.
      zh: >-
        请在引号内把每个逗号转义成 `\,`，或者改用 `--set-literal`、values 文件。
  - when:
      want: '^string$'
      got: '^map'
      thread: '\w: (?P<placeholder>\{\{? ?\.Values\.[\w.]+ ?\}\}?)$'
    if: 'not (mentions `\{\{`)'
    cause:
      en: >-
        A values file holds `[[.placeholder]]`. Helm expands nothing in values, and YAML reads the braces as a map,
        where a template[[with .place]] (at `[[.]]`)[[end]] needs a string.
      zh: >-
        values 文件里写了 `[[.placeholder]]`。Helm 不会展开 values 里的内容，YAML 会把花括号读成 map，而模板[[with .place]]（位置：`[[.]]`）[[end]]需要的是字符串。
    fix:
      en: >-
        Write the value itself there, or pass it with `--set`.
      zh: >-
        请直接写出实际的值，或者用 `--set` 传入。
  - when:
      want: '^u?int\d*$'
      got: '^(?:float|int\d)'
    cause:
      en: >-
        A function[[with .place]] (at `[[.]]`)[[end]] needs an `[[.want]]` and gets a `[[.got]]`, which is what Helm
        makes of a number in the values. The template does not convert it.
      zh: >-
        某个函数[[with .place]]（位置：`[[.]]`）[[end]]需要 `[[.want]]`，得到的却是 `[[.got]]`（Helm 会把 values 里的数字读成这种类型），而模板没有做转换。
    fix:
      en: >-
        In the template, pass the value through `int`.
      zh: >-
        请在模板里先用 `int` 转换这个值。
examples:
  - log: 'template: shop/templates/secret.yaml:6:31: executing "shop/templates/secret.yaml" at <b64enc>: wrong type for value; expected string; got int64'
    says: ['--set-string', 'shop/templates/secret.yaml:6']
  - log: 'template: shop/templates/a.yaml:1:17: executing "shop/templates/a.yaml" at <.Values.config>: wrong type for value; expected string; got map[string]interface {}'
    says: ['toYaml']
  - log: 'template: shop/templates/a.yaml:1:18: executing "shop/templates/a.yaml" at <b64enc>: invalid value; expected string'
    says: ['not set']
  - log: 'template: shop/templates/a.yaml:1:30: executing "shop/templates/a.yaml" at <.Values.tls>: wrong type for value; expected bool; got string'
    says: ['without quotes']
  - log: 'shop/templates/a.yaml:4:9: executing "a" at <.>: wrong type for value; expected chartutil.Values; got []interface {}'
    says: ['root context']
  - log: |-
      helm upgrade shop ./shop --reuse-values
      template: shop/templates/a.yaml:3:9: executing "shop/templates/a.yaml" at <b64enc>: invalid value; expected string
    says: ['--reset-then-reuse-values']
  - log: 'template: shop/templates/a.yaml:4:9: executing "a" at <$secret.data>: wrong type for value; expected map[string]interface {}; got interface {}'
    says: ['`lookup`']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <8>: wrong type for value; expected string; got map[string]interface {}'
    says: ['lacks a `toYaml`']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <b64enc>: invalid value; expected string'
    says: ['piped into `b64enc`']
  - log: |-
      helm install shop . --set hosts='a.example,b.example'
      Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <b64enc>: wrong type for value; expected string; got map[string]interface {}
    says: ['at its commas']
  - log: |-
      key: { .Values.other }
      Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <b64enc>: wrong type for value; expected string; got map[string]interface {}
    says: ['expands nothing']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.Values.count>: wrong type for value; expected int; got float64'
    says: ['does not convert']
counterexamples:
  - 'template: card.html:3:8: executing "card" at <.Count>: wrong type for value; expected string; got int'
