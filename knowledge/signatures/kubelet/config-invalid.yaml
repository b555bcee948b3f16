version: 1
id: kubelet-config-invalid
summary: The kubelet's validation refuses a setting
rank: cause
docs: https://kubernetes.io/docs/reference/config-api/kubelet-config.v1beta1/
match:
  - 'invalid configuration: (?P<problem>(?:option "\S*" specified for |can''t use )?(?P<field>\w+) \(--[\w-]+\).*?)(?:, invalid configuration|, path: |\]|"?`*$)'
  - 'failed to validate kubelet configuration.*? invalid configuration: (?P<problem>.+?)(?:, invalid configuration|, path: |\]|"?`*$)'
  - 'failed to validate kubelet configuration(?:, error: |" err=")\[?(?P<problem>.{12,}?)(?:, path: |"?`*$)'
  - '"command failed" err="initialize logging: \[?(?P<problem>logging\.[^\n]{10,200}?)"?`*$'
  - 'failed to validate kubelet flags(?:: |" err=")(?P<problem>the \w+ feature gate must be enabled in order to use the (?P<gated>--[\w-]+) flag)'
requires: 'kubelet|F\d{4} \S+ \d+ server\.go'
unless: 'host using cgroup v1|feature gate \w+ to|unrecognized feature gate'
rules: [invalid-value]
cause:
  en: >-
    The kubelet read its configuration, and validation refused it: `[[.problem]]`.
  zh: kubelet 已读取配置，但校验没有通过：`[[.problem]]`。
fix:
  en: >-
    Correct [[with .field]]`[[fieldName .]]`[[else]]that setting[[end]] as the message says, or remove it to get the
    default, then restart the kubelet. A command-line flag overrides the config file, so check `systemctl cat kubelet`
    too.
  zh: >-
    请按提示改正[[with .field]] `[[fieldName .]]`[[else]]该配置项[[end]]，或删掉它使用默认值，然后重启 kubelet。命令行参数会覆盖配置文件，所以也要看一下 `systemctl cat kubelet`。
variants:
  - if: '.gated'
    cause:
      en: >-
        The kubelet is given `[[.gated]]`, and checks its flags before it reads its config file: `[[.problem]]`. That
        gate is off by default in this version, or is turned on only in the file.
      zh: >-
        kubelet 带了 `[[.gated]]` 参数，而它会先校验参数再读取配置文件：`[[.problem]]`。这个门控在该版本里默认关闭，或者只在配置文件里打开了。
    fix:
      en: >-
        Remove `[[.gated]]` from the kubelet's arguments and from the installer setting that adds it, or turn the gate
        on with `--feature-gates`. Then restart the kubelet.
      zh: >-
        请从 kubelet 的参数和添加它的安装器配置里去掉 `[[.gated]]`，或者用 `--feature-gates` 打开该门控，然后重启 kubelet。
  - when:
      line: '(?P<who>kube|system)ReservedCgroup \(\S+ must be specified'
    docs: https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/
    cause:
      en: >-
        `enforceNodeAllocatable` lists `[[lower .who]]-reserved`, but `[[lower .who]]ReservedCgroup` does not name the
        cgroup to enforce it on.
      zh: >-
        `enforceNodeAllocatable` 里包含 `[[lower .who]]-reserved`，但没有用 `[[lower .who]]ReservedCgroup` 指定要限制的 cgroup。
    fix:
      en: >-
        Set `[[lower .who]]ReservedCgroup` to a cgroup that exists, or remove `[[lower .who]]-reserved` from
        `enforceNodeAllocatable`; the reservation still reduces what pods can use. Then restart the kubelet.
      zh: >-
        把 `[[lower .who]]ReservedCgroup` 设为一个已存在的 cgroup，或从 `enforceNodeAllocatable` 中去掉 `[[lower .who]]-reserved`（预留量仍会从 Pod 可用资源中扣除），然后重启 kubelet。
  - when:
      line: 'imageGCLowThresholdPercent \(\S+ (?P<low>\d+) must be less than \S+ \S+ (?P<high>\d+)'
    fix:
      en: >-
        Lower `imageGCLowThresholdPercent` ([[.low]]) below `imageGCHighThresholdPercent` ([[.high]]), or raise the
        latter. They default to 80 and 85, so set both together. Then restart the kubelet.
      zh: >-
        请让 `imageGCLowThresholdPercent`（[[.low]]）小于 `imageGCHighThresholdPercent`（[[.high]]）。两者默认是 80 和 85，修改时最好一起设置。然后重启 kubelet。
  - when:
      line: 'shutdownGracePeriodCriticalPods \S+ must be <='
    docs: https://kubernetes.io/docs/concepts/cluster-administration/node-shutdown/
    fix:
      en: >-
        Lower `shutdownGracePeriodCriticalPods` or raise `shutdownGracePeriod`: the first is a part of the second and
        cannot exceed it. Then restart the kubelet.
      zh: >-
        请调低 `shutdownGracePeriodCriticalPods` 或调高 `shutdownGracePeriod`：前者是后者的一部分，不能超过它。然后重启 kubelet。
examples:
  - log: 'failed to validate kubelet configuration, error: invalid configuration: shutdownGracePeriodCriticalPods {1m0s} must be <= shutdownGracePeriod {20s}'
    says: [cannot exceed it]
  - log: 'err="failed to validate kubelet configuration, error: invalid configuration: containerLogMaxFiles must be greater than 1, path: &TypeMeta{Kind:,APIVersion:,}"'
    says: ['`containerLogMaxFiles must be greater than 1`']
  - log: 'kubelet[9]: invalid configuration: kubeReservedCgroup (--kube-reserved-cgroup) must be specified when "kube-reserved" contained in enforceNodeAllocatable'
    says: ['Set `kubeReservedCgroup`']
  - log: 'kubelet[9]: invalid configuration: imageGCLowThresholdPercent (--image-gc-low-threshold) 80 must be less than imageGCHighThresholdPercent (--image-gc-high-threshold) 70'
    says: ['(80) below']
  - log: 'kubelet[1]: "command failed" err="initialize logging: logging.format: Invalid value: \"yaml\": Unsupported log format"'
    says: ['logging.format']
  - log: '"Failed to validate kubelet flags" err="the Shiny feature gate must be enabled in order to use the --shiny-dir flag"'
    says: ['Remove `--shiny-dir`']
counterexamples:
  - 'kubelet[9]: invalid configuration: no configuration has been provided'
