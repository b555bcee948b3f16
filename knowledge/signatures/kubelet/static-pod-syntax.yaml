version: 1
id: kubelet-static-pod-syntax
summary: A static pod's manifest does not parse
rank: cause
docs: https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/
match:
  - '(?P<manifest>/[\w./-]+): couldn''t parse as pod\((?P<problem>[^\n]{5,160}?)\), please check'
cause:
  en: >-
    The kubelet cannot read `[[.manifest]]` as a pod, so it does not run it: `[[.problem]]`.
  zh: >-
    kubelet 无法把 `[[.manifest]]` 解析成 Pod，所以不会运行它：`[[.problem]]`。
fix:
  en: >-
    Correct the file, or move it out of that folder if it is not a pod. The kubelet notices the change by itself.
  zh: >-
    请修正这个文件；如果它不是 Pod，请把它移出该目录。kubelet 会自动发现变化。
variants:
  - when:
      thread: 'CrashLoopBackOff|connection refused'
    if: 'not (matches `\.(?:ya?ml|json)$` .manifest)'
    rank: harmless
    note:
      en: >-
        The kubelet only skips `[[.manifest]]`, which is not a pod.
      zh: >-
        kubelet 只是跳过了 `[[.manifest]]`，它不是 Pod 清单。
examples:
  - log: '"Could not process manifest file" err="/etc/kubernetes/manifests/etcd.yaml: couldn''t parse as pod(yaml: line 9: did not find expected key), please check config file"'
    says: ['line 9']
counterexamples:
  - 'couldn''t parse as JSON'
