version: 1
id: helm-version-constraint
summary: A version is not a semantic version or range
rank: cause
docs: https://helm.sh/docs/chart_best_practices/dependencies/
match:
  - 'improper constraint: "?(?P<constraint>[\w.+-]+)'
needsHelm: true
explains: [helm-chart-not-found]
cause:
  en: >-
    Helm takes a chart's version as a semantic version or range, and `[[.constraint]]` is neither.
  zh: >-
    Helm 要求 chart 版本是语义化版本或版本范围，而 `[[.constraint]]` 两者都不是。
fix:
  en: >-
    Give a version such as `1.2.3` or a range such as `~1.2`. For the newest, leave out `--version`, or write `"*"` in
    Chart.yaml.
  zh: >-
    请写 `1.2.3` 这样的版本或 `~1.2` 这样的范围。要用最新版，可省略 `--version`，或在 Chart.yaml 里写 `"*"`。
examples:
  - log: |-
      helm dependency update
      Error: improper constraint: latest
    says: ['`latest`']
  - log: 'Error: chart "shop" matching latest not found in acme index. (try ''helm repo update''): improper constraint: "latest"'
    says: ['`latest` is neither']
counterexamples:
  - 'dep ensure: improper constraint: latest'
