version: 1
id: kubeadm-no-default-route
summary: kubeadm cannot choose an address to advertise
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
match:
  - 'unable to select an IP from default routes|no default routes found in "/proc/net/route"'
requires: 'kubeadm|kubelet|--v=5 or higher'
unless: 'WARNING'
cause:
  en: >-
    Kubernetes takes the node's address from the interface of the default route. This node has no default route, or that
    interface has no global address.
  zh: >-
    Kubernetes 从默认路由所在的网卡选取节点地址，而本节点没有默认路由，或该网卡上没有全局地址。
fix:
  en: >-
    Add one (`ip route add default via <gateway>`), or name the address with kubeadm's `--apiserver-advertise-address`
    and the kubelet's `--node-ip`.
  zh: >-
    请添加默认路由（`ip route add default via <gateway>`），或通过 kubeadm 的 `--apiserver-advertise-address` 和 kubelet 的 `--node-ip` 指定地址。
examples:
  - log: 'kubeadm init: unable to select an IP from default routes.'
    says: [ip route add default]
counterexamples:
  - 'kubeadm: WARNING: could not obtain a bind address for the API Server: no default routes found in "/proc/net/route"'
  - 'kubeadm init --apiserver-advertise-address 192.0.2.1'
