version: 1
id: kubeadm-package-unavailable
summary: The package manager does not offer that kubeadm or kubelet
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
match:
  - 'can''t create ''(?P<keyring>/etc/apt/keyrings)/kubernetes[\w.-]*'': No such file'
  - '(?P<key>EXPKEYSIG|NO_PUBKEY) 234654DA9A296436'
  - 'Version ''(?P<wanted>[^''\s]+)'' for ''(?P<package>kubelet|kubeadm)'' was not found'
  - '(?:Unable to locate package|No package matching|No match for argument:|No package) ''?(?P<package>kubelet|kubeadm)\b'
explains: [kubelet-unit-unavailable, kubeadm-not-installed]
cause:
  en: >-
    The package manager finds no such `[[.package]]`. The Kubernetes repository was not added, its index failed to
    update, or it does not hold the version that is asked for.
  zh: >-
    包管理器找不到所需的 `[[.package]]`：没有添加 Kubernetes 软件源、索引更新失败，或者源里没有要求的版本。
fix:
  en: >-
    Run `apt-get update` or `dnf makecache`, and mend any error for that repository. `pkgs.k8s.io` has one repository
    for each minor version, so its URL must name yours. With `exclude=` in the repo file, install with
    `--disableexcludes=kubernetes`.
  zh: >-
    请执行 `apt-get update` 或 `dnf makecache`，并解决该软件源的报错。`pkgs.k8s.io` 每个次版本一个仓库，URL 中的版本必须与你要装的一致。如果 repo 文件里有 `exclude=`，安装时请加上 `--disableexcludes=kubernetes`。
variants:
  - if: '.keyring'
    rank: cause
    cause:
      en: >-
        `/etc/apt/keyrings` does not exist before Debian 12 and Ubuntu 22.04, so the repository's key was not saved.
      zh: >-
        Debian 12 和 Ubuntu 22.04 之前的系统没有 `/etc/apt/keyrings` 目录，所以软件源的密钥没有保存下来。
    fix:
      en: >-
        Run `mkdir -p -m 755 /etc/apt/keyrings` as root, and fetch the key again.
      zh: >-
        请以 root 执行 `mkdir -p -m 755 /etc/apt/keyrings`，再重新下载密钥。
  - if: '.key'
    rank: cause
    cause:
      en: >-
        apt cannot verify the `pkgs.k8s.io` packages: this machine's copy of their signing key [[if eq .key
        "EXPKEYSIG"]]has expired[[else]]is missing[[end]].
      zh: >-
        apt 无法校验 `pkgs.k8s.io` 的软件包：本机上的签名密钥[[if eq .key "EXPKEYSIG"]]已过期[[else]]不存在[[end]]。
    fix:
      en: >-
        Fetch `Release.key` from the repository of a supported minor version, which all share the key, and write it with
        `gpg --dearmor` to the file that `signed-by` names.
      zh: >-
        请从仍受支持的次版本仓库下载 `Release.key`（各版本共用同一个密钥），用 `gpg --dearmor` 写入 `signed-by` 指定的文件。
  - if: '.wanted'
    rank: cause
    cause:
      en: >-
        No configured repository has `[[.package]]` in exactly the version `[[.wanted]]`. The package suffix is missing
        or wrong, or the repository is that of another minor version.
      zh: >-
        已配置的软件源里没有版本恰好为 `[[.wanted]]` 的 `[[.package]]`：软件包后缀缺失或不对，或者软件源属于另一个次版本。
    fix:
      en: >-
        Copy the version from `apt-cache madison [[.package]]`. On `pkgs.k8s.io` the suffix is like `-1.1`, not `-00`,
        and the repository's URL must name your minor version.
      zh: >-
        请从 `apt-cache madison [[.package]]` 的输出中复制版本号。`pkgs.k8s.io` 的后缀形如 `-1.1` 而不是 `-00`，且软件源 URL 中的次版本必须与之一致。
examples:
  - log: 'E: Version ''1.29.1-00'' for ''kubeadm'' was not found'
    says: ['apt-cache madison kubeadm']
  - log: 'E: Unable to locate package kubeadm'
    says: ['--disableexcludes']
  - log: 'The following signatures were invalid: EXPKEYSIG 234654DA9A296436'
    says: ['Release.key']
  - log: 'gpg: can''t create ''/etc/apt/keyrings/kubernetes.gpg'': No such file or directory'
    says: ['mkdir']
counterexamples:
  - 'E: Unable to locate package helm'
