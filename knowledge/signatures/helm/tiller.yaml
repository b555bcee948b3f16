version: 1
id: helm-tiller
summary: Helm 2 is in use, and cannot work as it is
rank: cause
docs: https://helm.sh/docs/v3/faq/changes_since_helm2/
match:
  - 'Error: (?P<problem>could not find (?:a ready )?tiller(?: pod)?|cannot connect to Tiller|incompatible versions client\[\S+ server\[\S+\]|no available release name found|This command needs 1 argument: chart name)'
  - 'Error: (?P<problem>error installing: the server could not find the requested resource)'
  - 'Error: (?P<problem>transport is closing|forwarding ports: error upgrading connection)'
requires: 'helm|tiller|release name|chart name|client\[|error installing'
cause:
  en: >-
    This is Helm 2 (`[[.problem]]`). It must reach a Tiller of its own version in the cluster, with RBAC rights,
    and needs `--tls` if Tiller uses TLS.
  zh: 当前使用的是 Helm 2（`[[.problem]]`）。它必须能连上集群里版本一致、具备 RBAC 权限的 Tiller；如果 Tiller 启用了 TLS，还要加上 `--tls`。
fix:
  en: >-
    Upgrade Helm to version 3 or later, which has no Tiller. To stay on Helm 2, run `helm init
    --upgrade --service-account tiller` with that account bound to a role.
  zh: >-
    请升级到 Helm 3 或更高版本，它不再需要 Tiller。如果必须用 Helm 2，请在给 tiller 账号绑定角色后执行 `helm init --upgrade --service-account tiller`。
variants:
  - when:
      problem: 'error installing'
    cause:
      en: >-
        This Helm 2 creates Tiller's Deployment as `extensions/v1beta1`, which was removed in Kubernetes 1.16.
      zh: 这个版本的 Helm 2 用 `extensions/v1beta1` 创建 Tiller 的 Deployment，而该 API 已在 Kubernetes 1.16 中移除。
    fix:
      en: Upgrade Helm to version 3 or later, which has no Tiller, or at least to the last release of Helm 2.
      zh: 请升级到不再需要 Tiller 的 Helm 3 或更高版本，至少也要升级到 Helm 2 的最后一个版本。
  - when:
      problem: 'needs 1 argument'
    cause:
      en: >-
        This is Helm 2, whose `install` takes exactly one argument, the chart. The command has none, or also a release
        name, as for Helm 3.
      zh: >-
        当前使用的是 Helm 2，它的 `install` 只接受一个参数，即 chart。这条命令没有给出 chart，或者像 Helm 3 那样多写了 release 名。
    fix:
      en: >-
        Upgrade Helm to version 3 or later, or write `helm install CHART --name RELEASE`.
      zh: >-
        请升级到 Helm 3 或更高版本，或者写成 `helm install CHART --name RELEASE`。
examples:
  - log: 'Error: could not find tiller'
    says: ['Helm 2']
  - log: 'Error: cannot connect to Tiller'
    says: ['Helm 2']
  - log: 'Error: error installing: the server could not find the requested resource'
    says: ['1.16']
  - log: 'Error: This command needs 1 argument: chart name'
    says: ['--name RELEASE']
  - log: |-
      helm list
      Error: transport is closing
    says: ['--tls']
counterexamples:
  - 'Error: could not find module'
