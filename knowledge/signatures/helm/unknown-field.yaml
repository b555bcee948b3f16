version: 1
id: helm-unknown-field
summary: A manifest has a field that its kind lacks
rank: cause
docs: https://kubernetes.io/docs/reference/kubernetes-api/
rules: [unknown-field, misplaced-value]
match:
  - 'ValidationError\((?P<path>[\w.\[\]/-]+)\): unknown field "(?P<field>[^"]+)"(?: in (?P<type>[\w.-]*\w))?'
  - 'failed to create typed patch object \((?:[^;()]*; )?(?P<type>[\w./-]+), Kind=(?P<path>\w+)\): (?:errors: )?(?P<field>\S+): field not declared in schema'
  - '(?P<field>\.\S+): field not declared in schema'
  - '(?:(?P<path>\w+) in version "[^"]+" cannot be handled as an? \w+: )?strict decoding error: unknown field "(?P<field>[^"]+)"'
  - 'found invalid field (?P<field>\w+) for v\w+\.(?P<path>\w+)'
  - '(?P<warning>warnings\.go:\d+\]|Warning:) (?:"Warning: )?unknown field "(?P<field>[^"]+)"'
  - 'unable to find api field in struct \w+ for the json field "(?P<field>[^"]+)"'
needsHelm: true
unless: 'KubeletConfiguration|kubeadm|typedLive|live resource'
cause:
  en: >-
    The chart renders [[all "field"]][[with .path]] under `[[.]]`[[end]], where Kubernetes has no such field. It is at
    the wrong depth (indentation) or misspelt, or belongs to another API version than this cluster's.
  zh: >-
    chart [[with .path]]在 `[[.]]` 下[[end]]渲染了 [[all "field"]]，而 Kubernetes 在这个位置没有该字段：可能是层级（缩进）不对、拼写错误，或者它属于另一个 API 版本。
fix:
  en: >-
    Find it with `helm template`, and see where it belongs with `kubectl explain[[with .path]] [[. | cut
    `\[\d+\]`]][[end]]`. Then move it to the right level, or rename or remove it, in the template or in the values
    that supply it.
  zh: >-
    用 `helm template` 找到它，再用 `kubectl explain[[with .path]] [[. | cut `\[\d+\]`]][[end]]` 确认正确的位置，然后在模板或对应的 values 里把它移到正确的层级，或者改名、删除。
variants:
  - when:
      field: '(?:^|\.)[a-z]+:[a-z]+$'
    rank: cause
    cause:
      en: >-
        The chart renders the key `[[.field]]`, which is two lines joined: a `-}}` or `{{-` has removed the line break
        between them.
      zh: >-
        chart 渲染出了 `[[.field]]` 这个键，它是两行连在了一起：`-}}` 或 `{{-` 吃掉了中间的换行。
    fix:
      en: >-
        In the template, end the action between those two keys with `}}` instead of `-}}`.
      zh: >-
        请在模板里把这两个键之间那个动作结尾的 `-}}` 改成 `}}`。
  - when:
      line: '\(CustomResourceDefinition\.spec\): unknown field "(?:version|subresources|validation|additionalPrinterColumns)"'
    cause:
      en: >-
        A CRD of the chart has `apiVersion: apiextensions.k8s.io/v1` with the layout of v1beta1. In v1, the version,
        schema, `subresources` and printer columns stand under `spec.versions`.
      zh: >-
        chart 里的某个 CRD 声明的是 `apiextensions.k8s.io/v1`，结构却还是 v1beta1 的。在 v1 里，版本、schema、`subresources` 和打印列都要写在 `spec.versions` 下。
    fix:
      en: >-
        A maintainer must regenerate the CRD for v1. No value gets around it.
      zh: >-
        需要维护者按 v1 重新生成这个 CRD，无法通过 values 绕过。
  - when:
      field: 'backend\.service(?:Name|Port)$'
    rank: cause
    cause:
      en: >-
        The Ingress uses `networking.k8s.io/v1` with the fields of v1beta1: `serviceName` and `servicePort` no longer
        exist.
      zh: >-
        Ingress 用的是 `networking.k8s.io/v1`，字段却还是 v1beta1 的：`serviceName` 和 `servicePort` 已经不存在了。
    fix:
      en: >-
        Write the backend as `service.name` and `service.port.number` (or `.name`), and give each path a `pathType`.
      zh: >-
        请把 backend 写成 `service.name` 和 `service.port.number`（或 `.name`），并给每个路径加上 `pathType`。
  - when:
      line: 'ValidationError\((?P<path>[\w.\[\]]+)\): unknown field "enabled" in io\.k8s\.api'
    cause:
      en: >-
        The chart renders `enabled`[[with .path]] under `[[.]]`[[end]]. That is a switch of the values, not a field of
        Kubernetes: the template copies the whole block with `toYaml`.
      zh: >-
        chart [[with .path]]在 `[[.]]` 下[[end]]渲染了 `enabled`。它是 values 里的开关，并不是 Kubernetes 的字段：模板用 `toYaml` 把整段原样输出了。
    fix:
      en: >-
        If this chart version's values.yaml has no `enabled` there, remove it from yours. If it has, the template must
        write `omit . "enabled" | toYaml`.
      zh: >-
        如果这个版本的 values.yaml 在该处没有 `enabled`，请从你的 values 里删掉它；如果有，模板应当写成 `omit . "enabled" | toYaml`。
  - when:
      line: 'unknown field "(?:\S*\]\.securityContext\.(?P<moved>fsGroup\w*|supplementalGroups|sysctls)"|(?P<moved>fsGroup\w*|supplementalGroups|sysctls)" in \S+\.SecurityContext)'
    if: 'not .warning'
    cause:
      en: >-
        `[[.moved]]` is rendered in a container's `securityContext`, but exists only in the pod's.
      zh: >-
        `[[.moved]]` 被渲染到了容器的 `securityContext` 里，而它只能用于 Pod 的 `securityContext`。
    fix:
      en: >-
        Move it in your values, or in the template if no value supplies it. Charts usually have one value for each,
        such as `podSecurityContext` and `securityContext`.
      zh: >-
        请在 values 里把它移过去；如果不是由配置值提供的，就修改模板。chart 通常为两者各提供一个配置项，例如 `podSecurityContext` 和 `securityContext`。
  - when:
      line: 'unknown field "(?:[\w.]*spec\.securityContext\.(?P<moved>allowPrivilegeEscalation|capabilities|privileged|readOnlyRootFilesystem)"|(?P<moved>allowPrivilegeEscalation|capabilities|privileged|readOnlyRootFilesystem)" in \S+\.PodSecurityContext)'
    if: 'not .warning'
    cause:
      en: >-
        `[[.moved]]` is rendered in the pod's `securityContext`, but exists only in a container's.
      zh: >-
        `[[.moved]]` 被渲染到了 Pod 的 `securityContext` 里，而它只能用于容器的 `securityContext`。
    fix:
      en: >-
        Move it in your values, or in the template if no value supplies it. Charts usually have one value for each,
        such as `podSecurityContext` and `securityContext`.
      zh: >-
        请在 values 里把它移过去；如果不是由配置值提供的，就修改模板。chart 通常为两者各提供一个配置项，例如 `podSecurityContext` 和 `securityContext`。
  - when:
      field: '^seccompProfile$'
      type: 'core\.v1\.(?:Pod)?SecurityContext$'
    cause:
      en: >-
        The cluster is too old for the chart: `seccompProfile` is in the right place, but exists only from Kubernetes
        1.19 on.
      zh: >-
        集群版本对这个 chart 来说太旧：`seccompProfile` 的位置没错，但它从 Kubernetes 1.19 起才有。
    fix:
      en: >-
        Upgrade the cluster, use an older chart version, or set `seccompProfile: null` in the chart's security context
        values.
      zh: >-
        请升级集群、改用旧版 chart，或在 chart 的 security context 配置里设置 `seccompProfile: null`。
  - when:
      path: '[sS]elector$'
      type: '.'
      field: '^(?:[\w.-]+/[\w.-]+|app|release|name|component|k8s-app)$'
    cause:
      en: >-
        The chart writes the label `[[.field]]` directly under `[[.path]]`, which takes only `matchLabels` and
        `matchExpressions`.
      zh: >-
        chart 把标签 `[[.field]]` 直接写在了 `[[.path]]` 下面，而这里只接受 `matchLabels` 和 `matchExpressions`。
    fix:
      en: >-
        Put the labels under `matchLabels:`, one level deeper, in the template or in the value that fills it.
      zh: >-
        请在模板或对应的 values 里，把这些标签缩进到 `matchLabels:` 之下。
  - when:
      field: '^---'
    docs: https://helm.sh/docs/chart_template_guide/control_structures/#controlling-whitespace
    cause:
      en: >-
        The chart renders `[[.field]]`: a `-}}` or `{{-` has removed the line break after the `---` that separates two
        objects.
      zh: chart 渲染出了 `[[.field]]`：分隔两个对象的 `---` 后面的换行被 `-}}` 或 `{{-` 去掉了。
    fix:
      en: In the template, find the action that follows `---` and end it with `}}` instead of `-}}`.
      zh: 请在模板里找到紧跟 `---` 的那条语句，把结尾的 `-}}` 改成 `}}`。
  - if: .warning
    rank: symptom
    cause:
      en: >-
        The chart renders [[all "field"]], which the cluster does not know at that place. It is at the wrong depth
        (indentation) or misspelt, or is newer than the cluster or, in a custom resource, than the installed CRD.
      zh: >-
        chart 渲染了 [[all "field"]]，而集群在这个位置不认识它。可能是层级（缩进）或拼写错了，也可能是它比集群新；如果是自定义资源，则是比已安装的 CRD 新。
    fix:
      en: >-
        Find it with `helm template`, and compare with `kubectl explain`. Move, rename or remove it, in the template or
        your values. If it is right, apply the newer CRDs: Helm never upgrades those in `crds/`.
      zh: >-
        请用 `helm template` 找到它，并对照 `kubectl explain`，在模板或 values 里调整位置、改名或删除。如果写法没错，请更新 CRD：Helm 从不升级 `crds/` 里的 CRD。
  - when:
      line: 'ValidationError|typed patch|strict decoding'
    if: 'and .path (not (or (apiNow (cut `\..*` .path)) (matches `^PodSecurityPolicy|^\w+\.metadata$` .path)))'
    docs: https://helm.sh/docs/chart_best_practices/custom_resource_definitions/
    cause:
      en: >-
        The CRD installed for `[[.path]]` does not know [[all "field"]]. Either the CRD is older than the chart, since
        Helm never upgrades those in `crds/`, or the chart or your values write a field that does not belong there.
      zh: >-
        集群里 `[[.path]]` 对应的 CRD 不认识 [[all "field"]]。要么是 CRD 比 chart 旧（Helm 从不升级 `crds/` 里的 CRD），要么是 chart 或你的 values 写了一个不属于这里的字段。
    fix:
      en: >-
        Look for the field in `helm show crds CHART --version VERSION`, or in the operator's own CRDs. If it is there at
        that place, apply them with `kubectl apply --server-side --force-conflicts` and retry. If not, move, rename or remove the field.
      zh: >-
        请在 `helm show crds CHART --version VERSION` 或 operator 自己的 CRD 里查找这个字段。如果就在这个位置，请用 `kubectl apply --server-side --force-conflicts` 更新 CRD 后重试；否则请调整字段的位置、名字，或删掉它。
  - when:
      field: '^service(?:Name|Port)$'
      path: 'backend|^Ingress'
    cause:
      en: >-
        The Ingress uses `networking.k8s.io/v1` with the fields of v1beta1: `serviceName` and `servicePort` no longer
        exist.
      zh: Ingress 使用了 `networking.k8s.io/v1`，字段却还是 v1beta1 的写法：`serviceName` 和 `servicePort` 已经不存在。
    fix:
      en: >-
        Write the backend as `service.name` and `service.port.number` (or `.name`), and give each path a `pathType`.
      zh: 请把 backend 改写成 `service.name` 和 `service.port.number`（或 `.name`），并给每个 path 加上 `pathType`。
  - if: 'and (fieldFits .path .field) (fieldHomes .path .field)'
    cause:
      en: >-
        The chart renders `[[.field]]` under `[[.path]]`, where this cluster has no such field. Either it is at the
        wrong depth and is meant for [[range $i, $home := fieldHomes .path .field]][[if $i]] or
        [[end]]`[[$home]]`[[end]], or the chart needs a newer Kubernetes, which has it in both places.
      zh: >-
        chart 在 `[[.path]]` 下渲染了 `[[.field]]`，而这个集群在该位置没有这个字段。要么是层级不对，本应写在 [[range $i, $home := fieldHomes .path .field]][[if $i]] 或 [[end]]`[[$home]]`[[end]] 下；要么是 chart 需要更新的 Kubernetes，新版本在两处都有这个字段。
    fix:
      en: >-
        Find it with `helm template`. If it is meant for the other place, move it there, in the template or in the
        values that supply it. If it is meant where it stands, upgrade the cluster or unset the value.
      zh: >-
        用 `helm template` 找到它。如果本应写在另一处，请在模板或提供它的 values 里把它移过去；如果确实要写在这里，请升级集群或去掉这个值。
  - if: 'fieldFits .path .field'
    cause:
      en: >-
        The chart renders `[[.field]]` under `[[.path]]`, which is right for current Kubernetes. This cluster is too old
        for that field, or the object has an older `apiVersion` that lacks it.
      zh: >-
        chart 在 `[[.path]]` 下渲染了 `[[.field]]`，这在当前的 Kubernetes 里是正确的。是集群太旧，还不支持这个字段，或者对象使用的旧 `apiVersion` 里没有它。
    fix:
      en: >-
        Compare the `apiVersion` in `helm template` with `kubectl api-resources`. If it is the newest there, upgrade the
        cluster, use an older chart version, or unset the value that supplies the field.
      zh: >-
        请对比 `helm template` 里的 `apiVersion` 和 `kubectl api-resources`。如果已经是集群支持的最新版本，请升级集群、改用较旧的 chart 版本，或去掉产生这个字段的值。
  - when:
      path: '^(?:Deployment|StatefulSet|DaemonSet)\.spec$'
    if: 'or (fieldFits "StatefulSet.spec" .field) (fieldFits "Deployment.spec" .field)'
    cause:
      en: >-
        The chart renders `[[.field]]` under `[[.path]]`, but that is a field of a [[if fieldFits "Deployment.spec"
        .field]]Deployment[[else]]StatefulSet[[end]].
      zh: >-
        chart 在 `[[.path]]` 下渲染了 `[[.field]]`，而它是 [[if fieldFits "Deployment.spec" .field]]Deployment[[else]]StatefulSet[[end]] 才有的字段。
    fix:
      en: >-
        [[if eq .field "strategy"]]Write `updateStrategy` in the template.[[else if eq .field "updateStrategy"]]Write
        `strategy` in the template.[[else]]Remove it from the template, or write it only for that kind.[[end]]
      zh: >-
        [[if eq .field "strategy"]]请在模板里改成 `updateStrategy`。[[else if eq .field "updateStrategy"]]请在模板里改成 `strategy`。[[else]]请从模板里删掉它，或者只在渲染那种类型时才输出。[[end]]
  - if: 'fieldHomes .path .field'
    cause:
      en: >-
        The chart renders `[[.field]]` under `[[.path]]`, where Kubernetes has no such field. It belongs under [[range
        $i, $home := fieldHomes .path .field]][[if $i]] or [[end]]`[[$home]]`[[end]], so it is at the wrong depth
        (indentation).
      zh: >-
        chart 在 `[[.path]]` 下渲染了 `[[.field]]`，而 Kubernetes 在这个位置没有该字段。它应当位于 [[range $i, $home := fieldHomes .path .field]][[if $i]] 或 [[end]]`[[$home]]`[[end]] 之下，也就是层级（缩进）错了。
    fix:
      en: >-
        Find it with `helm template`, and move it there, in the template or in the values that supply it.
      zh: >-
        请用 `helm template` 找到它，并在模板或提供它的 values 里把它移到正确的层级。
  - if: 'fieldSpelt .path .field'
    cause:
      en: >-
        The chart renders `[[.field]]` under `[[.path]]`, where Kubernetes has no such field. It is most likely meant to
        be `[[fieldSpelt .path .field]]`.
      zh: >-
        chart 在 `[[.path]]` 下渲染了 `[[.field]]`，而 Kubernetes 在这个位置没有该字段。它多半应该是 `[[fieldSpelt .path .field]]`。
    fix:
      en: >-
        Find it with `helm template`, and rename it in the template or in the values that supply it.
      zh: >-
        请用 `helm template` 找到它，并在模板或提供它的 values 里改正名字。
  - if: 'not .path'
    cause:
      en: >-
        The chart renders [[all "field"]], which the cluster does not know at that place. It is at the wrong depth
        (indentation) or misspelt, or is newer than the cluster or, in a custom resource, than the installed CRD.
      zh: >-
        chart 渲染了 [[all "field"]]，而集群在这个位置不认识它。可能是层级（缩进）或拼写错了，也可能是它比集群新；如果是自定义资源，则是比已安装的 CRD 新。
    fix:
      en: >-
        Find it with `helm template`, and compare with `kubectl explain`. Move, rename or remove it, in the template or
        your values. If it is right, apply the newer CRDs: Helm never upgrades those in `crds/`.
      zh: >-
        请用 `helm template` 找到它，并对照 `kubectl explain`，在模板或 values 里调整位置、改名或删除。如果写法没错，请更新 CRD：Helm 从不升级 `crds/` 里的 CRD。
examples:
  - log: 'Error: unable to build kubernetes objects from release manifest: error validating data: ValidationError(Deployment.spec.template.spec.containers[0]): unknown field "tolerations" in io.k8s.api.core.v1.Container'
    says: ['wrong depth', 'belongs under `spec.template.spec`']
  - log: 'Error: UPGRADE FAILED: error validating data: ValidationError(Basket.spec): unknown field "size" in example.shop.v1.Basket.spec'
    says: ['older than the chart']
  - log: 'Error: INSTALLATION FAILED: ValidationError(Ingress.spec.rules[0].http.paths[0].backend): unknown field "serviceName" in io.k8s.api.networking.v1.IngressBackend'
    says: ['pathType']
  - log: 'Error: INSTALLATION FAILED: failed to create typed patch object (web/shop; apps/v1, Kind=Deployment): .spec.template.spec.port: field not declared in schema'
    says: ['`.spec.template.spec.port`', 'wrong depth']
  - log: 'helm install says: ValidationError(Deployment.spec): unknown field "resources"'
    says: ['`resources`']
  - log: 'helm install says: ValidationError(Secret): unknown field "---apiVersion" in io.k8s.api.core.v1.Secret'
    says: ['line break']
  - log: 'Error: UPGRADE FAILED: failed to create patch: unable to find api field in struct PodSpec for the json field "ports"'
    says: ['`ports`', 'wrong depth']
  - log: 'Error: error validating "": ValidationError(PodMonitor.spec.selector): unknown field "app" in com.coreos.monitoring.v1.PodMonitor.spec.selector'
    says: ['`matchLabels:`']
  - log: 'Error: INSTALLATION FAILED: ValidationError(Deployment.spec.template.spec.securityContext): unknown field "seccompProfile" in io.k8s.api.core.v1.PodSecurityContext'
    says: ['1.19']
  - log: 'Error: INSTALLATION FAILED: ValidationError(Deployment.spec.template.spec.securityContext): unknown field "capabilities" in io.k8s.api.core.v1.PodSecurityContext'
    says: ['only in a container''s']
  - log: 'Error: INSTALLATION FAILED: ValidationError(Deployment.spec.template.spec.containers[0].securityContext): unknown field "fsGroup" in io.k8s.api.core.v1.SecurityContext'
    says: ['only in the pod''s']
  - log: |-
      helm install shop .
      W0101 10:00:00.1 1 warnings.go:70] unknown field "spec.rules[0].http.paths[0].backend.servicePort"
    says: ['v1beta1']
  - log: |-
      helm install shop .
      W0101 10:00:00.1 1 warnings.go:70] unknown field "spec:ports"
    says: ['two lines joined']
  - log: 'Error: INSTALLATION FAILED: error validating "": error validating data: ValidationError(Deployment.spec.template.spec): unknown field "hostUsers" in io.k8s.api.core.v1.PodSpec'
    says: ['too old for that field']
  - log: 'Error: INSTALLATION FAILED: error validating "": error validating data: ValidationError(Deployment.spec.template.spec.volumes[1]): unknown field "tolerations" in io.k8s.a'
    says: ['belongs under `spec.template.spec`']
  - log: 'Error: INSTALLATION FAILED: error validating "": error validating data: ValidationError(Deployment.spec.template.spec): unknown field "nodeselector" in io.k8s.api.core.v1.PodSpec'
    says: ['meant to be `nodeSelector`']
  - log: 'Error: INSTALLATION FAILED: error validating "": error validating data: ValidationError(Deployment.spec.template.spec.securityContext): unknown field "enabled" in io.k8s.api.core.v1.PodSecurityContext'
    says: ['a switch']
  - log: 'Error: INSTALLATION FAILED: error validating "": error validating data: ValidationError(Deployment.spec.template.spec.containers[0]): unknown field "moon" in io.k8s.api.core.v1.Container'
    says: ['explain Deployment.spec.template.spec.containers`']
  - log: 'Error: INSTALLATION FAILED: error validating "": error validating data: ValidationError(Deployment.spec): unknown field "serviceName" in io.k8s.api.apps.v1.DeploymentSpec'
    says: ['field of a StatefulSet']
  - log: 'Error: INSTALLATION FAILED: error validating "": error validating data: ValidationError(CustomResourceDefinition.spec): unknown field "version" in io.k8s.apiextensions'
    says: ['layout of v1beta1']
  - log: 'Error: UPGRADE FAILED: .spec.newer: field not declared in schema'
    says: ['installed CRD']
  - log: 'Error: INSTALLATION FAILED: error validating "": error validating data: ValidationError(StatefulSet.spec.template.spec): unknown field "resources" in io.k8s.api.core.v1.PodSpec'
    says: ['is meant for `spec.template.spec.containers[]`', 'newer Kubernetes']
counterexamples:
  - 'Argo CD says: error building typed results: error creating typedLive: .status.new: field not declared in schema'
  - 'error validating "pod.yaml": ValidationError(Pod.spec): unknown field "image" in io.k8s.api.core.v1.PodSpec'
