version: 1
id: helm-repo-unreachable
summary: A chart repository cannot be read
rank: cause
docs: https://helm.sh/docs/topics/chart_repository/
match:
  - 'looks like "?(?P<url>[\w.:/%~@+-]+)"? is not a valid chart repository or cannot be reached(?:: (?P<problem>[^\n`]{3,250}))?'
  - 'is not a valid chart repository or cannot be reached(?:: (?P<problem>[^\n`]{3,250}))?'
  - 'Unable to get an update from the "[^"]+" chart repository \((?P<url>[\w.:/%~@+-]+)\): (?P<problem>[^\n`]{3,250})(?s:.*?)Error: failed to update'
  - '(?:installation failed|upgrade failed|Error|could not download chart|cache index to temporary file): (?P<problem>failed to fetch (?P<url>[\w.:/%~@+-]+)/index\.yaml ?: \d+)'
  - '(?:installation failed|upgrade failed|could not download chart): (?:Get|failed to do request: Head) "?(?P<url>https?://[\w.-]+)\S*(?:\.tgz|/manifests/)\S* (?P<problem>[^\n`]{3,200})'
  - 'Error: Get "?(?P<url>https?://[\w.:/%~@+-]+)/index\.yaml"?: (?P<problem>[^\n`]{3,200})'
  - 'repo "(?P<url>[\w.:/%~@+-]+)" (?P<problem>is no longer available)'
explains: [helm-chart-not-found]
cause:
  en: >-
    Helm cannot reach the repository[[with .url]] `[[.]]`[[end]] from this machine[[with .problem]]: `[[.]]`[[end]].
    The network, DNS or a proxy is in the way, or the URL is wrong.
  zh: 这台机器上的 Helm 访问不了仓库[[with .url]] `[[.]]`[[end]][[with .problem]]（`[[.]]`）[[end]]：网络、DNS 或代理有问题，也可能是地址不对。
fix:
  en: >-
    Test with `curl -v [[.url | default "URL" | trimSuffix "/"]]/index.yaml`. Correct the URL or DNS, set
    `HTTPS_PROXY` if you need a proxy, or use a mirror.
  zh: 用 `curl -v [[.url | default "URL" | trimSuffix "/"]]/index.yaml` 测试。请改正地址或 DNS；需要代理的话设置 `HTTPS_PROXY`，也可以换用镜像源。
variants:
  - when:
      url: '^https://github\.com/[\w.-]+/[\w.-]+(?:/?$|/(?:tree|blob)/)'
    cause:
      en: >-
        `[[.url]]` is a page of source code. A chart repository is an address that serves an `index.yaml`.
      zh: >-
        `[[.url]]` 是源码页面，而 chart 仓库必须是提供 `index.yaml` 的地址。
    fix:
      en: >-
        Use the address in the project's README, often `https://OWNER.github.io/NAME`, or clone the source and install
        from the chart's folder.
      zh: >-
        请使用项目 README 里给出的地址（通常是 `https://OWNER.github.io/NAME`），或者克隆源码后从 chart 目录安装。
  - when:
      problem: 'proxyconnect'
    cause:
      en: >-
        The connection to your proxy fails, before Helm gets to the repository. Often `HTTPS_PROXY` begins with
        `https://` although the proxy speaks plain HTTP.
      zh: Helm 还没访问到仓库，连接代理就失败了。常见原因是 `HTTPS_PROXY` 写成了 `https://` 开头，而代理本身只支持 HTTP。
    fix:
      en: Check `env | grep -i proxy`. Set `HTTPS_PROXY=http://HOST:PORT` to a proxy that is running, or unset it.
      zh: 请检查 `env | grep -i proxy`，把它改成 `HTTPS_PROXY=http://HOST:PORT`（确认代理在运行），或者取消该变量。
  - when:
      problem: 'x509|certificate'
    cause:
      en: >-
        Helm does not trust the TLS certificate of the repository[[with .url]] `[[.]]`[[end]], or of a proxy on the
        way: `[[.problem]]`.
      zh: Helm 不信任仓库[[with .url]] `[[.]]`[[end]]（或中间代理）的 TLS 证书：`[[.problem]]`。
    fix:
      en: >-
        Pass the CA with `helm repo add --ca-file`, or add it to the system's trust store. An expired certificate must
        be renewed by the repository's owner.
      zh: 请用 `helm repo add --ca-file` 指定 CA，或把它加入系统信任库。如果证书已过期，需要仓库方续期。
  - when:
      line: '"oci://'
    cause:
      en: >-
        [[with .url]]`[[.]]`[[else]]The address[[end]] is an OCI registry, which has no index and cannot be added as a
        repository.
      zh: >-
        [[with .url]]`[[.]]` [[else]]这个地址[[end]]是 OCI 仓库，没有索引文件，不能用 `helm repo add` 添加。
    fix:
      en: >-
        Skip `helm repo add`, and install directly: `helm install NAME oci://REGISTRY/PATH/CHART --version VERSION`.
      zh: 不需要 `helm repo add`，直接安装即可：`helm install NAME oci://REGISTRY/PATH/CHART --version VERSION`。
  - when:
      problem: '\b40[134]\b|no longer available|error converting YAML|error unmarshaling|no API version'
    cause:
      en: >-
        [[with .url]]`[[.]]`[[else]]The address[[end]] serves no usable `index.yaml` (`[[.problem]]`). The URL is
        wrong, the repository has moved or was never published, or it needs credentials.
      zh: >-
        [[with .url]]`[[.]]` [[else]]这个地址[[end]]上没有可用的 `index.yaml`（`[[.problem]]`）：地址不对，仓库已迁移或尚未发布，也可能需要凭据。
    fix:
      en: >-
        Add the repository under the URL in the project's current instructions, which may now be an `oci://` one; the
        old stable charts are at `https://charts.helm.sh/stable`. If the URL is the documented one, a maintainer must
        publish the index.
      zh: 请按项目最新文档里的地址添加仓库（现在可能是 `oci://` 地址）；旧的 stable 仓库已迁到 `https://charts.helm.sh/stable`。如果地址和文档一致，则需要维护者发布索引。
  - when:
      problem: ': (?P<status>50[0234])\b'
    cause:
      en: The server of the repository[[with .url]] `[[.]]`[[end]], or a proxy before it, answers with the error [[.status]].
      zh: 仓库[[with .url]] `[[.]]` [[end]]的服务器（或它前面的代理）返回了 [[.status]] 错误。
    fix:
      en: Try again later. If it lasts and also fails without your proxy, the repository's owner must look into it.
      zh: 请稍后重试。如果一直如此，而且不走代理也一样，就需要仓库方排查。
examples:
  - log: 'Error: looks like "https://charts.example" is not a valid chart repository or cannot be reached: Get "https://charts.example/index.yaml": dial tcp: i/o timeout'
    says: ['curl -v https://charts.example/index.yaml']
  - log: 'Error: looks like "https://charts.example" is not a valid chart repository or cannot be reached: proxyconnect tcp: EOF'
    says: ['your proxy']
  - log: 'Error: looks like "https://charts.example" is not a valid chart repository or cannot be reached: x509: certificate has expired'
    says: ['--ca-file']
  - log: 'Error: looks like "oci://charts.example/shop" is not a valid chart repository or cannot be reached: object required'
    says: ['OCI registry']
  - log: 'Error: looks like "https://charts.example" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example/index.yaml : 404 Not Found'
    says: ['publish the index']
  - log: 'Error: repo "https://old.example/" is no longer available; try "https://charts.helm.sh/stable" instead'
    says: ['has moved']
  - log: 'failed to cache index to temporary file: failed to fetch https://example.com/charts/index.yaml : 404 Not Found'
    says: ['no usable']
  - log: 'looks like "https://example.com" is not a valid chart repository or cannot be reached: failed to fetch https://example.com/index.yaml : 503 Service Unavailable'
    says: ['error 503']
  - log: 'Error: Get "https://charts.example/index.yaml": dial tcp: i/o timeout'
    says: ['charts.example']
  - log: 'Error: looks like "https://github.com/acme/charts" is not a valid chart repository or cannot be reached'
    says: ['source code']
counterexamples:
  - 'fatal: ''origin'' is not a valid git repository'
