version: 1
id: runtime-on-microk8s
summary: containerd is part of MicroK8s
rank: aside
docs: https://microk8s.io/docs/configuring-services
match:
  - 'microk8s\.daemon-(?:kubel|containerd)|/var/snap/microk8s/'
excludes: '\bkubelet\[\d+\]|kubeadm (?:init|join)'
amends: 'containerd/config\.toml|restart containerd'
note:
  en: >-
    MicroK8s runs its own containerd, which ignores `/etc/containerd`. Edit
    `/var/snap/microk8s/current/args/containerd-template.toml` instead, and run `snap restart microk8s`.
  zh: >-
    MicroK8s 使用自带的 containerd，不读取 `/etc/containerd`。请改为编辑 `/var/snap/microk8s/current/args/containerd-template.toml`，然后执行 `snap restart microk8s`。
examples:
  - log: 'microk8s.daemon-containerd[7]: starting'
    says: ['containerd-template.toml']
counterexamples:
  - 'I once tried MicroK8s.'
