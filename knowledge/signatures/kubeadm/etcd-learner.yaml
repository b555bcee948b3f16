version: 1
id: kubeadm-etcd-learner
summary: A joining node's etcd does not catch up
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
match:
  - 'error creating local etcd static pod manifest file: [^\n]{0,80}?(?:can only promote a learner member|(?P<stale>too many learner members))'
  - 'can only promote a learner member which is in sync with leader\nerror creating local etcd'
  - 'error creating local etcd static pod manifest file: (?P<waited>timeout waiting for etcd cluster to be available)'
cause:
  en: >-
    kubeadm added this node to etcd as a learner, which never caught up. Its etcd pod did not start, or the other
    members cannot reach it on port 2380 at the address that it advertises.
  zh: >-
    kubeadm 已把本节点作为 learner 加入 etcd，但它一直没有完成同步：它的 etcd Pod 没有启动，或其他成员无法通过它通告的地址访问 2380
    端口。
fix:
  en: >-
    Read the etcd container's log here (`crictl ps -a --name etcd`). With several interfaces, join with
    `--apiserver-advertise-address`. Before you retry, remove the member that `etcdctl member list` marks as a learner,
    and no other.
  zh: >-
    请查看本节点 etcd 容器的日志（`crictl ps -a --name etcd`）。有多块网卡时，加入时请指定
    `--apiserver-advertise-address`。重试前，请移除 `etcdctl member list` 中标为 learner
    的成员，不要动其他成员。
variants:
  - if: '.stale'
    rank: cause
    cause:
      en: >-
        etcd allows one learner at a time, and has one already: another control plane node is joining now, or a failed
        join left it.
      zh: >-
        etcd 同一时间只允许一个 learner，而现在已经有一个：另一个控制平面节点正在加入，或是之前加入失败留下的。
    fix:
      en: >-
        Join control plane nodes one at a time. If none is joining, remove the member that `etcdctl member list` marks
        as a learner, and no other.
      zh: >-
        请逐个加入控制平面节点。如果没有节点正在加入，请移除 `etcdctl member list` 中标为 learner 的成员，不要动其他成员。
  - if: '.waited'
    cause:
      en: >-
        kubeadm added this node to etcd, and the cluster did not become healthy with it. Its etcd pod did not start, or
        the members cannot reach each other on ports 2379 and 2380 at the addresses that they advertise.
      zh: >-
        kubeadm 把本节点加入了 etcd，但之后 etcd 集群没能恢复健康。可能是本节点的 etcd Pod 没有启动，也可能是各成员无法通过各自公布的地址访问彼此的 2379、2380 端口。
    fix:
      en: >-
        Read the etcd container's log here (`crictl ps -a --name etcd`). With several interfaces, join with
        `--apiserver-advertise-address`. Before you retry, remove this node's member with `etcdctl member remove`, and
        no other.
      zh: >-
        请查看本节点 etcd 容器的日志（`crictl ps -a --name etcd`）。有多块网卡的话，join 时请加上 `--apiserver-advertise-address`。重试之前，请用 `etcdctl member remove` 只移除本节点对应的成员。
examples:
  - log: 'error creating local etcd static pod manifest file: etcdserver: can only promote a learner member which is in sync with leader'
    says: ['port 2380']
  - log: 'error creating local etcd static pod manifest file: etcdserver: too many learner members in cluster'
    says: ['one at a time']
  - log: 'error creating local etcd static pod manifest file: timeout waiting for etcd cluster to be available'
    says: ['did not become healthy']
counterexamples:
  - '[etcd] Promoting the learner 1a2b failed: etcdserver: can only promote a learner member which is in sync with leader'
  - '[upgrade/etcd] Failed to healthcheck etcd: timeout waiting for etcd cluster to be available'
