version: 1
id: helm-namespace-missing
summary: The namespace does not exist
rank: cause
docs: https://helm.sh/docs/helm/helm_install/
match:
  - '(?:failed to create(?: resource)?|Hook [\w-]+ \S+ failed|(?:installation|upgrade) failed): (?:\d+ errors? occurred: \* )?namespaces "(?P<name>[\w.:/-]+)" not found'
cause:
  en: The namespace `[[.name]]` does not exist, and Helm 3 and later do not create it unless asked.
  zh: 命名空间 `[[.name]]` 不存在，而从 Helm 3 起不会自动创建命名空间。
fix:
  en: >-
    Add `--create-namespace` if it is the release's namespace. Otherwise run `kubectl create namespace [[.name]]`
    first, or change the value that names it.
  zh: 如果它就是 release 的命名空间，加上 `--create-namespace` 即可；否则请先执行 `kubectl create namespace [[.name]]`，或修改指定它的那个值。
examples:
  - log: 'Error: INSTALLATION FAILED: create: failed to create: namespaces "web" not found'
    says: ['create namespace web']
  - log: |-
      Error: warning: Hook pre-install shop/templates/job.yaml failed: 1 error occurred:
      * namespaces "tills" not found
    says: ['`tills`']
counterexamples:
  - 'Error from server (NotFound): namespaces "web" not found'
