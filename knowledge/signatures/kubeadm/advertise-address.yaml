version: 1
id: kubeadm-advertise-address
summary: The address to advertise is not a usable IP address
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-init/
match:
  - 'couldn''t use "(?P<address>[^"]*)" as "apiserver-advertise-address"'
  - 'cannot use "(?P<address>[^"]*)" as the bind address for the API Server'
  - 'unable to select an IP from (?P<loopback>lo) network interface'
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
variants:
  - when:
      address: '^0\.0\.0\.0$'
    cause:
      en: >-
        kubeadm has no address to advertise. It takes one from the default route, and falls back to `0.0.0.0` when that
        gives none.
      zh: >-
        kubeadm 没有可通告的地址：它从默认路由选取地址，选不出来时就退回 `0.0.0.0`。
    fix:
      en: >-
        Pass this node's IP from `ip addr` as `--apiserver-advertise-address`, or add a default route.
      zh: >-
        请把 `ip addr` 中本节点的 IP 传给 `--apiserver-advertise-address`，或添加默认路由。
  - if: '.loopback'
    cause:
      en: >-
        The advertised address is a loopback address, which other nodes cannot reach. `hostname -i` prints one when
        `/etc/hosts` maps the name to `127.0.1.1`.
      zh: >-
        通告地址是回环地址，其他节点无法访问。`/etc/hosts` 把主机名指向 `127.0.1.1` 时，`hostname -i` 输出的就是回环地址。
examples:
  - log: 'couldn''t use "cp1" as "apiserver-advertise-address", must be ipv4 or ipv6 address'
    says: ['`cp1`']
  - log: 'error: unable to select an IP from lo network interface'
    says: ['loopback']
  - log: 'cannot use "0.0.0.0" as the bind address for the API Server'
    says: ['default route']
counterexamples:
  - 'kubeadm init --apiserver-advertise-address 192.0.2.1'
