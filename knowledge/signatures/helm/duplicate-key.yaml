version: 1
id: helm-duplicate-key
summary: A manifest has the same key twice
rank: cause
docs: https://yaml.org/spec/1.2.2/#mapping
rules: [duplicate-key]
match:
  - '(?:line (?P<row>\d+): )?mapping key "(?P<key>[^"]+)" already defined(?: at line (?P<first>\d+))?'
  - 'key "(?P<key>[^"]+)" already set in map'
  - 'duplication of key "(?P<key>[^"]+)" in mapping'
  - 'post render on \w+: map\[string\]interface ?\{\}\(nil\): yaml: unmarshal errors'
unless: '(?:loading|reading|parsing) (?:the )?config'
requires: '\bhelm|\bcharts?\b|post render'
cause:
  en: >-
    The chart renders the key [[all "key"]] twice in one map[[if .first]] (lines [[.first]] and [[.row]] of the
    object)[[end]]. Plain Helm keeps the last one, but Flux's post-renderer, Kustomize and other strict parsers refuse
    a duplicate.
  zh: >-
    chart 在同一个映射里把 [[all "key"]] 渲染了两次[[if .first]]（对象的第 [[.first]] 行和第 [[.row]] 行）[[end]]。Helm 自己会保留最后一个，但 Flux 的 post-renderer、Kustomize 等严格的解析器不接受重复的键。
fix:
  en: >-
    Find both with `helm template`, and remove one from the template; often two helpers write the same label. If your
    values add a key that the chart already writes, drop it there.
  zh: 用 `helm template` 找到这两处，从模板里删掉一处（常见的是两个辅助模板输出了同一个标签）。如果是你的 values 添加了 chart 已有的键，从 values 里去掉即可。
variants:
  - if: 'not .key'
    cause:
      en: >-
        The chart most likely renders a key twice in one map. Helm lets the last one win, but the post-renderer, such
        as the Kustomize in Flux, refuses it.
      zh: >-
        chart 多半在同一个映射里把某个键渲染了两次。Helm 会采用最后一个，但 post-renderer（例如 Flux 里的 Kustomize）不接受。
    fix:
      en: >-
        The error's next line names the key. Find it in `helm template`, and remove one from the template or from your
        values.
      zh: >-
        报错的下一行会给出键名。请在 `helm template` 的输出里找到它，从模板或你的 values 里删掉一个。
  - when:
      line: '(?P<input>[\w./-]*(?:values|helmfile)[\w.-]*\.ya?ml)(?:"|:)'
    if: 'not (matches `templates/` .input)'
    cause:
      en: >-
        `[[.input]]` has the key [[all "key"]] twice in one map, which a strict YAML parser refuses.
      zh: >-
        `[[.input]]` 的同一个映射里出现了两次 [[all "key"]]，严格的 YAML 解析器会拒绝它。
    fix:
      en: >-
        Merge the two entries into one.
      zh: >-
        请把两处合并为一处。
examples:
  - log: |
      error while running post render on files: yaml: unmarshal errors:
        line 14: mapping key "app" already defined at line 9
    says: ['`app` twice', 'lines 9 and 14']
  - log: 'helm: failed to read values.yaml: yaml: unmarshal errors: line 9: mapping key "image" already defined at line 2'
    says: ['Merge']
  - log: 'Helm install failed: error while running post render on files: map[string]interface {}(nil): yaml: unmarshal errors:'
    says: ['next line']
counterexamples:
  - 'parsing compose.yaml: yaml: line 14: mapping key "ports" already defined at line 9'
  - |-
    The chart installs, and the pod logs:
    Error loading config: yaml: line 9: mapping key "port" already defined at line 2
