version: 1
id: kubeadm-sandbox-registry
summary: kubeadm uses a mirror, and the runtime still wants the upstream pause image
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/#override-pause-image-containerd
match:
  - 'detected that the sandbox image "(?P<image>(?:registry\.k8s\.io|k8s\.gcr\.io)/pause:[\d.]+)" of the container runtime is inconsistent with that used by kubeadm\. ?It is recommended (?:that using|to use) "(?P<wanted>[\w.:/-]+)"'
requires: 'is not healthy after|Initial timeout of \w+ passed|phase wait-control-plane'
excludes: 'kubelet is not healthy|kubelet isn''t running|:10248/healthz.*?connection refused|CrashLoopBackOff'
unless: '(?:using|use) "(?:registry\.k8s\.io|k8s\.gcr\.io)/'
cause:
  en: >-
    kubeadm pulls from a mirror, but the container runtime still takes its sandbox image, `[[.image]]`, from the
    upstream registry. If this node cannot reach that, no pod starts and kubeadm times out, as here.
  zh: >-
    kubeadm 从镜像站拉取镜像，但容器运行时仍然从官方仓库获取沙箱镜像 `[[.image]]`。如果本节点访问不了该仓库，所有 Pod 都无法启动，kubeadm 就会像这样超时。
fix:
  en: >-
    If `crictl pull [[.image]]` fails, set `sandbox_image` in `/etc/containerd/config.toml` (cri-dockerd:
    `--pod-infra-container-image`) to `[[.wanted]]` and restart the runtime; on a new cluster, then run `kubeadm reset`
    and retry. If it works, look for an exited container with `crictl ps -a`.
  zh: >-
    如果 `crictl pull [[.image]]` 失败，请把 `/etc/containerd/config.toml` 中的 `sandbox_image`（cri-dockerd 是 `--pod-infra-container-image`）改为 `[[.wanted]]` 并重启运行时；新建的集群可随后执行 `kubeadm reset` 再重试。如果能拉取，请用 `crictl ps -a` 查找已退出的容器。
examples:
  - log: |-
      detected that the sandbox image "registry.k8s.io/pause:3.8" of the container runtime is inconsistent with that used by kubeadm. It is recommended to use "mirror.example/k8s/pause:3.9" as the CRI sandbox image.
      [api-check] The API server is not healthy after 4m0s
    says: ['`mirror.example/k8s/pause:3.9`']
counterexamples:
  - |-
    detected that the sandbox image "registry.k8s.io/pause:3.8" of the container runtime is inconsistent with that used by kubeadm. It is recommended to use "registry.k8s.io/pause:3.9" as the CRI sandbox image.
    [api-check] The API server is not healthy after 4m0s
  - |-
    detected that the sandbox image "registry.k8s.io/pause:3.8" of the container runtime is inconsistent with that used by kubeadm. It is recommended to use "mirror.example/k8s/pause:3.9" as the CRI sandbox image.
    [kubelet-check] The kubelet is not healthy after 4m0s
