version: 1
id: helm-not-a-chart
summary: The path is not a chart that Helm can load
rank: cause
docs: https://helm.sh/docs/topics/charts/#the-chart-file-structure
match:
  - '(?P<problem>Chart\.yaml file is missing|unable to detect chart at \S+|chart metadata \(Chart\.yaml\) missing|no Chart\.yaml exists in directory|validation: chart\.metadata is required)'
  - '(?:Error|failed): (?P<problem>path "[^"]+" not found)'
  - '(?P<problem>does not appear to be a gzipped archive; got ''[^'']+''|seems to be a YAML file, but expected a gzipped archive)'
needsHelm: true
cause:
  en: >-
    Helm finds no `Chart.yaml` in what it was given as the chart. The path is not the chart's folder, a local folder has
    the chart's name and hides it, or `.helmignore` excludes the file.
  zh: >-
    Helm 在指定的 chart 里找不到 `Chart.yaml`。可能是路径不是 chart 所在的目录、当前目录下有个和 chart 同名的文件夹把它遮住了，或者 `.helmignore` 排除了这个文件。
fix:
  en: >-
    After the release name, pass the folder that holds `Chart.yaml`, a `.tgz` archive or `repository/chart`, from a
    directory that has no folder of that name. If the file is there, check `.helmignore`, and that `charts/` holds only
    charts.
  zh: >-
    请在 release 名之后传入含有 `Chart.yaml` 的目录、`.tgz` 包或 `repository/chart`，并确认当前目录下没有同名文件夹。如果文件确实存在，请检查 `.helmignore`，以及 `charts/` 下是否只有 chart。
variants:
  - when:
      line: 'error unpacking (?:subchart )?(?P<entry>[\w.-]+) in (?P<outer>[\w.-]+):'
    cause:
      en: >-
        `[[.entry]]`, in the `charts/` folder of `[[.outer]]`, is not a chart: it has no `Chart.yaml`, or
        `.helmignore` hides it. Helm loads every folder there as a dependency.
      zh: >-
        `[[.outer]]` 的 `charts/` 目录下的 `[[.entry]]` 不是 chart：它没有 `Chart.yaml`，或者被 `.helmignore` 忽略了。Helm 会把该目录下的每个子目录都当作依赖加载。
    fix:
      en: >-
        Remove `charts/[[.entry]]` or restore its files, and run `helm dependency update`.
      zh: >-
        请删除 `charts/[[.entry]]` 或补全它的文件，再执行 `helm dependency update`。
  - when:
      problem: '^path "'
    cause:
      en: >-
        The chart's path does not exist from this working directory: `[[.problem]]`.
      zh: >-
        从当前工作目录找不到 chart 的路径：`[[.problem]]`。
    fix:
      en: >-
        Clone or download the chart, and pass the folder that holds `Chart.yaml`. For a published chart, pass
        `repository/chart`.
      zh: >-
        请先克隆或下载 chart，再传入 `Chart.yaml` 所在的目录。已发布的 chart 请写成 `仓库/chart`。
  - when:
      problem: 'gzipped archive'
    cause:
      en: >-
        What Helm was given as the chart is a file, but no `.tgz` archive: `[[.problem]]`. [[if matches `html`
        .problem]]The address leads to a web page, such as a source or login page.[[else]]A values file or Chart.yaml
        may stand in the chart's place, or the download is not the archive.[[end]]
      zh: >-
        传给 Helm 的 chart 是一个文件，但不是 `.tgz` 压缩包：`[[.problem]]`。[[if matches `html` .problem]]这个地址返回的是网页，例如源码页或登录页。[[else]]可能是把 values 文件或 Chart.yaml 写在了 chart 的位置，或者下载到的不是压缩包。[[end]]
    fix:
      en: >-
        Pass the chart's folder, `repository/chart` or the archive's own address. A values file goes after `-f`.
      zh: >-
        请传入 chart 目录、`仓库/chart` 或压缩包的直接地址。values 文件要写在 `-f` 之后。
  - when:
      thread: '--repo[ =]https?:|repository = "https?:'
    cause:
      en: >-
        Helm loads something without a `Chart.yaml`. Most likely the working directory has a folder with the chart's
        name, which Helm prefers to the repository.
      zh: >-
        Helm 加载的内容里没有 `Chart.yaml`。多半是当前目录下有一个与 chart 同名的文件夹，Helm 会优先使用它而不是仓库。
    fix:
      en: >-
        Rename that folder, or run from another directory.
      zh: >-
        请重命名该文件夹，或换一个目录执行。
  - when:
      thread: '\bhelm (?:install|upgrade --install) (?P<chart>[\w-]+/[\w.-]+) (?P<name>[a-z][a-z0-9-]*)(?:$|`| -)'
    cause:
      en: >-
        The arguments are in the wrong order, so Helm takes `[[.name]]` for the chart and finds no `Chart.yaml` there.
      zh: >-
        参数的顺序反了，所以 Helm 把 `[[.name]]` 当成了 chart，在那里找不到 `Chart.yaml`。
    fix:
      en: >-
        Put the release name first: `helm install [[.name]] [[.chart]]`.
      zh: >-
        release 名要写在前面：`helm install [[.name]] [[.chart]]`。
examples:
  - log: 'Error: INSTALLATION FAILED: Chart.yaml file is missing'
    says: ['holds `Chart.yaml`']
  - log: |-
      helm template shop ./shop
      Error: error unpacking subchart old in shop: Chart.yaml file is missing
    says: ['`charts/old`']
  - log: 'Error: INSTALLATION FAILED: path "./charts/shop" not found'
    says: ['does not exist']
  - log: |-
      helm install shop https://example.com/shop
      Error: file 'shop' does not appear to be a gzipped archive; got 'text/html; charset=utf-8'
    says: ['web page']
  - log: |-
      helm install shop shop --repo https://charts.example
      Error: INSTALLATION FAILED: Chart.yaml file is missing
    says: ['prefers']
  - log: |-
      helm install repo/shop shop
      Error: validation: chart.metadata is required
    says: ['helm install shop repo/shop']
counterexamples:
  - 'Error: path "./site" not found'
