version: 1
id: helm-registry-denied
summary: An OCI registry refuses the chart
rank: cause
docs: https://helm.sh/docs/topics/registries/
match:
  - '(?:installation failed|upgrade failed|Error): [^\n]*(?:failed to authorize|FetchReference|pull access denied|unexpected status from HEAD request|pulling from host|GET "https://\S+/v2/)[^\n]*?(?P<status>\b40[13]\b|denied|unauthorized|basic credential not found)'
requires: 'oci://'
needsHelm: true
unless: 'pull image|ErrImagePull|from daemon|pull and unpack|pushing|scope=\S*push'
cause:
  en: >-
    The OCI registry refuses to hand out the chart (`[[.status]]`). A stored login is stale, the chart is private, or
    there is none at that path, which must end in its name.
  zh: >-
    OCI 仓库拒绝提供这个 chart（`[[.status]]`）。可能是本地保存的登录已失效、chart 是私有的，或者这个路径下没有 chart（路径必须以 chart 名结尾）。
fix:
  en: >-
    Check that the path ends in the chart's name. For a private chart, run `helm registry login`. For a public one,
    drop stale credentials with `helm registry logout` and `docker logout`; if that fails too, a maintainer must
    publish the package or make it public.
  zh: >-
    请确认路径以 chart 名结尾。私有 chart 请执行 `helm registry login`。公开的 chart 请用 `helm registry logout` 和 `docker logout` 清除过期凭据；如果仍然失败，就需要维护者发布这个包或把它设为公开。
variants:
  - when:
      line: 'permission_denied: read_package'
    cause:
      en: >-
        The registry knows your login, and it may not read this chart: the package is private, or the token lacks the
        scope `read:packages`.
      zh: >-
        仓库认可了你的登录，但它无权读取这个 chart：这个包是私有的，或者 token 缺少 `read:packages` 权限。
    fix:
      en: >-
        If the chart is meant to be public, a maintainer must change the package's visibility. Otherwise log in with a
        token that may read it.
      zh: >-
        如果这个 chart 本应公开，需要维护者修改包的可见性；否则请换用有读取权限的 token 登录。
  - when:
      line: 'could not download oci://(?P<base>[\w.:/-]+)/(?P<last>[\w.-]+)/(?P<chart>[\w.-]+)'
    if: 'eq .last .chart'
    cause:
      en: >-
        Helm asks the registry for `[[.chart]]/[[.chart]]`, and is refused (`[[.status]]`). It appends a dependency's
        `name` to its `repository`, and yours already ends in that name.
      zh: >-
        Helm 向仓库请求的是 `[[.chart]]/[[.chart]]`，被拒绝了（`[[.status]]`）。Helm 会把依赖的 `name` 拼到 `repository` 后面，而你的 `repository` 已经以这个名字结尾。
    fix:
      en: >-
        In Chart.yaml, write `repository: oci://[[.base]]`. If the path does hold the name twice, the chart is private
        or the login is stale: run `helm registry login`.
      zh: >-
        请在 Chart.yaml 里写成 `repository: oci://[[.base]]`。如果路径里本来就有两次这个名字，那是 chart 未公开或登录已失效，请执行 `helm registry login`。
  - when:
      line: 'anonymous token.*repository%3Auser%2Fimage'
    cause:
      en: >-
        Helm asks the registry for an anonymous token that also covers `user/image`, and is refused. Helm 3.13.0 does
        that for every public chart on some registries.
      zh: >-
        Helm 申请匿名 token 时多带了 `user/image` 这个范围，所以被仓库拒绝。Helm 3.13.0 在某些仓库上拉取任何公开 chart 都会这样。
    fix:
      en: >-
        Upgrade Helm to 3.13.1 or later. If it is still refused, check that the path ends in the chart's name, and that
        the chart is public.
      zh: >-
        请把 Helm 升级到 3.13.1 或更新的版本。如果仍被拒绝，请确认路径以 chart 名结尾，且 chart 是公开的。
examples:
  - log: |
      helm install shop oci://registry.example/shop
      Error: INSTALLATION FAILED: failed to authorize: failed to fetch anonymous token: unexpected status: 403 Forbidden
    says: ['helm registry login']
  - log: 'Error: could not download oci://registry.example/charts/shop/shop: failed to authorize: 403 Forbidden'
    says: ['`repository: oci://registry.example/charts`']
  - log: |-
      helm pull oci://registry.example/shop
      Error: failed to authorize: failed to fetch anonymous token: unexpected status from GET request to https://registry.example/token?scope=repository%3Auser%2Fimage%3Apull: 403 Forbidden
    says: ['3.13.1']
  - log: |-
      helm pull oci://registry.example/shop
      Error: GET "https://registry.example/v2/shop/tags/list": response status code 403: denied: permission_denied: read_package
    says: ['package is private']
counterexamples:
  - 'Error: failed to authorize: 401 Unauthorized'
  - |-
    helm install shop oci://registry.example/shop
    Error: ErrImagePull: failed to authorize: 403 Forbidden
