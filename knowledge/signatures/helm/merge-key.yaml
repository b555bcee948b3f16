version: 1
id: helm-merge-key
summary: A list entry lacks the key by which upgrades merge it
rank: cause
docs: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/update-api-object-kubectl-patch/
match:
  - 'map: (?P<entry>map\[[^\n]{0,200}?\]) does not contain declared merge key: (?P<key>\w+)'
needsHelm: true
cause:
  en: >-
    A list in the old or the new manifest has an entry without `[[.key]]`, by which an upgrade matches entries.[[if
    and (eq .entry "map[]") (eq .key "name")]] The entry is empty; often it is `imagePullSecrets` with an empty
    name.[[end]]
  zh: >-
    旧清单或新清单的某个列表里有一项缺少 `[[.key]]`，而升级时要靠它来对应各项。[[if and (eq .entry "map[]") (eq .key "name")]]这一项是空的，常见于 name 为空的 `imagePullSecrets`。[[end]]
fix:
  en: >-
    Look for it in `helm template` and `helm get manifest`, and fill it in or drop it. If the installed release has
    it, remove it from the live object too; should the upgrade still fail, reinstall.
  zh: >-
    请在 `helm template` 和 `helm get manifest` 的输出里找到它，补全或删除。如果已安装的 release 里也有，请同时从现有对象中删除；升级仍然失败的话就需要重装。
examples:
  - log: 'Error: UPGRADE FAILED: failed to create patch: map: map[] does not contain declared merge key: name'
    says: ['imagePullSecrets']
counterexamples:
  - 'Error from server: map: map[] does not contain declared merge key: name'
