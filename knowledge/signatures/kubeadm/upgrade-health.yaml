version: 1
id: kubeadm-upgrade-health
summary: The cluster is not healthy enough to upgrade
rank: symptom
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
match:
  - '\[ERROR (?P<check>CreateJob|ControlPlaneNodesReady|MasterNodesReady|StaticPodManifest)\]'
explains: [kubeadm-preflight-error]
cause:
  en: >-
    Before it upgrades, kubeadm needs every control plane node to be `Ready`, and it found one that is not, or could not
    list them.
  zh: >-
    升级前 kubeadm 要求所有控制平面节点都是 `Ready`，但有节点未就绪，或者它没能列出这些节点。
fix:
  en: >-
    Look at `kubectl get nodes`, and at the conditions that `kubectl describe node` shows for one that is not Ready.
    Repair it first.
  zh: >-
    请查看 `kubectl get nodes`，对未就绪的节点用 `kubectl describe node` 查看状况，先把它修好。
variants:
  - when:
      check: 'CreateJob'
    cause:
      en: >-
        Before it upgrades, kubeadm runs a test Job with the pause image, which did not finish within 15 seconds. Its
        pod was refused, found no node, or could not get the image or a network in time.
      zh: >-
        升级前 kubeadm 会用 pause 镜像运行一个测试 Job，它没能在 15 秒内完成：Pod 被拒绝、没有可调度的节点，或没能及时拿到镜像或网络。
    fix:
      en: >-
        `kubectl get events -n kube-system | grep upgrade-health-check` says which. If the cluster is healthy and only
        slow, pass `--ignore-preflight-errors=CreateJob`.
      zh: >-
        `kubectl get events -n kube-system | grep upgrade-health-check`
        会给出具体原因。如果集群正常、只是慢，可以加 `--ignore-preflight-errors=CreateJob`。
  - when:
      check: 'StaticPodManifest'
    cause:
      en: >-
        This node lacks the control plane's manifests in `/etc/kubernetes/manifests`, which `kubeadm upgrade plan` and
        `apply` need.
      zh: >-
        本节点的 `/etc/kubernetes/manifests` 中缺少控制平面的清单，而 `kubeadm upgrade plan` 和 `apply`
        需要它们。
    fix:
      en: >-
        Run those on a control plane node. On a worker, the command is `kubeadm upgrade node`.
      zh: >-
        请在控制平面节点上执行这两个命令；工作节点上应使用 `kubeadm upgrade node`。
examples:
  - log: '[ERROR CreateJob]: Job "upgrade-health-check" in the namespace "kube-system" did not complete in 15s'
    says: ['15 seconds']
  - log: '[ERROR StaticPodManifest]: manifest files not found: [/etc/kubernetes/manifests/kube-apiserver.yaml]'
    says: ['kubeadm upgrade node']
  - log: '[ERROR ControlPlaneNodesReady]: there are NotReady control-planes in the cluster: [cp-2]'
    says: ['describe node']
counterexamples:
  - '[WARNING CreateJob]: did not complete'
