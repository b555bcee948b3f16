version: 1
id: kubelet-unit-dependency
summary: A unit that the kubelet requires fails to start
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/
match:
  - 'Dependency failed for (?:Kubernetes )?kubelet'
  - 'A dependency job for kubelet\.service failed'
  - 'kubelet\.service/start failed with result ''dependency'''
cause:
  en: >-
    systemd never ran the kubelet, because a unit that it requires failed to start. That is usually the container
    runtime: it is broken, was not ready at boot, or is one that this node no longer uses.
  zh: >-
    systemd 根本没有运行 kubelet，因为它依赖的某个单元启动失败了。通常是容器运行时：它本身有故障、开机时没能及时就绪，或者本节点已不再使用它。
fix:
  en: >-
    Find it with `systemctl --failed` and the `Requires=` lines of `systemctl cat kubelet`, and read `journalctl -b -u`
    for that unit. If it is unused, remove the line. If it comes up on a later try, change `Requires=` to `Wants=`,
    since systemd does not retry the kubelet.
  zh: >-
    请用 `systemctl --failed` 和 `systemctl cat kubelet` 中的 `Requires=` 找到该单元，再用 `journalctl -b -u` 查看它的日志。不再使用就删掉这一行；如果它重试后能启动，请把 `Requires=` 改为 `Wants=`，因为 systemd 不会再重试 kubelet。
examples:
  - log: 'systemd[1]: Dependency failed for kubelet: The Kubernetes Node Agent.'
    says: ['Requires=']
  - log: 'A dependency job for kubelet.service failed.'
    says: ['systemctl --failed']
counterexamples:
  - 'systemd[1]: Dependency failed for Local File Systems.'
