version: 1
id: helm-registry-denied
summary: An OCI registry refuses the chart
rank: cause
docs: https://helm.sh/docs/topics/registries/
match:
  - '(?:installation failed|upgrade failed|Error): [^\n]*(?:failed to authorize|FetchReference|pull access denied|unexpected status from HEAD request|GET "https://\S+/v2/)[^\n]*?(?P<status>\b40[13]\b|denied|unauthorized)'
requires: 'oci://'
needsHelm: true
unless: 'pull image|ErrImagePull|from daemon|pull and unpack|pushing|scope=\S*push'
cause:
  en: >-
    The OCI registry refuses to hand out the chart (`[[.status]]`). The stored login is missing or has expired, or the
    chart is private or not at that path; registries answer alike for all three.
  zh: OCI 仓库拒绝提供这个 chart（`[[.status]]`）：没有登录或登录已过期，也可能 chart 是私有的或路径不对，这几种情况仓库的回应都一样。
fix:
  en: >-
    Check that the path ends in the chart's name. For a private chart, run `helm registry login`. For a public one,
    drop stale credentials with `helm registry logout` and `docker logout`; if that fails too, a maintainer must
    publish the package or make it public.
  zh: >-
    请确认路径以 chart 名结尾。私有 chart 请执行 `helm registry login`。公开的 chart 请用 `helm registry logout` 和 `docker logout` 清除过期凭据；如果仍然失败，就需要维护者发布这个包或把它设为公开。
examples:
  - log: |
      helm install shop oci://registry.example/shop
      Error: INSTALLATION FAILED: failed to authorize: failed to fetch anonymous token: unexpected status: 403 Forbidden
    says: ['helm registry login']
counterexamples:
  - 'Error: failed to authorize: 401 Unauthorized'
  - |-
    helm install shop oci://registry.example/shop
    Error: ErrImagePull: failed to authorize: 403 Forbidden
