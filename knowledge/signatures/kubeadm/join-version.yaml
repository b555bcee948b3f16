version: 1
id: kubeadm-join-version
summary: The joining kubeadm looks for the kubelet configuration of another version
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/#version-skew-policy
match:
  - 'configmaps "(?P<configMap>kubelet-config(?:-1\.\d+)?|kube-proxy|kubeadm-config)" is forbidden: User "system:bootstrap:'
cause:
  en: >-
    The joining node asks for the ConfigMap `[[.configMap]]`, whose name depends on its version, and the cluster does
    not offer it. Usually kubeadm or the kubelet on this node is of another minor version than the control plane.
  zh: >-
    正在加入的节点请求 ConfigMap `[[.configMap]]`（名称取决于版本），而集群没有提供。通常是本节点的 kubeadm 或 kubelet
    与控制平面的次版本不同。
fix:
  en: >-
    Install and pin kubeadm and the kubelet at the same version as the control plane, run `kubeadm reset` on the joining
    node, and join again. If the versions already agree, restore the ConfigMap and its Role with `kubeadm init phase
    upload-config kubelet --config FILE` on the control plane.
  zh: >-
    请安装并固定与控制平面相同版本的 kubeadm 和 kubelet，在待加入的节点上执行 `kubeadm reset`
    后重新加入。如果版本本来就一致，请在控制平面上用 `kubeadm init phase upload-config kubelet --config FILE`
    恢复该 ConfigMap 及其 Role。
variants:
  - when:
      configMap: '^kube(?:-proxy|adm-config)$'
    cause:
      en: >-
        The bootstrap token is accepted, but may not read the ConfigMap `[[.configMap]]`. The `kubeadm init` phase that
        grants this was skipped or failed, or the token is not in kubeadm's group.
      zh: >-
        引导令牌通过了认证，但无权读取 ConfigMap `[[.configMap]]`：`kubeadm init` 中负责授权的阶段被跳过或失败了，或令牌不在
        kubeadm 的用户组中。
    fix:
      en: >-
        Join with a token from `kubeadm token create`. If that fails too, look in `kubectl -n kube-system get
        rolebindings` for one that lets `system:bootstrappers:kubeadm:default-node-token` get that ConfigMap, and add
        it.
      zh: >-
        请改用 `kubeadm token create` 生成的令牌。如果仍然失败，请用 `kubectl -n kube-system get
        rolebindings` 检查是否允许 `system:bootstrappers:kubeadm:default-node-token` 读取该
        ConfigMap，没有则补上。
examples:
  - log: 'configmaps "kubelet-config-1.18" is forbidden: User "system:bootstrap:a1b2c3" cannot get resource "configmaps"'
    says: [kubelet-config-1.18]
  - log: 'configmaps "kube-proxy" is forbidden: User "system:bootstrap:abcdef" cannot get resource "configmaps"'
    says: ['was skipped']
counterexamples:
  - 'configmaps "shop" is forbidden: User "system:serviceaccount:shop:default" cannot get resource "configmaps"'
