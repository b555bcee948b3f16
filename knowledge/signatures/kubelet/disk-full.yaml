version: 1
id: kubelet-disk-full
summary: The node's disk is too full for the kubelet
rank: symptom
docs: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
match:
  - 'failed to garbage collect required amount of images'
  - 'eviction manager: attempting to reclaim"? (?:resourceName=")?(?:ephemeral-storage|nodefs|imagefs)'
  - 'Insufficient free disk space on the node''s image filesystem'
cause:
  en: >-
    The disk that holds the kubelet's or the runtime's data is past the kubelet's threshold, so it deletes images and
    may evict pods.
  zh: >-
    存放 kubelet 或容器运行时数据的磁盘超过了 kubelet 的阈值，所以它会删除镜像，并可能驱逐 Pod。
fix:
  en: >-
    Check space and inodes with `df -h /var/lib/kubelet /var/lib/containerd` and `df -i`, and free some or grow the
    disk. The thresholds are percentages; `evictionHard` and `imageGCHighThresholdPercent` change them.
  zh: >-
    请用 `df -h /var/lib/kubelet /var/lib/containerd` 和 `df -i` 检查空间与
    inode，然后清理或扩容。阈值是百分比，可通过 `evictionHard` 和 `imageGCHighThresholdPercent` 调整。
examples:
  - log: '"Eviction manager: attempting to reclaim" resourceName="ephemeral-storage"'
    says: ['df -h']
  - log: 'Insufficient free disk space on the node''s image filesystem (91% of 20 GiB used).'
    says: ['df -h']
counterexamples:
  - 'eviction manager: attempting to reclaim memory'
