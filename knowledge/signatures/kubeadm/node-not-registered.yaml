version: 1
id: kubeadm-node-not-registered
summary: The kubelet did not register the node that kubeadm waits for
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
match:
  - '(?:error uploading crisocket|writing Crisocket information for (?:the control-plane|this) node): (?P<problem>Unauthorized|nodes "[^"]+" not found|timed out waiting)'
cause:
  en: >-
    kubeadm waited for this node's Node object, and the kubelet never registered it. The kubelet has stopped, uses
    another node name, or holds the credentials of an earlier cluster.
  zh: >-
    kubeadm 在等待本节点的 Node 对象，但 kubelet 一直没有注册：kubelet 已停止、使用了别的节点名，或者还持有之前集群的凭据。
fix:
  en: >-
    Read `journalctl -u kubelet`, and compare `--node-name` with `--hostname-override`. If the node is not in use and
    an earlier attempt ran on it, run `kubeadm reset` and retry.
  zh: >-
    请查看 `journalctl -u kubelet`，并对比 `--node-name` 与 `--hostname-override`。如果节点尚未投入使用且之前尝试过，请执行 `kubeadm reset` 后重试。
examples:
  - log: 'error execution phase kubelet-start: error uploading crisocket: Unauthorized'
    says: ['earlier cluster']
counterexamples:
  - 'Uploading the CRI Socket information'
