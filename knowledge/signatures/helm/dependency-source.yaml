version: 1
id: helm-dependency-source
summary: Helm cannot use a chart's or dependency's address
rank: cause
docs: https://helm.sh/docs/helm/helm_dependency/
match:
  - 'could not find protocol handler for:(?: (?P<scheme>[a-z][a-z0-9+]*)\b)?'
  - 'Error: directory (?P<folder>[\w./-]+) not found'
needsHelm: true
cause:
  en: >-
    Helm has no downloader for [[with .scheme]]`[[.]]://`[[else]]an address without a scheme[[end]].
  zh: >-
    Helm 无法下载[[with .scheme]] `[[.]]://` [[else]]不带协议的[[end]]地址。
fix:
  en: >-
    Write the repository as `https://…`, `oci://…` or `file://…`. Any other scheme needs its plugin, such as helm-git
    or helm-s3, and `oci://` needs Helm 3.8.
  zh: >-
    仓库地址应写成 `https://…`、`oci://…` 或 `file://…`。其他协议需要对应的插件（如 helm-git、helm-s3），`oci://` 需要 Helm 3.8 及以上。
variants:
  - when:
      folder: '(?:^|/)charts/[\w.-]+$'
    cause:
      en: >-
        Helm looks for a dependency in `[[.folder]]`, which does not exist. Its `repository` in Chart.yaml is empty,
        which means `charts/`, or is a wrong `file://` path.
      zh: >-
        Helm 到 `[[.folder]]` 查找依赖，但该目录不存在：Chart.yaml 里这个依赖的 `repository` 为空（表示位于 `charts/`），或者是错误的 `file://` 路径。
    fix:
      en: >-
        Put the chart there, or give the dependency its `repository`.
      zh: >-
        请把 chart 放到该目录，或者为这个依赖填写正确的 `repository`。
  - if: .folder
    cause:
      en: >-
        A `file://` dependency points at `[[.folder]]`, which does not exist.
      zh: >-
        某个 `file://` 依赖指向的 `[[.folder]]` 不存在。
    fix:
      en: >-
        Correct its `repository` in Chart.yaml, relative to the chart's folder, or check out the whole repository.
      zh: >-
        请改正 Chart.yaml 里的 `repository`（相对于 chart 目录），或者检出完整的仓库。
examples:
  - log: 'helm repo add: Error: could not find protocol handler for: s3'
    says: ['`s3://`']
  - log: |-
      helm dependency update
      Error: directory ../base not found
    says: ['`../base`']
  - log: |-
      helm dependency update shop
      Error: directory shop/charts/cache not found
    says: ['is empty']
counterexamples:
  - 'Error: directory docs not found'
