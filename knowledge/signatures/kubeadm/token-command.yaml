version: 1
id: kubeadm-token-command
summary: kubeadm token gets no answer from the API server
rank: symptom
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-token/
match:
  - 'failed to (?:list bootstrap tokens|create or update bootstrap token)[^\n]{0,120}?: (?P<refused>Unauthorized)'
  - 'failed to (?:list bootstrap tokens|create or update bootstrap token)[^\n]*?(?:refused|timeout|deadline|no route|Forbidden)'
  - '"token", "create"[^\n]{0,400}?timed out waiting for the condition'
  - '(?:kubeadm token create[^\n]*|\[token\] creating token)\ntimed out waiting for the condition'
  - 'FAILED - RETRYING: [^\n]{0,60}?Create kubeadm token for joining nodes[^\n]*\(1 retries left'
unless: 'error execution phase'
cause:
  en: >-
    `kubeadm token` gets no usable answer from the API server that its kubeconfig names. The API server or its load
    balancer is down, a proxy takes the request, or the credentials are expired or an earlier cluster's.
  zh: >-
    `kubeadm token` 没有从 kubeconfig 指定的 API server 得到有效响应：API server 或其负载均衡没有运行、请求被代理拦走，或者凭据已过期、属于之前的集群。
fix:
  en: >-
    `kubectl --kubeconfig /etc/kubernetes/admin.conf get nodes` on that node says which. If it is refused or times out,
    look at `crictl ps -a`, the load balancer and `no_proxy`. For `Unauthorized` or `x509`, run `kubeadm certs
    check-expiration`. If it works, pass that `--kubeconfig` to kubeadm.
  zh: >-
    在该节点上执行 `kubectl --kubeconfig /etc/kubernetes/admin.conf get nodes` 即可区分。被拒绝或超时，请检查 `crictl ps -a`、负载均衡和 `no_proxy`；报 `Unauthorized` 或 `x509`，请执行 `kubeadm certs check-expiration`；如果正常，请给 kubeadm 加上同样的 `--kubeconfig`。
variants:
  - if: '.refused'
    rank: cause
    cause:
      en: >-
        The API server refuses the credentials that `kubeadm token` uses. They have expired or are an earlier cluster's;
        kubeadm prefers `~/.kube/config`, which is not renewed with `admin.conf`.
      zh: >-
        API server 拒绝了 `kubeadm token` 使用的凭据：它们已过期，或属于之前的集群。kubeadm 优先读取 `~/.kube/config`，而它不会随 `admin.conf` 一起更新。
    fix:
      en: >-
        Pass `--kubeconfig /etc/kubernetes/admin.conf`. If that is refused too, run `kubeadm certs check-expiration`.
      zh: >-
        请加上 `--kubeconfig /etc/kubernetes/admin.conf`。如果仍被拒绝，请执行 `kubeadm certs check-expiration`。
examples:
  - log: |-
      $ kubeadm token create
      timed out waiting for the condition
    says: ['no_proxy']
  - log: 'failed to list bootstrap tokens: Unauthorized'
    says: ['~/.kube/config']
counterexamples:
  - |-
    kubeadm token create --print-join-command
    kubeadm join 192.0.2.1:6443
