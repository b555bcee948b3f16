version: 1
id: runtime-cri-not-served
summary: The container runtime does not serve the CRI version that is asked for
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/container-runtimes/#containerd
match:
  - 'unknown service runtime\.(?P<api>v1(?:alpha2)?)\.(?:Runtime|Image)Service'
  - 'CRI (?P<api>v1) (?:runtime|image) API is not imp|connection: CRI (?P<api>v1) [\w ]*(?:>|$)'
requires: 'kubelet|kubeadm|crictl|preflight|minikube|\[ERROR CRI\]|validate service connection|getting status of runtime'
find:
  - 'containerd(?:\.io)?(?: version)?[ :=/v-]{1,4}(?P<containerd>[12]\.\d+)\.\d'
explains: [runtime-unreachable]
cause:
  en: >-
    containerd answers on its socket but does not serve CRI [[.api]]. Its `cri` plugin is disabled, as in the
    `config.toml` that Docker's packages ship, or failed to load[[if and (eq .api "v1") (not (satisfies ">= 1.6"
    .containerd))]]; or containerd is older than 1.6, too old for a kubelet or a `crictl` of 1.26 or later[[end]].
  zh: >-
    containerd 的 socket 有响应，但没有提供 CRI [[.api]] 服务：`cri` 插件被禁用了（Docker 软件包自带的 `config.toml` 默认如此）或加载失败[[if and (eq .api "v1") (not (satisfies ">= 1.6" .containerd))]]；也可能是 containerd 低于 1.6，不满足 1.26 及以上版本的 kubelet 或 `crictl` 的要求[[end]]。
fix:
  en: >-
    Remove `"cri"` from `disabled_plugins` in `/etc/containerd/config.toml` and run `systemctl restart containerd`;
    `ctr plugins ls` should then show `cri` as `ok`; if not, containerd's log says why it failed to load.[[if and (eq .api "v1") (not (satisfies ">= 1.6" .containerd))]]
    If `containerd --version` is below 1.6, upgrade it.[[end]]
  zh: >-
    从 `/etc/containerd/config.toml` 的 `disabled_plugins` 中去掉 `"cri"`，执行 `systemctl restart containerd`，之后 `ctr plugins ls` 里的 `cri` 应显示为 `ok`，否则 containerd 的日志会说明加载失败的原因。[[if and (eq .api "v1") (not (satisfies ">= 1.6" .containerd))]]如果 `containerd --version` 低于 1.6，请先升级。[[end]]
variants:
  - when:
      line: '\[WARNING CRI\]'
    rank: symptom
  - when:
      thread: '(?-i:systemd_cgroup) ?= ?true'
    if: 'not (and (eq .api "v1") (satisfies "< 1.6" .containerd))'
    cause:
      en: >-
        containerd serves no CRI, and its configuration has `systemd_cgroup = true`. That old key makes the `cri` plugin
        fail to load with the default runc runtime; it is not `SystemdCgroup`.
      zh: >-
        containerd 没有提供 CRI，而它的配置里有 `systemd_cgroup = true`。在默认的 runc 运行时下，这个旧配置项会导致 `cri` 插件加载失败；它和 `SystemdCgroup` 不是同一项。
    fix:
      en: >-
        In `/etc/containerd/config.toml`, set `systemd_cgroup = false`, set `SystemdCgroup = true` under the runc
        `options`, and keep `"cri"` out of `disabled_plugins`. Then restart containerd.
      zh: >-
        请在 `/etc/containerd/config.toml` 中设置 `systemd_cgroup = false`，在 runc 的 `options` 下设置 `SystemdCgroup = true`，并确认 `disabled_plugins` 里没有 `"cri"`，然后重启 containerd。
  - when:
      line: 'cri-dockerd|crio\.sock'
    cause:
      en: >-
        The runtime behind this socket does not serve CRI [[.api]]. Kubernetes 1.26 and later speak only CRI v1, and
        new runtimes no longer speak v1alpha2.
      zh: >-
        这个 socket 背后的运行时不提供 CRI [[.api]]。Kubernetes 1.26 起只支持 CRI v1，而新版运行时已不再支持 v1alpha2。
    fix:
      en: >-
        Upgrade the older side: cri-dockerd to 0.3 or later, or CRI-O to the same minor version as Kubernetes. Then
        restart it and the kubelet.
      zh: >-
        请升级较旧的一方：cri-dockerd 升到 0.3 及以上，CRI-O 与 Kubernetes 保持相同的次版本，然后重启运行时和 kubelet。
  - if: and (eq .api "v1") (satisfies "< 1.6" .containerd)
    cause:
      en: containerd [[.containerd]] does not serve CRI v1, the only version that Kubernetes 1.26 and later speak.
      zh: >-
        containerd [[.containerd]] 不提供 CRI v1，而 Kubernetes 1.26 起只支持 CRI v1。
    fix:
      en: >-
        Upgrade containerd to 1.6 or later, make sure that `disabled_plugins` in `/etc/containerd/config.toml` does
        not list `"cri"`, and restart containerd.
      zh: >-
        请把 containerd 升级到 1.6 及以上，确认 `/etc/containerd/config.toml` 的 `disabled_plugins` 里没有 `"cri"`，然后重启 containerd。
  - when:
      line: 'failed to run Kubelet'
      thread: 'kubeadm upgrade|upgrad\w+ (?:\w+ ){0,3}v?1\.\d|升级'
    if: and (eq .api "v1") (not .containerd)
    cause:
      en: >-
        From Kubernetes 1.26 the kubelet speaks only CRI v1, and this runtime does not serve it. After an upgrade that
        usually means containerd is older than 1.6.
      zh: >-
        从 Kubernetes 1.26 起 kubelet 只支持 CRI v1，而当前运行时没有提供。升级后出现这个错误，通常是因为 containerd 低于 1.6。
    fix:
      en: >-
        Upgrade containerd to 1.6 or later and restart it. If `containerd --version` is new enough, remove `"cri"`
        from `disabled_plugins` in `/etc/containerd/config.toml` instead.
      zh: >-
        请把 containerd 升级到 1.6 及以上并重启。如果 `containerd --version` 已经够新，则从 `/etc/containerd/config.toml` 的 `disabled_plugins` 中去掉 `"cri"`。
  - if: and (eq .api "v1alpha2") (satisfies ">= 2" .containerd)
    cause:
      en: This kubelet or crictl speaks CRI v1alpha2, which containerd [[.containerd]] no longer serves.
      zh: >-
        当前的 kubelet 或 crictl 使用 CRI v1alpha2，而 containerd [[.containerd]] 已不再提供这个版本。
    fix:
      en: Upgrade Kubernetes and crictl, or install containerd 1.7.
      zh: 请升级 Kubernetes 和 crictl，或改装 containerd 1.7。
  - when:
      thread: 'disabled_plugins ?= ?\[ ?\]'
    if: 'and (not (mentions `disabled_plugins ?= ?\[[^\]]*cri`)) (or (ne .api "v1") (satisfies ">= 1.6" .containerd))'
    cause:
      en: >-
        containerd answers on its socket but does not serve CRI [[.api]], though the configuration shown does not
        disable it. The `cri` plugin failed to load, or the running containerd has not read that file.
      zh: >-
        containerd 的套接字有响应，但不提供 CRI [[.api]]，而贴出的配置并没有禁用它：`cri` 插件加载失败，或正在运行的 containerd
        没有读取这份配置。
    fix:
      en: >-
        Restart containerd. If `ctr plugins ls` then does not show `cri` as `ok`, `journalctl -u containerd | grep
        'failed to load plugin'` says why.
      zh: >-
        请重启 containerd。如果 `ctr plugins ls` 中的 `cri` 仍不是 `ok`，`journalctl -u containerd |
        grep 'failed to load plugin'` 会给出原因。
examples:
  - log: 'crictl ps: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.RuntimeService'
    says: [disabled_plugins]
  - log: |-
      containerd 1.4.13
      validate service connection: CRI v1 runtime API is not implemented for endpoint "unix:///run/containerd/containerd.sock"
    says: [Upgrade containerd to 1.6]
  - log: |-
      containerd 2.0.2
      kubelet[7]: unknown service runtime.v1alpha2.RuntimeService
    says: [containerd 1.7]
  - log: 'validate service connection: CRI v1 runtime API is not implemented for endpoint "unix:///run/cri-dockerd.sock"'
    says: [cri-dockerd to 0.3]
  - log: |-
      After the upgrade:
      err="failed to run Kubelet: validate service connection: CRI v1 runtime A>
    says: [older than 1.6]
  - log: |
      containerd 1.7.2
      disabled_plugins = []
      kubelet: unknown service runtime.v1.RuntimeService
    says: ['does not disable it']
  - log: |-
      systemd_cgroup = true
      [ERROR CRI]: unknown service runtime.v1.RuntimeService
    says: ['old key']
counterexamples:
  - 'node-agent: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.RuntimeService'
  - 'rpc error: code = Unimplemented desc = unknown service shop.v1.CartService'
