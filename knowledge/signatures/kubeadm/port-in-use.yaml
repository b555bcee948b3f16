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
    kubeadm needs ports that are already in use: [[all "port"]]. They are usually held by what an earlier `kubeadm init`
    or `join` started, by another distribution such as MicroK8s or k3s, or by a load balancer on this node.
  zh: >-
    kubeadm 需要的端口已被占用：[[all "port"]]。占用者通常是先前的 `kubeadm init` 或 `join` 启动的组件、MicroK8s 或 k3s 等其他发行版，或者本节点上的负载均衡器。
fix:
  en: >-
    Find the holder with `ss -ltnp 'sport = :[[.port]]'`. Stop another distribution, or move a load balancer to another
    port. Only if it is left from a failed attempt, run `kubeadm reset`, which destroys this node's cluster state, and
    retry.
  zh: >-
    请用 `ss -ltnp 'sport = :[[.port]]'` 找出占用者。是其他发行版就停掉，是负载均衡器就换个端口。只有确认是之前失败的尝试留下的，才执行
    `kubeadm reset`（会清除本节点的集群状态）后重试。
variants:
  - if: 'and (eq .port "10250") (eq (len (all "port")) 1)'
    cause:
      en: >-
        Port `10250` is in use, so a kubelet already runs here: this node's own, left from an earlier attempt or started
        by hand, or that of another distribution such as MicroK8s or k3s.
      zh: >-
        端口 `10250` 已被占用，说明本机已有 kubelet 在运行：可能是之前的尝试留下或手动启动的，也可能属于 MicroK8s、k3s 等其他发行版。
    fix:
      en: >-
        `ss -ltnp 'sport = :10250'` shows which. Stop the other distribution, or, if the node is in no working cluster,
        run `systemctl stop kubelet`; kubeadm starts it again. `kubeadm reset` stops it too, but destroys this node's
        cluster state.
      zh: >-
        用 `ss -ltnp 'sport = :10250'` 可以看出是哪一个。请停掉其他发行版；或者在本节点不属于任何正常集群的前提下执行 `systemctl stop kubelet`，kubeadm 会再启动它。`kubeadm reset` 也能停止它，但会清除本节点的集群状态。
  - when:
      port: '^23(?:79|80)$'
    if: 'not (matches `6443|102\d\d` (print (all "port")))'
    cause:
      en: >-
        kubeadm needs etcd's ports ([[all "port"]]), and an etcd already runs here: one left from an earlier cluster, or
        one that is installed separately.
      zh: >-
        kubeadm 需要 etcd 的端口（[[all "port"]]），而这台机器上已经有 etcd 在运行：可能是之前的集群留下的，也可能是单独安装的。
    fix:
      en: >-
        `ss -ltnp 'sport = :[[.port]]'` shows which. To use a separate etcd, name it under `etcd.external`; otherwise
        stop it. `kubeadm reset` removes an earlier cluster's, with all its data.
      zh: >-
        用 `ss -ltnp 'sport = :[[.port]]'` 可以看出是哪一个。要使用单独安装的 etcd，请在 `etcd.external` 里指定它，否则请停掉它。`kubeadm reset` 会清除之前集群的 etcd 及其全部数据。
examples:
  - log: |-
      [ERROR Port-6443]: Port 6443 is in use
      [ERROR Port-10250]: Port 10250 is in use
    says: ['`6443`, `10250`', kubeadm reset]
  - log: |-
      [preflight] Some fatal errors occurred:
      Port 9898 is in use
    says: ['`9898`']
  - log: '[ERROR Port-10250]: Port 10250 is in use'
    says: ['systemctl stop kubelet']
  - log: '[ERROR Port-2379]: Port 2379 is in use'
    says: ['an etcd already runs']
counterexamples:
  - '[WARNING Port-10250]: Port 10250 is in use'
