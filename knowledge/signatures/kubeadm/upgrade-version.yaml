version: 1
id: kubeadm-upgrade-version
summary: kubeadm cannot upgrade to that version
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
match:
  - 'Specified version to upgrade to "(?P<target>[^"]+)" is (?:too high|at least one minor release higher|higher than the kubeadm version)'
  - '\[upgrade/\w+\] FATAL: .*configmaps "kubelet-config-(?P<target>1\.\d+)" not found'
  - 'Specified version to upgrade to "(?P<target>[^"]+)" is (?P<low>equal to or lower than the minimum)'
  - 'Kubeadm version \S+ (?P<low>can only be used) to upgrade to Kubernetes version'
  - 'There are kubelets in this cluster that are too old that have these versions \[(?P<kubelets>[^\]]+)'
cause:
  en: >-
    This kubeadm cannot upgrade the cluster to [[.target]]. It moves one minor version at a time, and never beyond its
    own version.
  zh: 当前 kubeadm 无法把集群升级到 [[.target]]：每次只能升级一个次版本，且目标不能高于 kubeadm 自身的版本。
fix:
  en: >-
    For each minor version on the way, first install that version of kubeadm, then run `kubeadm upgrade apply` with
    the same version.
  zh: 请逐个次版本升级：先安装该版本的 kubeadm，再用相同的版本号执行 `kubeadm upgrade apply`。
variants:
  - if: '.low'
    cause:
      en: >-
        The installed kubeadm is newer than the version to upgrade to, and upgrades only to its own minor version.
      zh: >-
        已安装的 kubeadm 比目标版本新，而它只能升级到与自身相同的次版本。
  - if: '.kubelets'
    cause:
      en: >-
        Some nodes run kubelets that would be too far behind the new control plane: [[split " " .kubelets]].
      zh: >-
        部分节点的 kubelet 版本比新的控制平面落后太多：[[split " " .kubelets]]。
    fix:
      en: >-
        Find them with `kubectl get nodes`, and upgrade them to the control plane's present version first.
      zh: >-
        请用 `kubectl get nodes` 找出这些节点，先把它们升级到控制平面当前的版本。
  - when:
      line: 'kubelet-config-'
    cause:
      en: >-
        kubeadm looks for the ConfigMap `kubelet-config-[[.target]]`, which this cluster does not have. A minor
        version was skipped or an earlier upgrade did not finish, or kubeadm wrongly asks for the target version's, as
        `upgrade plan VERSION` did in 1.19.0.
      zh: >-
        kubeadm 在查找 ConfigMap `kubelet-config-[[.target]]`，而集群里没有：可能跳过了某个次版本或上次升级没有完成，也可能是 kubeadm 错误地查找了目标版本的 ConfigMap（1.19.0 的 `upgrade plan VERSION` 就是如此）。
    fix:
      en: >-
        See which exist with `kubectl -n kube-system get cm`, and upgrade one minor version at a time from the newest,
        with the last patch release of kubeadm for each.
      zh: >-
        请用 `kubectl -n kube-system get cm` 查看现有的版本，从其中最新的开始逐个次版本升级，每次都使用该版本最新补丁的 kubeadm。
examples:
  - log: 'Specified version to upgrade to "v1.31.0" is too high; kubeadm can upgrade only 1 minor version at a time'
    says: [to v1.31.0]
  - log: '[upgrade/versions] FATAL: configmaps "kubelet-config-1.21" not found'
    says: ['`kubelet-config-1.21`']
  - log: '- There are kubelets in this cluster that are too old that have these versions [v1.25.3]'
    says: ['`v1.25.3`']
  - log: '- Kubeadm version v1.31.2 can only be used to upgrade to Kubernetes version 1.31'
    says: ['is newer']
counterexamples:
  - '[upgrade/version] You have chosen to change the cluster version to "v1.31.0"'
