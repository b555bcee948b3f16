version: 1
id: kubelet-cloud-credentials
summary: The kubelet's cloud provider cannot start
rank: cause
docs: https://kubernetes.io/docs/concepts/architecture/cloud-controller/
match:
  - '(?:failed to run Kubelet|kubelet\[\d+\]): .*?could not init cloud provider "(?P<provider>\w+)": (?P<problem>[^\n]{5,160})'
cause:
  en: >-
    The kubelet's built-in `[[.provider]]` cloud provider cannot start: `[[.problem]]`.
  zh: >-
    kubelet 内置的 `[[.provider]]` 云提供商无法启动：`[[.problem]]`。
fix:
  en: >-
    Check the node's cloud credentials or role, its cluster tags and the `--cloud-config` file. If the node needs no
    built-in provider, remove `--cloud-provider` or set it to `external`.
  zh: >-
    请检查节点的云凭据或角色、集群标签以及 `--cloud-config` 文件。如果不需要内置的云提供商，请去掉 `--cloud-provider` 或设为 `external`。
examples:
  - log: 'failed to run Kubelet: could not init cloud provider "aws": error finding instance i-1: NoCredentialProviders'
    says: ['NoCredentialProviders']
counterexamples:
  - 'No cloud provider specified.'
