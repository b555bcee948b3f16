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
    Run `kubeadm reset --force`, or `kubeadm upgrade apply --yes`.
  zh: >-
    请使用 `kubeadm reset --force` 或 `kubeadm upgrade apply --yes`。
examples:
  - log: 'error execution phase preflight: aborted reset operation'
    says: ['--force']
counterexamples:
  - '[reset] Are you sure you want to proceed? [y/N]: y'
