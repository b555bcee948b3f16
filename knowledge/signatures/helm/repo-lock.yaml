version: 1
id: helm-repo-lock
summary: Helm on Windows locks its own list of repositories
rank: cause
docs: https://helm.sh/docs/helm/helm_repo_add/
match:
  - 'repositories\.yaml: The process cannot access the file because another process has locked a portion'
cause:
  en: >-
    Helm 2.15 and the betas of Helm 3 lock `repositories.yaml` and then open it, which Windows forbids. No other
    process is involved.
  zh: >-
    Helm 2.15 和 Helm 3 的 beta 版会先锁住 `repositories.yaml` 再去读写它，而 Windows 不允许这样做。这与其他进程无关。
fix:
  en: >-
    Upgrade Helm. From 2.16 and 3.0 on, it locks a separate file.
  zh: >-
    请升级 Helm。从 2.16 和 3.0 起，它改为锁定单独的文件。
examples:
  - log: 'Error: read C:\Users\me\.helm\repository\repositories.yaml: The process cannot access the file because another process has locked a portion of the file.'
    says: ['2.16']
counterexamples:
  - 'read C:\shop\data.db: The process cannot access the file because another process has locked a portion of the file.'
