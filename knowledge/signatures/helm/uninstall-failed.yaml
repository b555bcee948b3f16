version: 1
id: helm-uninstall-failed
summary: An uninstall fails and hides why
rank: vague
docs: https://helm.sh/docs/helm/helm_uninstall/
match:
  - '(?-i:Error): failed to delete release: [\w.-]+\W*$'
excludes: 'uninstall: Failed to delete release: '
ask:
  en: >-
    Helm could not delete some of the release's objects, and says why only with `--debug`. Please run the same `helm
    uninstall` with it, and paste the output as text.
  zh: >-
    Helm 没能删除这个 release 的部分对象，而原因只有加上 `--debug` 才会显示。请带上它重新执行 `helm uninstall`，并以文本形式贴出输出。
examples:
  - log: 'Error: failed to delete release: my-web-shop'
    says: ['--debug']
counterexamples:
  - |-
    uninstall.go:124: [debug] uninstall: Failed to delete release: [the request was refused]
    Error: failed to delete release: shop
