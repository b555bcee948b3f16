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
variants:
  - when:
      line: '(?P<base>oci://[\w.-]+/[\w./-]*?)/[\w.-]+:[\w.+-]+/[\w.-]+: invalid'
    cause:
      en: >-
        A dependency's `repository` holds a chart's name and tag. Helm appends the dependency's `name` to it, which
        makes the tag invalid.
      zh: >-
        依赖的 `repository` 里多写了 chart 名和 tag。Helm 会在它后面再拼上依赖的 `name`，于是 tag 就不合法了。
    fix:
      en: >-
        In Chart.yaml, write `repository: [[.base]]`, with the chart under `name` and its tag under `version`.
      zh: >-
        请在 Chart.yaml 里写成 `repository: [[.base]]`，chart 名写在 `name`，tag 写在 `version`。
examples:
  - log: |-
      helm pull --repo https://charts.example shop
      Error: invalid_reference: invalid tag
    says: ['3.17']
  - log: 'Error: could not download chart: invalid_reference: invalid tag'
    says: ['without a tag']
  - log: |-
      helm dependency update
      could not download oci://registry.example/charts/shop:1.0.0/shop: invalid_reference: invalid tag
    says: ['repository: oci://registry.example/charts`']
counterexamples:
  - 'Error: invalid_reference: invalid tag'
