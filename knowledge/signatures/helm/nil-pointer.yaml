version: 1
id: helm-nil-pointer
summary: A template reads a field of a value that is not set
rank: cause
docs: https://helm.sh/docs/chart_template_guide/values_files/
rules: [template-error]
match:
  - '<(?P<expr>[^<>\s]+)>: nil pointer evaluating interface ?\{\}\.(?P<field>\w+)'
  - '(?P<expr>\$?\.Values[\w.]+)>?:? nil pointer evaluating(?: interface ?\{\}\.(?P<field>\w+))?'
  - 'nil pointer evaluating interface ?\{\}\.(?P<field>\w+)'
  - '<(?P<expr>[^<>\s]+)>: nil pointer evaluating \*[\w.]+\.(?P<field>\w+)'
needsHelm: true
find:
  - '(?P<place>[\w./-]*templates/[\w./-]+:\d+):\d'
  - 'templates/[\w./-]+:\d+:(?P<lateColumn>[4-9]\d|\d{3})\b'
cause:
  en: >-
    The template reads `[[.expr | default .field]]`[[with .place]] (at `[[.]]`)[[end]], but [[with parent .field
    .expr]]`[[.]]`[[else]]the map above it[[end]] is not set: it is missing from the chart's values.yaml and from
    yours, or your override makes it null, as a wrongly indented one does.
  zh: >-
    模板读取了 `[[.expr | default .field]]`[[with .place]]（位置：`[[.]]`）[[end]]，但[[with parent .field .expr]] `[[.]]` [[else]]它的上一级[[end]]没有值：chart 的 values.yaml 和你的 values 里都没有定义，或者被你的配置（比如缩进错了）置成了 null。
fix:
  en: >-
    Set [[with parent .field .expr]]`[[valuePath .]]`[[else]]that map[[end]] in your values, with the keys that the
    template reads under it. The chart should add that default to values.yaml or guard the read with `with`, or correct
    the name if it is a typo.[[if or (satisfies ">= 3, < 3.10" .helmVersion) (and .lateColumn (not .helmVersion))]] If the line guards it with `and`, upgrade
    Helm: before 3.10, `and` evaluates all its arguments.[[end]]
  zh: >-
    请在 values 里设置[[with parent .field .expr]] `[[valuePath .]]` [[else]]它的上一级[[end]]以及模板要读取的下级键。chart 应当在 values.yaml 里补上默认值，或者用 `with` 加以保护；如果是名字拼错了，请改正。[[if or (satisfies ">= 3, < 3.10" .helmVersion) (and .lateColumn (not .helmVersion))]]如果这一行已经用 `and` 做了判断，请升级 Helm：3.10 之前 `and` 会对所有参数求值。[[end]]
variants:
  - when:
      expr: '\.Subcharts\.(?P<subchart>\w+)'
    if: 'matches `\.Subcharts(?:\.\w+)?$` (parent .field .expr)'
    cause:
      en: >-
        The template reads `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]], and `.Subcharts` has no `[[.subchart]]`. That
        dependency is disabled or missing, or this Helm is older than 3.7.
      zh: >-
        模板读取了 `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]，而 `.Subcharts` 里没有 `[[.subchart]]`。可能是这个依赖被禁用或缺失，也可能是 Helm 低于 3.7。
    fix:
      en: >-
        Enable and fetch the dependency, or upgrade Helm. If it is optional, the template must guard the read with its
        `enabled` value.
      zh: >-
        请启用并下载这个依赖，或升级 Helm。如果它是可选的，模板需要先判断它的 `enabled`。
  - when:
      place: '/templates/(?:[\w.-]+/)*values\.ya?ml:|/templates/(?P<inner>[\w.-]+)/templates/'
    cause:
      en: >-
        Helm renders `[[.place]]` as a template of this chart, as it does every file under `templates/`. It is a values
        file or part of another chart, and the values that it reads are not this chart's.
      zh: >-
        Helm 会把 `templates/` 下的每个文件都当作本 chart 的模板渲染，`[[.place]]` 也不例外。它其实是 values 文件或另一个 chart 的一部分，读取的值在本 chart 里并不存在。
    fix:
      en: >-
        Move it out of `templates/`. Another chart belongs in `charts/`, or under `dependencies` in Chart.yaml.
      zh: >-
        请把它移出 `templates/`。其他 chart 应当放在 `charts/` 下，或写进 Chart.yaml 的 `dependencies`。
  - when:
      thread: '--set[ =][\x27"]?(?P<list>[\w.]+)\[\d+\]\.'
      expr: '^\.(?-i:[a-z])'
    cause:
      en: >-
        The template reads `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]], and the current item has no `[[parent
        .field .expr]]`. If that is an item of `[[.list]]`, `--set` is why: Helm replaces a list whole, so the item
        has only the keys that you set and none of the chart's defaults.
      zh: >-
        模板读取 `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[else]] [[end]]时，当前元素没有 `[[parent .field .expr]]`。如果它是 `[[.list]]` 的元素，原因就在 `--set`：Helm 会整个替换列表，元素里只剩你设置的键，没有 chart 的默认值。
    fix:
      en: >-
        Copy the whole item from `helm show values` into a values file, and change it there. The chart should guard
        the read with `with`.
      zh: >-
        请从 `helm show values` 把整个元素复制到 values 文件里再修改。chart 应当用 `with` 保护这次读取。
  - when:
      thread: 'engine\.Render\('
    if: 'eq (parent .field .expr) ".Values" ".Release" ".Chart"'
    cause:
      en: >-
        `[[parent .field .expr]]` itself is nil. `engine.Render` takes the whole context, with `Values`, `Release` and
        `Chart` in it, not the bare values.
      zh: >-
        `[[parent .field .expr]]` 本身就是空的。`engine.Render` 需要的是包含 `Values`、`Release` 和 `Chart` 的完整上下文，而不只是 values。
    fix:
      en: >-
        Pass it the result of `chartutil.ToRenderValues`.
      zh: >-
        请把 `chartutil.ToRenderValues` 的返回值传给它。
  - when:
      expr: '^\$?(?P<wrong>\.(?-i:values?|Value|Vaules|Valeus|Vales|Valus|VALUES|release|chart|Charts|Releases))\.'
    if: 'or (not .field) (eq (trimPrefix "$" (parent .field .expr)) .wrong)'
    cause:
      en: >-
        The template has a typo in `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]]. Helm's objects are case-sensitive
        and begin with a capital (`.Values`, `.Release`, `.Chart`), so `[[.wrong]]` is nil whatever values you give.
      zh: >-
        模板里的 `[[.expr]]` 写错了[[with .place]]（位置：`[[.]]`）[[end]]。Helm 的内置对象区分大小写且首字母大写（`.Values`、`.Release`、`.Chart`），所以无论怎么设置，`[[.wrong]]` 都是空的。
    fix:
      en: >-
        Correct `[[.wrong]]` in the template, to `.Values` for a value. `grep -rnF '[[.wrong]].' templates/` finds the
        other places.
      zh: 请改正模板里的 `[[.wrong]]`（取值应写 `.Values`）。用 `grep -rnF '[[.wrong]].' templates/` 可以找出其他位置。
  - when:
      line: 'include "(?P<helper>[\w.-]+)" \(dict [^>]*"context"'
      place: '/charts/(?P<library>common)/templates/'
    if: 'eq (parent .field .expr) ".Values" ".Release" ".Chart"'
    cause:
      en: >-
        `[[.helper]]` is given a `dict` with the root under `context`, but reads `[[.expr]]`[[with .place]] (at
        `[[.]]`)[[end]] as if it had the root itself. Most likely the copy of the `common` library that Helm uses is
        older than the chart needs.
      zh: >-
        传给 `[[.helper]]` 的是一个 `dict`（根上下文在 `context` 里），而它却像拿到了根上下文一样读取 `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]。多半是 Helm 实际使用的 `common` 库比 chart 需要的版本旧。
    fix:
      en: >-
        Run `helm dependency update`, and update any subchart that bundles an older `common`: all copies share one set
        of names. If it is current, pass the helper `$`.
      zh: >-
        请执行 `helm dependency update`，并升级自带旧版 `common` 的子 chart：所有副本的模板名是共用的。如果已是最新，请改为给它传 `$`。
  - if: 'eq (parent .field .expr) ".Values" ".Release" ".Chart" ".Capabilities" ".Template" ".Files" "$.Values" "$.Release" "$.Chart"'
    cause:
      en: >-
        `[[parent .field .expr]]` itself is nil where the template reads `[[.expr]]`[[with .place]] (at
        `[[.]]`)[[end]], so no value is missing. The dot is rebound there: `range` and `with` change its scope, and a
        helper sees only what `include` or `tpl` passes to it.
      zh: >-
        模板读取 `[[.expr]]` 时[[with .place]]（位置：`[[.]]`）[[end]]，`[[parent .field .expr]]` 本身就是空的，所以并不是少了某个值，而是 `.` 已不再指向根上下文：`range` 和 `with` 会改变它，辅助模板也只能看到 `include` 或 `tpl` 传入的内容。
    fix:
      en: >-
        Use the root context: write `$[[trimPrefix "$" .expr]]` inside `range` or `with`, and pass `$` to the helper,
        as in `include "name" $`.
      zh: 请改用根上下文：在 `range` 或 `with` 里写 `$[[trimPrefix "$" .expr]]`，调用辅助模板时传 `$`，如 `include "name" $`。
  - when:
      expr: '^\$\w*(?:secret|configmap|existing|lookup|obj)\w*\.(?:data|metadata)\.'
    cause:
      en: >-
        `[[parent .field .expr]]` is nil[[with .place]] (at `[[.]]`)[[end]]. The variable most likely holds the result
        of `lookup`, which is empty if the object does not exist yet, and always under `helm template` and Argo CD.
      zh: >-
        `[[parent .field .expr]]` 为 nil[[with .place]]（位置：`[[.]]`）[[end]]。这个变量多半是 `lookup` 的结果；对象还不存在时它是空的，在 `helm template` 和 Argo CD 下则总是空的。
    fix:
      en: >-
        Create the object first and install against the cluster. The chart should guard the result with `if` and fall
        back to a value.
      zh: >-
        请先创建该对象，再连接集群安装。chart 应当用 `if` 判断结果，并在为空时改用配置值。
  - when:
      field: '^(?-i:Values|Release|Chart|Capabilities|Template|Files)$'
    cause:
      en: >-
        The template expects the chart's root in [[with parent .field .expr]]`[[.]]`[[else]]its argument[[end]][[with
        .place]] (at `[[.]]`)[[end]], and that is nil, so no value is missing. A helper that takes a `dict` is called
        with something else, or without that key.
      zh: >-
        模板认为[[with parent .field .expr]] `[[.]]` [[else]]它的参数[[end]]是 chart 的根上下文[[with .place]]（位置：`[[.]]`）[[end]]，而它是 nil，所以并不是缺少某个值。是某个需要 `dict` 参数的 helper 被传入了别的东西，或者少了这个键。
    fix:
      en: >-
        Pass the root under that key where the helper is included, as in `(dict "context" $)`. If the helper is a
        library chart's, check that its version is the one that the chart needs.
      zh: >-
        请在调用该 helper 的地方把根上下文放到这个键下，如 `(dict "context" $)`。如果 helper 来自库 chart，请确认它的版本正是 chart 需要的。
  - when:
      expr: '\.Release\.Time\.'
    cause:
      en: >-
        The chart reads `.Release.Time`[[with .place]] (at `[[.]]`)[[end]], which Helm 3 removed.
      zh: >-
        chart 读取了 `.Release.Time`[[with .place]]（位置：`[[.]]`）[[end]]，而 Helm 3 已经移除了它。
    fix:
      en: >-
        In the template, use the function `now` instead.
      zh: >-
        请在模板里改用 `now` 函数。
  - when:
      thread: '--reuse-values|reuse_values ?= ?true|reuseValues: true'
    if: 'not (mentions `(?:without|also tried(?: with)?) \W?--reuse-values`)'
    cause:
      en: >-
        `--reuse-values` keeps the old release's values and ignores the new chart's defaults, so [[with parent .field
        .expr]]`[[.]]`[[else]]a map[[end]], which the new version added, is missing when the template reads `[[.expr |
        default .field]]`[[with .place]] (at `[[.]]`)[[end]].
      zh: >-
        `--reuse-values` 只沿用旧 release 的值，不会合并新版 chart 的默认值，所以模板读取 `[[.expr | default .field]]` 时[[with .place]]（位置：`[[.]]`）[[end]]，新版本才加入的这一项并不存在。
    fix:
      en: >-
        Upgrade with `--reset-then-reuse-values` (Helm 3.14 or later). Or drop `--reuse-values`: save your values with
        `helm get values [[.release | default "RELEASE"]] -o yaml` and pass them with `-f`.
      zh: >-
        请改用 `--reset-then-reuse-values`（Helm 3.14 起支持）；或者去掉 `--reuse-values`，先用 `helm get values [[.release | default "RELEASE"]] -o yaml` 导出自己的值，再通过 `-f` 传入。
  - if: 'isNull (valuePath (parent .field .expr))'
    cause:
      en: >-
        Your values give `[[valuePath (parent .field .expr)]]` nothing, so it is null, and null deletes the chart's
        default. The template then fails on `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]].
      zh: >-
        你的 values 里 `[[valuePath (parent .field .expr)]]` 下面没有内容，它就成了 null，而 null 会删掉 chart 的默认值，于是模板在读取 `[[.expr]]` 时出错[[with .place]]（位置：`[[.]]`）[[end]]。
    fix:
      en: >-
        Indent `[[.field]]` and its siblings so that they nest under `[[valuePath (parent .field .expr)]]`, or remove
        the empty key.
      zh: 请调整缩进，让 `[[.field]]` 等键位于 `[[valuePath (parent .field .expr)]]` 之下，或者删掉这个空的键。
  - if: 'and (parent .field .expr) (not (matches `Values\.|\.(?:Release|Chart|Capabilities)\.` .expr))'
    cause:
      en: >-
        The template reads `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]], but `[[parent .field .expr]]` is nil. That
        is not a path from `.Values`: an item of a `range`, a `with` block or a helper's argument lacks the key.[[if
        matches `^\.` .expr]] Or the braces are meant for another program, and Helm evaluates them first.[[end]]
      zh: >-
        模板读取 `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]，但 `[[parent .field .expr]]` 为 nil。它不是从 `.Values` 开始的路径，而是 `range` 的某一项、`with` 块或 helper 的参数里缺少这个键。[[if matches `^\.` .expr]]也可能这段花括号本是写给别的程序的，却先被 Helm 求值了。[[end]]
    fix:
      en: >-
        See at that line which value it stands for, and add the key there; the chart should guard the read with
        `with`.[[if matches `^\.` .expr]] To pass braces through, write `{{ "{{" }}`.[[end]]
      zh: >-
        请到该行确认它对应哪个配置值，并在那里补上这个键；chart 应当用 `with` 保护这次读取。[[if matches `^\.` .expr]]要原样输出花括号，请写 `{{ "{{" }}`。[[end]]
  - when:
      place: '/charts/(?P<subchart>[\w-]+)/templates/'
    if: 'parent .field .expr'
    cause:
      en: >-
        The subchart `[[.subchart]]` reads `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]], but `[[parent .field
        .expr]]` is not set. A subchart sees only `global` and what the parent has under its name or alias, without
        that prefix.
      zh: >-
        子 chart `[[.subchart]]` 读取了 `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]，但 `[[parent .field .expr]]` 没有定义。子 chart 只能看到 `global`，以及父 chart 里以它的名字（或别名）为键的那部分值，而且不带这个前缀。
    fix:
      en: >-
        Set `[[valuePath (parent .field .expr)]]` in the subchart's values.yaml, or in yours under `[[.subchart]]:`
        (`global` goes at the top). The template should guard the read or have a default.
      zh: >-
        请在子 chart 的 values.yaml 里，或你自己的 values 的 `[[.subchart]]:` 之下（`global` 放在顶层）设置 `[[valuePath (parent .field .expr)]]`。模板也应当判空或提供默认值。
  - if: 'not .expr'
    cause:
      en: >-
        A template reads `[[.field]]` from something that is nil[[with .place]] (at `[[.]]`)[[end]]. Either the map that
        should hold it is not set in the values, or the line stands inside `range` or `with`, where the dot is rebound
        and `.Values` itself is nil.
      zh: >-
        模板从一个为 nil 的对象上读取了 `[[.field]]`[[with .place]]（位置：`[[.]]`）[[end]]。要么是应当包含它的 map 在 values 里没有设置，要么是这一行位于 `range` 或 `with` 之内，点号被重新绑定，`.Values` 本身就是 nil。
    fix:
      en: >-
        See the expression at that line of the template. If it begins with `.Values` inside `range` or `with`, write
        `$.Values`. Otherwise set the map before `[[.field]]` in your values; the chart should give it a default, or
        guard the read with `with`.
      zh: >-
        请查看模板里出错的那个表达式。如果它位于 `range` 或 `with` 之内且以 `.Values` 开头，请改成 `$.Values`；否则请在 values 里设置 `[[.field]]` 的上一级，chart 应当给出默认值或用 `with` 加以保护。
  - when:
      expr: '\.Values\.(?P<dependency>postgres(?:ql)?|mysql|mariadb|mongodb|redis|valkey|rabbitmq|kafka|minio|elasticsearch|keycloak)\.\w+\.'
    if: 'and (not (matches `/charts/` .place)) (matches (print `\.` .dependency `\.`) (parent .field .expr))'
    cause:
      en: >-
        The template reads `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]], but `[[parent .field .expr]]` is not set. If
        it is a default of the `[[.dependency]]` subchart, it is gone when that subchart is disabled or not fetched.
        Otherwise it is missing from the chart's values.yaml and from yours, or your override makes it null.
      zh: >-
        模板读取了 `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]，但 `[[parent .field .expr]]` 没有值。如果它是子 chart `[[.dependency]]` 的默认值，那么子 chart 被禁用或没有下载时它就不存在。否则就是 chart 的 values.yaml 和你的 values 里都没有它，或者你的配置把它变成了 null。
    fix:
      en: >-
        Set `[[valuePath (parent .field .expr)]]` in your values. The chart should guard the read with `if`, by
        `[[.dependency]].enabled`, or add that default to its own values.yaml.
      zh: >-
        请在 values 里设置 `[[valuePath (parent .field .expr)]]`。chart 应当先判断 `[[.dependency]].enabled`，或者在自己的 values.yaml 里补上这个默认值。
  - when:
      line: 'upgrade failed'
    if: 'parent .field .expr'
    cause:
      en: >-
        The template reads `[[.expr]]`[[with .place]] (at `[[.]]`)[[end]], but `[[parent .field .expr]]` is not set. It
        is missing from the chart's values.yaml and from yours; your override makes it null, as a wrongly indented one
        does; or the upgrade reuses the old release's values, which lack it or have it null.
      zh: >-
        模板读取了 `[[.expr]]`[[with .place]]（位置：`[[.]]`）[[end]]，但 `[[parent .field .expr]]` 没有值。可能是 chart 的 values.yaml 和你的 values 里都没有它；你的配置（比如缩进不对）把它变成了 null；或者升级沿用了旧 release 的 values，而其中没有它或是 null。
    fix:
      en: >-
        If `helm show values` has `[[valuePath (parent .field .expr)]]`, remove your empty key, or upgrade with
        `--reset-then-reuse-values` (Helm 3.14 or later). If not, set it in your values; the chart should add that
        default or guard the read with `with`.[[if or (satisfies ">= 3, < 3.10" .helmVersion) (and .lateColumn (not
        .helmVersion))]] If the line guards it with `and`, upgrade Helm: before 3.10, `and` evaluates all its
        arguments.[[end]]
      zh: >-
        如果 `helm show values` 里有 `[[valuePath (parent .field .expr)]]`，请删掉你 values 里的空键，或者加上 `--reset-then-reuse-values`（Helm 3.14 及以上）再升级。没有的话请在 values 里设置它；chart 应当补上默认值，或用 `with` 加以保护。[[if or (satisfies ">= 3, < 3.10" .helmVersion) (and .lateColumn (not .helmVersion))]]如果这一行已经用 `and` 做了判断，请升级 Helm：3.10 之前 `and` 会对所有参数求值。[[end]]
examples:
  - log: 'Error: template: shop/templates/a.yaml:1:13: executing "shop/templates/a.yaml" at <.Values.db.auth.user>: nil pointer evaluating interface {}.user'
    says: ['`.Values.db.auth` is not set', 'Set `db.auth`']
  - log: |
      Error: shop/templates/a.yaml:7:13
        executing "shop/templates/a.yaml" at <.values.db>:
          nil pointer evaluating interface {}.db
    says: ['case-sensitive', 'shop/templates/a.yaml:7']
  - log: 'template: shop/templates/_helpers.tpl:3:14: executing "shop.name" at <.Values.nameOverride>: nil pointer evaluating interface {}.nameOverride'
    says: ['`$.Values.nameOverride`']
  - log: |
      helm upgrade shop ./shop --reuse-values
      at <.Values.audit.enabled>: nil pointer evaluating interface {}.enabled
    says: ['--reset-then-reuse-values']
  - log: |
      at <.Values.db.auth>: nil pointer evaluating interface {}.auth
      db:
      auth:
        user: me
    says: ['Indent `auth`']
  - log: 'template: shop/charts/cache/templates/a.yaml:2:9: executing "a" at <.Values.cache.disk.size>: nil pointer evaluating interface {}.disk'
    says: ['subchart `cache`']
  - log: 'shop/templates/pdb.yaml:1:9: at <.Capabilities.KubeVersion.Minor>: nil pointer evaluating *chartutil.Capabilities.KubeVersion'
    says: ['itself is nil']
  - log: |-
      With Helm as a library, engine.Render(c, v) gives
      at <.Values.port>: nil pointer evaluating interface {}.port
    says: ['ToRenderValues']
  - log: |-
      Helm version: v3.7.1
      at <.Values.db.host>: nil pointer evaluating interface {}.host
    says: ['before 3.10']
  - log: 'shop/templates/a.yaml:3:9: at <$secret.data.password>: nil pointer evaluating interface {}.password'
    says: ['`lookup`']
  - log: 'shop/templates/a.yaml:3:9: at <.backend.port>: nil pointer evaluating interface {}.port'
    says: ['not a path from `.Values`']
  - log: |-
      helm install shop ./shop --set tills[0].size=2
      template: shop/templates/a.yaml:3:9: executing "shop/templates/a.yaml" at <.metrics.port>: nil pointer evaluating interface {}.port
    says: ['replaces a list']
  - log: 'Error: template: shop/templates/cache/values.yaml:40:9: executing "shop/templates/cache/values.yaml" at <.Values.metrics.port>: nil pointer evaluating interface {}.port'
    says: ['every file under']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <include "common.labels" (dict "extra" .Values.labels "context" $)>: error calling include: template: shop/charts/common/templates/_names.tpl:3:4: executing "common.name" at <.Chart.Name>: nil pointer evaluating interface {}.Name'
    says: ['older than the chart']
  - log: 'helm template stops with nil pointer evaluating interface {}.port'
    says: ['dot is rebound']
  - log: 'Error: template: shop/templates/web.yaml:7:64: executing "shop/templates/web.yaml" at <.Values.a.b.c>: nil pointer evaluating interface {}.c'
    says: ['guards it with `and`']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.context.Values.a>: nil pointer evaluating interface {}.Values'
    says: ['root in `.context`']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.Release.Time.Seconds>: nil pointer evaluating interface {}.Seconds'
    says: ['Helm 3 removed']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.Subcharts.db.Values.port>: nil pointer evaluating interface {}.Values'
    says: ['disabled or missing']
  - log: 'Error: UPGRADE FAILED: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.Values.cache.size>: nil pointer evaluating interface {}.size'
    says: ['reuses the old']
  - log: 'Error: INSTALLATION FAILED: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <.Values.redis.image.tag>: nil pointer evaluating interface {}.tag'
    says: ['`redis` subchart']
counterexamples:
  - 'template: alert.tmpl:4:9: executing "title" at <.Labels.job.name>: nil pointer evaluating interface {}.name'
