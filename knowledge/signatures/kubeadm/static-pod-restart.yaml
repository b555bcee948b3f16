version: 1
id: kubeadm-static-pod-restart
summary: A control plane pod did not come back during the upgrade
rank: symptom
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-upgrade/
match:
  - 'couldn''t upgrade control plane\. kubeadm has tried to recover everything into the earlier state.*?(?:timed out|deadline|did not change)'
  - 'static Pod hash for component [\w-]+ on Node \S+ did not change after'
find:
  - 'static Pod hash for component (?P<component>[\w-]+) on Node \S+ did not change'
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
variants:
  - if: .component
    cause:
      en: >-
        kubeadm wrote a new manifest for `[[.component]]` and waited for a restart that never came. The manifest
        differs from the old one only in form, such as defaults or the order of keys; or a backup copy in
        `/etc/kubernetes/manifests` overrides it; or the kubelet is not running.
      zh: >-
        kubeadm 为 `[[.component]]` 写入了新清单并等待它重启，但重启没有发生：新旧清单只有默认值、键的顺序等形式上的差别；或者 `/etc/kubernetes/manifests` 里的备份文件盖过了它；或者 kubelet 没有运行。
    fix:
      en: >-
        Check `systemctl status kubelet`, and move any backup copies out of that folder. If neither is at fault, use
        the newest patch release of kubeadm[[if eq .component "etcd"]], or pass `--etcd-upgrade=false` if etcd's
        version does not change[[end]].
      zh: >-
        请检查 `systemctl status kubelet`，并把备份文件移出该目录。如果都没有问题，请改用最新补丁版本的 kubeadm[[if eq .component "etcd"]]；etcd 版本不变时也可以加上 `--etcd-upgrade=false`[[end]]。
examples:
  - log: 'FATAL: couldn''t upgrade control plane. kubeadm has tried to recover everything into the earlier state. Errors faced: timed out waiting for the condition'
    says: ['rolled back']
  - log: 'static Pod hash for component etcd on Node cp-1 did not change after 5m0s: timed out waiting for the condition'
    says: ['backup copies', '--etcd-upgrade=false']
counterexamples:
  - '[upgrade/staticpods] Component "etcd" upgraded successfully!'
