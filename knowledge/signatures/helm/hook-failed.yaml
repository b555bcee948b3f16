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
    The chart's [[with .hook]]`[[.]]` [[end]]hook, a Job[[with .job]] named `[[.]]`[[end]], failed: its pod [[if mentions `DeadlineExceeded`]]did not finish within the Job's deadline[[else]]kept exiting with an error[[end]]. Helm only waited for it, and the reason is in that pod.
  zh: >-
    chart 的 [[with .hook]]`[[.]]` [[end]]hook（一个 Job[[with .job]]，名为 `[[.]]`[[end]]）失败了：它的 Pod [[if mentions `DeadlineExceeded`]]没能在 Job 的时限内完成[[else]]反复报错退出[[end]]。Helm 只是在等它，真正的原因在这个 Pod 里。
fix:
  en: >-
    Find the pod with `kubectl get jobs,pods -n [[.namespace | default "NAMESPACE"]]`, then read `kubectl logs
    job/[[.job | default "JOB"]]` and `kubectl describe pod`. A longer `--timeout` does not help.
  zh: >-
    用 `kubectl get jobs,pods -n [[.namespace | default "NAMESPACE"]]` 找到 Pod，再看 `kubectl logs job/[[.job | default "JOB"]]` 和 `kubectl describe pod`。调大 `--timeout` 没有用。
variants:
  - when:
      hook: '^pre-(?:install|upgrade)'
      thread: '(?P<needed>\b(?:secret|configmap|serviceaccount) "[\w.-]+") not found'
    cause:
      en: >-
        The pod of the chart's `[[.hook]]` hook needs `[[.needed]]`, which does not exist yet. A pre-hook's Job runs
        before Helm creates the chart's ordinary objects.
      zh: >-
        chart 的 `[[.hook]]` hook 的 Pod 需要 `[[.needed]]`，而它此时还不存在。pre hook 的 Job 会在 Helm 创建 chart 的普通对象之前运行。
    fix:
      en: >-
        If it is yours to provide, create it first. If the chart renders it, the chart must make it a hook with a lower
        `helm.sh/hook-weight`, or run the Job as a post-hook. `kubectl describe pod` confirms it.
      zh: >-
        如果它应当由你提供，请先创建。如果它是 chart 渲染的，chart 需要把它也设为 hook 并使用更小的 `helm.sh/hook-weight`，或者把这个 Job 改成 post hook。可以用 `kubectl describe pod` 确认。
  - if: .pod
    cause:
      en: >-
        The chart's `[[.hook]]` hook, the Pod `[[.pod]]`, failed. Helm only waited for it: the reason is in that pod's
        log.
      zh: chart 的 `[[.hook]]` hook（Pod `[[.pod]]`）失败了。Helm 只是在等它，真正的原因在这个 Pod 的日志里。
    fix:
      en: Read `kubectl logs [[.pod]] -n [[.namespace | default "NAMESPACE"]]` and `kubectl describe pod`.
      zh: 请查看 `kubectl logs [[.pod]] -n [[.namespace | default "NAMESPACE"]]` 和 `kubectl describe pod`。
  - when:
      problem: 'timed out|context deadline'
      thread: 'Watching for changes to Job (?P<job>[\w.-]+)'
    cause:
      en: >-
        The chart's `[[.hook]]` hook, the Job `[[.job]]`, did not finish before Helm's timeout. Its pod cannot start,
        keeps failing or is slow, and the reason is in that pod.
      zh: >-
        chart 的 `[[.hook]]` hook（Job `[[.job]]`）没能在 Helm 超时之前完成。它的 Pod 起不来、反复失败或运行太慢，真正的原因在这个 Pod 里。
    fix:
      en: >-
        Read `kubectl describe pod -l job-name=[[.job]] -n [[.namespace | default "NAMESPACE"]]` and `kubectl logs
        job/[[.job]]`. A longer `--timeout` helps only if it is merely slow.
      zh: >-
        请查看 `kubectl describe pod -l job-name=[[.job]] -n [[.namespace | default "NAMESPACE"]]` 和 `kubectl logs job/[[.job]]`。只有它确实只是运行得慢时，调大 `--timeout` 才有用。
  - when:
      problem: 'timed out|context deadline|not ready'
    cause:
      en: >-
        One of the chart's `[[.hook]]` hooks did not finish before Helm's timeout. Usually it is a Job, whose pod cannot
        start, keeps failing or is slow, and the reason is in that pod. Otherwise Helm waits for a hook's old object to
        be deleted.
      zh: >-
        chart 的某个 `[[.hook]]` hook 没能在 Helm 超时之前完成。通常是一个 Job：它的 Pod 起不来、反复失败或运行太慢，真正的原因在这个 Pod 里。也可能是 Helm 在等某个 hook 的旧对象被删除。
    fix:
      en: >-
        Run it again with `--debug`, whose last lines name the object. For a Job, look at `kubectl get jobs,pods -n
        [[.namespace | default "NAMESPACE"]]`, then `kubectl describe pod` and `kubectl logs`. A longer `--timeout`
        helps only if it is merely slow.
      zh: >-
        请加上 `--debug` 重试，最后几行会指出在等哪个对象。如果是 Job，先看 `kubectl get jobs,pods -n [[.namespace | default "NAMESPACE"]]`，再看 `kubectl describe pod` 和 `kubectl logs`。只有它确实只是运行得慢时，调大 `--timeout` 才有用。
examples:
  - log: |
      Error: UPGRADE FAILED: pre-upgrade hooks failed: 1 error occurred:
      	* job shop-migrate failed: BackoffLimitExceeded
    says: ['logs job/shop-migrate']
  - log: 'Error: INSTALLATION FAILED: failed post-install: timed out waiting for the condition'
    says: ['`post-install`']
  - log: 'Error: UPGRADE FAILED: pre-upgrade hooks failed: pod shop-seed failed'
    says: ['kubectl logs shop-seed']
  - log: 'Error: UPGRADE FAILED: pre-upgrade hooks failed: context deadline exceeded'
    says: ['did not finish before']
  - log: |-
      Error: failed pre-install: timed out waiting for the condition
      Error: secret "db" not found
    says: ['runs before Helm creates']
  - log: |-
      [debug] Watching for changes to Job migrate with timeout of 5m0s
      Error: failed post-install: timed out waiting for the condition
    says: ['the Job `migrate`']
  - log: |-
      [debug] serviceaccounts "a" not found
      Error: failed pre-install: timed out waiting for the condition
    says: ['did not finish before']
counterexamples:
  - 'Error: INSTALLATION FAILED: timed out waiting for the condition'
