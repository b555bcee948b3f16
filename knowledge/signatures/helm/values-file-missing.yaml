version: 1
id: helm-values-file-missing
summary: A values file is not where the command says
rank: cause
docs: https://helm.sh/docs/chart_template_guide/values_files/
match:
  - '(?:installation failed|upgrade failed|^Error): open (?P<name>[^\s:]+\.ya?ml): (?:no such file or directory|The system cannot find)'
requires: '\bhelm [^\n]*(?:-f|--values)[ =]'
unless: '-index\.yaml|repositories\.yaml|Chart\.yaml'
cause:
  en: >-
    Helm does not find the values file `[[.name]]`. It looks from the working directory, not inside the chart or its
    repository, and a Helm from a snap or in a container sees only part of the disk.
  zh: Helm 找不到 values 文件 `[[.name]]`。它是从当前目录查找的，而不是在 chart 或仓库里找；通过 snap 安装或在容器里运行的 Helm 也只能看到部分目录。
fix:
  en: >-
    Give `-f` the file's real path, or create it from the defaults with `helm show values CHART`. If it is there, see
    what `type helm` runs, and pass the file as `-f - < FILE`.
  zh: 请给 `-f` 传入正确的路径，或用 `helm show values CHART` 导出默认值来创建它。如果文件确实存在，请用 `type helm` 看看实际运行的是什么，并改用 `-f - < FILE` 传入。
examples:
  - log: |
      helm install shop acme/shop -f prod.yaml
      Error: INSTALLATION FAILED: open prod.yaml: no such file or directory
    says: ['`prod.yaml`']
counterexamples:
  - 'Error: open site.yaml: no such file or directory'
