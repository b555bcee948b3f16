version: 1
id: kubeadm-certs-command
summary: This kubeadm has its certificate commands under alpha
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
match:
  - 'unknown command "certs" for "kubeadm"'
cause:
  en: >-
    `kubeadm certs` came in 1.20, and this kubeadm is older.
  zh: >-
    `kubeadm certs` 是 1.20 才加入的，当前的 kubeadm 更旧。
fix:
  en: >-
    Use `kubeadm alpha certs` with the same arguments.
  zh: >-
    请改用 `kubeadm alpha certs`，参数不变。
examples:
  - log: |
      unknown command "certs" for "kubeadm"
      To see the stack trace of this error execute with --v=5 or higher
    says: ['alpha certs']
counterexamples:
  - 'unknown command "certs" for "kubectl"'
