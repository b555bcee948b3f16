version: 1
id: kubelet-csinode-api
summary: The API server lacks the CSINode API that the kubelet uses
rank: cause
docs: https://kubernetes.io/releases/version-skew-policy/
match:
  - 'Failed to initialize CSINode(?:Info)?: error updating CSINode annotation: timed out waiting for the condition; caused by: the server could not find the requested resource'
cause:
  en: >-
    The API server does not serve the version of the CSINode API that this kubelet uses, so the node stays NotReady.
    Usually the kubelet is 1.17 or later and the control plane is older.
  zh: >-
    API server 不提供这个 kubelet 所用版本的 CSINode API，节点因此一直是 NotReady。通常是 kubelet 已是 1.17
    及以上，而控制平面更旧。
fix:
  en: >-
    Compare `kubelet --version` with `kubectl version`. Install and pin the kubelet at the control plane's version, or
    upgrade the control plane first.
  zh: >-
    请对比 `kubelet --version` 和 `kubectl version`。安装并固定与控制平面相同版本的 kubelet，或者先升级控制平面。
examples:
  - log: 'Failed to initialize CSINode: error updating CSINode annotation: timed out waiting for the condition; caused by: the server could not find the requested resource'
    says: ['1.17']
counterexamples:
  - 'Failed to initialize CSINode: error updating CSINode annotation: timed out waiting for the condition; caused by: nodes "w1" not found'
