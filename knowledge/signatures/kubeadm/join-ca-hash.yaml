version: 1
id: kubeadm-join-ca-hash
summary: The CA hash of the join command is not the cluster's
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/
match:
  - 'none of the public keys "\S+" are pinned|public key sha256:\w+ not pinned'
explains: [kubeadm-join-unreachable]
cause:
  en: >-
    `--discovery-token-ca-cert-hash` does not match the CA of the cluster at that address. The hash was copied or
    computed wrongly, or belongs to an earlier or another cluster.
  zh: >-
    `--discovery-token-ca-cert-hash` 与该地址上集群的 CA 不匹配：哈希复制或计算有误，或者属于之前的集群、另一个集群。
fix:
  en: On a control plane node, run `kubeadm token create --print-join-command` and use the command that it prints.
  zh: 在控制平面节点执行 `kubeadm token create --print-join-command`，使用它输出的命令。
examples:
  - log: 'cluster CA found in cluster-info ConfigMap is invalid: none of the public keys "sha256:0a1b" are pinned'
    says: ['--discovery-token-ca-cert-hash']
counterexamples:
  - 'TLS certificate validates against pinned roots'
