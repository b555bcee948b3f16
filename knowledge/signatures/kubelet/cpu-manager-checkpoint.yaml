version: 1
id: kubelet-cpu-manager-checkpoint
summary: The CPU or memory manager's checkpoint no longer fits the settings
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/cpu-management-policies/
match:
  - 'configured policy "(?P<policy>\w+)" differs from state checkpoint policy "(?P<old>\w*)"'
  - 'delete the (?:CPU|memory) manager checkpoint file'
  - 'please drain node and remove policy state file|start cpu manager error: could not restore'
  - 'current set of available CPUs "\S*" doesn''t match with CPUs in state|not all reserved cpus: "\S*" are present in defaultCpuSet'
  - '\[memorymanager\] the expected machine state is different'
find:
  - '(?P<memory>memory_manager(?:_state|\.go)|\[memorymanager\] the expected|start memory manager error|memory manager checkpoint)'
  - 'checkpoint file "?(?P<file>/[\w/.-]+_manager_state)'
cause:
  en: >-
    The [[if .memory]]memory[[else]]CPU[[end]] manager's checkpoint [[if .policy]]was written under the policy `[[.old |
    default "none"]]`, and the kubelet is now configured with `[[.policy]]`[[else]]no longer matches the kubelet's
    policy, its reservations or the node's hardware[[end]]. The kubelet refuses to start rather than discard that state.
  zh: >-
    [[if .memory]]内存[[else]]CPU [[end]]管理器的检查点[[if .policy]]是在 `[[.old | default "none"]]` 策略下写入的，而 kubelet 现在配置的是 `[[.policy]]`[[else]]与当前的策略、资源预留或节点硬件不再一致[[end]]。kubelet 不会擅自丢弃这份状态，所以拒绝启动。
fix:
  en: |-
    Drain the node, delete the checkpoint file and restart the kubelet, which writes a new one:

    ```sh
    rm [[if .file]][[.file]][[else]]/var/lib/kubelet/[[if .memory]]memory[[else]]cpu[[end]]_manager_state[[end]]
    systemctl restart kubelet
    ```
  zh: |-
    先排空（drain）节点，再删除检查点文件并重启 kubelet，它会重新生成：

    ```sh
    rm [[if .file]][[.file]][[else]]/var/lib/kubelet/[[if .memory]]memory[[else]]cpu[[end]]_manager_state[[end]]
    systemctl restart kubelet
    ```
variants:
  - when:
      line: 'no space left on device'
    cause:
      en: >-
        The kubelet cannot write a checkpoint, because its disk is full.
      zh: >-
        kubelet 无法写入检查点文件，因为磁盘已满。
    fix:
      en: >-
        Free space or inodes under `/var/lib/kubelet` (`df -h`, `df -i`), and restart the kubelet.
      zh: >-
        请清理 `/var/lib/kubelet` 所在磁盘的空间或 inode（`df -h`、`df -i`），然后重启 kubelet。
  - when:
      line: 'pod allocation checkpoint'
    cause:
      en: >-
        The checkpoint in which the kubelet keeps its pods' allocated resources cannot be read. It was damaged by a
        crash or a full disk, or written by another version of the kubelet.
      zh: >-
        kubelet 用来记录 Pod 已分配资源的检查点文件无法读取。它可能因崩溃或磁盘写满而损坏，也可能是其他版本的 kubelet 写的。
    fix:
      en: >-
        Drain the node, delete [[with .file]]`[[.]]`[[else]]the file that the error names[[end]] and restart the
        kubelet, which writes a new one.
      zh: >-
        请先排空节点，删除[[with .file]] `[[.]]`[[else]]报错中提到的文件[[end]]，再重启 kubelet，它会重新生成。
  - when:
      line: 'checkpoint is corrupted|unexpected end of JSON|invalid character'
    cause:
      en: >-
        The [[if .memory]]memory[[else]]CPU[[end]] manager's checkpoint cannot be read. It was cut short by a crash or a
        full disk, or written by another version of the kubelet.
      zh: >-
        [[if .memory]]内存[[else]]CPU [[end]]管理器的检查点文件无法读取：它因崩溃或磁盘写满而不完整，或是由另一个版本的 kubelet
        写入的。
examples:
  - log: 'could not restore state from checkpoint: configured policy "none" differs from state checkpoint policy "static"'
    says: [rm /var/lib/kubelet/cpu_manager_state]
  - log: 'start memory manager error: [memorymanager] the expected machine state is different from the real one'
    says: [memory_manager_state]
  - log: 'could not restore state from checkpoint: checkpoint is corrupted, please drain this node and delete the CPU manager checkpoint file "/var/lib/kubelet/cpu_manager_state" before restarting Kubelet'
    says: ['cannot be read']
  - log: '"Could not initialize pod allocation checkpoint manager, please drain node and remove policy state file" err="could not restore state from checkpoint: checkpoint is corrupted"'
    says: ['allocated resources']
  - log: 'start cpu manager error: could not restore state from checkpoint: no space left on device'
    says: ['disk is full']
counterexamples:
  - '"State checkpoint: restored state from checkpoint"'
