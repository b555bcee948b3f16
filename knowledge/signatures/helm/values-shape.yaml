version: 1
id: helm-values-shape
summary: A value is a list, map or string where the template needs another
rank: cause
docs: https://helm.sh/docs/chart_template_guide/yaml_techniques/
rules: [template-error]
match:
  - '(?:<(?P<expr>[^<>]+)>: )?range can''t iterate over ?(?P<value>[^\s`"]*)'
  - '(?:<(?P<expr>[^<>]+)>: )?can''t evaluate field (?P<field>\w+) in type (?P<type>interface ?\{\}|\[\]interface ?\{\}|string|bool|int\d*|float64|\*?chart(?:util)?\.\w+|\*?(?:common|v2|engine)\.\w+|\*version\.Info|struct|\[\]string)'
needsHelm: true
find:
  - '(?P<place>[\w./-]*templates/[\w./-]+:\d+):\d'
cause:
  en: >-
    The template reads `[[.expr | default .field]]`[[with .place]] (at `[[.]]`)[[end]] and needs [[with parent .field
    .expr]]`[[.]]`[[else]]what it reads from[[end]] to be a map with the key `[[.field]]`, but that is a string, a list
    or another shape. Either a value is written in another shape than the template expects, or the template reads the
    field inside the wrong `range` or `with`.[[if not (matches `\.Values\.` .expr)]][[with suspects .field (parent
    .field .expr)]] Check [[.]].[[end]][[end]]
  zh: >-
    模板读取 `[[.expr | default .field]]`[[with .place]]（位置：`[[.]]`）[[end]]时，需要[[with parent .field .expr]] `[[.]]` [[else]]它的上一级[[end]]是含有 `[[.field]]` 键的 map，而实际是字符串、列表或其他类型。要么是值的结构和模板预期的不一致，要么是模板在错误的 `range` 或 `with` 里读取了这个字段。[[if not (matches `\.Values\.` .expr)]][[with suspects .field (parent .field .expr)]]请检查 [[.]]。[[end]][[end]]
fix:
  en: >-
    Compare your value with this chart version's values.yaml (`helm show values`). If it differs, give it that
    structure: a map or object such as `[[.field]]: …`, and in a list `- [[.field]]: …`. If it matches, the template
    needs the fix.
  zh: >-
    请对照这个版本的 values.yaml（`helm show values`）。结构不一致的话，请改成同样的写法：map 写成 `[[.field]]: …`，列表里写成 `- [[.field]]: …`；如果一致，那需要修改模板。
variants:
  - when:
      line: 'range can''t iterate'
    cause:
      en: >-
        The template loops over [[with .expr]]`[[.]]`[[else]]a value[[end]][[with .place]] (at `[[.]]`)[[end]] and
        needs a list or a map, but it was given a single string, number or boolean. Either the value is written as one, or its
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
      field: '^TillerVersion$'
    cause:
      en: >-
        The chart reads `.Capabilities.TillerVersion`[[with .place]] (at `[[.]]`)[[end]], which went with Helm 2.
      zh: >-
        chart 读取了 `.Capabilities.TillerVersion`[[with .place]]（位置：`[[.]]`）[[end]]，它只存在于 Helm 2。
    fix:
      en: >-
        Use a chart version made for Helm 3, or remove that line from the template.
      zh: >-
        请改用为 Helm 3 编写的 chart 版本，或从模板里删掉这一行。
  - when:
      type: 'version\.Info'
      field: '^Version$'
    cause:
      en: >-
        The chart reads `.Capabilities.KubeVersion.Version`[[with .place]] (at `[[.]]`)[[end]], which exists from Helm 3
        on, and this is Helm 2.
      zh: >-
        chart 读取了 `.Capabilities.KubeVersion.Version`[[with .place]]（位置：`[[.]]`）[[end]]，这个字段从 Helm 3 起才有，而当前是 Helm 2。
    fix:
      en: >-
        Upgrade Helm, or the tool that embeds it, to version 3 or later.
      zh: >-
        请把 Helm 或内嵌它的工具升级到 3 及以上版本。
  - when:
      field: '^(?-i:HelmVersion)$'
    cause:
      en: >-
        The chart reads `[[.field]]` of `.Capabilities`[[with .place]] (at `[[.]]`)[[end]], which this Helm does not
        have: it is too old for the chart.
      zh: >-
        chart 读取了 `.Capabilities` 的 `[[.field]]`[[with .place]]（位置：`[[.]]`）[[end]]，而当前的 Helm 没有这个字段：它对这个 chart 来说太旧了。
    fix:
      en: >-
        Upgrade Helm, or the tool that embeds it, to a current release. Until then, pin an older chart version.
      zh: >-
        请把 Helm 或内嵌它的工具升级到较新的版本；在此之前可以先固定使用较旧的 chart 版本。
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
      en: >-
        Inside `range` or `with`, write `$[[parent .field .expr | trimPrefix "$"]].[[.field]]`, and pass `$` to helpers.
      zh: >-
        在 `range` 或 `with` 里请写成 `$[[parent .field .expr | trimPrefix "$"]].[[.field]]`，调用 helper 时传入 `$`。
  - when:
      place: 'ingress[\w-]*\.ya?ml|NOTES\.txt'
      field: '^(?:hosts?|paths?|pathType|secretName|name)$'
      type: '^interface'
    if: 'not (or (matches `\.\w+\.` .expr) (and (eq .field "name") (matches `NOTES` .place)))'
    cause:
      en: >-
        The template reads `[[.field]]`[[with .place]] (at `[[.]]`)[[end]] from each item of the Ingress's [[if eq
        .field "hosts" "secretName"]]`tls`[[else if or (eq .field "host" "paths") (matches `host`
        .expr)]]`hosts`[[else]]`hosts` or `paths`[[end]], so that must be a list of maps. An item is a plain string
        instead, or the list is written as a map.
      zh: >-
        模板要从 Ingress 的 [[if eq .field "hosts" "secretName"]]`tls`[[else if or (eq .field "host" "paths") (matches `host` .expr)]]`hosts`[[else]]`hosts` 或 `paths`[[end]] 的每一项里读取 `[[.field]]`[[with .place]]（位置：`[[.]]`）[[end]]，所以它必须是由 map 组成的列表。现在某一项只是字符串，或者列表被写成了 map。
    fix:
      en: >-
        Write each item as an object, `- [[.field]]: …`, as `helm show values` shows it; `--set` takes an index after
        the list's name, as in `NAME[0].[[.field]]`. If the chart's own default or example has your shape, the template
        is at fault.
      zh: >-
        请按 `helm show values` 的示例，把每一项写成 `- [[.field]]: …`；用 `--set` 时列表名后要带下标，如 `NAME[0].[[.field]]`。如果 chart 自己的默认值或示例就是你这种写法，那是模板的问题。
  - when:
      line: 'render error in'
      thread: '--reuse-values'
    cause:
      en: >-
        `--reuse-values` keeps the old release's values and ignores the new chart's defaults. The template reads
        `[[.field]]`[[with .place]] (at `[[.]]`)[[end]] from a map that those values lack, or have in an older shape.
      zh: >-
        `--reuse-values` 会沿用旧 release 的 values，而忽略新 chart 的默认值。模板要从某个 map 里读取 `[[.field]]`[[with .place]]（位置：`[[.]]`）[[end]]，而旧的 values 里没有它，或者还是旧的结构。
    fix:
      en: >-
        Drop `--reuse-values`: save your values with `helm get values`, compare them with the new values.yaml, and pass
        them with `-f`.
      zh: >-
        请去掉 `--reuse-values`：先用 `helm get values` 导出你的 values，对照新版的 values.yaml 调整后，用 `-f` 传入。
  - when:
      line: 'render error in'
      expr: '\.Values\.'
    cause:
      en: >-
        The template reads `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]], and the map that should hold `[[.field]]` is
        not set or is not a map; Helm 2 says the same for both.
      zh: >-
        模板读取了 `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]，而应当包含 `[[.field]]` 的那一级没有设置，或者不是 map；Helm 2 对这两种情况的报错是一样的。
    fix:
      en: >-
        Set it as a map in your values, as the chart's values.yaml shows. If that lacks it, the chart should add the
        default or guard the read with `with`.
      zh: >-
        请按 chart 的 values.yaml 把它设置成 map。如果 values.yaml 里也没有，chart 应当补上默认值或用 `with` 加以保护。
  - when:
      type: '^(?:\[\]|string|bool|int\d*$|float)'
      expr: '^\.\w+(?:\.\w+)*$'
    if: 'not (matches `^\.Values\.` .expr)'
    cause:
      en: >-
        The dot is a [[shape .type]] where the template reads `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]], because
        `with`, `range` or a helper's argument has rebound it. Either the template reads the field from the wrong scope,
        or that value should be a map.
      zh: >-
        模板读取 `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]时，点号是一个 `[[shape .type]]`，因为 `with`、`range` 或 helper 的参数重新绑定了它。要么是模板在错误的作用域里读取这个字段，要么是那个值本应写成 map。
    fix:
      en: >-
        If your value has the shape that `helm show values` gives, correct the template: the dot may be `[[.field]]`
        already, and `$.Values` reaches everything else. If not, write it as a map, `[[.field]]: …`.
      zh: >-
        如果你的值和 `helm show values` 里的结构一致，请修改模板：点号可能已经就是 `[[.field]]` 本身，其他值可以通过 `$.Values` 访问；否则请把它写成 map（`[[.field]]: …`）。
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
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at : can''t evaluate field HelmVersion in type interface {}'
    says: ['too old']
  - log: 'Error: render error in "shop/templates/web.yaml": template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.Capabilities.KubeVersion.Version>: can''t evaluate field Version in type *version.Info'
    says: ['this is Helm 2']
  - log: |-
      helm upgrade --reuse-values
      Error: render error in "shop/templates/web.yaml": template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.Values.metrics.on>: can't evaluate field on in type interface {}
    says: ['ignores the new']
  - log: 'Error: render error in "shop/templates/web.yaml": template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.Values.metrics.on>: can''t evaluate field on in type interface {}'
    says: ['the same for both']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.names>: can''t evaluate field names in type []interface {}'
    says: ['dot is a list']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.size>: can''t evaluate field size in type interface {}'
    says: ['another shape']
  - log: 'Error: template: shop/templates/ingress.yaml:7:9: executing "shop/templates/ingress.yaml" at <$host.path>: can''t evaluate field path in type interface {}'
    says: ['Ingress''s `hosts`, so']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.Capabilities.TillerVersion>: can''t evaluate field TillerVersion in type interface {}'
    says: ['went with Helm 2']
counterexamples:
  - 'template: mail.tmpl:2:5: executing "mail.tmpl" at <.User.Nick>: can''t evaluate field Nick in type string'
  - 'Since the helm upgrade, alerts log: template: :1:12: executing "" at <.Labels.a>: can''t evaluate field Labels in type string'
