version: 1
id: kubelet-reserved-cpus
summary: The kubelet is told to reserve CPUs that the node lacks
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/
match:
  - 'reserved-cpus: (?P<wanted>[\d,-]+) is not a subset of online-cpus: (?P<online>[\d,-]*\d)'
  - 'unable to reserve the required amount of CPUs \(size of (?:\S+ )?did not equal (?P<count>\d+)'
cause:
  en: >-
    [[if .count]]`kubeReserved` and `systemReserved` add up to [[.count]] CPUs, more than the node
    has[[else]]`reservedSystemCPUs` (`--reserved-cpus`) lists `[[.wanted]]`, and this node's online CPUs are
    `[[.online]]`[[end]].
  zh: >-
    [[if .count]]`kubeReserved` 与 `systemReserved` 合计预留 [[.count]] 个 CPU，超过了节点的 CPU
    数[[else]]`reservedSystemCPUs`（`--reserved-cpus`）指定了 `[[.wanted]]`，而本节点在线的 CPU 是
    `[[.online]]`[[end]]。
fix:
  en: >-
    [[if .count]]Reserve less; `500` is 500 CPUs, and `500m` half of one[[else]]List CPU numbers, not a count, from
    those that `lscpu` shows online[[end]]. Then restart the kubelet.
  zh: >-
    [[if .count]]请减少预留量：`500` 表示 500 个 CPU，`500m` 才是半个[[else]]这里要写 CPU 编号而不是数量，请从
    `lscpu` 显示在线的 CPU 中选择[[end]]。然后重启 kubelet。
examples:
  - log: 'failed to run Kubelet: reserved-cpus: 0-7 is not a subset of online-cpus: 0-3'
    says: ['`0-7`', '`0-3`']
  - log: 'new static policy error: [cpumanager] unable to reserve the required amount of CPUs (size of  did not equal 500)'
    says: ['500 CPUs']
counterexamples:
  - '"Option --reserved-cpus is specified, it will overwrite the cpu setting in KubeReserved and SystemReserved"'
