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
  - 'Unable to get an update from the "(?P<url>https?://[\w.:/%~@+-]+)" chart repository: (?P<problem>[^\n`]{3,250})(?s:.*?)Error: no cached repository'
  - 'Error: could not download (?P<url>https?://[\w.:-]+)\S*\.tgz: (?:Get \S+ )?(?P<problem>(?:dial tcp|read tcp|tls:|x509|net/http|proxyconnect|context deadline)[^\n`]{3,200})'
explains: [helm-chart-not-found, helm-repo-not-added, helm-repo-list]
cause:
  en: >-
    Helm gets no index from the repository[[with .url]] `[[.]]`[[end]][[with .problem]]: `[[.]]`[[end]]. Either this
    machine cannot reach it, or no chart repository is served at that address.
  zh: >-
    Helm 没能从仓库[[with .url]] `[[.]]` [[end]]取到索引[[with .problem]]：`[[.]]`[[end]]。要么这台机器连不上它，要么这个地址上并没有 chart 仓库。
fix:
  en: >-
    `curl -v [[.url | default "URL" | trimSuffix "/"]]/index.yaml` tells which. With no answer, check DNS and set
    `HTTPS_PROXY` if you need a proxy. For a 404, take the URL from the project's current instructions.
  zh: >-
    用 `curl -v [[.url | default "URL" | trimSuffix "/"]]/index.yaml` 可以区分。没有响应的话，请检查 DNS，需要代理就设置 `HTTPS_PROXY`；返回 404 的话，请以项目最新文档里的地址为准。
variants:
  - when:
      problem: 'could not find protocol handler for: ?$|could not find protocol handler for: [^a-z]'
    cause:
      en: >-
        The repository's address[[with .url]], `[[.]]`,[[end]] has no scheme, so Helm cannot fetch from it.
      zh: >-
        仓库地址[[with .url]] `[[.]]` [[end]]缺少协议头，Helm 无法访问。
    fix:
      en: >-
        Write `https://` before a chart repository, or `oci://` before a registry. In Argo CD, set `enableOCI: "true"`
        on the repository instead.
      zh: >-
        chart 仓库请加上 `https://`，OCI 仓库请加上 `oci://`。在 Argo CD 里则请为该仓库设置 `enableOCI: "true"`。
  - when:
      problem: 'plugin "(?P<plugin>[^"]+)" exited'
    rank: symptom
    cause:
      en: >-
        Helm fetches this repository through the plugin `[[.plugin]]`, and that failed. Its own error is in the lines
        above.
      zh: >-
        Helm 通过插件 `[[.plugin]]` 获取这个仓库，而插件失败了。插件自己的报错在上面几行。
    fix:
      en: >-
        Mend what those lines show; `--debug` prints more of them.
      zh: >-
        请按那几行的提示处理；加上 `--debug` 可以看到更多输出。
  - when:
      url: '^https://(?P<owner>[\w-]+)\.github\.com(?P<rest>/[\w./-]*)?'
    if: 'not (matches `^(?:raw|api|www|codeload)$` .owner)'
    cause:
      en: >-
        `[[.url]]` is not where GitHub Pages are served: their domain is `github.io`.
      zh: >-
        `[[.url]]` 不是 GitHub Pages 的地址：它的域名是 `github.io`。
    fix:
      en: >-
        Use `https://[[.owner]].github.io[[.rest]]`.
      zh: >-
        请改用 `https://[[.owner]].github.io[[.rest]]`。
  - when:
      url: 'kubernetes-charts(?:-incubator)?\.storage\.googleapis\.com'
    cause:
      en: >-
        `[[.url]]` is the old address of the stable or incubator charts, which is shut down.
      zh: >-
        `[[.url]]` 是 stable 或 incubator 仓库的旧地址，已经停用。
    fix:
      en: >-
        Use `https://charts.helm.sh/stable` or `https://charts.helm.sh/incubator`, also in the chart's dependencies.
        Helm 2 takes it as `helm init --stable-repo-url`.
      zh: >-
        请改用 `https://charts.helm.sh/stable` 或 `https://charts.helm.sh/incubator`，chart 的依赖里也要改。Helm 2 可通过 `helm init --stable-repo-url` 指定。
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
      problem: 'has expired or is not yet valid|certificate is expired'
    cause:
      en: >-
        The TLS certificate that Helm gets for the repository[[with .url]] `[[.]]`[[end]] is outside its dates. The
        repository's has expired, a proxy or your network answers with one of its own, or this machine's clock is wrong.
      zh: >-
        Helm 从仓库[[with .url]] `[[.]]` [[end]]拿到的 TLS 证书不在有效期内。可能是仓库的证书过期了、代理或你所在的网络换上了它自己的证书，或者本机时钟不对。
    fix:
      en: >-
        Check `date`, and compare the dates and issuer that `curl -v` shows here and on another network. If both have
        expired, the repository's owner must renew it.
      zh: >-
        请先检查 `date`，再对比在本机和另一个网络里用 `curl -v` 看到的证书有效期和签发者。如果两边都过期了，需要仓库的维护者续期。
  - when:
      line: 'certificate is (?:valid for|not valid for any names)'
    cause:
      en: >-
        The TLS certificate that Helm gets for the repository[[with .url]] `[[.]]`[[end]] is issued for other names. The
        server has none for this domain, or a proxy or DNS leads somewhere else.
      zh: >-
        Helm 从仓库[[with .url]] `[[.]]` [[end]]拿到的 TLS 证书是签发给其他域名的。可能是服务器没有为这个域名配置证书，也可能是代理或 DNS 把请求引到了别处。
    fix:
      en: >-
        Try `curl -v` from another network. If it fails there too, the repository's owner must correct the certificate
        or publish the new address.
      zh: >-
        请在另一个网络里用 `curl -v` 试一下。如果同样失败，需要仓库的维护者修正证书或公布新的地址。
  - when:
      problem: 'x509: |failed to verify certificate'
    cause:
      en: >-
        Helm does not trust the TLS certificate of the repository[[with .url]] `[[.]]`[[end]], or of a proxy on the
        way: `[[.problem]]`.
      zh: Helm 不信任仓库[[with .url]] `[[.]]`[[end]]（或中间代理）的 TLS 证书：`[[.problem]]`。
    fix:
      en: >-
        Pass the CA with `--ca-file`, or add it to the system's trust store.
      zh: >-
        请用 `--ca-file` 指定 CA，或把它加入系统的信任库。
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
      problem: ': (?P<status>40[13])\b'
    cause:
      en: >-
        [[with .url]]`[[.]]`[[else]]The repository[[end]] refuses the request for `index.yaml` with status
        [[.status]]. It needs credentials, a proxy or firewall blocks your network, or it has moved: storage buckets
        answer so for a missing file too.
      zh: >-
        [[with .url]]`[[.]]` [[else]]仓库[[end]]以状态码 [[.status]] 拒绝了对 `index.yaml` 的请求：它需要凭据、你的网络被代理或防火墙拦截，或者仓库已经迁移（对象存储对不存在的文件也会这样响应）。
    fix:
      en: >-
        For a private repository, add it with `--username` and `--password`. For a public one, try from another
        network; if that fails too, take the address from the project's current instructions.
      zh: >-
        私有仓库请带上 `--username` 和 `--password` 添加。公开仓库请换个网络试试；如果仍然失败，请使用项目最新文档里的地址。
  - when:
      problem: 'unexpected end of stream|json: unknown field'
    cause:
      en: >-
        The repository[[with .url]] `[[.]]`[[end]] serves an index that Helm cannot read: `[[.problem]]`. It arrived cut
        short, or has a field that this Helm refuses.
      zh: >-
        仓库[[with .url]] `[[.]]` [[end]]返回了索引，但 Helm 读不了：`[[.problem]]`。可能是下载不完整，也可能是其中有这个版本的 Helm 不接受的字段。
    fix:
      en: >-
        Try again, and with the newest Helm. If it still fails, the repository's owner must write the index again.
      zh: >-
        请重试，并换用最新的 Helm。如果仍然失败，需要仓库的维护者重新生成索引。
  - when:
      problem: '\b404\b|no longer available|error converting YAML|error unmarshaling|no API version'
    cause:
      en: >-
        [[with .url]]`[[.]]`[[else]]The address[[end]] serves no usable `index.yaml` (`[[.problem]]`). The URL is wrong, the repository has moved, or its index is not published at present.
      zh: >-
        [[with .url]]`[[.]]` [[else]]这个地址[[end]]没有提供可用的 `index.yaml`（`[[.problem]]`）：可能是 URL 写错了、仓库已经迁移，或者索引目前没有发布。
    fix:
      en: >-
        Add the repository under the URL in the project's current instructions, which may now be an `oci://` one. If the URL is the documented one, a maintainer must publish the index.[[if matches `githubusercontent` .url]] A private repository on GitHub also answers 404, unless you pass a token.[[end]]
      zh: >-
        请使用项目最新文档里的地址，它现在可能是 `oci://` 形式。如果 URL 与文档一致，就需要维护者发布索引。[[if matches `githubusercontent` .url]]如果不带 token，GitHub 上的私有仓库同样会返回 404。[[end]]
  - when:
      problem: ': (?P<status>50[0234])\b'
    cause:
      en: The server of the repository[[with .url]] `[[.]]`[[end]], or a proxy before it, answers with the error [[.status]].
      zh: 仓库[[with .url]] `[[.]]` [[end]]的服务器（或它前面的代理）返回了 [[.status]] 错误。
    fix:
      en: Try again later. If it lasts and also fails without your proxy, the repository's owner must look into it.
      zh: 请稍后重试。如果一直如此，而且不走代理也一样，就需要仓库方排查。
  - when:
      problem: 'HTTP response to HTTPS client|first record does not look like'
    cause:
      en: >-
        [[with .url]]`[[.]]`[[else]]The repository[[end]], or a proxy on the way, answers in plain HTTP where Helm
        expects HTTPS.
      zh: >-
        [[with .url]]`[[.]]` [[else]]仓库[[end]]或途中的代理用明文 HTTP 响应，而 Helm 期望的是 HTTPS。
    fix:
      en: >-
        Check the scheme and port of the URL, and `env | grep -i proxy`.
      zh: >-
        请检查 URL 的协议和端口，以及 `env | grep -i proxy` 的输出。
  - when:
      problem: 'lookup (?P<host>[\w.-]*\w)'
    cause:
      en: >-
        DNS does not resolve `[[.host]]` on this machine. Either the resolver fails, or the name is wrong or no longer
        exists.
      zh: >-
        这台机器的 DNS 解析不了 `[[.host]]`：可能是 DNS 服务有问题，也可能是域名写错或已经不存在。
    fix:
      en: >-
        Run `nslookup [[.host]]` here and on another network. If only this one fails, repair its DNS or set
        `HTTPS_PROXY`; if both do, look up the repository's current address.
      zh: >-
        请分别在本机和其他网络执行 `nslookup [[.host]]`。只有本机失败，就修复 DNS 或设置 `HTTPS_PROXY`；都失败，就查找仓库的最新地址。
  - when:
      problem: 'dial tcp|read tcp|time ?out|timed out|deadline|refused|reset|EOF|unreachable|canceled'
    cause:
      en: >-
        Helm cannot reach the repository[[with .url]] `[[.]]`[[end]] from this machine: `[[.problem]]`. The network or a
        proxy is in the way, or its server is down.
      zh: >-
        这台机器上的 Helm 连不上仓库[[with .url]] `[[.]]`[[end]]：`[[.problem]]`。可能是网络或代理的问题，也可能是仓库的服务器宕机了。
    fix:
      en: >-
        Test with [[if matches `index\.yaml` .problem]]`curl -v [[.url | default "URL" | trimSuffix
        "/"]]/index.yaml`[[else]]`curl -v` on the address in the error[[end]], here and on another network. If only this
        one fails, set `HTTPS_PROXY` or use a mirror.
      zh: >-
        请在本机和另一个网络里分别[[if matches `index\.yaml` .problem]]执行 `curl -v [[.url | default "URL" | trimSuffix "/"]]/index.yaml`[[else]]用 `curl -v` 访问报错里的地址[[end]]。如果只有本机失败，请设置 `HTTPS_PROXY` 或改用镜像源。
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
  - log: |-
      ...Unable to get an update from the "https://charts.example" chart repository:
      failed to fetch https://charts.example/index.yaml : 404 Not Found
      Error: no cached repository for helm-manager-0a1b found.
    says: ['no usable `index.yaml`']
  - log: 'Error: looks like "https://kubernetes-charts.storage.googleapis.com" is not a valid chart repository or cannot be reached: failed to fetch https://kubernetes-charts.storage.googleapis.com/index.yaml : 403 Forbidden'
    says: ['shut down']
  - log: 'Error: looks like "https://charts.example" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example/index.yaml : 403 Forbidden'
    says: ['another network']
  - log: 'Error: looks like "https://charts.example:8080" is not a valid chart repository or cannot be reached: http: server gave HTTP response to HTTPS client'
    says: ['plain HTTP']
  - log: 'Error: looks like "https://charts.example" is not a valid chart repository or cannot be reached: dial tcp: lookup charts.example: no such host'
    says: ['nslookup charts.example']
  - log: 'Error: could not download https://charts.example/cache-1.0.0.tgz: Get "https://charts.example/cache-1.0.0.tgz": dial tcp 192.0.2.1:443: i/o timeout'
    says: ['cannot reach']
  - log: 'Error: looks like "s3://charts" is not a valid chart repository or cannot be reached: plugin "bin/helm-s3" exited with error'
    says: ['through the plugin']
  - log: 'Error: INSTALLATION FAILED: Get "https://charts.example/a/shop-1.0.0.tgz": read: connection reset by peer'
    says: ['address in the error']
  - log: 'Error: looks like "https://charts.example" is not a valid chart repository or cannot be reached: Get "https://charts.example/index.yaml": x509: certificate has expired or is not yet valid'
    says: ['outside its dates']
  - log: 'Error: looks like "https://charts.example" is not a valid chart repository or cannot be reached: Get "https://charts.example/index.yaml": x509: certificate is valid for other.example, not charts.example'
    says: ['other names']
  - log: 'Error: looks like "https://acme.github.com/charts" is not a valid chart repository or cannot be reached'
    says: ['https://acme.github.io/charts']
  - log: 'Error: looks like "https://charts.example" is not a valid chart repository or cannot be reached: error converting YAML to JSON: yaml: line 900: found unexpected end of stream'
    says: ['cut short']
  - log: 'Error: looks like "registry.example/charts" is not a valid chart repository or cannot be reached: could not find protocol handler for:'
    says: ['has no scheme']
counterexamples:
  - 'fatal: ''origin'' is not a valid git repository'
