version: 1
id: kubeadm-legacy-repository
summary: The packages come from the retired Google repositories
rank: cause
docs: https://kubernetes.io/blog/2023/08/15/pkgs-k8s-io-introduction/
match:
  - '(?:apt\.kubernetes\.io|packages\.cloud\.google\.com/apt)/? kubernetes-xenial Release(?:'' (?:does not have|no longer has) a Release file| 404|.{1,3}(?:没有|不再含有) Release)'
  - '(?:packages\.cloud\.google\.com/yum/repos/kubernetes|yum\.kubernetes\.io)\S*repomd\.xml[^\n]{0,40}?404|404 for https://packages\.cloud\.google\.com/yum/repos/kubernetes'
explains: [kubelet-unit-unavailable, kubeadm-not-installed, kubeadm-package-unavailable]
cause:
  en: >-
    The package source is Google's old Kubernetes repository (`apt.kubernetes.io`, `packages.cloud.google.com`), which
    was removed in March 2024.
  zh: >-
    软件源用的是 Google 旧的 Kubernetes 仓库（`apt.kubernetes.io`、`packages.cloud.google.com`），它已于 2024 年 3 月下线。
fix:
  en: >-
    Delete every entry for it, and add the `pkgs.k8s.io` repository of your minor version, with its key:
    `https://pkgs.k8s.io/core:/stable:/v1.MINOR/deb/` or `…/rpm/`. It has 1.24 and later, and versions end like `-1.1`,
    not `-00`.
  zh: >-
    请删除所有指向它的条目，改用 `pkgs.k8s.io` 上对应次版本的仓库及其密钥：`https://pkgs.k8s.io/core:/stable:/v1.次版本/deb/` 或 `…/rpm/`。它提供 1.24 及以上版本，版本号后缀形如 `-1.1`，而不是 `-00`。
examples:
  - log: 'E: The repository ''https://apt.kubernetes.io kubernetes-xenial Release'' does not have a Release file.'
    says: ['pkgs.k8s.io']
  - log: 'Status code: 404 for https://packages.cloud.google.com/yum/repos/kubernetes-el7-x86_64/repodata/repomd.xml'
    says: ['pkgs.k8s.io']
counterexamples:
  - 'deb https://apt.kubernetes.io/ kubernetes-xenial main'
