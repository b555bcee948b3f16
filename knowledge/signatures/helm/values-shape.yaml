version: 1
id: helm-values-shape
summary: A value is a list, map or string where the template needs another
rank: cause
docs: https://helm.sh/docs/chart_template_guide/yaml_techniques/
rules: [template-error]
match:
  - '(?:<(?P<expr>[^<>]+)>: )?range can''t iterate over ?(?P<value>[^\s`"]*)'
  - '(?:<(?P<expr>[^<>]+)>: )?can''t evaluate field (?P<field>\w+) in type (?P<type>interface ?\{\}|\[\]interface ?\{\}|string|bool|int\d*|float64|\*?chart(?:util)?\.\w+|\*?(?:common|v2|engine)\.\w+|struct|\[\]string)'
needsHelm: true
find:
  - '(?P<place>[\w./-]*templates/[\w./-]+:\d+):\d'
cause:
  en: >-
    The template reads `[[.expr | default .field]]`[[with .place]] (at `[[.]]`)[[end]] and needs [[with parent .field
    .expr]]`[[.]]`[[else]]the item[[end]] to be a map with the key `[[.field]]`, but it is a string, a list or another
    shape (in Helm 2, perhaps not set at all).[[if not (matches `\.Values\.` .expr)]][[with suspects .field (parent .field .expr)]] Check
    [[.]].[[end]][[end]]
  zh: >-
    模板读取 `[[.expr | default .field]]` 时[[with .place]]（位置：`[[.]]`）[[end]]，要求[[with parent .field .expr]] `[[.]]` [[else]]当前元素[[end]]是带有 `[[.field]]` 键的映射，实际给的却是字符串、列表或别的结构。[[if not (matches `\.Values\.` .expr)]][[with suspects .field (parent .field .expr)]]请检查 [[.]]。[[end]][[end]]
fix:
  en: >-
    Give it the structure that this chart version's values.yaml shows (`helm show values`): a map or object such as
    `[[.field]]: …`, and in a list `- [[.field]]: …`. If your values already match, the template is at fault: it
    expects another shape than values.yaml has, or reads the field inside the wrong `range` or `with`.
  zh: >-
    请按这个版本的 values.yaml（`helm show values`）里的结构来写：映射写成 `[[.field]]: …`，列表里写成 `- [[.field]]: …`。如果写法已经一致，那就是模板的问题：它预期的结构与 values.yaml 不同，或者在错误的 `range`、`with` 里读取了这个字段。
variants:
  - when:
      line: 'range can''t iterate'
    cause:
      en: >-
        The template loops over [[with .expr]]`[[.]]`[[else]]a value[[end]][[with .place]] (at `[[.]]`)[[end]] and
        needs a list or a map, but it was given a single string or number. Either the value is written as one, or its
        keys are indented too little and stand beside the map that should hold them.
      zh: >-
        模板要遍历[[with .expr]] `[[.]]`[[else]]某个值[[end]][[with .place]]（位置：`[[.]]`）[[end]]，需要的是列表或映射，实际给的却是单个字符串或数字：要么值本身写成了单个值，要么下级的键缩进不够，跑到了所属映射的外面。
    fix:
      en: >-
        Find the value that ends the error in your values, and compare with the chart's values.yaml. If that shows a
        map, indent your keys under it. If it shows a list, write yours as a list: `[a, b]`, or `--set 'key={a,b}'`.
      zh: >-
        请在你的 values 里找到报错末尾的那个值，与 chart 的 values.yaml 对照：那里是映射，就把你的键缩进到它下面；是列表，就写成 `[a, b]` 或 `--set 'key={a,b}'`。
  - when:
      expr: '\.(?:Chart|Capabilities|Files)\.'
    cause:
      en: >-
        `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] names a field that this Helm's built-in object lacks. The names
        are case-sensitive and begin with a capital, and they differ between Helm versions.
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[else]] [[end]]引用了当前 Helm 内置对象上不存在的字段。字段名区分大小写且首字母大写，不同 Helm 版本之间也有差别。
    fix:
      en: >-
        Correct `[[.field]]` in the template, as in `.Chart.Name` or `.Chart.AppVersion`. If it is spelt right,
        upgrade Helm to the version that the chart is written for.
      zh: 请改正模板里的 `[[.field]]`，如 `.Chart.Name`、`.Chart.AppVersion`。如果拼写无误，请把 Helm 升级到 chart 要求的版本。
  - if: 'eq (parent .field .expr) ".Values" ".Release" "$.Values" "$.Release"'
    cause:
      en: >-
        The dot is not the chart's root where the template reads `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]], so
        `[[parent .field .expr]]` is empty. `range` and `with` rebind the dot, and a helper sees only what is passed to
        it. It is a scope bug in the chart, not a missing value.
      zh: >-
        模板读取 `[[.expr]]` 时[[with .place]]（位置：`[[.]]`）[[end]]，`.` 已不再指向根上下文，所以 `[[parent .field .expr]]` 是空的：`range` 和 `with` 会改变 `.`，辅助模板也只能看到传给它的内容。这是 chart 的作用域错误，不是少了某个值。
    fix:
      en: Inside `range` or `with`, write `$[[trimPrefix "$" .expr]]`, and pass `$` to helpers.
      zh: 在 `range` 或 `with` 里请写成 `$[[trimPrefix "$" .expr]]`，调用辅助模板时传 `$`。
  - when:
      place: 'ingress[\w-]*\.ya?ml|NOTES\.txt'
      expr: '^(?:\$\w+)?\.(?:hosts?|paths?|pathType|secretName)$'
    cause:
      en: >-
        The template reads `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] from each item of [[if eq .field "hosts"
        "secretName"]]the Ingress's `tls`[[else if eq .field "path" "pathType"]]`paths`[[else]]the Ingress's
        `hosts`[[end]], so that must be a list of maps. An item is a plain string instead, or the list is written as a
        map.
      zh: >-
        模板要从[[if eq .field "hosts" "secretName"]] Ingress 的 `tls` [[else if eq .field "path" "pathType"]] `paths` [[else]] Ingress 的 `hosts` [[end]]的每一项里读取 `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]，所以它必须是由 map 组成的列表。现在某一项只是字符串，或者列表被写成了 map。
    fix:
      en: >-
        Write each item as an object, `- [[.field]]: …`, as `helm show values` shows it; `--set` takes an index after
        the list's name, as in `NAME[0].[[.field]]`. If the chart's own default or example has your shape, the template
        is at fault.
      zh: >-
        请按 `helm show values` 的示例，把每一项写成 `- [[.field]]: …`；用 `--set` 时列表名后要带下标，如 `NAME[0].[[.field]]`。如果 chart 自己的默认值或示例就是你这种写法，那是模板的问题。
examples:
  - log: 'template: shop/templates/a.yaml:1:19: executing "shop/templates/a.yaml" at <.Values.hosts>: range can''t iterate over a.example'
    says: ['`.Values.hosts`', 'as a list']
  - log: 'template: shop/templates/a.yaml:1:13: executing "shop/templates/a.yaml" at <.Values.image.tag>: can''t evaluate field tag in type interface {}'
    says: ['`.Values.image` to be a map']
  - log: 'template: shop/templates/a.yaml:1:13: executing "shop/templates/a.yaml" at <.Chart.name>: can''t evaluate field name in type interface {}'
    says: ['built-in object']
  - log: 'render error in "shop/templates/ds.yaml": at <.Values.nodeSelector>: can''t evaluate field nodeSelector in type interface {}'
    says: ['`$.Values.nodeSelector`']
  - log: 'Error: template: shop/templates/ingress.yaml:7:9: executing "shop/templates/ingress.yaml" at <.hosts>: can''t evaluate field hosts in type interface {}'
    says: ['Ingress''s `tls`']
  - log: 'Error: render error in "shop/templates/web.yaml": template: shop/templates/_helpers.tpl:3:4: executing "shop.name" at <.Values.serviceAccoun...>: can''t evaluate field serviceAccount in type interface {}'
    says: ['scope bug']
counterexamples:
  - 'template: mail.tmpl:2:5: executing "mail.tmpl" at <.User.Nick>: can''t evaluate field Nick in type string'
  - 'Since the helm upgrade, alerts log: template: :1:12: executing "" at <.Labels.a>: can''t evaluate field Labels in type string'
