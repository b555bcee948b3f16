version: 1
id: helm-etcd-busy
summary: The cluster's etcd does not answer in time
rank: symptom
docs: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/
match:
  - '(?:Error|failed): [^\n]{0,200}?etcdserver: (?P<problem>request timed out|leader changed|no leader|too many requests)'
needsHelm: true
cause:
  en: >-
    The cluster's etcd could not serve the request (`[[.problem]]`). The control plane was overloaded or restarting;
    the chart is not at fault.
  zh: >-
    集群的 etcd 未能处理请求（`[[.problem]]`）。控制平面当时过载或正在重启，这不是 chart 的问题。
fix:
  en: >-
    Retry. If it recurs, check etcd's log and its disk latency.
  zh: >-
    请重试。如果反复出现，请检查 etcd 的日志和磁盘延迟。
examples:
  - log: 'Error: UPGRADE FAILED: etcdserver: leader changed'
    says: ['Retry']
counterexamples:
  - 'Error from server: etcdserver: request timed out'
