version: 1
id: kubeadm-control-plane-version
summary: kubeadm is too new for the Kubernetes version
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/#version-skew-policy
match:
  - 'only supports deploying clusters with the control plane version >= v?(?P<minimum>[\d.]*\d)(?:\. Current version: (?P<plane>v?[\d.]*\d))?'
cause:
  en: >-
    The installed kubeadm is too new for the cluster's Kubernetes version[[with .plane]], [[.]][[end]]: it supports
    only control planes from [[.minimum]].
  zh: >-
    已安装的 kubeadm 相对于集群的 Kubernetes 版本[[with .plane]]（[[.]]）[[end]]太新，它只支持 [[.minimum]] 及以上的控制平面。
fix:
  en: >-
    Install and pin kubeadm and the kubelet at the same version as the cluster[[with .plane]] ([[.]])[[end]]. For a
    new cluster you can instead raise `kubernetesVersion` (`--kubernetes-version`); an existing one upgrades one minor
    version at a time.
  zh: >-
    请安装并锁定与集群版本[[with .plane]]（[[.]]）[[end]]一致的 kubeadm 和 kubelet。新集群也可以改为调高 `kubernetesVersion`（`--kubernetes-version`）；已有集群每次只能升级一个次版本。
variants:
  - when:
      line: '\[upgrade[\w/]*\]'
    cause:
      en: >-
        The upgrade skips a minor version: this kubeadm takes only clusters from [[.minimum]][[with .plane]], and the
        cluster's configuration is at [[.]][[end]].
      zh: >-
        这次升级跳过了次版本：当前 kubeadm 只支持 [[.minimum]] 及以上的集群[[with .plane]]，而集群配置的版本是 [[.]][[end]]。
    fix:
      en: >-
        Upgrade one minor version at a time, each with the kubeadm of that version. In an installer, set the
        Kubernetes version to the next minor one instead of taking its default.
      zh: >-
        请逐个次版本升级，每一步都使用该版本的 kubeadm。使用安装工具时，请把 Kubernetes 版本明确设为下一个次版本，不要沿用默认值。
examples:
  - log: 'this version of kubeadm only supports deploying clusters with the control plane version >= 1.29.0. Current version: v1.26.3'
    says: [from 1.29.0, '(v1.26.3)']
  - log: '[upgrade/config] FATAL: this version of kubeadm only supports deploying clusters with the control plane version >= 1.29.0. Current version: v1.28.3'
    says: ['skips a minor version']
counterexamples:
  - '[init] Using Kubernetes version: v1.26.3'
