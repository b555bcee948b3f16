version: 1
id: runtime-flannel-subnet
summary: Flannel has not written the node's subnet
rank: symptom
docs: https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
match:
  - 'open /run/flannel/subnet\.env: no such file'
cause:
  en: >-
    The node's CNI configuration uses Flannel, but no Flannel pod has started there to write
    `/run/flannel/subnet.env`.
  zh: >-
    节点的 CNI 配置使用 Flannel，但 Flannel 的 Pod 没有在该节点成功启动，所以没有生成 `/run/flannel/subnet.env`。
fix:
  en: >-
    Read the `kube-flannel` pod's log; usually the cluster lacks a `--pod-network-cidr` that matches Flannel's, or
    `br_netfilter` is not loaded. If you no longer use Flannel, delete its file from `/etc/cni/net.d`.
  zh: >-
    请查看 `kube-flannel` Pod 的日志，常见原因是集群没有设置与 Flannel 一致的 `--pod-network-cidr`，或者没有加载 `br_netfilter`。如果已不再使用 Flannel，请删除 `/etc/cni/net.d` 里它的配置文件。
examples:
  - log: 'failed to setup network for sandbox: open /run/flannel/subnet.env: no such file or directory'
    says: ['kube-flannel']
counterexamples:
  - 'Wrote subnet file to /run/flannel/subnet.env'
