version: 1
id: kubelet-api-server-unreachable
summary: The kubelet's requests to the API server get no answer
rank: symptom
docs: https://kubernetes.io/docs/reference/networking/ports-and-protocols/
match:
  - '(?:Unable to register node|failed to ensure (?:node )?lease exists|Error updating node status|cannot create certificate signing request|kubelet.*? Failed to (?:list|watch)).*? "?https://(?P<address>[\w.-]+(?::\d+)?)/\S* ?(?:: )?.*?(?P<problem>i/o timeout|no route to host|network is unreachable|while waiting for connection)'
requires: 'kubelet|Unable to register node'
cause:
  en: >-
    The kubelet's connections to the API server at `[[.address]]` get no answer. A firewall or missing route drops
    them, or that address is wrong or its machine is down.
  zh: >-
    kubelet 连接 API Server `[[.address]]` 时得不到任何响应：被防火墙拦截或路由不通，也可能是地址不对或那台机器没有运行。
fix:
  en: >-
    Test with `curl -k https://[[.address]]/healthz` on this node. Open the port, or correct `server` in the kubelet's
    kubeconfig or the name's entry in `/etc/hosts`.
  zh: >-
    请在本节点用 `curl -k https://[[.address]]/healthz` 测试，然后放行该端口，或者改正 kubelet 的 kubeconfig 里的 `server` 以及 `/etc/hosts` 里对应的记录。
examples:
  - log: '"Unable to register node with API server" err="Post "https://cp.example:6443/api/v1/nodes": dial tcp 192.0.2.1:6443: i/o timeout"'
    says: ['https://cp.example:6443/healthz']
counterexamples:
  - '"Unable to register node with API server" err="Post "https://cp.example:6443/api/v1/nodes": dial tcp 192.0.2.1:6443: connect: connection refused"'
