version: 1
id: kubelet-tls-setting
summary: The kubelet does not know a cipher suite or TLS version
rank: cause
docs: https://kubernetes.io/docs/reference/config-api/kubelet-config.v1beta1/
match:
  - '(?:kubelet dependencies|kubelet(?:\[\d+\])?: |server\.go:\d+\]).*?(?:Cipher suite (?P<suite>[^\n]{0,200}?) not supported or doesn''t exist|unknown tls version "(?P<version>[^"]*)")'
requires: 'kubelet'
unless: 'kube-apiserver'
cause:
  en: >-
    The kubelet does not know the cipher suite `[[.suite]]` in `tlsCipherSuites` (`--tls-cipher-suites`), and exits.
  zh: >-
    kubelet 不认识 `tlsCipherSuites`（`--tls-cipher-suites`）中的密码套件 `[[.suite]]`，因此退出。
fix:
  en: >-
    Use the names that `kubelet --help` lists, such as `TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256`, one to a list item and
    without spaces. Then restart the kubelet.
  zh: >-
    请使用 `kubelet --help` 列出的名称，例如
    `TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256`，每个列表项写一个，不要带空格，然后重启 kubelet。
variants:
  - when:
      line: 'unknown tls version'
    cause:
      en: >-
        The kubelet does not know `[[.version]]` as `tlsMinVersion` (`--tls-min-version`), and exits.
      zh: >-
        kubelet 不认识 `tlsMinVersion`（`--tls-min-version`）的值 `[[.version]]`，因此退出。
    fix:
      en: >-
        Write `VersionTLS12` or `VersionTLS13`, and restart the kubelet.
      zh: >-
        请写成 `VersionTLS12` 或 `VersionTLS13`，然后重启 kubelet。
examples:
  - log: '"command failed" err="failed to construct kubelet dependencies: Cipher suite AES128 not supported or doesn''t exist"'
    says: ['`AES128`']
  - log: '"Failed to construct kubelet dependencies" err="unknown tls version \"1.2\""'
    says: ['VersionTLS12']
counterexamples:
  - 'etcd: Cipher suite TLS_X not supported or doesn''t exist'
