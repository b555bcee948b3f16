version: 1
id: kubelet-serving-certificate
summary: The kubelet's request for a serving certificate is not approved
rank: symptom
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
match:
  - 'no serving certificate available for the kubelet'
cause:
  en: >-
    `serverTLSBootstrap` is on, and the kubelet has not received a serving certificate. Usually its request is waiting,
    since Kubernetes does not approve these by itself.
  zh: >-
    `serverTLSBootstrap` 已开启，但 kubelet 还没有拿到服务端证书。通常是申请还在等待批准，因为 Kubernetes 不会自动批准这类申请。
fix:
  en: >-
    Look at `kubectl get csr`. If this node's is Pending, run `kubectl certificate approve NAME`. If it is Approved but
    not Issued, check the signer in kube-controller-manager. If there is none, check that the Node has addresses.
  zh: >-
    请查看 `kubectl get csr`。本节点的申请若是 Pending，执行 `kubectl certificate approve NAME`；若已
    Approved 却没有 Issued，检查 kube-controller-manager 的签发配置；若没有申请，检查该 Node 是否已有地址。
examples:
  - log: 'http: TLS handshake error from 192.0.2.1:4000: no serving certificate available for the kubelet'
    says: ['get csr']
counterexamples:
  - 'http: TLS handshake error from 192.0.2.1:4000: EOF'
