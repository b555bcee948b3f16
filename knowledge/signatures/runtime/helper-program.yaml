version: 1
id: runtime-helper-program
summary: The runtime cannot run its shim or conmon
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
match:
  - 'fork/exec (?P<program>/[\w./-]*(?:conmon|containerd-shim[\w-]*|/runc|/crun)): (?P<problem>permission denied|no such file or directory|exec format error)'
  - 'binary (?P<problem>not installed) "(?P<program>containerd-shim-runc-v\d)"'
requires: 'kubelet|kubeadm|kubectl|k8s|k3s|rke2|kubernetes|pod ?sandbox|for sandbox|\bpods?\b'
cause:
  en: >-
    The container runtime starts containers through `[[.program]]`, and cannot run it: `[[.problem]]`.
  zh: >-
    容器运行时要通过 `[[.program]]` 启动容器，但无法执行它：`[[.problem]]`。
fix:
  en: >-
    [[if eq .problem "permission denied"]]Give it the execute bit, run `restorecon` on it under SELinux, and check that
    its file system is not mounted `noexec`[[else]]Install it for this node's architecture, or correct its path in the
    runtime's configuration[[end]]. Then restart the runtime.
  zh: >-
    [[if eq .problem "permission denied"]]请给它加上执行权限，启用 SELinux 时对它执行 `restorecon`，并确认所在文件系统没有以 `noexec` 挂载[[else]]请安装与本节点架构一致的版本，或改正运行时配置中的路径[[end]]，然后重启运行时。
examples:
  - log: 'RunPodSandbox failed: fork/exec /usr/bin/conmon: permission denied'
    says: ['restorecon']
  - log: 'RunPodSandbox failed: runtime "io.containerd.runc.v2" binary not installed "containerd-shim-runc-v2": file does not exist'
    says: ['Install']
counterexamples:
  - 'kubelet: fork/exec /usr/bin/mount: permission denied'
