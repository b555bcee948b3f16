version: 1
id: helm-duplicate-object
summary: The chart renders one object twice
rank: cause
docs: https://helm.sh/docs/topics/advanced/
match:
  - 'post render on \w+: [^\n]*?may not add resource with an already registered id: (?P<object>[\w.\[\]/|~:-]*[\w\]])'
cause:
  en: >-
    The post-renderer gets `[[.object]]` twice, and Kustomize refuses that. Two templates, or a hook and an ordinary
    object, have the same kind, name and namespace.
  zh: >-
    post-renderer 收到了两份 `[[.object]]`，Kustomize 不允许这样。有两个模板（或一个钩子和一个普通对象）的类型、名称和命名空间完全相同。
fix:
  en: >-
    Find both with `helm template`, and rename or disable one. If they are meant for different namespaces, set
    `metadata.namespace`.
  zh: >-
    请用 `helm template` 找到这两处，把其中一个改名或关闭。如果它们本应位于不同的命名空间，请设置 `metadata.namespace`。
examples:
  - log: 'Helm install failed: error while running post render on files: may not add resource with an already registered id: Role.v1.rbac.authorization.k8s.io/shop.[noNs]'
    says: ['twice']
counterexamples:
  - 'kustomize build failed: may not add resource with an already registered id: Role.v1.rbac.authorization.k8s.io/shop.[noNs]'
