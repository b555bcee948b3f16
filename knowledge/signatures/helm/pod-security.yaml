version: 1
id: helm-pod-security
summary: The cluster's pod security rules refuse the chart's pods
rank: symptom
docs: https://kubernetes.io/docs/concepts/security/pod-security-standards/
match:
  - 'is forbidden: violates PodSecurity "(?P<level>\w+):[\w.]+": (?P<problem>[^\n`]{5,200})'
  - 'is forbidden: unable to validate against any security context constraint'
needsHelm: true
cause:
  en: >-
    The namespace enforces the `[[.level]]` Pod Security Standard, so the chart's pods are not created: `[[.problem]]`
  zh: >-
    这个命名空间强制执行 `[[.level]]` 级别的 Pod 安全标准，所以 chart 的 Pod 没有被创建：`[[.problem]]`
fix:
  en: >-
    Set those fields in the chart's security context values. If the workload needs the access, run it in a namespace
    whose `pod-security.kubernetes.io/enforce` label allows it.
  zh: >-
    请在 chart 的 securityContext 相关 values 里设置这些字段。如果工作负载确实需要这些权限，请把它放到 `pod-security.kubernetes.io/enforce` 标签允许的命名空间。
variants:
  - if: 'not .level'
    docs: https://docs.okd.io/latest/authentication/managing-security-context-constraints.html
    cause:
      en: >-
        No security context constraint (SCC) that the service account may use on OpenShift admits the chart's pods, so
        they are not created.[[with mentions
        `\b(?-i:runAsUser|fsGroup|seccomp|hostPath|hostNetwork|hostPort|capabilities\.add)\b`]] The report names
        [[.]].[[end]] The default SCC assigns user and group IDs itself, and allows no privileges.
      zh: >-
        在 OpenShift 上，服务账号可用的安全上下文约束（SCC）都不接受 chart 的 Pod，所以 Pod 没有被创建。[[with mentions `\b(?-i:runAsUser|fsGroup|seccomp|hostPath|hostNetwork|hostPort|capabilities\.add)\b`]]报告里提到了 [[.]]。[[end]]默认的 SCC 会自行分配用户和组 ID，也不允许特权。
    fix:
      en: >-
        Set the refused fields, such as `runAsUser` and `fsGroup`, to `null` in your values; if the template fixes
        them, the chart must make them optional. If the pods need them, an administrator can grant an SCC with `oc adm
        policy add-scc-to-user`.
      zh: >-
        请在 values 里把被拒绝的字段（如 `runAsUser`、`fsGroup`）设为 `null`；如果模板写死了，需要 chart 把它们改成可选。如果 Pod 确实需要，可以请管理员用 `oc adm policy add-scc-to-user` 授予 SCC。
examples:
  - log: 'After helm install: pods "shop-1" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
    says: ['hostNetwork']
  - log: 'The chart has no pods: pods "shop-" is forbidden: unable to validate against any security context constraint: [provider restricted-v2: .containers[0].runAsUser: Invalid value: 1000: must be in the ranges]'
    says: ['`runAsUser`']
counterexamples:
  - 'helm install prints: Warning: would violate PodSecurity "restricted:latest": runAsNonRoot != true'
