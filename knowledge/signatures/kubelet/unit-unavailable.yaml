version: 1
id: kubelet-unit-unavailable
summary: systemd lacks the kubelet's unit or one that it requires
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/
match:
  - 'Failed to (?:re)?start kubelet\.service: Unit (?:(?P<unit>[\w@.-]+) )?(?P<problem>not found|is masked)'
  - 'Unit file \S*/(?P<unit>kubelet\.service) (?P<problem>is masked)'
cause:
  en: >-
    systemd cannot start the kubelet, because [[with .unit]]the unit `[[.]]` is not installed[[else]]its unit, or one
    that it requires, is not installed[[end]].
  zh: systemd 无法启动 kubelet，因为[[with .unit]]没有安装 `[[.]]` 这个单元[[else]]它的单元文件或它依赖的某个单元不存在[[end]]。
fix:
  en: >-
    `systemctl cat kubelet` shows the unit and its `Requires=` lines. Install what is missing, or remove a requirement
    on a runtime that this node does not use, then run `systemctl daemon-reload` and start the kubelet.
  zh: >-
    用 `systemctl cat kubelet` 查看单元文件及其 `Requires=`。请安装缺少的服务，或去掉对本节点用不到的运行时的依赖，然后执行 `systemctl daemon-reload` 并启动 kubelet。
variants:
  - when:
      problem: 'masked'
    cause:
      en: The unit `[[.unit | default "kubelet.service"]]` is masked, so systemd refuses to start the kubelet.
      zh: 单元 `[[.unit | default "kubelet.service"]]` 已被屏蔽（masked），systemd 因此拒绝启动 kubelet。
    fix:
      en: Run `systemctl unmask [[.unit | default "kubelet.service"]]`, then start the kubelet.
      zh: 请执行 `systemctl unmask [[.unit | default "kubelet.service"]]`，然后启动 kubelet。
examples:
  - log: 'Failed to start kubelet.service: Unit docker.service not found.'
    says: ['`docker.service` is not installed']
  - log: 'Failed to restart kubelet.service: Unit is masked.'
    says: [systemctl unmask kubelet.service]
  - log: 'Failed to enable unit: Unit file /etc/systemd/system/kubelet.service is masked.'
    says: ['unmask']
counterexamples:
  - 'Failed to stop kubelet.service: Unit kubelet.service not loaded.'
