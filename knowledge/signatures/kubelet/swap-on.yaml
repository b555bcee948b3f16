version: 1
id: kubelet-swap-on
summary: Swap is on, and the kubelet is set to refuse it
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
match:
  - 'running with swap on is not supported'
  - 'failed to run Kubelet: runn|\[ERROR Swap\]|please disable swap!? or set --fail-swap-on'
unless: '\[WARNING Swap\]|\bW\d{4} .*swap on is not'
cause:
  en: Swap is enabled on the node, and by default the kubelet refuses to start with swap on.
  zh: 节点开启了 swap，而 kubelet 默认拒绝在开启 swap 的机器上启动。
fix:
  en: >-
    Run `swapoff -a` and restart the kubelet. Comment out the swap line in `/etc/fstab` (and disable any zram or
    systemd swap unit), or it returns at the next boot. To keep swap, set `failSwapOn: false` in the kubelet's config
    file instead.
  zh: >-
    执行 `swapoff -a` 后重启 kubelet，并注释掉 `/etc/fstab` 里的 swap 行（如有 zram 或 systemd 的 swap 单元也要禁用），否则重启机器后又会开启。如果确实要保留 swap，请在 kubelet 配置文件中设置 `failSwapOn: false`。
variants:
  - when:
      thread: '(?:^|[^/\w])(?:LXC|LXD|Incus)\b'
    fix:
      en: >-
        In a system container the swap is the host's, and `swapoff -a` cannot turn it off. Disable swap for the
        container or on the host, or set `failSwapOn: false` in the kubelet's config file.
      zh: >-
        在系统容器中，swap 属于宿主机，`swapoff -a` 关不掉。请为该容器或在宿主机上禁用 swap，或在 kubelet 配置文件中设置
        `failSwapOn: false`。
examples:
  - log: 'err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"'
    says: [swapoff -a]
  - log: '"command failed" err="failed to run Kubelet: running wi>'
    says: ['/etc/fstab']
  - log: |
      The node is an LXC container.
      failed to run Kubelet: running with swap on is not supported
    says: ['the host''s']
counterexamples:
  - 'swap_util.go:115] "Swap is on" /proc/swaps contents=<'
  - '[WARNING Swap]: running with swap on is not supported. Please disable swap'
