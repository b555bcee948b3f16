version: 1
id: kubelet-own-name
summary: The kubelet cannot find the node's own address
rank: symptom
docs: https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
match:
  - 'can''t get ip address of node (?P<node>[\w.-]*\w)'
cause:
  en: >-
    The kubelet cannot find this node's address: the name `[[.node]]` does not resolve, and no default route gives
    one.
  zh: >-
    kubelet 无法确定本节点的地址：主机名 `[[.node]]` 解析不了，也没能从默认路由得到地址。
fix:
  en: >-
    Add `[[.node]]` with the node's IP to `/etc/hosts`, or set `--node-ip`, and restart the kubelet.
  zh: >-
    请把 `[[.node]]` 和节点 IP 写入 `/etc/hosts`，或者设置 `--node-ip`，然后重启 kubelet。
examples:
  - log: 'Failed to set some node status fields: can''t get ip address of node w1. error: no default routes found'
    says: ['`w1`']
counterexamples:
  - 'Using node IP: "192.0.2.1"'
