version: 1
id: helm-index-not-cached
summary: A repository's index is not in Helm's cache
rank: cause
docs: https://helm.sh/docs/helm/helm_repo_update/
match:
  - '(?-i:Error): (?:\w+ FAILED: )?open \S*[/\\](?P<repo>[\w.-]+)-index\.yaml: (?:no such file|The system cannot find)'
needsHelm: true
cause:
  en: >-
    Helm lists the repository `[[.repo]]`, but has no cached index for it: it was never fetched, or the repository no
    longer answers. One such entry stops commands that do not use it, too.
  zh: >-
    Helm 的仓库列表里有 `[[.repo]]`，却没有它的索引缓存：可能从未下载过，或者该仓库已经无法访问。只要有一个这样的条目，用不到它的命令也会失败。
fix:
  en: >-
    Run `helm repo update`. If that fails for `[[.repo]]`, drop it with `helm repo remove [[.repo]]`.
  zh: >-
    请执行 `helm repo update`。如果 `[[.repo]]` 更新失败，请用 `helm repo remove [[.repo]]` 删除它。
examples:
  - log: 'Error: open /home/rita/.cache/helm/repository/old-index.yaml: no such file or directory'
    says: ['helm repo remove old']
counterexamples:
  - 'Error: open /srv/search-index.yaml: no such file or directory'
