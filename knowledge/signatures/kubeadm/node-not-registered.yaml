version: 1
id: kubeadm-node-not-registered
summary: The kubelet did not register the node that kubeadm waits for
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
match:
  - '(?:error uploading crisocket|writing Crisocket (?:information )?for (?:the control-plane|this) node): (?P<problem>Unauthorized|nodes "[^"]+" not found|timed out waiting)'
cause:
  en: >-
    kubeadm waited for this node's Node object, and did not find it. The kubelet has stopped, cannot reach the API
    server, uses another node name, or holds the credentials of an earlier cluster.
  zh: >-
    kubeadm 没有等到本节点的 Node 对象：kubelet 已停止、连不上 API server、使用了别的节点名，或持有之前集群的凭据。
fix:
  en: >-
    Read `journalctl -u kubelet`, and compare `--node-name` with `--hostname-override`. If the node is not in use and
    an earlier attempt ran on it, run `kubeadm reset` and retry.
  zh: >-
    请查看 `journalctl -u kubelet`，并对比 `--node-name` 与 `--hostname-override`。如果节点尚未投入使用且之前尝试过，请执行 `kubeadm reset` 后重试。
variants:
  - when:
      problem: 'Unauthorized'
    cause:
      en: >-
        The API server refuses the kubelet's client certificate, which kubeadm uses at this step. Usually
        `/var/lib/kubelet/pki` still holds the one from an earlier cluster.
      zh: >-
        API server 拒绝了 kubeadm 在这一步使用的 kubelet 客户端证书。通常是 `/var/lib/kubelet/pki`
        中还留着之前集群的证书。
    fix:
      en: >-
        On the joining node, if it is not in use, run `kubeadm reset`, check that `/var/lib/kubelet/pki` is gone, and
        join again.
      zh: >-
        如果待加入的节点没有在使用，请在其上执行 `kubeadm reset`，确认 `/var/lib/kubelet/pki` 已删除后重新加入。
examples:
  - log: 'error execution phase kubelet-start: error uploading crisocket: Unauthorized'
    says: ['earlier cluster']
  - log: 'error: error execution phase upload-config/kubelet: error writing CRISocket for this node: nodes "cp-1" not found'
    says: ['--node-name']
  - log: 'error execution phase kubelet-start: error uploading crisocket: Unauthorized'
    says: ['client certificate']
counterexamples:
  - 'Uploading the CRI Socket information'
