version: 1
id: helm-tiller
summary: Helm 2 is in use, and cannot work as it is
rank: cause
docs: https://helm.sh/docs/v3/faq/changes_since_helm2/
match:
  - '-> 44134: [^\n]*(?P<problem>socat not found)'
  - 'Error: (?P<problem>could not find (?:a ready )?tiller(?: pod)?|cannot connect to Tiller|incompatible versions client\[\S+ server\[\S+\]|no available release name found|This command needs 1 argument: chart name)'
  - 'Error: (?P<problem>error installing: the server could not find the requested resource)'
  - 'Error: (?P<problem>transport is closing|forwarding ports: error upgrading connection)'
requires: 'helm|tiller|release name|chart name|client\[|error installing'
cause:
  en: >-
    This is Helm 2, and its connection to Tiller fails (`[[.problem]]`). Tiller is down, the port forwarding to it
    breaks, or it uses TLS and the client does not.
  zh: >-
    这是 Helm 2，它与 Tiller 的连接失败了（`[[.problem]]`）：Tiller 没有运行、端口转发中断，或者 Tiller 启用了 TLS 而客户端没有。
fix:
  en: >-
    Read `kubectl logs -n kube-system deploy/tiller-deploy`, and add `--tls` if it says `tls=true`. Helm 3 and later
    need no Tiller.
  zh: >-
    请查看 `kubectl logs -n kube-system deploy/tiller-deploy`，如果显示 `tls=true` 就加上 `--tls`。Helm 3 及以上不再需要 Tiller。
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
  - when:
      problem: 'socat'
    cause:
      en: >-
        Helm 2 reaches Tiller by port forwarding, and the node that runs Tiller has no `socat`.
      zh: >-
        Helm 2 通过端口转发连接 Tiller，而 Tiller 所在的节点上没有 `socat`。
    fix:
      en: >-
        Install `socat` on every node. Helm 3 and later need no Tiller.
      zh: >-
        请在每个节点上安装 `socat`。Helm 3 及以上不再需要 Tiller。
  - when:
      problem: 'forwarding ports'
    cause:
      en: >-
        Helm 2 reaches Tiller by port forwarding, and the API server cannot open that connection to the kubelet of
        Tiller's node. The fault is in the cluster, not in Tiller.
      zh: >-
        Helm 2 通过端口转发连接 Tiller，而 API server 无法连上 Tiller 所在节点的 kubelet。问题出在集群，而不是 Tiller。
    fix:
      en: >-
        Try `kubectl logs` on Tiller's pod, which takes the same way. Check the node's address in `kubectl get nodes
        -o wide`, port 10250 and any proxy. Helm 3 and later need no Tiller.
      zh: >-
        可以对 Tiller 的 Pod 执行 `kubectl logs` 验证，它走的是同一条链路。请检查 `kubectl get nodes -o wide` 里的节点地址、10250 端口和代理。Helm 3 及以上不再需要 Tiller。
  - when:
      problem: 'no available release name'
    cause:
      en: >-
        Helm 2's Tiller cannot read its releases, and so takes every name for used. Usually its service account has no
        RBAC rights; otherwise its pod cannot reach the API server.
      zh: >-
        Helm 2 的 Tiller 读不到 release 记录，于是认为所有名字都已被占用。通常是它的 ServiceAccount 没有 RBAC 权限，也可能是它的 Pod 连不上 API server。
    fix:
      en: >-
        `helm list` shows the real error. For RBAC, bind a service account to a role and run `helm init --upgrade
        --service-account NAME`. Helm 3 and later need no Tiller.
      zh: >-
        `helm list` 会显示真正的错误。如果是 RBAC 问题，请给一个 ServiceAccount 绑定角色，再执行 `helm init --upgrade --service-account NAME`。Helm 3 及以上不再需要 Tiller。
  - when:
      problem: 'incompatible versions'
    cause:
      en: >-
        This Helm 2 client and the cluster's Tiller differ in version: `[[.problem]]`.
      zh: >-
        Helm 2 客户端与集群里 Tiller 的版本不一致：`[[.problem]]`。
    fix:
      en: >-
        Run `helm init --upgrade`, or use the client of Tiller's version. Helm 3 and later need no Tiller.
      zh: >-
        请执行 `helm init --upgrade`，或改用与 Tiller 版本相同的客户端。Helm 3 及以上不再需要 Tiller。
  - when:
      problem: 'ready tiller'
    cause:
      en: >-
        Helm 2's Tiller is installed, but its pod is not ready: it is still starting, cannot be scheduled, or cannot
        pull its image.
      zh: >-
        Helm 2 的 Tiller 已经安装，但它的 Pod 没有就绪：可能还在启动、无法调度，或者拉不到镜像。
    fix:
      en: >-
        `kubectl describe pod -n kube-system -l name=tiller` says which. In a script, use `helm init --wait`. Helm 3
        and later need no Tiller.
      zh: >-
        `kubectl describe pod -n kube-system -l name=tiller` 会给出具体原因。脚本里请使用 `helm init --wait`。Helm 3 及以上不再需要 Tiller。
  - when:
      problem: 'could not find tiller'
    cause:
      en: >-
        This is Helm 2, and it finds no Tiller pod in its namespace, by default `kube-system`.
      zh: >-
        这是 Helm 2，它在自己的命名空间（默认是 `kube-system`）里找不到 Tiller 的 Pod。
    fix:
      en: >-
        Upgrade Helm to version 3 or later, which has no Tiller. Otherwise run `helm init`, or pass
        `--tiller-namespace` if Tiller runs elsewhere.
      zh: >-
        请升级到不需要 Tiller 的 Helm 3 及以上版本。否则请执行 `helm init`；如果 Tiller 在别的命名空间，请加上 `--tiller-namespace`。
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
  - log: |-
      an error occurred forwarding 40001 -> 44134: error forwarding port 44134 to pod tiller-deploy-1: unable to do port forwarding: socat not found.
      Error: transport is closing
    says: ['every node']
  - log: |-
      helm list
      Error: forwarding ports: error upgrading connection: error dialing backend: i/o timeout
    says: ['10250']
  - log: 'Error: no available release name found'
    says: ['RBAC']
  - log: 'Error: incompatible versions client[v2.16.1] server[v2.14.3]'
    says: ['differ in version']
  - log: 'Error: could not find a ready tiller pod'
    says: ['not ready']
counterexamples:
  - 'Error: could not find module'
