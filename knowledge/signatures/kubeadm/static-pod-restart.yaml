version: 1
id: kubeadm-static-pod-restart
summary: A control plane pod did not come back during the upgrade
rank: symptom
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
match:
  - 'couldn''t upgrade control plane\. kubeadm has tried to recover everything into the earlier state.*?(?:timed out|deadline|did not change)'
cause:
  en: >-
    kubeadm wrote a new manifest for a control plane pod, did not see that pod come back in time, and rolled back.
  zh: >-
    kubeadm 写入了控制平面 Pod 的新清单，但没有在时限内等到该 Pod 重新就绪，于是回滚了。
fix:
  en: >-
    While it waits, look at `crictl ps -a` and the log of the newest container: usually it refuses a removed flag in
    `extraArgs`, or its image cannot be pulled. If none starts, read `journalctl -u kubelet`.
  zh: >-
    请在它等待期间查看 `crictl ps -a` 和最新容器的日志，常见原因是 `extraArgs` 里有已移除的参数，或者镜像拉不下来。如果没有新容器启动，请看 `journalctl -u kubelet`。
examples:
  - log: 'FATAL: couldn''t upgrade control plane. kubeadm has tried to recover everything into the earlier state. Errors faced: timed out waiting for the condition'
    says: ['rolled back']
counterexamples:
  - '[upgrade/staticpods] Component "etcd" upgraded successfully!'
