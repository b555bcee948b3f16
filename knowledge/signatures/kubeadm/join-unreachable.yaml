version: 1
id: kubeadm-join-unreachable
summary: The joining node cannot reach the API server
rank: symptom
docs: https://kubernetes.io/docs/reference/networking/ports-and-protocols/
match:
  - 'https://(?P<address>[^/\s]+)/api/v1/namespaces/kube-(?:public/configmaps/cluster-info|system/configmaps/kubeadm-config).*?(?P<problem>no route to host|connection refused|i/o timeout|no such host|network is unreachable|connect: [a-z]+(?: [a-z]+)*|TLS handshake timeout|\bEOF\b|connection reset by peer|Bad Gateway|Service Unavailable|Client\.Timeout exceeded|context deadline exceeded)'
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
variants:
  - when:
      problem: 'EOF|reset by peer|Gateway|Unavailable'
    cause:
      en: >-
        Something at `[[.address]]` accepts the connection but passes it to no API server (`[[.problem]]`): a load
        balancer with no healthy backend, or a proxy.
      zh: >-
        `[[.address]]` 接受了连接，却没有转给任何 API Server（`[[.problem]]`）：可能是负载均衡器没有健康的后端，或者经过了代理。
    fix:
      en: >-
        Check the load balancer's backends and their ports, and put the address in `no_proxy`. `curl -k
        https://[[.address]]/healthz` on this node should answer.
      zh: >-
        请检查负载均衡器的后端及其端口，并把该地址加入 `no_proxy`。在本节点执行 `curl -k https://[[.address]]/healthz` 应当有响应。
examples:
  - log: '[discovery] Failed to request cluster-info, will try again: Get "https://192.0.2.1:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 192.0.2.1:6443: connect: no route to host'
    says: ['https://192.0.2.1:6443/healthz']
  - log: 'Get "https://192.0.2.1:6443/api/v1/namespaces/kube-public/configmaps/cluster-info": EOF'
    says: ['load balancer']
counterexamples:
  - '[discovery] Created cluster-info discovery client, requesting info from "192.0.2.1:6443"'
