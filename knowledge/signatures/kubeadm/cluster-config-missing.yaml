version: 1
id: kubeadm-cluster-config-missing
summary: kubeadm cannot read the cluster's stored configuration
rank: symptom
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-reconfigure/
match:
  - 'ConfigMap "kubeadm-config" in the "?kube-system"? namespace (?:used for getting configuration information )?was not found|(?P<absent>configmaps "kubeadm-config" not found)'
  - 'failed to get node registration: failed to get corresponding node: nodes "(?P<node>[\w.-]+)" not found'
  - 'In order to upgrade, a ConfigMap called "kubeadm-config" in the "?kube-system"? namespace must exist'
unless: '\[reset\]'
cause:
  en: >-
    kubeadm cannot read its stored configuration. It says so both when the `kubeadm-config` ConfigMap is missing and
    when there is no Node with the name that `/etc/kubernetes/kubelet.conf` gives.
  zh: >-
    kubeadm 读不到它保存的配置。`kubeadm-config` ConfigMap 不存在，或者没有与
    `/etc/kubernetes/kubelet.conf` 中名称对应的 Node 时，都会报这个错。
fix:
  en: >-
    If `kubectl -n kube-system get cm kubeadm-config` finds nothing, run `kubeadm init phase upload-config kubeadm
    --config FILE`. Otherwise give `kubelet.conf` the credentials of `system:node:NAME`, with the name from `kubectl
    get nodes`, not a copy of `admin.conf`.
  zh: >-
    如果 `kubectl -n kube-system get cm kubeadm-config` 查不到，请执行 `kubeadm init phase upload-config kubeadm --config FILE`。否则请让 `kubelet.conf` 使用 `system:node:NAME` 的凭据（名字以 `kubectl get nodes` 为准），不要用 `admin.conf` 的副本。
variants:
  - if: '.node'
    cause:
      en: >-
        kubeadm takes this node's name, `[[.node]]`, from `/etc/kubernetes/kubelet.conf`, and the cluster has no such
        Node.
      zh: >-
        kubeadm 从 `/etc/kubernetes/kubelet.conf` 得到本节点的名称 `[[.node]]`，但集群中没有这个 Node。
    fix:
      en: >-
        Compare it with `kubectl get nodes`. If the Node was deleted, restart the kubelet to register it again.
        Otherwise give `kubelet.conf` the credentials of `system:node:NAME`, not a copy of `admin.conf`.
      zh: >-
        请与 `kubectl get nodes` 对比。如果 Node 被删除了，重启 kubelet 即可重新注册；否则请让 `kubelet.conf` 使用
        `system:node:NAME` 的凭据，而不是 `admin.conf` 的副本。
  - if: '.absent'
    cause:
      en: >-
        The cluster has no `kubeadm-config` ConfigMap. `kubeadm init` stopped before it stored one, it was deleted, or
        kubeadm did not make this cluster.
      zh: >-
        集群中没有 `kubeadm-config` ConfigMap：`kubeadm init` 在保存它之前就中断了、它被删除了，或集群不是 kubeadm
        创建的。
    fix:
      en: >-
        On a kubeadm cluster, run `kubeadm init phase upload-config kubeadm --config FILE` with the settings that the
        cluster was made with, since upgrades rebuild the control plane from them.
      zh: >-
        如果是 kubeadm 集群，请执行 `kubeadm init phase upload-config kubeadm --config
        FILE`。文件必须与建集群时的设置一致，因为升级会据此重建控制平面。
examples:
  - log: '[upgrade/config] FATAL: configmaps "kubeadm-config" not found'
    says: ['upload-config']
  - log: 'error: the ConfigMap "kubeadm-config" in the "kube-system" namespace was not found'
    says: ['both when']
  - log: 'failed to get config map: configmaps "kubeadm-config" not found'
    says: ['made with']
  - log: 'failed to get node registration: failed to get corresponding node: nodes "cp-1" not found'
    says: ['`cp-1`', 'no such Node']
  - log: '[upgrade/config] In order to upgrade, a ConfigMap called "kubeadm-config" in the kube-system namespace must exist.'
    says: ['kubelet.conf']
counterexamples:
  - 'FYI: You can look at this config file with ''kubectl -n kube-system get cm kubeadm-config'''
  - 'W0102 [reset] Unable to fetch the kubeadm-config ConfigMap from cluster: failed to get config map: configmaps "kubeadm-config" not found'
