version: 1
id: helm-credential-helper
summary: Docker's credential helper fails for Helm
rank: cause
docs: https://helm.sh/docs/topics/registries/
match:
  - 'Error: [^\n]{0,200}?exec: "(?P<helper>docker-credential-[\w.-]+)": executable file not found'
  - 'Error: [^\n]{0,60}?err: (?P<helper>docker-credential-[\w.-]+) resolves to executable in current directory'
  - '(?:Get|Head) "https://(?P<host>[\w.:-]+)/v2/[^"]*": unable to retrieve credentials'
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
variants:
  - if: '.host'
    cause:
      en: >-
        Helm cannot read the stored login for `[[.host]]`, and has not been refused by the registry. Usually Docker's
        configuration names a credential helper that is missing or does not work here.
      zh: >-
        Helm 读不到 `[[.host]]` 的已存登录信息，这并不是 registry 拒绝了请求。通常是 Docker 配置里指定的凭据助手不存在，或在当前环境下无法工作。
    fix:
      en: >-
        Look for `credsStore` and `credHelpers` in `~/.docker/config.json` and Helm's `registry/config.json`. Repair
        that helper, or remove the entry.
      zh: >-
        请检查 `~/.docker/config.json` 和 Helm 的 `registry/config.json` 里的 `credsStore`、`credHelpers`，修复对应的助手或删除该项。
examples:
  - log: |-
      helm pull oci://r.example/shop
      Error: error getting credentials - err: exec: "docker-credential-pass": executable file not found in $PATH
    says: ['credsStore']
  - log: |-
      helm pull oci://registry.example/shop
      Error: GET "https://registry.example/v2/shop/tags/list": unable to retrieve credentials
    says: ['stored login']
counterexamples:
  - |-
    docker pull shop
    Error: exec: "docker-credential-pass": executable file not found
