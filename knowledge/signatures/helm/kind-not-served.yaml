version: 1
id: helm-kind-not-served
summary: The cluster does not serve a kind that the chart renders
rank: cause
docs: https://kubernetes.io/docs/reference/using-api/deprecation-guide/
rules: [removed-api, invalid-value]
match:
  - 'no matches for kind "?(?P<kind>\w+)"? in version "?(?P<api>[\w./-]*\w)'
  - 'apiVersion "(?P<api>[\w./-]+)" in (?P<file>\S+) is not available'
  - 'could not find (?P<api>[\w.]+)/(?P<kind>\w+) for requested resource'
  - 'could not find version "(?P<served>\w+)" of (?P<group>[\w.]+)/(?P<kind>\w+) for requested resource'
  - 'no matches for (?P<api>[\w.]+/\w*), Kind=(?P<kind>\w+)'
  - '(?:Error|failed): (?:failed to create resource: )?the server could not find the requested resource \(post (?P<resource>\w+\.[\w-]+\.[\w.-]+)\)'
needsHelm: true
unless: 'if kind is a CRD, it should be installed before calling Start|unable to (?:create controller|start manager)'
cause:
  en: >-
    The cluster has no CustomResourceDefinition (CRD) that serves [[with all "kind" "api"]][[.]][[else]]the kind in
    `[[.file]]`[[end]] in `[[.api]]`: it is not installed; or an earlier install left one with only other versions, which Helm does not replace; or this release brings it in `templates/` or as a hook, too late for the check that Helm makes first.[[range
    others]][[if apiRemoved .api .kind]] `[[.kind]]` in `[[.api]]` is refused too: Kubernetes [[apiRemoved .api .kind]]
    removed it.[[else if and .kind (ne .api $.api)]] `[[.kind]]` in `[[.api]]` is missing too.[[end]][[end]]
  zh: >-
    集群里没有提供 `[[.api]]` 中[[with all "kind" "api"]] [[.]] [[else]] `[[.file]]` 所用类型[[end]]的 CRD：可能是没有安装；可能是之前留下的 CRD 只有其他版本，而 Helm 不会替换它；也可能是本 release 把它放在 `templates/` 里或作为 hook，赶不上 Helm 安装前的校验。[[range others]][[if apiRemoved .api .kind]]`[[.api]]` 的 `[[.kind]]` 也被拒绝了：它已在 Kubernetes [[apiRemoved .api .kind]] 中移除。[[else if and .kind (ne .api $.api)]]`[[.api]]` 的 `[[.kind]]` 同样缺失。[[end]][[end]]
fix:
  en: >-
    Install the CRDs first, from the operator that provides them or with `kubectl apply -f`, in a version that serves
    this API. If you do not need the object, disable the value that renders it. If it is off already, the template
    ignores that switch.
  zh: >-
    请先安装提供该 API 的 CRD（通过对应的 operator，或用 `kubectl apply -f`），注意版本要匹配。不需要这个对象的话，请关掉渲染它的开关；如果已经关掉了，那就是模板没有理会这个开关。
variants:
  - when:
      thread: 'plugin "diff" exited with error'
      line: 'Failed to render chart'
    if: 'and .kind (not (mentions `current release manifest`)) (not (apiSince .api .kind)) (not (apiRemoved .api .kind)) (matches `\.` .api)'
    cause:
      en: >-
        The cluster does not serve [[all "kind"]] yet. `helm diff` checks the objects against the cluster and installs
        nothing, so it fails even where the chart brings the CRD in `crds/`.
      zh: >-
        集群还不提供 [[all "kind"]]。`helm diff` 只对照集群检查对象而不安装任何东西，所以即使 chart 的 `crds/` 里带有这个 CRD 也会失败。
    fix:
      en: >-
        If `helm show crds` lists it, install once without the diff (`helmfile sync`, or `disableValidationOnInstall:
        true`). If not, install the CRDs first, or disable the value that renders the object.
      zh: >-
        如果 `helm show crds` 里有它，请先跳过 diff 安装一次（`helmfile sync`，或设置 `disableValidationOnInstall: true`）。如果没有，请先安装 CRD，或关掉渲染该对象的配置项。
  - when:
      line: 'failed to install CRD (?P<crdFile>[\w./-]+):'
    if: 'and .kind (not (matches `\.k8s\.io/|^[a-z]*/?v\d` .api))'
    cause:
      en: >-
        `[[.crdFile]]` holds a `[[.kind]]`, which is a custom resource and no CRD. Helm looks up every kind in the
        file before it creates anything from it, and the cluster does not serve `[[.api]]` yet.
      zh: >-
        `[[.crdFile]]` 里有一个 `[[.kind]]`，它是自定义资源，不是 CRD。Helm 会先查找文件里的所有类型再创建对象，而集群此时还不提供 `[[.api]]`。
    fix:
      en: >-
        The chart should keep only CRDs in `crds/`, and move that object to `templates/`. Meanwhile, apply its CRD
        with `kubectl apply -f` and install again.
      zh: >-
        chart 的 `crds/` 里应当只放 CRD，这个对象要移到 `templates/`。在此之前，可以先用 `kubectl apply -f` 创建它的 CRD，再重新安装。
  - if: '.resource'
    cause:
      en: >-
        The cluster does not serve `[[.resource]]` in the version that the chart renders. Its CRD is missing, has
        other versions, or was created too late by the same release.
      zh: >-
        集群没有提供 chart 所渲染版本的 `[[.resource]]`：它的 CRD 不存在、只有其他版本，或者由同一个 release 创建而来不及生效。
    fix:
      en: >-
        Check `kubectl get crd [[.resource]]`, apply the CRD first, and retry.
      zh: >-
        请用 `kubectl get crd [[.resource]]` 检查，先安装 CRD 再重试。
  - if: .served
    cause:
      en: >-
        The chart renders `[[.kind]]` in `[[.group]]/[[.served]]`, and the cluster serves that kind only in another
        version.[[with apiRemoved (print .group "/" .served) .kind]] This one was removed in Kubernetes [[.]].[[end]]
      zh: >-
        chart 渲染的 `[[.kind]]` 使用了 `[[.group]]/[[.served]]`，而集群只提供它的其他版本。[[with apiRemoved (print .group "/" .served) .kind]]这个版本已在 Kubernetes [[.]] 中移除。[[end]]
    fix:
      en: >-
        Use a chart version that renders [[with apiInstead (print .group "/" .served) .kind]]`[[.]]`[[else]]the version
        that `kubectl api-resources` shows[[end]], or change the template's `apiVersion`.
      zh: >-
        请换用渲染[[with apiInstead (print .group "/" .served) .kind]] `[[.]]` [[else]] `kubectl api-resources` 所列版本[[end]]的 chart，或修改模板里的 `apiVersion`。
  - when:
      thread: 'current release manifest|unable to build kubernetes objects for delete'
    docs: https://helm.sh/docs/topics/kubernetes_apis/
    cause:
      en: >-
        The manifest that Helm stored for the installed release still has `[[.kind]]` in `[[.api]]`, which the cluster
        no longer serves[[with apiRemoved .api .kind]] (removed in Kubernetes [[.]])[[end]]. Helm must read that old
        manifest first, so a newer chart does not help.
      zh: >-
        Helm 为已安装的 release 保存的清单里仍有 `[[.api]]` 的 `[[.kind]]`，而集群已经不再提供它[[with apiRemoved .api .kind]]（Kubernetes [[.]] 起移除）[[end]]。Helm 必须先读取这份旧清单，所以只换新版 chart 没有用。
    fix:
      en: >-
        Rewrite the stored release with the helm-mapkubeapis plugin, `helm mapkubeapis [[.release | default
        "RELEASE"]] -n [[.namespace | default "NAMESPACE"]]`, then upgrade to a chart that uses served APIs.[[if not
        (apiRemoved .api .kind)]] For a custom kind, put its CRD back first.[[end]]
      zh: >-
        用 helm-mapkubeapis 插件改写保存的 release：`helm mapkubeapis [[.release | default "RELEASE"]] -n [[.namespace | default "NAMESPACE"]]`，然后再升级到使用新 API 的 chart。[[if not (apiRemoved .api .kind)]]如果是自定义资源，请先把它的 CRD 装回来。[[end]]
  - if: 'and (apiSince .api .kind) (or (not (apiRemoved .api .kind)) (satisfies (print "< " (apiSince .api .kind)) .kubeVersion))'
    cause:
      en: >-
        The cluster is too old for the chart: `[[.kind]]` in `[[.api]]` is built into Kubernetes, but only from
        [[apiSince .api .kind]] on. No CRD is missing.
      zh: 集群版本对这个 chart 来说太旧：`[[.api]]` 的 `[[.kind]]` 是 Kubernetes 内置资源，但从 [[apiSince .api .kind]] 起才提供。这和 CRD 无关。
    fix:
      en: >-
        Upgrade the cluster to Kubernetes [[apiSince .api .kind]] or later, or use an older chart version that renders
        the beta API. A chart can serve both by testing `.Capabilities.APIVersions.Has`.
      zh: >-
        请把集群升级到 Kubernetes [[apiSince .api .kind]] 或更高版本，或者改用仍使用 beta API 的旧版 chart。chart 可以用 `.Capabilities.APIVersions.Has` 同时兼容两者。
  - if: 'and (apiRemoved .api .kind) (not (satisfies "< 1.16" .kubeVersion))'
    cause:
      en: >-
        The chart renders `[[.kind]]` in `[[.api]]`, which was removed in Kubernetes [[apiRemoved .api .kind]]. It was a built-in API, so no CRD brings it back.
      zh: >-
        chart 渲染的 `[[.kind]]` 使用了 `[[.api]]`，而这个 API 已在 Kubernetes [[apiRemoved .api .kind]] 中移除。它原本是内置资源，安装 CRD 也无济于事。
    fix:
      en: >-
        [[with apiInstead .api .kind]]Use a newer chart version, or change the template to `apiVersion: [[.]]` and
        adapt the fields that changed with it.[[else]]Nothing replaces it: disable the value that renders `[[.kind]]`,
        or upgrade to a chart version without it.[[if eq .kind "PodSecurityPolicy"]] Pod Security Admission does its
        job now.[[end]][[end]][[range others]][[if apiRemoved .api .kind]] `[[.kind]]` in `[[.api]]` is gone
        too[[with apiInstead .api .kind]]: use `[[.]]`[[end]].[[else if not (apiNow .kind)]] `[[.kind]]` in `[[.api]]` also needs its CRD.[[end]][[end]][[if mentions `helm template|kustomize`]] If the chart chooses by `.Capabilities`, give `helm template` your cluster's `--kube-version` and `--api-versions`.[[end]]
      zh: >-
        [[with apiInstead .api .kind]]请换用新版本的 chart，或把模板改成 `apiVersion: [[.]]`，并相应调整有变化的字段。[[else]]它没有替代的 API：请在 values 里关掉生成 `[[or .kind .file]]` 的开关，或升级到不再使用它的 chart 版本。[[end]][[range others]][[if apiRemoved .api .kind]]`[[.api]]` 的 `[[.kind]]` 也已移除[[with apiInstead .api .kind]]，请改用 `[[.]]`[[end]]。[[else if not (apiNow .kind)]]`[[.api]]` 的 `[[.kind]]` 还需要对应的 CRD。[[end]][[end]][[if mentions `helm template|kustomize`]]如果 chart 是按 `.Capabilities` 选择版本的，请给 `helm template` 加上与集群一致的 `--kube-version` 和 `--api-versions`。[[end]]
  - when:
      api: '^(?:extensions|apps)/v1beta\d$'
    if: not .kind
    cause:
      en: >-
        `[[.file]]` uses `[[.api]]`, which Kubernetes removed: in 1.16 for workloads, and in 1.22 for Ingress.
      zh: >-
        `[[.file]]` 使用的 `[[.api]]` 已被 Kubernetes 移除：工作负载在 1.16，Ingress 在 1.22。
    fix:
      en: >-
        Use a newer chart version, or change the template to `apps/v1` (with a `selector`) or `networking.k8s.io/v1`.
      zh: 请换用新版本的 chart，或把模板改成 `apps/v1`（需要 `selector`）或 `networking.k8s.io/v1`。
  - when:
      api: '^(?:v1|(?:apps?|batch|extensions|policy|autoscaling|(?:networking|rbac\.authorization|storage)\.k8s\.io)(?:/\w*)?)$'
    if: 'and (apiNow .kind) (ne (apiNow .kind) .api) (not (apiRemoved .api .kind))'
    cause:
      en: >-
        The chart renders `[[.kind]]` with `apiVersion: [[.api]]`, which is the wrong one: Kubernetes serves that kind
        as `[[apiNow .kind]]`. No CRD is missing.
      zh: >-
        chart 给 `[[.kind]]` 写的是 `apiVersion: [[.api]]`，这是错的：Kubernetes 里这个类型属于 `[[apiNow .kind]]`。并不是缺少 CRD。
    fix:
      en: >-
        Change the template to `apiVersion: [[apiNow .kind]]`, or to what `kubectl api-resources` shows for it on an
        older cluster.
      zh: >-
        请把模板改成 `apiVersion: [[apiNow .kind]]`；较旧的集群请以 `kubectl api-resources` 显示的为准。
  - when:
      api: '^(?:v1|(?:apps|batch|extensions|policy|autoscaling|(?:networking|rbac\.authorization|storage|apiextensions|admissionregistration|scheduling)\.k8s\.io)/\w*)$'
    cause:
      en: >-
        The chart renders [[with .kind]]`[[.]]`[[else]]`[[.file]]`[[end]] with `apiVersion: [[.api]]`. The group is
        built into Kubernetes, but this cluster does not serve that pair: the kind or the version is mistyped (case
        matters), or the version was removed, or is newer than the cluster.
      zh: >-
        chart 给[[with .kind]] `[[.]]` [[else]] `[[.file]]` [[end]]写的是 `apiVersion: [[.api]]`。这个 API 组是 Kubernetes 内置的，但集群不提供这个组合：可能是 kind 或版本写错了（区分大小写），也可能是该版本已被移除，或比集群更新。
    fix:
      en: >-
        See what the cluster serves with `kubectl api-resources`, and put that apiVersion in the template or use a
        chart version that matches the cluster.
      zh: 用 `kubectl api-resources` 查看集群提供的版本，把模板改成该 apiVersion，或换用与集群匹配的 chart 版本。
  - when:
      api: '^(?:route|security|apps|image|build|console|config)\.openshift\.io/'
    cause:
      en: >-
        The chart renders `[[or .kind .file]]` in `[[.api]]`, an API of OpenShift, and this cluster does not serve it.
      zh: >-
        chart 渲染了 `[[.api]]` 下的 `[[or .kind .file]]`，这是 OpenShift 的 API，当前集群并不提供。
    fix:
      en: >-
        On other Kubernetes, turn off the chart's value for OpenShift or for this object. On OpenShift, check the
        context with `oc whoami --show-server`.
      zh: >-
        如果不是 OpenShift 集群，请关闭 chart 里与 OpenShift 或该对象相关的配置项；如果是，请用 `oc whoami --show-server` 确认连的是哪个集群。
  - when:
      thread: 'skipping unknown hook: "crd-install"'
    if: '.kind'
    cause:
      en: >-
        The cluster has no CustomResourceDefinition (CRD) that serves [[all "kind"]] in [[all "api"]]. The chart
        installs its CRDs with the `crd-install` hook of Helm 2, which later versions skip.
      zh: >-
        集群里没有提供 [[all "api"]] 中 [[all "kind"]] 的 CRD。chart 是用 Helm 2 的 `crd-install` hook 安装 CRD 的，而之后的 Helm 会跳过它。
    fix:
      en: >-
        Apply the CRDs with `kubectl apply -f` first. The chart should move them to `crds/`.
      zh: >-
        请先用 `kubectl apply -f` 安装 CRD。chart 应当把它们移到 `crds/` 目录。
  - when:
      thread: '\bhelm\b[^\n]*(?:--dry-run|--validate)|contains CRDs\. Rendering may fail'
    if: 'and .kind (not (matches `^(?:monitoring\.coreos\.com|cert-manager\.io)/` .api))'
    cause:
      en: >-
        The cluster has no CustomResourceDefinition (CRD) that serves [[all "kind"]] in [[all "api"]]. A dry run checks
        the objects against the cluster and installs nothing, so it fails even where the chart brings the CRD in
        `crds/`.
      zh: >-
        集群里没有提供 [[all "api"]] 中 [[all "kind"]] 的 CRD。dry run 会对照集群检查对象，但什么都不安装，所以即使 chart 的 `crds/` 里带有这个 CRD 也会失败。
    fix:
      en: >-
        If `helm show crds` lists it, install without the flag, or preview with plain `helm template`. If not, install
        the CRDs first, or disable the value that renders the object.
      zh: >-
        如果 `helm show crds` 里有它，请去掉该参数直接安装，或改用 `helm template` 预览；否则请先安装 CRD，或关闭渲染该对象的开关。
  - when:
      api: '^monitoring\.coreos\.com/'
    fix:
      en: >-
        Install the Prometheus Operator's CRDs first (the `prometheus-operator-crds` or `kube-prometheus-stack` chart,
        or `kubectl apply --server-side`). Or disable the value that renders `[[or .kind .file]]`. If it is off already,
        the template ignores that switch.
      zh: >-
        请先安装 Prometheus Operator 的 CRD（`prometheus-operator-crds` 或 `kube-prometheus-stack` chart，或 `kubectl apply --server-side`），或者关掉渲染 `[[or .kind .file]]` 的开关；如果已经关掉了，那就是模板没有理会这个开关。
  - when:
      api: '^(?:cert-manager\.io|certmanager\.k8s\.io)/'
    fix:
      en: >-
        Install cert-manager with its CRDs first (`--set crds.enabled=true`), or disable the value that renders `[[or
        .kind .file]]`. Current cert-manager serves only `cert-manager.io/v1`.
      zh: >-
        请先安装 cert-manager 及其 CRD（`--set crds.enabled=true`），或者在 values 里关掉生成 `[[or .kind .file]]` 的开关。新版 cert-manager 只提供 `cert-manager.io/v1`。
  - when:
      line: 'upgrade failed'
    if: .kind
    docs: https://helm.sh/docs/chart_best_practices/custom_resource_definitions/
    cause:
      en: >-
        The cluster has no CustomResourceDefinition (CRD) that serves [[all "kind" "api"]] in `[[.api]]`. It is new in
        this chart's `crds/`, which Helm applies only at the first install and never on `helm upgrade`; or the operator
        that provides it is not installed, or no longer serves this version.[[range others]][[if and .kind (ne .api $.api)]] `[[.kind]]` in `[[.api]]` is not served either.[[end]][[end]]
      zh: >-
        集群里没有提供 `[[.api]]` 中 [[all "kind" "api"]] 的 CRD。可能它是这个 chart 的 `crds/` 里新增的（Helm 只在首次安装时应用这些文件，`helm upgrade` 不会）；也可能是提供它的 operator 没有安装，或已不再支持这个版本。[[range others]][[if and .kind (ne .api $.api)]]集群同样不提供 `[[.api]]` 的 `[[.kind]]`。[[end]][[end]]
    fix:
      en: >-
        If `helm show crds CHART --version VERSION` has it, pipe that into `kubectl apply --server-side -f -` and
        upgrade again. If `kubectl api-resources` lists the kind in another version, use that `apiVersion`. Otherwise
        install its operator, or disable the value that renders the object.
      zh: >-
        如果 `helm show crds CHART --version VERSION` 里有它，请把输出交给 `kubectl apply --server-side -f -`，再重新升级。如果 `kubectl api-resources` 里该类型是另一个版本，请改用那个 `apiVersion`。否则请安装对应的 operator，或关掉渲染该对象的开关。
  - when:
      line: '(?-i:Error): validation failed: '
    fix:
      en: >-
        Install the CRDs first with `kubectl apply -f`: this is Helm 2, which ignores a chart's `crds/` folder. If you
        do not need the object, disable the value that renders it.
      zh: >-
        请先用 `kubectl apply -f` 安装 CRD：这是 Helm 2，它不会处理 chart 的 `crds/` 目录。如果不需要这个对象，可以关闭渲染它的配置项。
examples:
  - log: |
      Error: INSTALLATION FAILED: resource mapping not found for name: "shop" namespace: "" from "": no matches for kind "CronJob" in version "batch/v1beta1"
      ensure CRDs are installed first
    says: ['Kubernetes 1.25', 'apiVersion: batch/v1']
  - log: 'Error: INSTALLATION FAILED: no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"'
    says: ['Nothing replaces it']
  - log: 'Error: INSTALLATION FAILED: no matches for kind "HorizontalPodAutoscaler" in version "autoscaling/v2"'
    says: ['too old', '1.23']
  - log: 'Error: UPGRADE FAILED: unable to build kubernetes objects from current release manifest: no matches for kind "Ingress" in version "extensions/v1beta1"'
    says: ['mapkubeapis']
  - log: 'Error: apiVersion "apps/v1beta2" in shop/templates/web.yaml is not available'
    says: ['`apps/v1`']
  - log: 'Error: INSTALLATION FAILED: no matches for kind "Deployment" in version "v1"'
    says: ['api-resources']
  - log: 'Error: INSTALLATION FAILED: no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"'
    says: ['Prometheus Operator']
  - log: 'Error: INSTALLATION FAILED: no matches for kind "Issuer" in version "cert-manager.io/v1"'
    says: ['crds.enabled']
  - log: 'Error: UPGRADE FAILED: no matches for kind "Basket" in version "shop.example/v1"'
    says: ['helm show crds']
  - log: 'Error: INSTALLATION FAILED: no matches for kind "Basket" in version "shop.example/v1"'
    says: ['Install the CRDs first']
  - log: 'Error: unable to recognize "": no matches for kind "CronJob" in version "batch/v1beta1", unable to recognize "": no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"'
    says: ['Nothing replaces it', 'use `batch/v1`']
  - log: 'The Kubernetes API could not find version "v1beta1" of batch/CronJob for requested resource shop/sweep.'
    says: ['1.25', '`batch/v1`']
  - log: 'Error: INSTALLATION FAILED: no matches for kind "Route" in version "route.openshift.io/v1"'
    says: ['OpenShift']
  - log: 'Error: validation failed: unable to recognize "": no matches for kind "Cart" in version "shop.example/v1"'
    says: ['Helm 2']
  - log: 'Error: release shop failed: the server could not find the requested resource (post carts.shop.example)'
    says: ['kubectl get crd carts.shop.example']
  - log: 'Error: failed to install CRD crds/all.yaml: unable to recognize "": no matches for kind "Till" in version "shop.example/v1"'
    says: ['only CRDs']
  - log: |-
      Error: Failed to render chart: exit status 1: Error: no matches for kind "Till" in version "shop.example/v1"
      Error: plugin "diff" exited with error
    says: ['helmfile sync']
  - log: |-
      helm install shop ./shop --dry-run
      Error: INSTALLATION FAILED: no matches for kind "Shop" in version "example.com/v1"
    says: ['A dry run']
  - log: 'Error: INSTALLATION FAILED: no matches for kind "Ingress" in version "apps/v1"'
    says: ['serves that kind as `networking.k8s.io/v1`']
  - log: |-
      info: skipping unknown hook: "crd-install"
      Error: unable to build kubernetes objects from release manifest: no matches for kind "Shop" in version "example.com/v1"
    says: ['which later versions skip']
  - log: 'Error: INSTALLATION FAILED: no matches for kind "Deployment" in version "app/v1"'
    says: ['as `apps/v1`']
  - log: 'Error: INSTALLATION FAILED: unable to build kubernetes objects from release manifest: no matches for kind "PodSecurityPolicy" in version "policy/v1beta1", no matches for kind "Shop" in version "example.com/v1"'
    says: ['serves `Shop` in', '1.25 removed it']
  - log: |-
      helm template
      Error: INSTALLATION FAILED: unable to build kubernetes objects from release manifest: no matches for kind "Shop" in version "example.com/v1", no matches for kind "CronJob" in version "batch/v1beta1"
    says: ['also needs its CRD', '--api-versions']
counterexamples:
  - 'error: unable to recognize "basket.yaml": no matches for kind "Basket" in version "shop.example/v1"'
  - |-
    no matches for kind "Till" in version "shop.example/v1"
    The folder has helm_chart and crds.yaml. I ran kubectl apply -f crds.yaml:
    error: error validating "crds.yaml": error validating data: unknown field "spec"
