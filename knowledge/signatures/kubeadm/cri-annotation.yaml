version: 1
id: kubeadm-cri-annotation
summary: The node lacks the annotation that names its runtime
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/change-runtime-containerd/
match:
  - 'node (?P<node>[\w.-]+) doesn''t have kubeadm\.alpha\.kubernetes\.io/cri-socket annotation'
cause:
  en: >-
    The Node `[[.node]]` lacks the annotation in which kubeadm keeps its runtime's socket, as after it was deleted and
    registered again.
  zh: >-
    Node `[[.node]]` 缺少 kubeadm 用来记录运行时 socket 的注解，节点被删除后重新注册时就会这样。
fix:
  en: >-
    Run `kubectl annotate node [[.node]]
    kubeadm.alpha.kubernetes.io/cri-socket=unix:///run/containerd/containerd.sock`, with your runtime's socket.
  zh: >-
    请执行 `kubectl annotate node [[.node]] kubeadm.alpha.kubernetes.io/cri-socket=unix:///run/containerd/containerd.sock`（换成实际的 socket）。
examples:
  - log: 'failed to get node registration: node cp1 doesn''t have kubeadm.alpha.kubernetes.io/cri-socket annotation'
    says: ['annotate node cp1']
counterexamples:
  - 'kubeadm.alpha.kubernetes.io/cri-socket: unix:///run/crio/crio.sock'
