version: 1
id: kubeadm-cluster-config-missing
summary: kubeadm cannot read the cluster's stored configuration
rank: symptom
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-reconfigure/
match:
  - 'ConfigMap "kubeadm-config" (?:in the kube-system namespace used for getting configuration information was not found|does not exist in the kube-system)|configmaps "kubeadm-config" not found'
  - 'failed to get node registration: failed to get corresponding node: nodes "(?P<node>[\w.-]+)" not found'
cause:
  en: >-
    kubeadm cannot read its stored configuration. It says so both when the `kubeadm-config` ConfigMap is missing and
    when there is no Node with the name that `/etc/kubernetes/kubelet.conf` gives[[with .node]] (`[[.]]`)[[end]].
  zh: >-
    kubeadm 读不到集群里保存的配置：要么缺少 `kubeadm-config` ConfigMap，要么 `/etc/kubernetes/kubelet.conf` 对应的 Node[[with .node]]（`[[.]]`）[[end]]不存在，两种情况的报错是一样的。
fix:
  en: >-
    If `kubectl -n kube-system get cm kubeadm-config` finds nothing, run `kubeadm init phase upload-config kubeadm
    --config FILE`. Otherwise give `kubelet.conf` the credentials of `system:node:NAME`, with the name from `kubectl
    get nodes`, not a copy of `admin.conf`.
  zh: >-
    如果 `kubectl -n kube-system get cm kubeadm-config` 查不到，请执行 `kubeadm init phase upload-config kubeadm --config FILE`。否则请让 `kubelet.conf` 使用 `system:node:NAME` 的凭据（名字以 `kubectl get nodes` 为准），不要用 `admin.conf` 的副本。
examples:
  - log: '[upgrade/config] FATAL: configmaps "kubeadm-config" not found'
    says: ['upload-config']
counterexamples:
  - 'FYI: You can look at this config file with ''kubectl -n kube-system get cm kubeadm-config'''
