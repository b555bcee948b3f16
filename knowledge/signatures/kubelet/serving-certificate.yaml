version: 1
id: kubelet-serving-certificate
summary: The kubelet's request for a serving certificate is not approved
rank: symptom
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
match:
  - 'no serving certificate available for the kubelet'
cause:
  en: >-
    `serverTLSBootstrap` is on, and the kubelet's request for a serving certificate has not been approved. Kubernetes
    does not approve these by itself.
  zh: >-
    已开启 `serverTLSBootstrap`，但 kubelet 的服务端证书请求还没有被批准。Kubernetes 不会自动批准这类请求。
fix:
  en: >-
    Find it with `kubectl get csr`, check that it is this node's, and run `kubectl certificate approve NAME`.
  zh: >-
    请用 `kubectl get csr` 找到它，确认属于本节点后执行 `kubectl certificate approve NAME`。
examples:
  - log: 'http: TLS handshake error from 192.0.2.1:4000: no serving certificate available for the kubelet'
    says: ['get csr']
counterexamples:
  - 'http: TLS handshake error from 192.0.2.1:4000: EOF'
