version: 1
id: runtime-cgroup-driver
summary: The runtime uses the systemd cgroup driver and the kubelet does not
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/#cgroup-drivers
match:
  - 'expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups'
  - 'cri-o configured with systemd cgroup manager, but did not receive slice as parent|cgroup-parent for systemd cgroup should be a valid slice'
  - 'cri-o configured with (?P<reverse>cgroupfs) cgroup manager, but received systemd slice as parent'
cause:
  en: >-
    The container runtime uses the `systemd` cgroup driver, while the kubelet uses `cgroupfs`. They must be the same.
  zh: 容器运行时使用 `systemd` cgroup 驱动，而 kubelet 使用 `cgroupfs`，两者必须一致。
fix:
  en: >-
    Set `cgroupDriver: systemd` in the kubelet's config file and restart the kubelet.
  zh: >-
    请在 kubelet 配置文件中设置 `cgroupDriver: systemd`，然后重启 kubelet。
variants:
  - if: '.reverse'
    cause:
      en: >-
        CRI-O uses the `cgroupfs` cgroup driver, while the kubelet uses `systemd`. They must be the same.
      zh: >-
        CRI-O 使用 `cgroupfs` cgroup 驱动，而 kubelet 使用 `systemd`，两者必须一致。
    fix:
      en: >-
        Set `cgroup_manager = "systemd"` in CRI-O's configuration, drain the node, and restart CRI-O and the kubelet.
      zh: >-
        请在 CRI-O 的配置中设置 `cgroup_manager = "systemd"`，排空节点后重启 CRI-O 和 kubelet。
examples:
  - log: 'runc create failed: expected cgroupsPath to be of format \"slice:prefix:name\" for systemd cgroups, got \"/kubepods/burstable/pod1\" instead'
    says: ['cgroupDriver: systemd']
  - log: 'cri-o configured with cgroupfs cgroup manager, but received systemd slice as parent: /kubepods.slice'
    says: ['cgroup_manager']
counterexamples:
  - 'SystemdCgroup = true'
