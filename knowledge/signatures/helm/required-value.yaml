version: 1
id: helm-required-value
summary: The chart's own check refuses the values
rank: cause
docs: https://helm.sh/docs/howto/charts_tips_and_tricks/#using-the-required-function
match:
  - 'execution error (?:at|in) \((?P<place>[^\s()]+?)(?::\d+)?\): (?P<message>[^\n]*:(?:\n[^\n`]+){1,2}|[^\n]{3,})'
  - 'execution error in "(?P<place>[^"\s]+)": (?P<message>[^\n]{3,})'
  - 'error calling (?:fail|required): (?:HELM_ERR_START)?(?P<message>[^\n]*:(?:\n[^\n`]+){1,2}|[^\n]{3,})'
needsHelm: true
unless: 'nil pointer evaluating|can''t evaluate field'
find:
  - '(?P<place>[\w./-]*templates/[\w./-]+:\d+):\d'
cause:
  en: >-
    The chart's own validation stops the release on purpose[[with .place]] (at `[[.]]`)[[end]]. It says: `[[.message |
    cut ` ?(?:Use --debug flag|HELM_ERR_END).*|\x60`]]`
  zh: >-
    chart 自带的校验主动中止了这次发布[[with .place]]（位置：`[[.]]`）[[end]]，提示是：`[[.message | cut ` ?(?:Use --debug flag|HELM_ERR_END).*|\x60`]]`
fix:
  en: >-
    Set or correct the value that the message names; for a subchart, under the subchart's name. If it is set already,
    or belongs to a feature that you turned off, the chart's check needs the fix.
  zh: >-
    请设置或改正提示里提到的值；如果属于子 chart，要写在子 chart 的名字下面。如果已经设置了，或者它属于你已关闭的功能，那就需要修改 chart 的校验条件。
variants:
  - when:
      message: '(?:^|[^/\w.-])(?P<api>[a-z][a-z0-9.-]*\.(?:io|com|sh|dev)/v\d\w*)'
      thread: 'helm template|kustomize|helmfile (?:template|diff)'
    cause:
      en: >-
        The chart's own check stops it[[with .place]] (at `[[.]]`)[[end]]: `[[.message]]` `helm template` and the
        tools built on it do not ask the cluster which APIs it has, so the check can fail even where `[[.api]]` is
        served.
      zh: >-
        chart 自己的检查中止了渲染[[with .place]]（位置：`[[.]]`）[[end]]：`[[.message]]` `helm template` 及基于它的工具不会向集群查询有哪些 API，所以即使集群提供 `[[.api]]`，这项检查也可能失败。
    fix:
      en: >-
        If `kubectl api-versions` lists it, pass `--api-versions [[.api]]` (`apiVersions` in Kustomize); some charts
        want `/Kind` after it. If not, install what provides it, or turn the feature off.
      zh: >-
        如果 `kubectl api-versions` 里有它，请加上 `--api-versions [[.api]]`（Kustomize 里是 `apiVersions`），有些 chart 还要求在后面加 `/Kind`。如果没有，请安装提供它的组件，或关掉这项功能。
  - when:
      thread: 'PASSWORDS ERROR(?s:.*?)''(?P<value>[\w.-]+)'' must not be empty'
    cause:
      en: >-
        On an upgrade, the chart's own check[[with .place]] (at `[[.]]`)[[end]] requires the current password, so that a
        newly generated one does not replace what the stored data still uses. `[[.value]]` is empty.
      zh: >-
        升级时，chart 自带的检查[[with .place]]（位置：`[[.]]`）[[end]]要求提供当前的密码，以免新生成的密码覆盖已有数据仍在使用的那个。现在 `[[.value]]` 为空。
    fix:
      en: >-
        Read it from the release's Secret with the `kubectl get secret` command in the message, and upgrade with `--set
        [[.value]]=…`; the chart's `existingSecret` avoids this in future. If the check is that of a subchart which you
        do not use, turn the subchart off.
      zh: >-
        请用报错里的 `kubectl get secret` 命令从 Secret 中读出密码，升级时加上 `--set [[.value]]=…`；配置 chart 的 `existingSecret` 可以避免再次出现。如果这个检查来自你用不到的子 chart，请把它关掉。
  - when:
      thread: 'Original containers have been substituted|Unrecognized images|bypass.*allowInsecureImages|skip.*allowInsecureImages'
    cause:
      en: >-
        The chart's own check refuses images other than its vendor's, and your values replace a registry or
        repository.
      zh: chart 自带的校验只接受发行方的原始镜像，而你的 values 替换了镜像仓库。
    fix:
      en: If you trust those images, set `global.security.allowInsecureImages=true`.
      zh: 如果你信任这些镜像，请设置 `global.security.allowInsecureImages=true`。
  - when:
      message: '\b(?:secret|configmap)\b.*(?:not found|not exist|n''t exist)'
    cause:
      en: >-
        The chart looks for an object in the cluster[[with .place]] (at `[[.]]`)[[end]] and stops: `[[.message | cut `
        ?(?:Use --debug flag|HELM_ERR_END).*|\x60`]]`. Under `helm template` and Argo CD, `lookup` finds nothing even
        if the object exists.
      zh: >-
        chart 到集群里查找对象[[with .place]]（位置：`[[.]]`）[[end]]后中止了：`[[.message | cut ` ?(?:Use --debug flag|HELM_ERR_END).*|\x60`]]`。在 `helm template` 和 Argo CD 下，即使对象存在，`lookup` 也查不到。
    fix:
      en: >-
        Create it in the release's namespace. If it is there, render against the cluster (`--dry-run=server`), or turn
        the chart's lookup off if a value allows that.
      zh: >-
        请在 release 所在的命名空间里创建它。如果已经存在，请连接集群渲染（`--dry-run=server`），或在 chart 支持的情况下关闭 lookup。
  - when:
      message: '(?:(?-i: CRDs?\b)|CustomResourceDefinition).*(?:missing|not (?:found|installed|present)|first|before)|(?:missing|install)\b.* (?-i:CRDs?\b)|(?:Kubernetes|Helm) (?:version|v?\d)'
    cause:
      en: >-
        The chart's own check[[with .place]] (at `[[.]]`)[[end]] finds that something it needs is not there. It says:
        `[[.message | cut ` ?(?:Use --debug flag|HELM_ERR_END).*|\x60`]]`
      zh: >-
        chart 自带的检查[[with .place]]（位置：`[[.]]`）[[end]]发现前置条件不满足，提示为：`[[.message | cut ` ?(?:Use --debug flag|HELM_ERR_END).*|\x60`]]`
    fix:
      en: >-
        Install or upgrade what it names first. `helm template` sees no cluster, so give it `--api-versions` or
        `--kube-version`.
      zh: >-
        请先安装或升级提示里提到的组件。`helm template` 不连接集群，需要用 `--api-versions` 或 `--kube-version` 告诉它。
examples:
  - log: 'Error: execution error at (shop/templates/a.yaml:1:6): db.host is required'
    says: ['`db.host is required`']
  - log: |
      Error: execution error at (shop/templates/NOTES.txt:2:4):
      VALUES VALIDATION:
      shop: tls.secret
        A secret is needed for TLS.
    says: ['shop: tls.secret A secret']
  - log: |
      Error: UPGRADE FAILED: execution error at (shop/templates/NOTES.txt:9:4):
      PASSWORDS ERROR: give the current passwords.
        'db.password' must not be empty
    says: ['`db.password` is empty']
  - log: |
      Error: execution error at (shop/templates/NOTES.txt:9:4):
      Unrecognized images. Set global.security.allowInsecureImages to skip.
    says: ['allowInsecureImages=true']
  - log: 'Error: execution error in "shop/templates/secret.yaml": db.host must be set'
    says: ['db.host must be set']
  - log: 'Error: execution error at (shop/templates/a.yaml:1:6): the ServiceMonitor CRD is not present'
    says: ['--api-versions']
  - log: 'Error: execution error at (shop/templates/secret.yaml:4:9): Secret shop-db was not found'
    says: ['`lookup`']
  - log: |-
      helm template shop .
      Error: execution error at (shop/templates/a.yaml:1:4): monitoring.coreos.com/v1 is needed
    says: ['--api-versions monitoring.coreos.com/v1']
  - log: 'Error: execution error at (shop/templates/a.yaml:1:4): the .installCRDs option cannot be set with .crds.enabled'
    says: ['on purpose']
counterexamples:
  - 'lua: execution error at (init.lua:4): attempt to index a nil value'
