version: 1
id: kubeadm-arguments
summary: The kubeadm command holds a word that is no flag
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/
match:
  - 'unknown command "(?P<word>[^"\n]*)" for "kubeadm (?:init|join|reset)"'
  - 'accepts at most 1 arg\(s\), received \d+\nTo see the stack trace of this error execute with --v=5'
  - 'accepts at most 1 arg\(s\), received \d+\nUsage:\nkubeadm join'
cause:
  en: >-
    The command holds a word that kubeadm cannot place[[with .word]], `[[.]]`[[end]]. Usually copying changed it: a
    long dash in place of `--`, a space around `=`, or a `\` that is no longer last on its line.
  zh: >-
    命令里有 kubeadm 无法识别的多余内容[[with .word]]：`[[.]]`[[end]]。通常是复制时走了样：`--` 变成了长破折号、`=` 两边多了空格，或者 `\` 不在行尾。
fix:
  en: Type the command again on one line, without `\`, and with each flag as `--name=value`.
  zh: 请把命令重新手写成一行，去掉 `\`，每个参数都写成 `--name=value`。
examples:
  - log: 'unknown command "192.0.2.5" for "kubeadm init"'
    says: ['`192.0.2.5`']
  - log: |-
      accepts at most 1 arg(s), received 3
      To see the stack trace of this error execute with --v=5 or higher
  - log: |-
      Error: accepts at most 1 arg(s), received 3
      Usage:
        kubeadm join [api-server-endpoint] [flags]
    says: ['one line']
counterexamples:
  - 'unknown command "certs" for "kubeadm"'
