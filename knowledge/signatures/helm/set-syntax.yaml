version: 1
id: helm-set-syntax
summary: An argument of --set does not parse
rank: cause
docs: https://helm.sh/docs/intro/using_helm/#the-format-and-limitations-of---set
match:
  - 'failed parsing key "(?P<key>[^"]+)" with value .*?(?P<problem>key (?:map )?"[^"]*" has no value|list must terminate with ''\}''|unable to parse key|error parsing index)'
  - 'failed parsing --set(?:-string)? data: (?P<problem>key (?:map )?"[^"]*" has no value|list must terminate with ''\}''|[^\n`]{3,100})'
  - 'failed parsing --set-(?P<json>json) data'
cause:
  en: >-
    Helm's `--set` syntax cannot read [[with .key]]the value of `[[.]]`[[else]]one of the arguments[[end]]
    (`[[.problem]]`). A comma starts a new `key=value` pair, so a value with commas is split; so is one that the shell
    cuts at a space.
  zh: >-
    Helm 的 `--set` 语法解析不了[[with .key]] `[[.]]` 的值[[else]]某个参数[[end]]（`[[.problem]]`）。逗号表示下一个 `key=value` 的开始，所以含逗号的值会被拆开；没加引号时 shell 也会在空格处截断。
fix:
  en: >-
    Escape each comma with a backslash and quote the argument, `--set 'key=a\,b'` (`\\,` in Terraform), or write a
    list as `'key={a,b}'`. A values file or `--set-literal` needs no escaping.
  zh: 请用反斜杠转义逗号并给参数加引号：`--set 'key=a\,b'`（Terraform 里写 `\\,`）；列表写成 `'key={a,b}'`。改用 values 文件或 `--set-literal` 则无需转义。
variants:
  - when:
      problem: 'list must terminate'
    cause:
      en: >-
        `--set` reads a value that begins with a brace, `{`, as a list, so JSON or a template in [[with
        .key]]`[[.]]`[[else]]the argument[[end]] does not parse. Commas in it split it too.
      zh: >-
        `--set` 会把以 `{` 开头的值当成列表，所以[[with .key]] `[[.]]` [[else]]参数[[end]]里的 JSON 或模板无法解析，其中的逗号也会把值拆开。
    fix:
      en: >-
        Put it in a values file (`values` with `yamlencode` in Terraform), or use `--set-json` or `--set-literal`.
        Otherwise escape each brace and comma with a backslash.
      zh: 请把它写进 values 文件（Terraform 里用 `values` 加 `yamlencode`），或改用 `--set-json`、`--set-literal`；否则需要用反斜杠转义每个花括号和逗号。
  - when:
      problem: 'is nil, not'
    cause:
      en: >-
        `--set` adds a key under one that is null, and Helm cannot do that. A values file leaves that parent key empty,
        or an earlier `--set` makes it `null`.
      zh: >-
        `--set` 要在一个值为 null 的键下面添加子键，Helm 做不到。可能是 values 文件把这个上级键留空了，或者前面的 `--set` 把它设成了 `null`。
    fix:
      en: >-
        Remove the empty key from the values file, or write `{}` after it.
      zh: >-
        请从 values 文件里删掉这个空键，或在它后面写上 `{}`。
  - when:
      problem: 'unable to parse key|parsing index'
    cause:
      en: >-
        A key given to `--set` does not fit the other values (`[[.problem]]`): it treats a string as a map or list, or
        its index is not a number.
      zh: >-
        `--set` 的某个键和其他值对不上（`[[.problem]]`）：把字符串当成了映射或列表，或者下标不是数字。
    fix:
      en: >-
        Set each key with one shape only, escape dots inside a key as `\.`, and quote the argument. A values file
        avoids all of this.
      zh: 同一个键只能按一种结构来设置；键名里的点要转义为 `\.`，并给参数加引号。改用 values 文件可以避免这些问题。
  - if: '.json'
    cause:
      en: >-
        An argument of `--set-json` is not `key=JSON`. Often the shell has removed its double quotes.
      zh: >-
        `--set-json` 的某个参数不是 `key=JSON` 的形式，常见原因是其中的双引号被 shell 去掉了。
    fix:
      en: >-
        Put it in single quotes, as in `--set-json 'key={"a":"b"}'`, or use a values file.
      zh: >-
        请用单引号括起来，例如 `--set-json 'key={"a":"b"}'`，或者改用 values 文件。
examples:
  - log: 'Error: failed parsing --set data: key "blue" has no value'
    says: ['comma']
  - log: 'Error: failed parsing key "config" with value {"a":1, list must terminate with ''}'''
    says: ['`config`', '--set-json']
  - log: 'Error: failed parsing --set data: unable to parse key: interface conversion: interface {} is string, not []interface {}'
    says: ['one shape']
  - log: 'Error: failed parsing --set-json data labels={a:b}'
    says: ['single quotes']
  - log: 'Error: failed parsing --set data: unable to parse key: interface conversion: interface {} is nil, not map[string]interface {}'
    says: ['is null']
counterexamples:
  - 'failed parsing config: key "port" has no value'
