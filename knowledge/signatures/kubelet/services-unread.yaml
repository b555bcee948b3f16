version: 1
id: kubelet-services-unread
summary: The kubelet cannot list Services, so it starts no containers
rank: symptom
docs: https://kubernetes.io/releases/version-skew-policy/
match:
  - 'Failed to (?:list|watch) \*v1\.Service\b.*?(?P<selector>"spec\.clusterIP" is not a known field selector)'
  - 'services have not yet been read at least once, cannot construct envvars'
cause:
  en: >-
    The kubelet has not listed the cluster's Services since it started, and starts no containers until it has. If that
    lasts, it cannot reach the API server, or it is 1.31 or later and an API server is older.
  zh: >-
    kubelet 启动后还没有成功列出集群的 Service，在此之前它不会启动容器。如果一直如此，说明它连不上 API server，或者它是 1.31 及以上而有
    API server 版本更旧。
fix:
  en: >-
    Look for `*v1.Service` in the kubelet's log. In an upgrade, finish every control plane node before you upgrade any
    kubelet.
  zh: >-
    请在 kubelet 日志中查找 `*v1.Service`。升级时，要先完成所有控制平面节点，再升级任何 kubelet。
variants:
  - if: '.selector'
    rank: cause
    cause:
      en: >-
        The kubelet is newer than an API server that it talks to. From 1.31 it lists Services by `spec.clusterIP`, which
        older API servers refuse, and until then it starts no containers.
      zh: >-
        kubelet 比它连接的 API server 新。从 1.31 起它按 `spec.clusterIP` 筛选 Service，旧版 API server
        会拒绝这个请求，kubelet 也就不会启动容器。
    fix:
      en: >-
        Upgrade every control plane node with kubeadm or your installer first, or put this kubelet back to the API
        servers' version until then.
      zh: >-
        请先用 kubeadm 或安装工具升级所有控制平面节点；在此之前，可把这个 kubelet 降回 API server 的版本。
examples:
  - log: 'Error: services have not yet been read at least once, cannot construct envvars'
    says: ['1.31']
  - log: 'failed to list *v1.Service: "spec.clusterIP" is not a known field selector: only "metadata.name", "metadata.namespace"'
    says: ['is newer than']
counterexamples:
  - '"Starting to sync pod status with apiserver"'
