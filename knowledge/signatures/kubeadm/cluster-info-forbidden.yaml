version: 1
id: kubeadm-cluster-info-forbidden
summary: The joining node may not read cluster-info
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/
match:
  - 'configmaps "cluster-info" is forbidden: User "system:anonymous"'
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
examples:
  - log: 'configmaps "cluster-info" is forbidden: User "system:anonymous" cannot get resource "configmaps"'
    says: ['phase bootstrap-token']
counterexamples:
  - 'configmaps "app" is forbidden: User "system:anonymous"'
