version: 1
id: kubeadm-prompt
summary: kubeadm asked for confirmation and got none
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-reset/
match:
  - 'aborted reset operation|won''t proceed; the user didn''t answer'
cause:
  en: >-
    kubeadm asked for confirmation and got no `y`, as happens in a script.
  zh: >-
    kubeadm 要求确认却没有得到 `y`，在脚本里执行时就会这样。
fix:
  en: >-
    In a script, pass `--yes` to `kubeadm upgrade apply`, or `--force` to `kubeadm reset`, which then wipes the node's
    cluster state unasked.
  zh: >-
    在脚本中，请给 `kubeadm upgrade apply` 加 `--yes`，或给 `kubeadm reset` 加
    `--force`；后者会不经确认就清除节点的集群状态。
examples:
  - log: 'error execution phase preflight: aborted reset operation'
    says: ['--force']
counterexamples:
  - '[reset] Are you sure you want to proceed? [y/N]: y'
