version: 1
id: kubeadm-missing-program
summary: A program that the node needs is not installed
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
match:
  - '\[ERROR FileExisting-(?P<program>[\w-]+)\]'
  - '\b(?P<program>conntrack|crictl|iptables|ebtables|ethtool|socat|nsenter) not found in system path'
  - '\[ERROR CRI\]: unable to find command (?P<program>crictl)'
  - 'requires (?P<program>conntrack|crictl) to be installed in root''s path'
  - '\[ERROR KubeletVersion\]: couldn''t get kubelet version: .*?exec: "(?P<program>kubelet)"'
unless: 'WARNING'
cause:
  en: kubeadm's preflight check needs [[all "program"]] on the node, and finds no such program in root's `PATH`.
  zh: kubeadm 的预检要求节点上有 [[all "program"]]，但在 root 的 `PATH` 中没有找到。
fix:
  en: >-
    Install it on every node and retry: [[if eq .program "conntrack"]]`apt-get install conntrack` or `yum install
    conntrack-tools`[[else if eq .program "nsenter" "mount" "losetup"]]it is in the
    `util-linux` or `mount` package[[else if eq .program "ip" "tc"]]it is in the `iproute2` or `iproute`
    package[[else if eq .program "crictl"]]it is in the `cri-tools` package[[else]]`apt-get install
    [[.program]]` or `yum install [[.program]]`[[end]]. If it is installed, make sure that `sudo` has its directory in
    `PATH`.
  zh: >-
    请在每个节点上安装后重试：[[if eq .program "conntrack"]]`apt-get install conntrack` 或 `yum install conntrack-tools`[[else if eq .program "nsenter" "mount" "losetup"]]它在
    `util-linux` 或 `mount` 软件包中[[else if eq .program "ip" "tc"]]它在 `iproute2` 或 `iproute`
    软件包中[[else if eq .program "crictl"]]它在 `cri-tools` 软件包里[[else]]`apt-get install [[.program]]` 或 `yum install [[.program]]`[[end]]。如果已经安装，请确认 `sudo` 的 `PATH` 包含它所在的目录。
examples:
  - log: '[ERROR FileExisting-conntrack]: conntrack not found in system path'
    says: [conntrack-tools]
  - log: '[ERROR FileExisting-ip]: ip not found in system path'
    says: ['iproute2']
counterexamples:
  - '[WARNING FileExisting-socat]: socat not found in system path'
