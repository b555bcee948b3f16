version: 1
id: helm-powershell-braces
summary: PowerShell takes the braces of a --set list for code
rank: cause
docs: https://helm.sh/docs/intro/using_helm/#the-format-and-limitations-of---set
match:
  - 'unknown shorthand flag: ''e'' in -encodedCommand'
needsHelm: true
cause:
  en: >-
    PowerShell reads the unquoted `{…}` in the command as a script block, and passes Helm `-encodedCommand` in its
    place.
  zh: >-
    PowerShell 把命令里没加引号的 `{…}` 当成了脚本块，传给 Helm 的就成了 `-encodedCommand`。
fix:
  en: >-
    Quote the whole argument, as in `--set "key={a,b}"`.
  zh: >-
    请给整个参数加上引号，例如 `--set "key={a,b}"`。
examples:
  - log: |-
      helm install shop . --set zones={a}
      Error: unknown shorthand flag: 'e' in -encodedCommand
    says: ['script block']
counterexamples:
  - 'docker says: unknown shorthand flag: ''e'' in -encodedCommand'
