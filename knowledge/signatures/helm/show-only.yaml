version: 1
id: helm-show-only
summary: --show-only names a template that renders nothing
rank: cause
docs: https://helm.sh/docs/helm/helm_template/
match:
  - 'could not find template (?P<name>[\w./*-]+) in chart'
cause:
  en: >-
    `--show-only` finds no output from `[[.name]]`. The template renders nothing with these values, or the path is not
    relative to the chart.
  zh: >-
    `--show-only` 找不到 `[[.name]]` 的输出：这个模板在当前 values 下没有渲染出内容，或者路径不是相对于 chart 的。
fix:
  en: >-
    Set the value that enables it, and write the path as `templates/FILE`, or `charts/NAME/templates/FILE` for a
    dependency.
  zh: >-
    请设置启用它的值，并把路径写成 `templates/FILE`；依赖的模板写成 `charts/NAME/templates/FILE`。
examples:
  - log: 'Error: could not find template templates/ingress.yaml in chart'
    says: ['renders nothing']
counterexamples:
  - 'could not find template mail.html'
