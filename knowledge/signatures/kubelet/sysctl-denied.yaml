version: 1
id: kubelet-sysctl-denied
summary: The kubelet may not write the kernel parameters that it needs
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubelet-in-userns/
match:
  - 'Failed to start ContainerManager.*? ?open /proc/sys/(?P<sysctl>[\w/]+): (?:permission denied|read-only file system)'
cause:
  en: >-
    The kubelet cannot write `/proc/sys/[[.sysctl]]`, because the node is an unprivileged container or has `/proc/sys`
    mounted read-only.
  zh: >-
    kubelet 无法写入 `/proc/sys/[[.sysctl]]`，因为节点是非特权容器，或者 `/proc/sys` 是只读挂载的。
fix:
  en: >-
    In a user namespace, enable the kubelet's feature gate `KubeletInUserNamespace`. Otherwise run the container
    privileged with `/proc/sys` writable (LXC: `lxc.mount.auto = proc:rw sys:rw`).
  zh: >-
    如果运行在用户命名空间里，请启用 kubelet 的 `KubeletInUserNamespace` 特性门控；否则请以特权方式运行容器并让 `/proc/sys` 可写（LXC：`lxc.mount.auto = proc:rw sys:rw`）。
variants:
  - when:
      thread: 'rootless(?:$|[^:=])'
    cause:
      en: >-
        The kubelet runs rootless, in a user namespace, where it may not write kernel parameters such as
        `/proc/sys/[[.sysctl]]`.
      zh: >-
        kubelet 以 rootless 方式运行在用户命名空间里，无权写入 `/proc/sys/[[.sysctl]]` 等内核参数。
    fix:
      en: >-
        Enable the kubelet's feature gate `KubeletInUserNamespace` (Kubernetes 1.22 or later), which ignores this
        error. Or set `vm.overcommit_memory=1`, `kernel.panic=10` and `kernel.panic_on_oops=1` on the host as root, so
        that it need not write them; the host then reboots after a kernel oops.
      zh: >-
        请启用 kubelet 的 `KubeletInUserNamespace` 特性门控（Kubernetes 1.22 起），它会忽略这个错误；或者以 root 在宿主机上设置 `vm.overcommit_memory=1`、`kernel.panic=10` 和 `kernel.panic_on_oops=1`，kubelet 就不必再写；此后内核出现 oops 时宿主机会自动重启。
examples:
  - log: '"Failed to start ContainerManager" err="[open /proc/sys/kernel/panic: read-only file system]"'
    says: [KubeletInUserNamespace]
  - log: |-
      With rootless Podman:
      "Failed to start ContainerManager" err="open /proc/sys/kernel/panic: permission denied"
    says: ['runs rootless']
counterexamples:
  - 'sysctl: open /proc/sys/kernel/panic: permission denied'
