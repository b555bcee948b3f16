version: 1
id: helm-old-syntax
summary: A command is written for another major version of Helm
rank: cause
docs: https://helm.sh/docs/v3/faq/changes_since_helm2/
match:
  - 'unknown flag: (?P<flag>--(?:name|purge|tiller-namespace|service-account|client-only))(?:[^\w-]|$)'
  - 'unknown command "(?P<flag>init|serve|home|reset)" for "helm3?"'
  - 'must either provide a name or specify --generate-name'
requires: '\bhelm|--generate-name|(?-i:Error): unknown flag: --(?:name$|tiller)'
cause:
  en: >-
    The command is written for Helm 2. Since Helm 3 the release name is the first positional argument, and `--name` is
    gone.
  zh: 这条命令是 Helm 2 的写法。从 Helm 3 起，release 名是第一个位置参数，`--name` 已被去掉。
fix:
  en: Drop `--name` and write `helm install NAME CHART`, or use `--generate-name`.
  zh: 请去掉 `--name`，写成 `helm install NAME CHART`，或使用 `--generate-name`。
variants:
  - when:
      flag: 'purge|tiller|service-account|client-only|init|serve|home|reset'
    cause:
      en: >-
        `[[.flag]]` belongs to Helm 2, and was removed in Helm 3 along with Tiller.
      zh: >-
        `[[.flag]]` 是 Helm 2 的用法，在 Helm 3 里已随 Tiller 一起移除。
    fix:
      en: Leave it out. Helm 3 needs no setup, and `helm uninstall` always purges.
      zh: 直接去掉即可。Helm 3 不需要初始化，`helm uninstall` 默认就会彻底删除。
  - when:
      line: 'must either provide a name'
    cause:
      en: >-
        `helm install` got only one argument. Since Helm 3 it needs a release name before the chart; instructions for
        Helm 2 leave it out.
      zh: >-
        `helm install` 只收到了一个参数。从 Helm 3 起，chart 前面必须写 release 名，而为 Helm 2 编写的文档会省略它。
    fix:
      en: >-
        Write `helm install NAME CHART`, or use `--generate-name`.
      zh: >-
        请写成 `helm install NAME CHART`，或使用 `--generate-name`。
examples:
  - log: |
      helm install --name shop acme/shop
      Error: unknown flag: --name
    says: ['helm install NAME CHART']
  - log: 'Error: unknown command "init" for "helm"'
    says: ['needs no setup']
  - log: 'Error: INSTALLATION FAILED: must either provide a name or specify --generate-name'
    says: ['only one argument']
counterexamples:
  - |
    kubectl run --name web
    error: unknown flag: --name
  - |
    helm install shop .
    Error: unknown flag: --name-space
