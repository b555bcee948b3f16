version: 1
id: kubeadm-join-control-plane
summary: The cluster is not prepared for another control plane node
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
match:
  - 'cluster that doesn''t have a stable (?P<endpoint>controlPlaneEndpoint) address'
  - 'Secret "kubeadm-certs" was not found in the "kube-system" Namespace|error downloading certs: .*?message authentication failed'
  - 'failure loading (?:(?:certificate|key) for (?:front-proxy |etcd )?CA|key for service account): couldn''t load the'
  - 'the Secret does not include the required certificate or key - name: (?P<absent>[\w.-]*\w)'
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
  - if: '.absent'
    cause:
      en: >-
        The uploaded certificates lack `[[.absent]]`. They were uploaded without the cluster's configuration, which
        names an external etcd's files, or from a node that lacks the file.
      zh: >-
        已上传的证书中缺少 `[[.absent]]`：上传时没有带上集群配置（外部 etcd 的文件由它指定），或执行上传的节点上没有这个文件。
    fix:
      en: >-
        On a control plane node that has it, run `kubeadm init phase upload-certs --upload-certs --config FILE`, and
        join with the key that it prints.
      zh: >-
        请在有该文件的控制平面节点上执行 `kubeadm init phase upload-certs --upload-certs --config
        FILE`，再用它输出的密钥加入。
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
  - log: 'error downloading certs: the Secret does not include the required certificate or key - name: external-etcd.crt, path: /etc/etcd/client.crt'
    says: ['--config FILE']
counterexamples:
  - '[download-certs] Downloading the certificates in Secret "kubeadm-certs" in the "kube-system" Namespace'
