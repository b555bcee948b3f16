version: 1
id: kubeadm-upgrade-health
summary: The cluster is not healthy enough to upgrade
rank: symptom
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
match:
  - '\[ERROR (?:CreateJob|ControlPlaneNodesReady|MasterNodesReady)\]'
explains: [kubeadm-preflight-error]
cause:
  en: >-
    Before it upgrades, kubeadm needs every control plane node `Ready` and a test Job to run, and one of these failed.
  zh: >-
    升级前 kubeadm 要求所有控制平面节点都是 `Ready`，并且能运行一个测试 Job，其中一项没有通过。
fix:
  en: >-
    Look at `kubectl get nodes` and `kubectl get events -n kube-system`. Repair or uncordon the nodes, and check that
    they can pull the pause image.
  zh: >-
    请查看 `kubectl get nodes` 和 `kubectl get events -n kube-system`，修复节点或解除其 cordon，并确认节点能拉取 pause 镜像。
examples:
  - log: '[ERROR CreateJob]: Job "upgrade-health-check" in the namespace "kube-system" did not complete in 15s'
    says: ['uncordon']
counterexamples:
  - '[WARNING CreateJob]: did not complete'
