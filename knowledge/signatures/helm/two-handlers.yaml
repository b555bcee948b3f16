version: 1
id: helm-two-handlers
summary: A probe has two handlers
rank: symptom
docs: https://helm.sh/docs/chart_template_guide/values_files/#deleting-a-default-key
match:
  - 'may not specify more than 1 handler type'
needsHelm: true
excludes: '" is invalid: '
cause:
  en: >-
    A probe or lifecycle hook has two handlers, such as `httpGet` and `exec`. Helm merges your values with the chart's
    defaults, and an upgrade with the live object, so the old one stays.
  zh: >-
    某个探针或生命周期钩子同时有两种处理方式，例如 `httpGet` 和 `exec`。Helm 会把你的 values 与 chart 默认值合并，升级时还会与现有对象合并，所以旧的那个留了下来。
fix:
  en: >-
    Set the unwanted one to `null`, not `{}`, in your values. If `helm template` still shows both, the template fixes
    one; if it does not, remove the old one with `kubectl edit`.
  zh: >-
    请在 values 里把不需要的那个设为 `null`（`{}` 不行）。如果 `helm template` 里仍然两个都有，说明模板写死了一个；否则请用 `kubectl edit` 删掉旧的。
examples:
  - log: 'With my probe the chart fails: Forbidden: may not specify more than 1 handler type'
    says: ['`null`']
counterexamples:
  - 'Error from server: Forbidden: may not specify more than 1 handler type'
