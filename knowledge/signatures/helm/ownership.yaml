version: 1
id: helm-ownership
summary: An object already exists and is not this release's
rank: cause
docs: https://helm.sh/docs/helm/helm_install/
match:
  - '(?P<kind>\w+) "(?P<name>[\w.:/-]+)" in namespace "(?P<objectNamespace>[\w-]*)" exists and cannot be imported into the current release'
  - 'existing resource conflict: kind: (?P<kind>\w+), namespace: (?P<objectNamespace>[\w-]*), name: (?P<name>[\w.:-]*\w)'
  - 'existing resource conflict: namespace: (?P<objectNamespace>[\w-]*), name: (?P<name>[\w.:-]+), existing_kind: [^,]*, Kind=(?P<kind>\w+)'
  - '(?:release \S+ failed|(?:installation|upgrade) failed|(?-i:Error)): (?:[^\n"]*: |\d+ errors? occurred: \* )?(?P<kind>[a-z][\w.]+) "(?P<name>[\w.:/-]+)" already exists'
  - 'invalid ownership metadata|rendered manifests contain a (?:new )?resource that already exists'
needsHelm: true
find:
  - '"meta\.helm\.sh/release-name"(?:: must be set to| must equal) "(?P<release>[\w.-]+)"'
  - '"meta\.helm\.sh/release-namespace"(?:: must be set to| must equal) "(?P<namespace>[\w-]+)"'
  - '"meta\.helm\.sh/release-name" must equal "[^"]+":? current value is "(?P<owner>[^"]+)"'
  - '"meta\.helm\.sh/release-namespace" must equal "[^"]+": current value is "(?P<ownerNamespace>[^"]+)"'
excludes: 'Unable to continue with \w+: could not get information about the resource'
unless: 'could not get information about the resource|"sh\.helm\.release\.'
cause:
  en: >-
    [[if .name]]`[[.kind]]` `[[.name]]`[[else]]An object of the chart[[end]] already exists, and was not created by
    this Helm release: another release owns it, as when a chart with cluster-wide objects is installed twice, or it was
    made outside Helm, or is a leftover. Its annotation `meta.helm.sh/release-name`, if it has one, names the owner.
  zh: >-
    [[if .name]]`[[.kind]]` `[[.name]]` [[else]]chart 里的某个对象[[end]]已经存在，而且不是这个 release 创建的：它可能属于另一个 release（例如带有集群级对象的 chart 被装了两次），也可能是在 Helm 之外创建的，或是上次安装遗留下来的。如果它带有 `meta.helm.sh/release-name` 注解，其值就是它所属的 release。
fix:
  en: |-
    If something else still uses it, disable the value that renders it, or give the chart's copy another name if it can have one. Delete it only if it is a leftover (deleting a CRD, Namespace or PVC deletes its data). To keep a leftover, adopt it with `--take-ownership` (Helm 3.17 or later), or by hand:

    ```sh
    kubectl label [[.kind | default "KIND"]]/[[.name | default "NAME"]][[with .objectNamespace]] -n [[.]][[end]] \
      app.kubernetes.io/managed-by=Helm --overwrite
    kubectl annotate [[.kind | default "KIND"]]/[[.name | default "NAME"]][[with .objectNamespace]] -n [[.]][[end]] \
      meta.helm.sh/release-name=[[.release | default "RELEASE"]] meta.helm.sh/release-namespace=[[.namespace | default "NAMESPACE"]]
    ```
  zh: |-
    如果它仍在被别处使用，请在 values 里关掉生成它的开关，或者（如果可以）给 chart 里的这个对象换个名字。只有确认是遗留对象时才可以删除（删除 CRD、Namespace 或 PVC 会连带删除数据）。要保留遗留对象，请用 `--take-ownership`（Helm 3.17 起）接管，或者手动接管：

    ```sh
    kubectl label [[.kind | default "KIND"]]/[[.name | default "NAME"]][[with .objectNamespace]] -n [[.]][[end]] \
      app.kubernetes.io/managed-by=Helm --overwrite
    kubectl annotate [[.kind | default "KIND"]]/[[.name | default "NAME"]][[with .objectNamespace]] -n [[.]][[end]] \
      meta.helm.sh/release-name=[[.release | default "RELEASE"]] meta.helm.sh/release-namespace=[[.namespace | default "NAMESPACE"]]
    ```
variants:
  - when:
      line: 'object is being deleted: '
    cause:
      en: >-
        `[[.kind]]` `[[.name]]` is still being deleted when Helm creates it again. An uninstall or a hook's delete
        policy has just removed it, or a finalizer holds it up.
      zh: >-
        Helm 重新创建 `[[.kind]]` `[[.name]]` 时，它还在删除过程中。可能是卸载或 hook 的删除策略刚刚删了它，也可能是有 finalizer 卡住了。
    fix:
      en: >-
        Wait until it is gone, and retry; if it stays, look at its `metadata.finalizers`. If it is a hook that holds
        data, as a Namespace does, the chart should make it an ordinary object.
      zh: >-
        请等它删除完再重试；一直删不掉的话，请查看它的 `metadata.finalizers`。如果它是 hook 且存有数据（比如 Namespace），chart 应当把它改成普通对象。
  - when:
      line: 'Hook (?P<hook>(?:pre|post)-\w+) \S+ failed: '
      thread: 'job (?:[\w.-]+ )?failed: (?P<ended>BackoffLimitExceeded|DeadlineExceeded)'
    cause:
      en: >-
        The `[[.hook]]` hook's `[[.name]]` is left over from the run in which the hook's Job failed with `[[.ended]]`.
        That failure is the real one, and its reason is in the Job's log.
      zh: >-
        `[[.hook]]` hook 的 `[[.name]]` 是上一次执行留下的，那次 hook 的 Job 以 `[[.ended]]` 失败。那才是真正的故障，原因在 Job 的日志里。
    fix:
      en: >-
        Read the Job's log with `kubectl logs` and mend what it shows, then delete `[[.name]]` and retry. The chart
        should add `before-hook-creation` to `helm.sh/hook-delete-policy`.
      zh: >-
        请先用 `kubectl logs` 查看 Job 的日志并解决其中的问题，再删除 `[[.name]]` 重试。chart 应当在 `helm.sh/hook-delete-policy` 里加上 `before-hook-creation`。
  - when:
      line: 'a new resource that already exists|continue with update: existing resource conflict'
    cause:
      en: >-
        [[if .name]]`[[.kind]]` `[[.name]]`[[else]]An object of the chart[[end]] already exists, and the upgrade takes
        it for a new object. Most often the chart changed its `apiVersion`, which Helm before 3.2 treats as another
        object. If `helm get manifest` does not list it, a failed upgrade or someone else created it.
      zh: >-
        [[if .name]]`[[.kind]]` `[[.name]]` [[else]]chart 里的某个对象[[end]]已经存在，而这次升级把它当成了新对象。最常见的原因是 chart 改了它的 `apiVersion`，3.2 之前的 Helm 会把它视为另一个对象。如果 `helm get manifest` 里没有它，那就是失败的升级或其他人创建的。
    fix:
      en: >-
        Upgrade Helm to 3.2 or later, which can adopt an object that has its ownership label and annotations. Or
        delete the object, after saving any data in it, and upgrade again.
      zh: 请把 Helm 升级到 3.2 或更高版本，它可以接管带有归属标签和注解的对象；或者先备份数据，删除该对象后重新升级。
  - when:
      kind: '^CustomResourceDefinition$'
    if: 'or .owner .ownerNamespace'
    cause:
      en: >-
        The CRD `[[.name]]` is owned by another release[[with .owner]], `[[.]]`[[end]][[with .ownerNamespace]] in
        namespace `[[.]]`[[end]]. A cluster has one CRD of a name, and this chart has it among its templates too.
      zh: >-
        CRD `[[.name]]` 属于另一个 release[[with .owner]] `[[.]]`[[end]][[with .ownerNamespace]]（命名空间 `[[.]]`）[[end]]。同名的 CRD 在集群里只能有一个，而这个 chart 的模板里也有它。
    fix:
      en: >-
        Disable the chart's CRDs in your values, and share the existing one; a chart with no such switch should move
        them to `crds/`. If the other release is obsolete, adopt the CRD with `--take-ownership` (Helm 3.17 or later).
        Deleting it would delete every object of its kind.
      zh: >-
        请在 values 里关掉这个 chart 的 CRD，共用已有的那个；没有这种开关的 chart 应当把 CRD 移到 `crds/`。如果另一个 release 已经废弃，可以用 `--take-ownership`（Helm 3.17 起）接管。删除 CRD 会连带删除该类型的所有对象。
  - if: 'or .owner .ownerNamespace'
    cause:
      en: >-
        [[if .name]]`[[.kind]]` `[[.name]]`[[else]]An object of the chart[[end]] already exists and is owned by
        another release[[with .owner]], `[[.]]`[[end]][[with .ownerNamespace]] in namespace `[[.]]`[[end]]. Both
        render an object of that name, and it can belong to only one.
      zh: >-
        [[if .name]]`[[.kind]]` `[[.name]]` [[else]]chart 里的某个对象[[end]]已经存在，并且属于另一个 release[[with .owner]] `[[.]]`[[end]][[with .ownerNamespace]]（命名空间 `[[.]]`）[[end]]。两个 release 生成了同名对象，而一个对象只能属于其中之一。
    fix:
      en: >-
        To run both, give this release's object a different name through its values, or disable it here and share the
        existing one. If you meant the same release, upgrade it under its own name and namespace. If the other is
        obsolete, uninstall it and delete what it leaves, or adopt the object with `--take-ownership` (Helm 3.17 or
        later).
      zh: >-
        如果两个都要保留，请通过 values 给本 release 的对象换个名字，或者在这里关掉它、共用已有的。如果本来就是同一个 release，请用它原来的名字和命名空间升级。如果另一个已经不用了，请卸载并删除遗留对象，或用 `--take-ownership`（Helm 3.17 起）接管。
  - when:
      kind: '^namespaces?$'
    cause:
      en: >-
        The chart renders the Namespace `[[.name]]`, which already exists and is not this release's.
      zh: >-
        chart 会渲染 Namespace `[[.name]]`，但它已经存在，且不属于这个 release。
    fix:
      en: >-
        Turn off the value that renders it, or remove that template and install with `--create-namespace`. Deleting
        the namespace would delete everything in it.
      zh: >-
        请关闭渲染它的配置项，或删除该模板并用 `--create-namespace` 安装。删除命名空间会连同其中的所有内容一起删除。
  - when:
      kind: '^secrets?$'
      thread: 'existing[\w ]{0,12}secret\w*(?:$|[^:\w]|: ?["\x27]?\w)'
    cause:
      en: >-
        The chart renders a Secret named `[[.name]]`, and one that is not this release's already has that name, as one
        made for `existingSecret` would. Either the chart ignores that setting here, the setting is not at the key that
        it reads, or it renders a Secret of its own as well and the names collide.
      zh: >-
        chart 渲染了名为 `[[.name]]` 的 Secret，而集群里已有一个不属于本 release 的同名 Secret（比如为 `existingSecret` 手动创建的）。可能是 chart 在这里没有理会该设置、该设置写错了位置，或者 chart 还会另外渲染自己的 Secret，恰好重名。
    fix:
      en: >-
        Check the key against `helm show values`, and find the Secret in `helm template`. Give yours another name; if
        the chart should not render one, its template needs an `if`.
      zh: >-
        请对照 `helm show values` 检查键的位置，并在 `helm template` 里找到这个 Secret。可以给你的 Secret 换个名字；如果 chart 本不该渲染它，模板需要加上 `if` 判断。
  - when:
      line: 'managed-by" must equal "Helm": current value is "(?P<manager>[^"]+)"'
    cause:
      en: >-
        [[if .name]]`[[.kind]]` `[[.name]]`[[else]]An object of the chart[[end]] already exists and is labelled as
        managed by `[[.manager]]`, so Helm will not take it over.
      zh: >-
        [[if .name]]`[[.kind]]` `[[.name]]` [[else]]chart 里的某个对象[[end]]已经存在，且标签表明它由 `[[.manager]]` 管理，所以 Helm 不会接管它。
    fix:
      en: >-
        If `[[.manager]]` still manages it, disable or rename the chart's copy. Otherwise adopt it with
        `--take-ownership` (Helm 3.17 or later).
      zh: >-
        如果它仍由 `[[.manager]]` 管理，请关闭或重命名 chart 里的这一份；否则可以用 `--take-ownership`（Helm 3.17 及以上）接管。
  - when:
      line: 'missing key "meta\.helm\.sh/release-name"'
      kind: '^CustomResourceDefinition$'
    cause:
      en: >-
        The chart has the CRD `[[.name]]` among its templates, and it already exists without a release's ownership
        annotations. It came from a `crds/` folder, which Helm does not mark (an earlier version or release of this
        chart, or another chart), or was installed outside Helm.
      zh: >-
        chart 把 CRD `[[.name]]` 放在了模板里，而集群里已经有这个 CRD，且没有任何 release 的归属注解。它要么来自某个 `crds/` 目录（本 chart 的旧版本、另一个 release 或别的 chart；Helm 不会给这类 CRD 加注解），要么不是用 Helm 安装的。
  - when:
      line: 'continue with update: .*exists and cannot be imported'
    cause:
      en: >-
        [[if .name]]`[[.kind]]` `[[.name]]`[[else]]An object of the chart[[end]] already exists without this release's ownership metadata, and the upgrade takes it for new. It was made outside Helm or by a hook; or
        the chart changed its `apiVersion`, and the metadata was never set or was stripped.
      zh: >-
        [[if .name]]`[[.kind]]` `[[.name]]` [[else]]chart 里的某个对象[[end]]已经存在，但缺少这个 release 的归属标签和注解，而这次升级把它当成了新对象。它是在 Helm 之外或由钩子创建的；也可能是 chart 改了它的 `apiVersion`，而这些元数据从未设置或被去掉了。
  - when:
      line: 'missing key "(?:meta\.helm\.sh/release-name|app\.kubernetes\.io/managed-by)"'
    cause:
      en: >-
        [[if .name]]`[[.kind]]` `[[.name]]`[[else]]An object of the chart[[end]] already exists, and lacks the ownership metadata of a Helm release. It was created outside Helm, as by `kubectl`, an operator or the
        cluster itself, or was left by a hook or an old Helm.
      zh: >-
        [[if .name]]`[[.kind]]` `[[.name]]` [[else]]chart 中的某个对象[[end]]已经存在，但没有表明它属于本 release 的标签和注解。它不是用 Helm 创建的（比如来自 `kubectl`、某个 operator 或集群自身），或者是 hook、旧版 Helm 留下的。
  - when:
      line: 'existing resource conflict'
    cause:
      en: >-
        [[if .name]]`[[.kind]]` `[[.name]]`[[else]]An object of the chart[[end]] already exists outside this release,
        and Helm before 3.2 cannot adopt an object. Another release or an earlier install created it, or it was made
        by hand.
      zh: >-
        [[if .name]]`[[.kind]]` `[[.name]]` [[else]]chart 里的某个对象[[end]]已经存在且不属于这个 release，而 3.2 之前的 Helm 无法接管已有对象。它来自另一个 release、之前的安装，或是手工创建的。
    fix:
      en: >-
        Delete it if it is a leftover (deleting a CRD, Namespace or PVC deletes its data), or disable the value that
        renders it. To keep it, upgrade Helm and adopt it with `--take-ownership` (3.17 or later).
      zh: >-
        如果是残留就删除它（删除 CRD、Namespace 或 PVC 会连带删除数据），或者关闭渲染它的配置项。若要保留，请升级 Helm 并用 `--take-ownership`（3.17 及以上）接管。
  - when:
      line: 'Hook (?P<hook>(?:pre|post)-\w+) \S+ failed'
    cause:
      en: >-
        The `[[.hook]]` hook creates `[[.kind]]` `[[.name]]`, which is still there, usually from an earlier run. Helm
        does not remove a hook's objects with the release.
      zh: >-
        `[[.hook]]` 钩子要创建的 `[[.kind]]` `[[.name]]` 已经存在，通常是上一次运行留下的。Helm 卸载 release 时不会删除钩子创建的对象。
    fix:
      en: >-
        Delete it and retry. The chart should add `before-hook-creation` to the hook's `helm.sh/hook-delete-policy`.
      zh: >-
        请删除它后重试。chart 应在该钩子的 `helm.sh/hook-delete-policy` 里加上 `before-hook-creation`。
  - when:
      line: 'installation failed: (?:\d+ errors? occurred: \* )?[\w.]+ "[^"]+" already exists'
    cause:
      en: >-
        `[[.kind]]` `[[.name]]` came into being during this install, since Helm checks for foreign objects first. Most
        likely the chart renders that name twice; otherwise a hook or a controller creates it too.
      zh: >-
        Helm 安装前会先检查已有对象，所以 `[[.kind]]` `[[.name]]` 是在这次安装过程中出现的。多半是 chart 把这个名字渲染了两次，也可能是钩子或某个控制器也创建了它。
    fix:
      en: >-
        Look for it in the output of `helm template` with your values. Rename or disable one of the two; a long
        release name can also truncate two names to the same one.
      zh: >-
        请用同样的 values 执行 `helm template` 并查找这个名字，把其中一个改名或关闭。release 名过长时，两个名字也可能被截断成同一个。
  - when:
      line: '\w" already exists'
    cause:
      en: >-
        `[[.kind]]` `[[.name]]` already exists. Another release renders the same name (for a cluster-wide object, from
        any namespace), an earlier install left it, or this chart renders it twice.
      zh: >-
        `[[.kind]]` `[[.name]]` 已经存在：另一个 release 渲染了同名对象（集群级对象不分命名空间），或是之前安装的残留，也可能是这个 chart 把它渲染了两次。
    fix:
      en: >-
        If `helm template` shows it twice, rename or disable one of the two. Otherwise see whose it is from its labels.
        If it is in use, give this one another name or disable it in the values. Delete only a leftover; deleting a CRD
        or PVC deletes its data.
      zh: >-
        如果它在 `helm template` 的输出里出现两次，请给其中一个改名或禁用它。否则请从标签看它属于谁：仍在使用的话，在 values 里给这个对象改名或禁用它；只有遗留对象才可以删除，删除 CRD 或 PVC 会连数据一起删掉。
examples:
  - log: 'Error: INSTALLATION FAILED: Unable to continue with install: Secret "db" in namespace "web" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error: missing key "meta.helm.sh/release-name": must be set to "shop"'
    says: ['Secret/db -n web', 'release-name=shop', 'created outside Helm', 'only if it is a leftover']
  - log: 'Error: UPGRADE FAILED: ClusterRole "shop" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error: key "meta.helm.sh/release-name" must equal "blue": current value is "green"'
    says: ['another release, `green`']
  - log: 'Error: UPGRADE FAILED: rendered manifests contain a new resource that already exists. Unable to continue with update: existing resource conflict: namespace: web, name: shop, existing_kind: apps/v1, Kind=Deployment, new_kind: apps/v1, Kind=Deployment'
    says: ['before 3.2']
  - log: 'Error: release shop failed: configmaps "shop" already exists'
    says: ['`configmaps` `shop`']
  - log: |-
      helm install --name shop .
      Error: customresourcedefinitions.apiextensions.k8s.io "carts.shop.example" already exists
    says: ['carts.shop.example']
  - log: 'Error: release shop failed: namespaces "web" already exists'
    says: ['--create-namespace']
  - log: 'Error: release shop failed: clusterroles.rbac.authorization.k8s.io "shop" already exists'
    says: ['Another release']
  - log: 'Error: UPGRADE FAILED: rendered manifests contain a new resource that already exists. Unable to continue with update: existing resource conflict: kind: Deployment, namespace: web, name: shop'
    says: ['`apiVersion`']
  - log: 'Error: rendered manifests contain a resource that already exists. Unable to continue with install: existing resource conflict: kind: Secret, namespace: web, name: shop'
    says: ['cannot adopt']
  - log: 'Error: UPGRADE FAILED: pre-upgrade hooks failed: warning: Hook pre-upgrade shop/templates/job.yaml failed: jobs.batch "migrate" already exists'
    says: ['before-hook-creation']
  - log: |-
      Error: INSTALLATION FAILED: 1 error occurred:
      * services "shop" already exists
    says: ['renders that name twice']
  - log: 'Error: Unable to continue with install: ServiceAccount "shop" in namespace "web" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: key "app.kubernetes.io/managed-by" must equal "Helm": current value is "shop-operator"'
    says: ['managed by `shop-operator`']
  - log: 'Error: UPGRADE FAILED: Unable to continue with update: Ingress "shop" in namespace "web" exists and cannot be imported into the current release: invalid ownership metadata'
    says: ['by a hook']
  - log: |-
      Error: UPGRADE FAILED: pre-upgrade hooks failed: job failed: BackoffLimitExceeded
      Error: UPGRADE FAILED: pre-upgrade hooks failed: warning: Hook pre-upgrade shop/templates/job.yaml failed: jobs.batch "seed" already exists
    says: ['the real one']
  - log: 'Error: UPGRADE FAILED: rendered manifests contain a resource that already exists. Unable to continue with update: CustomResourceDefinition "shops.example.com" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error: missing key "meta.helm.sh/release-name": must be set to "shop"'
    says: ['`crds/` folder']
  - log: 'Error: INSTALLATION FAILED: rendered manifests contain a resource that already exists. Unable to continue with install: ClusterRole "reader" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error: missing key "meta.helm.sh/release-name": must be set to "shop"'
    says: ['created outside Helm']
  - log: 'Error: rendered manifests contain a resource that already exists. Unable to continue with install: ClusterRole "shop" in namespace "" exists and cannot be imported into the current release'
    says: ['another release owns it']
  - log: 'Error: INSTALLATION FAILED: object is being deleted: persistentvolumeclaims "data" already exists'
    says: ['still being deleted']
  - log: |-
      I set existingSecret.
      Error: Unable to continue with install: Secret "db" in namespace "web" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"
    says: ['names collide']
  - log: 'Error: CustomResourceDefinition "shops.example" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata; key "meta.helm.sh/release-name" must equal "a": current value is "b"'
    says: ['share the existing one']
counterexamples:
  - 'Error from server (AlreadyExists): namespaces "shop" already exists'
  - 'Error: rendered manifests contain a resource that already exists. Unable to continue with install: could not get information about the resource: resource name may not be empty'
