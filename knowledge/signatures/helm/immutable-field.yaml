version: 1
id: helm-immutable-field
summary: An upgrade changes a field that cannot change
rank: cause
docs: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
match:
  - '(?:(?P<kind>\w+)(?:\.[\w.]+)? "(?P<name>[\w.:/-]+)" is invalid: \[?)?spec: Forbidden: (?P<statefulSet>updates to statefulset spec)'
  - '(?P<kind>\w+)(?:\.[\w.]+)? "(?P<name>[\w.:/-]+)" is invalid: \[?(?:.*, )?(?P<field>[\w.\[\]]+): (?:Invalid value|Forbidden): (?:(?:.*[{\[].*)?\n(?:.*\n){0,5}?)??.*?(?:is immutable|cannot change roleRef|may not change once set|updates to \w+ are forbidden|field can not be less than|pod updates may not change fields)'
  - '(?P<kind>Job)\.batch "(?P<name>[\w.:/-]+)" is invalid: \[?(?:.*, )?(?P<field>spec\.template): Invalid value: core\.PodTemplateSpec'
  - '(?P<field>spec\.[\w.]+): Invalid value: (?:.*\n){0,6}?.*?field is immutable'
  - 'cannot patch "[\w.-]+" with kind \w+: (?P<kind>\w+)\.apps "(?P<name>[\w.-]+)" is invalid: (?P<field>spec\.selector): Invalid value: v1\.LabelSelector\{MatchLabels:map\['
  - 'cannot patch "(?P<name>[\w.-]+)" with kind (?P<kind>Job)(?:: Job\.batch "[\w.-]+"(?: is invalid)?)?\W*$'
needsHelm: true
explains: [helm-invalid-object, helm-object-not-in-release]
cause:
  en: >-
    The upgrade changes `[[.field]]`[[with all "name" "kind"]] of `[[$.kind]]` [[.]][[end]], which is immutable once the
    object exists.
  zh: 这次升级修改了[[with all "name" "kind"]] `[[$.kind]]` [[.]] 的[[end]] `[[.field]]`，而这个字段在对象创建后不能再改。
fix:
  en: >-
    Keep the old value, or delete the object once and let the upgrade recreate it. Back up first if it holds data;
    deleting a CRD deletes all objects of its kind.
  zh: >-
    请保持原来的值，或者先删除该对象，让升级重新创建。对象里有数据的话请先备份；删除 CRD 会连带删除该类型的所有对象。
variants:
  - when:
      line: 'failed to replace object'
      kind: '^(?:PersistentVolumeClaim|Service)$'
    cause:
      en: >-
        `--force` replaces `[[.kind]]` `[[.name]]` with the rendered manifest, which lacks the immutable fields that
        the cluster filled in, such as [[if eq .kind "Service"]]`clusterIP`[[else]]`volumeName`[[end]].
      zh: >-
        `--force` 会用渲染结果整体替换 `[[.kind]]` `[[.name]]`，而渲染结果里没有集群自动填写的不可变字段，例如 [[if eq .kind "Service"]]`clusterIP`[[else]]`volumeName`[[end]]。
    fix:
      en: >-
        Upgrade without `--force` (`--force-replace` in Helm 4, or your tool's `force` setting). [[if mentions `cannot patch`]]The object that failed without it must then be deleted and recreated by hand; this one need not.[[else]]Nothing needs to be deleted.[[end]]
      zh: >-
        请去掉 `--force`（Helm 4 中是 `--force-replace`，或所用工具的 `force` 选项）再升级。[[if mentions `cannot patch`]]不加该参数时失败的那个对象需要手动删除重建，这个对象不用。[[else]]不需要删除任何对象。[[end]]
  - when:
      statefulSet: 'statefulset'
      thread: 'is invalid: \[?spec\.selector: Invalid value: v1\.LabelSelector'
    cause:
      en: >-
        The upgrade changes the labels in the immutable `spec.selector` of[[range mentions `"[\w.-]+" is invalid:
        \[?spec\.selector`]] `[[cut `" is invalid.*|^"` .]]`[[end]]. It also changes an immutable part of the
        StatefulSet[[with all "name" "kind"]] [[.]][[end]], most likely by the same labels in its `selector` or
        `volumeClaimTemplates`.
      zh: >-
        这次升级修改了[[range mentions `"[\w.-]+" is invalid: \[?spec\.selector`]] `[[cut `" is invalid.*|^"` .]]`[[end]] 不可变的 `spec.selector` 里的标签。它还修改了 StatefulSet[[with all "name" "kind"]] [[.]] [[end]]中不可变的部分，多半也是 `selector` 或 `volumeClaimTemplates` 里的这些标签。
    fix:
      en: >-
        Delete each of those workloads once, and upgrade again to recreate them; their pods restart. A StatefulSet's
        volume claims stay, unless its retention policy says otherwise. The chart should keep only stable labels in
        selectors.
      zh: >-
        请把这些工作负载各删除一次，再重新升级即可重建（Pod 会重启）。除非保留策略另有设置，StatefulSet 的 PVC 不会被删除。chart 的 selector 里只应保留固定不变的标签。
  - when:
      statefulSet: 'statefulset'
      thread: '(?:chang|renam|modif|updat)\w* (?:of |in |to )?(?:the )?\W?(?P<changed>(?-i:serviceName|podManagementPolicy))\b'
    docs: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/
    cause:
      en: >-
        `[[.changed]]`, which you say has changed, is immutable once the StatefulSet[[with all "name" "kind"]] [[.]][[end]] exists.
      zh: >-
        你提到 `[[.changed]]` 有改动，而 StatefulSet[[with all "name" "kind"]] [[.]] [[end]]创建之后这个字段不能再改。
    fix:
      en: >-
        Keep the old value, or run `kubectl delete statefulset[[range all "name" "kind"]] [[.]][[else]] NAME[[end]] --cascade=orphan`, which keeps
        the pods and volumes, and upgrade again to recreate it.
      zh: >-
        请保持原来的值；或者执行 `kubectl delete statefulset[[range all "name" "kind"]] [[.]][[else]] NAME[[end]] --cascade=orphan`（Pod 和存储卷会保留），再重新升级即可重建。
  - when:
      statefulSet: 'statefulset'
      thread: 'volumeClaimTemplates?\b[^\n]{0,120}\blabels?\b|\blabels?\b[^\n]{0,120}volumeClaimTemplate'
    docs: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/
    cause:
      en: >-
        `volumeClaimTemplates` of the StatefulSet[[with all "name" "kind"]] [[.]][[end]] is immutable, its labels included. If
        they hold the chart's or the application's version, every upgrade changes them; `helm diff upgrade` confirms it.
      zh: >-
        StatefulSet[[with all "name" "kind"]] [[.]] [[end]]的 `volumeClaimTemplates` 不可变，其中的标签也不例外。如果标签里带有 chart 或应用的版本号，每次升级都会改动它；可以用 `helm diff upgrade` 确认。
    fix:
      en: >-
        Run `kubectl delete statefulset[[range all "name" "kind"]] [[.]][[else]] NAME[[end]] --cascade=orphan`, which keeps the pods and volumes,
        and upgrade again to recreate it. The chart should put only its selector labels there.
      zh: >-
        执行 `kubectl delete statefulset[[range all "name" "kind"]] [[.]][[else]] NAME[[end]] --cascade=orphan`（Pod 和存储卷会保留），再重新升级即可重建。chart 应当只在这里放 selector 标签。
  - when:
      statefulSet: 'statefulset'
    docs: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/
    cause:
      en: >-
        The upgrade changes a part of the StatefulSet[[with all "name" "kind"]] [[.]][[end]] that is immutable; the
        error does not say which. Most often it is `volumeClaimTemplates` (its size, storage class or labels), and
        otherwise a field such as the `selector`. `helm diff upgrade` shows which.
      zh: >-
        这次升级修改了 StatefulSet[[with all "name" "kind"]] [[.]] [[end]]中不可变的部分，报错没有指出是哪一项。最常见的是 `volumeClaimTemplates`（容量、存储类或标签），其次是 `selector` 等字段。用 `helm diff upgrade` 可以看出来。
    fix:
      en: >-
        Run `kubectl delete statefulset[[range all "name" "kind"]] [[.]][[else]] NAME[[end]] --cascade=orphan`, which keeps the pods and
        volumes, and upgrade again to recreate it. To grow a volume, also edit the size in each PVC. The chart should
        keep version labels out of those fields.
      zh: >-
        执行 `kubectl delete statefulset[[range all "name" "kind"]] [[.]][[else]] NAME[[end]] --cascade=orphan`（Pod 和存储卷会保留），再重新升级即可重建。要扩容的话，还需直接修改每个 PVC 的容量。chart 不应把带版本号的标签放进这些字段。
  - when:
      field: '^spec\.selector'
      line: '"(?P<moving>app\.kubernetes\.io/version|helm\.sh/chart|chart|version)": ?"[\w.-]*\d\.\d'
    cause:
      en: >-
        `spec.selector`[[with all "name" "kind"]] of `[[$.kind]]` [[.]][[end]] includes the label `[[.moving]]`, which
        changes with each version, and a selector is immutable.
      zh: >-
        [[with all "name" "kind"]]`[[$.kind]]` [[.]] 的 [[end]]`spec.selector` 里含有标签 `[[.moving]]`，它的值随版本变化，而 selector 创建后不能再改。
    fix:
      en: >-
        Delete the workload once, with `kubectl delete [[.kind | default "deployment" | lower]][[range all "name" "kind"]] [[.]][[else]] NAME[[end]]`, and upgrade again to recreate it; its pods restart. It will recur until the chart removes its version labels from `matchLabels`.
      zh: >-
        先执行 `kubectl delete [[.kind | default "deployment" | lower]][[range all "name" "kind"]] [[.]][[else]] NAME[[end]]`，再重新升级即可重建（Pod 会重启）。在 chart 把带版本号的标签从 `matchLabels` 里去掉之前，每次升级都会再遇到。
  - when:
      field: '^spec\.selector'
    cause:
      en: >-
        The upgrade changes the labels in `spec.selector`[[with all "name" "kind"]] of `[[$.kind]]` [[.]][[end]], and a
        selector is immutable. This chart version has other selector labels, or a value that goes into them has changed,
        such as `nameOverride`.
      zh: >-
        这次升级修改了[[with all "name" "kind"]] `[[$.kind]]` [[.]] 的[[end]] `spec.selector`，而 selector 创建后不能再改。可能是新版 chart 改了 selector 标签，也可能是其中用到的值（如 `nameOverride`）变了。
    fix:
      en: >-
        Delete the workload once, with `kubectl delete [[.kind | default "deployment" | lower]][[range all "name" "kind"]] [[.]][[else]] NAME[[end]]`, and upgrade again to recreate it; its pods restart. The chart should keep only stable labels in `matchLabels`, and no version.
      zh: >-
        先执行 `kubectl delete [[.kind | default "deployment" | lower]][[range all "name" "kind"]] [[.]][[else]] NAME[[end]]`，再重新升级即可重建（Pod 会重启）。chart 的 `matchLabels` 里只应保留固定不变的标签，不要放版本号。
  - when:
      field: '^spec\.clusterIP'
    cause:
      en: >-
        The upgrade tries to change `clusterIP` of the Service[[with all "name" "kind"]] [[.]][[end]], which is immutable. It
        happens when the chart renders `clusterIP: ""`, when `--force` replaces the object, or when it becomes or
        stops being headless.
      zh: >-
        这次升级试图修改 Service[[with all "name" "kind"]] [[.]] [[end]]的 `clusterIP`，而它不可变。chart 渲染了 `clusterIP: ""`、使用了 `--force`，或者在 headless 与普通 Service 之间切换时都会这样。
    fix:
      en: >-
        Upgrade without `--force`, and have the template omit `clusterIP` when it is empty. For a real change, delete
        the Service once and upgrade again.
      zh: 请去掉 `--force`，并让模板在 `clusterIP` 为空时不输出该字段。确实要改的话，先删除这个 Service 再升级。
  - when:
      kind: '^Job$'
    if: 'not (matches `^spec\.(?:completion|selector)` .field)'
    cause:
      en: The upgrade changes the pod template of the Job `[[.name]]`, and a Job's template is immutable.
      zh: 这次升级修改了 Job `[[.name]]` 的 Pod 模板，而 Job 的模板创建后不能再改。
    fix:
      en: >-
        Run `kubectl delete job [[.name]]` and upgrade again. The chart should make it a hook (`helm.sh/hook` with
        `before-hook-creation`), or put the revision in its name.
      zh: >-
        执行 `kubectl delete job [[.name]]` 后重新升级。chart 应当把它改成 hook（`helm.sh/hook` 配合 `before-hook-creation`），或在名字里加上 revision。
  - when:
      kind: '^PersistentVolumeClaim$'
      thread: '- ?StorageClassName: &"(?P<class>[\w.-]+)",\n\+ ?StorageClassName: (?:nil|&"")'
    cause:
      en: >-
        The upgrade clears the storage class of the PersistentVolumeClaim [[all "name" "kind"]], which is immutable. The
        chart renders an empty `storageClassName`, and the live claim has `[[.class]]`, usually from the cluster's
        default.
      zh: >-
        这次升级会清空 PersistentVolumeClaim [[all "name" "kind"]] 的存储类，而它不可变。chart 渲染的 `storageClassName` 是空的，线上的 PVC 则是 `[[.class]]`（通常来自集群的默认存储类）。
    fix:
      en: >-
        Set the storage class to `[[.class]]` in your values. The chart should leave the field out when it is empty. Do
        not delete the claim, which may delete its data.
      zh: >-
        请在 values 里把存储类设为 `[[.class]]`。chart 应当在它为空时不输出该字段。不要删除 PVC，否则可能丢失数据。
  - when:
      kind: '^PersistentVolumeClaim$'
    cause:
      en: >-
        The upgrade changes the PersistentVolumeClaim `[[.name]]`. A claim can only grow: its storage class, access
        modes and volume are immutable.
      zh: >-
        这次升级修改了 PersistentVolumeClaim `[[.name]]`。PVC 只能扩容，存储类、访问模式和绑定的卷都不可变。
    fix:
      en: >-
        Put what `kubectl get pvc [[.name]] -o yaml` shows back in your values. For a real change, copy the data to a
        new claim: deleting this one may delete its data.
      zh: >-
        请按 `kubectl get pvc [[.name]] -o yaml` 显示的内容改回 values。确实需要变更时，请把数据复制到新的 PVC；直接删除它可能会丢失数据。
  - when:
      kind: '^Pod$'
    cause:
      en: >-
        The upgrade changes the bare Pod `[[.name]]`, and little more than a Pod's image can change once it exists.
      zh: >-
        这次升级修改了独立的 Pod `[[.name]]`，而 Pod 创建后除镜像等少数字段外都不可变。
    fix:
      en: >-
        Run `kubectl delete pod [[.name]]` and upgrade again. The chart should make it a hook or a Deployment.
      zh: >-
        请执行 `kubectl delete pod [[.name]]` 后再升级。chart 应当把它改成钩子或 Deployment。
examples:
  - log: 'Error: UPGRADE FAILED: cannot patch "shop" with kind Deployment: Deployment.apps "shop" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"chart":"shop-2"}}: field is immutable'
    says: ['kubectl delete deployment shop']
  - log: |
      Helm upgrade failed: Deployment.apps "shop" is invalid: spec.selector:
        Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"a":"b",
        "chart":"shop-2"}}: field is immutable
    says: ['selector is immutable']
  - log: 'Error: UPGRADE FAILED: StatefulSet.apps "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'' are forbidden'
    says: ['db --cascade=orphan']
  - log: 'Error: UPGRADE FAILED: Service "shop" is invalid: spec.clusterIP: Invalid value: "": field is immutable'
    says: ['--force']
  - log: 'Error: UPGRADE FAILED: Job.batch "seed" is invalid: spec.template: Invalid value: core.PodTemplateSpec{}: field is immutable'
    says: ['delete job seed']
  - log: 'Error: UPGRADE FAILED: RoleBinding.rbac.authorization.k8s.io "shop" is invalid: roleRef: Invalid value: rbac.RoleRef{}: cannot change roleRef'
    says: ['`roleRef`']
  - log: 'Error: UPGRADE FAILED: PersistentVolumeClaim "data" is invalid: spec: Forbidden: is immutable after creation except resources.requests'
    says: ['`data`']
  - log: 'UPGRADE FAILED: Service "web" is invalid: spec.clusterIP: Invalid value: "": field is immutable && Deployment.apps "api" is invalid: spec.selector: Invalid value: {}: field is immutable'
    says: ['`Deployment` `api`']
  - log: 'Error: UPGRADE FAILED: failed to replace object: PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation'
    says: ['without `--force`']
  - log: 'Error: UPGRADE FAILED: PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation'
    says: ['can only grow']
  - log: 'Error: UPGRADE FAILED: cannot patch "setup" with kind Job'
    says: ['kubectl delete job setup']
  - log: 'Error: UPGRADE FAILED: Pod "setup" is invalid: spec: Forbidden: pod updates may not change fields other than'
    says: ['bare Pod']
  - log: |-
      The new chart changes the serviceName.
      UPGRADE FAILED: StatefulSet.apps "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas' are forbidden
    says: ['`serviceName`, which you say']
  - log: |-
      I see that volumeClaimTemplates has the common labels.
      UPGRADE FAILED: StatefulSet.apps "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas' are forbidden
    says: ['its labels included']
  - log: 'Error: UPGRADE FAILED: Deployment.apps "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"web", "helm.sh/chart":"shop-1.2.0"}, MatchExpressions:[]v1.LabelSelectorRequirement(nil)}: field is immutable'
    says: ['label `helm.sh/chart`']
  - log: 'Error: UPGRADE FAILED: Deployment.apps "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"web"}, MatchExpressions:[]v1.LabelSelectorRequirement(nil)}: field is immutable'
    says: ['other selector labels']
  - log: 'Error: UPGRADE FAILED: cannot patch "a" with kind Role: Role "a" is invalid: metadata.resourceVersion: Invalid value: 0x0: must be specified for an update && cannot patch "web" with kind Deployment: Deployment.apps "web" is invalid: [spec.replicas: Invalid value: -1: too low, spec.selector: Invalid value: v1.LabelSelector{}: field is immutable]'
    says: ['`spec.selector` of `Deployment` `web`']
  - log: 'Error: UPGRADE FAILED: cannot patch "web" with kind Deployment: Deployment.apps "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[str'
    says: ['selector is immutable']
  - log: 'Error: UPGRADE FAILED: Job.batch "init" is invalid: [spec.template.metadata.labels[job-name]: Required value, spec.template: Invalid value: core.PodTemplateSpec{ObjectMeta'
    says: ['template is immutable']
  - log: 'Error: UPGRADE FAILED: cannot patch "web" with kind Deployment: Deployment.apps "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable && cannot patch "db" with kind StatefulSet: StatefulSet.apps "db" is invalid: spec: Forbidden: updates to statefulset spec'
    says: ['`spec.selector` of `web`', 'StatefulSet `db`']
  - log: |-
      Error: UPGRADE FAILED: PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation
      - StorageClassName: &"fast",
      + StorageClassName: nil,
    says: ['to `fast`']
counterexamples:
  - 'The Service "shop" is invalid: spec.clusterIP: Invalid value: "": field is immutable'
