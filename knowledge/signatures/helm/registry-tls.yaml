version: 1
id: helm-registry-tls
summary: Helm cannot make a TLS connection to an OCI registry
rank: cause
docs: https://helm.sh/docs/topics/registries/
match:
  - '(?:Head|Get|Post|Put) "https://(?P<host>[\w.:-]+)/v2/[^"]*": (?:tls: failed to verify certificate: )?(?P<problem>http: server gave HTTP response to HTTPS client|tls: first record does not look like a TLS handshake|x509: certificate signed by unknown authority)'
requires: 'oci://|helm registry login'
unless: 'proxyconnect|pull image|ErrImagePull|from daemon|pull and unpack|resolve reference'
cause:
  en: >-
    This machine does not trust the certificate of the registry `[[.host]]`.
  zh: >-
    本机不信任镜像仓库 `[[.host]]` 的证书。
fix:
  en: >-
    Pass its CA with `--ca-file`, or add that to the system's trust store.
  zh: >-
    请用 `--ca-file` 指定它的 CA，或把该 CA 加入系统信任库。
variants:
  - when:
      problem: 'HTTP response|first record'
    cause:
      en: >-
        The registry `[[.host]]` speaks plain HTTP, and Helm uses HTTPS.
      zh: >-
        镜像仓库 `[[.host]]` 只提供 HTTP，而 Helm 使用的是 HTTPS。
    fix:
      en: >-
        Add `--plain-http` (Helm 3.13 or later), or serve the registry over TLS.
      zh: >-
        请加上 `--plain-http`（需要 Helm 3.13 及以上），或为仓库启用 TLS。
examples:
  - log: |-
      helm push shop.tgz oci://r.example
      Error: Head "https://r.example/v2/shop/blobs/x": x509: certificate signed by unknown authority
    says: ['--ca-file']
  - log: |-
      helm pull oci://r.example:5000/shop
      Error: Get "https://r.example:5000/v2/shop/tags/list": http: server gave HTTP response to HTTPS client
    says: ['--plain-http']
  - log: |-
      helm pull oci://registry.example:5000/shop
      Error: Get "https://registry.example:5000/v2/shop/tags/list": tls: first record does not look like a TLS handshake
    says: ['--plain-http']
counterexamples:
  - |-
    helm install shop oci://r.example/shop
    Failed to pull image "r.example/shop": Get "https://r.example/v2/": http: server gave HTTP response to HTTPS client
