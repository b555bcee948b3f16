version: 1
id: kubelet-reserved-cgroup-missing
summary: The cgroup on which a reservation is enforced does not exist
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/
match:
  - 'Failed to enforce (?P<who>System|Kube) Reserved (?:Compressible )?Cgroup Limits(?: on "(?P<cgroup>[^"\s>]*))?'
find:
  - 'has some missing (?:paths|controllers): (?P<missing>[^"\n`]+)'
cause:
  en: >-
    `enforceNodeAllocatable` includes `[[lower .who]]-reserved`, but its cgroup `[[.cgroup]]` does not exist under
    every controller, and the kubelet does not create it. [[with .missing]]Missing: [[split ", " .]].[[else]]`cpuset`
    and `hugetlb` are the usual gaps.[[end]]
  zh: >-
    `enforceNodeAllocatable` 包含 `[[lower .who]]-reserved`，但对应的 cgroup `[[.cgroup]]` 并非在每个控制器下都存在，而 kubelet 不会自动创建它。[[with .missing]]缺少：[[split ", " .]]。[[else]]通常缺的是 `cpuset` 和 `hugetlb`。[[end]]
fix:
  en: |-
    Create it before the kubelet starts: on cgroup v1, add a line like the one below to the unit for each missing controller. With the systemd driver the kubelet appends `.slice` to `[[lower .who]]ReservedCgroup` itself. Or set `enforceNodeAllocatable: [pods]`, which still keeps the reservation from pods.

    ```ini
    ExecStartPre=/bin/mkdir -p /sys/fs/cgroup/cpuset/[[trimPrefix "/" .cgroup]]
    ```
  zh: |-
    请在 kubelet 启动前创建它：cgroup v1 下，为每个缺少的控制器在 unit 里加一行下面这样的命令。使用 systemd 驱动时，kubelet 会自动给 `[[lower .who]]ReservedCgroup` 加上 `.slice` 后缀。也可以改成 `enforceNodeAllocatable: [pods]`，预留的资源同样不会分给 Pod。

    ```ini
    ExecStartPre=/bin/mkdir -p /sys/fs/cgroup/cpuset/[[trimPrefix "/" .cgroup]]
    ```
variants:
  - when:
      line: 'Limits(?: on? ?"?)?>?$'
    if: 'not .cgroup'
    cause:
      en: >-
        `enforceNodeAllocatable` includes `[[lower .who]]-reserved`, and the kubelet cannot enforce it on the cgroup
        that `[[lower .who]]ReservedCgroup` names. The reason is cut off here; usually that cgroup does not exist under
        every controller, and the kubelet does not create it.
      zh: >-
        `enforceNodeAllocatable` 里包含 `[[lower .who]]-reserved`，但 kubelet 无法在 `[[lower .who]]ReservedCgroup` 指定的 cgroup 上施加限制。具体原因被截断了；通常是这个 cgroup 并非在每个控制器下都存在，而 kubelet 不会自己创建它。
    fix:
      en: >-
        `journalctl -u kubelet --no-pager` shows the whole line. Create that cgroup before the kubelet starts (`mkdir`
        under each controller, or a slice), or set `enforceNodeAllocatable: [pods]`.
      zh: >-
        用 `journalctl -u kubelet --no-pager` 可以看到完整的报错。请在 kubelet 启动前创建这个 cgroup（在每个控制器下 `mkdir`，或使用 slice），或者设置 `enforceNodeAllocatable: [pods]`。
  - if: not .cgroup
    cause:
      en: >-
        `enforceNodeAllocatable` includes `[[lower .who]]-reserved`, but `[[lower .who]]ReservedCgroup` names no
        existing cgroup to enforce it on.
      zh: >-
        `enforceNodeAllocatable` 包含 `[[lower .who]]-reserved`，但 `[[lower .who]]ReservedCgroup` 没有指定一个已存在的 cgroup。
    fix:
      en: >-
        Create a cgroup and set `[[lower .who]]ReservedCgroup` (`--[[lower .who]]-reserved-cgroup`) to it, or remove
        `[[lower .who]]-reserved` from `enforceNodeAllocatable` and enforce `pods` only.
      zh: >-
        请创建一个 cgroup 并通过 `[[lower .who]]ReservedCgroup`（`--[[lower .who]]-reserved-cgroup`）指定，或者从 `enforceNodeAllocatable` 中去掉 `[[lower .who]]-reserved`，只保留 `pods`。
  - when:
      line: 'Unit (?P<unit>\S+) (?:is not loaded|not found)'
    cause:
      en: >-
        With the systemd cgroup driver the kubelet treats `[[lower .who]]ReservedCgroup` (`[[.cgroup]]`) as the slice
        `[[.unit]]`, and systemd has no such unit loaded. Directories made with `mkdir` do not count.
      zh: >-
        使用 systemd cgroup 驱动时，kubelet 把 `[[lower .who]]ReservedCgroup`（`[[.cgroup]]`）当作 slice `[[.unit]]`，而 systemd 没有加载这个单元；只用 `mkdir` 建目录是不够的。
    fix:
      en: >-
        Create a slice unit, run the daemons in it with `Slice=` in their units, and name that slice in `[[lower
        .who]]ReservedCgroup`. Or remove `[[lower .who]]-reserved` from `enforceNodeAllocatable` and enforce `pods`
        only.
      zh: >-
        请创建一个 slice 单元，在相关服务的 unit 中用 `Slice=` 把它们放进去，再让 `[[lower .who]]ReservedCgroup` 指向这个 slice。或者从 `enforceNodeAllocatable` 中去掉 `[[lower .who]]-reserved`，只保留 `pods`。
  - when:
      line: 'device or resource busy|unable to set memory limit'
    cause:
      en: >-
        The `[[lower .who]]-reserved` memory is enforced as a limit on `[[.cgroup]]`, and that cgroup already uses
        more.
      zh: >-
        `[[lower .who]]-reserved` 的内存被作为上限施加到 `[[.cgroup]]` 上，而这个 cgroup 当前的用量已经超过了它。
    fix:
      en: >-
        Raise `memory` in `[[lower .who]]Reserved`, or remove `[[lower .who]]-reserved` from `enforceNodeAllocatable`.
      zh: >-
        请调高 `[[lower .who]]Reserved` 中的 `memory`，或从 `enforceNodeAllocatable` 中去掉 `[[lower .who]]-reserved`。
examples:
  - log: 'Failed to enforce Kube Reserved Cgroup Limits on "/kube.slice": ["kube"] cgroup does not exist'
    says: [mkdir -p /sys/fs/cgroup/cpuset/kube.slice]
  - log: 'Failed to enforce Kube Reserved Cgroup Limits on "": [] cgroup does not exist'
    says: ['--kube-reserved-cgroup']
  - log: 'Failed to enforce Kube Reserved Cgroup Limits on \"/node\": Unit node.slice is not loaded'
    says: ['the slice `node.slice`']
  - log: 'Failed to enforce System Reserved Cgroup Limits on "/system.slice": write memory.limit_in_bytes: device or resource busy'
    says: ['Raise `memory` in `systemReserved`']
  - log: 'Failed to enforce Kube Reserved Cgroup Limits o>'
    says: ['cut off here']
counterexamples:
  - '"Enforcing system reserved on cgroup" cgroupName="/system.slice"'
