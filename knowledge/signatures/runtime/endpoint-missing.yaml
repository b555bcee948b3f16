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
variants:
  - when:
      thread: '(?-i:containerRuntimeEndpoint)'
      line: 'use --container-runtime-endpoint'
    cause:
      en: >-
        This kubelet takes its runtime endpoint only from `--container-runtime-endpoint`, which is not set. The field
        `containerRuntimeEndpoint` in the config file works from Kubernetes 1.27.
      zh: >-
        这个版本的 kubelet 只认 `--container-runtime-endpoint` 参数，而它没有设置。配置文件里的 `containerRuntimeEndpoint` 字段从 Kubernetes 1.27 起才生效。
    fix:
      en: >-
        Pass `--container-runtime-endpoint=unix:///run/containerd/containerd.sock`, with your runtime's socket, and
        restart the kubelet.
      zh: >-
        请加上 `--container-runtime-endpoint=unix:///run/containerd/containerd.sock`（换成你的运行时的 socket），然后重启 kubelet。
examples:
  - log: 'failed to validate kubelet flags: the container runtime endpoint address was not specified or empty, use --container-runtime-endpoint to set'
    says: [containerd.sock]
  - log: 'kubelet[7]: }. Err: connection error: desc = "transport: Error while dialing dial unix: missing address"'
    says: ['no container runtime endpoint']
  - log: |-
      I set containerRuntimeEndpoint.
      failed to validate kubelet flags: the container runtime endpoint address was not specified or empty, use --container-runtime-endpoint to set
    says: ['from Kubernetes 1.27']
counterexamples:
  - 'Using dockershim is deprecated, please consider using a full-fledged CRI implementation'
