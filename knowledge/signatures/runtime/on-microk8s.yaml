version: 1
id: runtime-on-microk8s
summary: containerd is part of MicroK8s
rank: aside
docs: https://microk8s.io/docs/configuring-services
match:
  - 'microk8s\.daemon-(?:kubel|containerd)|/var/snap/microk8s/'
excludes: '\bkubelet\[\d+\]|kubeadm (?:init|join)'
amends: 'containerd/config\.toml|(?:restart|--now) containerd'
note:
  en: >-
    MicroK8s runs its own containerd. Its configuration is `/var/snap/microk8s/current/args/containerd-template.toml`,
    not in `/etc/containerd`, and `snap restart microk8s` restarts it.
  zh: >-
    MicroK8s 使用自带的 containerd，其配置是 `/var/snap/microk8s/current/args/containerd-template.toml`，不在 `/etc/containerd` 下，用 `snap restart microk8s` 重启。
examples:
  - log: 'microk8s.daemon-containerd[7]: starting'
    says: ['containerd-template.toml']
counterexamples:
  - 'I once tried MicroK8s.'
