version: 1
id: helm-oci-tag-twice
summary: Helm adds a version to an OCI address that has a tag
rank: cause
docs: https://helm.sh/docs/topics/registries/
match:
  - '(?:Error|failed|could not download \S+): invalid_reference: invalid tag'
needsHelm: true
cause:
  en: >-
    The chart's OCI address has an invalid tag. Usually it ends in a tag already, as those in Bitnami's index do, and
    Helm before 3.17 appends the version again.
  zh: >-
    chart 的 OCI 地址里 tag 不合法。通常是地址本身已经带了 tag（Bitnami 的索引就是这样），而 3.17 之前的 Helm 又把版本号拼了上去。
fix:
  en: >-
    Use the `oci://` address directly, without a tag, and pass the version separately. Or upgrade Helm, or the tool
    that embeds it, to 3.17 or later.
  zh: >-
    请直接使用不带 tag 的 `oci://` 地址，版本号单独指定；或者把 Helm（或内置 Helm 的工具）升级到 3.17 及以上。
examples:
  - log: |-
      helm pull --repo https://charts.example shop
      Error: invalid_reference: invalid tag
    says: ['3.17']
  - log: 'Error: could not download chart: invalid_reference: invalid tag'
    says: ['without a tag']
counterexamples:
  - 'Error: invalid_reference: invalid tag'
