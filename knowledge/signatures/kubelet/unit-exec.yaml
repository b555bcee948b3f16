version: 1
id: kubelet-unit-exec
summary: systemd cannot run the program that the kubelet unit names
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/
match:
  - 'Failed at step EXEC spawning (?P<program>\S*kubelet[\w.-]*)(?:: (?P<problem>[\w ]+))?'
  - 'kubelet\.service: Failed (?:at step EXEC spawning|to locate executable) (?P<program>[^\s:]+)(?:: (?P<problem>[\w ]+))?'
  - 'ExecStart=(?P<program>\S*kubelet) .*?status=203/EXEC'
  - 'kubelet\.service: .*?status=203/EXEC'
cause:
  en: >-
    systemd cannot execute [[with .program]]`[[.]]`, [[end]]the program that the kubelet unit names: the binary is
    missing at that path. Often a stale drop-in from an earlier install (kubeadm, minikube) overrides `ExecStart`.
  zh: >-
    systemd 无法执行 kubelet 服务指定的程序[[with .program]] `[[.]]`[[end]]：该路径下没有这个可执行文件。常见原因是之前安装（kubeadm、minikube）残留的 drop-in 文件覆盖了 `ExecStart`。
fix:
  en: >-
    `systemctl cat kubelet` shows which file sets the path. Remove the leftover drop-in from
    `/etc/systemd/system/kubelet.service.d/`, or correct the path, or install the binary there. Then run `systemctl
    daemon-reload` and restart the kubelet.
  zh: >-
    用 `systemctl cat kubelet` 查看是哪个文件指定了这个路径。删除 `/etc/systemd/system/kubelet.service.d/` 下残留的 drop-in，或改正路径，或把程序装到该位置，然后执行 `systemctl daemon-reload` 并重启 kubelet。
variants:
  - when:
      problem: 'Permission denied'
    cause:
      en: >-
        systemd may not execute `[[.program]]`: it lacks the execute bit, or SELinux or a `noexec` mount forbids it.
      zh: systemd 无权执行 `[[.program]]`：文件没有可执行权限，或者被 SELinux、`noexec` 挂载选项禁止。
    fix:
      en: Run `chmod +x [[.program]]`, and `restorecon -v [[.program]]` under SELinux, then restart the kubelet.
      zh: >-
        执行 `chmod +x [[.program]]`；启用了 SELinux 的话再执行 `restorecon -v [[.program]]`，然后重启 kubelet。
  - when:
      problem: 'Exec format error'
    cause:
      en: >-
        `[[.program]]` is not a program for this machine: it is built for another architecture, or its download was
        cut short.
      zh: >-
        `[[.program]]` 不是本机能运行的程序：架构不匹配，或者下载不完整。
    fix:
      en: Compare `file [[.program]]` with `uname -m`, and download the right binary again.
      zh: 对比 `file [[.program]]` 和 `uname -m` 的输出，重新下载对应架构的文件。
  - if: 'not .problem'
    cause:
      en: >-
        systemd cannot execute [[with .program]]`[[.]]`, [[end]]the program that the kubelet unit names. It is missing
        at that path, often because a stale drop-in overrides `ExecStart`, or it is not executable.
      zh: >-
        systemd 无法执行 kubelet 单元指定的程序[[with .program]] `[[.]]`[[end]]：该路径下没有这个文件（常因残留的
        drop-in 覆盖了 `ExecStart`），或它不可执行。
    fix:
      en: >-
        `systemctl cat kubelet` shows which file sets the path; check the path with `ls -lZ`. If nothing is there,
        remove the leftover drop-in or install the binary. Otherwise run `chmod +x` and, under SELinux, `restorecon` on
        it. Then run `systemctl daemon-reload` and restart the kubelet.
      zh: >-
        `systemctl cat kubelet` 会显示路径由哪个文件设置，请用 `ls -lZ` 检查该路径。文件不存在就删除残留的 drop-in
        或安装二进制文件；存在则执行 `chmod +x`，启用 SELinux 时再执行 `restorecon`。最后执行 `systemctl
        daemon-reload` 并重启 kubelet。
examples:
  - log: 'systemd[9]: Failed at step EXEC spawning /opt/bin/kubelet: No such file or directory'
    says: ['`/opt/bin/kubelet`', drop-in]
  - log: 'kubelet.service: Failed at step EXEC spawning /opt/bin/kubelet: Permission denied'
    says: ['chmod +x /opt/bin/kubelet']
  - log: 'kubelet.service: Failed at step EXEC spawning /opt/bin/kubelet: Exec format error'
    says: [uname -m]
counterexamples:
  - 'nginx.service: Failed at step EXEC spawning /usr/sbin/nginx: No such file or directory'
