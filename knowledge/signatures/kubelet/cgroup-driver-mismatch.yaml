version: 1
id: kubelet-cgroup-driver-mismatch
summary: The kubelet and Docker use different cgroup drivers
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/#cgroup-drivers
match:
  - 'kubelet cgroup driver: "?(?P<kubelet>systemd|cgroupfs)"? is different from docker cgroup driver'
  - 'misconfiguration: kubelet cgroup driver(?:: "(?P<kubelet>systemd|cgroupfs))?'
  - 'is different from docker cgroup driver|Kubelet: (?:failed to create kubelet: )?misconf'
explains: [kubelet-inotify-limit]
cause:
  en: >-
    The kubelet and Docker must use the same cgroup driver, and they differ[[if matches `^systemd` .kubelet]]: the kubelet
    has `systemd` and Docker `cgroupfs`[[else if .kubelet]]: the kubelet has `cgroupfs` and Docker `systemd`[[end]].
  zh: >-
    kubelet 和 Docker 必须使用相同的 cgroup 驱动，而现在两者不一致[[if matches `^systemd` .kubelet]]：kubelet 是 `systemd`，Docker 是 `cgroupfs`[[else if .kubelet]]：kubelet 是 `cgroupfs`，Docker 是 `systemd`[[end]]。
fix:
  en: >-
    Make them match. Add `"exec-opts": ["native.cgroupdriver=systemd"]` to `/etc/docker/daemon.json`, have
    `cgroupDriver: systemd` in the kubelet's config file, and run `systemctl restart docker kubelet`.
  zh: >-
    把两者改成一致：在 `/etc/docker/daemon.json` 中加入 `"exec-opts": ["native.cgroupdriver=systemd"]`，确认 kubelet 配置文件里是 `cgroupDriver: systemd`，然后执行 `systemctl restart docker kubelet`。
variants:
  - when:
      line: 'kubelet cgroup driver: "(?:\x27|")(?:systemd|cgroupfs)'
    cause:
      en: >-
        The kubelet's cgroup driver has quote marks as part of its value, so it equals no driver that Docker has.
      zh: >-
        kubelet 的 cgroup 驱动值里多带了引号，所以和 Docker 的驱动对不上。
    fix:
      en: >-
        Remove the quotes from `--cgroup-driver` in the files that `systemctl cat kubelet` names, and from the script
        that writes it. Then restart the kubelet.
      zh: >-
        请在 `systemctl cat kubelet` 列出的文件以及生成它的脚本里，去掉 `--cgroup-driver` 值两侧的引号，然后重启 kubelet。
  - when:
      kubelet: 'cgroupfs'
    fix:
      en: >-
        Make them match: set `cgroupDriver: systemd` in the kubelet's config file (or `--cgroup-driver=systemd`, if
        the flag is in use, since it wins) and restart the kubelet.
      zh: >-
        把两者改成一致：在 kubelet 配置文件中设置 `cgroupDriver: systemd`（如果用了 `--cgroup-driver` 参数，它的优先级更高，要改成 `systemd`），然后重启 kubelet。
examples:
  - log: 'misconfiguration: kubelet cgroup driver: \"systemd\" is different from docker cgroup driver: \"cgroupfs\"'
    says: ['native.cgroupdriver=systemd']
  - log: 'failed to run Kubelet: misconfiguration: kubelet cgroup driver: "cgroupfs" is diff>'
    says: ['--cgroup-driver=systemd']
  - log: 'failed to run Kubelet: misconfiguration: kubelet cgroup driver: "''cgroupfs''" is different from docker cgroup driver: "cgroupfs"'
    says: ['quote marks']
  - log: 'misconfiguration: kubelet cgroup driver: "systemd>'
    says: ['the kubelet has `systemd`']
counterexamples:
  - '[WARNING IsDockerSystemdCheck]: detected "cgroupfs" as the Docker cgroup driver. The recommended driver is "systemd".'
