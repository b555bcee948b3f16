version: 1
id: helm-unreadable-answer
summary: The cluster gives Helm an answer with no reason in it
rank: vague
docs: https://helm.sh/docs/chart_template_guide/debugging/
match:
  - '(?:release manifest|failed to install CRD \S+): unknown(?: \(post [\w.]+\))?\W*$'
  - 'error validating "": error validating data: invalid character ''<'' looking for beginning'
ask:
  en: >-
    Helm could not read what it was sent, so this error does not give the reason; a proxy in front of the API server
    often has this effect. Please paste the output of the same command with `--debug`, and say whether `helm template
    … | kubectl apply --dry-run=server -f -` works.
  zh: >-
    Helm 没能读懂收到的内容，所以这条报错看不出原因；API server 前面有代理时常会这样。请贴出同一条命令加上 `--debug` 后的输出，并说明 `helm template … | kubectl apply --dry-run=server -f -` 能否成功。
examples:
  - log: 'Error: INSTALLATION FAILED: unable to build kubernetes objects from release manifest: unknown'
    says: ['--debug']
counterexamples:
  - 'unable to build kubernetes objects from release manifest: unknown field'
