version: 1
id: runtime-cni-not-ready
summary: The runtime has loaded no network configuration
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
match:
  - 'cni plugin not initialized|cni config unini?tialized'
  - 'NetworkPluginNotReady.*? No CNI configuration file in'
  - 'reason:NetworkPluginNotReady.*(?:>|\.\.\.)$'
cause:
  en: >-
    The container runtime has loaded no CNI configuration, so the node stays NotReady. No pod network add-on is
    installed, its pod is not running on this node, or the runtime has not read the file that it wrote.
  zh: >-
    容器运行时没有加载到任何 CNI 配置，所以节点一直是 NotReady。可能是还没有安装 Pod 网络插件、插件的 Pod 没有在该节点上正常运行，或者运行时没有读到它写出的配置文件。
fix:
  en: >-
    Look in `/etc/cni/net.d`. If it is empty, install an add-on such as Calico, Cilium or Flannel, or read the log of
    its pod for this node (`kubectl get pods -A -o wide`). If the file is there, check that the runtime reads that
    folder and has the plugins in `/opt/cni/bin`, and restart it (`systemctl restart containerd`).
  zh: >-
    请查看 `/etc/cni/net.d`。如果是空的，请安装 Calico、Cilium 或 Flannel 等网络插件，已安装的话就查看它在该节点上的 Pod 日志（`kubectl get pods -A -o wide`）。如果已有配置，请确认运行时读取的正是这个目录、`/opt/cni/bin` 下有对应的插件，然后重启运行时（`systemctl restart containerd`）。
variants:
  - when:
      thread: 'Initial timeout of \w+ passed|Unfortunately, an error has occurred|couldn''t initialize a Kubernetes cluster|phase wait-control-plane|:6443 was refused|"StartContainer" for "(?:etcd|kube-apiserver)"|443: (?:connect|getsockopt): connection refused|\bnodes? (?:is|are) Ready\b'
    rank: harmless
    note:
      en: >-
        The CNI message is expected until a network add-on is installed, and does not keep the control plane from
        starting.
      zh: 安装网络插件之前出现 CNI 未初始化的提示是正常的，它不会妨碍控制平面启动。
examples:
  - log: 'NetworkReady=false reason:NetworkPluginNotReady message:docker: network plugin is not ready: cni config uninitialized'
    says: ['/etc/cni/net.d']
  - log: |-
      [kubelet-check] Initial timeout of 40s passed.
      Network plugin returns error: cni plugin not initialized
    says: [is expected]
counterexamples:
  - 'Unable to update cni config: No networks found in /etc/cni/net.d'
