version: 1
id: helm-missing-dependency
summary: The chart's dependencies have not been fetched
rank: cause
docs: https://helm.sh/docs/helm/helm_dependency/
match:
  - 'found in (?P<file>Chart|requirements)\.yaml, but missing in charts/ directory(?:: (?P<names>[\w.-]*\w(?:, [\w.-]*\w)*))?'
  - 'chart directory is missing these dependencies: (?P<names>[\w.-]*\w(?:, ?[\w.-]*\w)*)'
cause:
  en: >-
    The chart depends on [[with .names]][[split ", " .]][[else]]subcharts[[end]], which Helm does not find in
    `charts/`, and it needs even the disabled ones. A source checkout lacks them until they are fetched; a published
    chart that lacks them was packaged wrongly.
  zh: >-
    chart 依赖[[with .names]] [[split ", " .]][[else]]子 chart[[end]]，但 Helm 在 `charts/` 里找不到，而且即使是已关闭的依赖也必须存在。源码目录需要先下载依赖；如果已发布的 chart 也缺少它们，那就是打包有误。
fix:
  en: >-
    Run `helm dependency update` in the chart's folder (`helm dependency build` keeps the locked versions), or install
    the packaged chart from its repository. If they are there already, check that `.helmignore` does not exclude them.
  zh: >-
    请在 chart 目录下执行 `helm dependency update`（要沿用锁定的版本则用 `helm dependency build`），或直接从仓库安装打包好的 chart。如果文件已经在了，请检查是否被 `.helmignore` 排除。
examples:
  - log: 'Error: found in Chart.yaml, but missing in charts/ directory: cache, common'
    says: ['`cache`, `common`']
counterexamples:
  - 'found in package.json, but missing in node_modules'
