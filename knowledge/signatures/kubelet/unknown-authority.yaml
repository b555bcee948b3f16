version: 1
id: kubelet-unknown-authority
summary: The node does not trust the API server's certificate
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
match:
  - '(?:Unable to register|certificate signing request|Failed to (?:list|watch) \*\w+\.(?:Node|Service|Pod|Endpoints|CSIDriver|RuntimeClass)\b|kubelet(?:\[\d+\])?: .*?(?:/api/v1/|/apis/|lease)).*? x509: certificate signed by unknown authority'
  - '(?:error execution phase|\[discovery\]).*?(?:/api/v1/|/healthz).*? x509: certificate signed by unknown authority'
unless: 'plugin/kubernetes|reflector\.go.*10\.96\.0\.1:443'
requires: 'kubelet|kubeadm|kube-proxy|register'
cause:
  en: >-
    The CA in the node's kubeconfig did not sign the certificate that it gets from the API server's address. The files
    are left over from a previous cluster, the CA was regenerated, or a proxy or load balancer answers with a
    certificate of its own.
  zh: >-
    节点从 API server 地址收到的证书，不是其 kubeconfig 中的 CA 签发的：文件是之前集群留下的、CA
    重新生成过，或者代理、负载均衡器用了自己的证书。
fix:
  en: >-
    See the issuer with `curl -vk` on that address. A proxy must be bypassed, and a load balancer must pass TCP through.
    If the issuer is the cluster's, this node's CA is stale: on a worker, run `kubeadm reset` (or move its kubeconfig
    and `/var/lib/kubelet/pki` away) and join again. On a control plane node reset deletes etcd's data, so back up etcd
    and `/etc/kubernetes` first.
  zh: >-
    请对该地址执行 `curl -vk` 查看签发者。代理需要绕过，负载均衡器需要直接转发 TCP。如果签发者是集群自己，说明本节点的 CA 已过时：在工作节点上执行
    `kubeadm reset`（或移走 kubeconfig 和 `/var/lib/kubelet/pki`）后重新加入。在控制平面节点上 reset 会删除
    etcd 数据，务必先备份 etcd 和 `/etc/kubernetes`。
variants:
  - when:
      line: 'verification (?:error|failure)'
    cause:
      en: >-
        The node trusts a CA that has the same name as the cluster's but another key. Its files are left over from a
        previous cluster, the CA was regenerated, or the address leads to another cluster.
      zh: >-
        节点信任的 CA 与集群的 CA 同名，但密钥不同：文件是之前集群留下的、CA 重新生成过，或该地址指向了另一个集群。
    fix:
      en: >-
        Compare the CA in the node's kubeconfig with the cluster's. On a worker, run `kubeadm reset` (or move its
        kubeconfig and `/var/lib/kubelet/pki` away) and join again. On a control plane node reset deletes etcd's data,
        so back up etcd and `/etc/kubernetes` first.
      zh: >-
        请对比节点 kubeconfig 中的 CA 与集群的 CA。在工作节点上执行 `kubeadm reset`（或移走 kubeconfig 和
        `/var/lib/kubelet/pki`）后重新加入。在控制平面节点上 reset 会删除 etcd 数据，务必先备份 etcd 和
        `/etc/kubernetes`。
examples:
  - log: '"Unable to register node with API server" err="Post \"https://192.0.2.1:6443/api/v1/nodes\": tls: failed to verify certificate: x509: certificate signed by unknown authority"'
    says: [previous cluster]
  - log: 'Unable to register node "n1" with API server: x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error")'
    says: ['another key']
counterexamples:
  - 'kubelet[7]: failed to pull image "registry.example/app:1": x509: certificate signed by unknown authority'
