version: 1
id: kubelet-orphaned-pod
summary: A deleted pod has left volume folders behind
rank: symptom
docs: https://kubernetes.io/docs/reference/node/kubelet-files/
match:
  - 'orphaned pod "(?P<pod>[0-9a-f-]+)" found, but (?:volume (?:sub)?paths are still present|error|failed to rmdir)'
excludes: 'NotReady|failed to run Kubelet|Failed to start ContainerManager'
cause:
  en: >-
    The pod `[[.pod]]` is gone, but its volume folders are still there, as after a crash or a failed unmount. The
    kubelet will not delete them, and repeats this line.
  zh: >-
    Pod `[[.pod]]` 已被删除，但它的卷目录还在（常见于宕机或卸载失败之后）。kubelet 不会删除这些目录，只会反复打印这行日志。
fix:
  en: >-
    Check with `findmnt | grep [[.pod]]` that nothing is mounted there, since deleting would destroy the volume's data.
    Then look at what is left in `/var/lib/kubelet/pods/[[.pod]]/volumes`, save any data, and remove the pod's folder.
  zh: >-
    请先用 `findmnt | grep [[.pod]]` 确认其中没有挂载，否则删除会毁掉卷里的数据。再查看
    `/var/lib/kubelet/pods/[[.pod]]/volumes` 中剩下的内容，保存好数据后删除该 Pod 的目录。
examples:
  - log: 'Orphaned pod "0a1b-2c" found, but volume paths are still present on disk'
    says: ['pods/0a1b-2c']
counterexamples:
  - 'Cleaned up orphaned pod volumes dir'
