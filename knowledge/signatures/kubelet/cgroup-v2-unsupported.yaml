version: 1
id: kubelet-cgroup-v2-unsupported
summary: An old kubelet runs on a cgroup v2 host
rank: cause
docs: https://kubernetes.io/docs/concepts/architecture/cgroups/
match:
  - 'Following Cgroup subsystem not mounted: \[(?:(?:cpu|cpuacct|cpuset|memory) ?){4}\]'
  - 'mountpoint for (?:(?:cpu|memory|devices|cpuset) )?not found'
  - 'Failed to start ContainerManager\W+(?:err=")?failed to get rootfs info: unable to find data (?:in memory cache|for container /)'
requires: 'kubelet|kubeadm|k3s|ContainerManager'
explains: [kubelet-cgroup-controller-missing]
cause:
  en: >-
    The kubelet finds no cgroup v1 controllers. Either the host mounts only cgroup v2 (the unified hierarchy), which
    Kubernetes before 1.19 cannot use, or no cgroups are mounted where it runs.
  zh: >-
    kubelet 找不到 cgroup v1 控制器。要么主机只挂载了 cgroup v2（统一层级），而 1.19 之前的 Kubernetes 不支持它；要么
    kubelet 所在的环境没有挂载 cgroup。
fix:
  en: >-
    If `stat -fc %T /sys/fs/cgroup` prints `cgroup2fs`, upgrade Kubernetes (cgroup v2 is stable from 1.25), or go back
    to cgroup v1: add `systemd.unified_cgroup_hierarchy=0` to the kernel command line and reboot.
  zh: >-
    如果 `stat -fc %T /sys/fs/cgroup` 输出 `cgroup2fs`，请升级 Kubernetes（1.25 起正式支持 cgroup v2），或退回 cgroup v1：在内核启动参数中加入 `systemd.unified_cgroup_hierarchy=0` 并重启机器。
variants:
  - when:
      line: 'failed to get rootfs info'
      thread: 'cpuacct\.stat is expected to have|Failed to update stats for container "/"'
    cause:
      en: >-
        cAdvisor, inside the kubelet, cannot read this kernel's cgroup statistics, so it has none for the root
        filesystem. Vendor kernels that add fields to files such as `cpuacct.stat` cause this.
      zh: >-
        kubelet 内置的 cAdvisor 读不懂这个内核的 cgroup 统计数据，因而得不到根文件系统的信息。厂商定制内核在 `cpuacct.stat`
        等文件中增加字段时就会这样。
    fix:
      en: >-
        The `Failed to update stats` line says what it cannot parse. Boot the distribution's stock kernel, or upgrade
        Kubernetes.
      zh: >-
        `Failed to update stats` 那一行指出了解析失败的内容。请改用发行版的标准内核，或升级 Kubernetes。
  # A kubelet that knows cgroup v2 words its log with err=.
  - when:
      line: 'err="failed to get rootfs info'
    rank: symptom
    cause:
      en: >-
        cAdvisor, inside the kubelet, gathered no statistics for the root cgroup, so the kubelet cannot size its root
        filesystem. It could not read the host's cgroups or reach the container runtime; an earlier line says which.
      zh: kubelet 内置的 cAdvisor 没有采集到根 cgroup 的统计数据，因此无法得知根文件系统的容量。它读不了主机的 cgroup，或者连不上容器运行时，具体见更早的日志。
    fix:
      en: >-
        Start the kubelet with `-v=4` and read what `manager.go` and `factory.go` log before this line. Check with
        `mount | grep cgroup` that cgroups are mounted wholly as v1 or wholly as v2, with the cpu and memory controllers.
      zh: 请加上 `-v=4` 启动 kubelet，查看这一行之前 `manager.go` 和 `factory.go` 的日志。再用 `mount | grep cgroup` 确认 cgroup 统一按 v1 或 v2 挂载，且包含 cpu 和 memory 控制器。
  - when:
      line: 'failed to get rootfs info'
    cause:
      en: >-
        cAdvisor, inside the kubelet, gathered no statistics for the root cgroup. Most often the host mounts only cgroup
        v2, which Kubernetes before 1.19 cannot use; on cgroup v1, an earlier `Failed to update stats` line gives the
        reason.
      zh: >-
        kubelet 内置的 cAdvisor 没有采集到根 cgroup 的统计数据。最常见的原因是主机只挂载了 cgroup v2，而 1.19 之前的
        Kubernetes 不支持它；如果是 cgroup v1，前面的 `Failed to update stats` 日志会给出原因。
examples:
  - log: '"Failed to start ContainerManager" err="failed to get rootfs info: unable to find data in memory cache"'
    says: [cAdvisor]
  - log: 'kubelet[7]: failed to run Kubelet: mountpoint for cpu not found'
    says: ['systemd.unified_cgroup_hierarchy=0']
  - log: 'Failed to start ContainerManager system validation failed - Following Cgroup subsystem not mounted: [memory cpuset cpuacct cpu]'
    says: ['cgroup v2']
  - log: 'failed to run Kubelet: mountpoint for  not found'
    says: ['cgroup v2']
  - log: |
      kubelet: Failed to update stats for container "/docker": failure - /sys/fs/cgroup/cpuacct/docker/cpuacct.stat is expected to have 4 fields
      kubelet: Failed to start ContainerManager failed to get rootfs info: unable to find data in memory cache
    says: ['stock kernel']
counterexamples:
  - '"Image garbage collection failed once" err="failed to get imageFs info: unable to find data in memory cache" component=kubelet'
