version: 1
id: kubeadm-join-token
summary: The join token has expired or is not signed
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-token/
match:
  - 'could not find a JWS signature in the cluster-info ConfigMap|there is no JWS signed token in the cluster-info'
  - 'is invalid for this cluster|does not yet contain a JWS signature'
  - '(?:unable to fetch the kubeadm-config ConfigMap|\[upgrade/config\] FATAL): failed to get config map: (?P<refused>Unauthorized)'
  - '(?P<secret>failed to verify JWS signature of received cluster info)'
explains: [kubeadm-join-unreachable, kubeadm-join-discovery]
unless: '\[reset\]'
cause:
  en: >-
    `cluster-info` has no signature for this bootstrap token. Either the cluster does not have the token, which has
    expired (after 24 hours by default) or is another cluster's, or kube-controller-manager has not signed it, as when
    it is not running.
  zh: >-
    `cluster-info` 里没有这个 bootstrap token 的签名。要么集群里没有这个 token（已过期，默认有效期 24 小时；或者属于其他集群），要么是 kube-controller-manager 没有为它签名（比如它没有在运行）。
fix:
  en: >-
    On a control plane node, run `kubeadm token list`. If the token is not there, join with the output of `kubeadm token
    create --print-join-command`. If it is, read the log of kube-controller-manager, which needs its `bootstrapsigner`
    controller.
  zh: >-
    请在控制平面节点上执行 `kubeadm token list`。如果没有该令牌，用 `kubeadm token create
    --print-join-command` 输出的命令加入；如果有，请查看 kube-controller-manager 的日志，并确认启用了
    `bootstrapsigner` 控制器。
variants:
  - when:
      line: 'does not yet contain'
      thread: 'Cluster info signature and contents are valid'
    rank: harmless
    note:
      en: >-
        The token's signature was missing only at first; discovery then succeeded.
      zh: >-
        令牌签名只是一开始还没生成，随后发现过程已经成功。
  - if: '.secret'
    cause:
      en: >-
        The cluster knows the token's ID, but its signature does not fit. The 16 characters after the dot are wrong, or
        `cluster-info` was changed and not signed again.
      zh: >-
        集群认得这个令牌的 ID，但签名对不上：点号后面的 16 个字符有误，或 `cluster-info` 修改后没有重新签名。
    fix:
      en: >-
        Join with the output of `kubeadm token create --print-join-command`, run on a control plane node.
      zh: >-
        请在控制平面节点上执行 `kubeadm token create --print-join-command`，用它输出的命令加入。
  - if: 'and .refused (mentions `kubeadm upgrade|\[upgrade`) (not (mentions `kubeadm join`))'
    cause:
      en: >-
        The API server refuses the credentials that `kubeadm upgrade` reads from `admin.conf`, or on a worker from
        `kubelet.conf`. They have expired, or are another cluster's.
      zh: >-
        API server 拒绝了 `kubeadm upgrade` 从 `admin.conf`（工作节点上是
        `kubelet.conf`）读取的凭据：凭据已过期，或属于别的集群。
    fix:
      en: >-
        On a control plane node, run `kubeadm certs check-expiration`, and `kubeadm certs renew admin.conf` if that has
        expired. On a worker, regenerate `kubelet.conf`.
      zh: >-
        在控制平面节点上请执行 `kubeadm certs check-expiration`，如已过期则执行 `kubeadm certs renew
        admin.conf`；在工作节点上请重新生成 `kubelet.conf`。
  - if: .refused
    cause:
      en: >-
        The API server refuses the join command's bootstrap token: it has expired (they last 24 hours by default), or
        was copied wrongly.
      zh: API Server 不接受 join 命令里的 bootstrap token：它已过期（默认有效期 24 小时），或者复制有误。
    fix:
      en: >-
        On a control plane node, run `kubeadm token create --print-join-command` and use the command that it prints. If
        a new token is refused too, check the control plane's clocks and the API server's
        `--enable-bootstrap-token-auth`.
      zh: >-
        请在控制平面节点上执行 `kubeadm token create
        --print-join-command`，并使用它输出的命令。如果新令牌也被拒绝，请检查控制平面的时钟和 API server 的
        `--enable-bootstrap-token-auth`。
examples:
  - log: 'couldn''t validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "a1b2c3"'
    says: [kubeadm token create]
  - log: 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: Unauthorized'
    says: ['refuses']
  - log: 'couldn''t validate the identity of the API Server: failed to verify JWS signature of received cluster info object, can''t trust this API Server'
    says: ['after the dot']
  - log: |
      $ kubeadm upgrade node
      unable to fetch the kubeadm-config ConfigMap: failed to get config map: Unauthorized
    says: ['admin.conf']
  - log: |
      [discovery] The cluster-info ConfigMap does not yet contain a JWS signature for token ID "abcdef", will try again
      [discovery] Cluster info signature and contents are valid
    says: ['only at first']
  - log: '[upgrade/config] FATAL: failed to get config map: Unauthorized'
    says: ['admin.conf']
counterexamples:
  - '[discovery] Cluster info signature and contents are valid'
