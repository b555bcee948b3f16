version: 1
id: kubeadm-experimental-api
summary: The configuration's API version is too new for this kubeadm
rank: cause
docs: https://kubernetes.io/docs/reference/config-api/kubeadm-config.v1beta4/
match:
  - 'experimental API spec: "(?P<apiVersion>kubeadm[^"]+)"(?: \(kind: "\w+"\))? is not allowed'
cause:
  en: >-
    This kubeadm has `[[.apiVersion]]` only as an unfinished experiment, and refuses it. v1beta4 is usable from kubeadm
    1.31.
  zh: >-
    `[[.apiVersion]]` 在这个版本的 kubeadm 中还只是未完成的实验性 API，因此被拒绝。v1beta4 从 kubeadm 1.31 起才可用。
fix:
  en: >-
    Write the file in the `apiVersion` that `kubeadm config print init-defaults` shows. In v1beta3, `extraArgs` is a
    map, not a list.
  zh: >-
    请按 `kubeadm config print init-defaults` 显示的 `apiVersion` 编写文件。注意 v1beta3 中的
    `extraArgs` 是映射而不是列表。
examples:
  - log: 'experimental API spec: "kubeadm.k8s.io/v1beta4" is not allowed. You can use the --allow-experimental-api flag if the command supports it.'
    says: ['1.31']
counterexamples:
  - '--allow-experimental-api   Allow migration to experimental, unreleased APIs.'
