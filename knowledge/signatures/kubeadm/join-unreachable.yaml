version: 1
id: kubeadm-join-unreachable
summary: The joining node cannot reach the API server
rank: symptom
docs: https://kubernetes.io/docs/reference/networking/ports-and-protocols/
match:
  - 'https://(?P<address>[^/\s]+)/api/v1/namespaces/kube-(?:public/configmaps/cluster-info|system/configmaps/kubeadm-config).*?(?P<problem>no route to host|connection refused|i/o timeout|no such host|network is unreachable|connect: [a-z]+(?: [a-z]+)*|TLS handshake timeout|\bEOF\b|connection reset by peer|Bad Gateway|: Forbidden|Service Unavailable|Client\.Timeout exceeded|context deadline exceeded)'
explains: [kubeadm-join-discovery]
unless: '\[reset\]'
cause:
  en: >-
    kubeadm gets no answer from the API server at `[[.address]]` (`[[.problem]]`). A firewall or security group drops
    the traffic, this node has no route to that address, or the control plane is down.
  zh: >-
    kubeadm 没有收到 `[[.address]]` 上 API server 的响应（`[[.problem]]`）。可能是防火墙或安全组丢弃了流量、本节点到这个地址没有路由，或者控制平面宕机了。
fix:
  en: >-
    Test it from that node with `curl -k https://[[.address]]/healthz`. Check that the API server is running, that
    this is an address which the node can route to, and that no firewall, security group or proxy blocks the port.
  zh: >-
    在该节点上用 `curl -k https://[[.address]]/healthz` 测试。请确认 API Server 正在运行、节点能路由到这个地址，并且端口没有被防火墙、安全组或代理拦截。
variants:
  - when:
      line: 'proxyconnect|\S: Forbidden'
    rank: cause
    cause:
      en: >-
        kubeadm sends its request for `[[.address]]` through an HTTP proxy, which does not pass it on.
      zh: >-
        kubeadm 把发往 `[[.address]]` 的请求交给了 HTTP 代理，而代理没有转发。
    fix:
      en: >-
        Add the API server's host, and the pod and service ranges, to `no_proxy` and `NO_PROXY`, and run the command
        again.
      zh: >-
        请把 API server 的主机以及 Pod、Service 网段加入 `no_proxy` 和 `NO_PROXY`，然后重试。
  - when:
      line: 'no such host|dial tcp: lookup '
    cause:
      en: >-
        This node cannot resolve the API server's name in `[[.address]]`.
      zh: >-
        本节点解析不了 `[[.address]]` 中 API server 的域名。
    fix:
      en: >-
        Add the name to DNS, or to `/etc/hosts` on every node. kubeadm uses the cluster's `controlPlaneEndpoint` even
        when the command gives an IP address.
      zh: >-
        请把该域名加入 DNS 或每个节点的 `/etc/hosts`。即使命令中给的是 IP，kubeadm 也会使用集群的
        `controlPlaneEndpoint`。
  - when:
      line: 'configmaps/kubeadm-config'
      thread: '(?:will use API Server "|kubeadm join )(?P<given>[\w.-]+:\d+)'
    if: 'and (ne .given .address) (not (mentions `kubeadm upgrade`))'
    rank: cause
    cause:
      en: >-
        After discovery, `kubeadm join` uses the address stored in the `cluster-info` ConfigMap, not the one on its
        command line. That is `[[.address]]`, and this node reaches no API server there.
      zh: >-
        完成发现后，`kubeadm join` 使用的是 `cluster-info` ConfigMap 中保存的地址，而不是命令行里的地址。该地址是 `[[.address]]`，而本节点在那里访问不到 API server。
    fix:
      en: >-
        If that address is stale or private, correct `server` with `kubectl -n kube-public edit cm cluster-info`, and
        `controlPlaneEndpoint` in `kubeadm-config`; the API server's certificate must cover the new one. Otherwise make
        it reachable from this node.
      zh: >-
        如果该地址已过时或仅限内部访问，请用 `kubectl -n kube-public edit cm cluster-info` 改正 `server`，并同步修改 `kubeadm-config` 中的 `controlPlaneEndpoint`（API server 的证书必须包含新地址）；否则请打通本节点到该地址的网络。
  - when:
      address: '^10\.0\.2\.15:'
    rank: cause
    cause:
      en: >-
        The join uses `10.0.2.15`, the address that VirtualBox and QEMU give every machine's NAT interface. The joining
        node cannot reach the control plane through it.
      zh: >-
        join 使用的地址是 `10.0.2.15`，这是 VirtualBox 和 QEMU 给每台虚拟机 NAT 网卡分配的同一个地址，待加入的节点无法通过它访问控制平面。
    fix:
      en: >-
        Give the machines a host-only or bridged network, and make the cluster with `--apiserver-advertise-address` set
        to the control plane's address there. That takes a `kubeadm reset`, which destroys the present cluster.
      zh: >-
        请给虚拟机添加 host-only 或桥接网络，并在创建集群时把 `--apiserver-advertise-address` 设为控制平面在该网络中的地址。这需要先执行 `kubeadm reset`，会销毁现有集群。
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
  - when:
      problem: 'connection refused'
    cause:
      en: >-
        Nothing accepts connections at `[[.address]]`. The API server there is down, a load balancer that should listen
        there is not running, or this is the wrong address or port.
      zh: >-
        `[[.address]]` 上没有任何程序接受连接。可能是那里的 API server 没有运行、本该监听该地址的负载均衡器没有运行，或者地址、端口不对。
    fix:
      en: >-
        Compare it with `server` in the control plane's `admin.conf`. For a load balancer (on `127.0.0.1`, this node's
        own), start it. Otherwise run `crictl ps -a --name kube-apiserver` there, read its log if it has exited, and
        check for a firewall that rejects the port.
      zh: >-
        请和控制平面 `admin.conf` 里的 `server` 对比。如果是负载均衡器（`127.0.0.1` 即本节点上的），请启动它；否则请在那台机器上执行 `crictl ps -a --name kube-apiserver`，已退出的话查看日志，并检查是否有防火墙拒绝该端口。
  - when:
      problem: 'handshake'
    cause:
      en: >-
        This node connects to `[[.address]]`, but the TLS handshake does not finish. Large packets are lost to a wrong
        MTU, a proxy or load balancer holds the connection, or the API server is overloaded.
      zh: >-
        本节点能连上 `[[.address]]`，但 TLS 握手没有完成。可能是 MTU 不对导致大包丢失、代理或负载均衡器挂起了连接，或者 API server 过载。
    fix:
      en: >-
        Run `curl -k https://[[.address]]/healthz` here and on the control plane. If only this node hangs, check
        `no_proxy`, and the MTU with `ping -M do -s 1400`.
      zh: >-
        请分别在本节点和控制平面上执行 `curl -k https://[[.address]]/healthz`。如果只有本节点卡住，请检查 `no_proxy`，并用 `ping -M do -s 1400` 检查 MTU。
examples:
  - log: '[discovery] Failed to request cluster-info, will try again: Get "https://192.0.2.1:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 192.0.2.1:6443: connect: no route to host'
    says: ['https://192.0.2.1:6443/healthz']
  - log: 'Get "https://192.0.2.1:6443/api/v1/namespaces/kube-public/configmaps/cluster-info": EOF'
    says: ['load balancer']
  - log: 'Get "https://cp.example:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": Forbidden'
    says: ['no_proxy']
  - log: 'Get "https://cp.example:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 192.0.2.1:6443: connect: connection refused'
    says: ['Nothing accepts']
  - log: 'Get "https://cp.example:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp: lookup cp.example: no such host'
    says: ['/etc/hosts']
  - log: 'Get "https://10.0.2.15:6443/api/v1/namespaces/kube-public/configmaps/cluster-info": connection refused'
    says: ['NAT interface']
  - log: |-
      kubeadm join 192.0.2.1:6443
      Get "https://192.0.2.7:6443/api/v1/namespaces/kube-system/configmaps/kubeadm-config": connection refused
    says: ['`cluster-info` ConfigMap']
  - log: 'error execution phase preflight: couldn''t validate the identity of the API Server: Get "https://cp:6443/api/v1/namespaces/kube-public/configmaps/cluster-info": net/http: TLS handshake timeout'
    says: ['wrong MTU']
  - log: 'error execution phase preflight: couldn''t validate the identity of the API Server: Get "https://cp:6443/api/v1/namespaces/kube-public/configmaps/cluster-info": dial tcp: lookup cp on 127.0.0.53:53: read udp: i/o timeout'
    says: ['cannot resolve']
counterexamples:
  - '[discovery] Created cluster-info discovery client, requesting info from "192.0.2.1:6443"'
  - '[reset] Unable to fetch the kubeadm-config ConfigMap from cluster: Get "https://192.0.2.1:6443/api/v1/namespaces/kube-system/configmaps/kubeadm-config": connection refused'
