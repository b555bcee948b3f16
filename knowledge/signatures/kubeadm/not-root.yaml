version: 1
id: kubeadm-not-root
summary: kubeadm is not run as root
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/
match:
  - '\[ERROR IsPrivilegedUser\]'
  - 'failed to load admin kubeconfig: open /etc/kubernetes/admin\.conf: permission denied'
cause:
  en: kubeadm must run as root (on Windows, as an administrator), and it did not.
  zh: kubeadm 必须以 root（Windows 上是管理员）身份运行。
fix:
  en: Run the same command with `sudo`.
  zh: 请在同一条命令前加上 `sudo`。
examples:
  - log: '[ERROR IsPrivilegedUser]: user is not running as root'
    says: [sudo]
  - log: 'failed to load admin kubeconfig: open /etc/kubernetes/admin.conf: permission denied'
    says: ['sudo']
counterexamples:
  - '[preflight] Running pre-flight checks'
