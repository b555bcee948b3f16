version: 1
id: kubeadm-etcd-address
summary: etcd is told to listen on an address that the node lacks
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
match:
  - 'listen tcp \[?(?P<address>[\da-f.:]+?)\]?:23(?:79|80): bind: cannot assign requested address'
requires: 'kubeadm'
explains: [kubelet-api-server-unreachable]
cause:
  en: >-
    etcd cannot listen on `[[.address]]`, which no interface of this node has, so the API server cannot start. kubeadm
    gives etcd the advertised address: that one is public behind NAT, a virtual IP, or the node's former address.
  zh: >-
    etcd 无法监听 `[[.address]]`，因为本节点的网卡上没有这个地址，API server 也就起不来。kubeadm 让 etcd
    使用通告地址，而这个地址是 NAT 之后的公网地址、虚拟 IP，或节点以前的地址。
fix:
  en: >-
    For a new cluster, pass an address from `ip addr` as `--apiserver-advertise-address`, and the public one as
    `--control-plane-endpoint`. If the cluster worked before, give the node its old address back; do not reset it.
  zh: >-
    新集群请把 `ip addr` 中的地址传给 `--apiserver-advertise-address`，把公网地址传给
    `--control-plane-endpoint`。如果集群之前是正常的，请给节点恢复原来的地址，不要重置。
examples:
  - log: |
      kubeadm init hangs
      listen tcp 203.0.113.9:2380: bind: cannot assign requested address
    says: ['`203.0.113.9`']
counterexamples:
  - 'etcd.service: listen tcp 203.0.113.9:2380: bind: cannot assign requested address'
