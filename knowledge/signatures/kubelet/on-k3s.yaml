version: 1
id: kubelet-on-k3s
summary: The kubelet is part of k3s
rank: aside
docs: https://docs.k3s.io/installation/configuration
match:
  - '\+k3s\d|\bk3s(?:-agent)?\[\d+\]|\bk3s version|get\.k3s\.io'
excludes: '\bkubelet\[\d+\]|kubeadm (?:init|join)'
amends: 'restart (?:the |docker )?kubelet|kubelet''s config file|systemctl cat kubelet'
note:
  en: >-
    On k3s the kubelet has no service of its own: pass its flags as `kubelet-arg` in `/etc/rancher/k3s/config.yaml`, and
    restart `k3s` or `k3s-agent`.
  zh: >-
    k3s 的 kubelet 没有独立的服务：它的参数要写在 `/etc/rancher/k3s/config.yaml` 的 `kubelet-arg` 里，然后重启 `k3s` 或 `k3s-agent`。
examples:
  - log: 'node k3s[12]: starting'
    says: ['kubelet-arg']
counterexamples:
  - 'I once tried k3s.'
  - 'kubeadm join fails since I ran get.k3s.io'
