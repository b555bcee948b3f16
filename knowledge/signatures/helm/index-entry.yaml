version: 1
id: helm-index-entry
summary: A repository's index has an entry that Helm skips
rank: harmless
docs: https://helm.sh/docs/topics/chart_repository/#the-index-file
match:
  - 'loading invalid entry for chart "(?P<chart>[^"]*)" "[^"]*" from \S+ (?P<problem>validation: [^\n`]{5,120})'
note:
  en: >-
    The warning about `[[.chart]]` only says that Helm skips one invalid entry of a repository's index.
  zh: >-
    关于 `[[.chart]]` 的警告只是说，Helm 跳过了仓库索引里一条不合法的记录。
variants:
  - if: 'or (matches `index|skipping|invalid entry|索引` .title) (not (or (mentions `Error: `) (matches `fail|crash|失败` .title)))'
    rank: symptom
    cause:
      en: >-
        The repository's `index.yaml` has an invalid entry for `[[.chart]]`, which Helm skips: `[[.problem]]`. That
        version was published with a faulty Chart.yaml or, if other charts are missing too, the index is cut short.
      zh: >-
        仓库的 `index.yaml` 里 `[[.chart]]` 有一条记录不合法，被 Helm 跳过了：`[[.problem]]`。这个版本发布时 Chart.yaml 就有问题；如果其他 chart 也不见了，那是索引文件不完整。
    fix:
      en: >-
        Run `helm repo update`. If the warning stays, a maintainer must correct the index; the versions that `helm
        search repo --versions` lists still work.
      zh: >-
        请执行 `helm repo update`。如果警告还在，需要维护者修正索引；`helm search repo --versions` 能列出的版本不受影响。
examples:
  - log: |-
      Noise from helm repo add
      index.go:370: skipping loading invalid entry for chart "shop" "new" from https://charts.example: validation: chart.metadata.version "new" is invalid
    says: ['cut short']
counterexamples:
  - 'skipping invalid entry in the hosts file'
