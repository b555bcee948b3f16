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
    The control plane had started, but did not answer in the phase `[[.phase]]`. Its pods keep restarting, most often
    because the runtime's cgroup driver is not the kubelet's, or `controlPlaneEndpoint` does not lead to it.
  zh: >-
    控制平面已经启动过，但在 `[[.phase]]` 阶段没有响应。它的 Pod 在反复重启（最常见的原因是容器运行时与 kubelet 的 cgroup driver 不一致），或者 `controlPlaneEndpoint` 没有指向它。
fix:
  en: >-
    Look for restarts with `crictl ps -a`. With containerd, set `SystemdCgroup = true` in
    `/etc/containerd/config.toml` and restart it. Then run `kubeadm reset` and `kubeadm init` again.
  zh: >-
    请用 `crictl ps -a` 查看是否有重启。使用 containerd 时，在 `/etc/containerd/config.toml` 中设置 `SystemdCgroup = true` 并重启，然后执行 `kubeadm reset` 再重新 `kubeadm init`。
examples:
  - log: 'error execution phase addon/kube-proxy: unable to create daemonset: dial tcp 192.0.2.1:6443: connect: connection refused'
    says: ['SystemdCgroup']
counterexamples:
  - '[addons] Applied essential addon: kube-proxy'
