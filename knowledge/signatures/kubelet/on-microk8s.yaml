version: 1
id: kubelet-on-microk8s
summary: The kubelet is part of MicroK8s
rank: aside
docs: https://microk8s.io/docs/configuring-services
match:
  - 'microk8s\.daemon-kubel|/var/snap/microk8s/'
excludes: '\bkubelet\[\d+\]|kubeadm (?:init|join)'
amends: 'restart (?:the |docker )?kubelet|kubelet''s config file|systemctl cat kubelet'
note:
  en: >-
    On MicroK8s the kubelet's flags are in `/var/snap/microk8s/current/args/kubelet`, and `snap restart microk8s`
    restarts it.
  zh: >-
    MicroK8s 的 kubelet 参数在 `/var/snap/microk8s/current/args/kubelet` 里，用 `snap restart microk8s` 重启。
examples:
  - log: 'microk8s.daemon-kubelite[7]: starting'
    says: ['args/kubelet']
counterexamples:
  - 'I once tried MicroK8s.'
  - 'kubeadm join fails since /var/snap/microk8s/ holds the port'
