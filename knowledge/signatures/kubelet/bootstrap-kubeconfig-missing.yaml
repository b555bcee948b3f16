version: 1
id: kubelet-bootstrap-kubeconfig-missing
summary: The kubelet has neither credentials nor a bootstrap kubeconfig
rank: symptom
docs: https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/
match:
  - 'unable to load bootstrap kubeconfig: stat (?P<file>[^\s:]+): no such'
  - 'unable to load bootstrap kubeconfig: stat'
  - 'stat (?P<file>/etc/kubernetes/bootstrap-kubelet\.conf): no such file'
unless: 'permission denied'
cause:
  en: >-
    The kubelet found no usable credentials in its own kubeconfig, so it fell back to the bootstrap kubeconfig[[with
    .file]] `[[.]]`[[end]], which does not exist either.
  zh: >-
    kubelet 在自己的 kubeconfig 里没有找到可用的凭据，于是退回去读取 bootstrap kubeconfig[[with .file]] `[[.]]`[[end]]，而这个文件也不存在。
fix:
  en: >-
    On a new node, run `kubeadm join` (or `kubeadm init`), which writes these files. On a node that used to work, the
    client certificate has probably expired: regenerate `/etc/kubernetes/kubelet.conf` or join again. If the node is
    not managed by kubeadm, remove the leftover drop-in `10-kubeadm.conf` that `systemctl cat kubelet` shows.
  zh: >-
    新节点请执行 `kubeadm join`（或 `kubeadm init`）生成这些文件。原本正常的节点多半是客户端证书过期了，请重新生成 `/etc/kubernetes/kubelet.conf` 或重新加入集群。如果节点不是用 kubeadm 管理的，请删除 `systemctl cat kubelet` 里残留的 drop-in `10-kubeadm.conf`。
examples:
  - log: 'failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/boot.conf: no such file or directory'
    says: ['`/etc/boot.conf`', kubeadm join]
counterexamples:
  - 'ExecStart=/usr/bin/kubelet --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf'
