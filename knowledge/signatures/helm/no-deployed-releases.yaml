version: 1
id: helm-no-deployed-releases
summary: An upgrade finds no deployed revision
rank: cause
docs: https://helm.sh/docs/helm/helm_uninstall/
match:
  - '(?:"(?P<release>[\w.-]+)" )?has no deployed releases'
cause:
  en: >-
    The release[[with .release]] `[[.]]`[[end]] has no revision in the state `deployed` to upgrade from. Its first
    install failed or is stuck, or it was never installed in this namespace.
  zh: release[[with .release]] `[[.]]` [[end]]没有处于 `deployed` 状态的版本可供升级：首次安装失败或卡住了，也可能它根本没装在这个命名空间里。
fix:
  en: >-
    Check `helm history [[.release | default "RELEASE"]] -n [[.namespace | default "NAMESPACE"]]`. Remove a failed
    first install with `helm uninstall` (Helm 2: `helm delete --purge`), which deletes its objects, and install again
    with `helm upgrade --install`. If it once worked, `helm rollback` to that revision.
  zh: >-
    先看 `helm history [[.release | default "RELEASE"]] -n [[.namespace | default "NAMESPACE"]]`。首次安装失败的话，用 `helm uninstall`（Helm 2 是 `helm delete --purge`）清除（会删除它的对象），再用 `helm upgrade --install` 重装。如果以前成功过，可以 `helm rollback` 到那个版本。
variants:
  - when:
      thread: 'helm rollback[^\n]*\n(?:[^\n]*\n)?Error: [^\n]*has no deployed releases'
    cause:
      en: >-
        `helm rollback` finds no revision in the state `deployed` to mark as superseded: the release was uninstalled,
        or its later revisions all failed or are stuck. Older versions of Helm report that as an error, even after
        restoring the objects.
      zh: >-
        `helm rollback` 找不到处于 `deployed` 状态的 revision 来标记为 superseded：release 已被卸载，或之后的 revision 都失败或卡住了。旧版 Helm 即使已经恢复了对象，也会因此报错。
    fix:
      en: >-
        Upgrade Helm, and roll back again to a revision that `helm history` shows as once working.
      zh: >-
        请升级 Helm，再回滚到 `helm history` 中曾经正常的 revision。
  - if: 'satisfies ">= 3.4" .helmVersion'
    cause:
      en: >-
        Helm finds no release[[with .release]] `[[.]]`[[end]] to upgrade in this namespace: it was never installed
        there, or is uninstalled or stuck in `uninstalling`. This Helm can upgrade a release that merely failed.
      zh: >-
        Helm 在这个命名空间里找不到可升级的 release[[with .release]] `[[.]]`[[end]]：它从未安装在这里，或者已被卸载、卡在 `uninstalling` 状态。这个版本的 Helm 可以升级仅仅是安装失败的 release。
    fix:
      en: >-
        Look for it with `helm list --all -A` (Helm 4 needs no `--all`). Pass its namespace with `-n`, finish removing
        it with `helm uninstall`, or add `--install` if there is none.
      zh: >-
        请用 `helm list --all -A` 查找（Helm 4 不需要 `--all`），然后用 `-n` 指定它的命名空间、用 `helm uninstall` 完成卸载，或在它不存在时加上 `--install`。
examples:
  - log: 'Error: UPGRADE FAILED: "shop" has no deployed releases'
    says: ['helm history shop']
  - log: |-
      helm rollback shop 2
      Error: "shop" has no deployed releases
    says: ['superseded']
  - log: |-
      Helm version: 3.14
      Error: UPGRADE FAILED: "shop" has no deployed releases
    says: ['never installed']
counterexamples:
  - 'The project has no published releases'
