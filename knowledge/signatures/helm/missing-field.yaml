version: 1
id: helm-missing-field
summary: A manifest lacks a field that its kind requires
rank: cause
docs: https://kubernetes.io/docs/reference/kubernetes-api/
rules: [invalid-value]
match:
  - 'ValidationError\((?P<path>[\w.\[\]/-]+)\): missing required field "(?P<field>[^"]+)"'
  - 'error validating data: \[?unknown object type "nil" in (?P<empty>[\w.\[\]/-]*[\w\]])'
  - '(?P<nameless>resource name may not be empty|post render on \w+: missing metadata\.name in object)'
unless: '\(CustomResourceDefinition\.spec\): unknown field'
needsHelm: true
cause:
  en: >-
    The chart renders `[[.path]]` without the required field `[[.field]]`. The value that fills it is empty or wrongly
    indented, or the template does not write it, as one made for another kind or an older API version may not.
  zh: >-
    chart 渲染的 `[[.path]]` 缺少必填字段 `[[.field]]`。可能是对应的值为空或缩进不对，也可能是模板根本没有输出它（比如模板原本是为其他类型或较旧的 API 版本写的）。
fix:
  en: >-
    Check the object with `helm template`, then set the value or add `[[.field]]` to the template.[[if eq .field
    "selector"]] It needs `matchLabels` equal to the pod template's labels.[[end]]
  zh: 用 `helm template` 查看该对象，然后设置对应的值，或在模板里补上 `[[.field]]`。
variants:
  - if: .empty
    cause:
      en: >-
        The chart renders `[[.empty]]` with nothing after it, so it is null: the value that fills it is empty or not
        set.
      zh: chart 渲染的 `[[.empty]]` 后面没有内容，成了 null：对应的值为空或没有设置。
    fix:
      en: >-
        Set that value. The template should write it with `| quote`, or leave the key out with `if` when it is empty.
      zh: 请设置这个值。模板应当加上 `| quote`，或在值为空时用 `if` 跳过这个键。
  - if: .nameless
    cause:
      en: >-
        The chart renders an object whose `metadata.name` is empty: the value that names it is not set, or the line is
        wrongly indented. Helm cannot install an object that has only `generateName`.
      zh: chart 渲染的某个对象 `metadata.name` 为空：给它命名的值没有设置，或者这一行缩进不对。只写了 `generateName` 的对象 Helm 也无法安装。
    fix:
      en: Find the object with `helm template`, and set the value that its name comes from.
      zh: 用 `helm template` 找到这个对象，然后设置它的名字所对应的值。
  - if: 'and .path (not (apiNow (cut `\..*` .path)))'
    cause:
      en: >-
        The chart renders `[[.path]]` without `[[.field]]`, which the installed CRD requires. The value that fills it is
        empty or wrongly indented, the template does not write it, or the cluster has another version of the CRD than
        the chart is written for.
      zh: >-
        chart 渲染的 `[[.path]]` 缺少 `[[.field]]`，而集群里的 CRD 要求必须有它。可能是对应的值为空或缩进不对、模板没有输出它，或者集群里的 CRD 和 chart 所针对的不是同一个版本。
    fix:
      en: >-
        Check the object with `helm template`, then set the value or add `[[.field]]` to the template. If the chart's
        own CRDs (`helm show crds`) do not require it, apply those.
      zh: >-
        请用 `helm template` 检查这个对象，然后设置对应的值，或在模板里补上 `[[.field]]`。如果 chart 自带的 CRD（`helm show crds`）并不要求它，请手动应用这些 CRD。
examples:
  - log: 'Error: INSTALLATION FAILED: error validating data: ValidationError(Deployment.spec): missing required field "selector" in io.k8s.api.apps.v1.DeploymentSpec'
    says: ['matchLabels']
  - log: 'Error: INSTALLATION FAILED: error validating data: unknown object type "nil" in Secret.data.token'
    says: ['`Secret.data.token`']
  - log: 'Error: INSTALLATION FAILED: could not get information about the resource Secret "" in namespace "shop": resource name may not be empty'
    says: ['`metadata.name` is empty']
  - log: 'Helm install failed: error while running post render on files: missing metadata.name in object {map[kind:Service]}'
    says: ['`metadata.name` is empty']
  - log: 'Error: error validating "": error validating data: ValidationError(Shop.spec): missing required field "size" in com.example.v1.Shop.spec'
    says: ['installed CRD requires']
counterexamples:
  - 'error validating "web.yaml": ValidationError(Service.spec.ports[0]): missing required field "port"'
