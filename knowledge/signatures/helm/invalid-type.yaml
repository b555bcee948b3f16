version: 1
id: helm-invalid-type
summary: A manifest has a list, map or scalar where another belongs
rank: cause
docs: https://kubernetes.io/docs/reference/kubernetes-api/
rules: [type-mismatch, yaml-parse]
match:
  - 'ValidationError\((?P<path>[\w.\[\]/-]+)\): invalid type for [\w.-]+: got "(?P<got>\w+)", expected "(?P<want>\w+)"'
  - 'cannot unmarshal (?P<got>array|object) into Go struct field (?P<path>[\w.]*(?:spec|meta|\.data|stringData|rules|subjects|webhooks|PullSecrets|EnvVar|container|Port\.|volume|probe|toleration)[\w.]*) of type (?P<want>[\w.\[\]*]+)'
  - 'cannot unmarshal (?P<got>string|number|bool) into Go struct field (?P<path>[\w.]*(?:spec|meta|\.data|stringData|rules|subjects|webhooks|PullSecrets|EnvVar|container|Port\.|volume|probe|toleration)[\w.]*) of type (?P<want>\[\][\w.]+|map\[[\w\]]+|v\d[\w.]+|int\d+|bool)'
  - '(?P<path>v\d\w*\.\w+\.[\w.]+(?:: (?-i:[A-Z])\w+)*):(?: [\[\]*]*v\d\w*\.\w+:)* (?:(?P<want>readObjectStart|ReadMapCB): expect \{ or n|(?P<want>decode slice): expect \[ or n|(?P<want>readUint32|ReadBool): |(?P<want>ReadString): expects " or n, but found [{\[])'
  - '(?P<path>\.(?:spec|metadata)\S*): expected (?P<want>list|map|numeric|boolean)[^,\n]*, got'
  - '(?P<path>[\w.\[\]]+) in body must be of type (?P<want>\w+): "(?P<got>\w+)"'
  # Helm 2 gives no path, but the annotations are the only map that it decodes at this point.
  - 'YAML parse error on (?P<file>[^\s:]+): error unmarshaling JSON: .*?cannot unmarshal (?P<got>string|array) into Go value of type (?P<want>map\[string\]string)'
  - 'unable to convert unstructured object to \S+ Kind=(?P<object>\w+): cannot restore (?P<want>struct|slice|map) from:? (?P<got>\w+)'
needsHelm: true
unless: 'KubeletConfiguration|KubeProxyConfiguration|kubeadm|SimpleHead|(?-i:Metadata)\.\w+ of type'
cause:
  en: >-
    `[[.path | default "metadata.annotations"]]` must be a [[shape .want]], but the chart renders [[with .got]]a [[shape .]][[else]]something
    else[[end]] there. A value has another shape than the template expects, or the template prints it without
    `toYaml` or at the wrong indentation.[[with suspects (.path | default "annotations")]] Check [[.]].[[end]]
  zh: >-
    `[[.path | default "metadata.annotations"]]` 必须是 [[shape .want]]，chart 在这里渲染的却是[[with .got]] [[shape .]][[else]]别的类型[[end]]：某个值的结构和模板预期的不一致，或者模板输出时没有经过 `toYaml`、缩进不对。[[with suspects (.path | default "annotations")]]请检查 [[.]]。[[end]]
fix:
  en: >-
    Find the object with `helm template`, and write the value as a [[shape .want]][[if matches "trategy" .path]], such
    as `type: RollingUpdate`[[else if matches "PullSecrets" .path]], as in `- name: regcred`[[else if eq (shape .want) "map"]] (`key: value`)[[else if eq (shape .want) "list"]] (`-
    item`)[[else if ne (shape .want) "string"]], without quotes[[end]]. A template writes a list or map as `{{- toYaml
    . | nindent N }}`.
  zh: >-
    用 `helm template` 找到该对象，把对应的值写成 [[shape .want]][[if matches "trategy" .path]]，如 `type: RollingUpdate`[[end]]。模板里输出列表或映射应写成 `{{- toYaml . | nindent N }}`。
variants:
  - when:
      got: '^null$'
    cause:
      en: >-
        The chart renders `[[.path]]` with nothing under it, and it must be a [[shape .want]]. The value that fills it
        is empty, or the lines below it are indented too little.
      zh: >-
        chart 渲染出的 `[[.path]]` 下面没有任何内容，而它必须是 `[[shape .want]]`。可能是对应的值为空，也可能是它下面几行的缩进不够。
    fix:
      en: >-
        Find it with `helm template`, and set that value. The template should leave the key out when it is empty, with
        `with`.
      zh: >-
        请用 `helm template` 找到它并设置对应的值。值为空时，模板应当用 `with` 连同这个键一起省略。
  - when:
      line: '(?:annotations|labels)\.(?-i:Capabilities|Chart|Files|Release|Template|Values)\)'
    cause:
      en: >-
        The template writes the chart's whole context (`.Chart`, `.Files`, `.Values` and the rest) where annotations or
        labels belong. Most likely it calls `toYaml .` under an `if`, which does not rebind the dot as `with` does.
      zh: >-
        模板把 chart 的整个上下文（`.Chart`、`.Files`、`.Values` 等）写到了注解或标签的位置。多半是它在 `if` 里调用了 `toYaml .`，而 `if` 不会像 `with` 那样重新绑定点号。
    fix:
      en: >-
        In the template, change that `if` to `with`, or give `toYaml` the value itself.
      zh: >-
        请把模板里的这个 `if` 改成 `with`，或者直接把对应的值传给 `toYaml`。
  - when:
      got: '^string$'
      want: '^(?:int\d*|integer|number|bool(?:ean)?)$'
    cause:
      en: >-
        `[[.path]]` must be a [[shape .want]], but the chart renders a string there. The value or the template quotes
        it, or it is `""` or other text.[[with suspects .path]] Check [[.]].[[end]]
      zh: >-
        `[[.path]]` 必须是 [[shape .want]]，chart 渲染的却是字符串：values 或模板给它加了引号，或者它是 `""` 或别的文本。[[with suspects .path]]请检查 [[.]]。[[end]]
    fix:
      en: >-
        Find it with `helm template`. Write the value without quotes and not with `--set-string`. The template should
        not `quote` it, and should leave the field out when it is empty.
      zh: >-
        请用 `helm template` 找到它。这个值不要加引号，也不要用 `--set-string` 传入。模板不应对它使用 `quote`，值为空时应省略该字段。
  - when:
      path: '\.(?:args|command)\[\d+\]$'
      got: '^map$'
    cause:
      en: >-
        `[[.path]]` must be a string, but YAML reads it as a map: it is unquoted, and holds `: ` or ends in a colon,
        as `image:` does when the tag after it is empty.
      zh: >-
        `[[.path]]` 必须是字符串，却被 YAML 解析成了映射：它没加引号，而且含有 `: ` 或以冒号结尾，例如 `image:` 后面的 tag 为空。
    fix:
      en: >-
        Find the argument with `helm template`. Set the value that is missing after the colon, or quote the argument.
      zh: >-
        请用 `helm template` 找到这个参数，补上冒号后缺少的值，或者给参数加引号。
  - if: '.object'
    cause:
      en: >-
        A field of the chart's `[[.object]]` must be a [[if eq .want "slice"]]list[[else]]map[[end]], but is rendered
        as a `[[.got]]`. A value has another shape than the template expects, or is printed without `toYaml`.
      zh: >-
        chart 的 `[[.object]]` 里有个字段必须是[[if eq .want "slice"]]列表[[else]]映射[[end]]，却被渲染成了 `[[.got]]`：某个值的结构与模板预期的不同，或者输出时没有经过 `toYaml`。
    fix:
      en: >-
        Pipe `helm template` into `kubectl apply --dry-run=server -f -`, which names the field, and correct the value
        that fills it.
      zh: >-
        请把 `helm template` 的输出交给 `kubectl apply --dry-run=server -f -`，它会指出具体字段，然后改正对应的值。
  - when:
      line: '(?:annotations|labels|nodeSelector)\S*:? (?:of type string|invalid type for \S+ got "map", expected "string"|ReadString: expects " or n, but found \{)'
      thread: '(?P<dotted>(?:annotations|labels|nodeSelector)\."?[\w-]+\.[\w./-]+)"?(?:=|"\n)'
    cause:
      en: >-
        The dots in `[[.dotted]]` are not escaped, so `--set` builds nested maps from the key, where Kubernetes takes
        only strings.
      zh: >-
        `[[.dotted]]` 里的点没有转义，`--set` 把这个键拆成了嵌套的映射，而 Kubernetes 在这里只接受字符串。
    fix:
      en: >-
        Escape each dot inside the key and quote the argument, as in `--set-string 'annotations.example\.com/name=x'`
        (`\\.` in Terraform), or use a values file.
      zh: >-
        请转义键名中的每个点并给参数加引号，例如 `--set-string 'annotations.example\.com/name=x'`（Terraform 里写 `\\.`），或者改用 values 文件。
  - when:
      line: 'cannot unmarshal object into Go struct field \S*(?:annotations|labels|nodeSelector) of type string'
    cause:
      en: >-
        An entry of `[[.path]]` is a map, and each must be a string. Its key has dots that `--set` took for nesting,
        it is indented too deep, or it is an unquoted `{…}`.
      zh: >-
        `[[.path]]` 中有一项的值是映射，而每一项都必须是字符串：可能是键名里的点被 `--set` 当成了层级、缩进过深，或者 `{…}` 没加引号。
    fix:
      en: >-
        Find it with `helm template --debug`. Write it as one `key: "value"`; in `--set`, escape the key's dots as
        `\.`.
      zh: >-
        请用 `helm template --debug` 找到它，写成单层的 `key: "value"`；使用 `--set` 时，把键名里的点写成 `\.`。
  - when:
      path: 'PullSecrets.*\.name$'
    cause:
      en: >-
        `[[.path]]` must be one name, but the chart renders a [[shape .got]] there. Either you gave `- name:` items
        where this chart takes plain names, or the template puts the whole list under one `name:`.
      zh: >-
        `[[.path]]` 必须是单个名字，而 chart 在这里渲染成了 `[[shape .got]]`。要么这个 chart 接受的是名字的列表，而你写成了 `- name:` 形式；要么是模板把整个列表放到了一个 `name:` 下。
    fix:
      en: >-
        Write the value as the example in `helm show values` does. If yours matches it, the template must `range` over
        the list.
      zh: >-
        请按 `helm show values` 的示例来写。如果你的写法已经一致，模板需要用 `range` 遍历这个列表。
  - when:
      path: 'PullSecrets'
      got: '^string$'
    cause:
      en: >-
        `[[.path]]` is rendered as a plain name, and Kubernetes needs a list of `- name: NAME`. Either the chart passes
        your value on and you gave plain names, or it takes plain names and this template forgets `name:`.
      zh: >-
        `[[.path]]` 渲染出来的只是一个名字，而 Kubernetes 需要 `- name: NAME` 形式的列表。要么 chart 会原样输出你的值，而你只写了名字；要么 chart 接受的就是名字，但这个模板漏写了 `name:`。
    fix:
      en: >-
        Write the value as the example in `helm show values` does: a list of maps, such as `- name: regcred`, or of
        strings. If yours matches it, the template must write each item as a map with `name`.
      zh: >-
        请按 `helm show values` 的示例来写：由 map 组成的列表（如 `- name: regcred`），或字符串列表。如果你的写法已经一致，模板需要把每一项输出成带 `name` 的 map。
  - when:
      want: '^string$'
    if: 'and .got (not (matches `PullSecrets` .path))'
    cause:
      en: >-
        `[[.path]]` must be a string, but YAML reads what the chart renders there as a [[shape .got]]. Either your value
        is written as one, or it is text, such as JSON or digits, that the template leaves unquoted.[[with suspects
        .path]] Check [[.]].[[end]]
      zh: >-
        `[[.path]]` 必须是字符串，而 chart 在这里渲染的内容被 YAML 读成了 `[[shape .got]]`。要么你的值本来就写成了这种类型，要么它是 JSON、数字之类的文本，而模板没有给它加引号。[[with suspects .path]]请检查 [[.]]。[[end]]
    fix:
      en: >-
        Find it with `helm template`. Write your value as a quoted string, or as a block of text after `|`. If it is
        one, the template needs `| quote`; if it stands one level too deep, correct the indentation.
      zh: >-
        请用 `helm template` 找到它。把你的值写成带引号的字符串，或 `|` 之后的多行文本。如果已经是字符串，模板需要加上 `| quote`；如果它多缩进了一层，请改正缩进。
examples:
  - log: 'Error: INSTALLATION FAILED: error validating data: ValidationError(DaemonSet.spec.updateStrategy): invalid type for io.k8s.api.apps.v1.DaemonSetUpdateStrategy: got "string", expected "map"'
    says: ['must be a map', 'type: RollingUpdate']
  - log: 'Error: UPGRADE FAILED: json: cannot unmarshal object into Go struct field PodSpec.spec.template.spec.tolerations of type []v1.Toleration'
    says: ['must be a list']
  - log: 'Error: release shop failed: v1.Deployment.Spec: v1.PodSpec.ImagePullSecrets: []v1.LocalObjectReference: readObjectStart: expect { or n, but found "'
    says: ['ImagePullSecrets', 'a map']
  - log: 'Error: YAML parse error on shop/templates/svc.yaml: json: cannot unmarshal array into Go struct field .metadata.annotations of type map[string]string'
    says: ['must be a map']
  - log: 'Error: release shop failed: v1.Deployment.Spec: v1.PodSpec.NodeSelector: ReadString: expects " or n, but found {, error found in #10 byte'
    says: ['must be a string', 'indentation']
  - log: 'Error: YAML parse error on shop/templates/svc.yaml: error unmarshaling JSON: json: cannot unmarshal string into Go value of type map[string]string'
    says: ['`metadata.annotations` must be a map']
  - log: |-
      helm template shop ./shop --set service.annotations.example.com/team=web
      Error: YAML parse error on shop/templates/svc.yaml: json: cannot unmarshal object into Go struct field .metadata.annotations of type string
    says: ['not escaped']
  - log: 'Error: YAML parse error on shop/templates/svc.yaml: json: cannot unmarshal object into Go struct field .metadata.annotations of type string'
    says: ['each must be a string']
  - log: |-
      helm install shop ./shop -f values.yaml
      command: [run]
      podAnnotations: [a]
      Error: YAML parse error on shop/templates/pod.yaml: json: cannot unmarshal array into Go struct field .metadata.annotations of type map[string]string
    says: ['Check `podAnnotations`.']
  - log: 'Error: UPGRADE FAILED: failed to create patch: unable to convert unstructured object to apps/v1, Kind=Deployment: cannot restore slice from map'
    says: ['must be a list']
  - log: 'Error: INSTALLATION FAILED: ValidationError(Pod.spec.containers[0].args[2]): invalid type for io.k8s.api.core.v1.Container.args: got "map", expected "string"'
    says: ['ends in a colon']
  - log: 'Error: INSTALLATION FAILED: json: cannot unmarshal string into Go struct field ServicePort.spec.ports.nodePort of type int32'
    says: ['without quotes']
  - log: 'Error: error validating "": error validating data: ValidationError(Service.metadata.labels.Chart): invalid type for io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta.labels: got "map", expected "string"'
    says: ['whole context']
  - log: 'Error: error validating "": error validating data: ValidationError(ServiceAccount.imagePullSecrets[0]): invalid type for io.k8s.api.core.v1.LocalObjectReference: got "string", expected "map"'
    says: ['forgets `name:`']
  - log: 'Error: INSTALLATION FAILED: Shop "a" is invalid: spec.names: Invalid value: "null": spec.names in body must be of type array: "null"'
    says: ['nothing under it']
  - log: 'Error: INSTALLATION FAILED: Shop "a" is invalid: spec.size in body must be of type string: "integer"'
    says: ['needs `| quote`']
  - log: 'Error: error validating "": error validating data: ValidationError(Pod.spec.imagePullSecrets[0].name): invalid type for io.k8s.api.core.v1.LocalObjectReference.name: got "array", expected "string"'
    says: ['one name']
counterexamples:
  - 'json: cannot unmarshal array into Go struct field Config.servers of type string'
