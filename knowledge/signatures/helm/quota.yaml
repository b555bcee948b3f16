version: 1
id: helm-quota
summary: A quota or limit range of the namespace refuses an object
rank: cause
docs: https://kubernetes.io/docs/concepts/policy/resource-quotas/
match:
  - 'is forbidden: (?:exceeded|failed) quota: (?P<quota>[\w.-]+)'
needsHelm: true
explains: [helm-name-in-use, helm-no-deployed-releases, helm-object-not-in-release]
cause:
  en: >-
    The ResourceQuota `[[.quota]]` refuses an object of the release: it asks for more than is left, or sets no
    requests and limits.
  zh: >-
    ResourceQuota `[[.quota]]` 拒绝了 release 中的对象：申请量超过了剩余额度，或者没有设置 requests 和 limits。
fix:
  en: >-
    Compare with `kubectl describe quota [[.quota]] -n [[.namespace | default "NAMESPACE"]]`, then set or lower the
    sizes in your values, or raise the quota.
  zh: >-
    请对照 `kubectl describe quota [[.quota]] -n [[.namespace | default "NAMESPACE"]]`，在 values 里设置或调小用量，或者提高配额。
examples:
  - log: 'Error: INSTALLATION FAILED: persistentvolumeclaims "db" is forbidden: exceeded quota: team, requested: requests.storage=8Gi'
    says: ['describe quota team']
counterexamples:
  - 'Error from server (Forbidden): pods "a" is forbidden: exceeded quota: team'
