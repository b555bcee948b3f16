version: 1
id: kubeadm-config-with-flags
summary: kubeadm is given both a configuration file and flags
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-init/
match:
  - 'can not mix ''--config'' with arguments \[(?P<flags>[\w -]+)\]'
  - 'can not mix ''--config'''
cause:
  en: >-
    With `--config`, kubeadm takes its settings from the file alone, and refuses these flags beside it: [[split " "
    .flags]].
  zh: 使用 `--config` 时，kubeadm 只从文件读取设置，不允许同时传入这些参数：[[split " " .flags]]。
fix:
  en: >-
    Remove them from the command and set the matching fields in the file. `kubeadm config print init-defaults` shows
    where each belongs.
  zh: >-
    请从命令中去掉它们，改为在文件里设置对应字段；`kubeadm config print init-defaults` 可以查看各字段的位置。
variants:
  - if: not .flags
    cause:
      en: >-
        kubeadm takes its settings from the `--config` file alone, and believes that it was given other flags too.
      zh: >-
        使用 `--config` 时 kubeadm 只从文件读取设置，而它认为命令里还带了其他参数。
    fix:
      en: >-
        Move every other flag into the file. If the command has none, the check itself is at fault, as in kubeadm
        1.7.1: use a later kubeadm.
      zh: >-
        请把其他参数都移到文件里。如果命令里并没有其他参数，那是这项检查自身的缺陷（如 kubeadm 1.7.1），请换用更新的 kubeadm。
examples:
  - log: 'can not mix ''--config'' with arguments [pod-network-cidr token]'
    says: ['`pod-network-cidr`, `token`']
  - log: 'can not mix ''--config'' with other arguments'
    says: ['every other flag']
counterexamples:
  - 'kubeadm init --config init.yaml --upload-certs'
