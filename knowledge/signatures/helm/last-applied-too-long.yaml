version: 1
id: helm-last-applied-too-long
summary: An object of the chart is too large for a client-side apply
rank: cause
docs: https://kubernetes.io/docs/reference/using-api/server-side-apply/
match:
  - 'CustomResourceDefinition\S* "(?P<name>[\w.-]+)" is invalid: metadata\.annotations: Too long: [a-z ]+ 262144'
needsHelm: true
explains: [helm-invalid-object]
cause:
  en: >-
    The CRD `[[.name]]` is too large for a client-side apply, as by Argo CD or `kubectl apply`. That copies the whole
    object into an annotation, and annotations are limited to 256 KiB.
  zh: >-
    CRD `[[.name]]` 太大，无法用客户端 apply（Argo CD 或 `kubectl apply`）提交：这种方式会把整个对象复制到一条注解里，而注解的上限是 256 KiB。
fix:
  en: >-
    Use `kubectl apply --server-side`, or in Argo CD the sync option `ServerSideApply=true`.
  zh: >-
    请使用 `kubectl apply --server-side`；在 Argo CD 里则设置同步选项 `ServerSideApply=true`。
examples:
  - log: 'Argo CD cannot sync the chart: CustomResourceDefinition.apiextensions.k8s.io "tills.shop.example" is invalid: metadata.annotations: Too long: must have at most 262144 bytes'
    says: ['ServerSideApply']
counterexamples:
  - 'The CustomResourceDefinition "tills.shop.example" is invalid: metadata.annotations: Too long: must have at most 262144 bytes'
