version: 1
id: kubeadm-kube-vip
summary: kube-vip cannot take the virtual IP with admin.conf
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/implementation-details/
match:
  - '"plndr-cp-lock" is forbidden: User "kubernetes-admin"'
cause:
  en: >-
    kube-vip uses `admin.conf`, which from Kubernetes 1.29 has no rights until `kubeadm init` has granted them. kubeadm
    waits for the virtual IP to do that, so each waits for the other.
  zh: >-
    kube-vip 使用的是 `admin.conf`，而从 Kubernetes 1.29 起，该文件要等 `kubeadm init` 授权后才有权限。kubeadm
    授权又要先等虚拟 IP 就绪，两者互相等待。
fix:
  en: >-
    On the first control plane node, set the `hostPath` in kube-vip's manifest to `/etc/kubernetes/super-admin.conf`
    while `kubeadm init` runs, and change it back afterwards.
  zh: >-
    在第一个控制平面节点上执行 `kubeadm init` 期间，把 kube-vip 清单中的 `hostPath` 改为
    `/etc/kubernetes/super-admin.conf`，完成后再改回来。
examples:
  - log: 'leases.coordination.k8s.io "plndr-cp-lock" is forbidden: User "kubernetes-admin" cannot get resource "leases"'
    says: ['super-admin.conf']
counterexamples:
  - 'successfully acquired lease kube-system/plndr-cp-lock'
