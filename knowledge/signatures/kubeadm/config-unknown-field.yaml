version: 1
id: kubeadm-config-unknown-field
summary: The kubeadm configuration has a field that its API does not know
rank: symptom
docs: https://kubernetes.io/docs/reference/config-api/kubeadm-config.v1beta4/
match:
  - 'error unmarshaling configuration .*?Kind:"(?P<kind>\w+)".*? unknown field "(?P<field>[^"]+)"'
  - '(?:kubeadm|strict\.go|initconfiguration\.go).*? unknown field "(?P<field>[^"]+)"'
unless: 'ValidationError|KubeadmControlPlane|KubeadmConfig\b'
rules: [unknown-field]
explains: [kubeadm-preflight-error]
cause:
  en: >-
    [[with .kind]]`[[.]]`[[else]]The kubeadm configuration[[end]] has no field `[[.field]]` at that place in this API
    version: it is misspelt, wrongly indented, or was removed. kubeadm warns and ignores it, so the setting has no
    effect; `kubeadm config validate` fails on it.
  zh: >-
    在当前 API 版本中，[[with .kind]]`[[.]]` [[else]]kubeadm 配置[[end]]的这个位置没有 `[[.field]]` 字段：可能是拼写或缩进有误，也可能已被移除。kubeadm 只会警告并忽略它，所以该设置不生效；`kubeadm config validate` 则会报错。
fix:
  en: >-
    Remove `[[.field]]` from the file or its template, or move it to where the reference for that `apiVersion` has it.
  zh: 请从配置文件或模板中删除 `[[.field]]`，或按该 `apiVersion` 的参考文档把它移到正确的位置。
variants:
  - when:
      thread: 'kubeadm config validate'
    rank: cause
  - when:
      thread: 'error execution phase|Initial timeout of \w+ passed|\[ERROR \w|failed to init master|Process exited with status'
    rank: harmless
    note:
      en: kubeadm only warns of the unknown field `[[.field]]`, and ignores it. Correct or remove it.
      zh: 对于未知字段 `[[.field]]`，kubeadm 只是警告并忽略，改正或删除即可。
examples:
  - log: 'error unmarshaling configuration schema.GroupVersionKind{Group:"kubeadm.k8s.io", Version:"v1beta3", Kind:"ClusterConfiguration"}: json: unknown field "podSubnet"'
    says: ['Remove `podSubnet`']
  - log: |-
      strict.go:55] json: unknown field "type"
      error execution phase preflight
    says: [only warns]
  - log: |-
      kubeadm config validate --config init.yaml
      initconfiguration.go:1] unknown field "dns.type"
    says: ['Remove `dns.type`']
counterexamples:
  - 'error validating data: ValidationError(Deployment.spec): unknown field "replica"'
