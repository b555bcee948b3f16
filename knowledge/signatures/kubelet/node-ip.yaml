version: 1
id: kubelet-node-ip
summary: The kubelet's node IP is not an address of the node
rank: symptom
docs: https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
match:
  - 'node IP: "(?P<ip>[^"]+)" not found in the host''s network interfaces'
  - 'bad --node-ip "(?P<ip>[^"]*)"'
cause:
  en: >-
    `--node-ip` is `[[.ip]]`, which is not an address of any of this node's network interfaces.
  zh: >-
    `--node-ip` 的值 `[[.ip]]` 不是本节点任何一块网卡上的地址。
fix:
  en: >-
    Set `--node-ip` to an address that `ip addr` shows (not a public address behind NAT), or remove the flag, then
    restart the kubelet.
  zh: >-
    把 `--node-ip` 改成 `ip addr` 里能看到的地址（不能是 NAT 之后的公网地址），或去掉这个参数，然后重启 kubelet。
variants:
  - when:
      line: 'bad --node-ip'
    rank: cause
    cause:
      en: >-
        The kubelet cannot use `[[.ip]]` as `--node-ip`, which takes one IP address, or one IPv4 and one IPv6 address
        joined by a comma.
      zh: >-
        kubelet 无法把 `[[.ip]]` 用作 `--node-ip`：它只接受一个 IP 地址，或用逗号连接的一个 IPv4 和一个 IPv6 地址。
    fix:
      en: >-
        Correct the flag, or the script that fills it in, and restart the kubelet. Before 1.29, a pair with an external
        cloud provider needs the feature gate `CloudDualStackNodeIPs`.
      zh: >-
        请改正该参数或生成它的脚本，然后重启 kubelet。1.29 之前，使用外部云驱动时指定一对地址需要开启 `CloudDualStackNodeIPs`
        特性门控。
examples:
  - log: 'failed to validate nodeIP: node IP: "192.0.2.7" not found in the host''s network interfaces'
    says: ['`192.0.2.7`']
  - log: 'failed to run Kubelet: bad --node-ip "192.0.2.1,192.0.2.2": must contain either a single IP or a dual-stack pair of IPs'
    says: ['joined by a comma']
counterexamples:
  - '"Successfully retrieved node IP(s)" IPs=["192.0.2.7"]'
