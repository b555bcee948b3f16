version: 1
id: kubelet-unit-pre-start
summary: A command before the kubelet fails in its unit
rank: symptom
docs: https://www.freedesktop.org/software/systemd/man/latest/systemd.service.html
match:
  - 'kubelet\.service - [^\n]*\n(?:(?:Loaded|Drop-In|Active|Docs|[└├]|Invocation)[^\n]*\n){1,8}Process: \d+ ExecStartPre=(?P<command>[^\n]{1,200}?) \(code=exited, status=[1-9]'
excludes: 'Process: \d+ ExecStart=|Active: active|Main PID: \d+ \(\w+\)'
cause:
  en: >-
    The kubelet is never started, because this `ExecStartPre` command of its unit fails first: `[[.command]]`.
  zh: >-
    kubelet 根本没有被启动，因为单元中的这条 `ExecStartPre` 命令先失败了：`[[.command]]`。
fix:
  en: >-
    Run it by hand as root to see why. If this node does not need it, remove it or put `-` before it in the file that
    `systemctl cat kubelet` shows, then run `systemctl daemon-reload` and restart the kubelet.
  zh: >-
    请以 root 手动执行它，查看失败原因。如果本节点不需要这条命令，可在 `systemctl cat kubelet` 显示的文件中删除它或在前面加 `-`，然后执行
    `systemctl daemon-reload` 并重启 kubelet。
examples:
  - log: |
      kubelet.service - Kubelet
      Loaded: loaded
      Active: activating (auto-restart)
      Process: 11 ExecStartPre=/bin/mkdir -p /sys/fs/cgroup/cpuset/system.slice (code=exited, status=1/FAILURE)
    says: ['/bin/mkdir']
counterexamples:
  - |
    kubelet.service - Kubelet
    Active: failed
    Process: 11 ExecStartPre=/usr/bin/docker rm kubelet (code=exited, status=1/FAILURE)
    Process: 12 ExecStart=/usr/bin/kubelet (code=exited, status=255)
