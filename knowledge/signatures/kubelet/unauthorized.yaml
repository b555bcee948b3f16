version: 1
id: kubelet-unauthorized
summary: The API server does not accept the kubelet's credentials
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
match:
  - 'Unable to register node.*? API server\W+(?:err=")?(?:Unauthorized|nodes is forbidden: User "system:anonymous")'
  - 'kubelet.*? Failed to (?:list|watch) \*\w+\.(?:Node|Pod|Service|CSIDriver)\b.*?(?:Unauthorized|is forbidden: User "system:anonymous")'
  - 'Failed to (?:list|watch) \*\w+\.Node: nodes "[\w.-]+" is forbidden: User "system:anonymous"'
explains: [runtime-cni-not-ready]
cause:
  en: >-
    The API server does not authenticate the kubelet, so the node cannot register. Its client certificate or token is
    missing, has expired, or belongs to another cluster.
  zh: >-
    API Server 没有通过 kubelet 的身份认证，节点无法注册：它的客户端证书或 token 缺失、已过期，或者属于另一个集群。
fix:
  en: >-
    Check the credentials that its kubeconfig names; with kubeadm, `openssl x509 -noout -issuer -dates -in
    /var/lib/kubelet/pki/kubelet-client-current.pem`. Look for a pending request with `kubectl get csr`. Then regenerate
    the kubelet's kubeconfig, or join the node again.
  zh: >-
    请检查它的 kubeconfig 里配置的凭据；kubeadm 集群可以执行 `openssl x509 -noout -issuer -dates -in /var/lib/kubelet/pki/kubelet-client-current.pem`。再用 `kubectl get csr` 看看有没有待批准的请求。然后重新生成 kubelet 的 kubeconfig，或让节点重新加入。
variants:
  - when:
      line: 'system:anonymous'
      thread: 'Successfully registered node'
    rank: harmless
    note:
      en: >-
        The kubelet is anonymous only until it gets its certificate; the node then registered.
      zh: >-
        kubelet 只在拿到证书之前是匿名的，节点随后已注册成功。
  - when:
      thread: '\bEKS\b'
    cause:
      en: >-
        The API server does not authenticate the kubelet. On EKS that usually means that the node's IAM role is not
        mapped in the cluster.
      zh: >-
        API server 没有通过 kubelet 的认证。在 EKS 上，这通常说明节点的 IAM 角色没有映射到集群中。
    fix:
      en: Give the node's role (not its instance profile) an access entry, or add it to the `aws-auth` ConfigMap.
      zh: 请为节点的角色（不是实例配置文件）创建访问条目（access entry），或把它加入 `aws-auth` ConfigMap。
  - when:
      line: 'system:anonymous'
    cause:
      en: >-
        The kubelet reaches the API server without credentials, as `system:anonymous`. Its request for a client
        certificate has not been granted yet, or its kubeconfig selects no user.
      zh: >-
        kubelet 以 `system:anonymous` 身份访问 API server，没有携带凭据：它的客户端证书申请还没有获批，或 kubeconfig
        没有选中任何用户。
    fix:
      en: >-
        Look at `kubectl get csr`: approve this node's request if it is Pending, and check kube-controller-manager if it
        is Approved but not Issued. With no request, check that the kubeconfig's context names a user that has a
        certificate or token.
      zh: >-
        请查看 `kubectl get csr`：本节点的申请若是 Pending 就批准它，若已 Approved 却没有 Issued 则检查
        kube-controller-manager。没有申请时，请确认 kubeconfig 的 context 指向一个带证书或令牌的用户。
examples:
  - log: '"Unable to register node with API server" err="Unauthorized" node="w1"'
    says: [kubectl get csr]
  - log: 'kubelet[9]: E0304 reflector.go:205] Failed to list *v1.Node: Unauthorized'
    says: ['does not authenticate']
  - log: |-
      The EKS node never joins.
      kubelet[9]: failed to list *v1.CSIDriver: Unauthorized
    says: ['aws-auth']
  - log: '"Unable to register node with API server" err="nodes is forbidden: User \"system:anonymous\" cannot create resource \"nodes\""'
    says: ['without credentials']
  - log: 'reflector.go:1] failed to list *v1.Node: nodes "w1" is forbidden: User "system:anonymous" cannot list resource "nodes"'
    says: ['without credentials']
counterexamples:
  - '"Unable to register node with API server" err="dial tcp 192.0.2.1:6443: connect: connection refused"'
