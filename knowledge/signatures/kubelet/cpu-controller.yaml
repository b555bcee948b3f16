version: 1
id: kubelet-cpu-controller
summary: The cgroup v2 cpu controller is not enabled for pods
rank: cause
docs: https://docs.kernel.org/admin-guide/cgroup-v2.html#cpu
match:
  - '/sys/fs/cgroup/\S*kubepods\S*/cpu\.weight: no such file'
cause:
  en: >-
    The cgroup v2 `cpu` controller is not enabled for the pods' cgroup. Either a real-time process keeps the kernel from
    enabling it, or it is mounted as cgroup v1 or not delegated to this node.
  zh: >-
    Pod 所在的 cgroup 没有启用 cgroup v2 的 `cpu` 控制器：可能有实时进程导致内核无法启用它，也可能它被挂载成了 cgroup v1，或没有委派给本节点。
fix:
  en: >-
    If `/sys/fs/cgroup/cgroup.controllers` lists `cpu`, find real-time threads with `ps -eLo cls,comm | grep -E
    'RR|FF'`, and stop the service that has them, often `rtkit-daemon`. If not, look for a v1 mount with `findmnt -t
    cgroup`, or delegate `cpu` from the host.
  zh: >-
    如果 `/sys/fs/cgroup/cgroup.controllers` 里有 `cpu`，请用 `ps -eLo cls,comm | grep -E 'RR|FF'` 找出实时线程，并停止对应的服务（常见的是 `rtkit-daemon`）。如果没有，请用 `findmnt -t cgroup` 查找 v1 挂载，或在宿主机上委派 `cpu`。
examples:
  - log: 'openat2 /sys/fs/cgroup/kubepods.slice/cpu.weight: no such file or directory'
    says: ['real-time']
counterexamples:
  - 'open /sys/fs/cgroup/user.slice/cpu.weight: no such file or directory'
