version: 1
id: kubelet-slice-exists
summary: systemd already has the kubelet's slice for pods
rank: symptom
docs: https://kubernetes.io/docs/concepts/architecture/cgroups/
match:
  - 'Failed to start ContainerManager.*?Unit (?P<unit>[\w-]*kubepods[\w-]*\.slice) (?:already exists|was already loaded)'
cause:
  en: >-
    The kubelet finds the cgroup of `[[.unit]]` incomplete and asks systemd to create it, but systemd still has that
    unit from an earlier run.
  zh: >-
    kubelet 发现 `[[.unit]]` 的 cgroup 不完整，于是请 systemd 创建，但 systemd 中还留着之前运行时的同名单元。
fix:
  en: >-
    Drain the node and reboot it, or run `systemctl stop [[.unit]]`, which kills the pods in it, and restart the
    kubelet. If it comes back, upgrade Kubernetes and systemd.
  zh: >-
    请排空节点后重启；或者执行 `systemctl stop [[.unit]]`（会杀掉其中的 Pod），再重启 kubelet。如果问题复现，请升级
    Kubernetes 和 systemd。
examples:
  - log: '"Failed to start ContainerManager" err="Unit kubepods.slice already exists."'
    says: ['systemctl stop kubepods.slice']
counterexamples:
  - 'systemd[1]: Created slice kubepods.slice.'
