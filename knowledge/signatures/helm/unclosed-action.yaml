version: 1
id: helm-unclosed-action
summary: An old Helm cannot parse an action that spans lines
rank: cause
docs: https://helm.sh/docs/topics/version_skew/
match:
  - '(?:parse error at \(|template: )(?P<place>[\w./-]+:\d+)\)?: (?:unclosed action|unexpected unclosed action)(?P<started> started at)?'
needsHelm: true
explains: [helm-template-syntax]
cause:
  en: >-
    The Helm that renders the chart is most likely too old. The action at `[[.place]]` does not end on its line, and
    only a Helm built with Go 1.16 or later lets `{{ }}` span lines.
  zh: 渲染这个 chart 的 Helm 很可能版本太旧。`[[.place]]` 处的 `{{ }}` 跨了多行，而只有用 Go 1.16 及以上版本编译的 Helm 才支持这种写法。
fix:
  en: >-
    Upgrade Helm to a current release, or the Rancher, KubeSphere, Flux or other tool whose own copy renders the
    chart. Until then, pin an older chart version. If a current Helm fails too, the line lacks its `}}`.
  zh: 请把 Helm 升级到较新的版本；如果是 Rancher、KubeSphere、Flux 等工具在渲染，则要升级它们内置的 Helm。暂时可以先用旧版本的 chart。如果新版 Helm 也报错，说明这一行少了 `}}`。
variants:
  - when:
      started: 'started'
    cause:
      en: >-
        An action before `[[.place]]` is never closed: a `{{` lacks its `}}`.
      zh: >-
        `[[.place]]` 之前有一个 `{{` 没有对应的 `}}`。
    fix:
      en: Add the missing `}}` on the line that the error names after `started at`.
      zh: 请在报错中 `started at` 所指的那一行补上 `}}`。
  - if: 'satisfies ">= 3.6" .helmVersion'
    cause:
      en: >-
        The action at `[[.place]]` is never closed: a `{{` lacks its `}}`, unless another tool renders the chart with an
        old Helm of its own, which does not let an action span lines.
      zh: >-
        `[[.place]]` 处的模板语句没有闭合：`{{` 缺少对应的 `}}`。除非 chart 是由其他工具自带的旧版 Helm 渲染的，那种版本不允许语句跨行。
    fix:
      en: >-
        Add the missing `}}`. If the action only spans lines, upgrade that tool.
      zh: >-
        请补上缺少的 `}}`；如果这条语句只是跨了行，请升级那个工具。
examples:
  - log: 'Error: parse error at (shop/templates/_sizes.tpl:12): unclosed action'
    says: ['too old']
  - log: 'Error: parse error at (shop/templates/a.yaml:9): unclosed action started at shop/templates/a.yaml:4'
    says: ['never closed']
  - log: |-
      helm version 3.19
      Error: parse error at (shop/templates/a.yaml:3): unclosed action
    says: ['never closed']
counterexamples:
  - 'template: page.html:3: unclosed action'
