version: 1
id: helm-template-not-defined
summary: A template includes one that does not exist
rank: cause
docs: https://helm.sh/docs/chart_template_guide/named_templates/
rules: [template-error]
match:
  - 'no template "(?P<name>[\w.:/-]+)" associated with template "'
  - 'template "(?P<name>[\w.:/-]+)" not defined'
needsHelm: true
find:
  - '(?P<place>[\w./-]*templates/[\w./-]+:\d+):\d'
cause:
  en: >-
    The chart includes the named template `[[.name]]`[[with .place]] (at `[[.]]`)[[end]], but nothing defines it. Either
    the chart's own helpers lack that name, as after a rename or a typo, or it belongs to a dependency that is missing
    or disabled.
  zh: >-
    chart 引用了命名模板 `[[.name]]`[[with .place]]（位置：`[[.]]`）[[end]]，但没有任何地方定义它。要么是 chart 自己的 helper 里没有这个名字（改过名或拼错了），要么它属于某个缺失或被禁用的依赖。
fix:
  en: >-
    Look for it with `grep -rn 'define "[[.name]]"' .`, and in the dependencies. If one of them defines it, enable that
    and run `helm dependency update`. If none does, correct the name or restore the `define` in `_helpers.tpl`.
  zh: >-
    用 `grep -rn 'define "[[.name]]"' .` 查找，依赖里也要看。如果是某个依赖定义的，请启用它并执行 `helm dependency update`；都没有的话，请改正名字，或在 `_helpers.tpl` 里补回 `define`。
variants:
  - when:
      name: '^(?:__\w+|(?:slack|email|pagerduty|opsgenie|telegram|msteams|discord|wechat|victorops|pushover)\.)'
    cause:
      en: >-
        `[[.name]]`[[with .place]] (at `[[.]]`)[[end]] looks like a template of Alertmanager, not of the chart. Helm
        evaluates those braces first, in a template or in a value that goes through `tpl`.
      zh: >-
        `[[.name]]`[[with .place]]（位置：`[[.]]`）[[end]]看起来是 Alertmanager 的模板，而不是 chart 的。写在模板里或经过 `tpl` 的值里的花括号，会先被 Helm 解析。
    fix:
      en: >-
        Escape the braces as `{{ "{{" }}`, or turn off the chart's `tpl` for that value if it has a switch.
      zh: >-
        请把花括号转义成 `{{ "{{" }}`；如果 chart 有开关，也可以对这个值关闭 `tpl`。
  - when:
      place: '/charts/(?P<subchart>[\w.-]+)/templates/'
      thread: 'umbrella|wrapper chart|parent chart|as an? (?:dependency|sub-?chart)'
    if: 'not (matches `^common\.|/` .name)'
    cause:
      en: >-
        The subchart `[[.subchart]]` includes the named template `[[.name]]`[[with .place]] (at `[[.]]`)[[end]], and
        nothing loaded defines it. The chart that does is missing from its `charts/`, or is disabled. Values reach a
        subchart only under its name, so yours may not be the ones in effect.
      zh: >-
        子 chart `[[.subchart]]` 引用了命名模板 `[[.name]]`[[with .place]]（位置：`[[.]]`）[[else]] [[end]]，但已加载的 chart 都没有定义它：提供它的 chart 不在 `charts/` 里，或者被禁用了。values 必须写在子 chart 的名字下面才会传给它，所以你的设置可能并没有生效。
    fix:
      en: >-
        Nest its values under `[[.subchart]]:`. If they are, find the `define` with `grep -r`, and enable that
        dependency or fetch it with `helm dependency update`.
      zh: >-
        请把它的 values 放到 `[[.subchart]]:` 下面。如果已经是这样，请用 `grep -r` 找到对应的 `define`，启用那个依赖，或用 `helm dependency update` 获取它。
  - when:
      name: '/templates/'
    cause:
      en: >-
        The chart includes the file `[[.name]]`[[with .place]] (at `[[.]]`)[[end]], which does not exist: the path is
        wrong, or the file was renamed or left out of the package.
      zh: chart 引用的文件 `[[.name]]` 不存在[[with .place]]（位置：`[[.]]`）[[end]]：路径写错了，或者文件改了名、没有打进包里。
    fix:
      en: >-
        Correct the path in the `include`. `$.Template.BasePath` already ends in `/templates`, so add only what
        follows it, and check that `.helmignore` spares the file.
      zh: 请改正 `include` 里的路径。`$.Template.BasePath` 本身已经以 `/templates` 结尾，只需拼接其后的部分；同时确认 `.helmignore` 没有排除这个文件。
  - when:
      name: '^(?:[\w-]+\.)?common\.'
      thread: '\b(?P<off>postgres(?:ql)?|mysql|mariadb|mongodb|redis(?:-cluster)?|valkey|rabbitmq|kafka|minio|elasticsearch|keycloak)(?:\.|:\s+)enabled\W+false\b'
    cause:
      en: >-
        `[[.name]]`[[with .place]] (at `[[.]]`)[[end]] belongs to the `common` library chart, which is not loaded. The
        chart most likely gets it only through its `[[.off]]` subchart, and Helm drops a disabled subchart with its helpers.
      zh: >-
        `[[.name]]`[[with .place]]（位置：`[[.]]`）[[else]] [[end]]属于 `common` 库 chart，而这个库没有被加载。本 chart 很可能只是通过 `[[.off]]` 子 chart 间接得到它，而 Helm 会把被禁用的子 chart 连同其中的模板一起丢弃。
    fix:
      en: >-
        See whether it renders with `[[.off]]` enabled. If so, a maintainer must declare that library in Chart.yaml, or
        use the chart's own helper. If not, run `helm dependency update`.
      zh: 请先试试启用 `[[.off]]` 后能否渲染。如果可以，需要维护者在 Chart.yaml 里声明这个库，或改用 chart 自己的模板；如果不行，请执行 `helm dependency update`。
  - when:
      name: '^(?:[\w-]+\.)?common\.'
    cause:
      en: >-
        `[[.name]]`[[with .place]] (at `[[.]]`)[[end]] is not defined. It is a helper of the `common` library chart.
        That dependency is missing from `charts/`, it came only with a subchart that is now disabled, or the version
        that is there has no helper of this name.
      zh: >-
        `[[.name]]`[[with .place]]（位置：`[[.]]`）[[end]]没有定义。它是 `common` 库 chart 的 helper：可能是 `charts/` 里缺少这个依赖、它原本随某个现已禁用的子 chart 引入，或者现有的版本里没有这个名字。
    fix:
      en: >-
        Declare the library in Chart.yaml, and run `helm dependency update`. If it is there, see what it defines: use a
        version that has the helper, also in subcharts that bundle a copy, or change the template to the helper's new
        name.
      zh: >-
        请在 Chart.yaml 里声明这个库，并执行 `helm dependency update`。如果它已经存在，请查看它定义了哪些名字：换用带有该 helper 的版本（自带副本的子 chart 也要更新），或者把模板改成 helper 的新名字。
examples:
  - log: 'template: shop/templates/a.yaml:1:6: executing "shop/templates/a.yaml" at <include "shop.lables" .>: error calling include: template: no template "shop.lables" associated with template "gotpl"'
    says: ['`shop.lables`', '_helpers.tpl']
  - log: 'template: no template "shop/templates/config.yml" associated with template "gotpl"'
    says: ['BasePath']
  - log: |
      Error: shop/templates/a.yaml:1:15
        executing "shop/templates/a.yaml" at <{{template "common.names.fullname" .}}>:
          template "common.names.fullname" not defined
    says: ['library chart']
  - log: |-
      In my umbrella chart:
      template: all/charts/shop/templates/a.yaml:1:3: executing "a" at <include "db.host" .>: error calling include: template: no template "db.host" associated with template "gotpl"
    says: ['under `shop:`']
  - log: |-
      With redis.enabled=false:
      template: shop/templates/a.yaml:1:3: executing "a" at <include "common.labels" .>: error calling include: template: no template "common.labels" associated with template "gotpl"
    says: ['through its `redis` subchart']
  - log: 'Error: template: shop/templates/web.yaml:7:9: executing "shop/templates/web.yaml" at <tpl .Values.config .>: error calling tpl: template "slack.default.title" not defined'
    says: ['Alertmanager']
counterexamples:
  - 'notify retry canceled: template: :1:12: executing "" at <{{template "slack.title" .}}>: template "slack.title" not defined'
