version: 1
id: kubelet-unit-environment
summary: An environment file of the kubelet unit does not exist
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/
match:
  - 'kubelet\.service: Failed to load environment files'
unless: 'permission denied'
cause:
  en: The kubelet unit names an `EnvironmentFile` that does not exist, so systemd does not start it.
  zh: kubelet 服务引用的 `EnvironmentFile` 不存在，systemd 因此没有启动它。
fix:
  en: >-
    Find the path with `systemctl cat kubelet`. Create the file, or make it optional with a leading dash
    (`EnvironmentFile=-/path`), then run `systemctl daemon-reload` and restart the kubelet.
  zh: >-
    用 `systemctl cat kubelet` 找到该路径，创建这个文件，或在路径前加减号设为可选（`EnvironmentFile=-/path`），然后执行 `systemctl daemon-reload` 并重启 kubelet。
examples:
  - log: 'systemd[1]: kubelet.service: Failed to load environment files: No such file or directory'
    says: ['EnvironmentFile=-/path']
counterexamples:
  - 'kubelet.service: Referenced but unset environment variable evaluates to an empty string: KUBELET_EXTRA_ARGS'
