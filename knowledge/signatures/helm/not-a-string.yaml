version: 1
id: helm-not-a-string
summary: A number or boolean stands where Kubernetes needs a string
rank: cause
docs: https://helm.sh/docs/howto/charts_tips_and_tricks/#quote-strings-dont-quote-integers
rules: [type-mismatch, yaml-parse]
match:
  - 'cannot unmarshal (?P<got>number|bool) into Go struct field (?P<path>[\w.]*(?:spec|meta|\.data|stringData|rules|subjects|webhooks|PullSecrets|EnvVar|container|Port\.|volume|probe|toleration)[\w.]*) of type string'
  - '(?P<path>v\d\w*\.\w+\.[\w.]+(?:: (?-i:[A-Z])\w+)*):(?: [\[\]*]*v\d\w*\.\w+:)* ReadString: expects " or n, but found [\dtf-](?:, error found in #\d+ byte of \.\.\.\|(?P<tail>[\w./-]*)":)?'
  - '(?P<path>\.(?:spec|metadata|data|stringData)\S*): expected string, got &value\.valueUnstructured\{Value:(?:\d|true|false)'
  - '(?P<path>[\w.]+) accessor error: contains non-string (?:key|value) in the map'
  - 'json: expect char ''"'' but got char ''[\dtf-]'''
  - 'cannot convert (?:int64|float64|bool) to string'
  - 'ReadString: expects " or n, but found [\dtf-]'
  - 'YAML parse error on (?P<file>[^\s:]+): error unmarshaling JSON: .*?cannot unmarshal (?:number|bool) into Go value of type string'
needsHelm: true
unless: 'KubeletConfiguration|KubeProxyConfiguration|kubeadm'
find:
  - 'bigger context \.\.\.\|.*"(?P<key>[\w./-]+)":(?:\d+|true|false)[,}]'
  - '"name":"(?P<variable>\w+)","value":(?:\d|true|false)'
explains: [helm-name-in-use, helm-no-deployed-releases, helm-object-not-in-release]
cause:
  en: >-
    The chart renders a number or boolean [[with .path]]in `[[replace "v1.EnvVar.v1." "v1." .]]`[[else]]in a field[[end]][[with or .variable .key]],
    for `[[.]]`[[end]], where Kubernetes takes only strings. Env values, labels, annotations and ConfigMap data are
    strings even when they look like numbers.
  zh: >-
    chart 在[[with .path]] `[[.]]` [[else]]某个字段[[end]]里[[with or .variable .key]]（`[[.]]`）[[end]]渲染了数字或布尔值，而 Kubernetes 在这里只接受字符串。环境变量的值、标签、注解和 ConfigMap 的数据即使是数字也必须写成字符串。
fix:
  en: >-
    Write it with `| quote` in the template. If the template passes your value on with `toYaml`, quote it in your
    values or use `--set-string`.
  zh: 请在模板里给它加上 `| quote`。如果模板是用 `toYaml` 原样输出的，请在 values 里加引号，或改用 `--set-string`。
variants:
  - when:
      path: '(?:service\.port|ports)\.name$'
    cause:
      en: >-
        The chart renders a number as a port's name, in `[[.path]]`. A name needs a letter, so quotes do not help.
      zh: >-
        chart 把一个数字渲染成了端口名（`[[.path]]`）。端口名必须含有字母，加引号解决不了。
    fix:
      en: >-
        [[if matches `backend` .path]]Give the value a port name such as `http`; to use the number, the template must
        write it under `port.number`.[[else]]Name the port, as in `http`. If the chart takes a map of ports, the key
        is the name.[[end]]
      zh: >-
        [[if matches `backend` .path]]请把这个值设为端口名，如 `http`；要用数字的话，模板必须把它写在 `port.number` 下。[[else]]请给端口起个名字，如 `http`。如果 chart 用映射来配置端口，键就是端口名。[[end]]
  - when:
      line: '\benv\.name of type string|EnvVar\S* (?:Name: )?ReadString.*"name":\d'
    cause:
      en: >-
        The chart renders a number as the name of an environment variable. The template loops over a map of names and
        values, and was given a list, whose keys are 0, 1 and so on.
      zh: >-
        chart 把数字渲染成了环境变量的名字。模板遍历的是“名字: 值”形式的 map，而传入的是列表，列表的键是 0、1……
    fix:
      en: >-
        Write that value as a map, `NAME: "value"`, not as a list of `- name:` items. Quotes do not help.
      zh: >-
        请把这个值写成 map（`NAME: "value"`），不要写成 `- name:` 形式的列表。加引号没有用。
examples:
  - log: 'Error: INSTALLATION FAILED: json: cannot unmarshal bool into Go struct field EnvVar.spec.template.spec.containers.env.value of type string'
    says: ['containers.env.value', '| quote']
  - log: 'Error: release shop failed: v1.ConfigMap.Data: ReadString: expects " or n, but found 8, error found in #10 byte of ...|"port":80}|..., bigger context ...|"data":{"port":80},"kind|...'
    says: ['for `port`']
  - log: 'Error: YAML parse error on shop/templates/svc.yaml: error unmarshaling JSON: json: cannot unmarshal number into Go value of type string'
    says: ['| quote']
  - log: 'Error: UPGRADE FAILED: [pos 100]: json: expect char ''"'' but got char ''8'''
    says: ['quote']
  - log: 'Error: INSTALLATION FAILED: json: cannot unmarshal number into Go struct field ServiceBackendPort.spec.rules.http.paths.backend.service.port.name of type string'
    says: ['`port.number`']
  - log: 'Error: INSTALLATION FAILED: Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal number into Go struct field EnvVar.spec.template.spec.containers.env.name of type string'
    says: ['was given a list']
counterexamples:
  - 'The chart''s pod logs: json: cannot unmarshal number into Go struct field Settings.version of type string'
