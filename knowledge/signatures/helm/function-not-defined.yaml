version: 1
id: helm-function-not-defined
summary: A template calls a function that this Helm lacks
rank: cause
docs: https://helm.sh/docs/chart_template_guide/function_list/
rules: [template-error]
match:
  - 'function "(?P<function>\w+)" not defined'
needsHelm: true
find:
  - '(?:parse error at \(|template: )(?P<place>[\w./-]+:\d+)\)?: function'
cause:
  en: >-
    The template calls `[[.function]]`[[with .place]] (at `[[.]]`)[[end]], which is no function in Helm. It is a typo,
    a name that lost its leading dot or its quotes, or `{{ }}` text meant for another program.
  zh: >-
    模板调用了 `[[.function]]`[[with .place]]（位置：`[[.]]`）[[end]]，但 Helm 里没有这个函数：可能是拼写错误，漏写了开头的点或引号，也可能这段 `{{ }}` 本来是写给别的程序的。
fix:
  en: >-
    Correct the name: a value is `.Values.name`, and a string needs quotes. To pass braces through, escape them as `{{
    "{{" }}`, or keep the file out of `templates/` and read it with `.Files.Get`.
  zh: 请改正名字：取值写成 `.Values.name`，字符串要加引号。要原样输出花括号，请转义为 `{{ "{{" }}`，或把文件移出 `templates/` 再用 `.Files.Get` 读取。
variants:
  - when:
      function: '^(?:env|expandenv)$'
    cause:
      en: >-
        The template calls `[[.function]]`[[with .place]] (at `[[.]]`)[[end]], which Helm removes on purpose so that
        charts cannot read the environment.
      zh: 模板调用了 `[[.function]]`[[with .place]]（位置：`[[.]]`）[[end]]。为了不让 chart 读取环境变量，Helm 特意去掉了这个函数。
    fix:
      en: Read a value instead, and pass the variable with `--set name="$NAME"`.
      zh: 请改为读取 values，并用 `--set name="$NAME"` 传入环境变量。
  - if: 'isHelmFunction .function'
    cause:
      en: >-
        The Helm that renders the chart is too old: it lacks the function `[[.function]]`, which the chart calls[[with
        .place]] (at `[[.]]`)[[end]].
      zh: 渲染这个 chart 的 Helm 版本太旧，还没有 chart 用到的 `[[.function]]` 函数[[with .place]]（位置：`[[.]]`）[[end]]。
    fix:
      en: >-
        Upgrade Helm to a current release. If Tiller, Rancher, KubeSphere, Flux, Argo CD or Terraform installs the
        chart, upgrade that, since it has its own copy of Helm. Until then, pin an older chart version.
      zh: >-
        请把 Helm 升级到较新的版本。如果是通过 Tiller、Rancher、KubeSphere、Flux、Argo CD 或 Terraform 安装的，要升级的是它们内置的 Helm。暂时无法升级的话，可以先用旧版本的 chart。
  - when:
      function: '^(?-i:Values|Release|Chart|Capabilities|Files|Template)$'
    cause:
      en: >-
        The template writes `[[.function]]` without its leading dot[[with .place]] (at `[[.]]`)[[end]], so Helm takes it
        for a function.
      zh: >-
        模板里的 `[[.function]]` 少了开头的点号[[with .place]]（位置：`[[.]]`）[[end]]，所以 Helm 把它当成了函数。
    fix:
      en: >-
        Write `.[[.function]]` there. No value gets around it; until the chart is corrected, use an earlier version.
      zh: >-
        请改成 `.[[.function]]`。这个问题无法通过 values 绕过，chart 修正之前请先用较早的版本。
  - when:
      place: '\.json:|dashboard'
    cause:
      en: >-
        `[[.place]]` holds `{{[[.function]]}}`, which is meant for another program, such as a dashboard's legend. Helm
        evaluates every file in `templates/`, and has no function of that name.
      zh: >-
        `[[.place]]` 里的 `{{[[.function]]}}` 是给其他程序用的（比如仪表盘的图例）。Helm 会渲染 `templates/` 下的每个文件，而它并没有这个函数。
    fix:
      en: >-
        Move the file out of `templates/` and read it with `.Files.Get`, or escape the braces as `{{ "{{" }}`.
      zh: >-
        请把文件移出 `templates/`，用 `.Files.Get` 读取；或者把花括号转义成 `{{ "{{" }}`。
examples:
  - log: 'Error: parse error at (shop/templates/secret.yaml:4): function "dig" not defined'
    says: ['too old', 'shop/templates/secret.yaml:4']
  - log: 'Error: parse error in "shop/templates/a.yaml": template: shop/templates/a.yaml:9: function "port" not defined'
    says: ['typo']
  - log: 'Error: parse error at (shop/templates/a.yaml:2): function "env" not defined'
    says: ['on purpose']
  - log: 'Error: parse error at (shop/templates/web.yaml:4): function "Release" not defined'
    says: ['leading dot']
  - log: |-
      helm install
      Error: parse error at (shop/templates/board.json:4): function "instance" not defined
    says: ['another program']
counterexamples:
  - 'template: index.html:3: function "safeHTML" not defined'
  - 'Alertmanager, installed with helm, logs: template: slack.tmpl:3: function "default" not defined'
