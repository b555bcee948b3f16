version: 1
id: helm-include-loop
summary: A template includes itself without end
rank: cause
docs: https://helm.sh/docs/chart_template_guide/named_templates/
match:
  - 'rendering template has a nested reference name: (?P<name>[\w./-]+)'
explains: [helm-function-failed]
cause:
  en: >-
    `[[.name]]` includes itself without end, directly or through a value that `tpl` renders.
  zh: >-
    `[[.name]]` 无限地引用了自己：可能是直接引用，也可能是经由 `tpl` 渲染的某个值。
fix:
  en: >-
    Remove the `include` of `[[.name]]` from its own definition, or from the value that it renders.
  zh: >-
    请从 `[[.name]]` 的定义或它所渲染的值里去掉对它自己的 `include`。
examples:
  - log: 'Error: rendering template has a nested reference name: shop.name: unable to execute template'
    says: ['`shop.name`']
counterexamples:
  - 'template: shop.name is not defined'
