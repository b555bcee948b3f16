version: 1
id: kubelet-mount-table
summary: A line of /proc/mounts has a space that the kubelet cannot parse
rank: cause
docs: https://docs.docker.com/desktop/features/wsl/
match:
  - 'system validation failed - wrong number of fields \(expected (?:at least )?6, got \d+\)'
cause:
  en: >-
    A line of `/proc/mounts` has an unescaped space, so the kubelet cannot parse the mount table. On WSL 2 it is
    Docker Desktop's mount of `C:\Program Files`.
  zh: >-
    `/proc/mounts` 中有一行带有未转义的空格，kubelet 无法解析挂载表。在 WSL 2 上，这一行是 Docker Desktop 挂载的 `C:\Program Files`。
fix:
  en: >-
    Find it with `awk 'NF != 6' /proc/mounts`, and unmount it or mount it without the space. On WSL 2, run `umount
    /Docker/host`, or turn off Docker Desktop's WSL integration for this distribution.
  zh: >-
    请用 `awk 'NF != 6' /proc/mounts` 找到它，卸载或去掉空格后重新挂载。WSL 2 上请执行 `umount /Docker/host`，或对这个发行版关闭 Docker Desktop 的 WSL 集成。
examples:
  - log: '"Failed to start ContainerManager" err="system validation failed - wrong number of fields (expected 6, got 7)"'
    says: ['/proc/mounts']
counterexamples:
  - 'record on line 3: wrong number of fields'
