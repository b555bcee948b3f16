version: 1
id: kubeadm-join-control-plane
summary: The cluster is not prepared for another control plane node
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
match:
  - 'cluster that doesn''t have a stable (?P<endpoint>controlPlaneEndpoint) address'
  - 'Secret "kubeadm-certs" was not found in the "kube-system" Namespace|error downloading certs: .*?message authentication failed'
  - 'failure loading (?:(?:certificate|key) for (?:front-proxy |etcd )?CA|key for service account): couldn''t load the'
explains: [kubeadm-ca-unusable]
cause:
  en: >-
    The joining control plane node cannot get the cluster's certificates. Uploaded ones are deleted after two hours,
    and open only with the key of the same upload.
  zh: 新的控制平面节点拿不到集群证书。上传的证书两小时后会被删除，而且只能用同一次上传生成的密钥解密。
fix:
  en: >-
    On an existing control plane node run `kubeadm init phase upload-certs --upload-certs`, and pass the key that it
    prints to `kubeadm join --control-plane --certificate-key`.
  zh: >-
    在已有的控制平面节点执行 `kubeadm init phase upload-certs --upload-certs`，把输出的密钥传给 `kubeadm join --control-plane --certificate-key`。
variants:
  - if: '.endpoint'
    cause:
      en: >-
        The cluster was initialised without `controlPlaneEndpoint`, the shared address that a second control plane
        node needs.
      zh: 集群初始化时没有设置 `controlPlaneEndpoint`，而添加第二个控制平面节点需要这个统一的访问地址。
    fix:
      en: >-
        kubeadm does not support converting such a cluster. If it holds nothing that you need, create it again with
        `kubeadm init --control-plane-endpoint <load balancer>:6443 --upload-certs`. Otherwise back up etcd and
        `/etc/kubernetes`, add `controlPlaneEndpoint` to the `kubeadm-config` ConfigMap, and issue the API server's
        certificate again with that name.
      zh: >-
        kubeadm 不支持转换这样的集群。如果集群中没有要保留的数据，请用 `kubeadm init --control-plane-endpoint
        <负载均衡器>:6443 --upload-certs` 重建；否则先备份 etcd 和 `/etc/kubernetes`，再把
        `controlPlaneEndpoint` 加入 `kubeadm-config` ConfigMap，并重新签发包含该名称的 API server 证书。
  - when:
      line: 'failure loading'
    cause:
      en: >-
        The joining control plane node lacks the cluster's shared CAs or service account key. They were neither fetched
        with `--certificate-key` nor copied to `/etc/kubernetes/pki`.
      zh: >-
        正在加入的控制平面节点缺少集群共用的 CA 或 ServiceAccount 密钥：既没有用 `--certificate-key` 下载，也没有手动复制到
        `/etc/kubernetes/pki`。
examples:
  - log: 'unable to add a new control plane instance to a cluster that doesn''t have a stable controlPlaneEndpoint address'
    says: ['--control-plane-endpoint']
  - log: 'error downloading certs: error downloading the secret: Secret "kubeadm-certs" was not found in the "kube-system" Namespace.'
    says: [upload-certs]
  - log: 'failure loading certificate for CA: couldn''t load the certificate file /etc/kubernetes/pki/ca.crt'
    says: ['neither fetched']
counterexamples:
  - '[download-certs] Downloading the certificates in Secret "kubeadm-certs" in the "kube-system" Namespace'
