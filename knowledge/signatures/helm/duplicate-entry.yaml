version: 1
id: helm-duplicate-entry
summary: A list has two entries with the same name or port
rank: cause
docs: https://kubernetes.io/docs/reference/using-api/server-side-apply/
match:
  - '(?P<path>\.spec\S*): duplicate entries for key \[(?P<key>[^\]]+)\]'
  - '(?P<path>spec\.[\w.\[\]]+): Duplicate value: (?P<key>"[^"]*")'
  - 'The order in patch list:(?s:.*?)doesn''t match \$setElementOrder list'
needsHelm: true
explains: [helm-invalid-object, helm-name-in-use, helm-no-deployed-releases, helm-object-not-in-release]
cause:
  en: >-
    The chart renders a duplicate entry[[with .key]], `[[.]]`,[[end]] in [[with .path]]`[[.]]`[[else]]a list such as
    `env`[[end]], whose entries must be unique. Often your values add one that the chart already writes.
  zh: >-
    chart 在[[with .path]] `[[.]]` [[else]] `env` 之类的列表[[end]]里渲染了重复的条目[[with .key]] `[[.]]`[[end]]，而其中的条目必须唯一。常见原因是你的 values 添加了 chart 已有的一项。
fix:
  en: Find both with `helm template`, and remove one. To change a built-in entry, use the chart's own value for it.
  zh: 用 `helm template` 找到这两项并删掉其一。要修改 chart 自带的条目，请使用它对应的配置项。
examples:
  - log: 'Error: INSTALLATION FAILED: failed to create typed patch object (web/shop; apps/v1, Kind=Deployment): .spec.template.spec.containers[name="web"].env: duplicate entries for key [name="MODE"]'
    says: ['name="MODE"']
counterexamples:
  - 'The Service "shop" is invalid: spec.ports[1].name: Duplicate value: "http"'
