version: 1
id: helm-name-in-use
summary: A release of that name already exists
rank: cause
docs: https://helm.sh/docs/helm/helm_list/
match:
  - 'cannot re-?use a name that is still in use'
  - 'a release named (?P<release>[\w.-]+) already exists'
cause:
  en: >-
    A release[[with .release]] named `[[.]]`[[else]] of that name[[end]] already exists in the namespace, and `helm
    install` makes only new ones. Plain `helm list` does not show one that is pending or uninstalling.
  zh: >-
    命名空间里已经有[[with .release]]名为 `[[.]]` [[else]]同名[[end]]的 release，而 `helm install` 只能新建。处于 pending 或 uninstalling 状态的 release 在 `helm list` 里默认看不到。
fix:
  en: >-
    Find it with `helm list --all -A` (Helm 4 needs no `--all`). If it is another application, choose a different name.
    If it is this one, update it with `helm upgrade --install`, or remove it with `helm uninstall [[.release | default
    "RELEASE"]] -n [[.namespace | default "NAMESPACE"]]`.
  zh: >-
    请用 `helm list --all -A` 找到它（Helm 4 不需要 `--all`）。如果是别的应用，请换一个名字；如果就是同一个，请用 `helm upgrade --install` 更新，或用 `helm uninstall [[.release | default "RELEASE"]] -n [[.namespace | default "NAMESPACE"]]` 卸载。
variants:
  - when:
      thread: '(?:status\W{1,4}|stuck (?:in|at|on) \W?|UTC |\d,)(?P<state>uninstalling|pending-install)\b'
    cause:
      en: >-
        A release[[with .release]] named `[[.]]`[[else]] of that name[[end]] already exists, and the report shows one
        stuck in `[[.state]]`. It keeps the name, though plain `helm list` may not show it.
      zh: >-
        已经有[[with .release]]名为 `[[.]]` [[else]]同名[[end]]的 release，而且从描述看它卡在了 `[[.state]]` 状态。它仍然占着这个名字，但 `helm list` 默认可能看不到。
    fix:
      en: >-
        Find it with `helm list --all -A` (Helm 4 needs no `--all`), and finish removing it with `helm uninstall`,
        adding `--no-hooks` if that hangs. Then install again.
      zh: >-
        请用 `helm list --all -A` 找到它（Helm 4 不需要 `--all`），再用 `helm uninstall` 彻底卸载（卡住的话加上 `--no-hooks`），然后重新安装。
examples:
  - log: |
      helm install shop ./shop -n web
      Error: INSTALLATION FAILED: cannot re-use a name that is still in use
    says: ['helm uninstall shop -n web']
  - log: |-
      STATUS: uninstalling
      Error: cannot re-use a name that is still in use
    says: ['stuck in `uninstalling`']
  - log: |-
      Uninstalling it first helps.
      Error: cannot re-use a name that is still in use
    says: ['makes only new ones']
counterexamples:
  - 'Conflict. The container name "/shop" is already in use'
