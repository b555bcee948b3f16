version: 1
id: kubeadm-advertise-address
summary: The address to advertise is not a usable IP address
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-init/
match:
  - 'couldn''t use "(?P<address>[^"]*)" as "apiserver-advertise-address"'
  - 'cannot use "(?P<address>[^"]*)" as the bind address for the API Server'
cause:
  en: >-
    `[[.address]]` cannot be the API server's advertised address, which must be one IP address that other nodes can
    reach.
  zh: >-
    `[[.address]]` 不能作为 API Server 的公布地址，它必须是其他节点可达的单个 IP 地址。
fix:
  en: >-
    Pass this node's IP from `ip addr` as `--apiserver-advertise-address`. A host name belongs in
    `--control-plane-endpoint`.
  zh: >-
    请把 `ip addr` 显示的本机 IP 传给 `--apiserver-advertise-address`。域名应当写在 `--control-plane-endpoint` 里。
examples:
  - log: 'couldn''t use "cp1" as "apiserver-advertise-address", must be ipv4 or ipv6 address'
    says: ['`cp1`']
counterexamples:
  - 'kubeadm init --apiserver-advertise-address 192.0.2.1'
