version: 1
id: helm-dot-rebound
summary: A template reads .Values where the dot is something else
rank: cause
docs: https://helm.sh/docs/chart_template_guide/control_structures/#modifying-scope-using-with
rules: [template-error]
match:
  - '(?:<?(?P<expr>[\w.$]+)>: )?can''t evaluate field (?P<field>(?-i:Values|Release|Chart|Capabilities|Files|Template)) in type (?P<type>interface ?\{\}|\[\]interface ?\{\}|[\w.*\[\]]+)'
needsHelm: true
explains: [helm-values-shape]
find:
  - '(?P<place>[\w./-]*templates/[\w./-]+:\d+):\d'
  - '(?P<caller>[\w./-]*templates/[\w./-]+:\d+):\d+:? executing "[^"]*" at <(?P<call>(?:include|template) "[^"]+") [^$>]'
cause:
  en: >-
    The dot is not the chart's root where the template reads `[[.expr | default .field]]`[[with .place]] (at
    `[[.]]`)[[end]], and has no `[[.field]]`. `range` and `with` rebind it to the current item[[with .caller]], and a
    helper gets only what `[[.]]` passes to it[[else]], and a helper gets only what is passed to it[[end]]. It is a
    scope bug in the chart, not a missing value.
  zh: >-
    模板读取 `[[.expr | default .field]]`[[with .place]]（位置：`[[.]]`）[[end]]时，点号并不是 chart 的根上下文，里面没有 `[[.field]]`。`range` 和 `with` 会把点号绑定到当前项，而 helper 只能拿到[[with .caller]] `[[.]]` [[else]]调用方[[end]]传给它的东西。这是 chart 的作用域错误，不是缺少某个值。
fix:
  en: >-
    [[with .call]]Pass the root context in `[[$.caller]]`: `[[.]] $`. [[end]]Inside `range` or `with`, write
    `$.[[.field]]` for `.[[.field]]`, and pass `$` to helpers.
  zh: >-
    [[with .call]]请在 `[[$.caller]]` 传入根上下文：`[[.]] $`。[[end]]在 `range` 或 `with` 里，把 `.[[.field]]` 写成 `$.[[.field]]`，调用辅助模板时传 `$`。
examples:
  - log: 'template: shop/templates/a.yaml:9:20: executing "shop/templates/a.yaml" at <.Release.Name>: can''t evaluate field Release in type interface {}'
    says: ['`$.Release`']
  - log: 'template: shop/templates/a.yaml:7:11: executing "shop/templates/a.yaml" at <include "shop.name" .>: error calling include: template: shop/templates/_helpers.tpl:2:14: executing "shop.name" at <.Values.name>: can''t evaluate field Values in type string'
    says: ['`include "shop.name" $`', 'shop/templates/a.yaml:7']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.Files.Get>: can''t evaluate field Files in type []uint8'
    says: ['scope bug']
counterexamples:
  - 'template: list.html:5:10: executing "main" at <.Files>: can''t evaluate field Files in type *page.State'
