version: 1
id: helm-hook-failed
summary: A hook's Job failed or ran out of time
rank: symptom
docs: https://helm.sh/docs/topics/charts_hooks/
match:
  - '(?:failed (?P<hook>(?:pre|post)-(?:install|upgrade|delete|rollback))|(?P<hook>(?:pre|post)-(?:install|upgrade|delete|rollback)) hooks failed): (?:\d+ errors? occurred: \* )?(?P<problem>timed out waiting|context deadline exceeded|job (?:(?P<job>[\w.-]+) )?failed|pod (?P<pod>[\w.-]+) failed|resource [^\n]*not ready)'
  - '(?:Error|failed): (?:\d+ errors? occurred: \* )?job (?:(?P<job>[\w.-]+) )?failed: (?P<problem>BackoffLimitExceeded|DeadlineExceeded)'
explains: [helm-name-in-use, helm-no-deployed-releases, helm-object-not-in-release]
cause:
  en: >-
    The chart's [[with .hook]]`[[.]]` [[end]]hook, a Job[[with .job]] named `[[.]]`[[end]], failed or did not finish
    in time. Helm only waited for it: the reason is in the Job's pod, such as an image that cannot be pulled or a
    database that it cannot reach.
  zh: >-
    chart 的[[with .hook]] `[[.]]`[[end]] hook（一个 Job[[with .job]]：`[[.]]`[[end]]）失败了，或者没能按时完成。Helm 只是在等它，真正的原因在这个 Job 的 Pod 里，比如镜像拉不下来或连不上数据库。
fix:
  en: >-
    Find the pod with `kubectl get jobs,pods -n [[.namespace | default "NAMESPACE"]]`, then read `kubectl logs
    job/[[.job | default "JOB"]]` and `kubectl describe pod`. A longer `--timeout` helps only if the Job is merely
    slow.
  zh: >-
    用 `kubectl get jobs,pods -n [[.namespace | default "NAMESPACE"]]` 找到 Pod，再看 `kubectl logs job/[[.job | default "JOB"]]` 和 `kubectl describe pod`。只有 Job 只是运行得慢时，调大 `--timeout` 才有用。
variants:
  - if: .pod
    cause:
      en: >-
        The chart's `[[.hook]]` hook, the Pod `[[.pod]]`, failed. Helm only waited for it: the reason is in that pod's
        log.
      zh: chart 的 `[[.hook]]` hook（Pod `[[.pod]]`）失败了。Helm 只是在等它，真正的原因在这个 Pod 的日志里。
    fix:
      en: Read `kubectl logs [[.pod]] -n [[.namespace | default "NAMESPACE"]]` and `kubectl describe pod`.
      zh: 请查看 `kubectl logs [[.pod]] -n [[.namespace | default "NAMESPACE"]]` 和 `kubectl describe pod`。
examples:
  - log: |
      Error: UPGRADE FAILED: pre-upgrade hooks failed: 1 error occurred:
      	* job shop-migrate failed: BackoffLimitExceeded
    says: ['logs job/shop-migrate']
  - log: 'Error: INSTALLATION FAILED: failed post-install: timed out waiting for the condition'
    says: ['`post-install`']
  - log: 'Error: UPGRADE FAILED: pre-upgrade hooks failed: pod shop-seed failed'
    says: ['kubectl logs shop-seed']
counterexamples:
  - 'Error: INSTALLATION FAILED: timed out waiting for the condition'
