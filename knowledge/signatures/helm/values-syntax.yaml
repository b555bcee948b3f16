version: 1
id: helm-values-syntax
summary: A values file or Chart.yaml is not valid YAML
rank: cause
docs: https://helm.sh/docs/chart_template_guide/values_files/
match:
  - '(?:Error:|failed:|\[ERROR\]).*?(?:cannot load|failed to parse|unable to parse) (?P<file>[^\s:]+\.\w+|-):.*? error converting YAML to JSON: yaml: (?:line (?P<row>\d+): )?(?P<problem>[^\n`]{5,60})'
  - '\[ERROR\] (?P<file>(?:values|Chart)\.yaml): unable to parse YAML:? error converting YAML to JSON: yaml: (?:line (?P<row>\d+): )?(?P<problem>[^\n`]{5,60})'
  - '(?:cannot load|failed to parse) (?P<file>[^\s:]+):.*? (?P<problem>cannot unmarshal \w+ into Go value of type (?:map\[string\]interface|chartutil\.Values|common\.Values))'
  - '(?:could not|cannot|unable to|failed to|error) (?:pars|load|read|unmarshal)\w* (?:the |helm |chart )*values(?: file)?: (?:[^\n:]{1,40}: )?error converting YAML to JSON: yaml: (?:line (?P<row>\d+): )?(?P<problem>[^\n`]{5,60})'
requires: '\bhelm|\bcharts?\b|(?:installation|upgrade) failed|values\S*\.ya?ml'
explains: [helm-yaml-parse]
cause:
  en: >-
    [[with .file]]`[[.]]`[[else]]The values file[[end]] is not valid YAML[[with .row]] at or just before line
    [[.]][[end]] (`[[.problem]]`). Helm stops before it reads any template.
  zh: >-
    [[with .file]]`[[.]]` [[else]]values 文件[[end]][[with .row]]在第 [[.]] 行或其前面[[end]]不是合法的 YAML（`[[.problem]]`），Helm 还没读到模板就停止了。
fix:
  en: >-
    Correct the syntax there: indent with spaces, not tabs; remove a leftover `{}` or `[]` from a key that now has
    entries; quote values that hold `: `, `{{` or a leading `*`.
  zh: >-
    请改正该处的语法：缩进用空格，不要用 Tab；已经填了内容的键要删掉原来的 `{}` 或 `[]`；含 `: `、`{{` 或以 `*` 开头的值要加引号。
variants:
  - when:
      file: '(?:^|/)templates/'
    cause:
      en: >-
        `[[.file]]` is one of the chart's templates, and is given to Helm as a values file, which must be plain YAML.
      zh: >-
        `[[.file]]` 是 chart 的模板，却被当作 values 文件传给了 Helm，而 values 文件必须是普通的 YAML。
    fix:
      en: >-
        Give `-f` a file of values, as `helm show values` prints them. To use a changed template, install from the
        chart's folder.
      zh: >-
        `-f` 后面应当是 values 文件（格式同 `helm show values` 的输出）。要使用改过的模板，请直接从 chart 目录安装。
  - when:
      problem: 'invalid map key'
    if: .file
    cause:
      en: >-
        `[[.file]]` holds an unquoted `{{ }}` placeholder. Values files are plain YAML: Helm does not expand templates
        in them.
      zh: >-
        `[[.file]]` 里有没加引号的 `{{ }}` 占位符。values 文件是纯 YAML，Helm 不会展开其中的模板。
    fix:
      en: Replace the placeholder with the real value, or quote it if the chart passes it through `tpl`.
      zh: 请把占位符换成实际的值；如果 chart 会用 `tpl` 渲染它，加上引号即可。
examples:
  - log: 'Error: failed to parse prod-values.yaml: error converting YAML to JSON: yaml: line 12: did not find expected key'
    says: ['`prod-values.yaml`', 'line 12']
  - log: 'Error: cannot load values.yaml: cannot unmarshal yaml document: error converting YAML to JSON: yaml: invalid map key: map[interface {}]interface {}{"x":interface {}(nil)}'
    says: ['placeholder']
  - log: 'Helm release failed: unable to read values: error converting YAML to JSON: yaml: line 3: did not find expected key'
    says: ['The values file is not valid YAML']
  - log: |-
      helm install
      Error: failed to parse shop/templates/web.yaml: error converting YAML to JSON: yaml: line 3: did not find expected key
    says: ['as a values file']
counterexamples:
  - 'Error: failed to parse site.yaml: error converting YAML to JSON: yaml: line 2: did not find expected key'
