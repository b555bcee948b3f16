version: 1
id: helm-values-schema
summary: The values break the chart's values.schema.json
rank: cause
docs: https://helm.sh/docs/topics/charts/#schema-files
match:
  - '(?:following chart\(s\): (?P<chart>[\w.-]+):|\[ERROR\] values\.yaml:) (?:"[^"]+" )?(?P<broken>is not valid against metaschema|duplicate (?:id|anchor) "[^"]+"|(?:json-pointer|anchor) in "[^"]+" not found|invalid character ''.''[^\n`]{0,50})'
  - '(?:following chart\(s\): (?P<chart>[\w.-]+):|\[ERROR\] values\.yaml:) (?:failing loading|Get) "(?P<reference>[^"]+)"'
  - 'meet the specifications of the schema\(s\) in the following chart\(s\): (?P<chart>[\w.-]+): - (?P<problem>[^\n`]+)'
  - '\[ERROR\] values\.yaml: - (?P<problem>[^\n`]+)'
  - '(?:^|[\s"`])(?P<problem>(?:[\w.-]+|\(root\)): (?:Invalid type\. Expected: [\w\[\],]+, given: \w+|Additional property [\w./-]+ is not allowed))'
  - '(?P<problem>at ''(?:/[\w./-]+)?'': (?:got \w+, want \w+(?: or \w+)*|additional properties ''[\w./-]+'' not allowed|missing property ''[\w.-]+''))'
  - 'values don''t meet the specifications of the schema'
needsHelm: true
# kubeval checks manifests in the same words.
unless: 'contains an invalid'
cause:
  en: >-
    The values do not pass the `values.schema.json` of [[with .chart]]`[[.]]`[[else]]the chart[[end]][[with
    .problem]]: `[[.]]`[[else]], or Helm cannot load that schema; the lines after this error say which[[end]].
  zh: >-
    values 没有通过[[with .chart]] `[[.]]` [[else]] chart [[end]]的 `values.schema.json` 校验[[with .problem]]：`[[.]]`[[else]]，或者 Helm 无法加载这个 schema，报错后面几行会说明是哪一种[[end]]。
fix:
  en: >-
    Set that value as the schema asks; `helm show values` shows this version's keys. If the value is one that the
    chart documents, the schema needs the fix, and `--skip-schema-validation` (Helm 3.16 or later) gets past it
    meanwhile.
  zh: >-
    请按 schema 的要求设置这个值，当前版本有哪些配置项可以用 `helm show values` 查看。如果这是 chart 文档里的写法，那需要修的是 schema，可以先用 `--skip-schema-validation`（Helm 3.16 起）跳过。
variants:
  - if: '.broken'
    cause:
      en: >-
        The chart's `values.schema.json` is itself invalid: `[[.broken]]`. Your values were not checked, and are not
        at fault. Helm has checked schemas more strictly since 3.18.5.
      zh: >-
        chart 的 `values.schema.json` 本身不合法：`[[.broken]]`。你的 values 还没有被校验，问题不在它们。Helm 从 3.18.5 起对 schema 的检查更严格。
    fix:
      en: >-
        The chart must correct its schema. Meanwhile, use `--skip-schema-validation` (Helm 3.16 or later).
      zh: >-
        需要 chart 修正 schema。在此之前可以使用 `--skip-schema-validation`（Helm 3.16 起）。
  - when:
      problem: 'Expected: \S*(?:object|array)|given: (?:object|array)|got (?:object|array), want|, want (?:object|array)'
    fix:
      en: >-
        Write the value in the shape that the schema expects: an object is a map (`key: value`), an array a list (`-
        item`). If the chart's own default, or Kubernetes, has your shape, the schema needs the fix;
        `--skip-schema-validation` (Helm 3.16 or later) gets past it meanwhile.
      zh: >-
        请按 schema 要求的结构来写：object 是映射（`key: value`），array 是列表（`- item`）。如果 chart 自己的默认值或 Kubernetes 用的就是你这种结构，那需要修的是 schema，可以先用 `--skip-schema-validation`（Helm 3.16 起）跳过。
  - if: '.reference'
    cause:
      en: >-
        The chart's `values.schema.json` refers to `[[.reference]]`, which Helm cannot load. Your values were not
        checked, and are not at fault.
      zh: >-
        chart 的 `values.schema.json` 引用了 `[[.reference]]`，而 Helm 无法加载它。你的 values 还没有被校验，问题不在它们。
    fix:
      en: >-
        The chart should inline that `$ref`. Meanwhile, use `--skip-schema-validation` (Helm 3.16 or later).[[if
        matches `^http` .reference]] Loading it needs network access, and some Helm releases refuse to, so try the
        newest.[[end]]
      zh: >-
        chart 应当把这个 `$ref` 内联进来。在此之前可以使用 `--skip-schema-validation`（Helm 3.16 及以上）。[[if matches `^http` .reference]]加载它需要联网，而且部分 Helm 版本会拒绝加载，可以试试最新版。[[end]]
  - when:
      problem: 'additional propert(?:y|ies) ''?global''? (?:is )?not allowed'
    cause:
      en: >-
        Helm injects `global` into the values of every subchart, and the `values.schema.json` of [[with
        .chart]]`[[.]]`[[else]]this chart[[end]] forbids unknown keys with `additionalProperties: false`. Your values
        are not at fault.
      zh: >-
        Helm 会给每个子 chart 的 values 注入 `global`，而[[with .chart]] `[[.]]` [[else]]这个 chart [[end]]的 `values.schema.json` 用 `additionalProperties: false` 禁止了未声明的键。问题不在你的 values。
    fix:
      en: >-
        Add `"global": {"type": "object"}` to the schema's top-level `properties`. Meanwhile, use
        `--skip-schema-validation` (Helm 3.16 or later).
      zh: >-
        请在 schema 顶层的 `properties` 里加上 `"global": {"type": "object"}`。在此之前可以先用 `--skip-schema-validation`（Helm 3.16 起）。
  - when:
      problem: 'additional propert'
    fix:
      en: >-
        Remove or rename that key: it is misspelt, at the wrong depth, or gone from this chart version (`helm show
        values`). If the chart documents it, add it to the schema; `--skip-schema-validation` (Helm 3.16 or later)
        gets past it meanwhile.
      zh: >-
        请删掉或改正这个键：它可能拼错了、层级不对，或者在当前版本里已经去掉（见 `helm show values`）。如果 chart 文档里确实有它，应当把它加进 schema，可以先用 `--skip-schema-validation`（Helm 3.16 起）跳过。
  - when:
      problem: 'invalid type|, want \w'
    fix:
      en: >-
        Give the value the type that the schema expects: quote a string or use `--set-string`, and leave a number or
        boolean unquoted. If the chart's own default or example has this type, the schema should allow it too.
      zh: 请使用 schema 要求的类型：字符串加引号或用 `--set-string`，数字和布尔值不加引号。如果 chart 自己的默认值或示例就是这个类型，那应当放宽 schema。
examples:
  - log: |
      Error: values don't meet the specifications of the schema(s) in the following chart(s):
      shop:
      - at '/port': got number, want string
    says: ['/port', '--set-string']
  - log: |
      Error: values don't meet the specifications of the schema(s) in the following chart(s):
      shop:
      - at '': additional properties 'global' not allowed
    says: ['injects']
  - log: '[ERROR] values.yaml: - db: Additional property hots is not allowed'
    says: ['hots', 'Remove or rename']
  - log: |-
      Error: values don't meet the specifications of the schema(s) in the following chart(s):
      shop:
      failing loading "https://schemas.example/pod.json": HTTP request failed
    says: ['inline']
  - log: 'The chart says "web.port: Invalid type. Expected: string, given: integer".'
    says: ['web.port']
  - log: 'With the chart I get: at ''/volumes'': got array, want object'
    says: ['an array a list']
  - log: |-
      Error: values don't meet the specifications of the schema(s) in the following chart(s):
      shop:
      "file:///values.schema.json#" is not valid against metaschema: no
    says: ['itself invalid']
counterexamples:
  - 'config: port: Invalid type. Expected: string, given: integer'
  - |-
    helm template . | kubeval
    WARN - stdin contains an invalid Service (a) - spec.ports: Invalid type. Expected: array, given: object
  - 'services.web Additional property port is not allowed'
