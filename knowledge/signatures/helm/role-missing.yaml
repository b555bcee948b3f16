version: 1
id: helm-role-missing
summary: A binding names a role that does not exist
rank: symptom
docs: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#restrictions-on-role-binding-creation-or-update
match:
  - '(?:(?-i:Error)|(?:installation|upgrade|install) failed|failed to create resource): (?:\d+ errors? occurred: \* )?(?P<kind>(?:cluster)?role)s\.rbac\.authorization\.k8s\.io "(?P<name>[\w.:-]+)" not found'
needsHelm: true
cause:
  en: >-
    The chart binds the [[.kind]] `[[.name]]`, which does not exist at that point: it was refused, is not rendered, or
    is named wrongly. Kubernetes looks the role up when the installer may not bind every role, so an administrator
    does not see this error.
  zh: >-
    chart 绑定的 [[.kind]] `[[.name]]` 此时并不存在：它被拒绝创建、没有被渲染，或者名字写错了。安装者无权绑定任意角色时 Kubernetes 才会查找这个角色，所以管理员不会遇到这个报错。
fix:
  en: >-
    Look for it in `helm template`. If it is there, you lack the rights to create it: install as an administrator. If
    not, enable or create it, or correct `roleRef`.
  zh: >-
    请在 `helm template` 的输出里找它。如果有，说明你无权创建它，请用管理员身份安装；如果没有，请启用或创建它，或者改正 `roleRef`。
examples:
  - log: 'Error: INSTALLATION FAILED: clusterroles.rbac.authorization.k8s.io "shop" not found'
    says: ['`roleRef`']
counterexamples:
  - 'Error from server (NotFound): clusterroles.rbac.authorization.k8s.io "shop" not found'
