version: 1
id: kubelet-certificate-time
summary: The API server's certificate has expired, or the node's clock is wrong
rank: symptom
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
match:
  - '(?:Unable to register node|certificate signing request|Failed to (?:list|watch) \*\w+\.|cluster-info|configmaps/kubeadm-config|error execution phase).*? x509: certificate has expired or is not yet valid(?:: current time \S+ is (?P<side>before|after))?'
explains: [runtime-cni-not-ready, kubelet-disk-full]
requires: 'kubelet|kubeadm|error execution phase'
unless: 'pull|\[reset\]'
cause:
  en: >-
    By this node's clock the API server's certificate has expired or is not valid yet. kubeadm's certificates last one
    year.
  zh: 按本节点的时钟，API Server 的证书已过期或尚未生效。kubeadm 签发的证书有效期为一年。
fix:
  en: >-
    First compare `date` on the node and the control plane. If they agree, run `kubeadm certs check-expiration` and
    `kubeadm certs renew all` on each control plane node, and restart the control plane pods.
  zh: >-
    先对比节点和控制平面的 `date`。时间一致的话，在每个控制平面节点执行 `kubeadm certs check-expiration` 和 `kubeadm certs renew all`，并重启控制平面的 Pod。
variants:
  - when:
      side: 'before'
    cause:
      en: >-
        This node's clock is behind: by it, the API server's certificate is not valid yet.
      zh: 本节点的时钟偏慢，按它的时间，API Server 的证书还没有生效。
    fix:
      en: Synchronise the time on all nodes, for example with `timedatectl set-ntp true`, and try again.
      zh: 请同步所有节点的时间（例如 `timedatectl set-ntp true`）后重试。
examples:
  - log: 'kubelet[7]: Unable to register node "w1" with API server: x509: certificate has expired or is not yet valid'
    says: [kubeadm certs renew all]
  - log: 'kubeadm join: failed to request the cluster-info ConfigMap: x509: certificate has expired or is not yet valid: current time 2024-01-01T00:00:00Z is before 2024-03-01T00:00:00Z'
    says: [set-ntp]
  - log: '[upgrade/config] FATAL: failed to get config map: Get "https://192.0.2.1:6443/api/v1/namespaces/kube-system/configmaps/kubeadm-config": x509: certificate has expired or is not yet valid'
    says: ['certs renew all']
counterexamples:
  - 'kubelet[7]: failed to pull image: x509: certificate has expired or is not yet valid'
