version: 1
id: kubelet-system-stats
summary: The kubelet finds no statistics for a system cgroup
rank: harmless
docs: https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/
match:
  - 'failed to get cgroup stats for "(?P<cgroup>/[\w./-]*)": failed to get container info for "\S+ unknown container'
note:
  en: >-
    The missing statistics for `[[.cgroup]]` affect only the kubelet's metrics.
  zh: >-
    缺少 `[[.cgroup]]` 的统计数据只影响 kubelet 的监控指标。
variants:
  - when:
      cgroup: '^/system\.slice/[\w-]+\.service$'
    if: 'and (matches `container stats|cgroup stats|container info|slices?\b|log spam` .title) (not (mentions `NotReady|code=exited|\bdied\b`))'
    rank: symptom
    cause:
      en: >-
        The kubelet wants statistics for `[[.cgroup]]`, and systemd has made no CPU or memory cgroup for that service,
        since its accounting is off. Only metrics are affected.
      zh: >-
        kubelet 要读取 `[[.cgroup]]` 的统计数据，但该服务没有开启资源统计，systemd 也就没有为它创建 CPU 和内存 cgroup。这只影响监控指标。
    fix:
      en: >-
        Add `CPUAccounting=true` and `MemoryAccounting=true` under `[Service]` in a drop-in for the kubelet and the
        runtime, then run `systemctl daemon-reload` and restart the kubelet.
      zh: >-
        请在 kubelet 和运行时的 drop-in 文件的 `[Service]` 下加入 `CPUAccounting=true` 和 `MemoryAccounting=true`，再执行 `systemctl daemon-reload` 并重启 kubelet。
examples:
  - log: |-
      The node does not join
      failed to get cgroup stats for "/system.slice/a.service": failed to get container info for "/system.slice/a.service": unknown container
    says: ['affect only']
  - log: |-
      kubelet logs: Failed to get system container stats
      failed to get cgroup stats for "/system.slice/a.service": failed to get container info for "/system.slice/a.service": unknown container
    says: ['CPUAccounting']
counterexamples:
  - 'failed to get cgroup stats for "/a": permission denied'
