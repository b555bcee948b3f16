version: 1
id: kubeadm-config-value
summary: kubeadm's validation refuses a setting
rank: cause
docs: https://kubernetes.io/docs/reference/config-api/kubeadm-config.v1beta4/
match:
  - '(?P<field>\b(?:(?:networking\.)?(?:podSubnet|serviceSubnet|dnsDomain)|controlPlaneEndpoint|imageRepository|apiServer\.certSANs|nodeRegistration\.(?:name|criSocket)|apiserver-advertise-address|ignore-preflight-errors|ignorePreflightErrors|discovery\.bootstrapToken[\w.]*)): Invalid value: (?P<value>"[^"]*"): (?P<problem>[^\n]*[^\n"`\]])'
  - '(?P<field>\bname): Invalid value: (?P<value>"[^"]*"): (?P<problem>a (?:lowercase RFC 1123|DNS-1123) subdomain)[^\n]*\nTo see the stack trace'
  - 'hostport \S+ (?P<endpoint>host|port) ''?(?P<value>[^\s'']*)''? must be a valid (?:IP address or|number between)'
requires: 'kubeadm|--v=5 or higher'
unless: 'spec\.'
cause:
  en: >-
    kubeadm refuses `[[.value]]` for `[[.field]]`: `[[.problem]]`.
  zh: kubeadm 不接受 `[[.field]]` 的值 `[[.value]]`：`[[.problem]]`。
fix:
  en: Correct `[[.field]]` in the configuration file, or the flag that sets it, and run the command again.
  zh: 请改正配置文件中的 `[[.field]]` 或对应的命令行参数，然后重新执行。
variants:
  - when:
      value: '^""$'
    cause:
      en: >-
        `[[.field]]` in the kubeadm configuration is empty, or has an empty entry, which kubeadm refuses. Whatever
        generates the file had no value for it, such as the node's address.
      zh: >-
        kubeadm 配置里的 `[[.field]]` 是空的（或含有空项），kubeadm 不接受。生成这个文件的工具没有拿到对应的值，比如节点的地址。
    fix:
      en: >-
        Set the variable or installer setting that fills it, or remove the entry.[[if mentions `minikube`]] minikube
        writes the file from its profile, so make that again with `minikube delete`, which destroys the cluster.[[end]]
      zh: >-
        请设置对应的变量或安装器选项，或删掉这一项。[[if mentions `minikube`]]minikube 是根据 profile 生成这个文件的，可以用 `minikube delete` 重建（会销毁集群）。[[end]]
  - when:
      problem: 'individual checks if'
    cause:
      en: >-
        The preflight checks to ignore are given as `all` together with single names, which kubeadm refuses.
      zh: >-
        要忽略的预检项里既有 `all` 又有具体名称，kubeadm 不接受这种组合。
    fix:
      en: >-
        Give `all` alone, or only names. kubeadm joins `--ignore-preflight-errors` with `ignorePreflightErrors` in the
        configuration, and an installer may add names of its own.
      zh: >-
        请只写 `all`，或只写具体名称。kubeadm 会合并 `--ignore-preflight-errors` 和配置中的 `ignorePreflightErrors`，安装工具也可能自行追加名称。
  - when:
      problem: 'node subnet|node-mask'
    cause:
      en: >-
        Each node gets a slice of the pod range, by default a /24 (IPv6: /64), and `[[.value]]` cannot be cut that way:
        `[[.problem]]`.
      zh: >-
        每个节点会分到 Pod 网段中的一段，默认是 /24（IPv6 为 /64），而 `[[.value]]` 无法这样划分：`[[.problem]]`。
    fix:
      en: >-
        Change `podSubnet` (`--pod-network-cidr`), or set `node-cidr-mask-size` (dual-stack: with `-ipv4` and `-ipv6`)
        in `controllerManager.extraArgs`. The nodes' mask must be longer than the range's, by at most 16 bits.
      zh: >-
        请修改 `podSubnet`（`--pod-network-cidr`），或在 `controllerManager.extraArgs` 中设置 `node-cidr-mask-size`（双栈时加 `-ipv4`、`-ipv6` 后缀）。节点掩码应比网段掩码长，且最多长 16 位。
  - when:
      field: 'name$'
    cause:
      en: >-
        `[[.value]]` is not a valid node name: it may hold only lower-case letters, digits, `-` and `.`. Unless one is
        given, kubeadm uses the hostname.
      zh: >-
        `[[.value]]` 不是合法的节点名，只能包含小写字母、数字、`-` 和 `.`。未指定节点名时，kubeadm 使用主机名。
    fix:
      en: >-
        Change the hostname with `hostnamectl set-hostname`, or give a valid name in `--node-name`
        (`nodeRegistration.name`).
      zh: >-
        请用 `hostnamectl set-hostname` 修改主机名，或通过
        `--node-name`（`nodeRegistration.name`）指定合法的名称。
  - if: '.endpoint'
    cause:
      en: >-
        kubeadm cannot use `[[.value]]` as the [[.endpoint]] of the control plane endpoint. That must be `host` or
        `host:port`, with an IP address or a DNS name that has no capitals or `_`.
      zh: >-
        kubeadm 无法把 `[[.value]]` 用作控制平面端点的[[if eq .endpoint "port"]]端口[[else]]主机名[[end]]。端点必须是 `host` 或 `host:port`，其中 host 是 IP 地址，或不含大写字母和 `_` 的域名。
    fix:
      en: >-
        Give `--control-plane-endpoint` (`controlPlaneEndpoint`) an IP address or a lower-case DNS name, with no
        `https://`, path or `_`.
      zh: >-
        请把 `--control-plane-endpoint`（`controlPlaneEndpoint`）设为 IP 地址或小写域名，不要带
        `https://`、路径或 `_`。
examples:
  - log: 'kubeadm init: networking.podSubnet: Invalid value: "10.244.0.0": couldn''t parse subnet'
    says: ['`networking.podSubnet`']
  - log: |
      name: Invalid value: "cp_1": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters
      To see the stack trace of this error execute with --v=5 or higher
    says: ['hostname']
  - log: |
      error: hostport https://lb:6443: host 'https://lb:6443' must be a valid IP address or a valid RFC-1123 DNS subdomain
      To see the stack trace of this error execute with --v=5 or higher
    says: ['no `https://`']
  - log: |
      error: imageRepository: Invalid value: "https://mirror.example/k8s": invalid image repository format
      To see the stack trace of this error execute with --v=5 or higher
    says: ['`imageRepository`']
  - log: 'kubeadm init: podSubnet: Invalid value: "10.9.0.0/26": the size of pod subnet with mask 26 is smaller than the size of node subnet with mask 24'
    says: ['node-cidr-mask-size']
  - log: 'kubeadm join: ignore-preflight-errors: Invalid value: "all,swap": don''t specify individual checks if ''all'' is used'
    says: ['`all` alone']
  - log: 'kubeadm: apiServer.certSANs: Invalid value: "": altname is not a valid IP address'
    says: ['empty entry']
counterexamples:
  - 'kubeadm cluster: spec.controlPlaneEndpoint: Invalid value: "a": field is immutable'
