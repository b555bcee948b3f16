version: 1
id: runtime-overlay-mount
summary: containerd cannot mount a container with overlayfs
rank: cause
docs: https://github.com/containerd/containerd/blob/main/docs/snapshotters/README.md
match:
  - 'failed to mount rootfs component(?: &\{overlay [^\n]*?\})?: (?P<problem>invalid argument|no such device)'
requires: 'kubelet|kubeadm|kubectl|k8s|k3s|rke2|kubernetes|pod ?sandbox|for sandbox|\bpods?\b'
explains: [runtime-cni-not-ready]
cause:
  en: >-
    The kernel refuses containerd's overlay mount, so no container starts. Usually containerd's data folder is on a file
    system that cannot carry one: another overlay (a node in a container or on a live image), ZFS before 2.2, NFS or
    eCryptfs.
  zh: >-
    内核拒绝了 containerd 的 overlay 挂载，所以容器都无法启动。通常是 containerd 的数据目录所在的文件系统不支持 overlay：另一层 overlay（节点在容器里或运行于 Live 系统）、2.2 之前的 ZFS、NFS 或 eCryptfs。
fix:
  en: >-
    `dmesg | grep overlayfs` gives the reason. Put the data folder (by default `/var/lib/containerd`) on ext4 or XFS, or
    set containerd's `snapshotter` to `native` (rootless: `fuse-overlayfs`), and restart it.
  zh: >-
    `dmesg | grep overlayfs` 会给出原因。请把数据目录（默认 `/var/lib/containerd`）放到 ext4 或 XFS 上，或把 containerd 的 `snapshotter` 改为 `native`（rootless 用 `fuse-overlayfs`），然后重启它。
variants:
  - when:
      problem: 'no such device'
    cause:
      en: >-
        The running kernel has no overlay file system, which containerd needs for every container.
      zh: >-
        当前内核没有 overlay 文件系统，而 containerd 的每个容器都需要它。
    fix:
      en: >-
        Run `modprobe overlay` and restart containerd. If the module is missing, reboot after a kernel upgrade, or
        install a kernel that has it.
      zh: >-
        请执行 `modprobe overlay` 并重启 containerd。如果找不到该模块：刚升级过内核就重启机器，否则请换用带该模块的内核。
examples:
  - log: 'RunPodSandbox failed: failed to mount rootfs component: invalid argument: unknown'
    says: ['ZFS']
  - log: 'pod sandbox: failed to mount rootfs component &{overlay overlay [workdir=/a]}: no such device'
    says: ['modprobe overlay']
counterexamples:
  - 'pod sandbox: failed to mount rootfs component: no such file or directory'
