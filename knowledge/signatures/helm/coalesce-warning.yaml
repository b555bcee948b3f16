version: 1
id: helm-coalesce-warning
summary: A value is a map on one side and not on the other
rank: harmless
docs: https://helm.sh/docs/chart_template_guide/values_files/
match:
  - 'cannot overwrite table with non table for (?P<key>[\w./-]+)'
  - 'destination for (?P<key>[\w./-]+) is a table\. Ignoring non-table value'
  - 'skipped value for (?P<key>[\w./-]+): Not a table'
  - 'Merging destination map for chart ''[^'']+''\. (?:Cannot overwrite table item|Overwriting table item|The destination item) ''(?P<key>[^'']+)'''
note:
  en: >-
    The warning about `[[.key]]` only says that it is a map on one side and not on the other, of your values and the
    chart's defaults.
  zh: 关于 `[[.key]]` 的警告只是说，它在你的 values 和 chart 默认值里一边是映射、一边不是。
variants:
  - if: 'or (matches `coalesce|\btable\b|warn|警告|告警|destination map` .title) (not (or (mentions `Error: |\[ERROR\]`) (matches `fail|crash|失败` .title)))'
    rank: symptom
    cause:
      en: >-
        `[[.key]]` has different types in two layers of values: a map (table) in one, and a list, a string or null in
        the other. The layers are your files, the chart's values.yaml and a subchart's. Helm cannot merge the two, so
        it warns, keeps one and drops the other whole.
      zh: >-
        `[[.key]]` 在两层 values 里类型不同：一层是映射，另一层是列表、字符串或 null。这些层包括你的文件、chart 的 values.yaml 和子 chart 的 values.yaml。两者无法合并，Helm 会给出警告，保留一个，另一个整个丢弃。
    fix:
      en: >-
        See with `helm template` whether your setting arrives; if so, the warning is harmless. To end it, give the key
        the type that the template reads in every layer, such as `[]` or `""` for a default of `{}`. A key with
        nothing under it is null.
      zh: >-
        请用 `helm template` 确认你的设置是否生效，生效的话这条警告可以忽略。要消除它，请让每一层都使用模板需要的类型，例如把默认值 `{}` 改成 `[]` 或 `""`。下面没有内容的键是 null。
examples:
  - log: |
      Install fails
      coalesce.go:286: warning: cannot overwrite table with non table for shop.env (map[])
    says: ['only says']
  - log: |
      Warning on every install
      coalesce.go:200: warning: destination for env is a table. Ignoring non-table value []
    says: ['different types']
  - log: |-
      Noise on every install
      coalesce.go:200: warning: cannot overwrite table with non table for env (map[])
    says: ['different types']
  - log: |-
      Error when I set env
      coalesce.go:200: warning: cannot overwrite table with non table for env (map[])
    says: ['different types']
counterexamples:
  - 'ERROR: cannot overwrite table "users" with a view'
