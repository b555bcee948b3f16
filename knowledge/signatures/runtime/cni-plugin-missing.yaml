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
variants:
  - if: 'and (not (matches `^/opt/cni/bin` .dir)) (ne .plugin "loopback")'
    cause:
      en: >-
        The container runtime looks for the CNI plugin `[[.plugin]]` in `[[.dir]]`, and it is not there. Add-ons install
        their plugins in `/opt/cni/bin` unless told otherwise.
      zh: >-
        容器运行时在 `[[.dir]]` 里查找 CNI 插件 `[[.plugin]]`，但那里没有。网络插件默认会把可执行文件安装到 `/opt/cni/bin`。
    fix:
      en: >-
        If it is in `/opt/cni/bin`, make the two agree: set the add-on's CNI binary folder to `[[.dir]]`, or the
        runtime's `bin_dir` to `/opt/cni/bin`. If it is in neither, install it, or delete the configuration of an add-on
        that is gone.
      zh: >-
        如果它在 `/opt/cni/bin` 里，请让两边一致：把网络插件的 CNI 目录设为 `[[.dir]]`，或把运行时的 `bin_dir` 设为 `/opt/cni/bin`。两处都没有的话，请安装它，或删掉已卸载插件的配置。
examples:
  - log: 'failed to setup network for sandbox "a1": failed to find plugin "loopback" in path [/opt/cni/bin]'
    says: ['`loopback`', kubernetes-cni]
  - log: 'kubelet: failed to find plugin "calico" in path [/usr/lib/cni]'
    says: ['bin_dir']
counterexamples:
  - 'podman run: failed to find plugin "dnsname" in path [/usr/libexec/cni]'
