version: 1
id: kubeadm-sysctl
summary: IP forwarding or bridge netfilter is off
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/#install-and-configure-prerequisites
match:
  - '/proc/sys/(?P<sysctl>net/(?:bridge|ipv[46])/[\w/-]+) (?:does not exist|contents are not set to 1)'
  - '\[ERROR FileContent--proc-sys-(?P<sysctl>net[\w-]+)\]'
  - '(?:error execution phase|kubeadm)[^\n]*?open /proc/sys/(?P<sysctl>net/bridge/[\w-]+): no such file'
unless: 'WARNING'
cause:
  en: >-
    Pod networking needs these kernel settings to be 1, and they are not: [[all "sysctl"]].
  zh: Pod 网络要求以下内核参数为 1，而当前不是：[[all "sysctl"]]。
fix:
  en: |-
    Set them so that they persist, then retry:

    ```sh
    [[range all "sysctl"]]echo '[[replace "/" "." . | replace "-" "."]] = 1' >> /etc/sysctl.d/k8s.conf
    [[end]]sysctl --system
    ```
  zh: |-
    请设置并使其永久生效，然后重试：

    ```sh
    [[range all "sysctl"]]echo '[[replace "/" "." . | replace "-" "."]] = 1' >> /etc/sysctl.d/k8s.conf
    [[end]]sysctl --system
    ```
variants:
  - when:
      thread: 'bridge-nf-call-ip6?tables(?:\]| does not exist| contents are not|: no such file)'
    cause:
      en: >-
        Pod networking needs these kernel settings to be 1: [[all "sysctl"]]. The bridge ones exist only while the
        `br_netfilter` module is loaded.
      zh: >-
        Pod 网络要求以下内核参数为 1：[[all "sysctl"]]。其中 bridge 相关的参数只有加载 `br_netfilter` 模块后才存在。
    fix:
      en: |-
        Load the module and set them so that they persist, then retry:

        ```sh
        modprobe br_netfilter && echo br_netfilter > /etc/modules-load.d/k8s.conf
        printf '%s = 1\n' net.bridge.bridge-nf-call-ip{,6}tables net.ipv4.ip_forward >> /etc/sysctl.d/k8s.conf
        sysctl --system
        ```
      zh: |-
        请加载模块、设置参数并使其永久生效，然后重试：

        ```sh
        modprobe br_netfilter && echo br_netfilter > /etc/modules-load.d/k8s.conf
        printf '%s = 1\n' net.bridge.bridge-nf-call-ip{,6}tables net.ipv4.ip_forward >> /etc/sysctl.d/k8s.conf
        sysctl --system
        ```
examples:
  - log: '[ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1'
    says: ['net.ipv4.ip_forward = 1']
  - log: '/proc/sys/net/bridge/bridge-nf-call-iptables does not exist'
    says: [modprobe br_netfilter]
  - log: '[ERROR FileContent--proc-sys-net-ipv4-ip_forward]'
    says: ['net.ipv4.ip_forward = 1']
  - log: 'error execution phase prepare: open /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory'
    says: ['br_netfilter']
counterexamples:
  - '[WARNING FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables does not exist'
