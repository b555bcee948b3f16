version: 1
id: kubelet-log-rotation
summary: The kubelet refuses its container log limits
rank: cause
docs: https://kubernetes.io/docs/concepts/cluster-administration/logging/
match:
  - 'failed to initialize container log manager: (?:failed to parse container log max size "(?P<size>[^"]*)"|invalid MaxFiles (?P<files>-?\d+))'
cause:
  en: >-
    [[if .files]]`containerLogMaxFiles` is [[.files]], and must be at least 2[[else]]`containerLogMaxSize` is
    `[[.size]]`, which is not a Kubernetes quantity[[end]].
  zh: >-
    [[if .files]]`containerLogMaxFiles` 是 [[.files]]，但它至少要为
    2[[else]]`containerLogMaxSize` 的值 `[[.size]]` 不是合法的 Kubernetes 数量[[end]]。
fix:
  en: >-
    [[if .files]]Raise it[[else]]Write it like `100Mi`, not `100MB`[[end]], and restart the kubelet.
  zh: >-
    请[[if .files]]调大该值[[else]]写成 `100Mi` 这样的形式，不要写 `100MB`[[end]]，然后重启 kubelet。
examples:
  - log: 'failed to create kubelet: failed to initialize container log manager: failed to parse container log max size "50MB": quantities must match'
    says: ['`50MB`']
  - log: 'failed to create kubelet: failed to initialize container log manager: invalid MaxFiles 1, must be > 1'
    says: ['at least 2']
counterexamples:
  - '"Failed to rotate log for container" err="no such file"'
