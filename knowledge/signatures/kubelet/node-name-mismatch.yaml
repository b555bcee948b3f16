version: 1
id: kubelet-node-name-mismatch
summary: The node's name differs from the name in its certificate
rank: cause
docs: https://kubernetes.io/docs/reference/access-authn-authz/node/
match:
  - 'nodes "?(?P<name>[^"\s]+)"? is forbidden: node "?(?P<identity>[^"\s]+)"? (?:is not allowed to|cannot) modify node'
  - '"(?P<name>[\w.-]+)" is forbidden: [^\n]{0,200}?can only access (?:node lease|CSINode) with the same name as the requesting node'
cause:
  en: >-
    The kubelet registers as `[[.name]]`, but its credentials are those of the node `[[.identity]]`, and a node may
    modify only itself. The hostname or `--hostname-override` is not the name that they were issued for, or the kubeconfig came from another node.
  zh: >-
    kubelet 以 `[[.name]]` 的名字注册，但它的凭据属于节点 `[[.identity]]`，而节点只能修改自己。可能是主机名或 `--hostname-override` 与签发凭据时的名字不一致，或者 kubeconfig 来自别的节点。
fix:
  en: >-
    If this machine is `[[.identity]]`, start the kubelet with `--hostname-override=[[.identity]]`. If it should be
    `[[.name]]`, or that is another machine, issue a certificate for `system:node:[[.name]]` by joining again.
  zh: >-
    如果这台机器就是 `[[.identity]]`，请用 `--hostname-override=[[.identity]]` 启动 kubelet。如果它应当叫 `[[.name]]`，或者那是另一台机器，请重新加入集群，为 `system:node:[[.name]]` 签发证书。
variants:
  - if: 'and .identity (eq (lower .identity) .name)'
    cause:
      en: >-
        The kubelet turns its node's name into lower case, `[[.name]]`, but its certificate was issued for
        `[[.identity]]`, which counts as another node.
      zh: >-
        kubelet 会把节点名转成小写的 `[[.name]]`，而证书是签发给 `[[.identity]]` 的，两者被视为不同的节点。
    fix:
      en: >-
        Make the hostname lower case, and issue a certificate for `system:node:[[.name]]` by joining again.
      zh: >-
        请把主机名改成小写，并重新加入以签发 `system:node:[[.name]]` 的证书。
  - if: 'not .identity'
    cause:
      en: >-
        The kubelet calls its node `[[.name]]`, but its credentials are another node's. The hostname or
        `--hostname-override` changed, or the kubeconfig came from another node.
      zh: >-
        kubelet 使用的节点名是 `[[.name]]`，但它的凭据属于另一个节点：主机名或 `--hostname-override` 变了，或者 kubeconfig 来自别的节点。
    fix:
      en: >-
        If the name in its client certificate is this machine's, set `--hostname-override` to it. Otherwise issue a
        certificate for `system:node:[[.name]]` by joining again.
      zh: >-
        如果客户端证书中的名称就是本机的，请把 `--hostname-override` 设为该名称；否则请重新加入，以签发
        `system:node:[[.name]]` 的证书。
examples:
  - log: 'nodes "w1.lan" is forbidden: node "w1" is not allowed to modify node "w1.lan"'
    says: ['--hostname-override=w1']
  - log: 'leases.coordination.k8s.io "w2" is forbidden: can only access node lease with the same name as the requesting node'
    says: ['system:node:w2']
  - log: 'nodes "web-1" is forbidden: node "Web-1" is not allowed to modify node "web-1"'
    says: ['lower case']
counterexamples:
  - 'nodes "w1" not found'
