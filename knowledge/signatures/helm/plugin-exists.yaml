version: 1
id: helm-plugin-exists
summary: The plugin is already installed
rank: cause
docs: https://helm.sh/docs/topics/plugins/
match:
  - 'Error: plugin already exists'
needsHelm: true
cause:
  en: >-
    A plugin of that name is already in Helm's plugin folder, perhaps from an install that failed halfway.
  zh: >-
    Helm 的插件目录里已经有同名插件，可能是之前安装到一半留下的。
fix:
  en: >-
    Run `helm plugin update NAME`, or `helm plugin uninstall NAME` and install again. In a script, check `helm plugin
    list` first.
  zh: >-
    请执行 `helm plugin update NAME`，或先 `helm plugin uninstall NAME` 再安装。在脚本里请先检查 `helm plugin list`。
examples:
  - log: |-
      helm plugin install https://git.example/a
      Error: plugin already exists
    says: ['helm plugin update']
counterexamples:
  - |-
    vault plugin register
    Error: plugin already exists
