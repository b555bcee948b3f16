version: 1
id: kube-proxy-ipvs-modules
summary: The kernel modules for IPVS mode are not loaded
rank: symptom
docs: https://kubernetes.io/docs/reference/networking/virtual-ips/
match:
  - 'IPVS proxier will not be used because the following required kernel modules are not loaded: \[(?P<modules>[\w ]+)\]'
  - 'can''t use the IPVS proxier'
unless: '\[WARNING'
cause:
  en: >-
    kube-proxy cannot use IPVS mode, because the kernel lacks the IPVS modules[[with .modules]] ([[split " "
    .]])[[end]].
  zh: >-
    内核没有加载 IPVS 相关模块[[with .modules]]（[[split " " .]]）[[end]]，kube-proxy 无法使用 IPVS 模式。
fix:
  en: >-
    Load them with `modprobe -a ip_vs ip_vs_rr ip_vs_wrr ip_vs_sh nf_conntrack`, list them in `/etc/modules-load.d/`,
    and restart kube-proxy. From Linux 4.19 `nf_conntrack_ipv4` is part of `nf_conntrack`; a kube-proxy that still
    asks for it needs an upgrade.
  zh: >-
    执行 `modprobe -a ip_vs ip_vs_rr ip_vs_wrr ip_vs_sh nf_conntrack` 并写入 `/etc/modules-load.d/`，然后重启 kube-proxy。Linux 4.19 起 `nf_conntrack_ipv4` 已并入 `nf_conntrack`，如果 kube-proxy 仍要求前者，需要升级 kube-proxy。
variants:
  - when:
      line: 'ipset'
    cause:
      en: >-
        kube-proxy cannot use IPVS mode, because the `ipset` program is missing or does not work with this kernel.
      zh: >-
        kube-proxy 无法使用 IPVS 模式，因为缺少 `ipset` 程序，或它与当前内核不兼容。
    fix:
      en: >-
        Install `ipset` where kube-proxy runs, load the `ip_set` module, and restart kube-proxy.
      zh: >-
        请在 kube-proxy 运行的环境中安装 `ipset`，加载 `ip_set` 模块，然后重启 kube-proxy。
examples:
  - log: 'can''t determine whether to use ipvs proxy, error: IPVS proxier will not be used because the following required kernel modules are not loaded: [ip_vs_rr ip_vs_sh]'
    says: ['`ip_vs_rr`, `ip_vs_sh`']
  - log: 'can''t use the IPVS proxier: error getting ipset version, error: executable file not found in $PATH'
    says: ['Install `ipset`']
counterexamples:
  - '"Using ipvs Proxier"'
