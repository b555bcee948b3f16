version: 1
id: helm-crd-stored-version
summary: A new CRD drops a version that objects were stored in
rank: cause
docs: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/#upgrade-existing-objects-to-a-new-stored-version
match:
  - '(?:"(?P<name>[\w.-]+)" is invalid: \[?)?status\.storedVersions\[\d+\]: Invalid value: "(?P<version>\w+)": (?:must appear in|missing from) spec\.versions'
needsHelm: true
explains: [helm-invalid-object, helm-crd-file]
cause:
  en: >-
    The chart's CRD[[with .name]] `[[.]]`[[end]] no longer has `[[.version]]`, and the cluster still lists that
    version in `status.storedVersions`, so objects may be stored in it. Changing your own manifests does not clear
    that.
  zh: >-
    chart 里的 CRD[[with .name]] `[[.]]` [[else]] [[end]]已经没有 `[[.version]]`，而集群的 `status.storedVersions` 里还记着这个版本，可能仍有对象以它存储。只改你自己的清单并不能清除这条记录。
fix:
  en: >-
    Follow the project's migration guide, on a release that has both versions: rewrite every object, remove
    `[[.version]]` from `status.storedVersions`, then upgrade. Deleting the CRD would delete its objects.
  zh: >-
    请按项目的迁移指南，在同时包含两个版本的 release 上操作：重写所有对象，从 `status.storedVersions` 里去掉 `[[.version]]`，然后再升级。删除 CRD 会连同它的对象一起删掉。
examples:
  - log: 'Error: UPGRADE FAILED: CustomResourceDefinition.apiextensions.k8s.io "tills.shop.example" is invalid: status.storedVersions[0]: Invalid value: "v1alpha1": must appear in spec.versions'
    says: ['`v1alpha1`']
counterexamples:
  - 'Error from server: status.storedVersions[0]: Invalid value: "v1": must appear in spec.versions'
