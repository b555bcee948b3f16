version: 1
id: helm-file-permission
summary: Helm may not read or write a local file
rank: cause
docs: https://helm.sh/docs/helm/helm/
match:
  - '(?:Error|failed): (?:[^\n:]{1,60}: )?(?:open|mkdir|stat) (?P<name>/\S*(?:helm|\.cache|\.config)[^\s:]*): (?:permission denied|read-only file system)'
needsHelm: true
explains: [helm-repo-unreachable]
cause:
  en: >-
    Helm may not use `[[.name]]`. Usually an earlier `sudo helm` created it, or the home directory is not writable, as
    in many containers.
  zh: >-
    Helm 无权访问 `[[.name]]`。通常是之前用 `sudo helm` 创建了它，或者家目录不可写（容器里很常见）。
fix:
  en: >-
    Give it to your user with `chown`, or point `HELM_CACHE_HOME`, `HELM_CONFIG_HOME` and `HELM_DATA_HOME` at a
    writable folder.
  zh: >-
    请用 `chown` 把它交给当前用户，或者把 `HELM_CACHE_HOME`、`HELM_CONFIG_HOME` 和 `HELM_DATA_HOME` 指向可写的目录。
examples:
  - log: 'Error: open /home/me/.config/helm/repositories.lock: permission denied'
    says: ['HELM_CONFIG_HOME']
counterexamples:
  - 'Error: open /home/me/.cache/go/x: permission denied'
