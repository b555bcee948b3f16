version: 1
id: runtime-pod-addresses
summary: The node's range of pod addresses is used up
rank: symptom
docs: https://www.cni.dev/plugins/current/ipam/host-local/
match:
  - 'no IP addresses available in (?:range set: (?P<range>[\w.:-]*\w)|network)'
requires: 'kubelet|sandbox|failed to allocate for range'
cause:
  en: >-
    Every address in the node's pod range is reserved. The range is too small, or reservations of pods that are gone
    were never released.
  zh: >-
    本节点 Pod 网段的地址已全部被占用：网段太小，或者已删除 Pod 的地址没有被释放。
fix:
  en: >-
    Compare the files in `/var/lib/cni/networks/*/` with the node's pods, and delete those of addresses that no pod
    has. If all are in use, lower `maxPods` or widen the range.
  zh: >-
    请对比 `/var/lib/cni/networks/*/` 下的文件与本节点的 Pod，删除没有 Pod 使用的地址文件。如果都在使用，请调低 `maxPods` 或扩大网段。
examples:
  - log: 'failed to allocate for range 0: no IP addresses available in range set: 10.1.0.1-10.1.0.254'
    says: ['never released']
counterexamples:
  - 'no IP addresses available'
