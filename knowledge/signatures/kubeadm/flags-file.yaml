version: 1
id: kubeadm-flags-file
summary: kubeadm cannot read the kubelet's flags file
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/
match:
  - 'error reading kubelet env file: no flags found in file "(?P<name>[^"]+)"'
cause:
  en: >-
    `[[.name]]` holds no flags. That is valid, but kubeadm 1.35.0 takes it for an error.
  zh: >-
    `[[.name]]` 中没有任何参数。这本是合法的，但 kubeadm 1.35.0 会把它当成错误。
fix:
  en: >-
    Use a later patch release of kubeadm, or put a harmless flag there, as in `KUBELET_KUBEADM_ARGS="--v=0"`. Then run
    the upgrade again.
  zh: >-
    请换用更新的 kubeadm 补丁版本，或在其中写一个无害的参数，例如 `KUBELET_KUBEADM_ARGS="--v=0"`，然后重新升级。
examples:
  - log: 'error execution phase post-upgrade: error reading kubelet env file: no flags found in file "/var/lib/kubelet/kubeadm-flags.env"'
    says: ['1.35.0']
counterexamples:
  - '[kubelet-start] Writing kubelet environment file with flags to file "/var/lib/kubelet/kubeadm-flags.env"'
