version: 1
id: helm-node-port
summary: A Service asks for a node port that it cannot have
rank: cause
docs: https://kubernetes.io/docs/concepts/services-networking/service/
rules: [invalid-value]
match:
  - '(?:Service "(?P<name>[\w.:/-]+)" is invalid: \[?)?(?:spec\.ports\[\d+\]\.)?nodePort: Invalid value: (?P<port>\d+): provided port is (?P<problem>not in the valid range|already allocated)(?:\. The range of valid ports is (?P<range>\d+-\d+))?'
  - '(?P<cleared>nodePort): (?:Invalid value: \d+|Forbidden): may not be used when .?type.? is .?ClusterIP'
needsHelm: true
explains: [helm-invalid-object, helm-no-deployed-releases, helm-name-in-use, helm-object-not-in-release]
cause:
  en: >-
    The Service[[with .name]] `[[.]]`[[end]] asks for `nodePort` [[.port]], outside the range that the cluster allows,
    `[[.range | default "30000-32767"]]`.
  zh: Service[[with .name]] `[[.]]` [[end]]申请的 `nodePort` [[.port]] 不在集群允许的范围 `[[.range | default "30000-32767"]]` 内。
fix:
  en: >-
    Set a node port in that range, or omit `nodePort` so that Kubernetes picks one. A port that only other pods use
    needs none: use type `ClusterIP`.
  zh: 请改用该范围内的端口，或者不写 `nodePort`，由 Kubernetes 自动分配。只在集群内使用的端口不需要 nodePort，用 `ClusterIP` 类型即可。
variants:
  - if: .cleared
    cause:
      en: >-
        A Service of type `ClusterIP` has a `nodePort`. The chart renders one, or the live Service keeps it from its
        earlier type.
      zh: >-
        `ClusterIP` 类型的 Service 带有 `nodePort`：要么是 chart 渲染了它，要么是线上的 Service 保留了之前类型的端口。
    fix:
      en: >-
        Render `nodePort: null` for that type, or remove the field and change the type with `kubectl edit service`,
        then retry.
      zh: >-
        请在该类型下渲染 `nodePort: null`，或用 `kubectl edit service` 删除该字段并修改类型，然后重试。
  - when:
      problem: 'allocated'
    cause:
      en: >-
        The Service[[with .name]] `[[.]]`[[end]] asks for `nodePort` [[.port]], which is taken already: by another
        Service in the cluster, or by another port or Service of this chart that gets the same value.
      zh: >-
        Service[[with .name]] `[[.]]` [[end]]要使用的 `nodePort` [[.port]] 已被占用：可能是集群里的其他 Service，也可能是本 chart 里取了同一个值的另一个端口或 Service。
    fix:
      en: >-
        Find the holder with `kubectl get svc -A | grep [[.port]]`, and choose another port. If `helm template` shows
        the number twice, omit `nodePort` so that Kubernetes picks one; the chart needs a value for each port.
      zh: >-
        请用 `kubectl get svc -A | grep [[.port]]` 找到占用者，然后换一个端口。如果 `helm template` 里这个数字出现了两次，请不要设置 `nodePort`，让 Kubernetes 自动分配；chart 应当为每个端口提供单独的值。
examples:
  - log: 'Error: INSTALLATION FAILED: Service "shop" is invalid: spec.ports[0].nodePort: Invalid value: 8080: provided port is not in the valid range. The range of valid ports is 30000-32767'
    says: ['8080', 'ClusterIP']
  - log: 'Error: INSTALLATION FAILED: Service "shop" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated'
    says: ['grep 30080']
  - log: 'Error: UPGRADE FAILED: Service "shop" is invalid: spec.ports[0].nodePort: Forbidden: may not be used when `type` is ''ClusterIP'''
    says: ['nodePort: null']
counterexamples:
  - 'Bind for 0.0.0.0:8080 failed: port is already allocated'
