version: 1
id: kubelet-root-filesystem
summary: The kubelet cannot find the device that holds its root directory
rank: cause
docs: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
match:
  - 'Failed to start ContainerManager.*? failed to get device for dir "(?P<dir>[^"]+)": could not find device with major'
  - 'Failed to start ContainerManager.*?failed to get rootfs info: failed to get mount point for device'
cause:
  en: >-
    The kubelet cannot tell which device holds `[[.dir]]`, and needs that to account for local storage. It happens on
    btrfs subvolumes, ZFS and overlay mounts, mostly when the node is a container.
  zh: >-
    kubelet 无法确定 `[[.dir]]` 位于哪个设备上，而统计本地存储用量需要这个信息。btrfs 子卷、ZFS 和 overlay 挂载上会出现这种情况，多见于节点是容器的场景。
fix:
  en: >-
    Put `[[.dir]]` on an ext4 or XFS volume, or set `localStorageCapacityIsolation: false` in the kubelet's config
    file (before 1.25, turn off the feature gate `LocalStorageCapacityIsolation`).
  zh: >-
    把 `[[.dir]]` 放到 ext4 或 XFS 卷上，或在 kubelet 配置文件中设置 `localStorageCapacityIsolation: false`（1.25 之前是关闭 `LocalStorageCapacityIsolation` 特性门控）。
variants:
  - if: 'not .dir'
    cause:
      en: >-
        The kubelet has no partition data for the device that holds its folder, and needs that to account for local
        storage. Its cAdvisor does not know that type of file system, such as F2FS, or cannot see the mount.
      zh: >-
        kubelet 拿不到自己目录所在设备的分区信息，而统计本地存储需要它。可能是内置的 cAdvisor 不认识这种文件系统（如 F2FS），或者看不到这个挂载点。
    fix:
      en: >-
        Put `/var/lib/kubelet` (in a container, the host's storage for it) on ext4 or XFS, or set
        `localStorageCapacityIsolation: false` in the kubelet's config file.
      zh: >-
        请把 `/var/lib/kubelet`（节点是容器的话，则是宿主机上对应的存储）放到 ext4 或 XFS 上，或在 kubelet 配置文件里设置 `localStorageCapacityIsolation: false`。
examples:
  - log: '"Failed to start ContainerManager" err="failed to get rootfs info: failed to get device for dir \"/data/kubelet\": could not find device with major: 0, minor: 41 in cached partitions map"'
    says: ['Put `/data/kubelet`']
  - log: '"Failed to start ContainerManager" err="failed to get rootfs info: failed to get mount point for device /dev/sda2"'
    says: ['no partition data']
counterexamples:
  - 'failed to collect filesystem stats - rootDiskErr: could not stat "/var/lib/docker/overlay2/a1/diff"'
