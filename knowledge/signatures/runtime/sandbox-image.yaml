version: 1
id: runtime-sandbox-image
summary: The runtime cannot pull its pause image
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/#override-pause-image-containerd
match:
  - '(?:failed (?:to get sandbox|pulling)|unable to pull sandbox) image "(?P<image>[^"\s]*(?:pause|pod-infrastructure)[^"\s]*)"'
  - '(?:sandbox|for "POD").*?(?:failed to pull image "|image pull failed for |initializing source docker://)(?P<image>[^"\s]*(?:pause|pod-infrastructure)[^"\s,]*[\w])'
  - 'failed to get sandbox image'
explains: [runtime-cni-not-ready]
cause:
  en: >-
    The container runtime cannot pull its sandbox (pause) image[[with .image]] `[[.]]`[[end]], so no pod can start,
    not even the control plane's. The runtime has its own setting for this image, which kubeadm's `imageRepository`
    does not change.
  zh: >-
    容器运行时拉取不到 sandbox（pause）镜像[[with .image]] `[[.]]`[[end]]，所以任何 Pod 都无法启动，包括控制平面。这个镜像由运行时自己的配置决定，不受 kubeadm 的 `imageRepository` 影响。
fix:
  en: >-
    Point `sandbox_image` in `/etc/containerd/config.toml` (containerd 2: `sandbox` under `pinned_images`; CRI-O:
    `pause_image`) at a registry or mirror that the node can reach, or give the runtime's service a proxy. Then
    restart the runtime.
  zh: >-
    把 `/etc/containerd/config.toml` 中的 `sandbox_image`（containerd 2 是 `pinned_images` 下的 `sandbox`，CRI-O 是 `pause_image`）改成节点能访问的镜像仓库，或给运行时服务配置代理，然后重启运行时。
variants:
  - when:
      line: 'no space left on device'
    cause:
      en: >-
        The disk that holds the container runtime's images is full, so it cannot store the sandbox (pause) image, and no
        pod can start.
      zh: >-
        容器运行时存放镜像的磁盘已满，存不下 sandbox（pause）镜像，所以任何 Pod 都无法启动。
    fix:
      en: >-
        Check `df -h` and `df -i` for the runtime's data folder, and free space or grow the disk.
      zh: >-
        请用 `df -h` 和 `df -i` 检查运行时的数据目录，然后清理空间或扩容。
  - when:
      image: ':5000/'
      line: ':5000: (?:connect|getsockopt): connection refused'
    cause:
      en: >-
        The registry of `[[.image]]` refuses the connection. It is the installer's own, or a private one, and is not
        running, or its name leads to the wrong machine.
      zh: >-
        `[[.image]]` 所在的镜像仓库拒绝连接。它是安装器自带的或私有的仓库，要么没有在运行，要么它的域名解析到了别的机器。
    fix:
      en: >-
        Start that registry, and check the name's entry in `/etc/hosts` on this node.
      zh: >-
        请启动这个仓库，并检查本节点 `/etc/hosts` 里对应的记录。
  - when:
      line: 'x509: certificate signed by unknown authority|server gave HTTP response to HTTPS client'
    cause:
      en: >-
        The container runtime cannot pull its sandbox (pause) image[[with .image]] `[[.]]`[[end]], because [[if mentions
        `server gave HTTP response`]]the registry speaks plain HTTP[[else]]it does not trust the certificate of the
        registry or a proxy[[end]]. No pod can start without it.
      zh: >-
        容器运行时拉不到沙箱（pause）镜像[[with .image]] `[[.]]`[[end]]，因为[[if mentions `server gave HTTP response`]]仓库只支持 HTTP[[else]]它不信任仓库或代理的证书[[end]]。没有它，任何 Pod 都无法启动。
    fix:
      en: >-
        [[if mentions `server gave HTTP response`]]Declare the registry with an `http://` host in containerd's
        `hosts.toml`, or in Docker's `insecure-registries`[[else]]Add that CA to the node's trust store[[end]], and
        restart the runtime.
      zh: >-
        [[if mentions `server gave HTTP response`]]请在 containerd 的 `hosts.toml` 中用 `http://` 地址声明该仓库（Docker 使用 `insecure-registries`）[[else]]请把该 CA 加入节点的系统信任库[[end]]，然后重启运行时。
  - when:
      image: '^localhost/'
    cause:
      en: >-
        The sandbox (pause) image `[[.image]]` exists only as a local copy, and the container runtime does not find it,
        so no pod can start. It was pruned or garbage-collected, or is stored under another name or tag than the runtime
        asks for.
      zh: >-
        sandbox（pause）镜像 `[[.image]]` 只有本地副本，而容器运行时找不到它，所以任何 Pod 都无法启动。可能是它被清理或回收了，也可能是本地保存的名字、tag 和运行时要找的不一致。
    fix:
      en: >-
        Look for it with `ctr -n k8s.io images ls`. If it is there, put that exact name, with its tag, in the runtime's
        sandbox image setting. If not, import it again or replace the node, and stop any job that prunes images.
      zh: >-
        请用 `ctr -n k8s.io images ls` 查找。如果存在，请把带 tag 的完整名字写进运行时的 sandbox 镜像配置；不存在的话，请重新导入或更换节点，并停掉清理镜像的任务。
  - when:
      line: 'pause\S*: not found|manifest unknown'
    cause:
      en: >-
        The registry has no `[[.image | default "pause"]]`, which the container runtime uses as its sandbox image, so no
        pod can start.
      zh: >-
        镜像仓库里没有容器运行时用作沙箱镜像的 `[[.image | default "pause"]]`，所以任何 Pod 都无法启动。
    fix:
      en: >-
        Push that image to the registry, or set the runtime's sandbox image (containerd: `sandbox_image`; Docker:
        `--pod-infra-container-image`) to a path and tag that it has, and restart the runtime.
      zh: >-
        请把该镜像推送到仓库，或把运行时的沙箱镜像（containerd 是 `sandbox_image`，Docker 是 `--pod-infra-container-image`）改为仓库里已有的路径和标签，然后重启运行时。
  - when:
      line: '401 Unauthorized|no basic auth credentials|authorization failed'
    cause:
      en: >-
        The sandbox (pause) image[[with .image]] `[[.]]`[[end]] is not on the node, and the runtime cannot pull it: the
        kubelet's registry credentials are not used for this image. If the node worked before, the image was pruned or
        garbage-collected.
      zh: >-
        节点上没有沙箱（pause）镜像[[with .image]] `[[.]]`[[end]]，运行时也拉不到它：拉取这个镜像时不会使用 kubelet
        的仓库凭据。如果节点之前正常，说明镜像被清理或被垃圾回收了。
    fix:
      en: >-
        Pull or import it again by hand, or replace the node. To keep it, stop any job that prunes images, and check
        that `crictl inspecti` shows it as pinned. Or set the runtime's sandbox image to one that needs no login.
      zh: >-
        请手动重新拉取或导入该镜像，或更换节点。为避免再次丢失，请停用清理镜像的任务，并确认 `crictl inspecti`
        显示它已被固定（pinned）。也可以把运行时的沙箱镜像换成无需登录的地址。
  - when:
      line: 'failed pulling image|image pull failed for|unable to pull sandbox'
    fix:
      en: >-
        Set `--pod-infra-container-image` (on the kubelet, or on cri-dockerd if you use it) to a copy in a registry or
        mirror that the node can reach, and restart it. Or `docker pull` such a copy and `docker tag` it with the name
        above, or give Docker a proxy.
      zh: >-
        把 `--pod-infra-container-image`（kubelet 的参数；使用 cri-dockerd 时是它的参数）改成节点能访问的镜像地址并重启；也可以先 `docker pull` 一份再 `docker tag` 成上面的名字，或给 Docker 配置代理。
examples:
  - log: 'failed to get sandbox image \"registry.example/pause:3.8\": failed to pull image: i/o timeout'
    says: [sandbox_image]
  - log: 'RunPodSandbox from runtime service failed: rpc error: code = Unknown desc = failed pulling image "registry.example/pause:3.1"'
    says: ['--pod-infra-container-image']
  - log: 'unable to pull sandbox image "example.com/pause-amd64:3.0": Error response from daemon'
    says: ['--pod-infra-container-image']
  - log: 'failed to "StartContainer" for "POD" with ErrImagePull: "image pull failed for example.com/pod-infrastructure:latest, no credentials'
    says: ['`example.com/pod-infrastructure:latest`']
  - log: 'failed to get sandbox image "registry.example/eks/pause:3.5": unexpected status from HEAD request: 401 Unauthorized'
    says: ['garbage-collected']
  - log: 'failed to get sandbox image "hub.example/pause:3.9": x509: certificate signed by unknown authority'
    says: ['trust store']
  - log: 'failed to get sandbox image "hub.example/pause:3.9": hub.example/pause:3.9: not found'
    says: ['has no']
  - log: 'failed to get sandbox image "a.example/pause:3": no space left on device'
    says: ['is full']
  - log: 'failed to get sandbox image "hub.local:5000/pause:3": dial tcp 192.0.2.1:5000: connect: connection refused'
    says: ['Start that registry']
counterexamples:
  - 'detected that the sandbox image "registry.example/pause:3.6" of the container runtime is inconsistent with that used by kubeadm'
