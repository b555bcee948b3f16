version: 1
id: runtime-unreachable
summary: The container runtime is not running, or its socket is elsewhere
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
match:
  - '\[ERROR CRI\]:'
  - '(?:failed to run Kubelet|command failed|failed to create kubelet).*?(?:failed to get docker version|Cannot connect to the Docker daemon|dial unix|(?:validate service connection|runtime (?:API|typed) version).*?(?:deadline exceeded|code = Unavailable))'
  - '(?:kubelet(?:\[\d+\])?: .*?dial unix|failed to create new CRI runtime service: .*?) \S*(?:containerd|crio|cri-dockerd)\.sock: connect: (?:no such file|connection refused)'
  - '\[ERROR Service-Docker\]|\[ERROR SystemVerification\]: failed to get docker info'
  - 'error execution phase preflight: (?P<program>docker|crictl) is required for container runtime'
unless: 'missing address|unable to find command crictl|code = Unimplemented'
find:
  - '(?:dial unix |unix://)(?P<socket>/[\w/.-]+\.sock)'
  - '(?P<service>cri-docker|containerd|crio|docker)d?\.sock'
explains: [kubeadm-preflight-error]
cause:
  en: >-
    Nothing answers on the container runtime's socket[[with .socket]] `[[.]]`[[end]]: the runtime is not running, or
    it listens somewhere else.
  zh: 容器运行时的 socket[[with .socket]] `[[.]]`[[end]] 没有响应：运行时没有启动，或者监听在别的路径。
fix:
  en: >-
    Start it with `systemctl enable --now [[.service | default "containerd"]]`; if it does not stay up, `journalctl -u
    [[.service | default "containerd"]]` says why. If the node uses another runtime, name its socket in kubeadm's
    `--cri-socket` and the kubelet's `--container-runtime-endpoint`.
  zh: >-
    执行 `systemctl enable --now [[.service | default "containerd"]]` 启动它；如果起不来，用 `journalctl -u [[.service | default "containerd"]]` 查看原因。如果节点用的是别的运行时，请通过 kubeadm 的 `--cri-socket` 和 kubelet 的 `--container-runtime-endpoint` 指定它的 socket。
variants:
  - when:
      line: 'code = (?:Unknown|Internal|PermissionDenied) desc = (?P<answer>[^\n"]{10,200})'
    if: 'not (matches `dial |connect|docker daemon` .answer)'
    rank: symptom
    cause:
      en: >-
        The container runtime is running, but answers with an error of its own: `[[.answer]]`.
      zh: >-
        容器运行时在运行，但它自己返回了错误：`[[.answer]]`。
    fix:
      en: >-
        Repeat the request with `crictl info`, and read the runtime's journal.[[if matches `denied` .answer]] Look in
        the audit log or `dmesg` for an AppArmor or SELinux denial.[[end]]
      zh: >-
        请用 `crictl info` 重现，并查看运行时的日志。[[if matches `denied` .answer]]同时在审计日志或 `dmesg` 中查找 AppArmor 或 SELinux 的拒绝记录。[[end]]
  - when:
      line: 'connect: permission denied|permission denied while trying to connect'
    rank: cause
    cause:
      en: >-
        The command may not open the container runtime's socket[[with .socket]] `[[.]]`[[end]], which belongs to root.
      zh: >-
        该命令无权打开容器运行时的套接字[[with .socket]] `[[.]]`[[end]]，它属于 root。
    fix:
      en: >-
        Run it with `sudo`.
      zh: >-
        请加上 `sudo` 执行。
  - if: .program
    rank: cause
    cause:
      en: >-
        kubeadm needs `[[.program]]` to talk to the container runtime, and it is not installed.[[if eq .program
        "docker"]] Before 1.24, kubeadm assumes Docker when it finds no other runtime's socket.[[end]]
      zh: >-
        kubeadm 需要通过 `[[.program]]` 访问容器运行时，但它没有安装。[[if eq .program "docker"]]1.24 之前，kubeadm 找不到其他运行时的 socket 时会默认使用 Docker。[[end]]
    fix:
      en: Install `[[.program]]`. If the node uses another runtime, start that and name its socket with `--cri-socket`.
      zh: 请安装 `[[.program]]`。如果节点用的是别的运行时，请先启动它，再用 `--cri-socket` 指定它的 socket。
  - when:
      line: '\[ERROR Service-Docker\]|docker (?:version|info|daemon)'
    rank: cause
    cause:
      en: Docker, this node's container runtime, is not running or does not answer on its socket.
      zh: 节点的容器运行时 Docker 没有启动，或者它的 socket 没有响应。
    fix:
      en: >-
        Start it with `systemctl enable --now docker`; if it does not stay up, `journalctl -u docker` says why. If the
        node uses another runtime, name its socket in kubeadm's `--cri-socket` and the kubelet's
        `--container-runtime-endpoint`.
      zh: >-
        执行 `systemctl enable --now docker` 启动它；如果起不来，用 `journalctl -u docker` 查看原因。如果节点用的是别的运行时，请通过 kubeadm 的 `--cri-socket` 和 kubelet 的 `--container-runtime-endpoint` 指定它的 socket。
  - when:
      line: 'dockershim\.sock'
    if: 'not (satisfies "< 1.24" .kubeVersion)'
    rank: cause
    cause:
      en: >-
        The container runtime endpoint is still `dockershim.sock`, where nothing listens: Kubernetes 1.24 removed
        dockershim.
      zh: >-
        容器运行时端点仍指向 `dockershim.sock`，但那里没有服务在监听：Kubernetes 1.24 已移除 dockershim。
    fix:
      en: >-
        Start containerd, or cri-dockerd to keep Docker (`systemctl enable --now containerd`), and name its socket in
        kubeadm's `--cri-socket` and the kubelet's `--container-runtime-endpoint`.
      zh: >-
        请启动 containerd（`systemctl enable --now containerd`；想继续用 Docker 就装 cri-dockerd），并通过 kubeadm 的 `--cri-socket` 和 kubelet 的 `--container-runtime-endpoint` 指定它的 socket。
  - when:
      line: '(?:\[ERROR CRI\]|failed to run Kubelet).*?(?:no such file|connection refused|deadline exceeded|failed to connect)'
    rank: cause
  - when:
      line: '\[ERROR CRI\]'
    rank: cause
    cause:
      en: >-
        kubeadm gets no usable answer from the container runtime: it is not running, or its CRI plugin is disabled.
      zh: kubeadm 没有从容器运行时得到有效响应：运行时没有启动，或者它的 CRI 插件被禁用了。
    fix:
      en: >-
        Check `systemctl status containerd`, and start it if it is down. If it is up, remove `"cri"` from
        `disabled_plugins` in `/etc/containerd/config.toml` and restart it.
      zh: >-
        先看 `systemctl status containerd`，没有运行就启动它；如果正在运行，请从 `/etc/containerd/config.toml` 的 `disabled_plugins` 中去掉 `"cri"` 并重启。
examples:
  - log: 'failed to run Kubelet: validate service connection: dial unix /run/crio/crio.sock: connect: no such file or directory'
    says: [systemctl enable --now crio]
  - log: 'failed to run Kubelet: failed to create kubelet: failed to get docker version: Cannot connect to the Docker daemon'
    says: [journalctl -u docker]
  - log: '[ERROR CRI]: container runtime is not running: dial unix /var/run/dockershim.sock: connect: no such file or directory'
    says: [removed dockershim]
  - log: '[ERROR CRI]: container runtime is not running: output: time="2024-01-01T10:00>'
    says: [disabled_plugins]
  - log: 'error execution phase preflight: docker is required for container runtime: exec: "docker": executable file not found in $PATH'
    says: ['assumes Docker']
  - log: '[ERROR CRI]: container runtime is not running: dial unix /run/containerd/containerd.sock: connect: permission denied'
    says: ['sudo']
  - log: '[ERROR CRI]: container runtime is not running: rpc error: code = Unknown desc = stat /proc/7/ns/pid: permission denied'
    says: ['is running', 'AppArmor']
counterexamples:
  - 'docker ps: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
