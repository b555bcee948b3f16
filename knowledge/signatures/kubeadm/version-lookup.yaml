version: 1
id: kubeadm-version-lookup
summary: kubeadm cannot look up the Kubernetes version
rank: symptom
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-init/
match:
  - 'unable to (?:get URL|fetch file\. URL:) "(?P<url>https://[\w.-]+/(?:kubernetes-release/)?release/[\w.-]+\.txt)"'
unless: 'could not fetch a Kubernetes version'
excludes: 'falling back to the local client version'
cause:
  en: >-
    kubeadm cannot fetch `[[.url]]` to turn a label into a version: the node has no access to it, or no such label
    exists.
  zh: >-
    kubeadm 无法获取 `[[.url]]` 来确定版本号：节点访问不了这个地址，或者并没有这个版本标签。
fix:
  en: >-
    Name an exact version with `--kubernetes-version "$(kubeadm version -o short)"`, or `kubernetesVersion` in the
    configuration.
  zh: >-
    请用 `--kubernetes-version "$(kubeadm version -o short)"` 或配置里的 `kubernetesVersion` 指定确切的版本。
examples:
  - log: 'unable to get URL "https://dl.k8s.io/release/stable-1.txt": dial tcp: i/o timeout'
    says: ['exact version']
counterexamples:
  - 'could not fetch a Kubernetes version from the internet: unable to get URL "https://dl.k8s.io/release/stable-1.txt"'
