version: 1
id: helm-arguments
summary: The command has too many or too few arguments
rank: cause
docs: https://helm.sh/docs/helm/helm_install/
match:
  - 'expected at most two arguments, unexpected arguments: ?(?P<extra>[^\n`]{0,80})'
  - '"helm (?:install|upgrade|template)" requires (?:at least )?\d arguments?'
cause:
  en: >-
    Helm takes just a release name and a chart, and got [[with .extra]]more: `[[.]]`[[else]]something else[[end]].
    Usually the shell split the command: a space in or after a `--set` value, an empty variable, or a `\` that is not
    last on its line.
  zh: >-
    Helm 只接受 release 名和 chart 两个参数，实际收到的[[with .extra]]还多了 `[[.]]`[[else]]数量不对[[end]]。通常是 shell 把命令拆错了：`--set` 的值里有空格、变量为空，或者 `\` 后面还有字符。
fix:
  en: >-
    Write it on one line, with `NAME CHART --set 'key=value'` after `install` or `upgrade`, and each value quoted.
    PowerShell does not continue lines with `\`.
  zh: >-
    请写成一行：在 `install` 或 `upgrade` 之后依次写 `NAME CHART --set 'key=value'`，每个值都加上引号。PowerShell 不支持用 `\` 续行。
variants:
  - if: 'not .extra'
    cause:
      en: >-
        Helm needs exactly a release name and a chart, and got fewer or more arguments. One of the two is left out or is
        an empty variable, or the shell split or cut the command at a space, a `#` or a `\` that is not last on its
        line.
      zh: >-
        Helm 需要恰好两个参数（release 名和 chart），而实际收到的多了或少了。可能是漏写了其中一个或变量为空，也可能是 shell 在空格、`#` 或不在行尾的 `\` 处把命令拆开、截断了。
examples:
  - log: 'Error: INSTALLATION FAILED: expected at most two arguments, unexpected arguments: tier=web'
    says: ['`tier=web`']
  - log: 'Error: "helm upgrade" requires 2 arguments'
    says: ['fewer or more']
counterexamples:
  - '"docker build" requires exactly 1 argument'
