version: 1
id: kubeadm-join-unreachable
summary: The joining node cannot reach the API server
rank: symptom
docs: https://kubernetes.io/docs/reference/networking/ports-and-protocols/
match:
  - 'https://(?P<address>[^/\s]+)/api/v1/namespaces/kube-(?:public/configmaps/cluster-info|system/configmaps/kubeadm-config).*?(?P<problem>no route to host|connection refused|i/o timeout|no such host|network is unreachable|connect: [a-z]+(?: [a-z]+)*|TLS handshake timeout|Client\.Timeout exceeded|context deadline exceeded)'
explains: [kubeadm-join-discovery]
cause:
  en: >-
    kubeadm cannot reach the API server at `[[.address]]`: `[[.problem]]`.
  zh: kubeadm 连不上 API Server `[[.address]]`：`[[.problem]]`。
fix:
  en: >-
    Test it from that node with `curl -k https://[[.address]]/healthz`. Check that the API server is running, that
    this is an address which the node can route to, and that no firewall, security group or proxy blocks the port.
  zh: >-
    在该节点上用 `curl -k https://[[.address]]/healthz` 测试。请确认 API Server 正在运行、节点能路由到这个地址，并且端口没有被防火墙、安全组或代理拦截。
examples:
  - log: '[discovery] Failed to request cluster-info, will try again: Get "https://192.0.2.1:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 192.0.2.1:6443: connect: no route to host'
    says: ['https://192.0.2.1:6443/healthz']
counterexamples:
  - '[discovery] Created cluster-info discovery client, requesting info from "192.0.2.1:6443"'
