version: 1
id: kubelet-reservation-invalid
summary: A reserved resource is misnamed or is not a quantity
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/
match:
  - '(?P<problem>cannot reserve "(?P<resource>[^"]*)" resource)'
  - '(?P<problem>resource quantity for "(?P<resource>[^"]+)" cannot be negative)'
  - '(?P<problem>failed to parse quantity "[^"]*" for "(?P<resource>[^"]+)" resource)'
  - 'failed to run Kubelet: (?P<problem>quantities must match the regular expression|unable to parse quantity''s suffix)'
requires: 'kubelet'
cause:
  en: >-
    `kubeReserved` or `systemReserved` has an entry that the kubelet cannot use: `[[.problem]]`.
  zh: >-
    `kubeReserved` 或 `systemReserved` 中有 kubelet 无法使用的条目：`[[.problem]]`。
fix:
  en: >-
    Correct [[with .resource]]`[[.]]`[[else]]the entry[[end]] and restart the kubelet. Only `cpu`, `memory`,
    `ephemeral-storage` and `pid` can be reserved, with quantities such as `500m` or `1Gi` (not `1GB`, and no
    percentages).
  zh: >-
    请改正[[with .resource]] `[[.]]` [[else]]该条目[[end]]后重启 kubelet。可预留的资源只有 `cpu`、`memory`、`ephemeral-storage` 和 `pid`，数量写成 `500m`、`1Gi` 这样的形式（不能写 `1GB` 或百分比）。
variants:
  - if: 'not .resource'
    cause:
      en: >-
        A quantity in `kubeReserved`, `systemReserved` or an eviction threshold cannot be parsed; the message does not
        say which.
      zh: >-
        `kubeReserved`、`systemReserved` 或驱逐阈值中有一个数量无法解析，报错没有指明是哪一个。
    fix:
      en: >-
        Write each like `500m` or `1Gi`, not `1GB` and with no stray quotes, and restart the kubelet. Only eviction
        thresholds take percentages.
      zh: >-
        请写成 `500m` 或 `1Gi` 这样的形式，不要写 `1GB`，也不要带多余的引号，然后重启 kubelet。只有驱逐阈值可以用百分比。
examples:
  - log: 'failed to run Kubelet: --kube-reserved value failed to parse: cannot reserve "storage" resource'
    says: ['Correct `storage`']
counterexamples:
  - 'Deployment in version "v1" cannot be handled: quantities must match the regular expression'
