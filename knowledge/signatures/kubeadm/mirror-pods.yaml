version: 1
id: kubeadm-mirror-pods
summary: kubeadm does not find the control plane's pods
rank: symptom
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/implementation-details/
match:
  - 'could not retrieve API endpoints for node "(?P<node>[^"]+)" using pod annotations'
  - 'could not retrieve the list of etcd endpoints'
  - '(?P<status>failed to get APIEndpoint information for this node)'
unless: '\[reset\]'
cause:
  en: >-
    kubeadm reads addresses from annotations on the [[if .node]]kube-apiserver pod of `[[.node]]`[[else]]etcd
    pods[[end]], and finds no such pod, or none with the annotation.
  zh: >-
    kubeadm 要从[[if .node]] `[[.node]]` 的 kube-apiserver [[else]] etcd [[end]]Pod
    的注解中读取地址，但找不到这样的 Pod，或 Pod 上没有该注解。
fix:
  en: >-
    Look at `kubectl -n kube-system get pods -l tier=control-plane -o wide`. If a pod runs but is not listed, the
    kubelet's log says why it cannot create the mirror pod. If it is listed, restore the `kubeadm.kubernetes.io/`
    annotation in its manifest.[[if not .node]] An external etcd must be under `etcd.external` in the `kubeadm-config`
    ConfigMap.[[end]]
  zh: >-
    请查看 `kubectl -n kube-system get pods -l tier=control-plane -o wide`。Pod
    在运行却没有列出时，kubelet 日志会说明为什么创建不了镜像 Pod；已列出则请在清单中恢复 `kubeadm.kubernetes.io/` 注解。[[if
    not .node]]外部 etcd 必须写在 `kubeadm-config` ConfigMap 的 `etcd.external` 中。[[end]]
variants:
  - if: '.status'
    cause:
      en: >-
        This node's name is not under `apiEndpoints` in the `ClusterStatus` of the `kubeadm-config` ConfigMap, where
        this kubeadm looks for its address.
      zh: >-
        这个版本的 kubeadm 从 `kubeadm-config` ConfigMap 的 `ClusterStatus` 中查找本节点的地址，但
        `apiEndpoints` 下没有本节点的名称。
    fix:
      en: >-
        If it is a control plane node, add its name, `advertiseAddress` and `bindPort` there with `kubectl -n
        kube-system edit cm kubeadm-config`.
      zh: >-
        如果它是控制平面节点，请用 `kubectl -n kube-system edit cm kubeadm-config`
        补上它的名称、`advertiseAddress` 和 `bindPort`。
examples:
  - log: 'could not retrieve API endpoints for node "cp-1" using pod annotations: timed out waiting for the condition'
    says: ['`cp-1`']
  - log: 'error execution phase check-etcd: could not retrieve the list of etcd endpoints: context deadline exceeded'
    says: ['etcd.external']
  - log: '[upgrade/config] FATAL: failed to getAPIEndpoint: failed to get APIEndpoint information for this node'
    says: ['ClusterStatus']
counterexamples:
  - '[reset] Unable to fetch the kubeadm-config ConfigMap from cluster: could not retrieve API endpoints for node "w1" using pod annotations'
