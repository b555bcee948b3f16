version: 1
id: kubelet-node-forbidden
summary: The API server knows the node, and does not authorise it
rank: cause
docs: https://kubernetes.io/docs/reference/access-authn-authz/node/
match:
  - 'nodes is forbidden: User "(?P<user>system:node:[\w.-]+)" cannot create (?:resource ")?nodes'
  - 'Unable to register node.*? User "(?P<other>[\w.:@-]+)" cannot create (?:resource ")?nodes'
  - 'is forbidden: could not determine node from user(?: "(?P<other>system:node:)")?'
unless: 'system:anonymous'
cause:
  en: >-
    The API server authenticates the kubelet as `[[.user | default .other]]`, and no authoriser lets it register. Since 1.8 the
    `system:nodes` group gets its rights from the Node authoriser, not from an RBAC binding.
  zh: >-
    API Server 已把 kubelet 认证为 `[[.user | default .other]]`，但没有任何鉴权模块允许它注册节点。从 1.8 起，`system:nodes` 组的权限来自 Node 鉴权器，而不再是 RBAC 绑定。
fix:
  en: >-
    Start the API server with `--authorization-mode=Node,RBAC`, and check that the kubelet's client certificate has
    the organisation `system:nodes`.
  zh: 请给 API Server 设置 `--authorization-mode=Node,RBAC`，并确认 kubelet 客户端证书的组织（O）是 `system:nodes`。
variants:
  - if: 'not (matches `^system:node:.` (.user | default .other))'
    cause:
      en: >-
        The kubelet authenticates as `[[.other | default "system:node:"]]`, which may not register a node. A kubelet's user must be
        `system:node:NAME`, in the group `system:nodes`.
      zh: >-
        kubelet 的身份是 `[[.other | default "system:node:"]]`，它无权注册节点。kubelet 的用户必须是 `system:node:NAME`，并属于
        `system:nodes` 组。
    fix:
      en: >-
        Issue its client certificate with `CN=system:node:NAME` and `O=system:nodes`. A bootstrap token belongs in
        `--bootstrap-kubeconfig`, not in `--kubeconfig`.
      zh: >-
        请用 `CN=system:node:NAME` 和 `O=system:nodes` 签发客户端证书。引导令牌应放在
        `--bootstrap-kubeconfig` 中，而不是 `--kubeconfig`。
examples:
  - log: 'Unable to register node "w1" with API server: nodes is forbidden: User "system:node:w1" cannot create nodes at the cluster scope'
    says: ['`system:node:w1`', 'Node,RBAC']
  - log: 'Unable to register node "n1" with API server: nodes is forbidden: User "kubelet-bootstrap" cannot create resource "nodes"'
    says: ['CN=system:node:NAME']
  - log: 'nodes "n1" is forbidden: could not determine node from user "system:node:"'
    says: ['CN=system:node:NAME']
counterexamples:
  - 'nodes is forbidden: User "system:node:w1" cannot list resource "nodes" in API group "" at the cluster scope'
