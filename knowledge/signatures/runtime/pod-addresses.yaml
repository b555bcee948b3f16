version: 1
id: runtime-pod-addresses
summary: The node's range of pod addresses is used up
rank: symptom
docs: https://www.cni.dev/plugins/current/ipam/host-local/
match:
  - 'no IP addresses available in (?:range set: (?P<range>[\w.:-]*\w)|network)'
requires: 'kubelet|kubeadm|kubectl|k8s|kubernetes|pod sandbox|for sandbox|FailedCreatePodSandBox'
cause:
  en: >-
    Every address in the node's pod range is reserved. The range is too small, or reservations of pods that are gone
    were never released.
  zh: >-
    本节点 Pod 网段的地址已全部被占用：网段太小，或者已删除 Pod 的地址没有被释放。
fix:
  en: >-
    Compare the files in `/var/lib/cni/networks/*/` with the node's pods. With the kubelet stopped, delete only those of
    addresses that no pod has, or two pods will get the same one. If all are in use, lower `maxPods` or widen the range.
  zh: >-
    请把 `/var/lib/cni/networks/*/` 中的文件与节点上的 Pod 对比。停止 kubelet 后，只删除没有 Pod 使用的地址文件，否则会有两个
    Pod 拿到同一地址。如果都在使用，请调低 `maxPods` 或扩大网段。
examples:
  - log: 'failed to setup network for sandbox: failed to allocate for range 0: no IP addresses available in range set: 10.1.0.1-10.1.0.254'
    says: ['never released']
counterexamples:
  - 'no IP addresses available'
  - 'podman run: failed to allocate for range 0: no IP addresses available in range set: 10.88.0.1-10.88.255.254'
