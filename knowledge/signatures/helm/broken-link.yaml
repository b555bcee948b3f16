version: 1
id: helm-broken-link
summary: The chart has a symbolic link that leads nowhere
rank: cause
docs: https://helm.sh/docs/topics/charts/#the-chart-file-structure
match:
  - 'error evaluating symlink (?P<link>[^\s:]+): lstat (?P<target>[^\s:]+): no such file'
needsHelm: true
cause:
  en: >-
    Helm follows every symbolic link in a chart's folder, and `[[.link]]` leads to `[[.target]]`, which does not
    exist.
  zh: >-
    Helm 会跟随 chart 目录里的所有符号链接，而 `[[.link]]` 指向的 `[[.target]]` 并不存在。
fix:
  en: >-
    Create the target or delete the link. If it stands for a dependency, delete it and run `helm dependency update`.
  zh: >-
    请创建目标文件或删除这个链接。如果它代表一个依赖，请删除后执行 `helm dependency update`。
examples:
  - log: |-
      helm install shop .
      Error: error evaluating symlink /src/shop/charts/db.tgz: lstat /src/db.tgz: no such file or directory
    says: ['`/src/db.tgz`']
counterexamples:
  - 'backup: error evaluating symlink /a: lstat /b: no such file or directory'
