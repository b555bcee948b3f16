version: 1
id: helm-concurrent-change
summary: Something else changed an object during the upgrade
rank: symptom
docs: https://kubernetes.io/docs/reference/using-api/api-concepts/
match:
  - '(?:installation|upgrade|install) failed: .*?Operation cannot be fulfilled on (?P<kind>[\w.]+) "(?P<name>[\w.:-]+)": the object has been modified'
cause:
  en: >-
    Something else changed `[[.kind]]` `[[.name]]` while Helm was writing it, or the template sets
    `metadata.resourceVersion`.
  zh: >-
    Helm 写入 `[[.kind]]` `[[.name]]` 的同时，有别的程序修改了它；或者模板里写了 `metadata.resourceVersion`。
fix:
  en: >-
    Retry. If it fails every time, remove `resourceVersion` from the template.
  zh: >-
    请重试。如果每次都失败，请从模板里删掉 `resourceVersion`。
examples:
  - log: 'Error: UPGRADE FAILED: Operation cannot be fulfilled on deployments.apps "web": the object has been modified'
    says: ['`web`']
counterexamples:
  - 'Operation cannot be fulfilled on pods "web": the object has been modified'
