version: 1
id: helm-values-schema
summary: The values break the chart's values.schema.json
rank: cause
docs: https://helm.sh/docs/topics/charts/#schema-files
match:
  - '(?:following chart\(s\): (?P<chart>[\w.-]+):|\[ERROR\] values\.yaml:) (?:"[^"]+" )?(?P<broken>is not valid against metaschema|duplicate (?:id|anchor) "[^"]+"|(?:json-pointer|anchor) in "[^"]+" not found|invalid character ''.''[^\n`]{0,50})'
  - '(?:following chart\(s\): (?P<chart>[\w.-]+):|\[ERROR\] values\.yaml:) (?:failing loading|Get) "(?P<reference>[^"]+)"'
  - 'meet the specifications of the schema\(s\) in the following chart\(s\): (?P<chart>[\w.-]+): - (?P<problem>(?:[^\n`]|`[^\n`]+`)+)'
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
  - when:
      problem: '^[^\s]+:$'
    cause:
      en: >-
        The values do not pass the `values.schema.json` of [[with .chart]]`[[.]]`[[else]]the chart[[end]]; the rest of
        the error names the key. Either that key is wrong or at the wrong depth, or the schema is too strict.
      zh: >-
        values 没有通过[[with .chart]] `[[.]]` [[else]] chart [[end]]的 `values.schema.json` 校验，报错的后半部分会指出是哪个键。要么是这个键写错了或层级不对，要么是 schema 过于严格。
  - when:
      problem: 'Expected: null,|, want null(?:$|[^ ]| [^o])'
    cause:
      en: >-
        The `values.schema.json` of [[with .chart]]`[[.]]`[[else]]the chart[[end]] allows only null for a value:
        `[[.problem]]`. That is a fault in the schema, as when it is generated from a default that is left empty.
      zh: >-
        [[with .chart]] `[[.]]` [[else]] chart [[end]]的 `values.schema.json` 规定某个值只能是 null：`[[.problem]]`。这是 schema 的问题，通常是因为它是从留空的默认值自动生成的。
    fix:
      en: >-
        The chart should list the real type beside it, as in `"type": ["string", "null"]`. `--skip-schema-validation`
        (Helm 3.16 or later) gets past it meanwhile.
      zh: >-
        chart 应当把实际类型也列上，如 `"type": ["string", "null"]`。临时可以用 `--skip-schema-validation`（Helm 3.16 及以上）跳过校验。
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
      problem: 'given: null|got null,'
    cause:
      en: >-
        A value is null, and the `values.schema.json` of [[with .chart]]`[[.]]`[[else]]the chart[[end]] does not allow
        that: `[[.problem]]`. Your values leave the key empty, or a default of the chart or a subchart does.
      zh: >-
        有一个值是 null，而[[with .chart]] `[[.]]` [[else]] chart [[end]]的 `values.schema.json` 不允许：`[[.problem]]`。可能是你的 values 把这个键留空了，也可能是 chart 或子 chart 的默认值如此。
    fix:
      en: >-
        Give it a value of that type. If it belongs to a subchart that you do not use, turn that off. If the null is a default, the schema should allow it;
        `--skip-schema-validation` (Helm 3.16 or later) gets past it meanwhile.
      zh: >-
        请给它一个该类型的值。如果它属于你用不到的子 chart，请把子 chart 关掉。如果 null 来自默认值，schema 应当允许它；临时可以用 `--skip-schema-validation`（Helm 3.16 及以上）跳过校验。
  - when:
      problem: 'Expected: \S*(?:object|array)|given: (?:object|array)|got (?:object|array), want|, want (?:object|array)'
    cause:
      en: >-
        A value has another shape than the `values.schema.json` of [[with .chart]]`[[.]]`[[else]]the chart[[end]]
        allows: `[[.problem]]`. Either this chart takes it in another form, or the schema is wrong about what the
        templates use.
      zh: >-
        有一个值的结构不符合 [[with .chart]]`[[.]]` [[else]]chart [[end]]的 `values.schema.json`：`[[.problem]]`。要么这个 chart 要求的是另一种写法，要么是 schema 写错了，和模板实际使用的不一致。
    fix:
      en: >-
        Compare with the example in `helm show values`. If it has your shape, or the template passes the value on to
        Kubernetes in your shape, the schema needs the fix; `--skip-schema-validation` (Helm 3.16 or later) gets past it
        meanwhile. Otherwise write it as the schema expects: an object is a map (`key: value`), an array a list (`-
        item`), and YAML as a string is a block of text after `|`.
      zh: >-
        请对照 `helm show values` 里的示例。如果示例就是你这种写法，或者模板会按你的写法把它原样交给 Kubernetes，那需要修改 schema；临时可以用 `--skip-schema-validation`（Helm 3.16 及以上）跳过校验。否则请按 schema 的要求改写：object 是 map（`key: value`），array 是列表（`- item`），要把 YAML 写成字符串则在键后加 `|`。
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
      problem: '^(?:\(root\)|at ''''): additional propert(?:y|ies) ''?enabled''? (?:is )?not allowed'
    cause:
      en: >-
        The `values.schema.json` of [[with .chart]]`[[.]]`[[else]]the chart[[end]] does not allow `enabled` at its top.
        That is the key with which a parent chart's `condition` turns a dependency on or off, and Helm passes it on to
        the dependency.
      zh: >-
        [[with .chart]]`[[.]]` [[else]]chart [[end]]的 `values.schema.json` 不允许顶层的 `enabled`。父 chart 的 `condition` 正是用这个键来开关依赖的，而 Helm 会把它一并传给依赖。
    fix:
      en: >-
        The schema should add `enabled` to its `properties`. Meanwhile, point the `condition` at a key outside the
        dependency's values, or use `--skip-schema-validation` (Helm 3.16 or later).
      zh: >-
        schema 应当把 `enabled` 加入 `properties`。在此之前，可以让 `condition` 指向依赖的 values 之外的键，或使用 `--skip-schema-validation`（Helm 3.16 及以上）。
  - when:
      problem: 'additional propert'
    cause:
      en: >-
        The `values.schema.json` of [[with .chart]]`[[.]]`[[else]]the chart[[end]] does not allow one of the keys:
        `[[.problem]]`. Either the key is not one that this chart version has at that depth, or the schema is too strict
        and leaves out a key that the templates do use.
      zh: >-
        [[with .chart]] `[[.]]` [[else]] chart [[end]]的 `values.schema.json` 不允许其中一个键：`[[.problem]]`。要么这个版本的 chart 在该层级没有这个键，要么是 schema 过于严格，漏掉了模板实际会用到的键。
    fix:
      en: >-
        Compare with `helm show values`. Remove or rename a key that is misspelt, moved or gone. If the chart documents
        it, or the keys of that map are yours to choose, the schema must allow it; `--skip-schema-validation` (Helm 3.16
        or later) gets past it meanwhile.
      zh: >-
        请对照 `helm show values`。键名拼错、换了位置或已被移除的话，请改正；如果 chart 的文档里有这个键，或者这个 map 的键本来就由用户决定，schema 应当允许它；临时可以用 `--skip-schema-validation`（Helm 3.16 及以上）跳过校验。
  - when:
      problem: 'invalid type|, want \w'
    cause:
      en: >-
        A value has another type than the `values.schema.json` of [[with .chart]]`[[.]]`[[else]]the chart[[end]] allows:
        `[[.problem]]`. Either it is written or passed in the wrong type, or the schema is too narrow.
      zh: >-
        有一个值的类型不符合 [[with .chart]]`[[.]]` [[else]]chart [[end]]的 `values.schema.json`：`[[.problem]]`。要么是值写成（或传成）了错误的类型，要么是 schema 过窄。
    fix:
      en: >-
        Give it that type: quote a string or use `--set-string`, and leave a number or boolean unquoted. If the value is
        the chart's own default, or needs your type, the schema is too narrow and should allow it;
        `--skip-schema-validation` (Helm 3.16 or later) gets past it meanwhile.
      zh: >-
        请改成 schema 要求的类型：字符串加引号或用 `--set-string`，数字和布尔值不要加引号。如果这是 chart 自己的默认值，或者确实需要你用的类型，那就是 schema 过窄，应当放宽；临时可以用 `--skip-schema-validation`（Helm 3.16 及以上）跳过校验。
  - when:
      problem: 'Must validate|\b(?:anyOf|oneOf)\b'
    cause:
      en: >-
        A value has none of the forms that the `values.schema.json` of [[with .chart]]`[[.]]`[[else]]the chart[[end]]
        lists for it: `[[.problem]]`. The next lines of the error say what the nearest form lacks. Either the value is
        incomplete, or the schema leaves out a form that the chart supports.
      zh: >-
        有一个值不符合 [[with .chart]]`[[.]]` [[else]]chart [[end]]的 `values.schema.json` 列出的任何一种形式：`[[.problem]]`。报错的后几行说明了它和最接近的形式差在哪里。要么是值不完整，要么是 schema 漏掉了 chart 实际支持的某种形式。
  - when:
      problem: 'is required|missing propert'
      thread: 'helm upgrade[^\n]*--reuse-values'
    cause:
      en: >-
        The chart's `values.schema.json` requires a value that is missing: `[[.problem]]`. Most likely the new version
        added it: `--reuse-values` keeps the old release's values and ignores the new defaults.
      zh: >-
        chart 的 `values.schema.json` 要求的某个值缺失：`[[.problem]]`。它多半是新版本新增的：`--reuse-values` 会沿用旧 release 的 values，而忽略新的默认值。
    fix:
      en: >-
        Upgrade with `--reset-then-reuse-values` (Helm 3.14 or later), or drop the flag and pass your values with `-f`.
        If it still fails, set the value that the message names.
      zh: >-
        请改用 `--reset-then-reuse-values`（Helm 3.14 及以上），或者去掉该参数，用 `-f` 传入你的 values。如果仍然失败，请设置报错里提到的值。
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
  - log: |-
      Error: values don't meet the specifications of the schema(s) in the following chart(s):
      shop:
      - alias: Invalid type. Expected: null, given: string
    says: ['fault in the schema']
  - log: |-
      Error: values don't meet the specifications of the schema(s) in the following chart(s):
      shop:
      - alias: Invalid type. Expected: string, given: null
    says: ['A value is null']
  - log: |-
      helm install
      - extraEnv: Invalid type. Expected: string, given: array
    says: ['block of text']
  - log: |-
      Error: values don't meet the specifications of the schema(s) in the following chart(s):
      shop:
      - source: Must validate at least one schema (anyOf)
    says: ['none of the forms']
  - log: |-
      Error: values don't meet the specifications of the schema(s) in the following chart(s):
      shop:
      - at '/a': got number, want null or string
    says: ['another type']
  - log: |-
      Error: values don't meet the specifications of the schema(s) in the following chart(s):
      shop:
      - at '/a': got null, want object
    says: ['A value is null']
  - log: |-
      helm upgrade a b --reuse-values
      Error: values don't meet the specifications of the schema(s) in the following chart(s):
      shop:
      - (root): cache is required
    says: ['ignores the new']
  - log: |-
      helm install
      - (root): Additional property enabled is not allowed
    says: ['`condition`']
counterexamples:
  - 'config: port: Invalid type. Expected: string, given: integer'
  - |-
    helm template . | kubeval
    WARN - stdin contains an invalid Service (a) - spec.ports: Invalid type. Expected: array, given: object
  - 'services.web Additional property port is not allowed'
