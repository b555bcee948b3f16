version: 1
id: helm-operation-in-progress
summary: The release is stuck in a pending state
rank: cause
docs: https://helm.sh/docs/helm/helm_rollback/
match:
  - 'another operation \(install/upgrade/rollback\) is in progress'
  - '(?:upgrade failed|create: failed to create): (?P<race>release: already exists|secrets "sh\.helm\.release\.[\w.-]+" already exists)'
explains: [helm-name-in-use]
cause:
  en: >-
    The release's last revision is still `pending-install`, `pending-upgrade` or `pending-rollback`. Unless another
    Helm is really running, an earlier one was interrupted and left it stuck.
  zh: release 的最新版本仍处于 `pending-install`、`pending-upgrade` 或 `pending-rollback` 状态。如果并没有别的 Helm 正在运行，那就是上一次操作被中断后卡住了。
fix:
  en: >-
    Look at `helm history [[.release | default "RELEASE"]] -n [[.namespace | default "NAMESPACE"]]`, and `helm
    rollback` to the last deployed revision. If there is none, uninstall the release, or delete the pending revision's
    Secret, `sh.helm.release.v1.[[.release | default "RELEASE"]].vN`.
  zh: >-
    用 `helm history [[.release | default "RELEASE"]] -n [[.namespace | default "NAMESPACE"]]` 查看，再用 `helm rollback` 回到最近一个 deployed 的版本。如果没有这样的版本，请卸载 release，或删除 pending 版本对应的 Secret `sh.helm.release.v1.[[.release | default "RELEASE"]].vN`。
variants:
  - if: '.race'
    cause:
      en: >-
        The revision that Helm is about to write already exists. Usually two Helm runs upgrade the release at once.
      zh: >-
        Helm 即将写入的 revision 已经存在，通常是有两个 Helm 进程在同时升级这个 release。
    fix:
      en: >-
        Let only one run at a time, and retry. If it persists, compare `helm history` with the release's
        `sh.helm.release.v1.*` Secrets.
      zh: >-
        请确保同一时间只有一个在运行，然后重试。如果仍然失败，请对照 `helm history` 检查该 release 的 `sh.helm.release.v1.*` Secret。
examples:
  - log: 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'
    says: ['helm rollback']
  - log: 'Error: UPGRADE FAILED: release: already exists'
    says: ['two Helm runs']
counterexamples:
  - 'Error: another operation is in progress on this disk'
