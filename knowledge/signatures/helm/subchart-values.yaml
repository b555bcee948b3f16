version: 1
id: helm-subchart-values
summary: A dependency's values are not a map
rank: cause
docs: https://helm.sh/docs/chart_template_guide/subcharts_and_globals/
match:
  - 'type mismatch on (?P<key>[\w-]+): (?:%!t\(|true\b|false\b)'
requires: '\bhelm|\bcharts?\b|%!t\(|(?-i:Error): (?:\w+ FAILED: )?type mismatch on'
cause:
  en: >-
    The value `[[.key]]` has the name of a dependency, so it must be a map of that chart's values. Here it is empty or
    a single value.
  zh: >-
    `[[.key]]` 与某个依赖同名，所以必须是该 chart 的 values 映射，而这里它是空值或单个值。
fix:
  en: >-
    Remove the key, or put settings under it. To turn the dependency off, set its condition, usually
    `[[.key]].enabled: false`.
  zh: >-
    请删除这个键，或在它下面写配置项。要关闭依赖，请设置它的 condition，通常是 `[[.key]].enabled: false`。
examples:
  - log: 'Error: type mismatch on db: %!t(<nil>)'
    says: ['`db.enabled: false`']
  - log: 'Error: type mismatch on cache: false'
    says: ['`cache.enabled: false`']
counterexamples:
  - 'type mismatch on column id: int'
