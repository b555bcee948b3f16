version: 1
id: helm-bad-quantity
summary: A size or CPU amount is not a Kubernetes quantity
rank: cause
docs: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
rules: [invalid-value]
match:
  - 'quantities must match the regular expression|unable to parse quantity''s suffix'
requires: '(?:installation|upgrade|helm install) failed|release \S+ failed|\bhelm (?:install|upgrade|chart)'
explains: [helm-name-in-use, helm-no-deployed-releases, helm-object-not-in-release]
cause:
  en: >-
    The chart renders a CPU, memory or storage amount that is not a Kubernetes quantity: [[if mentions `quantity.s
    suffix`]]its unit is mistyped, as in `512mi`, `1K` or `2i`[[else]]it is empty, or has a space or a unit such as
    `GB`[[end]].[[with suspects "resources" "cpu" "memory" "size"]] Check [[.]].[[end]]
  zh: >-
    chart 渲染出的 CPU、内存或存储数量不是合法的 Kubernetes quantity：[[if mentions `quantity.s suffix`]]单位写错了，比如 `512mi`、`1K`、`2i`[[else]]它是空的，或者带有空格、`GB` 这样的单位[[end]]。[[with suspects "resources" "cpu" "memory" "size"]]请检查 [[.]]。[[end]]
fix:
  en: >-
    Check `resources` and volume sizes in the output of `helm template`, and write them as `500m`, `512Mi` or `10Gi`.
  zh: 请在 `helm template` 的输出里检查 `resources` 和存储容量，写成 `500m`、`512Mi`、`10Gi` 这样的形式。
examples:
  - log: 'Error: INSTALLATION FAILED: Deployment in version "v1" cannot be handled as a Deployment: quantities must match the regular expression'
    says: ['512Mi']
  - log: 'The Helm chart fails with: cannot be handled as a Deployment: unable to parse quantity''s suffix'
    says: ['quantity']
counterexamples:
  - 'error: quantities must match the regular expression'
