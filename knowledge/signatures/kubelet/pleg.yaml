version: 1
id: kubelet-pleg
summary: The container runtime answers the kubelet too slowly
rank: symptom
docs: https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/
match:
  - 'PLEG is not healthy: pleg was last seen active (?P<ago>\d{1,3}(?:h\d+m|m)\d+)[\d.]*s ago'
cause:
  en: >-
    The container runtime has not listed its containers in time, so the kubelet marks the node NotReady. The runtime is
    down or hangs on one container, or the node is overloaded.
  zh: >-
    容器运行时没能及时列出容器，kubelet 因此把节点标记为 NotReady。原因是运行时已停止、卡在了某个容器上，或者节点负载过高。
fix:
  en: >-
    Run `time crictl ps -a`, and `crictl inspect` on each container to find one that hangs. Look at the runtime's log,
    the load and the disk. Restarting the runtime often clears it for now, but with Docker that stops the containers.
  zh: >-
    请执行 `time crictl ps -a`，再逐个 `crictl inspect` 找出卡住的容器，并检查运行时日志、负载和磁盘。重启运行时往往能暂时恢复，但重启
    Docker 会停掉容器。
examples:
  - log: 'PLEG is not healthy: pleg was last seen active 3m5.2s ago; threshold is 3m0s'
    says: ['crictl ps']
counterexamples:
  - 'PLEG is not healthy: pleg was last seen active 2562047h47m16.854775807s ago'
