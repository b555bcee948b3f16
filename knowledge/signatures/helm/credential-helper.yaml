version: 1
id: helm-credential-helper
summary: Docker's credential helper fails for Helm
rank: cause
docs: https://helm.sh/docs/topics/registries/
match:
  - 'Error: [^\n]{0,200}?exec: "(?P<helper>docker-credential-[\w.-]+)": executable file not found'
needsHelm: true
cause:
  en: >-
    Helm reads Docker's configuration, which names the credential helper `[[.helper]]`, and that is not in `PATH`.
  zh: >-
    Helm 会读取 Docker 的配置，其中指定了凭据助手 `[[.helper]]`，但 `PATH` 里没有这个程序。
fix:
  en: >-
    Install it, or remove `credsStore` or its `credHelpers` entry from `~/.docker/config.json` and Helm's
    `registry/config.json`.
  zh: >-
    请安装它，或从 `~/.docker/config.json` 和 Helm 的 `registry/config.json` 中删除 `credsStore` 或对应的 `credHelpers` 条目。
examples:
  - log: |-
      helm pull oci://r.example/shop
      Error: error getting credentials - err: exec: "docker-credential-pass": executable file not found in $PATH
    says: ['credsStore']
counterexamples:
  - |-
    docker pull shop
    Error: exec: "docker-credential-pass": executable file not found
