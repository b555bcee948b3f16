version: 1
id: runtime-cni-version
summary: A CNI plugin does not support the configuration's version
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/troubleshooting-cni-plugin-related-errors/
match:
  - 'incompatible CNI versions; config is "(?P<version>[\d.]+)", plugin supports \[(?P<known>[\d." ]+)\]'
requires: 'kubelet|kubeadm|kubectl|k8s|kubernetes|pod sandbox|for sandbox|FailedCreatePodSandBox'
cause:
  en: >-
    A CNI configuration has `cniVersion` [[.version]], and one of its plugins supports only `[[.known]]`.
  zh: >-
    CNI 配置的 `cniVersion` 是 [[.version]]，而其中一个插件只支持 `[[.known]]`。
fix:
  en: >-
    Upgrade that plugin in `/opt/cni/bin`, or set `cniVersion` in the file in `/etc/cni/net.d` to a version that it
    supports.
  zh: >-
    请升级 `/opt/cni/bin` 中的该插件，或把 `/etc/cni/net.d` 中配置文件的 `cniVersion` 改为它支持的版本。
variants:
  - when:
      line: 'type="loopback"'
    cause:
      en: >-
        containerd asks the `loopback` plugin for CNI [[.version]], and the installed one is too old. That configuration
        is containerd's own, not a file.
      zh: >-
        containerd 要求 `loopback` 插件支持 CNI [[.version]]，而已安装的插件太旧。这份配置内置在 containerd
        中，不是某个文件。
    fix:
      en: >-
        Upgrade the plugins in `/opt/cni/bin` to 1.0 or later, or containerd to 1.6.4 or later.
      zh: >-
        请把 `/opt/cni/bin` 中的插件升级到 1.0 或更高版本，或把 containerd 升级到 1.6.4 或更高版本。
examples:
  - log: 'failed to setup network for sandbox "1a": incompatible CNI versions; config is "1.0.0", plugin supports ["0.3.1" "0.4.0"]'
    says: ['cniVersion']
  - log: 'failed to setup network for sandbox "1a": plugin type="loopback" failed (add): incompatible CNI versions; config is "1.0.0", plugin supports ["0.4.0"]'
    says: ['1.6.4']
counterexamples:
  - 'podman run: incompatible CNI versions; config is "1.0.0", plugin supports ["0.4.0"]'
