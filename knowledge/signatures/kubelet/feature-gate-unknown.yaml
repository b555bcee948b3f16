version: 1
id: kubelet-feature-gate-unknown
summary: A feature gate does not exist in this version
rank: cause
docs: https://kubernetes.io/docs/reference/command-line-tools-reference/feature-gates-removed/
match:
  - 'unrecognized feature gate: (?P<gate>\w+)'
  - 'feature.gates.*? unrecognized key: (?P<gate>\w+)'
requires: 'kubelet|kube-proxy|kubeadm|k3s|rke2|from initial flags-based config|F\d{4} \S+ \d+ server\.go'
rules: [removed-flag, invalid-value, unknown-field]
cause:
  en: >-
    This version of Kubernetes has no feature gate `[[.gate]]`, and an unrecognized gate is fatal. [[with gateRemoved
    .gate]]It was removed in [[.]].[[else]]It was removed, as gates are a few releases after they graduate, or [[with
    gateSince .gate]]this version is older than [[.]], which added it[[else]]it is misspelt or newer than this
    version[[end]].[[end]]
  zh: >-
    这个版本的 Kubernetes 没有 `[[.gate]]` 这个特性门控，而不认识的门控会导致启动失败。[[with gateRemoved .gate]]它已在 [[.]] 中移除。[[else]]它可能已被移除（门控在转正几个版本之后就会删除），也可能[[with gateSince .gate]]当前版本早于引入它的 [[.]][[else]]是拼写错误，或者比当前版本更新[[end]]。[[end]]
fix:
  en: >-
    Remove `[[.gate]]` from `featureGates` in the config file and from `--feature-gates`, also in the cluster spec or
    installer that writes them, then restart the component.
  zh: >-
    请从配置文件的 `featureGates` 和 `--feature-gates` 参数中删除 `[[.gate]]`，生成它们的集群配置或安装脚本也要改，然后重启该组件。
examples:
  - log: 'kubelet[7]: failed to set feature gates from initial flags-based config: unrecognized feature gate: TTLAfterFinished'
    says: ['Remove `TTLAfterFinished`', removed in 1.25]
  - log: 'F0304 10:11:12.131415 77 server.go:182] unrecognized feature gate: OldGate'
    says: ['`OldGate`']
counterexamples:
  - 'my-operator: unrecognized feature gate: FancyMode'
