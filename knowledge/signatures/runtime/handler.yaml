version: 1
id: runtime-handler
summary: containerd does not know a pod's runtime handler
rank: symptom
docs: https://kubernetes.io/docs/concepts/containers/runtime-class/
match:
  - 'failed to get sandbox runtime: no runtime for "(?P<handler>[\w.-]+)" is configured'
cause:
  en: >-
    The pod's RuntimeClass asks for the handler `[[.handler]]`, and the running containerd has no runtime of that name.
    It was never added on this node, went into a file that this containerd does not read, or containerd was not
    restarted.
  zh: >-
    Pod 的 RuntimeClass 要求使用 `[[.handler]]`，但正在运行的 containerd 中没有这个运行时：本节点上没有配置、配置写进了这个
    containerd 不读取的文件，或者 containerd 没有重启。
fix:
  en: >-
    `crictl info` lists the runtimes that it has. Add `[[.handler]]` to its configuration and restart it. k3s, RKE2, k0s
    and MicroK8s each run their own containerd, which ignores `/etc/containerd/config.toml`.
  zh: >-
    `crictl info` 会列出已有的运行时。请把 `[[.handler]]` 加入配置并重启 containerd。k3s、RKE2、k0s 和 MicroK8s
    各自运行自带的 containerd，不会读取 `/etc/containerd/config.toml`。
examples:
  - log: 'failed to get sandbox runtime: no runtime for "runsc" is configured'
    says: ['`runsc`']
counterexamples:
  - 'pod rejected: RuntimeClass "gvisor" not found'
