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
needsHelm: true
unless: 'KubeletConfiguration|KubeProxyConfiguration|kubeadm|SimpleHead|(?-i:Metadata)\.\w+ of type'
cause:
  en: >-
    `[[.path | default "metadata.annotations"]]` must be a [[shape .want]], but the chart renders [[with .got]]a [[shape .]][[else]]something
    else[[end]] there. A value has another shape than the template expects, or the template prints it without
    `toYaml` or at the wrong indentation.[[with suspects]] Check [[.]].[[end]]
  zh: >-
    `[[.path | default "metadata.annotations"]]` 必须是 [[shape .want]]，chart 在这里渲染的却是[[with .got]] [[shape .]][[else]]别的类型[[end]]：某个值的结构和模板预期的不一致，或者模板输出时没有经过 `toYaml`、缩进不对。[[with suspects]]请检查 [[.]]。[[end]]
fix:
  en: >-
    Find the object with `helm template`, and write the value as a [[shape .want]][[if matches "trategy" .path]], such
    as `type: RollingUpdate`[[else if matches "PullSecrets" .path]], as in `- name: regcred`[[else if eq (shape .want) "map"]] (`key: value`)[[else if eq (shape .want) "list"]] (`-
    item`)[[else if ne (shape .want) "string"]], without quotes[[end]]. A template writes a list or map as `{{- toYaml
    . | nindent N }}`.
  zh: >-
    用 `helm template` 找到该对象，把对应的值写成 [[shape .want]][[if matches "trategy" .path]]，如 `type: RollingUpdate`[[end]]。模板里输出列表或映射应写成 `{{- toYaml . | nindent N }}`。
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
counterexamples:
  - 'json: cannot unmarshal array into Go struct field Config.servers of type string'
