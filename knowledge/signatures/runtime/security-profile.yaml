version: 1
id: runtime-security-profile
summary: The runtime cannot apply AppArmor or seccomp
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
match:
  - 'exec: "(?P<parser>apparmor_parser)": executable file not found'
  - 'failed to generate seccomp spec opts: seccomp is not supported'
requires: 'kubelet|kubeadm|kubectl|k8s|k3s|rke2|kubernetes|pod ?sandbox|for sandbox|\bpods?\b'
cause:
  en: >-
    The pod asks for a seccomp profile, and containerd finds no seccomp support: it was built without it, or the kernel
    was.
  zh: >-
    Pod 要求使用 seccomp 配置，但 containerd 发现不支持 seccomp：它自己或内核在编译时没有启用。
fix:
  en: >-
    If `grep Seccomp /proc/self/status` prints nothing, use a kernel with `CONFIG_SECCOMP` and `CONFIG_SECCOMP_FILTER`.
    Otherwise install containerd and runc from their official releases.
  zh: >-
    如果 `grep Seccomp /proc/self/status` 没有输出，请换用启用了 `CONFIG_SECCOMP` 和 `CONFIG_SECCOMP_FILTER` 的内核；否则请安装官方发布的 containerd 和 runc。
variants:
  - if: '.parser'
    cause:
      en: >-
        AppArmor is on in the kernel, but the runtime finds no `apparmor_parser` to load its profile, so it creates no
        containers.
      zh: >-
        内核启用了 AppArmor，但运行时找不到加载配置所需的 `apparmor_parser`，因此无法创建容器。
    fix:
      en: >-
        Install the `apparmor` package (SUSE: `apparmor-parser`), check that its folder is in the runtime's `PATH`, and
        restart the runtime.
      zh: >-
        请安装 `apparmor` 软件包（SUSE 上是 `apparmor-parser`），确认其目录在运行时的 `PATH` 中，然后重启运行时。
examples:
  - log: 'kubelet: failed to create containerd container: exec: "apparmor_parser": executable file not found in $PATH'
    says: ['`apparmor` package']
  - log: 'RunPodSandbox: failed to generate seccomp spec opts: seccomp is not supported'
    says: ['CONFIG_SECCOMP']
counterexamples:
  - 'docker run: exec: "apparmor_parser": executable file not found in $PATH'
