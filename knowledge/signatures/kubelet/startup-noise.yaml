version: 1
id: kubelet-startup-noise
summary: Lines that every starting kubelet may print
rank: harmless
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
match:
  - '(?P<noise>Image garbage collection failed once|No networks found in /etc/cni/net\.d|Hairpin mode set to "promiscuous-bridge"|checkpoint is not found|invalid capacity 0 on image filesystem|Nameserver limits (?:were )?exceeded)'
note:
  en: >-
    A healthy kubelet prints these too, and they are not the failure: [[all "noise"]].
  zh: 正常的 kubelet 也会打印这些信息，它们不是故障原因：[[all "noise"]]。
examples:
  - log: '"Image garbage collection failed once. Stats initialization may not have completed yet"'
    says: [not the failure]
counterexamples:
  - '"Image garbage collection failed multiple times in a row"'
