version: 1
id: helm-function-failed
summary: A template function refuses its arguments
rank: cause
docs: https://helm.sh/docs/chart_template_guide/function_list/
rules: [template-error]
match:
  - '<(?P<expr>[^<>]+)>: error calling (?P<function>eq|ne|lt|le|gt|ge): (?P<problem>(?:incompatible types|invalid type) for comparison|uncomparable type|non-comparable type)'
  - '<(?P<expr>(?:[^<>]|"[<>])+)>: error calling (?P<function>\w+): (?P<problem>index of (?:untyped nil|nil pointer)|len of (?:untyped nil|nil pointer)|runtime error: invalid memory address|reflect: call of [\w.]+ on zero Value|invalid semantic version|interface conversion: [^\n`]{1,70}|cannot index slice/array with type \w+|can''t index item of type \w+|Cannot \w+ (?:on )?type \w+)'
  - '<(?P<expr>[^<>]+)>: error calling (?:include|tpl): (?P<recursion>rendering template has a nested reference name): (?P<name>[\w./-]+)'
  - '<(?P<expr>[^<>]+)>: error calling (?P<function>must\w+|first|last|has|len|index|slice|div|mod|semver\w*|regex\w+): (?P<problem>[^\n`]{5,100})'
needsHelm: true
find:
  - '(?P<place>[\w./-]*templates/[\w./-]+:\d+):\d'
cause:
  en: >-
    `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] fails with `[[.problem]]`: a value in it is not set, or has another
    type or form than `[[.function]]` needs.
  zh: >-
    `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]报错 `[[.problem]]`：其中某个值没有设置，或者类型、格式不符合 `[[.function]]` 的要求。
fix:
  en: >-
    Set that value with the shape that the chart's values.yaml shows. The chart should guard it with `if`, or give it
    a `default`, such as `default dict` or `default list`.
  zh: 请按 chart 的 values.yaml 里的结构设置这个值。chart 应当用 `if` 判空，或用 `default dict`、`default list` 提供默认值。
variants:
  - when:
      expr: '^index \$?\.Subcharts '
      problem: 'index of untyped nil'
    cause:
      en: >-
        The chart reads `.Subcharts`[[with .place]] (at `[[.]]`)[[end]], which Helm has only from 3.7 on. Either this
        Helm is older, or the dot there is not the chart's root.
      zh: >-
        chart 读取了 `.Subcharts`[[with .place]]（位置：`[[.]]`）[[end]]，而 Helm 从 3.7 起才有这个对象：要么当前 Helm 太旧，要么那里的 `.` 不是 chart 的根。
    fix:
      en: >-
        Upgrade Helm, or the tool that embeds it. If `helm version` shows 3.7 or later, the template must read
        `$.Subcharts`.
      zh: >-
        请升级 Helm 或内置 Helm 的工具。如果 `helm version` 已经是 3.7 及以上，模板里需要改成 `$.Subcharts`。
  - when:
      problem: 'semantic version'
      expr: 'KubeVersion|k(?:8s|ube)\w*Version'
    cause:
      en: >-
        `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] is given a Kubernetes version that is not a semantic version.
        EKS and GKE report a minor version such as `30+`, which breaks a chart that uses `.Minor`; otherwise a value
        that overrides the version is malformed.
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[else]] [[end]]得到的 Kubernetes 版本不是语义化版本。EKS 和 GKE 报告的次版本号形如 `30+`，使用 `.Minor` 的 chart 会因此出错；否则就是用来覆盖版本的值格式不对。
    fix:
      en: >-
        The chart should compare `.Capabilities.KubeVersion.Version`, with a constraint such as `">=1.22-0"`. If it
        has a value for overriding the version, set that to the form `1.30.0`.
      zh: >-
        chart 应当比较 `.Capabilities.KubeVersion.Version`，约束写成 `">=1.22-0"` 这样。如果它提供了覆盖版本的配置项，请按 `1.30.0` 的格式设置。
  - when:
      thread: '--reuse-values|reuse_values ?= ?true|reuseValues: true'
      problem: 'nil|invalid memory|zero Value'
    if: 'not (matches `lookup|\.data ` .expr)'
    cause:
      en: >-
        [[with .expr]]`[[.]]`[[else]]A template[[end]][[with .place]] (at `[[.]]`)[[end]] gets a value that is not
        set. Most likely the new chart version added it: `--reuse-values` keeps the old release's values and ignores
        the new defaults.
      zh: >-
        [[with .expr]]`[[.]]`[[else]]模板[[end]][[with .place]]（位置：`[[.]]`）[[else]] [[end]]用到的值没有设置。它多半是新版 chart 才加入的，而 `--reuse-values` 只沿用旧 release 的值，不会合并新的默认值。
    fix:
      en: >-
        Upgrade with `--reset-then-reuse-values` (Helm 3.14 or later), or drop the flag and pass your values with
        `-f`. If it still fails, compare that value with `helm show values`.
      zh: >-
        请改用 `--reset-then-reuse-values`（Helm 3.14 起），或者去掉这个参数、用 `-f` 传入你的 values。如果仍然失败，请把这个值与 `helm show values` 对照。
  - when:
      problem: 'value is nil; should be of type string'
      function: '^index$'
    cause:
      en: >-
        The key in `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] is nil: it is a variable or field that is not set,
        or a literal name that lacks its quotes.
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[else]] [[end]]里的键是 nil：它是没有设置的变量或字段，或者是漏了引号的字面名称。
    fix:
      en: >-
        Set the value that names the key. If the name itself is meant, the template must write it as `"name"`, not
        `.name`.
      zh: >-
        请设置提供这个键名的值。如果本意就是这个名称，模板里应写成 `"name"`，而不是 `.name`。
  - when:
      expr: '^index \$\w+\.data '
      problem: 'index of'
    cause:
      en: >-
        `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] reads the `data` of an object that the chart most likely got
        from `lookup`, and there is none. The Secret or ConfigMap does not exist, has no keys, or cannot be seen, as
        by `helm template` and Argo CD.
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[else]] [[end]]读取的 `data` 多半来自 `lookup` 查到的对象，但它是空的：Secret 或 ConfigMap 不存在、没有任何键，或者渲染时看不到集群（如 `helm template` 和 Argo CD）。
    fix:
      en: >-
        Check it with `kubectl get -o yaml` in the release's namespace, create or fill it, and run Helm against the
        cluster. The chart should fall back with `default dict`.
      zh: >-
        请在 release 所在的命名空间用 `kubectl get -o yaml` 检查，创建或补全它，再让 Helm 连着集群执行。chart 应当用 `default dict` 兜底。
  - when:
      problem: '(?:un|non-)comparable'
    cause:
      en: >-
        `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] compares a map or a list, which `[[.function]]` cannot do.
        Newer Helm releases do let one be compared with nil, so the chart may work for others.
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[else]] [[end]]比较的是映射或列表，而 `[[.function]]` 做不到。较新的 Helm 允许拿它们和 nil 比较，所以别人可能用得好好的。
    fix:
      en: >-
        Try the newest Helm, and check that the value is meant to be a map or list. The chart should test it with
        `empty` or `deepEqual`.
      zh: >-
        请试试最新的 Helm，并确认这个值确实应该是映射或列表。chart 应当改用 `empty` 或 `deepEqual` 来判断。
  - if: .recursion
    cause:
      en: >-
        The named template `[[.name]]` includes itself without end, directly or through a value that `tpl` renders.
      zh: 命名模板 `[[.name]]` 在无限递归地引用自己：可能是直接引用，也可能是通过 `tpl` 渲染的某个值。
    fix:
      en: >-
        Remove the `include` of `[[.name]]` from its own definition, or from the value that it passes to `tpl`, such
        as a name override.
      zh: 请从 `[[.name]]` 自身的定义里，或从它交给 `tpl` 的值（如名字覆盖项）里去掉对它的 `include`。
  - when:
      problem: 'compar'
      expr: '^(?:eq|ne) (?:nil |\S+ nil$)'
    cause:
      en: >-
        `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] compares a value with `nil`, which this Helm is too old to do.
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]拿一个值和 `nil` 比较，而当前的 Helm 太旧，不支持这种比较。
    fix:
      en: >-
        Upgrade Helm, or the tool that embeds it. To serve older ones, the chart should test with `kindIs "invalid"`.
      zh: >-
        请升级 Helm 或内嵌它的工具。chart 若要兼容旧版本，应改用 `kindIs "invalid"` 判断。
  - when:
      problem: 'compar'
      expr: '^(?:eq|ne) (?P<compared>[$.][\w.]*) "[^"]*"$'
    cause:
      en: >-
        `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] compares `[[.compared]]` with a string, and it is not one. Either
        it is not set, which an old Helm cannot compare, or it has another type, such as a boolean or a number.
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]拿 `[[.compared]]` 和字符串比较，而它不是字符串。要么它没有设置（旧版 Helm 无法比较未设置的值），要么它是布尔值、数字等其他类型。
    fix:
      en: >-
        Set it to a quoted string, or use `--set-string`; if it is meant to be unset, upgrade Helm. The chart should
        pipe it through `toString` or `default ""`.
      zh: >-
        请把它设成带引号的字符串，或使用 `--set-string`；如果本来就不该设置，请升级 Helm。chart 应当先用 `toString` 或 `default ""` 处理。
  - when:
      problem: 'compar'
      expr: '^(?:eq|ne) (?P<compared>[$.][\w.]*) (?:true|false)$'
    cause:
      en: >-
        `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] compares `[[.compared]]` with a boolean, and it is not one.
        Either it is not set, which an old Helm cannot compare, or it has another type, as the string `"true"` has.
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]拿 `[[.compared]]` 和布尔值比较，而它不是布尔值。要么它没有设置（旧版 Helm 无法比较未设置的值），要么它是其他类型（比如字符串 `"true"`）。
    fix:
      en: >-
        Set it to `true` or `false`, without quotes, or upgrade Helm. The chart should give it a default, or compare its
        `toString`.
      zh: >-
        请把它设为不带引号的 `true` 或 `false`，或者升级 Helm。chart 应当给它默认值，或者先 `toString` 再比较。
  - when:
      problem: 'compar'
    cause:
      en: >-
        `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] compares values of different types. A number from a values file
        is a float64, one from `--set` is an int64, `"true"` is not `true`, and an unset value is nil.
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]比较了两个类型不同的值。values 文件里的数字是 float64，`--set` 给的是 int64，`"true"` 不等同于 `true`，没设置的值则是 nil。
    fix:
      en: >-
        Set the value with the type of its default, quoted or unquoted. If it is unset, try the newest Helm: old ones
        cannot compare nil. In the chart, convert before comparing, with `int` or `toString`.
      zh: >-
        请按默认值的类型来设置（注意引号）。如果这个值没有设置，请试试最新的 Helm，旧版本无法比较 nil。chart 里应当先用 `int` 或 `toString` 转换再比较。
  - when:
      problem: 'semantic version'
      expr: 'tag|image'
      thread: '\btag\b.{0,60}@sha256:'
    cause:
      en: >-
        `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] reads the image's tag as a semantic version, and a tag with
        `@sha256:…` is not one.
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]把镜像 tag 当作语义化版本号解析，而带 `@sha256:…` 的 tag 不是。
    fix:
      en: >-
        Use the chart's own value for the digest if it has one, or a plain tag. The template should drop the digest
        first: `splitList "@" | first`.
      zh: >-
        如果 chart 有单独的 digest 选项，请改用它；否则请使用不带 digest 的 tag。模板应当先用 `splitList "@" | first` 去掉 digest。
  - when:
      problem: 'semantic version'
    cause:
      en: >-
        `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] is given something that is not a semantic version[[if matches
        `tag|image|AppVersion` .expr]], most often an image tag such as `latest`, or an empty one[[else]]: it is empty,
        or has a form such as `latest` or `1.2.3_4`[[end]].
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]拿到的不是语义化版本号[[if matches `tag|image|AppVersion` .expr]]，多半是 `latest` 这类镜像 tag，或者是空值[[else]]：它是空的，或者形如 `latest`、`1.2.3_4`[[end]]。
    fix:
      en: >-
        See at that line where it comes from. Use a tag or version of the form `1.2.3`, or the chart's value for
        overriding the version if it has one. If no value supplies it, the template must clean it first.
      zh: >-
        请看这一行，确认它来自哪里。请使用 `1.2.3` 形式的 tag 或版本号，或者使用 chart 提供的版本覆盖选项；如果它不是来自 values，模板需要先对它做规范化处理。
  - when:
      expr: 'lookup'
    cause:
      en: >-
        `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] uses the result of `lookup`, which is empty: the object does
        not exist yet, or the chart is rendered without a cluster, as by `helm template` and Argo CD.
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]用到了 `lookup` 的结果，而它是空的：对象还不存在，或者渲染时没有连接集群（如 `helm template`、Argo CD）。
    fix:
      en: >-
        Create the object first and install against the cluster. The chart should guard the result with `if` and fall
        back to a value.
      zh: 请先创建该对象，并连接集群安装。chart 应当用 `if` 判断结果，查不到时改用 values 里的值。
  - when:
      problem: 'can''t index item of type (?P<got>bool|float\d+|int\d*)\b'
    cause:
      en: >-
        `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]] needs a map or a list, and the value is a [[shape .got]]. This
        chart version takes it in another shape than your values have, as happens when a new one changes it.
      zh: >-
        `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]需要 map 或列表，而这个值是 `[[shape .got]]`。这个版本的 chart 要求的结构和你的 values 不一致，常见于新版本改了该值的写法。
    fix:
      en: >-
        Write that value as this version's `helm show values` does. If yours already matches, the template is at fault.
      zh: >-
        请按这个版本 `helm show values` 里的写法改写这个值。如果已经一致，那是模板的问题。
examples:
  - log: 'template: shop/templates/a.yaml:1:6: executing "shop/templates/a.yaml" at <eq .Values.port 80>: error calling eq: incompatible types for comparison: float64 and int'
    says: ['different types']
  - log: 'template: shop/templates/a.yaml:1:6: executing "shop/templates/a.yaml" at <len .Values.x>: error calling len: len of nil pointer'
    says: ['default list']
  - log: 'template: shop/templates/a.yaml:1:6: executing "shop/templates/a.yaml" at <semverCompare ">1" .Values.tag>: error calling semverCompare: Invalid Semantic Version'
    says: ['`1.2.3`']
  - log: 'template: shop/templates/a.yaml:1:6: executing "shop/templates/a.yaml" at <index (lookup "v1" "Secret" "a" "b").data "k">: error calling index: index of untyped nil'
    says: ['without a cluster']
  - log: 'shop/templates/a.yaml:2:4: at <index .Values.hosts 0>: error calling index: reflect: slice index out of range'
    says: ['slice index out of range']
  - log: 'shop/templates/a.yaml:2:4: at <include "shop.name" .>: error calling include: rendering template has a nested reference name: shop.name: unable to execute template'
    says: ['includes itself']
  - log: 'template: shop/templates/a.yaml:3:9: executing "shop/templates/a.yaml" at <ne $probe $none>: error calling ne: uncomparable type map[string]interface {}: map[]'
    says: ['deepEqual']
  - log: 'template: shop/templates/a.yaml:3:9: executing "shop/templates/a.yaml" at <index $old.data "key">: error calling index: index of untyped nil'
    says: ['`lookup`']
  - log: 'template: shop/templates/a.yaml:3:9: executing "shop/templates/a.yaml" at <index $old.data .key>: error calling index: value is nil; should be of type string'
    says: ['lacks its quotes']
  - log: |-
      helm upgrade shop ./shop --reuse-values
      template: shop/templates/a.yaml:3:9: executing "shop/templates/a.yaml" at <len .Values.hosts>: error calling len: len of nil pointer
    says: ['--reset-then-reuse-values']
  - log: 'template: shop/templates/a.yaml:3:9: executing "shop/templates/a.yaml" at <semverCompare ">=22" .Capabilities.KubeVersion.Minor>: error calling semverCompare: Invalid Semantic Version'
    says: ['`30+`']
  - log: 'template: shop/templates/a.yaml:3:9: executing "shop/templates/a.yaml" at <index .Subcharts "db">: error calling index: index of untyped nil'
    says: ['from 3.7']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <ne $item nil>: error calling ne: incompatible types for comparison'
    says: ['too old']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <eq .Values.mode "fast">: error calling eq: incompatible types for comparison'
    says: ['`.Values.mode` with a string']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <eq .Values.debug false>: error calling eq: incompatible types for comparison'
    says: ['with a boolean']
  - log: |-
      tag: 1.2.0@sha256:ab
      Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <semverCompare ">=1" .Values.image.tag>: error calling semverCompare: invalid semantic version
    says: ['drop the digest']
  - log: 'Error: UPGRADE FAILED: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <index .Values.expose "a">: error calling index: can''t index item of type bool'
    says: ['is a boolean']
counterexamples:
  - 'template: :1:2: executing "" at <index .Ports "80/tcp">: error calling index: index of untyped nil'
