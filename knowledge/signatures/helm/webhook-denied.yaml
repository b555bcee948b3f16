version: 1
id: helm-webhook-denied
summary: An admission webhook rejects an object
rank: symptom
docs: https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
match:
  - 'admission webhook "(?P<webhook>[^"]+)" denied the request: (?P<message>[^\n]{3,240})'
requires: '(?:installation|upgrade|helm install) failed|release \S+ failed|\bhelm (?:install|upgrade)|helm_release'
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
examples:
  - log: 'Error: INSTALLATION FAILED: admission webhook "check.shop.example" denied the request: host is already defined'
    says: ['`host is already defined`']
counterexamples:
  - 'Error from server: admission webhook "check.shop.example" denied the request: no'
