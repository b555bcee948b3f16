version: 1
id: kubeadm-etcd-damaged
summary: etcd's data is damaged
rank: cause
docs: https://etcd.io/docs/v3.5/op-guide/recovery/
match:
  - 'failed to recover v3 backend from snapshot|recovering backend from snapshot error'
  - 'freepages: failed to get all reachable pages'
  - 'wal(?:pb)?: crc mismatch'
requires: '(?s:(?:kubeadm|kubelet|kube-apiserver|kubespray|\bRKE2?\b|6443).*etcd|etcd.*(?:kubeadm|kubelet|kube-apiserver|kubespray|\bRKE2?\b|6443))'
unless: 'containerd|dockerd'
explains: [kubelet-api-server-unreachable, kubeadm-control-plane-crash, kubeadm-join-unreachable]
cause:
  en: >-
    etcd cannot open its data, which is damaged or incomplete, as after a power loss. The API server cannot run without
    a working etcd.
  zh: >-
    etcd 的数据已损坏或不完整（常见于断电之后），因此无法打开。没有可用的 etcd，API server 就无法运行。
fix:
  en: >-
    First copy the data folder (usually `/var/lib/etcd`) somewhere safe, and do not run `kubeadm reset`. If most members
    are healthy, remove this one and add it again with an empty folder. Otherwise restore a backup with `etcdutl
    snapshot restore`; deleting the data loses the whole cluster.
  zh: >-
    请先把数据目录（通常是 `/var/lib/etcd`）复制到安全的地方，不要执行 `kubeadm reset`。如果多数成员正常，可以移除该成员，再以空目录重新加入；否则请用 `etcdutl snapshot restore` 从备份恢复。直接删除数据会丢失整个集群。
examples:
  - log: 'kube-apiserver is down. etcd says: panic: failed to recover v3 backend from snapshot'
    says: ['copy']
counterexamples:
  - 'containerd: panic: freepages: failed to get all reachable pages'
