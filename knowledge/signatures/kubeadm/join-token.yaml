version: 1
id: kubeadm-join-token
summary: The join token has expired or is not signed
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-token/
match:
  - 'could not find a JWS signature in the cluster-info ConfigMap|there is no JWS signed token in the cluster-info'
  - 'is invalid for this cluster|does not yet contain a JWS signature'
  - 'unable to fetch the kubeadm-config ConfigMap: failed to get config map: (?P<refused>Unauthorized)'
explains: [kubeadm-join-unreachable, kubeadm-join-discovery]
cause:
  en: >-
    The cluster has no signature for this bootstrap token in `cluster-info`: the token has expired (they last 24 hours
    by default) or belongs to another cluster.
  zh: >-
    集群的 `cluster-info` 里没有这个 bootstrap token 的签名：token 已过期（默认有效期 24 小时），或者不属于这个集群。
fix:
  en: >-
    On a control plane node, run `kubeadm token create --print-join-command` and use the command that it prints. If a
    new token fails too, check that kube-controller-manager is running, since its `bootstrapsigner` controller makes
    the signature.
  zh: >-
    在控制平面节点执行 `kubeadm token create --print-join-command`，使用它输出的命令。如果新 token 仍然不行，请检查 kube-controller-manager 是否正常，签名由它的 `bootstrapsigner` 控制器生成。
variants:
  - if: .refused
    cause:
      en: >-
        The API server refuses the join command's bootstrap token: it has expired (they last 24 hours by default), or
        was copied wrongly.
      zh: API Server 不接受 join 命令里的 bootstrap token：它已过期（默认有效期 24 小时），或者复制有误。
    fix:
      en: On a control plane node, run `kubeadm token create --print-join-command` and use the command that it prints.
      zh: 在控制平面节点执行 `kubeadm token create --print-join-command`，使用它输出的命令。
examples:
  - log: 'couldn''t validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "a1b2c3"'
    says: [kubeadm token create]
  - log: 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: Unauthorized'
    says: ['refuses']
counterexamples:
  - '[discovery] Cluster info signature and contents are valid'
