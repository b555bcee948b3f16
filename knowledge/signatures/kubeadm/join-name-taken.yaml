version: 1
id: kubeadm-join-name-taken
summary: A node with this name is already in the cluster
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/
match:
  - 'a Node with name "(?P<name>[^"]+)" and status "Ready" already exists in the cluster'
cause:
  en: >-
    The cluster already has a Ready node named `[[.name]]`. Another machine has the same hostname, as clones do, or this
    one has joined before.
  zh: >-
    集群中已有名为 `[[.name]]` 的 Ready 节点：另一台机器使用了相同的主机名（克隆的机器常常如此），或者本机之前已经加入过。
fix:
  en: >-
    See whose address `kubectl get node [[.name]] -o wide` shows. If it is another machine's, give this one its own
    hostname or `--node-name`. Only if this machine replaces that node, drain it and run `kubectl delete node [[.name]]`
    first.
  zh: >-
    请用 `kubectl get node [[.name]] -o wide` 查看地址。如果属于另一台机器，请给本机换个主机名或使用
    `--node-name`。只有在本机要替换该节点时，才先排空它并执行 `kubectl delete node [[.name]]`。
examples:
  - log: 'a Node with name "w1" and status "Ready" already exists in the cluster.'
    says: [kubectl delete node w1]
counterexamples:
  - '"Node was previously registered" node="w1"'
