version: 1
id: kubelet-exited
summary: The kubelet failed, and the log does not say why
rank: vague
docs: https://kubernetes.io/docs/tasks/debug/debug-cluster/
# A fatal line that is whole is the log; asking for it again would not help.
match:
  - 'kubelet\.service:? (?:main process exited|failed|Unit entered failed|entered failed state|Scheduled restart job|holdoff time over|start request repeated)'
  - 'ExecStart=\S*kubelet.*?code=exited, status=[1-9]|Job for kubelet\.service failed|Failed to start (?:Kubernetes )?kubelet'
  - 'kubelet\.service - .*\n(?:.*\n){0,4}?Active: (?:activating|failed|inactive)'
  - 'Kubelet exited|kubelet service exits|failed to run Kubelet|failed to load kubelet config file|Failed to start ContainerManager'
  - 'kubelet(?:\[\d+\])?: --(?:volume-stats-agg-period|vmodule) |kubelet(?:\[\d+\])?: .*?"command failed"|K8S_KUBELET_NOT_RUNNING'
  - 'FAILED - RETRYING: [^\n/]*?(?:kubelet|等待node达到Ready)|TASK \[[^\n]*kubelet.*\n?fatal: .*?FAILED!|FAILED! .*?systemctl \S+ kubelet'
  - ':10248/healthz.*?(?:connection refused|deadline exceeded)|Failed to verify healthcheck.*?kubelet'
excludes: '(?:Failed to start ContainerManager|Failed to run kubelet|command failed)" err=".*"$|(?:failed to run Kubelet:|Failed to start ContainerManager) [^\n]{60,}[^>.…\n]$'
ask:
  en: |-
    This shows that the kubelet failed, but not why. Please run these on the failing node and paste the whole output as text, since a pager cuts off the part that matters:

    ```sh
    systemctl status kubelet --no-pager -l
    journalctl -u kubelet --no-pager -n 100
    ```
  zh: |-
    目前只能看出 kubelet 没有正常运行，还看不出原因。请在出问题的节点上执行以下命令，并以文本形式贴出完整输出（分页器会截掉关键内容）：

    ```sh
    systemctl status kubelet --no-pager -l
    journalctl -u kubelet --no-pager -n 100
    ```
variants:
  - when:
      thread: 'rke2'
    ask:
      en: |-
        RKE2 writes the kubelet's own error to a separate file. Please run this on the failing node and paste the output as text:

        ```sh
        tail -n 100 /var/lib/rancher/rke2/agent/logs/kubelet.log
        ```
      zh: |-
        RKE2 把 kubelet 自己的报错写在单独的文件里。请在出问题的节点上执行以下命令，并以文本形式贴出结果：

        ```sh
        tail -n 100 /var/lib/rancher/rke2/agent/logs/kubelet.log
        ```
  # The list of flags is longer than the usual 100 lines, and would hide the error.
  - when:
      thread: '--(?:tls-min-version|tls-private-key-file|volume-plugin-dir) string|--vmodule (?:moduleSpec|pattern=)|--volume-stats-agg-period duration'
    ask:
      en: |-
        The kubelet printed its list of flags, which usually means that it refuses one that it was given. The line that says which is missing here. Please run these on the failing node and paste the output as text:

        ```sh
        journalctl -u kubelet --no-pager -n 500 | grep -E 'Error:|unknown flag|invalid argument| F[0-9]{4} '
        systemctl cat kubelet
        ```
      zh: |-
        kubelet 打印了参数列表，这通常说明它不接受某个启动参数，但指明是哪个参数的那一行没有贴出来。请在出问题的节点上执行以下命令，并以文本形式贴出结果：

        ```sh
        journalctl -u kubelet --no-pager -n 500 | grep -E 'Error:|unknown flag|invalid argument| F[0-9]{4} '
        systemctl cat kubelet
        ```
examples:
  - log: 'systemd[1]: kubelet.service: Main process exited, code=exited, status=255/n/a'
    says: [journalctl -u kubelet --no-pager]
  - log: 'rke2[9]: level=error msg="Kubelet exited: exit status 1"'
    says: [agent/logs/kubelet.log]
  - log: 'kubelet[7]: --volume-stats-agg-period duration   Specifies interval'
    says: ['list of flags']
counterexamples:
  - |-
    "Failed to start ContainerManager" err="Unit kubepods.slice already exists in this hierarchy."
    kubelet.service: Main process exited, code=exited, status=1/FAILURE
  - 'systemd[1]: Started kubelet: The Kubernetes Node Agent.'
  - 'systemd[1]: nginx.service: Main process exited, code=exited, status=1/FAILURE'
