version: 1
id: helm-chart-metadata
summary: Chart.yaml has a missing or invalid field
rank: cause
docs: https://helm.sh/docs/topics/charts/#the-chartyaml-file
match:
  - 'validation: chart\.metadata\.(?P<field>\w+) (?P<problem>is required|"[^"]*" is invalid)'
  - '(?P<field>apiVersion) ''(?P<problem>v2)'' is not valid\. The value must be "v1"'
unless: 'loading invalid entry'
cause:
  en: >-
    `[[.field]]` in Chart.yaml [[if eq .problem "is required"]]is missing[[else]]is not valid: `[[.problem]]`[[end]].
  zh: Chart.yaml 里的 `[[.field]]` [[if eq .problem "is required"]]没有填写[[else]]不合法：`[[.problem]]`[[end]]。
fix:
  en: >-
    Give Chart.yaml `apiVersion: v2`, a `name`, and a `version` in SemVer form, such as `1.2.3`, with any placeholder
    replaced.
  zh: >-
    Chart.yaml 需要有 `apiVersion: v2`、`name`，以及 `1.2.3` 这种 SemVer 格式的 `version`，占位符要替换成实际的值。
variants:
  - when:
      problem: '^v2$'
    cause:
      en: >-
        The chart has `apiVersion: v2`, which needs Helm 3, and this is Helm 2.
      zh: >-
        这个 chart 使用 `apiVersion: v2`，需要 Helm 3，而当前是 Helm 2。
    fix:
      en: Upgrade Helm to version 3 or later.
      zh: 请升级到 Helm 3 或更高版本。
examples:
  - log: 'Error: validation: chart.metadata.version "latest" is invalid'
    says: ['SemVer']
  - log: '[ERROR] Chart.yaml: apiVersion ''v2'' is not valid. The value must be "v1"'
    says: ['Helm 3']
counterexamples:
  - 'validation: metadata.name is required'
  - 'skipping loading invalid entry for chart "shop" "latest" from index.yaml: validation: chart.metadata.version "latest" is invalid'
