version: 1
id: helm-release-too-large
summary: The release does not fit in its Secret
rank: cause
docs: https://helm.sh/docs/chart_template_guide/helm_ignore_file/
match:
  - '(?:Secret|ConfigMap) "(?P<name>sh\.helm\.release[^"]+|helm-operation-[^"]+|[\w-]+\.v\d+)" is invalid: [\w\[\]]*: Too long'
  - '(?:create|update): failed to (?:create|update): .*?(?:Request entity too large|request is too large|larger than max|Too long|\b413\b)'
  - 'Too long: (?:must have at most|may not be more than|may not be longer than) 1048576'
  - 'Request entity too large: limit is 3145728'
  - '(?P<loading>chart (?:file "[^"]+" )?is larger than the maximum (?:file )?size)'
  - '(?:upgrade failed|Error): [^\n]*grpc: (?:received|trying to send) message larger than max'
unless: 'etcdctl'
needsHelm: true
explains: [helm-invalid-object]
cause:
  en: >-
    The release is too large. Helm stores the chart's files and the rendered manifests in one Secret, whose size limit
    is 1 MiB. Usually stray files were packaged with the chart, such as `.git`, earlier `.tgz` archives or binaries;
    otherwise its CRDs or subcharts are too big.
  zh: >-
    release 太大了。Helm 把 chart 的文件和渲染结果存在同一个 Secret 里，而 Secret 的上限是 1 MiB。通常是 `.git`、旧的 `.tgz` 包或二进制文件被一起打进了 chart，否则就是 CRD 或子 chart 太大。
fix:
  en: >-
    Find them with `du -ah CHART | sort -h | tail`, and move them out or list them in `.helmignore`. If the chart
    itself is that big, split the CRDs or large subcharts into a separate release.
  zh: >-
    用 `du -ah CHART | sort -h | tail` 找出大文件，把它们移走或写进 `.helmignore`。如果 chart 本身就这么大，请把 CRD 或较大的子 chart 拆成单独的 release。
variants:
  - when:
      name: '^helm-operation-'
    cause:
      en: >-
        Rancher hands the chart's archive and your values to Helm in one Secret, whose size limit is 1 MiB, and they are
        too large for it. The archive holds stray files, or large CRDs or subcharts.
      zh: >-
        Rancher 会把 chart 包和你的 values 放进一个 Secret 交给 Helm，而 Secret 的大小上限是 1 MiB，现在放不下了。chart 包里可能混入了无关文件，或者 CRD、子 chart 太大。
    fix:
      en: >-
        Install with `helm` itself, which may still fit. The chart should list stray files in `.helmignore`, or split
        large parts off.
      zh: >-
        可以直接用 `helm` 安装，也许放得下。chart 应当把无关文件写进 `.helmignore`，或把大的部分拆出去。
  - if: .loading
    cause:
      en: >-
        The chart holds a file, or files in all, past the size limit that Helm loads. Usually it is not part of the
        chart, such as `.git` or an archive.
      zh: chart 里的某个文件（或全部文件加起来）超过了 Helm 的加载上限，通常是 `.git`、压缩包这类本不属于 chart 的内容。
  - when:
      line: '(?P<kind>ConfigMap|Secret) "(?P<object>[^"]+)" is invalid'
    if: not .name
    cause:
      en: >-
        The `[[.kind]]` `[[.object]]` that the chart renders is too large: the size limit is 1 MiB.
      zh: chart 渲染的 `[[.kind]]` `[[.object]]` 太大，超过了 1 MiB 的上限。
    fix:
      en: >-
        Split its content over several objects, or put the large files in an image or a volume. List stray files in
        `.helmignore`.
      zh: 请把内容拆到多个对象里，或把大文件放进镜像、存储卷。多余的文件请写进 `.helmignore`。
  - when:
      line: 'status code 413|413 Request Entity Too Large'
    cause:
      en: >-
        The request that stores the release is refused as too large (413), most likely by a proxy in front of the API
        server, such as Rancher's ingress. Helm sends the whole chart and its manifests in one Secret.
      zh: >-
        保存 release 的请求因过大被拒绝（413），多半来自 API server 前面的代理，例如 Rancher 的 ingress。Helm 会把整个 chart 和渲染结果放在一个 Secret 里发送。
    fix:
      en: >-
        Raise the proxy's limit on the body size, or connect to the API server directly. List stray files in
        `.helmignore`: the Secret itself holds at most 1 MiB.
      zh: >-
        请调大代理的请求体大小限制，或直连 API server。同时把无关文件写进 `.helmignore`：Secret 本身最多 1 MiB。
examples:
  - log: 'Error: INSTALLATION FAILED: create: failed to create: Secret "sh.helm.release.v1.shop.v1" is invalid: data: Too long: may not be more than 1048576 bytes'
    says: ['release is too large', '.helmignore']
  - log: 'Error: INSTALLATION FAILED: ConfigMap "boards" is invalid: []: Too long: must have at most 1048576 bytes'
    says: ['`boards`']
  - log: 'Error: chart file "dump.sql" is larger than the maximum file size 5242880'
    says: ['Helm loads']
  - log: 'Error: UPGRADE FAILED: rpc error: code = ResourceExhausted desc = grpc: received message larger than max (5000000 vs. 4194304)'
    says: ['.helmignore']
  - log: 'Error: INSTALLATION FAILED: create: failed to create: the server responded with the status code 413 but did not return more information (post secrets)'
    says: ['proxy']
  - log: 'helm: Secret "helm-operation-abcde" is invalid: data: Too long: must have at most 1048576 bytes'
    says: ['Rancher hands']
counterexamples:
  - 'nginx answers 413 Request Entity Too Large'
