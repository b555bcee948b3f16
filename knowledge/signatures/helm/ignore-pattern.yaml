version: 1
id: helm-ignore-pattern
summary: .helmignore has a pattern that Helm lacks
rank: cause
docs: https://helm.sh/docs/chart_template_guide/helm_ignore_file/
match:
  - 'double-star \((?:\*\*)?\) syntax is not supported'
cause:
  en: >-
    `.helmignore` has a pattern with `**`, which Helm does not support.
  zh: >-
    `.helmignore` 里有带 `**` 的模式，Helm 不支持。
fix:
  en: >-
    Remove the `**/`: a pattern with no slash already matches at any depth.
  zh: >-
    请去掉 `**/`：不含斜杠的模式本来就匹配任意层级。
examples:
  - log: 'Error: double-star (**) syntax is not supported'
    says: ['any depth']
counterexamples:
  - 'syntax is not supported'
