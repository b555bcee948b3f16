version: 1
id: kubeadm-file-missing
summary: kubeadm cannot open its configuration or the admin kubeconfig
rank: symptom
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-init/
match:
  - 'unable to read config from "(?P<name>[^"]*)".{0,200}?no such file'
  - 'failed to load admin kubeconfig: open (?P<kubeconfig>[^\s:]+): no such file'
cause:
  en: >-
    The file given to kubeadm's `--config`, `[[.name]]`, does not exist on this node.
  zh: >-
    kubeadm 的 `--config` 指定的文件 `[[.name]]` 在本节点上不存在。
fix:
  en: >-
    Pass its absolute path, and check that the step which writes it ran on this node.
  zh: >-
    请传入绝对路径，并确认生成该文件的步骤已在本节点执行。
variants:
  - if: .kubeconfig
    cause:
      en: >-
        kubeadm finds no admin kubeconfig at `[[.kubeconfig]]`. This node is a worker, `kubeadm init` did not finish on
        it, or `KUBECONFIG` names a file that is not there.
      zh: >-
        kubeadm 在 `[[.kubeconfig]]` 找不到管理员 kubeconfig：本节点是工作节点、`kubeadm init` 没有完成，或
        `KUBECONFIG` 指向了不存在的文件。
    fix:
      en: >-
        Run the command as root on a control plane node. If `/etc/kubernetes/admin.conf` is missing there, the first
        error of `kubeadm init` is the one to fix.
      zh: >-
        请在控制平面节点上以 root 执行该命令。如果那里也没有 `/etc/kubernetes/admin.conf`，请先解决 `kubeadm init` 报的第一个错误。
examples:
  - log: 'unable to read config from "init.yaml" : open init.yaml: no such file or directory'
    says: ['`init.yaml`']
  - log: 'failed to load admin kubeconfig: open /root/.kube/config: no such file or directory'
    says: ['worker']
counterexamples:
  - '[config] Reading configuration from the cluster'
