version: 1
id: runtime-runc
summary: The container runtime cannot run runc
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
match:
  - 'runc: undefined symbol: (?P<symbol>seccomp_\w+)'
  - 'OCI runtime create failed: [^\n]*?exec: "(?P<program>(?:docker-)?runc)": executable file not found'
  - 'OCI runtime create failed: [^\n]*?runc did not terminate successfully: exit status 127'
requires: 'kubelet|kubeadm|kubectl|k8s|kubernetes|pod sandbox|for sandbox|FailedCreatePodSandBox'
cause:
  en: >-
    `runc` exits with status 127 before it does anything, so no container starts. Usually it needs a newer `libseccomp`
    than the node has, as on CentOS 7; `runc --version` then fails too.
  zh: >-
    `runc` 一启动就以状态 127 退出，所以任何容器都起不来。通常是它需要的 `libseccomp` 比节点上的新（例如 CentOS 7），此时 `runc
    --version` 也会失败。
fix:
  en: >-
    Upgrade `libseccomp` to 2.5 or later, or replace `runc` with the static build from its releases.
  zh: >-
    请把 `libseccomp` 升级到 2.5 或更高版本，或换用 runc 官方发布的静态编译版本。
variants:
  - if: '.symbol'
    cause:
      en: >-
        `runc` was built against a newer `libseccomp` than the node has, which lacks `[[.symbol]]`, so no container
        starts.
      zh: >-
        `runc` 编译时使用的 `libseccomp` 比节点上的新，节点上的版本缺少 `[[.symbol]]`，所以任何容器都起不来。
  - if: '.program'
    cause:
      en: >-
        The container runtime finds no `[[.program]]` in its `PATH`, so no container starts.
      zh: >-
        容器运行时在 `PATH` 中找不到 `[[.program]]`，所以任何容器都起不来。
    fix:
      en: >-
        Install it; containerd's own archive does not include it. If it went missing in an upgrade, restart the runtime,
        which may still be the old version.
      zh: >-
        请安装它，containerd 自己的压缩包不包含 runc。如果是升级后才找不到，请重启运行时，正在运行的可能还是旧版本。
examples:
  - log: |
      kubeadm init hangs
      runc: symbol lookup error: runc: undefined symbol: seccomp_notify_respond
    says: ['libseccomp']
  - log: 'Failed to create pod sandbox: OCI runtime create failed: unable to retrieve OCI runtime error: exec: "runc": executable file not found in $PATH'
    says: ['finds no `runc`']
  - log: 'Failed to create pod sandbox: OCI runtime create failed: unable to retrieve OCI runtime error: runc did not terminate successfully: exit status 127'
    says: ['runc --version']
counterexamples:
  - 'sandbox: OCI runtime create failed: runc create failed: unable to start container process: exec: "app": executable file not found in $PATH'
