version: 1
id: kubeadm-cluster-info-forbidden
summary: The joining node may not read cluster-info
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/
match:
  - 'configmaps "cluster-info" is forbidden: User "system:anonymous"'
  - '(?P<refused>request cluster.info)[^\n]{0,40}?(?:Unauthorized|the server has asked for the client to provide credentials)'
explains: [kubelet-unauthorized]
cause:
  en: >-
    Token discovery reads `cluster-info` anonymously, and the cluster does not allow that. Usually `kubeadm init`
    stopped before its `bootstrap-token` phase.
  zh: >-
    token 发现机制需要匿名读取 `cluster-info`，而集群不允许。通常是 `kubeadm init` 在 `bootstrap-token` 阶段之前就中断了。
fix:
  en: >-
    Run `kubeadm init phase bootstrap-token` on the control plane and join again, or join with `--discovery-file`.
  zh: >-
    请在控制平面执行 `kubeadm init phase bootstrap-token` 后重新加入，或者改用 `--discovery-file`。
variants:
  - if: .refused
    cause:
      en: >-
        Token discovery reads `cluster-info` anonymously, and this API server refuses anonymous requests.
      zh: >-
        基于 token 的发现需要匿名读取 `cluster-info`，而这个 API server 拒绝匿名请求。
    fix:
      en: >-
        Join with `--discovery-file`, or remove `--anonymous-auth=false` from the API server.
      zh: >-
        请改用 `--discovery-file` 加入，或去掉 API server 的 `--anonymous-auth=false`。
examples:
  - log: 'configmaps "cluster-info" is forbidden: User "system:anonymous" cannot get resource "configmaps"'
    says: ['phase bootstrap-token']
  - log: '[discovery] Failed to request cluster-info, will try again: Unauthorized'
    says: ['--anonymous-auth']
counterexamples:
  - 'configmaps "app" is forbidden: User "system:anonymous"'
