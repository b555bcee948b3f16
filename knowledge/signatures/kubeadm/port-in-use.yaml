version: 1
id: kubeadm-port-in-use
summary: A port that the node needs is in use
rank: cause
docs: https://kubernetes.io/docs/reference/networking/ports-and-protocols/
match:
  - '\[ERROR Port-(?P<port>\d+)\]'
  - '\bPort (?P<port>6443|1025\d|23(?:79|80)) is in use'
  - '(?:Some fatal errors occurred|preflight check errors):(?:\n[^\n]*){0,5}? Port (?P<port>\d+) is in use'
unless: 'WARNING'
cause:
  en: >-
    kubeadm needs ports that are already in use: [[all "port"]]. They are usually held by what an earlier `kubeadm
    init` or `join` started, or by another distribution such as MicroK8s or k3s.
  zh: >-
    kubeadm 需要的端口已被占用：[[all "port"]]。占用者通常是之前 `kubeadm init` 或 `join` 启动的组件，或者 MicroK8s、k3s 等其他发行版。
fix:
  en: >-
    Find the holder with `ss -ltnp 'sport = :[[.port]]'`. Stop another distribution, or move a load balancer to another
    port. Only if it is left from a failed attempt, run `kubeadm reset`, which destroys this node's cluster state, and
    retry.
  zh: >-
    请用 `ss -ltnp 'sport = :[[.port]]'` 找出占用者。是其他发行版就停掉，是负载均衡器就换个端口。只有确认是之前失败的尝试留下的，才执行
    `kubeadm reset`（会清除本节点的集群状态）后重试。
examples:
  - log: |-
      [ERROR Port-6443]: Port 6443 is in use
      [ERROR Port-10250]: Port 10250 is in use
    says: ['`6443`, `10250`', kubeadm reset]
  - log: |-
      [preflight] Some fatal errors occurred:
      Port 9898 is in use
    says: ['`9898`']
counterexamples:
  - '[WARNING Port-10250]: Port 10250 is in use'
