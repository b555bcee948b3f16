version: 1
id: kubeadm-api-server-lost
summary: The API server stopped answering late in kubeadm init
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
match:
  - 'error execution phase (?P<phase>addon/[\w-]+|bootstrap-token|mark-control-plane|upload-certs|upload-config/kubeadm): [^\n]{0,400}?(?:connection refused|connection reset|deadline exceeded|malformed header|unexpected EOF|etcdserver: request timed out)'
excludes: 'kubeadm upgrade'
cause:
  en: >-
    The API server had started, but did not answer in the phase `[[.phase]]`. Either the control plane's pods keep
    restarting, most often because the runtime's cgroup driver is not the kubelet's, or `controlPlaneEndpoint` does not
    lead to this node.
  zh: >-
    API server 已经启动，但在 `[[.phase]]` 阶段没有响应。要么是控制平面的 Pod 在反复重启（多因运行时与 kubelet 的 cgroup
    驱动不一致），要么是 `controlPlaneEndpoint` 没有指向本节点。
fix:
  en: >-
    If `crictl ps -a` shows restarts, set `SystemdCgroup = true` in `/etc/containerd/config.toml` and restart
    containerd; if not, check the load balancer or virtual IP. On a new cluster with nothing to keep, then run `kubeadm
    reset` and `kubeadm init` again.
  zh: >-
    如果 `crictl ps -a` 显示有重启，请在 `/etc/containerd/config.toml` 中设置 `SystemdCgroup = true`
    并重启 containerd；否则请检查负载均衡器或虚拟 IP。若是没有数据要保留的新集群，再执行 `kubeadm reset` 和 `kubeadm init`。
variants:
  - when:
      line: 'could not bootstrap the admin user'
    cause:
      en: >-
        The API server started, but kubeadm's first request through `controlPlaneEndpoint` got no answer in time. That
        address does not lead to this node yet, or the API server is restarting or overloaded.
      zh: >-
        API server 已经启动，但 kubeadm 经由 `controlPlaneEndpoint` 发出的第一个请求没有及时得到响应：该地址还没有指向本节点，或者 API server 在反复重启、负载过高。
    fix:
      en: >-
        Run `curl -k` on `/healthz` at that address and at this node's own. If only the node answers, mend the load
        balancer, DNS or virtual IP; kube-vip needs `super-admin.conf` during init. Otherwise look at `crictl ps -a` and
        the API server's log.
      zh: >-
        请分别用 `curl -k` 访问该地址和本节点地址的 `/healthz`。如果只有本节点有响应，请检查负载均衡、DNS 或虚拟 IP（init 期间 kube-vip 需要使用 `super-admin.conf`）；否则请查看 `crictl ps -a` 和 API server 的日志。
  - when:
      line: 'etcdserver: request timed out'
    cause:
      en: >-
        etcd did not commit a write in time in the phase `[[.phase]]`. Its disk is too slow, or the node is short of CPU
        or memory.
      zh: >-
        在 `[[.phase]]` 阶段，etcd 没能及时完成写入：磁盘太慢，或节点的 CPU、内存不足。
    fix:
      en: >-
        Look for `took too long` and `slow fdatasync` in the etcd container's log, and put `/var/lib/etcd` on a faster
        disk than an SD card or a busy shared one.
      zh: >-
        请在 etcd 容器日志中查找 `took too long` 和 `slow fdatasync`，并把 `/var/lib/etcd`
        放到更快的磁盘上，不要用 SD 卡或繁忙的共享盘。
examples:
  - log: 'error execution phase addon/kube-proxy: unable to create daemonset: dial tcp 192.0.2.1:6443: connect: connection refused'
    says: ['SystemdCgroup']
  - log: 'error execution phase addon/coredns: unable to create deployment: etcdserver: request timed out'
    says: ['disk is too slow']
  - log: 'error execution phase upload-config/kubeadm: could not bootstrap the admin user in file admin.conf: context deadline exceeded'
    says: ['super-admin.conf']
counterexamples:
  - '[addons] Applied essential addon: kube-proxy'
