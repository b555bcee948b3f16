version: 1
id: kubeadm-join-incomplete
summary: kubeadm join is not told how to find the cluster
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/
match:
  - 'discovery: Invalid value: "": bootstrapToken or file must be set'
cause:
  en: >-
    `kubeadm join` got no token or discovery file. Often a pasted line break or an empty variable has cut the command
    short.
  zh: >-
    `kubeadm join` 没有得到 token 或 discovery 文件，常见原因是粘贴时的换行或空变量截断了命令。
fix:
  en: >-
    Run `kubeadm token create --print-join-command` on the control plane, and use its output as one line.
  zh: >-
    请在控制平面执行 `kubeadm token create --print-join-command`，并把输出作为一整行执行。
examples:
  - log: 'discovery: Invalid value: "": bootstrapToken or file must be set'
    says: ['one line']
counterexamples:
  - 'discovery: bootstrapToken: {}'
