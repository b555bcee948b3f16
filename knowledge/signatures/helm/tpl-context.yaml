version: 1
id: helm-tpl-context
summary: tpl is given something other than the chart's root
rank: cause
docs: https://helm.sh/docs/howto/charts_tips_and_tricks/#using-the-tpl-function
match:
  - '(?:<(?P<expr>[^<>]+)>: error calling tpl: )?cannot retrieve Template\.(?:Basepath|Name) from values inside tpl function'
rules: [template-error]
find:
  - '(?P<place>[\w./-]*templates/[\w./-]+:\d+):\d'
cause:
  en: >-
    [[with .expr]]`[[.]]`[[else]]`tpl`[[end]][[with .place]] (at `[[.]]`)[[end]] is given a context that is not the
    chart's root, such as a helper's `dict` or the item of a `range`. Helm before 3.14 refuses that. Your values are
    not at fault.
  zh: >-
    [[with .expr]]`[[.]]`[[else]]`tpl`[[end]][[with .place]]（位置：`[[.]]`）[[else]] [[end]]得到的上下文不是 chart 的根，而是辅助模板的 `dict` 或 `range` 的元素之类。Helm 3.14 之前不接受这种写法。问题不在你的 values。
fix:
  en: >-
    Upgrade Helm, or the tool that embeds it, to 3.14 or later. For older ones, and if the text reads `.Values`, the
    chart must pass the root (`$`) to `tpl`.
  zh: >-
    请把 Helm（或内置 Helm 的工具）升级到 3.14 及以上。要兼容旧版本，或者文本里读取了 `.Values`，chart 就必须把根上下文（`$`）传给 `tpl`。
examples:
  - log: 'template: shop/templates/a.yaml:3:9: executing "shop/templates/a.yaml" at <tpl $text .>: error calling tpl: cannot retrieve Template.Basepath from values inside tpl function: a'
    says: ['3.14']
counterexamples:
  - 'cannot retrieve template from the store'
