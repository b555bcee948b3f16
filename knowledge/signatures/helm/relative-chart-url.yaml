version: 1
id: helm-relative-chart-url
summary: Helm takes a relative address in an index for a repository's name
rank: cause
docs: https://helm.sh/docs/helm/helm_dependency_update/
match:
  - 'could not download (?P<url>[\w.-]+/[\w./+-]+\.tgz): repo [\w.-]+ not found'
cause:
  en: >-
    The repository's index gives the relative address `[[.url]]`, and Helm fails to resolve it. Helm 3.16.0 has this
    bug; the chart is not at fault.
  zh: >-
    仓库索引给出的是相对地址 `[[.url]]`，Helm 没能正确解析。这是 Helm 3.16.0 的缺陷，问题不在 chart。
fix:
  en: >-
    Upgrade Helm to 3.16.1 or later.
  zh: >-
    请把 Helm 升级到 3.16.1 及以上。
examples:
  - log: 'Error: could not download charts/db-1.0.0.tgz: repo charts not found'
    says: ['3.16.1']
counterexamples:
  - 'Error: repo charts not found'
