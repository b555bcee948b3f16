version: 1
id: runtime-cni-plugin-missing
summary: A CNI plugin's binary is not installed
rank: symptom
docs: https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
match:
  - 'failed to find plugin "(?P<plugin>[\w-]+)" in path \[(?P<dir>[^\]\s]+)'
requires: 'kubelet|kubeadm|pod sandbox|for sandbox'
explains: [runtime-cni-not-ready]
cause:
  en: Pod networking needs the CNI plugin `[[.plugin]]`, and there is no such binary in `[[.dir]]`.
  zh: Pod 网络需要 CNI 插件 `[[.plugin]]`，但 `[[.dir]]` 下没有这个可执行文件。
fix:
  en: >-
    Install it in `[[.dir]]`: the standard plugins come with the `kubernetes-cni` package, and an add-on's own is
    copied there by its pod. If that add-on was uninstalled, delete its file from `/etc/cni/net.d`.
  zh: >-
    请把它安装到 `[[.dir]]`：标准插件在 `kubernetes-cni` 软件包里，网络插件自带的则由它的 Pod 复制过去。如果该网络插件已经卸载，请删除它留在 `/etc/cni/net.d` 的配置文件。
examples:
  - log: 'failed to setup network for sandbox "a1": failed to find plugin "loopback" in path [/opt/cni/bin]'
    says: ['`loopback`', kubernetes-cni]
counterexamples:
  - 'podman run: failed to find plugin "dnsname" in path [/usr/libexec/cni]'
