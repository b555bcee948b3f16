version: 1
id: kubelet-disk-full
summary: The node's disk is too full for the kubelet
rank: symptom
docs: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
match:
  - 'failed to garbage collect required amount of images'
  - 'eviction manager: attempting to reclaim"? (?:resourceName=")?(?:ephemeral-storage|nodefs|imagefs)'
cause:
  en: >-
    The disk that holds the kubelet's or the runtime's data is past the kubelet's threshold, so it deletes images and
    may evict pods.
  zh: >-
    存放 kubelet 或容器运行时数据的磁盘超过了 kubelet 的阈值，所以它会删除镜像，并可能驱逐 Pod。
fix:
  en: >-
    Check `df -h /var/lib/kubelet /var/lib/containerd`, and free space or grow the disk. The thresholds are
    percentages; `evictionHard` and `imageGCHighThresholdPercent` change them.
  zh: >-
    请检查 `df -h /var/lib/kubelet /var/lib/containerd`，清理空间或扩容。阈值按百分比计算，可通过 `evictionHard` 和 `imageGCHighThresholdPercent` 调整。
examples:
  - log: '"Eviction manager: attempting to reclaim" resourceName="ephemeral-storage"'
    says: ['df -h']
counterexamples:
  - 'eviction manager: attempting to reclaim memory'
