version: 1
id: helm-invalid-object
summary: The API server refuses a field of a rendered object
rank: symptom
docs: https://kubernetes.io/docs/reference/kubernetes-api/
rules: [invalid-value]
match:
  - '(?:failed|cannot patch|Error)[^\n]*?[: *] ?(?P<kind>(?-i:[A-Z])\w+)(?:\.[\w.-]+)? "(?P<name>[^"]*)" is invalid: \[?(?P<field>[\w.\[\]/-]+): (?P<problem>(?:Invalid value|Required value|Unsupported value|Forbidden|Not found|Too long|Too many)(?:[^\n`]|`[\w.]+`){0,240})'
needsHelm: true
explains: [helm-name-in-use, helm-no-deployed-releases, helm-object-not-in-release]
cause:
  en: >-
    The API server refuses `[[.field]]` of the `[[.kind]]` `[[.name]]` that the chart renders: `[[.problem | cut `(?:
    \(e\.g\. |, [\w.\[\]]+: (?:Invalid|Required|Unsupported|Forbidden|Not found|Too )| && |\. (?-i:[A-Z])| \* | Last Helm logs|
    helm\.go:|", "\w+": |" \w+=).*|\]$`]]`.
  zh: >-
    API server 拒绝了 chart 渲染的 `[[.kind]]` `[[.name]]` 中的 `[[.field]]`：`[[.problem | cut `(?: \(e\.g\. |, [\w.\[\]]+: (?:Invalid|Required|Unsupported|Forbidden|Not found|Too )| && |\. (?-i:[A-Z])| \* | Last Helm logs| helm\.go:|", "\w+": |" \w+=).*|\]$`]]`。
fix:
  en: >-
    See that field in the output of `helm template` with your values, and set or correct the value that fills it. If
    no value does, the template needs the fix.
  zh: 请用同样的 values 执行 `helm template` 查看这个字段，然后设置或改正对应的值。如果它不受 values 控制，就需要修改模板。
variants:
  - when:
      line: '"" is invalid: \[?metadata\.name: Required'
    cause:
      en: >-
        The chart renders a `[[.kind]]` with no name. The value that names it is empty, or the lines of its `metadata`
        are lost to wrong indentation or to an `if` that leaves the head of the object outside.
      zh: >-
        chart 渲染出的 `[[.kind]]` 没有名字。可能是给它命名的值为空，也可能是缩进错误，或 `if` 没把对象的开头包进去，导致 `metadata` 丢失。
    fix:
      en: >-
        Find the object in `helm template` with your values; the `# Source:` line above it names the template.
      zh: >-
        请用你的 values 执行 `helm template` 找到这个对象，它上方的 `# Source:` 一行就是对应的模板。
  - when:
      field: 'mountPath$'
      problem: '"(?P<mount>[^"]+)": must be unique'
    cause:
      en: >-
        A container of `[[.kind]]` `[[.name]]` has two volumes mounted at `[[.mount]]`. Your values add a mount that the
        chart already writes, or the chart writes it twice.
      zh: >-
        `[[.kind]]` `[[.name]]` 的某个容器在 `[[.mount]]` 上挂载了两个卷。可能是你的 values 添加了 chart 已有的挂载，也可能是 chart 自己写了两次。
    fix:
      en: >-
        Find both in `helm template`, and remove one or give it another path.
      zh: >-
        请在 `helm template` 里找到这两处，删掉一个或换一个路径。
  - when:
      problem: 'when the class field is also set'
    cause:
      en: >-
        The Ingress `[[.name]]` has both `ingressClassName` and the annotation `kubernetes.io/ingress.class`, and this
        cluster takes only one. If you did not set the annotation, it comes from the chart's defaults or its template.
      zh: >-
        Ingress `[[.name]]` 同时带有 `ingressClassName` 和注解 `kubernetes.io/ingress.class`，而这个集群只允许二选一。如果注解不是你加的，它来自 chart 的默认值或模板。
    fix:
      en: >-
        Set the annotation to `null` in your values, or leave the class name unset. If `helm template` still shows both,
        the chart must drop the annotation.
      zh: >-
        请在 values 里把该注解设为 `null`，或者不设置 class 名。如果 `helm template` 里仍然两者都有，需要 chart 去掉这个注解。
  - when:
      field: 'resources\.requests'
      problem: 'must be less than'
    cause:
      en: >-
        In `[[.kind]]` `[[.name]]`, a resource request is higher than its limit: `[[.problem | cut `, spec\..*|\]$`]]`.
        Helm merges your values with the chart's defaults, so one of the two may be a default.
      zh: >-
        `[[.kind]]` `[[.name]]` 里有一项资源的 request 高于 limit：`[[.problem | cut `, spec\..*|\]$`]]`。Helm 会把你的 values 和 chart 的默认值合并，所以其中一个可能来自默认值。
    fix:
      en: >-
        Set both `requests` and `limits` under `resources`, with no request above its limit. If the defaults alone fail,
        the chart must correct them.
      zh: >-
        请在 `resources` 下同时设置 `requests` 和 `limits`，且 request 不高于 limit。如果只用默认值也失败，需要 chart 改正默认值。
  - when:
      line: 'minAvailable and maxUnavailable cannot be both set'
    cause:
      en: >-
        The PodDisruptionBudget `[[.name]]` has both `minAvailable` and `maxUnavailable`, and may have only one. Helm
        merges your values with the chart's defaults, so setting one does not remove the other.
      zh: >-
        PodDisruptionBudget `[[.name]]` 同时设置了 `minAvailable` 和 `maxUnavailable`，而两者只能有一个。Helm 会把你的 values 与 chart 默认值合并，设置其中一个并不会去掉另一个。
    fix:
      en: >-
        Set the unwanted one to `null` in your values. If `helm template` still shows both, the template must write
        only one.
      zh: >-
        请在 values 里把不需要的那个设为 `null`。如果 `helm template` 里仍然两个都有，需要模板只输出一个。
  - when:
      problem: 'pathType must be specified'
    cause:
      en: >-
        The Ingress `[[.name]]` has a path without `pathType`, which `networking.k8s.io/v1` requires.
      zh: >-
        Ingress `[[.name]]` 有路径没写 `pathType`，而 `networking.k8s.io/v1` 要求必填。
    fix:
      en: >-
        Set `pathType: Prefix` or `ImplementationSpecific` in the chart's Ingress values. If it has no such value, the
        template must add the field.
      zh: >-
        请在 chart 的 Ingress values 里设置 `pathType: Prefix` 或 `ImplementationSpecific`。如果没有这个配置项，需要在模板里补上。
  - when:
      problem: 'Invalid value: "map\['
    cause:
      en: >-
        `[[.field]]` of the `[[.kind]]` `[[.name]]` must be a string, and the template printed a map into it:
        `[[.problem]]`. Your value is a map where this chart version expects plain text.
      zh: >-
        `[[.kind]]` `[[.name]]` 的 `[[.field]]` 必须是字符串，模板却往里输出了一个映射：`[[.problem]]`。这个 chart 版本需要纯文本，而你的值是映射。
    fix:
      en: >-
        Write it as `helm show values` does, such as `- /` for `- path: /`.
      zh: >-
        请按 `helm show values` 里的写法来写，例如把 `- path: /` 写成 `- /`。
  - when:
      problem: 'either .?(?:default)?backend.? or .?rules.? must be specified'
    cause:
      en: >-
        The chart renders the Ingress `[[.name]]` with no rules. If you want it, the value that lists its hosts is
        empty, misnamed or wrongly indented. If you turned it or its component off, the template's `if` wraps only the
        rules, and not the whole object.
      zh: >-
        chart 渲染的 Ingress `[[.name]]` 没有任何规则。如果你需要它，说明列出主机名的值为空、名字写错或缩进不对；如果你已经关闭了它或它所属的组件，说明模板里的 `if` 只包住了规则，没有包住整个对象。
    fix:
      en: >-
        Set the hosts in the shape that `helm show values` gives, or move the `if` to the top of the template. Check
        with `helm template` that the Ingress has `spec.rules`, or is gone.
      zh: >-
        请按 `helm show values` 中的格式填写主机名，或者把 `if` 移到模板开头。再用 `helm template` 确认该 Ingress 有 `spec.rules`，或者已不再生成。
  - when:
      line: 'volumeMounts\[\d+\]\.name: Not found: "(?P<volume>[^"]+)"'
    # A volume that is refused is also not found.
    if: 'not (matches `volumes\[` .field)'
    cause:
      en: >-
        `[[.kind]]` `[[.name]]` mounts the volume `[[.volume]]`, but its pod has no volume of that name. The mount and
        the volume are rendered under different conditions or names, or an upgrade keeps a mount of the live object
        whose volume it removes.[[if not (matches `volumeMounts` .field)]] The API server also refuses
        `[[.field]]`.[[end]]
      zh: >-
        `[[.kind]]` `[[.name]]` 挂载了卷 `[[.volume]]`，但 Pod 里没有这个名字的卷。可能是挂载和卷在模板里的渲染条件或名字不一致，也可能是升级删掉了卷，却保留了线上对象里的挂载。[[if not (matches `volumeMounts` .field)]]API server 还拒绝了 `[[.field]]`。[[end]]
    fix:
      en: >-
        If `helm template` shows the mount alone, add the volume to `volumes`, or put the `volumeMounts` entry under the
        same condition. If it shows neither, remove the mount from the live object with `kubectl edit`.
      zh: >-
        如果 `helm template` 里只有挂载，请在 `volumes` 里补上这个卷，或让 `volumeMounts` 使用同样的条件；如果两者都没有，请用 `kubectl edit` 从线上对象里删掉这个挂载。
  - when:
      field: '^metadata\.annotations$'
      problem: 'Too long'
    cause:
      en: >-
        The annotations of `[[.kind]]` `[[.name]]` pass the limit of 256 KiB, because client-side `kubectl apply`
        copies the whole object into `last-applied-configuration`.
      zh: >-
        `[[.kind]]` `[[.name]]` 的注解超过了 256 KiB 的上限，因为客户端的 `kubectl apply` 会把整个对象存进 `last-applied-configuration`。
    fix:
      en: >-
        Use server-side apply: `kubectl apply --server-side`, or the sync option `ServerSideApply=true` in Argo CD.
      zh: 请改用服务端应用：`kubectl apply --server-side`，Argo CD 则开启同步选项 `ServerSideApply=true`。
  - when:
      line: 'selector.? does not match template'
    cause:
      en: >-
        In `[[.kind]]` `[[.name]]`, the pod template lacks a label that `spec.selector` asks for, or the selector is
        missing.
      zh: >-
        `[[.kind]]` `[[.name]]` 的 Pod 模板缺少 `spec.selector` 要求的标签，或者根本没有 selector。
    fix:
      en: >-
        Compare `spec.selector.matchLabels` with `spec.template.metadata.labels` in `helm template`. Write both from
        one helper, and do not override those keys with extra pod labels.
      zh: >-
        请在 `helm template` 的输出里对比 `spec.selector.matchLabels` 和 `spec.template.metadata.labels`。两处应由同一个 helper 生成，额外的 Pod 标签也不要覆盖这些键。
  - when:
      field: 'trategy\.rollingUpdate$'
      problem: 'Forbidden|only allowed'
    cause:
      en: >-
        `[[.kind]]` `[[.name]]` has `rollingUpdate` beside a strategy that takes none. It comes from the chart's
        defaults, which Helm merges with your values, or on an upgrade from the live object.
      zh: >-
        `[[.kind]]` `[[.name]]` 的更新策略不允许带 `rollingUpdate`，但这个字段仍然存在。它来自与你的 values 合并的 chart 默认值；如果是升级，也可能来自集群里现有的对象。
    fix:
      en: >-
        Set `rollingUpdate: null` beside `type`. If `helm template` no longer shows it and the upgrade still fails,
        change the strategy once with `kubectl edit`.
      zh: >-
        请在 `type` 旁边设置 `rollingUpdate: null`。如果 `helm template` 里已经没有它而升级仍然失败，请用 `kubectl edit` 手动改一次策略。
  - when:
      problem: 'may not specify more than 1|may not be specified when .?value'
    cause:
      en: >-
        `[[.kind]]` `[[.name]]` has `[[.field]]` together with an alternative that excludes it. Helm merges your
        values with the chart's defaults, and an upgrade with the live object, so the old one stays.
      zh: >-
        `[[.kind]]` `[[.name]]` 同时带有 `[[.field]]` 和另一个与它互斥的字段。Helm 会把你的 values 与 chart 默认值合并，升级时还会与现有对象合并，所以旧字段被保留了下来。
    fix:
      en: >-
        If `helm template` shows both, set the unwanted one to `null` in your values. If not, remove it from the live
        object with `kubectl edit`.
      zh: >-
        如果 `helm template` 里两个都有，请在 values 里把不需要的那个设为 `null`；否则请用 `kubectl edit` 从现有对象中删除它。
  - if: 'and .kind (not (apiNow .kind)) (not (eq .kind "PodSecurityPolicy" "Route")) (not (matches `^metadata` .field))'
    cause:
      en: >-
        The schema of the installed CRD refuses `[[.field]]` of the `[[.kind]]` `[[.name]]` that the chart renders:
        `[[.problem | cut `, \w[\w.\[\]]*: .*|\]$`]]`. The value that fills it is wrong or not set, the template writes
        it wrongly, or the cluster has another version of the CRD than the chart is written for.
      zh: >-
        集群里 CRD 的 schema 拒绝了 chart 渲染的 `[[.kind]]` `[[.name]]` 的 `[[.field]]`：`[[.problem | cut `, \w[\w.\[\]]*: .*|\]$`]]`。可能是对应的值不对或没有设置、模板写错了，或者集群里的 CRD 和 chart 所针对的不是同一个版本。
    fix:
      en: >-
        Compare the object in `helm template` with `kubectl explain [[.kind]]`, and correct the value or the template.
        If it fits the chart's own CRDs (`helm show crds`), apply those: Helm never replaces a CRD that is there.
      zh: >-
        请对比 `helm template` 里的对象和 `kubectl explain [[.kind]]`，改正对应的值或模板。如果它符合 chart 自带的 CRD（`helm show crds`），请手动应用这些 CRD：Helm 不会替换已有的 CRD。
  - when:
      problem: '^Invalid value: "": |^Required value(?:$|[^:]|: [^,]*(?:is required|must (?:be )?specif))'
    cause:
      en: >-
        The chart leaves `[[.field]]` of the `[[.kind]]` `[[.name]]` empty or incomplete (`[[.problem | cut `,
        \w[\w.\[\]]*: .*|\]$`]]`). The value that fills it is not set, or is at another key than the template reads;
        otherwise the template does not write it.
      zh: >-
        chart 渲染的 `[[.kind]]` `[[.name]]` 里，`[[.field]]` 为空或不完整（`[[.problem | cut `, \w[\w.\[\]]*: .*|\]$`]]`）。可能是对应的值没有设置、写在了模板不读取的键下，或者模板根本没有输出它。
  - when:
      problem: '^Invalid value: "(?P<bad>[^"]+)": a (?:lowercase RFC 1123|DNS-1123|DNS-1035)'
    cause:
      en: >-
        The chart renders `[[.bad]]` as `[[.field]]` of a `[[.kind]]`. Such a name takes only lower-case letters,
        digits and `-` (some also `.`), and no `-` at either end.[[if matches `1035` .problem]] It must begin with a letter.[[end]]
      zh: >-
        chart 把 `[[.kind]]` 的 `[[.field]]` 渲染成了 `[[.bad]]`。这类名称只能包含小写字母、数字和 `-`（有些还允许 `.`），且不能以 `-` 开头或结尾。[[if matches `1035` .problem]]它还必须以字母开头。[[end]]
    fix:
      en: >-
        [[if matches `(?-i:RELEASE-NAME)` .bad]]`RELEASE-NAME` is the placeholder of `helm template`: give it a
        release name.[[else]]Change the part that breaks the rule where it comes from: a value, the release name, or
        the chart's name or `alias`.[[end]]
      zh: >-
        [[if matches `(?-i:RELEASE-NAME)` .bad]]`RELEASE-NAME` 是 `helm template` 的占位符，请指定 release 名。[[else]]请到不合规部分的来源处修改：某个配置值、release 名，或者 chart 的名称、`alias`。[[end]]
examples:
  - log: 'Error: INSTALLATION FAILED: Ingress.extensions "shop" is invalid: spec.rules[0].http.paths[0].pathType: Required value: pathType must be specified'
    says: ['without `pathType`']
  - log: 'Error: INSTALLATION FAILED: Deployment.apps "shop" is invalid: spec.template.spec.containers[0].volumeMounts[0].name: Not found: "data"'
    says: ['volume `data`']
  - log: 'one or more objects failed to apply, reason: CustomResourceDefinition.apiextensions.k8s.io "baskets.shop.example" is invalid: metadata.annotations: Too long: must have at most 262144 bytes'
    says: ['ServerSideApply']
  - log: 'I get `Error: UPGRADE FAILED: Service "shop" is invalid: spec.ports[0].port: Invalid value: 0: must be between 1 and 65535` and nothing else.'
    says: ['and 65535`.']
  - log: 'Error: UPGRADE FAILED: Service "shop" is invalid: [spec.type: Unsupported value: "None", spec.ports: Required value]'
    says: ['`Unsupported value: "None"`.']
  - log: 'Error: release shop failed: Deployment.apps "shop" is invalid: spec.template.metadata.labels: Invalid value: map[string]string{"app":"shop"}: `selector` does not match template `labels`'
    says: ['matchLabels']
  - log: 'Error: UPGRADE FAILED: Deployment.apps "shop" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is ''Recreate'''
    says: ['rollingUpdate: null']
  - log: 'Error: INSTALLATION FAILED: Deployment.apps "shop" is invalid: spec.template.spec.containers[0].livenessProbe.httpGet: Forbidden: may not specify more than 1 handler type'
    says: ['to `null`']
  - log: 'Error: INSTALLATION FAILED: Deployment.apps "shop" is invalid: spec.template.spec.containers[0].image: Required value'
    says: ['empty']
  - log: 'Error: INSTALLATION FAILED: Service "shop-myCache" is invalid: metadata.name: Invalid value: "shop-myCache": a DNS-1035 label must consist of lower case alphanumeric characters'
    says: ['`alias`']
  - log: 'Error: UPGRADE FAILED: Service "shop" is invalid: spec.ports[0].port: Invalid value: 0: must be positive. Any ideas?'
    says: ['must be positive`.']
  - log: 'Error: INSTALLATION FAILED: Ingress.networking.k8s.io "shop" is invalid: spec: Invalid value: []networking.IngressRule(nil): either `defaultBackend` or `rules` must be specified'
    says: ['no rules']
  - log: |-
      Error: INSTALLATION FAILED: 1 error occurred:
        * Ingress.networking.k8s.io "shop" is invalid: spec.rules[0].http.paths: Required value
    says: ['spec.rules[0].http.paths']
  - log: 'Error: INSTALLATION FAILED: Ingress.extensions "shop" is invalid: spec.rules[0].http.paths[0].path: Invalid value: "map[path:/a]": must be an absolute path'
    says: ['printed a map']
  - log: 'Error: INSTALLATION FAILED: Ingress.extensions "shop" is invalid: spec.rules[0].http.paths[0].pathType: Required value: pathType must be specified'
    says: ['`pathType: Prefix`']
  - log: 'Error: INSTALLATION FAILED: PodDisruptionBudget.policy "shop" is invalid: spec: Invalid value: {}: minAvailable and maxUnavailable cannot be both set'
    says: ['only one']
  - log: 'Error: INSTALLATION FAILED: Service "" is invalid: metadata.name: Required value: name or generateName is required'
    says: ['with no name']
  - log: 'Error: INSTALLATION FAILED: Deployment.apps "web" is invalid: spec.template.spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit'
    says: ['higher than its limit']
  - log: 'Error: INSTALLATION FAILED: Ingress.extensions "web" is invalid: annotations.kubernetes.io/ingress.class: Invalid value: "nginx": can not be set when the class field is also set'
    says: ['has both']
  - log: 'Error: INSTALLATION FAILED: Deployment.apps "web" is invalid: spec.template.spec.containers[0].volumeMounts[1].mountPath: Invalid value: "/data": must be unique'
    says: ['two volumes']
  - log: 'Error: INSTALLATION FAILED: Shop.example.com "a" is invalid: spec.size: Required value'
    says: ['another version of the CRD']
  - log: 'Error: INSTALLATION FAILED: Shop.my-group.example "A" is invalid: metadata.name: Invalid value: "A": a lowercase RFC 1123 subdomain must'
    says: ['lower-case letters']
counterexamples:
  - 'Error from server: Pod "x" is invalid: spec.containers: Required value'
