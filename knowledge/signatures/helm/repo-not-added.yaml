version: 1
id: helm-repo-not-added
summary: The chart's repository has not been added
rank: cause
docs: https://helm.sh/docs/helm/helm_repo_add/
match:
  - '(?:Error|failed|helm_release\.[\w-]+): repo (?P<repo>[\w.-]+) not found'
  - 'no repository definition for (?P<url>[\w.:/%~@+-]*[\w/])'
  - 'no cached repo(?:sitory)? (?:for (?P<repo>[\w.-]+) )?found\.'
  - 'non-absolute URLs should be in form of repo_name/path_to_chart, got: (?P<repo>[\w.-]+)'
needsHelm: true
cause:
  en: >-
    This user's Helm knows no repository[[with or .repo .url]] `[[.]]`[[end]].[[if .repo]] It also takes a local path
    that does not exist for `repository/chart`.[[end]]
  zh: >-
    当前用户的 Helm 没有添加仓库[[with or .repo .url]] `[[.]]`[[end]]。[[if .repo]]不存在的本地路径也会被当成 `仓库/chart`。[[end]]
fix:
  en: >-
    Run `helm repo add [[.repo | default "NAME"]] [[.url | default "URL"]]` and `helm repo update`. For a local chart,
    check the working directory and begin the path with `./`.
  zh: >-
    请执行 `helm repo add [[.repo | default "NAME"]] [[.url | default "URL"]]` 和 `helm repo update`。如果是本地 chart，请确认当前目录，并让路径以 `./` 开头。
variants:
  - when:
      line: 'helm-manager-'
    cause:
      en: >-
        Helm could not fetch the index of a dependency's repository. The reason is further up, after `Unable to get an
        update`.
      zh: >-
        Helm 没能获取某个依赖所在仓库的索引，原因在上方 `Unable to get an update` 之后。
    fix:
      en: >-
        Check each `repository` in Chart.yaml with `curl -fL URL/index.yaml`, and run `helm dependency update` without
        `--skip-refresh`.
      zh: >-
        请用 `curl -fL URL/index.yaml` 逐个检查 Chart.yaml 里的 `repository`，再执行不带 `--skip-refresh` 的 `helm dependency update`。
  - when:
      line: 'no cached repo'
    cause:
      en: >-
        A repository is in Helm's list, but its cached index[[with mentions `[\w.-]+-index\.yaml`]], [[.]],[[end]] is
        gone. Helm may read the index of every listed repository, so it need not be this chart's.
      zh: >-
        某个仓库在 Helm 的列表里，但它的索引缓存[[with mentions `[\w.-]+-index\.yaml`]] [[.]] [[end]]不见了。Helm 可能会读取列表里所有仓库的索引，所以它不一定是这个 chart 所在的仓库。
    fix:
      en: >-
        Run `helm repo update` as the same user, and `helm repo remove` any repository that no longer answers.
      zh: >-
        请以同一用户执行 `helm repo update`，并用 `helm repo remove` 删除已经失效的仓库。
  - when:
      line: 'non-absolute URLs'
    cause:
      en: >-
        Helm takes `[[.repo]]` for the chart, but it is neither a local folder nor `REPOSITORY/CHART`. The prefix is
        missing, or the arguments are in the wrong order.
      zh: >-
        Helm 把 `[[.repo]]` 当成了 chart，但它既不是本地目录，也不是 `仓库/chart` 的形式：缺少仓库前缀，或者参数顺序写反了。
    fix:
      en: >-
        Write `helm install RELEASE REPOSITORY/CHART`, with the release name first, or give the path of the chart.
      zh: >-
        请写成 `helm install RELEASE 仓库/CHART`（release 名在前），或者给出 chart 的路径。
examples:
  - log: 'Error: INSTALLATION FAILED: repo acme not found'
    says: ['helm repo add acme URL']
  - log: '* helm_release.shop: repo acme not found'
    says: ['helm repo add acme']
  - log: 'Error: no cached repository for helm-manager-0a1b found. (try ''helm repo update'')'
    says: ['dependency''s repository']
  - log: 'Error: no cached repo found. (try ''helm repo update''): open /home/me/.cache/helm/repository/old-index.yaml: no such file or directory'
    says: ['`old-index.yaml`']
  - log: 'Error: INSTALLATION FAILED: non-absolute URLs should be in form of repo_name/path_to_chart, got: shop'
    says: ['wrong order']
counterexamples:
  - 'Error: repo tools not found in this organisation'
