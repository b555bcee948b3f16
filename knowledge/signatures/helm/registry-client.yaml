version: 1
id: helm-registry-client
summary: A program uses Helm on an OCI chart with no registry client
rank: cause
docs: https://helm.sh/docs/topics/advanced/
match:
  - '(?:[,:] |\A)missing registry client(?:$|[^:])'
cause:
  en: >-
    The program calls Helm's library on an `oci://` chart without giving it a registry client.
  zh: >-
    程序通过 Helm 的库处理 `oci://` chart，但没有给它提供 registry client。
fix:
  en: >-
    Create one with `registry.NewClient()` and set it as `RegistryClient` of the `action.Configuration` before
    creating the action. If the program is not yours, update it, or `helm pull` the chart and give it the file.
  zh: >-
    请用 `registry.NewClient()` 创建一个，并在创建 action 之前赋给 `action.Configuration` 的 `RegistryClient`。如果程序不是你写的，请升级它，或先用 `helm pull` 下载 chart 再使用本地文件。
examples:
  - log: 'install failed: missing registry client'
    says: ['RegistryClient']
counterexamples:
  - 'Add the missing registry client tests'
  - 'Error: missing registry client: can''t create TLS config for client: open ca.pem: no such file or directory'
