version: 1
id: runtime-stale-bridge
summary: The pod bridge keeps the address of an earlier cluster
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-reset/
match:
  - '"(?P<bridge>[\w.-]+)" already has an IP address different from (?P<subnet>[\d./]+)'
requires: 'kubelet|kubeadm|kubectl|k8s|kubernetes|pod sandbox|for sandbox|FailedCreatePodSandBox'
cause:
  en: >-
    The bridge `[[.bridge]]` keeps an address from an earlier cluster or another CNI configuration, while the node's
    pods now need `[[.subnet]]`.
  zh: >-
    网桥 `[[.bridge]]` 还保留着旧集群或其他 CNI 配置的地址，而本节点的 Pod 现在需要 `[[.subnet]]`。
fix:
  en: >-
    Drain the node, since its pods lose their network. Move unused files out of `/etc/cni/net.d` and run `ip link delete
    [[.bridge]]`; the next pod creates it again.
  zh: >-
    节点上的 Pod 会断网，请先排空节点。把不用的文件移出 `/etc/cni/net.d`，再执行 `ip link delete [[.bridge]]`，下一个
    Pod 启动时会重建网桥。
examples:
  - log: 'failed to setup network for sandbox: failed to set bridge addr: "cni0" already has an IP address different from 10.244.1.1/24'
    says: ['ip link delete cni0']
counterexamples:
  - 'cni0: port 1 entered forwarding state'
  - 'podman run: failed to set bridge addr: "cni-podman1" already has an IP address different from 10.89.0.1/24'
