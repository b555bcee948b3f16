version: 1
id: kubeadm-program-not-found
summary: kubeadm cannot run the kubelet or Docker
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
match:
  - 'couldn''t get (?P<program>kubelet) version: .*?executable file not found'
  - '(?P<program>docker|crictl) is required (?:for|by the) container runtime'
unless: 'WARNING'
cause:
  en: >-
    kubeadm finds no `[[.program]]` in root's `PATH`.[[if eq .program "docker"]] It falls back to Docker when it finds
    no other runtime's socket.[[end]]
  zh: >-
    kubeadm 在 root 的 `PATH` 里找不到 `[[.program]]`。[[if eq .program "docker"]]找不到其他运行时的 socket 时，它会默认使用 Docker。[[end]]
fix:
  en: >-
    Install it on this node[[if eq .program "docker"]], or start your runtime and name it with `--cri-socket`[[end]].
  zh: >-
    请在本节点安装它[[if eq .program "docker"]]，或者启动实际使用的运行时并用 `--cri-socket` 指定[[end]]。
variants:
  - when:
      program: kubelet
      thread: '\balpine\b|\bmusl\b'
    cause:
      en: >-
        kubeadm cannot run `kubelet`. The official binary needs glibc, so on Alpine it is "not found" even when the
        file is there.
      zh: >-
        kubeadm 无法运行 `kubelet`。官方二进制依赖 glibc，所以在 Alpine 上即使文件存在也会提示“not found”。
    fix:
      en: >-
        Install the distribution's own package (`apk add kubelet`), and make sure that it is in root's `PATH`.
      zh: >-
        请安装发行版自己的软件包（`apk add kubelet`），并确认它在 root 的 `PATH` 里。
examples:
  - log: '[preflight] docker is required for container runtime: exec: "docker": executable file not found in $PATH'
    says: ['--cri-socket']
  - log: |-
      On Alpine:
      couldn't get kubelet version: executable file not found in $PATH
    says: ['glibc']
counterexamples:
  - '[preflight] WARNING: docker is required for container runtime'
