version: 1
id: kubeadm-coredns-migration
summary: kubeadm cannot migrate the CoreDNS configuration
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/coredns/
match:
  - '\[ERROR CoreDNS(?:UnsupportedPlugins|Migration)\]'
unless: 'dial tcp|Unauthorized|is forbidden'
cause:
  en: >-
    kubeadm does not trust itself to migrate the Corefile. The running CoreDNS version or one of its plugins is unknown
    to this kubeadm, or the check misreads a Corefile that is fine.
  zh: >-
    kubeadm 认为无法迁移 Corefile。可能是它不认识正在运行的 CoreDNS 版本或其中某个插件，也可能是这项检查误判了正常的 Corefile。
fix:
  en: >-
    If you changed the CoreDNS image, go back to the one that kubeadm installed. Otherwise save the `coredns` ConfigMap
    and pass `--ignore-preflight-errors=CoreDNSUnsupportedPlugins,CoreDNSMigration`.
  zh: >-
    如果改过 CoreDNS 镜像，请换回 kubeadm 安装的那个；否则请先备份 `coredns` ConfigMap，再加上 `--ignore-preflight-errors=CoreDNSUnsupportedPlugins,CoreDNSMigration`。
examples:
  - log: '[ERROR CoreDNSUnsupportedPlugins]: start version ''1.99.0'' not supported'
    says: ['Corefile']
counterexamples:
  - '[WARNING CoreDNSUnsupportedPlugins]: there are unsupported plugins'
