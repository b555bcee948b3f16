version: 1
id: helm-webhook-denied
summary: An admission webhook rejects an object
rank: symptom
docs: https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
match:
  - 'admission webhook "(?P<webhook>[^"]+)" denied the request: (?P<message>[^\n]{3,240})'
  - 'ValidatingAdmissionPolicy ''(?P<policy>[^'']+)'' with binding ''[^'']+'' denied request: (?P<message>[^\n]{3,240})'
requires: '(?:installation|upgrade|helm install) failed|release \S+ failed|\bhelm (?:\S+ ){0,4}(?:install|upgrade)|helm_release|cannot patch "\S+" with kind|(?-i:Error): (?:failed to create resource: |\d+ errors? occurred: \* )?admission webhook'
explains: [helm-name-in-use, helm-no-deployed-releases, helm-object-not-in-release]
cause:
  en: >-
    The cluster's admission webhook `[[.webhook]]` rejects one of the chart's objects: `[[.message]]`
  zh: 集群的准入 webhook `[[.webhook]]` 拒绝了 chart 的某个对象：`[[.message]]`
fix:
  en: >-
    Change the values so that the object meets that rule, or ask whoever runs the webhook for an exception. `helm
    template` shows what is sent.
  zh: 请修改 values，让对象满足这条规则，或请 webhook 的管理员放行。提交的内容可以用 `helm template` 查看。
variants:
  - when:
      message: 'host "(?P<host>[^"]+)" and path "(?P<route>[^"]*)" is already defined in ingress (?P<holder>[\w./-]+)'
    cause:
      en: >-
        The Ingress `[[.holder]]` already serves `[[.host]][[.route]]`, so ingress-nginx refuses the chart's. It belongs
        to another release, or is this release's under an earlier name.
      zh: >-
        Ingress `[[.holder]]` 已经占用了 `[[.host]][[.route]]`，所以 ingress-nginx 拒绝了 chart 的 Ingress。它可能属于另一个 release，也可能是本 release 改名之前的旧对象。
    fix:
      en: >-
        Set another host or path in your values, or delete `[[.holder]]` if it is obsolete.
      zh: >-
        请在 values 里换一个 host 或 path；如果 `[[.holder]]` 已经不再需要，也可以删除它。
  - when:
      webhook: 'nginx'
      thread: 'nginx: \[emerg\] (?P<reason>[^\n`]{5,160})'
    cause:
      en: >-
        ingress-nginx rejects the chart's Ingress, because the NGINX configuration does not load with it:
        `[[.reason]]`. The usual cause is a mistake in a snippet or another annotation, of this Ingress or of one
        already there.
      zh: >-
        ingress-nginx 拒绝了 chart 的 Ingress，因为加入它之后 NGINX 配置无法加载：`[[.reason]]`。通常是 snippet 或其他注解写错了，可能在这个 Ingress 里，也可能在已有的 Ingress 里。
    fix:
      en: >-
        Check the annotations in `helm template`. If they are sound, look for the same error in the controller's log,
        which means that another Ingress is at fault.
      zh: >-
        请检查 `helm template` 输出里的注解。如果没有问题，请看控制器日志里是否也有同样的报错，有的话就是别的 Ingress 引起的。
  - if: 'mentions `denied by autogke-`'
    cause:
      en: >-
        GKE Autopilot rejects one of the chart's workloads, by [[mentions `autogke-[\w-]+`]]. It restricts access to
        the node, such as host ports, the host's network, `hostPath` volumes and privileges.
      zh: >-
        GKE Autopilot 按 [[mentions `autogke-[\w-]+`]] 拒绝了 chart 的某个工作负载。Autopilot 限制对节点的访问，例如主机端口、主机网络、`hostPath` 卷和特权。
    fix:
      en: >-
        Turn off that setting, or the container that the error names, in your values; some charts have a switch for
        Autopilot. A workload that needs such access must be on Google's allowlist, or run on GKE Standard.
      zh: >-
        请在 values 里关掉对应的设置，或报错中提到的容器；有些 chart 提供了 Autopilot 开关。确实需要这些权限的工作负载，必须在 Google 的许可名单上，否则只能用 GKE Standard。
  - when:
      thread: '(?:blocked due to the following policies|for resource violations?):? (?P<policy>[\w.-]+): (?P<rule>[\w.-]+): [\x27"]?(?P<reason>[^\n]{3,200})'
      webhook: 'kyverno'
    cause:
      en: >-
        The cluster's Kyverno policy `[[.policy]]` rejects one of the chart's objects, by its rule `[[.rule]]`:
        `[[.reason]]`
      zh: >-
        集群的 Kyverno 策略 `[[.policy]]` 按规则 `[[.rule]]` 拒绝了 chart 的某个对象：`[[.reason]]`
    fix:
      en: >-
        Change the values so that the object meets each rule that the error lists, or ask whoever runs the cluster for
        a PolicyException.
      zh: >-
        请修改 values，让对象满足报错里列出的每条规则，或请集群管理员添加 PolicyException。
  - if: '.policy'
    cause:
      en: >-
        The cluster's ValidatingAdmissionPolicy `[[.policy]]` rejects one of the chart's objects: `[[.message]]`
      zh: >-
        集群的 ValidatingAdmissionPolicy `[[.policy]]` 拒绝了 chart 的某个对象：`[[.message]]`
    fix:
      en: >-
        Change the values so that the object meets that rule, or ask whoever runs the cluster for an exception.
      zh: >-
        请修改 values，让对象满足这条规则，或请集群管理员放行。
examples:
  - log: 'Error: INSTALLATION FAILED: admission webhook "check.shop.example" denied the request: host is already defined'
    says: ['`host is already defined`']
  - log: 'Error: cannot patch "shop" with kind Till: admission webhook "check.shop.example" denied the request: size is fixed'
    says: ['size is fixed']
  - log: 'Error: INSTALLATION FAILED: deployments.apps "shop" is forbidden: ValidatingAdmissionPolicy ''few'' with binding ''all'' denied request: at most 5 replicas'
    says: ['`few`']
  - log: |-
      Error: INSTALLATION FAILED: admission webhook "validate.kyverno.svc-fail" denied the request:

      resource Deployment/a/shop was blocked due to the following policies

      need-team:
        has-label: 'validation error: label team is required'
    says: ['`need-team`']
  - log: |-
      Error: INSTALLATION FAILED: admission webhook "warden.example" denied the request: GKE Warden rejected the request because it violates one or more constraints.
      Violations details: {"[denied by autogke-no-host-port]":["no"]}
    says: ['`autogke-no-host-port`']
  - log: |-
      Error: INSTALLATION FAILED: admission webhook "validate.nginx.ingress.kubernetes.io" denied the request:
      -----
      Error: exit status 1
      nginx: [emerg] unknown directive "lokation"
    says: ['unknown directive']
  - log: 'Error: INSTALLATION FAILED: admission webhook "validate.nginx.ingress.kubernetes.io" denied the request: host "shop.example" and path "/" is already defined in ingress web/old'
    says: ['`web/old` already serves']
counterexamples:
  - 'Error from server: admission webhook "check.shop.example" denied the request: no'
