version: 1
id: kubeadm-control-plane-killed
summary: The kubelet keeps recreating the control plane's pods
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
match:
  - 'Stopping container (?:kube-apiserver|kube-controller-manager|kube-scheduler|etcd)\n(?:[^\n]*\n){0,3}?[^\n]*Pod sandbox changed, it will be killed'
  - 'Pod sandbox changed, it will be killed[^\n]*\n(?:[^\n]*\n){0,4}?[^\n]*(?:Stopping|Started|Created) container:? (?:kube-apiserver|kube-controller-manager|kube-scheduler|etcd)$'
requires: 'kubeadm|kubespray|minikube|sealos|kubekey|kubeasz|kind-control-plane|kube-apiserver|kube-scheduler|kube-controller-manager'
excludes: 'docker://|cri-o://|\bhelm (?:install|upgrade)|\bchart\b|StatefulSet'
cause:
  en: >-
    The control plane's pods start and are then stopped again. With containerd on a systemd host, above all with cgroup
    v2, that usually means that it uses the `cgroupfs` driver while the kubelet uses `systemd`. Otherwise the component
    exits by itself.
  zh: >-
    控制平面的 Pod 启动后又被停止。在使用 systemd（尤其是 cgroup v2）的主机上，这通常是因为 containerd 使用 `cgroupfs` 驱动，而 kubelet 使用 `systemd`；否则就是组件自己退出了。
fix:
  en: >-
    If `containerd config dump | grep SystemdCgroup` does not show `true`, set `SystemdCgroup = true` under the runc
    `options` in `/etc/containerd/config.toml`, and restart containerd and the kubelet. If it does, read `crictl logs`
    of the exited container, etcd's first.
  zh: >-
    如果 `containerd config dump | grep SystemdCgroup` 没有显示 `true`，请在 `/etc/containerd/config.toml` 的 runc `options` 下设置 `SystemdCgroup = true`，再重启 containerd 和 kubelet。如果已经是 `true`，请用 `crictl logs` 查看已退出容器的日志，先看 etcd。
examples:
  - log: |-
      kubeadm init worked, then:
      Normal Killing kubelet Stopping container etcd
      Normal SandboxChanged kubelet Pod sandbox changed, it will be killed and re-created.
    says: ['SystemdCgroup']
counterexamples:
  - |-
    The chart fails on kubeadm
    Stopping container etcd
    Pod sandbox changed, it will be killed and re-created.
  - |-
    kubeadm
    Stopping container shop
    Pod sandbox changed, it will be killed and re-created.
