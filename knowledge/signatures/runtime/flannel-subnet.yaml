version: 1
id: runtime-flannel-subnet
summary: Flannel has not written the node's subnet
rank: symptom
docs: https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
match:
  - 'open /run/flannel/subnet\.env: no such file'
cause:
  en: >-
    The node's CNI configuration uses Flannel, but Flannel has not started there to write `/run/flannel/subnet.env`.
  zh: >-
    节点的 CNI 配置使用的是 Flannel，但 Flannel 没有在该节点上成功启动，所以没有写出 `/run/flannel/subnet.env`。
fix:
  en: >-
    Read its log: the `kube-flannel` pod's, or on k3s the journal. Usually the cluster lacks a `--pod-network-cidr` that
    matches Flannel's, a kernel module such as `br_netfilter` is not loaded, or it cannot reach the API server. If you
    no longer use Flannel, delete its file from `/etc/cni/net.d`.
  zh: >-
    请查看它的日志：`kube-flannel` Pod 的日志，k3s 则看 journal。常见原因是集群的 `--pod-network-cidr` 和 Flannel 不一致、没有加载 `br_netfilter` 等内核模块，或者它连不上 API server。如果已经不用 Flannel，请从 `/etc/cni/net.d` 删掉它的配置。
examples:
  - log: 'failed to setup network for sandbox: open /run/flannel/subnet.env: no such file or directory'
    says: ['kube-flannel']
counterexamples:
  - 'Wrote subnet file to /run/flannel/subnet.env'
