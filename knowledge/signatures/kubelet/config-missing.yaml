version: 1
id: kubelet-config-missing
summary: The kubelet's config file does not exist
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/
match:
  - 'open (?P<file>/var/lib/kubelet/config\.yaml): no such'
  - 'failed to read kubelet config file "(?P<file>[^"]+)"(?:, error: open)?'
  - 'failed to load Kubelet config file (?P<file>/[^\s,]+), error failed to r'
unless: 'permission denied|is a directory'
cause:
  en: >-
    The kubelet is started with `--config=[[.file]]`, and that config file does not exist. On a kubeadm node this is
    normal until `kubeadm init` or `kubeadm join` has written it; until then the kubelet restarts every few seconds.
  zh: >-
    kubelet 启动参数指定了 `--config=[[.file]]`，但这个配置文件不存在。在 kubeadm 节点上，该文件由 `kubeadm init` 或 `kubeadm join` 生成，在此之前 kubelet 每隔几秒重启一次是正常现象。
fix:
  en: >-
    Run `kubeadm init` on the first control plane node, or `kubeadm join` on any other; if that fails, its own error
    is the one to fix. Without kubeadm, create the file or correct `--config` in the unit that `systemctl cat kubelet`
    shows.
  zh: >-
    第一个控制平面节点请执行 `kubeadm init`，其他节点执行 `kubeadm join`；如果这一步失败，要解决的是它报的错。没有使用 kubeadm 的话，请创建该文件，或用 `systemctl cat kubelet` 找到并改正 `--config`。
variants:
  - when:
      thread: 'phase wait-control-plane(?s:.*?)\[reset\]'
    rank: harmless
    note:
      en: >-
        `[[.file]]` is missing before `kubeadm init` writes it, and again after `kubeadm reset`.
      zh: >-
        `[[.file]]` 在 `kubeadm init` 写出它之前、以及 `kubeadm reset` 之后都不存在，这是正常的。
  - when:
      file: '^/var/lib/kubelet/config\.yaml$'
      thread: '\[kubelet(?:-start)?\] Writing kubelet configuration to file'
    if: 'not (mentions `kubeadm reset|\[reset\]`)'
    rank: harmless
    note:
      en: >-
        kubeadm has written `[[.file]]`, so the lines that miss it are from before that, or from another node.
      zh: >-
        kubeadm 已经写入了 `[[.file]]`，所以提示找不到它的日志来自更早的时候或别的节点。
  - when:
      file: '^/etc/kubernetes/kubelet/'
    cause:
      en: >-
        The kubelet's config file `[[.file]]` does not exist. On EKS, nodeadm or `bootstrap.sh` writes it at boot, so
        that did not finish.
      zh: >-
        kubelet 的配置文件 `[[.file]]` 不存在。在 EKS 上它是启动时由 nodeadm 或 `bootstrap.sh` 写入的，说明这一步没有完成。
    fix:
      en: >-
        Read `journalctl -u nodeadm-config` or `/var/log/cloud-init-output.log`, and correct the user data. Elsewhere,
        create the file or correct `--config`.
      zh: >-
        请查看 `journalctl -u nodeadm-config` 或 `/var/log/cloud-init-output.log`，并改正 user data。其他环境请创建这个文件，或改正 `--config`。
examples:
  - log: 'failed to read kubelet config file "/etc/kubelet.yaml", error: open /etc/kubelet.yaml: no such file or directory'
    says: ['--config=/etc/kubelet.yaml', kubeadm join]
  - log: 'failed to load Kubelet config file /var/lib/kubelet/config.yaml, error failed to re>'
    says: [does not exist]
  - log: |
      [kubelet-start] Writing kubelet configuration to file "/var/lib/kubelet/config.yaml"
      kubelet: open /var/lib/kubelet/config.yaml: no such file or directory
    says: ['from before']
  - log: 'failed to read kubelet config file "/etc/kubernetes/kubelet/config.json"'
    says: ['nodeadm']
counterexamples:
  - 'failed to read kubelet config file "/etc/kubelet.yaml", error: open /etc/kubelet.yaml: permission denied'
