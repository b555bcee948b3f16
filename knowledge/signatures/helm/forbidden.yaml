version: 1
id: helm-forbidden
summary: Helm's user may not manage an object
rank: cause
docs: https://helm.sh/docs/topics/rbac/
match:
  - '(?:Autopilot|Warden) authz.*?the namespace "(?P<managed>[\w-]+)" is managed'
  - '(?:Error|failed|could not get information about the resource)[^\n]*? User "(?P<user>[^"]+)" cannot (?P<verb>\w+) (?:resource ")?(?P<resource>[\w./]+)"?(?: in API group "[^"]*")?(?: in the namespace "(?P<objectNamespace>[^"]+)")?'
  - 'is forbidden: user "(?P<user>[^"]+)" .*?is (?P<escalation>attempting to grant) RBAC permissions not currently held'
requires: '(?:installation|upgrade|helm install) failed|Error: (?:list|query|create): failed to|release \S+ failed|could not get information about the resource|(?-i:Error): (?:configmaps|pods|secrets|\w+\.rbac\.\S+ "\S+") is forbidden|(?:install|upgrade) "[\w.-]+" failed|failed to create resource|helm_release|Installing it now\W*Error'
unless: 'reflector\.go|leaderelection\.go|kubelet'
cause:
  en: >-
    RBAC does not give `[[.user]]`, as whom Helm runs, permission to `[[.verb]]` `[[.resource]]`[[with
    .objectNamespace]] in the namespace `[[.]]`[[end]].
  zh: >-
    Helm 使用的身份 `[[.user]]` 没有[[with .objectNamespace]]在命名空间 `[[.]]` 里[[end]]对 `[[.resource]]` 执行 `[[.verb]]` 的 RBAC 权限。
fix:
  en: >-
    [[if eq .objectNamespace "default"]]If you meant another namespace, pass it with `-n`. Otherwise
    bind[[else]]Bind[[end]] that user or service account (Tiller's, in Helm 2) to a Role or ClusterRole that allows it,
    or install with an account that has the right. Helm also needs the Secrets of the release's namespace.
  zh: >-
    [[if eq .objectNamespace "default"]]如果本来要装到别的命名空间，请用 `-n` 指定。否则[[end]]请给这个用户或 service account（Helm 2 中是 Tiller 的）绑定允许该操作的 Role 或 ClusterRole，或者换用有权限的账号安装。Helm 还需要能读写 release 所在命名空间的 Secret。
variants:
  - when:
      user: '^system:anonymous$'
    cause:
      en: >-
        Helm reaches the API server as `system:anonymous`: its kubeconfig sends no credentials, or ones that the server
        ignores.
      zh: >-
        Helm 是以 `system:anonymous` 的身份访问 API server 的：它的 kubeconfig 没有提供凭据，或者凭据没有被服务器采纳。
    fix:
      en: >-
        Give the kubeconfig's current context, or your tool's provider, a user with a token or certificate. Do not grant
        rights to the anonymous user.
      zh: >-
        请为 kubeconfig 的当前上下文（或所用工具的 provider）配置带 token 或证书的用户。不要给匿名用户授权。
  - when:
      line: 'Error: pods is forbidden: .* cannot list .*"kube-system"'
    cause:
      en: >-
        Helm 2 looks for Tiller's pod in `kube-system`, and RBAC does not let `[[.user]]` list pods there.
      zh: >-
        Helm 2 会在 `kube-system` 里查找 Tiller 的 Pod，而 RBAC 不允许 `[[.user]]` 列出那里的 Pod。
    fix:
      en: >-
        Use Helm 3 or later, which has no Tiller, or pass `--tiller-namespace` with one that you may use.
      zh: >-
        请改用不需要 Tiller 的 Helm 3 及以上版本，或者用 `--tiller-namespace` 指定一个你有权限的命名空间。
  - when:
      line: '(?:could not get information about the resource|clusterrole|customresourcedefinitions).* at the cluster scope'
    if: '.resource'
    cause:
      en: >-
        The chart renders `[[.resource]]`, which belong to the whole cluster, and RBAC does not let `[[.user]]`, as
        whom Helm runs, `[[.verb]]` them. Rights in a namespace are not enough.
      zh: >-
        chart 渲染了集群级别的 `[[.resource]]`，而 RBAC 不允许运行 Helm 的 `[[.user]]` 对它们执行 `[[.verb]]`。只有命名空间内的权限是不够的。
    fix:
      en: >-
        Install with an account that has the right. Or turn those objects off, often with `rbac.create=false`; the `#
        Source:` lines of `helm template` show which chart or subchart renders them.
      zh: >-
        请用有权限的账号安装；或者关掉这些对象（通常是 `rbac.create=false`），`helm template` 输出里的 `# Source:` 行会说明它们来自哪个 chart 或子 chart。
  - if: .escalation
    cause:
      en: >-
        The chart's Role or ClusterRole grants permissions that `[[.user]]`, as whom Helm runs, does not hold, and RBAC
        lets nobody grant more than they have.
      zh: chart 里的 Role 或 ClusterRole 包含 Helm 所用身份 `[[.user]]` 自己没有的权限，而 RBAC 不允许授予超出自身的权限。
    fix:
      en: >-
        Install with an account that holds the permissions that the message lists, or have an administrator create
        the roles and turn them off in the chart's values.
      zh: 请换用具备报错中所列权限的账号安装；或者让管理员先创建这些角色，再在 values 里关掉 chart 自带的 RBAC。
  - if: .managed
    cause:
      en: >-
        GKE Autopilot manages the namespace `[[.managed]]` and lets no user write there, whatever their RBAC rights,
        and the chart puts an object in it.
      zh: >-
        GKE Autopilot 托管了命名空间 `[[.managed]]`，无论有什么 RBAC 权限都不能写入，而这个 chart 要在其中创建对象。
    fix:
      en: >-
        Find those objects with `helm template` and disable them, or move them to another namespace, in your values.
      zh: >-
        请用 `helm template` 找出这些对象，并在 values 里关闭它们或改到其他命名空间。
  - when:
      resource: '^namespaces$'
      verb: '^create$'
      thread: '--create-namespace|create_namespace|createNamespace'
    cause:
      en: >-
        RBAC does not let `[[.user]]` `[[.verb]]` namespaces, and `--create-namespace` tries to, even if the namespace
        exists.
      zh: >-
        RBAC 不允许 `[[.user]]` 对命名空间执行 `[[.verb]]`，而 `--create-namespace` 即使在命名空间已存在时也会尝试创建。
    fix:
      en: >-
        Drop the flag, and have an administrator create the namespace if it is missing.
      zh: >-
        请去掉这个参数；命名空间不存在的话，请管理员先创建。
examples:
  - log: 'Error: list: failed to list: secrets is forbidden: User "dev" cannot list resource "secrets" in API group "" in the namespace "web"'
    says: ['`dev`', '`web`']
  - log: 'Error: INSTALLATION FAILED: roles.rbac.authorization.k8s.io "shop" is forbidden: user "ci" (groups=["a"]) is attempting to grant RBAC permissions not currently held:'
    says: ['grant more']
  - log: 'Error: INSTALLATION FAILED: roles is forbidden: GKE Warden authz [denied by managed-namespaces-limitation]: the namespace "kube-system" is managed'
    says: ['Autopilot']
  - log: 'Upgrade "shop" failed: failed to create resource: services is forbidden: User "ci" cannot create resource "services"'
    says: ['`ci`']
  - log: 'Unable to continue with install: could not get information about the resource: roles "shop" is forbidden: User "rita" cannot get resource "roles"'
    says: ['`rita`']
  - log: 'Error: INSTALLATION FAILED: could not get information about the resource ClusterRole "shop" in namespace "": clusterroles "shop" is forbidden: User "rita" cannot get resource "clusterroles" in API group "rbac.authorization.k8s.io" at the cluster scope'
    says: ['whole cluster']
  - log: 'Error: pods is forbidden: User "kim" cannot list resource "pods" in API group "" in the namespace "kube-system"'
    says: ['Tiller']
  - log: 'Error: list: failed to list: secrets is forbidden: User "system:anonymous" cannot list resource "secrets"'
    says: ['sends no credentials']
  - log: |-
      helm install --create-namespace
      Error: INSTALLATION FAILED: namespaces is forbidden: User "kim" cannot create resource "namespaces" in API group "" at the cluster scope
    says: ['Drop the flag']
counterexamples:
  - 'Error from server (Forbidden): pods is forbidden: User "dev" cannot list resource "pods" in API group ""'
  - |-
    Installing it now.
    STATUS: deployed
    Reconciler error: pods is forbidden: User "op" cannot create resource "pods"
