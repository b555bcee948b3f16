version: 1
id: kubelet-unit-workdir
summary: The kubelet unit's working directory does not exist
rank: cause
docs: https://www.freedesktop.org/software/systemd/man/latest/systemd.exec.html#WorkingDirectory=
match:
  - 'Failed at step CHDIR spawning \S*(?P<unit>kubelet|kube-proxy)'
  - '(?P<unit>kubelet|kube-proxy)\b.*?(?:status=200/CHDIR|Failed at step CHDIR)'
unless: 'permission denied'
find:
  - 'WorkingDirectory=(?P<dir>/[\w/.-]+)'
cause:
  en: >-
    systemd cannot enter the `WorkingDirectory` of the `[[.unit]]` unit, because that directory does not exist. The
    message names the binary, but the binary is not what is missing.
  zh: >-
    `[[.unit]]` 服务的 `WorkingDirectory`（工作目录）不存在，systemd 无法进入。报错里写的是可执行文件的路径，但缺的并不是它。
fix:
  en: |-
    Create the directory that `systemctl show -p WorkingDirectory [[.unit]]` prints, and restart:

    ```sh
    mkdir -p [[if .dir]][[.dir]][[else]]/var/lib/[[.unit]][[end]]
    systemctl restart [[.unit]]
    ```
  zh: |-
    创建 `systemctl show -p WorkingDirectory [[.unit]]` 显示的目录，然后重启服务：

    ```sh
    mkdir -p [[if .dir]][[.dir]][[else]]/var/lib/[[.unit]][[end]]
    systemctl restart [[.unit]]
    ```
examples:
  - log: 'systemd[1]: kubelet.service: Main process exited, code=exited, status=200/CHDIR'
    says: [mkdir -p /var/lib/kubelet]
counterexamples:
  - 'systemd[1]: etcd.service: Failed at step CHDIR spawning /usr/bin/etcd: No such file or directory'
