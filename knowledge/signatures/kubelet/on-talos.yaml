version: 1
id: kubelet-on-talos
summary: The kubelet is run by Talos
rank: aside
docs: https://www.talos.dev/latest/reference/configuration/
match:
  - '\btalosctl\b|\btalos version|\[talos\]'
excludes: '\bkubelet\[\d+\]|kubeadm (?:init|join)'
amends: 'restart (?:the |docker )?kubelet|kubelet''s config file|systemctl cat kubelet'
note:
  en: >-
    Talos has no shell or systemd: change the kubelet under `machine.kubelet` in the machine configuration, and restart
    it with `talosctl service kubelet restart`.
  zh: >-
    Talos 没有 shell 和 systemd：请在机器配置的 `machine.kubelet` 下修改 kubelet，用 `talosctl service kubelet restart` 重启。
examples:
  - log: 'talosctl logs kubelet'
    says: ['machine.kubelet']
counterexamples:
  - 'I once tried Talos.'
  - 'kubeadm join fails since I ran talosctl'
