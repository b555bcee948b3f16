version: 1
id: helm-not-a-manifest
summary: A template renders something that is not a Kubernetes object
rank: cause
docs: https://helm.sh/docs/chart_template_guide/control_structures/#controlling-whitespace
rules: [yaml-parse, template-error]
match:
  - '(?:YAML parse error on|\[ERROR\]) (?P<file>[^\s:]+):.*? cannot unmarshal (?P<got>string|array|number|bool) into Go value of type (?:\w*util\.SimpleHead|rules\.K8sYamlStruct)'
  - 'error validating data: \[?(?P<missing>apiVersion|kind) not set'
  - 'unable to decode "": Object ''(?P<missing>Kind)'' is missing'
  - 'no matches for kind "(?P<versionless>\w+)" in version ""'
needsHelm: true
cause:
  en: >-
    A document that [[with .file]]`[[.]]`[[else]]a template[[end]] renders is not a Kubernetes object[[with .missing]]:
    it has no `[[.]]`[[end]]. Whitespace trimming (`{{-` or `-}}`) has joined its first line to a comment or to `---`,
    text stands outside the `if` that guards the object, or the file does not write a whole manifest.
  zh: >-
    [[with .file]]`[[.]]` [[else]]某个模板[[end]]渲染出的一个文档不是 Kubernetes 对象[[with .missing]]：缺少 `[[.]]`[[end]]。可能是 `{{-` 或 `-}}` 把它的第一行和注释或 `---` 连在了一起、有内容写在了控制该对象的 `if` 之外，或者这个文件本来就不是完整的清单。
fix:
  en: >-
    Find the document with `helm template --debug`. Keep the newline before `apiVersion:` by ending the action above
    it with `}}`, and move files that are not manifests out of `templates/` or start their names with `_`.
  zh: 用 `helm template --debug` 找到这个文档。把 `apiVersion:` 上一行的结尾改成 `}}` 以保留换行；不是清单的文件请移出 `templates/`，或让文件名以 `_` 开头。
variants:
  - if: .versionless
    cause:
      en: >-
        The chart renders the `[[.versionless]]` with an empty `apiVersion`. Either the helper or condition that
        chooses it has no branch for this cluster's version, or whitespace trimming (`{{-` or `-}}`) has joined that
        line to a comment.
      zh: >-
        chart 渲染的 `[[.versionless]]` 的 `apiVersion` 为空：选择它的 helper 或条件没有覆盖当前集群的版本，或者 `{{-`、`-}}` 吃掉换行，把这一行接到了注释后面。
    fix:
      en: >-
        Look at the object's first lines in `helm template --kube-version YOUR_VERSION`. If `apiVersion:` is empty or
        absent, give the condition an `else`. If it follows a comment, keep the newline before it.
      zh: >-
        请用 `helm template --kube-version 集群版本` 查看该对象的开头几行。如果 `apiVersion:` 为空或不存在，请给条件补上 `else`；如果它接在注释后面，请保留它前面的换行。
  - when:
      line: 'apiVersion not set, kind not set'
    cause:
      en: >-
        A document that the chart renders has neither `apiVersion` nor `kind`. Either `templates/` holds a file that
        is no manifest, such as a values file, or part of an object stands outside the `if` that guards its head.
      zh: >-
        chart 渲染出的某个文档既没有 `apiVersion` 也没有 `kind`：`templates/` 里混入了不是清单的文件（例如 values 文件），或者对象的一部分写在了控制它的 `if` 之外。
    fix:
      en: >-
        Find it in the output of `helm template`; the `# Source:` line above names the file. Move that file out of
        `templates/`, or move the `end`.
      zh: >-
        请在 `helm template` 的输出里找到它，上方的 `# Source:` 行就是文件名。把该文件移出 `templates/`，或者调整 `end` 的位置。
  - when:
      file: '(?:extra|additional)[-_]?(?:objects|manifests|deploy|list|resources)[^/]*$'
    cause:
      en: >-
        `[[.file]]` writes the extra objects from your values, and one comes out as a [[shape .got]], not as a
        Kubernetes object. The value has another shape than this chart takes (a list of maps, or of strings), or the
        template does not give each its own `---`.
      zh: >-
        `[[.file]]` 用来输出 values 里的额外对象，其中有一个渲染成了 `[[shape .got]]`，而不是 Kubernetes 对象。可能是值的结构不是这个 chart 要求的（map 的列表，或字符串的列表），也可能是模板没有给每个对象加上单独的 `---`。
    fix:
      en: >-
        Write it as the example in `helm show values` does, and check the result with `helm template --debug`.
      zh: >-
        请按 `helm show values` 里的示例来写，并用 `helm template --debug` 检查结果。
examples:
  - log: 'Error: YAML parse error on shop/templates/a.yaml: error unmarshaling JSON: while decoding JSON: json: cannot unmarshal string into Go value of type util.SimpleHead'
    says: ['`shop/templates/a.yaml`']
  - log: 'Error: unable to build kubernetes objects from release manifest: error validating "": error validating data: apiVersion not set'
    says: ['no `apiVersion`']
  - log: 'Error: INSTALLATION FAILED: error validating "": error validating data: [apiVersion not set, kind not set]'
    says: ['# Source:']
  - log: 'Error: INSTALLATION FAILED: resource mapping not found for name: "shop" namespace: "" from "": no matches for kind "CronJob" in version ""'
    says: ['empty `apiVersion`']
  - log: 'Error: YAML parse error on shop/templates/extra-objects.yaml: error unmarshaling JSON: cannot unmarshal string into Go value of type releaseutil.SimpleHead'
    says: ['extra objects']
counterexamples:
  - 'error: error validating "notes.yaml": error validating data: apiVersion not set'
