version: 1
id: runtime-docker-info
summary: The docker command is too old, or is not Docker's
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/
match:
  - 'cannot execute \x27docker info -f [^\x27]*\x27: exit status 125'
  - 'failed executing "docker info --format [^\n]*(?:flag provided but not defined|unknown flag): --format'
explains: [kubeadm-preflight-error]
cause:
  en: >-
    kubeadm asks `docker info` for formatted output, and the `docker` on the PATH refuses. Either it is too old to know
    `--format`, or it is Podman under that name. `docker --version` tells which.
  zh: >-
    kubeadm 要求 `docker info` 按指定格式输出，而 PATH 上的 `docker` 拒绝了：它要么版本太旧、不认识 `--format`，要么其实是 Podman。用 `docker --version` 可以分辨。
fix:
  en: >-
    Install a Docker release that this Kubernetes version supports, or use containerd or CRI-O and name its socket with
    `--cri-socket`.
  zh: >-
    请安装当前 Kubernetes 版本支持的 Docker，或者改用 containerd 或 CRI-O，并用 `--cri-socket` 指定其 socket。
examples:
  - log: |-
      [preflight] Some fatal errors occurred:
      [ERROR IsDockerSystemdCheck]: cannot execute 'docker info -f {{.CgroupDriver}}': exit status 125
    says: ['too old']
counterexamples:
  - 'docker run: exit status 125'
