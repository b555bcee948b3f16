version: 1
id: helm-release-not-found
summary: No release of that name is in this namespace
rank: symptom
docs: https://helm.sh/docs/helm/helm_list/
match:
  - 'Release not loaded: (?P<name>[\w.-]+): release: not found'
  - 'Error: release: (?:"(?P<name>[\w.-]+)" )?not found'
  - 'Unable to lock release (?P<name>[\w.-]+): release not found'
requires: 'helm|Release not loaded'
cause:
  en: >-
    Helm finds no release [[with .name]]`[[.]]`[[else]]of that name[[end]] in this namespace and cluster.
  zh: >-
    Helm 在当前集群的这个命名空间里找不到[[with .name]] release `[[.]]`[[else]]这个 release[[end]]。
fix:
  en: >-
    Find its name and namespace with `helm list -A`, and pass `-n`. What Argo CD or `helm template` applied is not a
    Helm release.
  zh: >-
    请用 `helm list -A` 确认名字和命名空间，并加上 `-n`。通过 Argo CD 或 `helm template` 部署的对象不属于任何 Helm release。
variants:
  - when:
      line: 'Helm uninstall failed'
    rank: vague
    ask:
      en: >-
        This is Flux cleaning up after an install that failed, and it hides the first error. Please paste as text the
        events from `kubectl describe helmrelease`, or the output of `helm template` with the same chart and values.
      zh: >-
        这是 Flux 在安装失败后做清理时的报错，最初的错误被它盖住了。请以文本形式贴出 `kubectl describe helmrelease` 里的事件，或用同样的 chart 和 values 执行 `helm template` 的输出。
examples:
  - log: 'Error: uninstall: Release not loaded: shop: release: not found'
    says: ['`shop`']
  - log: |-
      helm status shop
      Error: release: not found
    says: ['helm list -A']
  - log: 'Helm uninstall failed: uninstall: Release not loaded: shop: release: not found'
    says: ['first error']
counterexamples:
  - 'getting history for release shop: release: not found'
