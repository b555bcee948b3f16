version: 1
id: kubeadm-preflight-warning
summary: A preflight check warns
rank: harmless
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/implementation-details/
match:
  - '\[WARNING (?P<check>IsDockerSystemdCheck|FileExisting-\w+|Service-\w+|Hostname|Firewalld|SystemVerification|NumCPU|Mem)\]'
excludes: 'is required for container runtime|IsDockerSystemdCheck(?s:.*?)kubelet isn.t running' # then a warning about that program is the cause
note:
  en: >-
    These preflight checks only warn, and kubeadm carries on after them: [[all "check"]].
  zh: 这些预检项只是警告，kubeadm 会继续执行：[[all "check"]]。
examples:
  - log: '[WARNING FileExisting-tc]: tc not found in system path'
    says: ['`FileExisting-tc`']
counterexamples:
  - '[ERROR FileExisting-conntrack]: conntrack not found in system path'
