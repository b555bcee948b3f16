version: 1
id: kubeadm-version-syntax
summary: The Kubernetes version given to kubeadm is not a version
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-init/
match:
  - 'couldn''t parse Kubernetes version "(?P<given>[^"]*)"'
  - 'version "(?P<given>[^"]*)" doesn''t match patterns for neither semantic version'
cause:
  en: >-
    The Kubernetes version that kubeadm was given is [[with .given]]`[[.]]`[[else]]empty[[end]]. It needs all three
    numbers, and no package suffix such as `-00`.
  zh: >-
    传给 kubeadm 的 Kubernetes 版本是[[with .given]] `[[.]]`[[else]]空的[[end]]。版本号必须包含三段数字，且不能带
    `-00` 这类软件包后缀。
fix:
  en: >-
    Set `--kubernetes-version`, or `kubernetesVersion` in the file given to `--config`, to what `kubeadm version -o
    short` prints.
  zh: >-
    请把 `--kubernetes-version` 或 `--config` 文件里的 `kubernetesVersion` 设为 `kubeadm version -o short` 的输出。
examples:
  - log: 'version "1.30" doesn''t match patterns for neither semantic version nor labels'
    says: ['`1.30`']
counterexamples:
  - 'Kubernetes version "v1.30.1"'
