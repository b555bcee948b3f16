version: 1
id: runtime-pod-cidr
summary: Flannel finds no usable pod range on the node
rank: cause
docs: https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
match:
  - 'failed to acquire lease: node "(?P<node>[^"]+)" pod cidr not assigned'
explains: [runtime-flannel-subnet, runtime-cni-not-ready]
cause:
  en: >-
    The Node `[[.node]]` has no `spec.podCIDR`, which Flannel needs. Usually the cluster was made without
    `--pod-network-cidr`; if other nodes have one, the range is used up or kube-controller-manager is down.
  zh: >-
    Node `[[.node]]` 没有 `spec.podCIDR`，而 Flannel 需要它。通常是建集群时没有指定
    `--pod-network-cidr`；如果其他节点有，则是网段已用完或 kube-controller-manager 没有运行。
fix:
  en: >-
    Run kube-controller-manager with `--allocate-node-cidrs=true` and a `--cluster-cidr` equal to Flannel's `Network`
    (by default `10.244.0.0/16`). With kubeadm, edit its manifest, and set `networking.podSubnet` in the
    `kubeadm-config` ConfigMap so that upgrades keep it.
  zh: >-
    请给 kube-controller-manager 加上 `--allocate-node-cidrs=true`，并让 `--cluster-cidr` 与
    Flannel 的 `Network`（默认 `10.244.0.0/16`）一致。使用 kubeadm 时请修改它的清单，并在 `kubeadm-config`
    ConfigMap 中设置 `networking.podSubnet`，以免升级后丢失。
examples:
  - log: 'Error registering network: failed to acquire lease: node "w1" pod cidr not assigned'
    says: ['--allocate-node-cidrs']
counterexamples:
  - 'failed to acquire lease kube-system/kube-scheduler'
