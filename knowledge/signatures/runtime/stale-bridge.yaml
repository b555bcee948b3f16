version: 1
id: runtime-stale-bridge
summary: The pod bridge keeps the address of an earlier cluster
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-reset/
match:
  - '"(?P<bridge>[\w.-]+)" already has an IP address different from (?P<subnet>[\d./]+)'
cause:
  en: >-
    The bridge `[[.bridge]]` keeps an address from an earlier cluster or another CNI configuration, while the node's
    pods now need `[[.subnet]]`.
  zh: >-
    网桥 `[[.bridge]]` 还保留着旧集群或其他 CNI 配置的地址，而本节点的 Pod 现在需要 `[[.subnet]]`。
fix:
  en: >-
    Remove unused files from `/etc/cni/net.d` and run `ip link delete [[.bridge]]`. It is created again, and the pods
    on the node need a restart.
  zh: >-
    请删除 `/etc/cni/net.d` 里不再使用的配置并执行 `ip link delete [[.bridge]]`。网桥会自动重建，该节点上的 Pod 需要重启。
examples:
  - log: 'failed to set bridge addr: "cni0" already has an IP address different from 10.244.1.1/24'
    says: ['ip link delete cni0']
counterexamples:
  - 'cni0: port 1 entered forwarding state'
