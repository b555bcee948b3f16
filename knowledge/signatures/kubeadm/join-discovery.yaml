version: 1
id: kubeadm-join-discovery
summary: kubeadm join gave up on fetching cluster-info
rank: symptom
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/
match:
  - 't validate the identity of the API Server(?:: (?:abort connecting|.*?(?:deadline|rate limiter|timed out))|\W*$)'
  - '\[discovery\] Failed to request cluster.info'
unless: 'x509|forbidden|Unauthorized'
find:
  - 'kubeadm join (?:--\S+ \S+ )?(?P<address>[\w.-]+:\d+)'
cause:
  en: >-
    `kubeadm join` gave up on fetching a signed `cluster-info` from the API server[[with .address]] at `[[.]]`[[end]].
    Usually this node cannot reach that address; otherwise the token has expired.
  zh: >-
    `kubeadm join` 没能从 API Server[[with .address]]（`[[.]]`）[[end]]取到已签名的 `cluster-info`。通常是本节点连不上这个地址，其次是 token 已过期。
fix:
  en: >-
    Run `curl -k https://[[.address | default "ADDRESS:6443"]]/healthz` on this node. With no answer, open the port in
    the firewall, and check that the control plane advertises an address that this node can route to, not a NAT
    interface's. With an answer, join with the output of `kubeadm token create --print-join-command`. `--v=5` shows
    why each attempt fails.
  zh: >-
    在本节点执行 `curl -k https://[[.address | default "ADDRESS:6443"]]/healthz`。如果没有响应，请在防火墙放行该端口，并确认控制平面公布的是本节点可达的地址，而不是 NAT 网卡的地址；如果有响应，请改用 `kubeadm token create --print-join-command` 输出的命令加入。加上 `--v=5` 可以看到每次尝试失败的原因。
examples:
  - log: |-
      kubeadm join 192.0.2.1:6443 --token x
      couldn't validate the identity of the API Server: abort connecting to API servers after timeout of 5m0s
    says: ['https://192.0.2.1:6443/healthz', '--v=5']
  - log: 'Join stops at "couldn''t validate the identity of the API Server"'
    says: [kubeadm token create]
counterexamples:
  - 'couldn''t validate the identity of the API Server: encoding/hex: odd length hex string'
  - '[discovery] Failed to request cluster-info, will try again: x509: certificate has expired or is not yet valid'
