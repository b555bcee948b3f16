version: 1
id: helm-plugin-unsigned
summary: Helm 4 cannot verify a plugin
rank: cause
docs: https://helm.sh/docs/helm/helm_plugin_install/
match:
  - 'plugin source does not support verification'
cause:
  en: >-
    Helm 4 verifies a plugin's signature by default, and a git repository or folder has none.
  zh: >-
    Helm 4 默认会校验插件的签名，而 git 仓库或本地目录没有签名。
fix:
  en: >-
    Install a signed archive of the plugin, or add `--verify=false` if you trust its source.
  zh: >-
    请安装该插件带签名的压缩包；如果信任其来源，也可以加上 `--verify=false`。
examples:
  - log: 'Error: plugin source does not support verification. Use --verify=false to skip verification'
    says: ['Helm 4']
counterexamples:
  - 'Installed plugin: diff'
