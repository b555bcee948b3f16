version: 1
id: helm-wrapper-only
summary: A tool says that Helm failed, but not why
rank: vague
docs: https://helm.sh/docs/chart_template_guide/debugging/
match:
  - '(?:install|upgrade) retries exhausted|exceeded maximum retries: cannot (?:install|remediate)'
  - '[1-9]\d* chart\(s\) failed|plugin "(?:diff|secrets)" exited with error|failed (?:linting|installing|processing) (?:and installing )?charts'
  - '\bhelm[^\n]*(?:exit status|exited with (?:status|code)|exit code) [1-9]\W*$'
excludes: '(?:installation|upgrade|helm \w+) failed[^:\n]*: (?:\w+\W+){4}|\[ERROR\] \S|Error: (?:[a-z]+\W+){6}'
ask:
  en: >-
    This shows that Helm failed, but not Helm's own error. Please paste as text the lines before it, from `Error:` on,
    or run the same Helm command by hand with `--debug`. With Flux, paste the output of `kubectl describe
    helmrelease`. Add the chart's version and your values, without secrets.
  zh: >-
    这里只能看出 Helm 失败了，看不到 Helm 自己的报错。请以文本形式贴出前面从 `Error:` 开始的内容，或者加上 `--debug` 手动执行同一条 Helm 命令；使用 Flux 的话请贴出 `kubectl describe helmrelease` 的输出。另请附上 chart 版本和你的 values（去掉敏感信息）。
examples:
  - log: 'shop False install retries exhausted'
    says: ['describe helmrelease']
counterexamples:
  - |
    [ERROR] templates/: something that nobody has seen before
    Error: 1 chart(s) linted, 1 chart(s) failed
  - 'Error: plugin "bump" exited with error'
