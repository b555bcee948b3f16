version: 1
id: helm-large-integer
summary: A large number is rendered in scientific notation
rank: symptom
docs: https://helm.sh/docs/chart_template_guide/yaml_techniques/
rules: [garbled-value]
match:
  - '(?:[\s"''=:`(]|^)(?P<number>\d(?:\.\d+)?e\+(?:0[6-9]|1\d)|\d\.\d+e0[6-9])\b'
excludes: '\A[^\n]*\b(?:metrics?|dashboards?|panels?|graphs?|plots?|axis|tooltips?)\b'
requires: '\bhelm|\bcharts?\b|\bpods? (?:crash|fail|restart|logs?)|values\.ya?ml|\.Values\b|\bmy values|ConfigMap|\bI set \w|--set '
unless: '^[a-z_:]+(?:\{.*\})? \d\S*$|"ts":|^\d\.\d+e\+09 (?:INFO|ERROR|DEBUG)|\b(?:axis|tooltip|(?:bar|line|pie) chart)'
find:
  - '(?P<setting>[a-z][\w.-]+)"?[:=] ?"?\d(?:\.\d+)?e\+\d\d'
cause:
  en: >-
    Helm reads every number in a values file as a float64, and a template prints a large one in scientific notation.
    So the application gets `[[.number]]`[[with .setting]] for `[[.]]`[[end]] instead of an integer.[[with suspects .setting]]
    Check [[.]].[[end]]
  zh: Helm 把 values 文件里的数字都读成 float64，较大的数在模板里会以科学计数法输出，所以应用收到的是 `[[.number]]` 而不是整数。[[with suspects .setting]]请检查 [[.]]。[[end]]
fix:
  en: >-
    Quote the number in your values to make it a string, or pass it with `--set-string`. In the chart, write `{{
    .Values.name | int64 }}`, before any `quote`.
  zh: 请在 values 里给这个数字加上引号，或改用 `--set-string`。chart 里应写成 `{{ .Values.name | int64 }}`（放在 `quote` 之前）。
examples:
  - log: 'Since the chart upgrade: invalid value "2.097152e+06" for flag -max-body'
    says: ['`2.097152e+06`', 'int64']
  - log: 'The pods crash with: Invalid value 1.5e+09 for max.bytes'
    says: ['`1.5e+09`']
counterexamples:
  - |
    Metrics from the chart's pod:
    process_resident_memory_bytes 4.2e+07
  - 'The solver stops at 1.5e+09 iterations'
  - |-
    The dashboard has odd units
    With the chart, a panel shows 1.048576e+06.
  - |-
    Odd labels
    My bar chart shows 1.2e+06 on top.
