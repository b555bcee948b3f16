version: 1
id: helm-shared-chart-folder
summary: Two dependency updates share one chart folder
rank: cause
docs: https://helm.sh/docs/helm/helm_dependency_update/
match:
  - '(?:open|rename|mkdir|lstat|stat) [^\n]{0,200}?\btmpcharts\b[^\n]{0,200}?: (?:no such file|file exists|directory not empty)'
unless: 'tmpcharts-\d'
cause:
  en: >-
    While it fetches dependencies, Helm uses `tmpcharts` in the chart's folder. Another Helm run is using the same
    folder, or an interrupted one left it behind.
  zh: >-
    Helm 获取依赖时会使用 chart 目录下的 `tmpcharts`。现在另一个 Helm 进程正在用同一个目录，或者上次中断后留下了它。
fix:
  en: >-
    Delete `tmpcharts`, and run `helm dependency build` once before any parallel jobs, or give each its own copy of
    the chart. Helm 3.16 and later use one folder for each process.
  zh: >-
    请删除 `tmpcharts`，在并行任务开始前先执行一次 `helm dependency build`，或者让每个任务使用各自的 chart 副本。Helm 3.16 起每个进程使用独立的目录。
examples:
  - log: 'Error: unable to move current charts to tmp dir: rename shop/charts shop/tmpcharts: file exists'
    says: ['parallel']
counterexamples:
  - 'Add tmpcharts to .gitignore'
