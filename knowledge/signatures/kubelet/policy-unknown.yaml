version: 1
id: kubelet-policy-unknown
summary: The kubelet refuses a resource manager's policy or option
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/cpu-management-policies/
match:
  - '(?P<kind>CPU) Manager Policy (?P<level>Alpha|Beta)-level Options not enabled, but option "(?P<option>[^"]+)"'
  - 'unknown (?P<kind>CPU|Topology) Manager Policy option: "(?P<option>[^"]+)"'
  - 'failed to run Kubelet\W+(?:err=")?(?:failed to run Kubelet: )?unknown policy: "(?P<policy>[^"]*)"'
cause:
  en: >-
    This kubelet has no [[.kind]] manager policy option `[[.option]]`. It is misspelt, or came in a later version.
  zh: >-
    这个版本的 kubelet 没有名为 `[[.option]]` 的 [[.kind]] 管理器策略选项：拼写有误，或它是更新的版本才加入的。
fix:
  en: >-
    Correct or remove it, and restart the kubelet.
  zh: >-
    请改正或删除该选项，然后重启 kubelet。
variants:
  - if: '.level'
    cause:
      en: >-
        The [[.kind]] manager policy option `[[.option]]` is [[lower .level]] in this version, and its feature gate is
        off.
      zh: >-
        [[.kind]] 管理器策略选项 `[[.option]]` 在这个版本中处于 [[.level]] 阶段，对应的特性门控没有开启。
    fix:
      en: >-
        Enable `[[.kind]]ManagerPolicy[[.level]]Options` in the kubelet's `featureGates`, or remove the option. Then
        restart the kubelet.
      zh: >-
        请在 kubelet 的 `featureGates` 中开启
        `[[.kind]]ManagerPolicy[[.level]]Options`，或删除该选项，然后重启 kubelet。
  - when:
      line: 'unknown policy: '
    cause:
      en: >-
        `[[.policy]]` is not a policy of the CPU, memory or topology manager that it is set for. Letter case matters.
      zh: >-
        `[[.policy]]` 不是对应的 CPU、内存或拓扑管理器的合法策略，注意区分大小写。
    fix:
      en: >-
        `cpuManagerPolicy` takes `none` or `static`; `memoryManagerPolicy`, `None` or `Static`; `topologyManagerPolicy`,
        `none`, `best-effort`, `restricted` or `single-numa-node`.
      zh: >-
        `cpuManagerPolicy` 可取 `none` 或 `static`；`memoryManagerPolicy` 可取 `None` 或
        `Static`；`topologyManagerPolicy` 可取 `none`、`best-effort`、`restricted` 或
        `single-numa-node`。
examples:
  - log: 'new static policy error: CPU Manager Policy Alpha-level Options not enabled, but option "align-by-socket" provided'
    says: ['CPUManagerPolicyAlphaOptions']
  - log: 'unknown CPU Manager Policy option: "full-cpus-only"'
    says: ['misspelt']
  - log: '"command failed" err="failed to run Kubelet: unknown policy: \"Static\""'
    says: ['Letter case']
counterexamples:
  - 'iptables: unknown policy: "ALLOW"'
