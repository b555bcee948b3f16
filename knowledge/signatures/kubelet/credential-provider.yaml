version: 1
id: kubelet-credential-provider
summary: The kubelet cannot set up an image credential provider
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubelet-credential-provider/
match:
  - 'Failed to register CRI auth plugins\W+(?:err=")?(?P<problem>[^\n]{10,280}[^\n"`])'
cause:
  en: >-
    The kubelet exits because it cannot use its image credential provider configuration: `[[.problem]]`.
  zh: >-
    kubelet 无法使用镜像凭据提供程序的配置，因此退出：`[[.problem]]`。
fix:
  en: >-
    Correct the file that `--image-credential-provider-config` names, or its path, and restart the kubelet. Each
    provider needs `name`, `matchImages`, `defaultCacheDuration` and `apiVersion`.
  zh: >-
    请改正 `--image-credential-provider-config` 指向的文件或路径，然后重启 kubelet。每个提供程序都必须有
    `name`、`matchImages`、`defaultCacheDuration` 和 `apiVersion`。
variants:
  - when:
      problem: 'plugin binary (?:executable|directory) (?P<path>\S+) did not exist'
    cause:
      en: >-
        The kubelet is configured with an image credential provider, and exits because `[[.path]]` does not exist.
      zh: >-
        kubelet 配置了镜像凭据提供程序，但 `[[.path]]` 不存在，因此退出。
    fix:
      en: >-
        Install the provider in `--image-credential-provider-bin-dir`, under exactly the `name` that the configuration
        gives it, and restart the kubelet.
      zh: >-
        请把提供程序安装到 `--image-credential-provider-bin-dir` 中，文件名必须与配置中的 `name` 完全一致，然后重启
        kubelet。
  - when:
      problem: 'no kind "CredentialProviderConfig" is registered for version "(?P<apiVersion>[^"]+)"'
    cause:
      en: >-
        This kubelet does not know CredentialProviderConfig in `[[.apiVersion]]`, and exits.
      zh: >-
        这个版本的 kubelet 不认识 `[[.apiVersion]]` 的 CredentialProviderConfig，因此退出。
    fix:
      en: >-
        Use `kubelet.config.k8s.io/v1` from Kubernetes 1.26, `v1beta1` from 1.24 and `v1alpha1` before that, and a
        matching `apiVersion` for each provider.
      zh: >-
        Kubernetes 1.26 起请用 `kubelet.config.k8s.io/v1`，1.24 起用 `v1beta1`，更早用
        `v1alpha1`；每个提供程序的 `apiVersion` 也要对应。
examples:
  - log: '"Failed to register CRI auth plugins" err="plugin binary executable /opt/providers/ecr did not exist"'
    says: ['`/opt/providers/ecr`']
  - log: '"Failed to register CRI auth plugins" err="error decoding config /etc/p.yaml: no kind \"CredentialProviderConfig\" is registered for version \"kubelet.config.k8s.io/v1\" in scheme"'
    says: ['1.26']
  - log: '"Failed to register CRI auth plugins" err="failed to validate credential provider config: providers.matchImages: Required value"'
    says: ['Required value']
counterexamples:
  - '"Registered credential provider" provider="ecr-credential-provider"'
