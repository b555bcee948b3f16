version: 1
id: helm-archive-layout
summary: A chart's archive was not made by helm package
rank: cause
docs: https://helm.sh/docs/helm/helm_package/
match:
  - 'chart illegally contains content outside the base directory: "(?P<name>[^"]+)"'
cause:
  en: >-
    The archive has `[[.name]]` at its top level, where Helm takes only one folder with the chart in it. It was most
    likely made with `tar`[[if matches `^\._` .name]], which on macOS adds such `._` files[[end]].
  zh: >-
    压缩包的顶层有 `[[.name]]`，而 Helm 要求顶层只有一个包含 chart 的目录。它多半是用 `tar` 打的包[[if matches `^\._` .name]]，macOS 的 `tar` 会加入这种 `._` 文件[[end]]。
fix:
  en: >-
    Build the archive with `helm package`, or install from the chart's folder.
  zh: >-
    请用 `helm package` 打包，或者直接从 chart 目录安装。
examples:
  - log: 'Error: chart illegally contains content outside the base directory: "._shop"'
    says: ['macOS']
counterexamples:
  - 'the archive contains content outside the base directory'
