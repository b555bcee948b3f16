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
    This version of Kubernetes has no feature gate `[[.gate]]`, and an unrecognized gate is fatal. [[if not (gateRemoved
    .gate)]]It was removed, as gates are a few releases after they graduate, or it is misspelt or newer than this
    version.[[else if (satisfies (print "< " (gateRemoved .gate)) .kubeVersion)]]It[[with gateSince .gate]] came in [[.]] and[[end]] was removed in [[gateRemoved .gate]], so the component that fails is too old for it, or newer than you think.[[else]]It was removed in [[gateRemoved .gate]].[[end]]
  zh: >-
    这个版本的 Kubernetes 没有 `[[.gate]]` 这个特性门控，而不认识的门控会导致启动失败。[[if not (gateRemoved .gate)]]它可能已被移除（门控在转正几个版本之后就会删除），也可能是拼写错误，或者比当前版本更新。[[else if (satisfies (print "< " (gateRemoved .gate)) .kubeVersion)]]它[[with gateSince .gate]]从 [[.]] 起提供，[[end]]在 [[gateRemoved .gate]] 中才被移除，请确认报错组件的实际版本：它要么太旧，要么比你以为的更新。[[else]]它已在 [[gateRemoved .gate]] 中移除。[[end]]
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
  - log: 'kubelet version 1.24: unrecognized feature gate: KMSv2'
    says: ['too old for it']
counterexamples:
  - 'my-operator: unrecognized feature gate: FancyMode'
