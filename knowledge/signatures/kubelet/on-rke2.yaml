version: 1
id: kubelet-on-rke2
summary: The kubelet is run by RKE2
rank: aside
docs: https://docs.rke2.io/install/configuration
match:
  - '\+rke2r\d|\brke2(?:-server|-agent)?\[\d+\]|\brke2 version'
excludes: '\bkubelet\[\d+\]|kubeadm (?:init|join)'
amends: 'restart (?:the |docker )?kubelet|kubelet''s config file|systemctl cat kubelet'
note:
  en: >-
    On RKE2 the kubelet has no service of its own: pass its flags as `kubelet-arg` in `/etc/rancher/rke2/config.yaml`,
    and restart `rke2-server` or `rke2-agent`.
  zh: >-
    RKE2 的 kubelet 没有独立的服务：它的参数要写在 `/etc/rancher/rke2/config.yaml` 的 `kubelet-arg` 里，然后重启 `rke2-server` 或 `rke2-agent`。
examples:
  - log: 'v1.30.2+rke2r1'
    says: ['rke2-agent']
counterexamples:
  - 'I once tried RKE2.'
  - 'kubeadm join fails since rke2 version 1.30 was here'
