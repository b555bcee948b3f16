version: 1
id: helm-registry-busy
summary: An OCI registry limits requests or fails
rank: cause
docs: https://helm.sh/docs/topics/registries/
match:
  - '(?:(?-i:Error)|(?:installation|upgrade) failed|chart pull error): [^\n]*?https://(?P<host>[\w.:-]+)/v2/\S+(?P<tags>/tags/list)"?: (?:response|unexpected) status code (?P<status>429|50\d)'
  - '(?:(?-i:Error)|(?:installation|upgrade) failed|chart pull error): [^\n]*?https://(?P<host>[\w.:-]+)/v2/\S+ (?:(?:response|unexpected) status code )?(?P<status>429|50\d)\b'
needsHelm: true
unless: 'pull image|ErrImagePull|from daemon|pull and unpack'
cause:
  en: >-
    The registry `[[.host]]` answers the request for the chart with `[[.status]]`. The fault is on its side, not in
    the chart.
  zh: >-
    仓库 `[[.host]]` 对 chart 的请求返回了 `[[.status]]`。问题出在仓库一侧，与 chart 无关。
fix:
  en: >-
    [[if .tags]]Pass an exact `--version`, so that Helm need not list the tags, which some mirrors refuse. Otherwise
    retry[[else]]Retry[[end]] later, and check the registry's status.
  zh: >-
    [[if .tags]]请用 `--version` 指定确切的版本，这样 Helm 就不必列出 tag（有些镜像站不支持）。否则[[end]]请稍后重试，并查看仓库的服务状态。
variants:
  - when:
      status: '429'
    cause:
      en: >-
        The registry `[[.host]]` refuses to hand out the chart because you have reached its rate limit. Anonymous
        pulls are usually counted by address, which CI runners and a cluster's nodes share.
      zh: >-
        仓库 `[[.host]]` 拒绝提供 chart，因为请求已达到频率上限。匿名拉取通常按 IP 计数，而 CI 机器或集群节点往往共用一个 IP。
    fix:
      en: >-
        Log in with `helm registry login [[.host]]`, or give Argo CD or Flux credentials for it. Or wait, or use a
        mirror.
      zh: >-
        请用 `helm registry login [[.host]]` 登录，或为 Argo CD、Flux 配置该仓库的凭据；也可以稍后再试或改用镜像站。
examples:
  - log: |-
      helm pull oci://registry.example/shop
      Error: GET "https://registry.example/v2/shop/tags/list": response status code 500: unknown
    says: ['`--version`']
  - log: 'Error: could not download oci://registry.example/charts/shop: unexpected status code https://registry.example/v2/charts/shop/manifests/1.0.0: 429 Too Many Requests'
    says: ['helm registry login registry.example']
counterexamples:
  - 'After helm install: Error: ErrImagePull: https://registry.example/v2/shop/manifests/1: 429 Too Many Requests'
