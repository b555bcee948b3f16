version: 1
id: helm-namespace-mismatch
summary: An object's namespace differs from the one asked for
rank: cause
docs: https://helm.sh/docs/chart_template_guide/builtin_objects/
match:
  - 'the namespace from the provided object "(?P<fixed>[\w.-]+)" does not match the namespace "(?P<given>[\w.-]+)"'
needsHelm: true
cause:
  en: >-
    An object is rendered with the namespace `[[.fixed]]`, but is applied to `[[.given]]`.
  zh: >-
    某个对象渲染出的命名空间是 `[[.fixed]]`，却要被部署到 `[[.given]]`。
fix:
  en: >-
    Pass the same `--namespace` when you render and apply. A template should write `{{ .Release.Namespace }}`, not a
    fixed name.
  zh: >-
    渲染和部署时请使用同一个 `--namespace`。模板里应当写 `{{ .Release.Namespace }}`，而不是固定的名字。
examples:
  - log: |-
      helm template . | kubectl apply -n b -f -
      the namespace from the provided object "a" does not match the namespace "b"
    says: ['`a`']
counterexamples:
  - 'the namespace from the provided object "a" does not match the namespace "b"'
