version: 1
id: kubelet-file-access
summary: The kubelet cannot write its files
rank: symptom
docs: https://kubernetes.io/docs/reference/node/kubelet-files/
match:
  - '(?:failed to run Kubelet|failed to construct kubelet dependencies|Failed to initialize internal modules)\W.*?(?:open|mkdir|write) (?P<name>/(?:var|etc|opt|data|home)/[^\s:]+): (?P<problem>permission denied|read-only file system|no space left on device)'
  - 'Kubelet needs to run as uid'
cause:
  en: >-
    The kubelet [[with .name]]cannot use `[[.]]`: `[[$.problem]]`[[else]]is not run as root[[end]].
  zh: >-
    kubelet [[with .name]]无法使用 `[[.]]`：`[[$.problem]]`[[else]]没有以 root 身份运行[[end]]。
fix:
  en: >-
    [[if matches "space" .problem]]Free space or inodes on that file system (`df -h`, `df -i`).[[else]]Start it as
    root with `systemctl start kubelet`, and check that its folders are mounted writable and that SELinux allows
    them.[[end]]
  zh: >-
    [[if matches "space" .problem]]请释放该文件系统的空间或 inode（`df -h`、`df -i`）。[[else]]请以 root 身份通过 `systemctl start kubelet` 启动，并确认它的目录以可写方式挂载且未被 SELinux 拦截。[[end]]
examples:
  - log: 'failed to run Kubelet: mkdir /var/lib/kubelet/pods: no space left on device'
    says: ['df -i']
  - log: 'Kubelet needs to run as uid `0`. It is being run as 1000'
    says: ['as root']
  - log: '"Failed to initialize internal modules" err="error creating pods directory: mkdir /var/lib/kubelet/pods: no space left on device"'
    says: ['df -i']
counterexamples:
  - 'open /var/log/app.log: permission denied'
