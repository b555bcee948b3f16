version: 1
id: helm-repo-list
summary: Helm's list of repositories is empty or holds that name
rank: cause
docs: https://helm.sh/docs/helm/helm_repo_add/
match:
  - 'repository name \((?P<name>[\w.-]+)\) already exists'
  - 'no repositories found\. You must add one|Couldn''t load repositories file'
  - 'Error: no repositories (?:configured|to show)'
requires: '\bhelm|repository name \(|You must add one|load repositories file'
unless: 'permission denied|error converting YAML|error unmarshaling'
cause:
  en: >-
    This user's Helm has no chart repositories. Each user has a list, so `sudo` and CI jobs start with an empty one.
  zh: >-
    当前用户的 Helm 没有添加任何 chart 仓库。仓库列表按用户保存，所以 `sudo` 和 CI 任务里一开始都是空的。
fix:
  en: >-
    Run `helm repo add NAME URL` as the same user. Helm 2 needs `helm init --client-only` first.
  zh: >-
    请以同一个用户执行 `helm repo add NAME URL`。Helm 2 需要先执行 `helm init --client-only`。
variants:
  - if: .name
    cause:
      en: >-
        A repository named `[[.name]]` is already added, with another address or other credentials.
      zh: >-
        已经添加过名为 `[[.name]]` 的仓库，而且地址或凭据不同。
    fix:
      en: >-
        Replace it with `helm repo add --force-update [[.name]] URL`.
      zh: >-
        请用 `helm repo add --force-update [[.name]] URL` 覆盖它。
examples:
  - log: 'Error: no repositories found. You must add one before updating'
    says: ['same user']
  - log: 'Error: repository name (acme) already exists, please specify a different name'
    says: ['--force-update']
  - log: |-
      helm search repo shop
      Error: no repositories configured
    says: ['helm repo add']
counterexamples:
  - 'Error: repository already exists'
  - 'Error: couldn''t load repositories file (/home/me/.config/helm/repositories.yaml): open /home/me/.config/helm/repositories.yaml: permission denied'
