version: 1
id: helm-chart-not-found
summary: A chart or one of its versions cannot be downloaded
rank: cause
docs: https://helm.sh/docs/topics/chart_repository/
match:
  - 'failed to fetch (?P<url>https?://\S+\.tgz)\S* ?: (?P<status>40[134])'
  - 'chart "(?P<chart>[^"]+)" (?:matching version "(?P<version>[^"]*)" |matching (?P<version>\S+) |version "(?P<version>[^"]+)" |matching )?not found in \S+ (?:index|repository)'
  - 'no ''(?P<chart>[\w.-]+)'' chart with version matching ''(?P<version>[^'']+)'' found'
  - '(?:Error|failed): (?P<chart>[\w.-]+) chart not found in repo (?P<repo>[\w.:/%~@+-]+)'
  - 'no chart version found for (?P<chart>[\w.+-]*\w)'
  - 'can''t get a valid version for (?:repositories|dependency|\d+ subchart\(s\):) "?(?P<chart>[\w-]+)(?P<more>(?:, [\w-]+)*)'
  - 'failed to download "(?P<chart>[^"]+)"(?: at version "(?P<version>[^"]+)")?'
  - '(?:installation failed|Error): (?:could not download \S+ )?(?:failed to perform "FetchReference" on source: |failed to resolve \S+ )?(?P<chart>[\w.-]+\.\w+(?::\d+)?/[\w./-]+):(?P<version>v?\d[\w.+-]*): not found'
requires: '\bhelm|\bcharts?\b|installation failed|oci://|Error: failed to fetch \S+\.tgz'
cause:
  en: >-
    Helm cannot find or download the chart `[[.chart]]`[[with .version]] at version `[[.]]`[[end]], and does not say
    why. The repository is not added or its cached index is stale; it has no such name or version, which is mistyped or
    was removed; or the archive cannot be fetched.
  zh: >-
    Helm 找不到或下载不了 chart `[[.chart]]`[[with .version]]（版本 `[[.]]`）[[end]]，而且没有给出原因。可能是仓库没有添加或缓存的索引过期了；仓库里没有这个名字或版本（写错了或已下架）；或者 chart 包下载不下来。
fix:
  en: >-
    Run `helm repo add` if needed and `helm repo update`; a local path needs `./`. If `helm search repo --versions
    --devel` then lacks it, take the name and version from that list (the chart's, not the app's). If it is listed,
    `--debug` shows why the download fails, such as a proxy's error.
  zh: >-
    需要的话先执行 `helm repo add`，再执行 `helm repo update`；本地路径要以 `./` 开头。之后如果 `helm search repo --versions --devel` 里仍然没有它，请从列表里选正确的名字和版本（chart 的版本，不是应用的版本）。如果有，加上 `--debug` 可以看到下载失败的原因（比如代理的报错）。
variants:
  - when:
      status: '404'
    cause:
      en: >-
        There is no archive at `[[.url]]` (404). It was not published, or was moved or deleted.
      zh: >-
        `[[.url]]` 处没有 chart 包（404）。它还没有发布，或者已被移动、删除。
    fix:
      en: >-
        If Helm took the address from a repository, run `helm repo update` and retry. If it still fails, a maintainer
        must upload the archive, or correct the address in `index.yaml` or the docs; meanwhile, install another version
        with `--version`.
      zh: >-
        如果这个地址来自仓库索引，请先 `helm repo update` 再试。仍然失败的话，需要维护者上传这个包，或改正 `index.yaml`、文档里的地址；在此之前可以用 `--version` 安装其他版本。
  - if: .status
    cause:
      en: >-
        The server refuses `[[.url]]` with status [[.status]]: it needs credentials, or the archive is no longer
        public.
      zh: 服务器拒绝了对 `[[.url]]` 的访问（[[.status]]）：需要凭据，或者该文件已不再公开。
    fix:
      en: >-
        Add the repository again with `--username` and `--password`, and `--pass-credentials` if the archive is on
        another host or port; or with its new address if it has moved. Then run `helm repo update`.
      zh: >-
        请带上 `--username` 和 `--password` 重新添加仓库（chart 包在另一个主机或端口上的话，还要加 `--pass-credentials`）；仓库已迁移的话请改用新地址。然后执行 `helm repo update`。
  - when:
      thread: 'skipping loading invalid entry for chart "(?P<skipped>[^"]+)" "(?P<skippedVersion>[^"]+)" from \S+ validation: (?P<problem>[^\n]+?)(?: Error:|$)'
    if: 'and (eq .skipped .chart) (eq .skippedVersion .version)'
    cause:
      en: >-
        The repository lists `[[.chart]]` at version `[[.version]]`, but Helm skips that entry as invalid:
        `[[.problem]]`.
      zh: 仓库索引里有 `[[.chart]]` 的 `[[.version]]` 版本，但 Helm 认为这一条无效而跳过了它：`[[.problem]]`。
    fix:
      en: >-
        A maintainer must correct Chart.yaml and publish the chart again. Meanwhile, try another version of the chart,
        or the newest Helm, as some releases check more strictly than others.
      zh: 需要维护者改正 Chart.yaml 后重新发布。在此之前可以换一个 chart 版本，或者试试最新版的 Helm：不同版本的校验严格程度不一样。
  - when:
      line: 'chart "[\w.-]+/(?P<bare>[\w.-]+)" .*not found in'
    cause:
      en: >-
        Helm looks in the repository for a chart named `[[.chart]]`. Where the repository is given by its address, the
        chart's name takes no prefix.
      zh: >-
        Helm 在仓库里查找的是名为 `[[.chart]]` 的 chart。通过地址指定仓库时，chart 名不应带仓库前缀。
    fix:
      en: >-
        Name the chart `[[.bare]]`.
      zh: >-
        请把 chart 名写成 `[[.bare]]`。
  - when:
      line: 'failed to download "[\w-]+"'
      thread: '\bhelm (?:install|upgrade|template) '
    cause:
      en: >-
        Helm takes `[[.chart]]` for the chart, but it is neither a local folder nor `REPOSITORY/CHART`. The prefix is
        missing, or the arguments are in the wrong order.
      zh: >-
        Helm 把 `[[.chart]]` 当成了 chart，但它既不是本地目录，也不是 `REPOSITORY/CHART` 的形式：要么少了仓库前缀，要么参数顺序不对。
    fix:
      en: >-
        Write `helm install RELEASE REPOSITORY/CHART`, with the release name first, or give the path of the chart.
      zh: >-
        请写成 `helm install RELEASE REPOSITORY/CHART`（release 名在前），或者给出 chart 的路径。
  - when:
      line: 'failed to download "oci://[^\n]*helm repo update'
    cause:
      en: >-
        This Helm is too old for `oci://` charts: versions that support them by default no longer print that hint.
      zh: >-
        这个 Helm 版本太旧，不支持 `oci://` chart：默认支持它的版本已不再输出这条提示。
    fix:
      en: >-
        Check `helm version`, and upgrade to 3.8 or later.
      zh: >-
        请检查 `helm version`，并升级到 3.8 或更高版本。
  - when:
      line: 'failed to download "oci://'
    cause:
      en: >-
        Helm cannot pull `[[.chart]]`, and hides why. That path or version is not in the registry, or the stored login
        is missing or stale.
      zh: >-
        Helm 拉取不到 `[[.chart]]`，且没有显示原因：仓库里没有这个路径或版本，或者保存的登录信息缺失或已过期。
    fix:
      en: >-
        Run `helm pull` with the same reference and `--debug`. For a public chart, drop stale credentials with `helm
        registry logout` and `docker logout`.
      zh: >-
        请用相同的地址执行 `helm pull --debug`。如果是公开的 chart，请用 `helm registry logout` 和 `docker logout` 清除过期凭据。
  - when:
      chart: '^(?P<base>https?://[^/]+(?:/[\w.-]+)*?)/(?P<last>[\w-]+)/?$'
      line: 'failed to download'
    cause:
      en: >-
        Helm takes an address for that of a chart's archive, and `[[.chart]]` does not name a `.tgz`. It looks like a
        repository's address with the chart's name after it.
      zh: >-
        Helm 会把 URL 当作 chart 包的地址，而 `[[.chart]]` 并不是 `.tgz` 文件，看起来是仓库地址后面跟了 chart 名。
    fix:
      en: >-
        Give the two apart: `[[.last]] --repo [[.base]]`.
      zh: >-
        请把两者分开写：`[[.last]] --repo [[.base]]`。
  - when:
      line: 'failed to download "https?://'
    rank: symptom
    cause:
      en: >-
        Helm cannot download `[[.chart]]`, and hides why: the archive is not there, it needs credentials, or the
        network is in the way.
      zh: >-
        Helm 无法下载 `[[.chart]]`，且没有显示原因：压缩包不存在、需要凭据，或者网络不通。
    fix:
      en: >-
        Run the command with `--debug`, or fetch that address with `curl -fIL`, to see which.
      zh: >-
        请加上 `--debug` 重新执行，或用 `curl -fIL` 访问该地址，即可确定原因。
  - when:
      line: 'failed to download "(?P<alias>[\w.-]+)/[\w.-]+"'
      thread: 'helm repo add (?P<added>[\w.][\w.-]*) http'
    if: 'not (mentions (print `repo add ` .alias ` `))'
    cause:
      en: >-
        The chart is named `[[.chart]]`, but the repository was added as `[[.added]]`. Helm knows no repository
        `[[.alias]]`, unless you added that too.
      zh: >-
        命令里的 chart 是 `[[.chart]]`，而仓库是以 `[[.added]]` 这个名字添加的。除非另外添加过，否则 Helm 并不知道 `[[.alias]]` 这个仓库。
    fix:
      en: >-
        Put the name that `helm repo list` shows before the `/`, and run `helm repo update`.
      zh: >-
        请把 `/` 之前的部分改成 `helm repo list` 里显示的名字，并执行 `helm repo update`。
  - when:
      line: 'failed to download "'
    rank: symptom
  - when:
      line: 'no chart name found|chart not found in repo|chart "[^"]+" not found in \S+ repository'
    cause:
      en: >-
        Helm read the repository's index[[with .repo]] at `[[.]]`[[end]], and it lists no chart named `[[.chart]]`.
        The name is wrong, the chart is published elsewhere or not yet, or the cached index is stale.
      zh: >-
        Helm 读到了仓库[[with .repo]] `[[.]]` [[end]]的索引，但里面没有名为 `[[.chart]]` 的 chart：名称写错了、chart 发布在别处或尚未发布，也可能是索引缓存过期。
    fix:
      en: >-
        Run `helm repo update`, and take the name from `helm search repo --devel`. If it is missing there, check the
        repository's address; if that is the documented one, a maintainer must publish the chart.
      zh: >-
        请执行 `helm repo update`，再从 `helm search repo --devel` 的结果里取名称。如果其中没有，请核对仓库地址；地址与文档一致的话，就需要维护者发布这个 chart。
  - when:
      line: '\d[\w.+-]*: not found'
    cause:
      en: >-
        The registry has no tag `[[.version]]` at `[[.chart]]`. That version was not pushed, its tag differs by a `v`,
        or the path is not the chart's.
      zh: >-
        registry 的 `[[.chart]]` 下没有 `[[.version]]` 这个 tag：该版本没有推送、tag 相差一个 `v` 前缀，或者这不是 chart 的路径。
    fix:
      en: >-
        End the path with the chart's name, and pass a tag that the registry lists as `--version`: the chart's
        version, not the app's.
      zh: >-
        路径要以 chart 名结尾，并用 `--version` 指定 registry 里实际存在的 tag（是 chart 的版本，不是应用的版本）。
  - when:
      line: 'no chart version found for [\w.-]+-(?:$|[^\w.])'
    cause:
      en: >-
        The repository's index lists `[[.chart | trimSuffix "-"]]`, but with no stable version, and Helm skips
        pre-releases such as `1.0.0-rc.1` unless asked.
      zh: >-
        仓库索引里有 `[[.chart | trimSuffix "-"]]`，但没有正式版本，而 Helm 默认会跳过 `1.0.0-rc.1` 这样的预发布版本。
    fix:
      en: >-
        Add `--devel`, or pass a `--version` from `helm search repo --versions --devel`.
      zh: >-
        请加上 `--devel`，或用 `--version` 指定 `helm search repo --versions --devel` 列出的版本。
  - when:
      line: 'get a valid version.*repository "file://'
    cause:
      en: >-
        The version that Chart.yaml asks for is not that of the local dependency `[[.chart]]`.
      zh: >-
        Chart.yaml 要求的版本和本地依赖 `[[.chart]]` 自己的版本不一致。
    fix:
      en: >-
        Put the `version` from that chart's own Chart.yaml, or a range that covers it, in the dependency.
      zh: >-
        请把依赖的 `version` 改成该 chart 自己 Chart.yaml 里的版本，或一个能包含它的范围。
  - when:
      line: 'get a valid version'
    cause:
      en: >-
        Chart.yaml asks for a version of [[print .chart .more | split ", "]] that the repository's index does not list.
        Old versions were removed from it, as Bitnami does, or the version is wrong or not published.
      zh: >-
        Chart.yaml 要求的 [[print .chart .more | split ", "]] 版本不在仓库的索引里。可能是仓库清理了旧版本（Bitnami 就会这样做），也可能是版本号写错了或还没发布。
    fix:
      en: >-
        See which it has with `helm search repo --versions --devel`, put one in Chart.yaml, and run `helm dependency
        update`.
      zh: >-
        请用 `helm search repo --versions --devel` 查看现有的版本，选一个写进 Chart.yaml，再执行 `helm dependency update`。
  - when:
      line: 'no chart version found|version "[^"]+" not found in|get a valid version|chart with version matching'
    cause:
      en: >-
        The repository's index has no version of `[[.chart]]` that matches[[with .version]] `[[.]]`[[end]]. It was not
        published or was removed, the cached index is stale, or there are only pre-releases.
      zh: >-
        仓库索引里没有[[with .version]]与 `[[.]]` [[end]]匹配的 `[[.chart]]` 版本：该版本没有发布或已被移除、索引缓存过期，或者只有预发布版本。
    fix:
      en: >-
        Run `helm repo update`, then pick from `helm search repo --versions --devel`; Helm wants the chart's version,
        not the app's. If a released version is missing there, a maintainer must publish it.
      zh: >-
        请执行 `helm repo update`，再从 `helm search repo --versions --devel` 里选一个；这里要填 chart 的版本，不是应用的版本。如果已发布的版本不在其中，需要维护者把它发布到仓库。
examples:
  - log: 'Error: INSTALLATION FAILED: failed to fetch https://charts.example/shop-1.0.0.tgz : 404 Not Found'
    says: ['upload the archive']
  - log: 'Error: INSTALLATION FAILED: failed to fetch https://charts.example/shop-1.0.0.tgz : 403 Forbidden'
    says: ['credentials']
  - log: 'Error: failed to download "acme/shop" at version "9.9.9" (hint: running `helm repo update` may help)'
    says: ['`acme/shop` at version `9.9.9`']
  - log: 'invalid chart reference: no ''shop'' chart with version matching ''9.x'' found'
    says: ['`9.x`']
  - log: 'Error: failed to fetch https://example.com/shop-1.0.0.tgz : 404 Not Found'
    says: ['no archive']
  - log: |-
      skipping loading invalid entry for chart "shop" "1.2.0" from index.yaml: validation: more than one dependency with name or alias "db"
      Error: chart "shop" version "1.2.0" not found in https://charts.example repository
    says: ['skips that entry', 'alias "db"']
  - log: 'Error: chart "acme/shop" not found in https://charts.example repository'
    says: ['Name the chart `shop`']
  - log: |-
      helm install acme/shop shop
      Error: failed to download "shop"
    says: ['wrong order']
  - log: 'Error: failed to download "oci://r.example/shop" (hint: running `helm repo update` may help)'
    says: ['3.8']
  - log: 'Error: failed to download "oci://r.example/shop" at version "1.0.0"'
    says: ['registry logout']
  - log: 'Error: failed to download "https://charts.example/shop-1.0.0.tgz" (hint: running `helm repo update` may help)'
    says: ['curl']
  - log: 'Error: shop chart not found in repo https://charts.example/stable'
    says: ['no chart named `shop`']
  - log: |-
      helm pull oci://registry.example:5000/shop
      Error: failed to perform "FetchReference" on source: registry.example:5000/shop:1.0.0: not found
    says: ['no tag `1.0.0`']
  - log: 'Error: chart "shop" matching version "9.0.0" not found in acme index. (try ''helm repo update''). no chart version found for shop-9.0.0'
    says: ['matches `9.0.0`']
  - log: 'Error: chart "shop" matching not found in acme index. (try ''helm repo update''): no chart version found for shop-'
    says: ['no stable version']
  - log: |-
      helm pull oci://registry.example/shop
      Error: failed to resolve registry.example/shop:2.0.0: registry.example/shop:2.0.0: not found
    says: ['no tag `2.0.0`']
  - log: |-
      helm dependency update
      Error: can't get a valid version for repositories cache, queue. Try changing the version constraint in Chart.yaml
    says: ['`cache`, `queue`']
  - log: |-
      helm repo add acme https://charts.example
      Error: INSTALLATION FAILED: failed to download "stable/shop"
    says: ['added as `acme`']
  - log: |-
      helm dependency update
      Error: can't get a valid version for 1 subchart(s): "lib" (repository "file://../lib", version "1.0.0")
    says: ['local dependency']
  - log: |-
      helm install
      Error: failed to download "https://charts.example/shop"
    says: ['`shop --repo https://charts.example`']
counterexamples:
  - 'pip: failed to download "requests"'
