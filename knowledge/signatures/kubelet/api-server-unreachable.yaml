version: 1
id: kubelet-api-server-unreachable
summary: The kubelet's requests to the API server get no answer
rank: symptom
docs: https://kubernetes.io/docs/reference/networking/ports-and-protocols/
match:
  - '(?:Unable to register node|failed to ensure (?:node )?lease exists|Error updating node status|cannot create certificate signing request|kubelet.*? Failed to (?:list|watch)).*? "?https://(?P<address>[\w.-]+(?::\d+)?)/\S* ?(?:: )?.*?(?P<problem>i/o timeout|no route to host|network is unreachable|while waiting for connection)'
explains: [runtime-cni-not-ready]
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
variants:
  - when:
      address: '^203\.0\.113\.123'
    cause:
      en: >-
        `203.0.113.123` is the placeholder that kOps puts in DNS. dns-controller has not replaced it yet, so the control
        plane is not up or cannot write the zone.
      zh: >-
        `203.0.113.123` 是 kOps 写入 DNS 的占位地址。dns-controller 还没有替换它，说明控制平面尚未启动，或者无权修改该 DNS 区域。
    fix:
      en: >-
        Wait a few minutes. Then read the logs of the API server and of dns-controller on a control plane node.
      zh: >-
        请先等几分钟。如果仍未恢复，请在控制平面节点上查看 API server 和 dns-controller 的日志。
  - when:
      line: 'dial tcp: lookup (?P<host>[\w.-]*\w)'
    cause:
      en: >-
        The kubelet cannot reach the API server, because this node's DNS does not answer for its name, `[[.host]]`.
      zh: >-
        kubelet 连不上 API server，因为本节点的 DNS 在解析 `[[.host]]` 时没有响应。
    fix:
      en: >-
        Test with `getent hosts [[.host]]`. Correct `/etc/resolv.conf`, which must not depend on the cluster's own DNS,
        or add the name to `/etc/hosts`.
      zh: >-
        请用 `getent hosts [[.host]]` 测试。请改正 `/etc/resolv.conf`（不能依赖集群自己的 DNS），或把这个名字写入 `/etc/hosts`。
  - when:
      address: '^1\.2\.3\.4:'
    rank: cause
    cause:
      en: >-
        The API server's address is still `1.2.3.4`, the placeholder that `kubeadm config print init-defaults` writes.
      zh: >-
        API server 的地址仍是 `1.2.3.4`，这是 `kubeadm config print init-defaults` 输出的占位值。
    fix:
      en: >-
        Set `localAPIEndpoint.advertiseAddress` to this node's IP, run `kubeadm reset` to clear the failed attempt, and
        run `kubeadm init` again.
      zh: >-
        请把 `localAPIEndpoint.advertiseAddress` 改为本节点的 IP，执行 `kubeadm reset`
        清理这次失败的尝试，再重新执行 `kubeadm init`。
  - when:
      thread: '\[wait-control-plane\]|phase wait-control-plane'
    cause:
      en: >-
        The kubelet's connections to `[[.address]]` get no answer, while `kubeadm init` waits for the API server there.
        Unless this is the node's own address, nothing leads from it to this node: it is mistyped, a public address
        behind NAT, or a load balancer or virtual IP that is not up.
      zh: >-
        `kubeadm init` 在等待 `[[.address]]` 上的 API server，而 kubelet
        连接该地址没有任何响应。如果它不是本节点自己的地址，说明它通不到本节点：地址写错了、是 NAT 之后的公网地址，或是尚未就绪的负载均衡器、虚拟 IP。
    fix:
      en: >-
        Compare it with `ip addr`. `--apiserver-advertise-address` must be listed there, and `--control-plane-endpoint`
        must forward to it. If the address is right, open the port in the firewall.
      zh: >-
        请与 `ip addr` 对比：`--apiserver-advertise-address`
        必须是其中的地址，`--control-plane-endpoint` 必须转发到它。如果地址没错，请在防火墙中开放该端口。
examples:
  - log: '"Unable to register node with API server" err="Post "https://cp.example:6443/api/v1/nodes": dial tcp 192.0.2.1:6443: i/o timeout"'
    says: ['https://cp.example:6443/healthz']
  - log: '"Unable to register node with API server" err="Post \"https://1.2.3.4:6443/api/v1/nodes\": dial tcp 1.2.3.4:6443: i/o timeout"'
    says: ['placeholder']
  - log: |
      [wait-control-plane] Waiting for the kubelet
      "Unable to register node with API server" err="Post \"https://203.0.113.9:6443/api/v1/nodes\": dial tcp 203.0.113.9:6443: i/o timeout"
    says: ['behind NAT']
  - log: 'kubelet: Unable to register node: Post "https://203.0.113.123:443/api/v1/nodes": dial tcp 203.0.113.123:443: i/o timeout'
    says: ['kOps']
counterexamples:
  - '"Unable to register node with API server" err="Post "https://cp.example:6443/api/v1/nodes": dial tcp 192.0.2.1:6443: connect: connection refused"'
