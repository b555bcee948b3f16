version: 1
id: runtime-no-version
summary: The kubelet gets no version from the runtime, and the reason is cut off
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
match:
  - '(?:get remote runtime typed version failed|validate service connection: validate CRI v1 runtime API)(?:: rpc error\W{0,3}$|[^\n]*>$)'
requires: 'kubelet'
excludes: 'unknown service runtime|code = Unavailable|\.sock: connect'
cause:
  en: >-
    The kubelet's first request to the container runtime fails, and the reason is cut off here. The runtime is not
    running on that socket, or its CRI plugin is disabled.
  zh: >-
    kubelet 向容器运行时发出的第一个请求就失败了，而原因在这里被截断：运行时没有在该 socket 上运行，或者它的 CRI 插件被禁用了。
fix:
  en: >-
    Run `crictl version`. If it cannot connect, start the runtime or correct `--container-runtime-endpoint`. For
    `unknown service`, remove `"cri"` from `disabled_plugins` in `/etc/containerd/config.toml` and restart containerd,
    which must be 1.6 or later from Kubernetes 1.26.
  zh: >-
    请执行 `crictl version`。如果连不上，请启动运行时或改正 `--container-runtime-endpoint`；如果报 `unknown service`，请从 `/etc/containerd/config.toml` 的 `disabled_plugins` 中去掉 `"cri"` 并重启 containerd（Kubernetes 1.26 起要求 containerd 1.6 以上）。
examples:
  - log: 'failed to create kubelet: get remote runtime typed version failed: rpc error'
    says: ['disabled_plugins']
counterexamples:
  - 'kubelet: get remote runtime typed version failed: rpc error: code = Unavailable desc = connection refused'
