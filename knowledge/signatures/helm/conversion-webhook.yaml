version: 1
id: helm-conversion-webhook
summary: A CRD's conversion webhook does not answer
rank: cause
docs: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/#webhook-conversion
match:
  - '(?:(?:installation|upgrade|install) failed|(?-i:Error): |failed to create resource)[^\n]*?conversion webhook for (?P<group>[\w.-]+)/\w+, Kind=(?P<kind>\w+) failed: (?:Post \S+ )?(?P<problem>[^\n`]{3,160})'
needsHelm: true
explains: [helm-name-in-use, helm-no-deployed-releases]
cause:
  en: >-
    The API server converts `[[.kind]]` between versions through a webhook, and the call fails: `[[.problem]]`. The
    webhook's pod is not ready yet, as when the same release installs it, or the CRD names a Service or certificate
    from an earlier install.
  zh: >-
    API server 要通过 webhook 转换 `[[.kind]]` 的版本，但调用失败了：`[[.problem]]`。可能是 webhook 的 Pod 还没就绪（例如它由同一个 release 安装），也可能是 CRD 里还写着以前安装的 Service 或证书。
fix:
  en: >-
    Wait for the pod, and retry with `helm upgrade --install`. If it still fails, compare the CRD's `spec.conversion`
    with the Service that exists, and apply this version's CRDs.
  zh: >-
    请等 Pod 就绪后用 `helm upgrade --install` 重试。如果仍然失败，请对照 CRD 的 `spec.conversion` 与实际存在的 Service，并应用当前版本的 CRD。
examples:
  - log: |-
      Error: INSTALLATION FAILED: 1 error occurred:
      * conversion webhook for shop.example/v1, Kind=Till failed: Post "https://a.b.svc:443/convert": no endpoints available for service "a"
    says: ['`Till`']
counterexamples:
  - 'Error from server: conversion webhook for shop.example/v1, Kind=Till failed: EOF'
