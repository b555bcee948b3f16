version: 1
id: kubelet-cgroup-controller-missing
summary: The kernel does not provide a cgroup controller that Kubernetes needs
rank: cause
docs: https://kubernetes.io/docs/concepts/architecture/cgroups/
match:
  - 'missing (?:required )?cgroups: (?:\w+ )*(?P<controller>memory)\b'
  - 'missing (?:required )?cgroups: (?P<controller>\w+)'
  - 'Following Cgroup subsystem not mounted: \[(?P<controller>[\w ]+)\]'
  - 'Failed to find subsystem mount for required subsystem: (?P<controller>\w+)'
  - 'Failed to find (?P<controller>memory|cpuset|cpu) cgroup'
  - 'CGROUPS_(?P<controller>MEMORY|CPU|CPUSET|CPUACCT|DEVICES|FREEZER|PIDS): missing'
unless: 'level=warn|\[WARNING SystemVerification\]'
cause:
  en: >-
    The `[[lower .controller]]` cgroup controller is required, and this node's kernel does not provide it: it is
    disabled at boot, not built in, or not delegated to the container that the node runs in.
  zh: >-
    Kubernetes 需要 `[[lower .controller]]` cgroup 控制器，但节点内核没有提供：可能是启动时被禁用、内核没有编译进去，或者没有委派给节点所在的容器。
fix:
  en: >-
    On cgroup v2, `/sys/fs/cgroup/cgroup.controllers` must list it; if the node is a container or rootless, delegate it
    from the host. If `/proc/cgroups` lists it as disabled, add `cgroup_enable=[[lower .controller]]` to the kernel
    command line and reboot. If neither knows it, upgrade to a kernel that is built with it.
  zh: >-
    使用 cgroup v2 时，`/sys/fs/cgroup/cgroup.controllers` 中必须有它；节点是容器或 rootless
    时，需要从宿主机委派。如果 `/proc/cgroups` 显示它被禁用，请在内核命令行加上 `cgroup_enable=[[lower .controller]]`
    并重启。两处都没有，则要换用编译了该控制器的内核。
variants:
  - when:
      thread: 'missing optional cgroups:[\w ]* (?P<optional>pids)\b'
    if: 'eq (lower .controller) "pids"'
    rank: harmless
    note:
      en: >-
        kubeadm only warns that the `pids` cgroup is missing.
      zh: >-
        kubeadm 只是警告缺少 `pids` cgroup。
  - when:
      thread: '(?-i:(?P<option>CONFIG_(?:CGROUP_(?:SCHED|CPUACCT|DEVICE|FREEZER)|CPUSETS|MEMCG))): not set'
    if: 'not (matches `^pids$` .controller)'
    cause:
      en: >-
        The `[[lower .controller]]` cgroup controller is required, and this kernel is built without `[[.option]]`. No
        boot parameter can add it.
      zh: >-
        必须有 `[[lower .controller]]` cgroup 控制器，而这个内核编译时没有启用 `[[.option]]`，靠启动参数无法补上。
    fix:
      en: >-
        Install the distribution's standard kernel, or build one with the options that kubeadm lists as `not set`, and
        reboot.
      zh: >-
        请安装发行版的标准内核，或重新编译内核并启用 kubeadm 标为 `not set` 的选项，然后重启。
  - when:
      controller: '^cpuset$'
      thread: 'KERNEL_VERSION: 4\.(?:[0-9]|1[0-79]|20)\.'
    if: 'mentions `cgroup2|cgroups? ?v2|unified_cgroup_hierarchy=1`'
    cause:
      en: >-
        The `cpuset` cgroup controller is required. On cgroup v2 it came with Linux 5.0, and this kernel is older.
      zh: >-
        必须有 `cpuset` cgroup 控制器。cgroup v2 从 Linux 5.0 起才提供它，而当前内核更旧。
    fix:
      en: >-
        Upgrade the kernel to 5.8 or later, or boot with `systemd.unified_cgroup_hierarchy=0` for cgroup v1.
      zh: >-
        请把内核升级到 5.8 或更高版本，或使用 `systemd.unified_cgroup_hierarchy=0` 启动以改用 cgroup v1。
  - when:
      controller: '^memory$'
      thread: '\bk3d\b|rootless(?:$|[^:=])|(?:^|[^/\w])LX[CD]\b|kind-control-plane'
    if: 'not (mentions `raspberry|\brpi|raspbian`)'
    cause:
      en: >-
        The `memory` cgroup controller is required, and this node does not have it. The node is a container or rootless,
        so either the host does not delegate the controller to it, or the host's kernel booted with it disabled.
      zh: >-
        kubelet 需要 `memory` cgroup 控制器，而该节点没有。这个节点是容器或以 rootless 方式运行，所以要么是宿主机没有把控制器委派给它，要么是宿主机内核启动时就禁用了它。
    fix:
      en: >-
        If the host's `/sys/fs/cgroup/cgroup.controllers` lists `memory`, delegate it (`Delegate=yes`, or a privileged
        container). If not, add `cgroup_enable=memory cgroup_memory=1` to the host's kernel command line and reboot.
      zh: >-
        如果宿主机的 `/sys/fs/cgroup/cgroup.controllers` 里有 `memory`，请把它委派给节点（`Delegate=yes` 或使用特权容器）；没有的话，请在宿主机的内核启动参数里加上 `cgroup_enable=memory cgroup_memory=1` 并重启。
  - when:
      controller: '^memory$'
    cause:
      en: >-
        The `memory` cgroup controller is required, and this node does not have it. Usually the kernel booted with it
        disabled, which is the default on Raspberry Pi and some other boards.
      zh: >-
        Kubernetes 需要 `memory` cgroup 控制器，但节点上没有，通常是内核启动时没有启用它（树莓派等开发板默认如此）。
    fix:
      en: >-
        Add `cgroup_enable=memory cgroup_memory=1` to the kernel command line and reboot. On a Raspberry Pi, append it
        to the single line of `/boot/firmware/cmdline.txt` (`/boot/cmdline.txt` on older images); with GRUB, to
        `GRUB_CMDLINE_LINUX`. `cat /proc/cmdline` shows whether it took effect.
      zh: >-
        在内核启动参数中加入 `cgroup_enable=memory cgroup_memory=1` 并重启机器。树莓派请追加到 `/boot/firmware/cmdline.txt`（旧镜像是 `/boot/cmdline.txt`）那一行的末尾；使用 GRUB 的机器加到 `GRUB_CMDLINE_LINUX`。可以用 `cat /proc/cmdline` 确认是否生效。
  - when:
      controller: '^pids$'
    fix:
      en: >-
        Upgrade to a kernel that is built with `CONFIG_CGROUP_PIDS`; `grep pids /proc/cgroups` then shows it. Before
        Kubernetes 1.20 you can instead turn off the feature gates `SupportPodPidsLimit` and `SupportNodePidsLimit`.
      zh: >-
        请升级到启用了 `CONFIG_CGROUP_PIDS` 的内核，之后 `grep pids /proc/cgroups` 应有输出。Kubernetes 1.20 之前也可以改为关闭 `SupportPodPidsLimit` 和 `SupportNodePidsLimit` 两个特性门控。
examples:
  - log: '[ERROR SystemVerification]: missing required cgroups: memory'
    says: ['cgroup_enable=memory cgroup_memory=1']
  - log: 'Failed to find subsystem mount for required subsystem: pids'
    says: [CONFIG_CGROUP_PIDS]
  - log: 'system validation failed - Following Cgroup subsystem not mounted: [cpuset]'
    says: ['cgroup_enable=cpuset']
  - log: '[ERROR SystemVerification]: missing cgroups: memory'
    says: ['cgroup_enable=memory']
  - log: |-
      CONFIG_CPUSETS: not set
      CGROUPS_CPUSET: missing
    says: ['built without `CONFIG_CPUSETS`']
  - log: |-
      On cgroup v2:
      KERNEL_VERSION: 4.19.0-1
      CGROUPS_CPUSET: missing
    says: ['Linux 5.0']
  - log: 'In LXC: failed to find memory cgroup (v2)'
    says: ['does not delegate']
  - log: '[ERROR SystemVerification]: missing required cgroups: cpuset memory'
    says: ['cgroup_enable=memory']
counterexamples:
  - |-
    CGROUPS_MEMORY: enabled
    CGROUPS_HUGETLB: missing
    [WARNING SystemVerification]: missing optional cgroups: hugetlb
  - '[WARNING SystemVerification]: missing cgroups: hugetlb'
