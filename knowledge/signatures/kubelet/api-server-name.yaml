version: 1
id: kubelet-api-server-name
summary: The node cannot resolve the API server's name
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/#check-network-adapters
match:
  - '(?:Failed to list \*\w+\.(?:Node|Pod|Service|CSIDriver)|Unable to register node|Failed to ensure (?:node )?lease exists).*?dial tcp: lookup (?P<host>[\w.-]*\w)(?: on \S+)?:? (?:no such host|server misbehaving)'
explains: [runtime-cni-not-ready]
requires: 'kubelet'
cause:
  en: The kubelet cannot reach the API server, because this node's DNS does not resolve its name, `[[.host]]`.
  zh: kubelet 连不上 API Server，因为这个节点的 DNS 解析不了它的域名 `[[.host]]`。
fix:
  en: >-
    Test with `getent hosts [[.host]]` on the node. Add the name to DNS or to `/etc/hosts`, or correct `server` in the
    kubelet's kubeconfig.
  zh: 在节点上用 `getent hosts [[.host]]` 测试。请把这个域名加入 DNS 或 `/etc/hosts`，或改正 kubelet 的 kubeconfig 里的 `server`。
examples:
  - log: 'kubelet[7]: Failed to list *v1.Node: Get "https://api.shop.example:6443/api/v1/nodes": dial tcp: lookup api.shop.example on 192.0.2.2:53: no such host'
    says: ['getent hosts api.shop.example']
counterexamples:
  - 'kubelet[7]: Failed to pull image "shop": dial tcp: lookup registry.example on 192.0.2.2:53: no such host'
