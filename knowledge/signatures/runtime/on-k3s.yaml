version: 1
id: runtime-on-k3s
summary: containerd is part of k3s or RKE2
rank: aside
docs: https://docs.k3s.io/advanced
match:
  - '\+(?:k3s|rke2r)\d|\b(?:k3s|rke2)(?:-agent|-server)?\[\d+\]|\b(?:k3s|rke2) version|rancher/mirrored-pause'
excludes: '\bkubelet\[\d+\]|kubeadm (?:init|join)'
amends: 'containerd/config\.toml|restart containerd'
note:
  en: >-
    k3s and RKE2 run their own containerd, which ignores `/etc/containerd`. Set mirrors in `registries.yaml` and
    `pause-image` in `config.yaml`, both in their folder under `/etc/rancher`, and restart k3s or RKE2 itself.
  zh: >-
    k3s 和 RKE2 使用自带的 containerd，不读取 `/etc/containerd`。镜像源请写在 `/etc/rancher` 下对应目录的 `registries.yaml` 里，`pause-image` 写在 `config.yaml` 里，然后重启 k3s 或 RKE2 本身。
examples:
  - log: 'v1.30.2+k3s1'
    says: ['registries.yaml']
counterexamples:
  - 'I once tried k3s.'
