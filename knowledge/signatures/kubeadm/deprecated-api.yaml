version: 1
id: kubeadm-deprecated-api
summary: kubeadm warns of a deprecated configuration API
rank: harmless
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-config/
match:
  - 'uses a deprecated API spec: "(?P<apiVersion>[^"]+)"'
note:
  en: The notice about `[[.apiVersion]]` is only a warning; `kubeadm config migrate` updates the file.
  zh: 关于 `[[.apiVersion]]` 的提示只是警告，可以用 `kubeadm config migrate` 更新配置文件。
variants:
  # The warning is the whole report.
  - if: 'and (matches `deprecat|kubeadm[ .-](?:ya?ml|config)|弃用|废弃` .title) (not (mentions `fail|fatal|timed out|\bhang|stuck|error execution|\[ERROR|失败|卡`))'
    rank: symptom
    cause:
      en: >-
        The kubeadm configuration uses the deprecated API `[[.apiVersion]]`. That is only a warning for now, but a
        later kubeadm will refuse the file.
      zh: >-
        kubeadm 配置使用了已弃用的 API `[[.apiVersion]]`。目前这只是警告，但以后的 kubeadm 会拒绝该文件。
    fix:
      en: >-
        Convert it with `kubeadm config migrate --old-config old.yaml --new-config new.yaml`, or change the template
        that generates it to match.
      zh: >-
        请用 `kubeadm config migrate --old-config old.yaml --new-config new.yaml` 转换，或者相应地修改生成它的模板。
examples:
  - log: 'your configuration file uses a deprecated API spec: "kubeadm.k8s.io/v1beta3" (kind: "InitConfiguration")'
    says: [only a warning]
counterexamples:
  - 'your configuration file uses an old API spec: "kubeadm.k8s.io/v1beta2"'
