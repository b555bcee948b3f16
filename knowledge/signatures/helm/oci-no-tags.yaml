version: 1
id: helm-oci-no-tags
summary: An OCI repository has no version that Helm would choose
rank: cause
docs: https://helm.sh/docs/topics/registries/
match:
  - 'unable to locate any tags in provided repository: (?P<chart>oci://[\w.:/-]*\w)'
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
examples:
  - log: 'Error: Unable to locate any tags in provided repository: oci://r.example/charts'
    says: ['--version']
counterexamples:
  - 'unable to locate any tags'
