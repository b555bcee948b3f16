version: 1
id: kubelet-node-name-invalid
summary: The node's name is not a valid object name
rank: cause
docs: https://kubernetes.io/docs/concepts/architecture/nodes/
match:
  - '(?-i:Node) "(?P<node>[^"]+)" is invalid: \[?metadata\.name: Invalid value'
cause:
  en: >-
    The API server refuses the node name `[[.node]]`: it may hold only lower-case letters, digits, `-` and `.`.
  zh: >-
    API server 拒绝节点名 `[[.node]]`：名称只能包含小写字母、数字、`-` 和 `.`。
fix:
  en: >-
    Change the hostname, or set `--hostname-override` (with kubeadm, `--node-name`).
  zh: >-
    请修改主机名，或设置 `--hostname-override`（kubeadm 用 `--node-name`）。
examples:
  - log: 'Unable to register node "web_1" with API server: Node "web_1" is invalid: metadata.name: Invalid value: "web_1"'
    says: ['`web_1`']
counterexamples:
  - 'Pod "a_b" is invalid: metadata.name: Invalid value'
