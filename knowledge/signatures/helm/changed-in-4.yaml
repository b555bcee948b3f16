version: 1
id: helm-changed-in-4
summary: The command is written for Helm 3
rank: cause
docs: https://helm.sh/docs/overview/
match:
  - 'for "--post-renderer" flag: plugin: \{Name:(?P<renderer>\S+) Type:postrenderer/v1\} not found'
  - 'Error: invalid reference: invalid registry "(?P<registry>[^"]*/[^"]*)"'
  - '\bhelm (?:list|ls)\b[^\n]*\n(?:[^\n]*\n){0,2}?Error: unknown (?:flag: --all(?:$|[^\w-])|shorthand flag: \x27a\x27)'
requires: '\bhelm|--post-renderer'
cause:
  en: >-
    Helm 4 removed `--all` (`-a`) from `helm list`, which now shows releases in every state.
  zh: >-
    Helm 4 移除了 `helm list` 的 `--all`（`-a`），现在默认就会列出所有状态的 release。
fix:
  en: >-
    Drop the flag. If another tool passes it, update that tool, or keep Helm 3 for it.
  zh: >-
    请去掉这个参数。如果是其他工具传入的，请升级该工具，或继续为它使用 Helm 3。
variants:
  - if: '.renderer'
    cause:
      en: >-
        In Helm 4, `--post-renderer` takes the name of a plugin, not a program, and no plugin is named
        `[[.renderer]]`.
      zh: >-
        在 Helm 4 中，`--post-renderer` 接受的是插件名而不是可执行文件，而当前没有名为 `[[.renderer]]` 的插件。
    fix:
      en: >-
        Wrap the program in a plugin of type `postrenderer/v1`, install that and pass its name. If another tool passes
        the flag, update that tool, or keep Helm 3 for it.
      zh: >-
        请把该程序封装成 `postrenderer/v1` 类型的插件，安装后传入插件名。如果是其他工具传入的，请升级该工具，或继续为它使用 Helm 3。
  - if: '.registry'
    cause:
      en: >-
        `helm registry login` takes only a host name, and `[[.registry]]` has a scheme or a path. Helm 4 no longer
        overlooks that.
      zh: >-
        `helm registry login` 只接受主机名，而 `[[.registry]]` 带有协议或路径。Helm 4 不再容忍这种写法。
    fix:
      en: >-
        Log in with the host alone, as in `helm registry login registry.example.com`.
      zh: >-
        请只用主机名登录，例如 `helm registry login registry.example.com`。
examples:
  - log: |-
      helm list --all
      Error: unknown flag: --all
    says: ['every state']
  - log: 'Error: invalid argument "./patch.sh" for "--post-renderer" flag: plugin: {Name:./patch.sh Type:postrenderer/v1} not found'
    says: ['name of a plugin']
  - log: |-
      helm registry login registry.example/charts
      Error: invalid reference: invalid registry "registry.example/charts"
    says: ['only a host name']
counterexamples:
  - |-
    helm uninstall --all
    Error: unknown flag: --all
