version: 1
id: helm-oci-no-tags
summary: An OCI repository has no version that Helm would choose
rank: cause
docs: https://helm.sh/docs/topics/registries/
match:
  - 'unable to locate any tags in provided repository: (?P<chart>oci://[\w.:/-]*\w)'
  - 'could not locate a version matching provided version string(?: (?P<version>[\w.^~*+-]+))?'
cause:
  en: >-
    `[[.chart]]` has no tag that is a semantic version, or that path is not the chart's.
  zh: >-
    `[[.chart]]` 下没有符合语义化版本的 tag，或者这个路径不是 chart 的路径。
fix:
  en: >-
    End the path with the chart's name, and pass the exact tag with `--version`.
  zh: >-
    路径要以 chart 名称结尾，并用 `--version` 指定确切的 tag。
variants:
  - when:
      line: 'could not locate a version'
    cause:
      en: >-
        No tag of the chart in the registry matches [[with .version]]`[[.]]`[[else]]the version[[end]]. Helm counts
        only semantic versions, and skips pre-releases unless asked.
      zh: >-
        registry 里这个 chart 没有与[[with .version]] `[[.]]` [[else]]所需版本[[end]]匹配的 tag。Helm 只认语义化版本，且默认跳过预发布版本。
    fix:
      en: >-
        Pass the exact tag with `--version`, or add `--devel`.
      zh: >-
        请用 `--version` 指定确切的 tag，或加上 `--devel`。
examples:
  - log: 'Error: Unable to locate any tags in provided repository: oci://r.example/charts'
    says: ['--version']
  - log: 'Error: could not locate a version matching provided version string 2.x'
    says: ['`2.x`']
counterexamples:
  - 'unable to locate any tags'
