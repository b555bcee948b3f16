version: 1
id: kubeadm-etcd-unreachable
summary: kubeadm cannot reach a member of etcd
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/
match:
  - 'phase check-etcd: etcd cluster is not healthy: failed to dial endpoint (?P<member>https?://[\w.:\[\]-]*\w)'
  - '\[ERROR ExternalEtcdVersion\]: Get "?(?P<external>https?://[\w.:\[\]-]*\w)/version"?: .*?(?P<problem>connection refused|no route to host|i/o timeout|deadline exceeded)'
  - '(?P<some>phase check-etcd: [^\n]{0,120}?deadline exceeded|etcdserver: re-configuration failed due to not enough started members)'
explains: [kubeadm-preflight-error]
unless: 'could not retrieve the list'
cause:
  en: >-
    Before it adds a control plane node, kubeadm checks every etcd member, and `[[.member]]` does not answer. It is down
    or blocked, or is a node that was reset or deleted without being removed from etcd, perhaps this very one.
  zh: >-
    添加控制平面节点前，kubeadm 会检查每个 etcd 成员，而 `[[.member]]` 没有响应。它可能已宕机或被防火墙拦截，也可能是被重置或删除却没有从
    etcd 中移除的节点（也许就是本节点）。
fix:
  en: >-
    Run `etcdctl member list` in a healthy etcd pod. If that member is gone for good, take a snapshot, remove it with
    `etcdctl member remove <id>` and join again; otherwise start it, or open port 2379 to this node.
  zh: >-
    请在健康的 etcd Pod 中执行 `etcdctl member list`。如果该成员确已不存在，先做快照，再用 `etcdctl member remove
    <id>` 移除并重新加入；否则请启动它，或向本节点开放 2379 端口。
variants:
  - when:
      member: '//10\.0\.2\.15:'
    cause:
      en: >-
        The first control plane node's etcd advertises `10.0.2.15`, the address that VirtualBox and QEMU give every
        machine's NAT interface. No other node can reach it there.
      zh: >-
        第一个控制平面节点的 etcd 公布的地址是 `10.0.2.15`，这是 VirtualBox 和 QEMU 给每台虚拟机的 NAT 网卡分配的地址，其他节点访问不到。
    fix:
      en: >-
        Make the cluster with `--apiserver-advertise-address` set to an address on a shared network, and join with it
        too. That takes a `kubeadm reset`, which destroys the present cluster.
      zh: >-
        请在创建集群和 join 时都用 `--apiserver-advertise-address` 指定节点互通的地址。这需要先 `kubeadm reset`，会销毁现有集群。
  - if: .some
    cause:
      en: >-
        To add a control plane node, kubeadm needs every etcd member, and one does not answer. Often it is a node that
        was reset or deleted without being removed from etcd.
      zh: >-
        添加控制平面节点时 kubeadm 需要所有 etcd 成员可用，但有一个没有响应。常见原因是某个节点被重置或删除后没有从 etcd 中移除。
    fix:
      en: >-
        Run `etcdctl member list` and `etcdctl endpoint health --cluster` in a healthy etcd pod. If a member is gone for
        good, take a snapshot and remove it; otherwise open ports 2379 and 2380 between the nodes.
      zh: >-
        请在健康的 etcd Pod 中执行 `etcdctl member list` 和 `etcdctl endpoint health
        --cluster`。确已不存在的成员，先做快照再移除；否则请在节点之间开放 2379 和 2380 端口。
  - if: .external
    cause:
      en: >-
        The configuration names an external etcd at `[[.external]]`, and kubeadm cannot reach it: `[[.problem]]`.
      zh: 配置里指定了外部 etcd `[[.external]]`，但 kubeadm 连不上它：`[[.problem]]`。
    fix:
      en: >-
        Check that etcd runs there (`journalctl -u etcd`), that it listens on that address, and that no firewall or
        proxy is in the way. Correct `etcd.external.endpoints` if the address is wrong.
      zh: >-
        请确认那台机器上的 etcd 正在运行（`journalctl -u etcd`）、监听在该地址，且没有被防火墙或代理拦截。地址不对的话请改正 `etcd.external.endpoints`。
examples:
  - log: 'error execution phase check-etcd: etcd cluster is not healthy: failed to dial endpoint https://192.0.2.5:2379 with maintenance client: context deadline exceeded'
    says: ['`https://192.0.2.5:2379`', member]
  - log: '[ERROR ExternalEtcdVersion]: Get "https://192.0.2.5:2379/version": dial tcp 192.0.2.5:2379: connect: connection refused'
    says: [external etcd]
  - log: 'error execution phase check-etcd: error syncing endpoints with etcd: context deadline exceeded'
    says: ['endpoint health']
  - log: 'error execution phase check-etcd: etcd cluster is not healthy: failed to dial endpoint https://10.0.2.15:2379'
    says: ['NAT interface']
counterexamples:
  - '[check-etcd] Checking that the etcd cluster is healthy'
  - 'error execution phase check-etcd: could not retrieve the list of etcd endpoints: context deadline exceeded'
