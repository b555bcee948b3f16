version: 1
id: kubelet-unknown-flag
summary: The kubelet is given a flag that it does not have
rank: cause
docs: https://kubernetes.io/docs/reference/command-line-tools-reference/kubelet/
match:
  - 'failed to parse kubelet flag(?:: |" err=")unknown flag: --(?P<flag>[\w-]+)'
  - '(?:kubelet[\w.-]*|kubelite|hyperkube)(?:\[\d+\])?: (?:Error: |F\d+ [^\]]+\] )?(?:unknown flag|flag provided but not defined): --(?P<flag>[\w-]+)'
  - 'unknown flag:? --(?P<flag>allow-privileged|require-kubeconfig|api-servers|cadvisor-port|network-plugin|cni-(?:bin|conf)-dir|container-runtime|pod-infra-container-image|image-pull-progress-deadline|dynamic-config-dir|keep-terminated-pod-volumes)(?:[^\w-]|$)'
  - 'unknown flag: --(?P<flag>[\w-]+)\n(?:The kubelet (?:binary )?is (?:responsible|the primary)|Usage:\nkubelet \[)'
  - '(?:kubelet(?:''s)? (?:logs?|says|prints|output)|(?:logs?|output) (?:of|from) (?:the )?kubelet)\W*\n(?:(?:Flag --|[IW]\d{4} )[^\n]*\n|`+\w*\n){0,8}(?:Error: )?unknown flag: --(?P<flag>[\w-]+)'
  - 'for service \[kubelet\].*? log: .*?unknown flag: --(?P<flag>[\w-]+)'
  - 'F\d{4} [\d:.]+ \d+ server\.go:\d+\] unknown flag: --(?P<flag>[\w-]+)'
  - '\A[^\n]*kubelet[^\n]{0,20}(?:start|exit|die|crash|fail|起|挂)[^\n]*\n(?:[^\n-]*\n){0,4}(?:`+|Error: )?unknown flag: --(?P<flag>[\w-]+)`*$'
requires: 'kubelet|unknown flag: --(?:allow-privileged|require-kubeconfig|cadvisor-port|network-plugin|pod-infra-container-image)|F\d{4} \S+ \d+ server\.go:1\d\d\]'
rules: [removed-flag]
cause:
  en: >-
    This kubelet has no `--[[.flag]]` flag[[with flagRemoved .flag]]: it was removed in Kubernetes [[.]][[end]]. An
    unknown flag makes it exit at once.
  zh: >-
    当前版本的 kubelet 没有 `--[[.flag]]` 参数[[with flagRemoved .flag]]，它已在 Kubernetes [[.]] 中移除[[end]]。kubelet 遇到未知参数会直接退出。
fix:
  en: |-
    Remove `--[[.flag]]` from the kubelet's arguments, and from the installer setting that adds it.[[with flagField .flag]] Its place is now `[[.]]` in the config file.[[end]][[if eq .flag "pod-infra-container-image"]] The pause image is now set in the container runtime alone.[[else if eq .flag "network-plugin"]] It went with dockershim; the container runtime now sets up CNI.[[else if eq .flag "container-runtime"]] Keep `--container-runtime-endpoint`.[[end]] Find where it is set, then restart:

    ```sh
    grep -rs -e '--[[.flag]]' /var/lib/kubelet/kubeadm-flags.env /etc/{default,sysconfig}/kubelet /{etc,usr/lib}/systemd/system/kubelet.service*
    systemctl daemon-reload && systemctl restart kubelet
    ```
  zh: |-
    请从 kubelet 启动参数以及添加它的安装配置中删除 `--[[.flag]]`。[[with flagField .flag]]该设置现在对应配置文件里的 `[[.]]`。[[end]][[if eq .flag "pod-infra-container-image"]]pause 镜像现在只在容器运行时中配置。[[else if eq .flag "network-plugin"]]它随 dockershim 一起移除，CNI 现在由容器运行时负责。[[else if eq .flag "container-runtime"]]`--container-runtime-endpoint` 需要保留。[[end]]先找出它写在哪里，删除后重启：

    ```sh
    grep -rs -e '--[[.flag]]' /var/lib/kubelet/kubeadm-flags.env /etc/{default,sysconfig}/kubelet /{etc,usr/lib}/systemd/system/kubelet.service*
    systemctl daemon-reload && systemctl restart kubelet
    ```
variants:
  - when:
      thread: 'unknown flag: --[\w-]+\n(?:.*: )?Usage:\n(?:.*: )?(?P<program>[a-z][\w-]*) [^\n]*\[flags\]'
    if: 'not (matches `kube` .program)'
    cause:
      en: >-
        `[[.program]]`, which the kubelet runs as a credential helper, has no `--[[.flag]]` flag. It is not the version
        that the kubelet's kubeconfig or configuration was written for.
      zh: >-
        kubelet 作为凭据插件调用的 `[[.program]]` 没有 `--[[.flag]]` 这个参数。它的版本和 kubelet 的 kubeconfig 或配置所针对的不一致。
    fix:
      en: >-
        Install a version of `[[.program]]` that has the flag, or remove it from the `args` there.
      zh: >-
        请安装支持该参数的 `[[.program]]`，或从那里的 `args` 中去掉它。
  - when:
      flag: '^(?:image-repository|pod-network-cidr|service-cidr|kubernetes-version|apiserver-advertise-address|cri-socket|ignore-preflight-errors)$'
    cause:
      en: >-
        `--[[.flag]]` is a flag of kubeadm and never was one of the kubelet, which exits on an unknown flag.
      zh: >-
        `--[[.flag]]` 是 kubeadm 的参数，从来不是 kubelet 的参数；kubelet 遇到未知参数会直接退出。
    fix:
      en: >-
        Remove `--[[.flag]]` from the kubelet's arguments (look at `KUBELET_EXTRA_ARGS` in `/etc/default/kubelet` or
        `/etc/sysconfig/kubelet`), restart the kubelet, and pass it to `kubeadm init` instead.
      zh: >-
        请从 kubelet 启动参数中删除 `--[[.flag]]`（看看 `/etc/default/kubelet` 或 `/etc/sysconfig/kubelet` 里的 `KUBELET_EXTRA_ARGS`）并重启 kubelet，改为把它传给 `kubeadm init`。
  - when:
      flag: '(?-i:[A-Z])'
    cause:
      en: >-
        The kubelet has no `--[[.flag]]` flag, and exits on an unknown one. Its flags have no capitals, so this is a
        field of its config file, which need not have a flag[[if matches `[-_]` .flag]], or is mistyped or has lost a
        space[[end]].
      zh: >-
        kubelet 没有 `--[[.flag]]` 这个参数，遇到未知参数就会退出。它的参数都不含大写字母，所以这是配置文件里的字段（并非每个字段都有对应的参数）[[if matches `[-_]` .flag]]，或者是写错了、少了空格[[end]]。
    fix:
      en: >-
        [[if matches `[-_]` .flag]]Correct it if `kubelet --help` has such a flag. Otherwise remove it, and set that
        field, in camel case,[[else]]Remove it from the kubelet's arguments, and set `[[.flag]]`[[end]] in the
        KubeletConfiguration file that `--config` names.
      zh: >-
        [[if matches `[-_]` .flag]]如果 `kubelet --help` 里有类似的参数，请改正写法；否则请去掉它，按驼峰写法把该字段[[else]]请把它从 kubelet 的参数里去掉，把 `[[.flag]]` [[end]]写到 `--config` 指定的 KubeletConfiguration 文件里。
  # These went before the oldest release that flagRemoved knows.
  - when:
      flag: '^(?:allow-privileged|require-kubeconfig|api-servers|cadvisor-port)$'
    cause:
      en: >-
        `--[[.flag]]` was removed from the kubelet in Kubernetes [[if eq .flag "allow-privileged"]]1.15[[else if eq
        .flag "cadvisor-port"]]1.12[[else if eq .flag "require-kubeconfig"]]1.10[[else]]1.8, in favour of
        `--kubeconfig`[[end]]. An unknown flag makes it exit at once.
      zh: >-
        kubelet 的 `--[[.flag]]` 参数已在 Kubernetes [[if eq .flag "allow-privileged"]]1.15[[else if eq .flag "cadvisor-port"]]1.12[[else if eq .flag "require-kubeconfig"]]1.10[[else]]1.8[[end]] 中移除[[if eq .flag "api-servers"]]，由 `--kubeconfig` 取代[[end]]。kubelet 遇到未知参数会直接退出。
examples:
  - log: '"command failed" err="failed to parse kubelet flag: unknown flag: --cni-bin-dir"'
    says: ['Remove `--cni-bin-dir`', removed in Kubernetes 1.24]
  - log: 'kubelet[7]: F0101 10:00:00.000000 7 server.go:145] unknown flag: --cadvisor-port'
    says: [Kubernetes 1.12]
  - log: 'Error: failed to parse kubelet flag: unknown flag: --pod-network-cidr'
    says: [a flag of kubeadm]
  - log: 'failed to parse kubelet flag: unknown flag: --memorySwap'
    says: ['set `memorySwap` in the KubeletConfiguration']
  - log: 'server.go:158] "Failed to parse kubelet flag" err="unknown flag: --max-pod"'
    says: ['no `--max-pod` flag.']
  - log: |-
      The kubelet dies on 1.30
      unknown flag: --azure-container-registry-config
    says: ['--azure-container-registry-config']
  - log: |-
      The kubelet exits.
      hyperkube[31]: Error: unknown flag: --keep-going
    says: ['`--keep-going`']
  - log: 'Failed to check http://localhost:10248/healthz for service [kubelet] on host [a]: connection refused, log: Error: unknown flag: --keep-going'
    says: ['`--keep-going`']
  - log: |-
      Error: unknown flag: --keep-going
      Usage:
        kubelet [flags]
    says: ['`--keep-going`']
  - log: |-
      The kubelet's log:
      Flag --address has been deprecated
      unknown flag: --keep-going
    says: ['`--keep-going`']
  - log: |-
      kubelet: Error: unknown flag: --zone
      kubelet: Usage:
      kubelet: cloud-login token [flags]
    says: ['`cloud-login`']
counterexamples:
  - 'The kubelet is fine, but helm says Error: unknown flag: --name'
  - |-
    kubelet is up.
    kubeadm init: unknown flag: --container-runtime-endpoint
  - |-
    The kubelet does not start
    kubectl get nodes --wide
    Error: unknown flag: --wide
