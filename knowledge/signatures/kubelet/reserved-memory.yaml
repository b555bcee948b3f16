version: 1
id: kubelet-reserved-memory
summary: The memory manager's reservation does not add up
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/memory-manager/
match:
  - 'the total amount "(?P<sum>[^"]+)" of type "(?P<resource>[\w-]+)" is not equal to the value "(?P<want>[^"]+)" determined by Node Allocatable'
  - '\[memorymanager\] you should specify the system reserved memory'
cause:
  en: >-
    With `memoryManagerPolicy: Static`, `reservedMemory` must equal `kubeReserved` plus `systemReserved` plus the hard
    eviction threshold. [[if .sum]]For `[[.resource]]` it is `[[.sum]]`, and they add up to `[[.want]]`[[else]]None is
    reserved[[end]].
  zh: >-
    使用 `memoryManagerPolicy: Static` 时，`reservedMemory` 必须等于
    `kubeReserved`、`systemReserved` 与硬驱逐阈值之和。[[if .sum]]`[[.resource]]` 目前是
    `[[.sum]]`，而三者之和是 `[[.want]]`[[else]]目前没有预留[[end]]。
fix:
  en: >-
    Make `reservedMemory`, summed over the NUMA nodes, [[with .want]]`[[.]]`[[else]]that amount[[end]], and restart the
    kubelet. The eviction threshold is `100Mi` unless you set it.
  zh: >-
    请让各 NUMA 节点的 `reservedMemory` 之和等于[[with .want]] `[[.]]`[[else]]这个值[[end]]，然后重启
    kubelet。驱逐阈值默认为 `100Mi`。
examples:
  - log: 'failed to run Kubelet: the total amount "1Gi" of type "memory" is not equal to the value "1124Mi" determined by Node Allocatable feature'
    says: ['`1124Mi`']
  - log: '[memorymanager] you should specify the system reserved memory'
    says: ['None is reserved']
counterexamples:
  - '"Starting memorymanager" policy="Static"'
