version: 1
id: kubeadm-component-setting
summary: A control plane component refuses one of its flags
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/control-plane-flags/
match:
  - '(?:enable|disable)-admission-plugins plugin "(?P<plugin>\w+)" is unknown'
  - '(?P<mask>mask size of cluster CIDR must be less than)'
  - '(?P<component>kube-apiserver|kube-controller-manager|kube-scheduler)(?:\[\d+\]|")?: (?:Error: )?unknown flag: --(?P<flag>[\w.-]*\w)'
explains: [kubeadm-static-pod-restart, kubeadm-control-plane-crash]
cause:
  en: >-
    This version of `[[.component]]` has no `--[[.flag]]` flag, and exits on an unknown one.
  zh: >-
    这个版本的 `[[.component]]` 没有 `--[[.flag]]` 参数，遇到未知参数会直接退出。
fix:
  en: >-
    Remove it from the component's unit or its manifest in `/etc/kubernetes/manifests`, and from the `extraArgs` or
    installer setting that puts it there.
  zh: >-
    请从该组件的 systemd 单元或 `/etc/kubernetes/manifests` 下的清单中删除它，同时删除生成它的 `extraArgs` 或安装工具配置。
variants:
  - if: '.plugin'
    cause:
      en: >-
        This API server has no admission plugin `[[.plugin]]`, and exits when it is told to use one that it lacks.[[if
        eq .plugin "PodSecurityPolicy"]] Kubernetes 1.25 removed it.[[end]]
      zh: >-
        这个 API server 没有准入插件 `[[.plugin]]`，配置了不存在的插件时它会直接退出。[[if eq .plugin "PodSecurityPolicy"]]该插件已在 Kubernetes 1.25 中移除。[[end]]
  - if: '.mask'
    cause:
      en: >-
        The pod range is smaller than the slice that each node gets, by default a /24 (IPv6: /64), so
        kube-controller-manager exits.
      zh: >-
        Pod 网段比每个节点要分到的网段（默认 /24，IPv6 为 /64）还小，所以 kube-controller-manager 退出了。
    fix:
      en: >-
        Use a larger pod range, such as a /16, or give kube-controller-manager a longer `--node-cidr-mask-size`.
      zh: >-
        请换用更大的 Pod 网段（例如 /16），或给 kube-controller-manager 设置更长的 `--node-cidr-mask-size`。
examples:
  - log: 'Error: enable-admission-plugins plugin "PodSecurityPolicy" is unknown'
    says: ['1.25']
  - log: 'Invalid --cluster-cidr, mask size of cluster CIDR must be less than or equal to --node-cidr-mask-size'
    says: ['/24']
  - log: 'kube-apiserver[7]: Error: unknown flag: --insecure-port'
    says: ['`--insecure-port`']
counterexamples:
  - 'kubectl: unknown flag: --short'
