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
variants:
  - when:
      name: '^pax_global_header$'
    cause:
      en: >-
        The archive was made by `git archive`, as GitHub's source downloads are, and this Helm takes its
        `pax_global_header` entry for a file outside the chart.
      zh: >-
        这个压缩包是 `git archive` 生成的（GitHub 的源码包就是如此），而这个版本的 Helm 把其中的 `pax_global_header` 当成了 chart 之外的文件。
    fix:
      en: >-
        Unpack it and install from the chart's folder, or upgrade Helm.
      zh: >-
        请解压后从 chart 目录安装，或者升级 Helm。
examples:
  - log: 'Error: chart illegally contains content outside the base directory: "._shop"'
    says: ['macOS']
  - log: 'Error: chart illegally contains content outside the base directory: "pax_global_header"'
    says: ['git archive']
counterexamples:
  - 'the archive contains content outside the base directory'
