version: 1
id: helm-oci-not-a-chart
summary: The OCI reference is not a chart
rank: cause
docs: https://helm.sh/docs/topics/registries/
match:
  - 'manifest does not contain (?:minimum number of descriptors|a layer with mediatype application/vnd\.cncf\.helm)'
  - 'could not load config with mediatype application/vnd\.cncf\.helm'
cause:
  en: >-
    What the registry holds at that reference is not a Helm chart in today's format. It is a container image, or a
    chart pushed by Helm before 3.7.
  zh: >-
    仓库里这个地址上的内容不是当前格式的 Helm chart：它是容器镜像，或者是 Helm 3.7 之前推送的 chart。
fix:
  en: >-
    Use the chart's path, which usually differs from the image's, or publish the chart again with `helm push`.
  zh: >-
    请使用 chart 的路径（通常与镜像的路径不同），或用 `helm push` 重新发布 chart。
examples:
  - log: 'Error: could not load config with mediatype application/vnd.cncf.helm.config.v1+json'
    says: ['container image']
counterexamples:
  - 'mediaType: application/vnd.cncf.helm.config.v1+json'
