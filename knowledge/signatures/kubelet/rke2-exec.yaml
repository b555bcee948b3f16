version: 1
id: kubelet-rke2-exec
summary: RKE2 cannot run the kubelet that it unpacked
rank: symptom
docs: https://docs.rke2.io/architecture
match:
  - 'Kubelet exited: exec: "kubelet": executable file not found'
requires: 'rke2'
cause:
  en: >-
    RKE2 unpacks the kubelet under `/var/lib/rancher/rke2`, and cannot run it from there. That file system is mounted
    `noexec`, or the files were not fully unpacked.
  zh: >-
    RKE2 把 kubelet 解压到 `/var/lib/rancher/rke2` 下，却无法从那里执行：该文件系统以 `noexec` 挂载，或者文件没有完整解压。
fix:
  en: >-
    If `findmnt -T /var/lib/rancher/rke2` shows `noexec`, remount it without, also in `/etc/fstab`. Otherwise look at
    `ls -l /var/lib/rancher/rke2/bin/` and the free space.
  zh: >-
    如果 `findmnt -T /var/lib/rancher/rke2` 显示 `noexec`，请去掉该选项重新挂载，并同步修改 `/etc/fstab`；否则请检查 `ls -l /var/lib/rancher/rke2/bin/` 和磁盘剩余空间。
examples:
  - log: 'rke2: Kubelet exited: exec: "kubelet": executable file not found in $PATH'
    says: ['noexec']
counterexamples:
  - 'rke2: Kubelet exited: exit status 1'
