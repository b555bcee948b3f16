version: 1
id: kubeadm-node-not-registered
summary: The kubelet did not register the node that kubeadm waits for
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
match:
  - '(?:error uploading crisocket|writing Crisocket (?:information )?for (?:the control-plane|this) node): (?P<problem>Unauthorized|nodes "[^"]+" not found|timed out waiting)'
  - '(?P<problem>Unauthorized|nodes "[^"]+" not found|timed out waiting)(?: for the condition)?\n(?:error uploading crisocket|error writing Crisocket)'
cause:
  en: >-
    kubeadm waited for this node's Node object, and did not find it. The kubelet has stopped, cannot reach or log in to
    the API server, or uses another node name.
  zh: >-
    kubeadm 一直没有等到本节点的 Node 对象：kubelet 已停止、连不上或无法登录 API server，或者使用了别的节点名。
fix:
  en: >-
    `journalctl -u kubelet` shows which: a fatal error, `Unable to register node`, or `Successfully registered node`
    with another name. For the last, make `--node-name` and `--hostname-override` agree. If it says `Unauthorized` and
    the node is not in use, run `kubeadm reset` and retry.
  zh: >-
    `journalctl -u kubelet` 可以区分：分别是致命错误、`Unable to register node`，或 `Successfully registered node` 后面跟着另一个名字。最后一种情况请让 `--node-name` 与 `--hostname-override` 一致；如果报 `Unauthorized` 且节点未在使用，请执行 `kubeadm reset` 后重试。
variants:
  - when:
      problem: 'nodes "(?P<node>[\w.-]*(?-i:[A-Z])[\w.-]*)"'
    rank: cause
    cause:
      en: >-
        kubeadm waits for a Node named `[[.node]]`, but the kubelet turns its name into lower case, so that Node never
        appears.
      zh: >-
        kubeadm 在等待名为 `[[.node]]` 的 Node，但 kubelet 会把节点名转成小写，所以这个 Node 永远不会出现。
    fix:
      en: >-
        Use `[[lower .node]]` as `--node-name`, or a lower-case cluster or profile name if a tool derives the node's
        from it, and join again.
      zh: >-
        请把 `--node-name` 改为 `[[lower .node]]`（如果节点名由工具根据集群名或 profile 名生成，请把后者改成小写），然后重新加入。
  - when:
      thread: ':10248/healthz.*?connection refused'
    if: 'ne .problem "Unauthorized"'
    rank: vague
    ask:
      en: |-
        The node did not register because the kubelet is not running, and this does not say why. Please run this on the failing node and paste the output as text:

        ```sh
        journalctl -u kubelet --no-pager -n 100
        ```
      zh: |-
        节点没有注册，是因为 kubelet 没有运行，但这里看不出原因。请在出问题的节点上执行以下命令，并以文本形式贴出输出：

        ```sh
        journalctl -u kubelet --no-pager -n 100
        ```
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
  - log: 'error uploading crisocket: nodes "Lab-m02" not found'
    says: ['`lab-m02`']
  - log: |-
      nodes "w1" not found
      error uploading crisocket
    says: ['Node object']
  - log: |-
      Get "http://localhost:10248/healthz": connection refused
      error uploading crisocket: nodes "w1" not found
    says: ['is not running']
counterexamples:
  - 'Uploading the CRI Socket information'
