version: 1
id: kubeadm-system-verification
summary: kubeadm does not support the kernel or Docker, or cannot read the kernel's configuration
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
match:
  - '(?:\[ERROR SystemVerification\]:|Some fatal errors occurred:(?:\n[^\[\n].*){0,5}) (?P<problem>unsupported (?:kernel release|docker version|graph driver): [\w.+-]*\w|kernel release \S+ is unsupported)'
  - '(?:\[ERROR SystemVerification\]:|Some fatal errors occurred:(?:\n[^\[\n].*){0,5}) (?P<problem>failed to parse kernel config)'
cause:
  en: >-
    This kubeadm was not validated with what the node runs: `[[.problem]]`.
  zh: 当前 kubeadm 不支持节点的这项环境：`[[.problem]]`。
fix:
  en: >-
    Install a version of it that this Kubernetes release supports, or a Kubernetes release that supports it.
    `--ignore-preflight-errors=SystemVerification` skips the check at your own risk.
  zh: >-
    请换成当前 Kubernetes 支持的版本，或改用支持它的 Kubernetes 版本。`--ignore-preflight-errors=SystemVerification` 可以跳过检查，但需自行承担风险。
variants:
  - when:
      problem: 'kernel config'
    cause:
      en: >-
        kubeadm cannot find the kernel's build configuration (`/boot/config-*` or `/proc/config.gz`) to verify it.
        That is common in containers and on vendor kernels.
      zh: >-
        kubeadm 找不到内核的编译配置（`/boot/config-*` 或 `/proc/config.gz`），无法进行校验。在容器里或使用厂商定制内核时很常见。
    fix:
      en: >-
        Copy the host's `/boot/config-$(uname -r)` to the same path on the node, or pass
        `--ignore-preflight-errors=SystemVerification`.
      zh: >-
        把宿主机的 `/boot/config-$(uname -r)` 复制到节点的相同路径，或加上 `--ignore-preflight-errors=SystemVerification`。
examples:
  - log: '[ERROR SystemVerification]: unsupported docker version: 18.09.0'
    says: ['18.09.0']
  - log: '[ERROR SystemVerification]: failed to parse kernel config: unable to load kernel module: "configs"'
    says: ['/proc/config.gz']
  - log: |-
      [preflight] Some fatal errors occurred:
        failed to parse kernel config: unable to load kernel module "configs"
    says: ['/proc/config.gz']
  - log: |-
      [preflight] Some fatal errors occurred:
      unsupported graph driver: vfs
    says: ['vfs']
counterexamples:
  - '[WARNING SystemVerification]: this Docker version is not on the list of validated versions: 20.10.7'
  - '[WARNING SystemVerification]: failed to parse kernel config: unable to load kernel module: "configs"'
