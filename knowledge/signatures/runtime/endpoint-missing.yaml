version: 1
id: runtime-endpoint-missing
summary: The kubelet is not told where the container runtime is
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/change-runtime-containerd/
match:
  - 'container runtime endpoint address was not specified or empty|containerRuntimeEndpoint was not specified or empty'
  - 'failed to run Kubelet: .*?dial unix: missing address'
  - 'kubelet(?:\[\d+\])?: .*?dial unix: missing address'
  - 'using dockershim is not supported|unsupported CRI runtime: "docker"'
explains: [kubelet-config-invalid]
cause:
  en: >-
    The kubelet has no container runtime endpoint. Kubernetes 1.24 removed dockershim, so it no longer falls back to
    Docker.
  zh: kubelet 没有配置容器运行时端点。Kubernetes 1.24 移除了 dockershim，不再默认使用 Docker。
fix:
  en: >-
    Run a CRI runtime and pass its socket, such as
    `--container-runtime-endpoint=unix:///run/containerd/containerd.sock`; Docker needs cri-dockerd. Remove any
    `--container-runtime=docker`, then restart the kubelet.
  zh: >-
    请运行一个 CRI 运行时并指定它的 socket，例如 `--container-runtime-endpoint=unix:///run/containerd/containerd.sock`；Docker 需要搭配 cri-dockerd。去掉 `--container-runtime=docker`（如果有），然后重启 kubelet。
examples:
  - log: 'failed to validate kubelet flags: the container runtime endpoint address was not specified or empty, use --container-runtime-endpoint to set'
    says: [containerd.sock]
  - log: 'kubelet[7]: }. Err: connection error: desc = "transport: Error while dialing dial unix: missing address"'
    says: ['no container runtime endpoint']
counterexamples:
  - 'Using dockershim is deprecated, please consider using a full-fledged CRI implementation'
