version: 1
id: kubeadm-static-pod-restart
summary: A control plane pod did not come back during the upgrade
rank: symptom
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
match:
  - 'couldn''t upgrade control plane\. kubeadm has tried to recover everything into the earlier state.*?(?:timed out|deadline|did not change)'
  - 'static Pod hash for component [\w-]+ on Node \S+ did not change after'
cause:
  en: >-
    kubeadm wrote a new manifest for a control plane pod, did not see that pod come back in time, and rolled back.
  zh: >-
    kubeadm 写入了控制平面 Pod 的新清单，但没有在时限内等到该 Pod 重新就绪，于是回滚了。
fix:
  en: >-
    While it waits, look at `crictl ps -a`. If a new container exits, its log says why, such as a removed flag in
    `extraArgs`. If none starts, read `journalctl -u kubelet` for a failed image pull, and move any backup copies out of
    `/etc/kubernetes/manifests`.
  zh: >-
    等待期间请查看 `crictl ps -a`。如果新容器退出，它的日志会给出原因，例如 `extraArgs` 中有已移除的参数。如果没有新容器，请从
    `journalctl -u kubelet` 查找镜像拉取失败，并把备份文件移出 `/etc/kubernetes/manifests`。
examples:
  - log: 'FATAL: couldn''t upgrade control plane. kubeadm has tried to recover everything into the earlier state. Errors faced: timed out waiting for the condition'
    says: ['rolled back']
  - log: 'static Pod hash for component etcd on Node cp-1 did not change after 5m0s: timed out waiting for the condition'
    says: ['backup copies']
counterexamples:
  - '[upgrade/staticpods] Component "etcd" upgraded successfully!'
