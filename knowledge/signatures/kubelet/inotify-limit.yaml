version: 1
id: kubelet-inotify-limit
summary: The node has run out of inotify watches or instances
rank: symptom
docs: https://kind.sigs.k8s.io/docs/user/known-issues/#pod-errors-due-to-too-many-open-files
match:
  - '(?P<fatal>Failed to start cAdvisor)\W+(?:err=")?inotify_(?P<call>init|add_watch)'
  - 'inotify_(?P<call>add_watch).*?: no space left on device'
  - 'inotify_(?P<call>init)1?: too many open files'
  - '(?:kubelet|kube-proxy|command failed).*?(?:fsnotify watcher|file watcher|failed complete).*? too many open files'
requires: 'kubelet|kubeadm|kube-proxy|k3s|k0s|rke2|microk8s|Failed to start cAdvisor'
excludes: '\bcadvisor\.go:|Failed to start (?:container )?manager:|(?:google[\w-]*|cadvisor)/cadvisor:\w'
cause:
  en: >-
    No inotify instance can be created. "Too many open files" here nearly always means the
    `fs.inotify.max_user_instances` limit, not the one on file descriptors.
  zh: >-
    无法创建 inotify 实例。这里的 “too many open files” 几乎总是指 `fs.inotify.max_user_instances`
    上限，而不是文件描述符上限。
fix:
  en: >-
    Raise the limit with `sysctl -w fs.inotify.max_user_instances=8192`, keep it in a file under `/etc/sysctl.d/`, and
    restart the service. If the node is a container, do so on its host.
  zh: >-
    执行 `sysctl -w fs.inotify.max_user_instances=8192` 调高上限，写入 `/etc/sysctl.d/` 使其永久生效，然后重启服务。如果节点是容器，要在宿主机上修改。
variants:
  - when:
      line: 'inotify_add_watch (?P<dir>/sys/fs/cgroup/[^\s:]+): no such file'
    cause:
      en: >-
        cAdvisor, inside the kubelet, cannot watch the cgroup `[[.dir]]`, which does not exist. Either it vanished
        during start-up, or the kubelet runs in a container whose cgroup mounts are named unlike the host's.
      zh: >-
        kubelet 内置的 cAdvisor 无法监视 cgroup `[[.dir]]`，因为它不存在：可能在启动过程中恰好被删除，也可能 kubelet 运行在容器里，而容器内 cgroup 挂载点的名字与宿主机不同。
    fix:
      en: >-
        If a restart of the kubelet does not cure it, compare `ls /sys/fs/cgroup` with `grep cgroup
        /proc/self/mountinfo` where it runs. Link the missing name to the real folder, or upgrade Docker and Kubernetes.
      zh: >-
        如果重启 kubelet 无效，请在它运行的环境里对比 `ls /sys/fs/cgroup` 和 `grep cgroup /proc/self/mountinfo`，把缺少的名字链接到实际目录，或升级 Docker 和 Kubernetes。
  - when:
      call: 'add_watch'
    rank: cause
    cause:
      en: >-
        The node has used up its inotify watches. "No space left on device" here means the
        `fs.inotify.max_user_watches` limit; it is not about the disk.
      zh: >-
        节点的 inotify watch 已用完。这里的 “no space left on device” 指的是 `fs.inotify.max_user_watches` 上限，与磁盘空间无关。
    fix:
      en: >-
        Raise the limit with `sysctl -w fs.inotify.max_user_watches=1048576`, keep it in a file under
        `/etc/sysctl.d/`, and restart the kubelet. If the node is a container, do so on its host.
      zh: >-
        执行 `sysctl -w fs.inotify.max_user_watches=1048576` 调高上限，写入 `/etc/sysctl.d/` 使其永久生效，然后重启 kubelet。如果节点是容器，要在宿主机上修改。
  - if: '.fatal'
    rank: cause
examples:
  - log: '"Failed to start cAdvisor" err="inotify_init: too many open files"'
    says: [max_user_instances]
  - log: 'kubelet[7]: inotify_add_watch /sys/fs/cgroup/memory/kubepods: no space left on device'
    says: [max_user_watches]
  - log: 'Failed to start cAdvisor inotify_add_watch /sys/fs/cgroup/blkio/a.service: no such file or directory'
    says: ['does not exist']
counterexamples:
  - 'tail: inotify_init: too many open files'
  - 'kubelet[7]: write /var/lib/kubelet/pods/x: no space left on device'
  - |-
    I run google/cadvisor:latest with docker.
    inotify_add_watch /sys/fs/cgroup/cpu/system.slice/kubelet.service: no space left on device
