version: 1
id: kubelet-cgroup-root-missing
summary: The kubelet's root cgroup is missing or lacks controllers
rank: cause
docs: https://kubernetes.io/docs/concepts/architecture/cgroups/
match:
  - '(?:invalid configuration|top level QOS containers): .*?cgroup \["?(?P<cgroup>[\w. "-]*?)"?\] has some missing (?:controllers|paths): (?P<missing>[^"\n]+)'
  - '(?:cgroup-root|root container) \["?(?P<cgroup>[\w. -]*)"?\] doesn''t exist'
  - 'Failed to start ContainerManager.*?mkdir /sys/fs/cgroup/\S*kubepods\S*: (?P<refused>permission denied|read-only file system)'
  - 'cannot enter cgroupv2 "[^"]*kubepods[^"]*" with domain controllers -- it is in an (?P<nested>invalid state)'
cause:
  en: >-
    The cgroup under which the kubelet puts pods[[with .cgroup]], `[[.]]`,[[end]] does not exist for every controller
    that it needs[[with .missing]] (missing: `[[.]]`)[[end]]. This is typical of a node that runs in a container or
    rootless, where the host has not mounted or delegated them all.
  zh: >-
    kubelet 用来放置 Pod 的 cgroup[[with .cgroup]] `[[.]]`[[end]] 没有覆盖它需要的全部控制器[[with .missing]]（缺少 `[[.]]`）[[end]]。节点运行在容器里或以 rootless 方式运行、而宿主机没有挂载或委派全部控制器时，常会这样。
fix:
  en: >-
    On cgroup v2, `/sys/fs/cgroup/cgroup.controllers` on the node must list `cpu cpuset memory pids`; delegate what is
    missing with `Delegate=yes` in the parent systemd unit. On cgroup v1, create the `cgroupRoot` directory under each
    controller in `/sys/fs/cgroup`.
  zh: >-
    cgroup v2 下，节点的 `/sys/fs/cgroup/cgroup.controllers` 必须包含 `cpu cpuset memory pids`，缺少的请在上级 systemd 单元中用 `Delegate=yes` 委派。cgroup v1 下，请在 `/sys/fs/cgroup` 的每个控制器目录中创建 `cgroupRoot` 对应的目录。
variants:
  - if: '.nested'
    cause:
      en: >-
        The node is a container on a cgroup v2 host, and its processes stand in the container's root cgroup. cgroup v2
        lets such a cgroup hand no controllers to the pods' cgroup.
      zh: >-
        这个节点是 cgroup v2 宿主机上的容器，而它的进程都在容器的根 cgroup 里。cgroup v2 不允许这样的 cgroup 再把控制器分给 Pod 的 cgroup。
    fix:
      en: >-
        Use a newer node image, or have its entry point move every process into a child cgroup and then enable the
        controllers in `cgroup.subtree_control`.
      zh: >-
        请换用较新的节点镜像，或让它的入口脚本先把所有进程移到子 cgroup，再在 `cgroup.subtree_control` 里启用控制器。
  - if: '.refused'
    cause:
      en: >-
        The kubelet may not create the pods' cgroup: `[[.refused]]`. It runs rootless or in a container that has not
        been given a writable cgroup tree.
      zh: >-
        kubelet 无权创建 Pod 的 cgroup：`[[.refused]]`。它以 rootless 方式运行，或者所在的容器没有可写的 cgroup 目录。
    fix:
      en: >-
        Rootless needs cgroup v2, with the controllers delegated to the user (`Delegate=yes`). Otherwise run the
        container privileged, with `/sys/fs/cgroup` writable.
      zh: >-
        rootless 需要 cgroup v2，并把控制器委派给该用户（`Delegate=yes`）；否则请使用特权容器，并让 `/sys/fs/cgroup` 可写。
  - when:
      cgroup: '^kubepods$'
    cause:
      en: >-
        The kubelet creates the `kubepods` cgroup itself, and then does not find it under every controller that it
        needs[[with .missing]] (missing: `[[.]]`)[[end]]. If that is so at each start, a controller is not delegated to
        it (on cgroup v2, usually `cpuset`) or not mounted once. If it comes and goes, the kubelet loses a race with
        systemd.
      zh: >-
        `kubepods` cgroup 是 kubelet 自己创建的，但随后它发现并非每个必需的控制器下都有它[[with .missing]]（缺少：`[[.]]`）[[end]]。如果每次启动都这样，说明有控制器没有委派给它（cgroup v2 上通常是 `cpuset`）或挂载不正确；如果时有时无，则是 kubelet 和 systemd 之间的竞争条件。
    fix:
      en: >-
        On v2, `/sys/fs/cgroup/cgroup.subtree_control` must list `cpu cpuset memory pids`: add `Delegate=yes` to the
        unit that runs the kubelet, or delegate them on the host. On v1, look for strays in `grep cgroup /proc/mounts`.
        For the race, restart the kubelet or the node, and take the newest patch release.
      zh: >-
        cgroup v2 上，`/sys/fs/cgroup/cgroup.subtree_control` 里必须有 `cpu cpuset memory pids`：请给运行 kubelet 的 unit 加上 `Delegate=yes`，或在宿主机上委派。v1 上请用 `grep cgroup /proc/mounts` 查找多余的挂载。如果是竞争条件，请重启 kubelet 或机器，并升级到最新的补丁版本。
examples:
  - log: 'failed to run Kubelet: invalid configuration: cgroup ["kubelet"] has some missing controllers: cpuset'
    says: ['missing: `cpuset`']
  - log: '"Failed to start ContainerManager" err="failed to initialize top level QOS containers: root container [kubepods] doesn''t exist"'
    says: ['creates the `kubepods` cgroup itself']
  - log: '"Failed to start ContainerManager" err="mkdir /sys/fs/cgroup/memory/kubepods: read-only file system"'
    says: ['may not create']
  - log: 'kubelet: cannot enter cgroupv2 "/sys/fs/cgroup/kubepods" with domain controllers -- it is in an invalid state'
    says: ['root cgroup']
counterexamples:
  - 'Failed to enforce Kube Reserved Cgroup Limits on "/kube": cgroup ["kube"] has some missing paths: /sys/fs/cgroup/cpuset/kube'
