version: 1
id: kubelet-drop-in
summary: The kubelet cannot read its configuration drop-ins
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubelet-config-file/
match:
  - 'failed to load kubelet dropin file, path: (?P<file>[^\s,]+), (?:error: )?(?P<problem>[^\n]{5,200}[^\n"`])'
  - 'failed to walk through kubelet dropin directory "(?P<dir>[^"]+)": lstat \S+ no such file'
cause:
  en: >-
    The kubelet cannot load the drop-in `[[.file]]`, and exits: `[[.problem]]`.
  zh: >-
    kubelet 无法加载 drop-in 文件 `[[.file]]`，因此退出：`[[.problem]]`。
fix:
  en: >-
    Every `.conf` file in `--config-dir` must be a KubeletConfiguration, with its own `apiVersion` and `kind`. Correct
    the file or move it away, and restart the kubelet.
  zh: >-
    `--config-dir` 中的每个 `.conf` 文件都必须是 KubeletConfiguration，并带有自己的 `apiVersion` 和
    `kind`。请改正或移走该文件，然后重启 kubelet。
variants:
  - if: '.dir'
    cause:
      en: >-
        `--config-dir` names `[[.dir]]`, which does not exist, so the kubelet exits.
      zh: >-
        `--config-dir` 指向的 `[[.dir]]` 不存在，kubelet 因此退出。
    fix:
      en: >-
        Create the folder, which may be empty, or remove the flag. Then restart the kubelet.
      zh: >-
        请创建该目录（可以为空）或去掉这个参数，然后重启 kubelet。
examples:
  - log: 'failed to merge kubelet configs: failed to walk through kubelet dropin directory "/etc/kubelet.d": lstat /etc/kubelet.d: no such file or directory'
    says: ['may be empty']
  - log: 'failed to load kubelet dropin file, path: /etc/kubelet.d/10-pods.conf, no apiVersion/kind'
    says: ['`/etc/kubelet.d/10-pods.conf`']
counterexamples:
  - 'Drop-In: /etc/systemd/system/kubelet.service.d'
