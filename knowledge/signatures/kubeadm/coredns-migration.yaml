version: 1
id: kubeadm-coredns-migration
summary: kubeadm cannot migrate the CoreDNS configuration
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/coredns/
match:
  - '\[ERROR CoreDNS(?:UnsupportedPlugins|Migration)\]'
cause:
  en: >-
    kubeadm cannot migrate the Corefile: the running CoreDNS version, or a plugin that it uses, is unknown to this
    kubeadm.
  zh: >-
    kubeadm 无法迁移 Corefile：它不认识当前运行的 CoreDNS 版本或其中用到的插件。
fix:
  en: >-
    Go back to the CoreDNS image that kubeadm installed, or save the `coredns` ConfigMap and pass
    `--ignore-preflight-errors=CoreDNSUnsupportedPlugins,CoreDNSMigration`.
  zh: >-
    请换回 kubeadm 安装的 CoreDNS 镜像；或者先备份 `coredns` ConfigMap，再加上 `--ignore-preflight-errors=CoreDNSUnsupportedPlugins,CoreDNSMigration`。
examples:
  - log: '[ERROR CoreDNSUnsupportedPlugins]: start version ''1.99.0'' not supported'
    says: ['Corefile']
counterexamples:
  - '[WARNING CoreDNSUnsupportedPlugins]: there are unsupported plugins'
