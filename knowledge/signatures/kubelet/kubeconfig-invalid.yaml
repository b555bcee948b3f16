version: 1
id: kubelet-kubeconfig-invalid
summary: The kubelet's kubeconfig is missing or incomplete
rank: cause
docs: https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
match:
  - '(?:invalid|unable to load(?: (?P<bootstrap>bootstrap))?) kubeconfig: .*?read (?P<file>[^\s:]+): (?P<problem>is a directory)'
  - '(?:invalid|unable to load(?: (?P<bootstrap>bootstrap))?) kubeconfig: invalid configuration: \[?(?P<problem>[^\n,]*[^\n,"`\]])'
  - 'failed to run Kubelet: invalid kubeconfig: (?:stat|open) (?P<file>[^\s:]+): (?P<problem>no such file|permission denied)'
  - '(?:failed to run Kubelet: |kubelet\[\d+\]: .*?)(?:invalid configuration: )?(?P<problem>no configuration has been provided)'
  - 'failed to run Kubelet: (?P<problem>no client provided, cannot use webhook \w+)'
  - '(?:invalid|unable to load(?: (?P<bootstrap>bootstrap))?) kubeconfig: error loading config file "(?P<file>[^"]+)": .*?(?P<problem>illegal base64 data|cannot unmarshal \w+|couldn''t get version/kind)'
  - 'failed to run Kubelet: (?P<problem>invalid kubeconfig)'
requires: 'kubelet'
unless: '": yaml:'
cause:
  en: >-
    The kubelet cannot use its [[if .bootstrap]]bootstrap [[end]]kubeconfig[[with .file]] `[[.]]`[[end]]:
    `[[.problem]]`. The file must exist and hold a cluster with a `server`, a user, and a `current-context` that joins
    them.
  zh: >-
    kubelet 无法使用它的 [[if .bootstrap]]bootstrap [[end]]kubeconfig[[with .file]] `[[.]]`[[end]]：`[[.problem]]`。该文件必须存在，并包含带 `server` 的集群、用户，以及把两者关联起来的 `current-context`。
fix:
  en: >-
    Check the file that `--[[if .bootstrap]]bootstrap-[[end]]kubeconfig` points at with `kubectl config view --minify
    --kubeconfig <file>`. Regenerate it, ending with `kubectl config use-context`, or copy a complete one into place,
    then restart the kubelet.
  zh: >-
    用 `kubectl config view --minify --kubeconfig <file>` 检查 `--[[if .bootstrap]]bootstrap-[[end]]kubeconfig` 指向的文件。重新生成它（最后别漏了 `kubectl config use-context`），或复制一份完整的过来，然后重启 kubelet。
variants:
  - when:
      problem: 'unable to read (?:client-cert|client-key|certificate-authority) (?P<named>/[^\s,]+)'
    cause:
      en: >-
        The kubelet's kubeconfig refers to `[[.named]]`, which is missing or unreadable on this node.
      zh: >-
        kubelet 的 kubeconfig 引用了 `[[.named]]`，但本节点上没有这个文件或无法读取。
    fix:
      en: >-
        Restore that file or correct the path, then restart the kubelet as root. If it was this node's client
        certificate, regenerate the kubeconfig or join the node again.
      zh: >-
        请恢复该文件或改正路径，再以 root 重启 kubelet。如果丢失的是本节点的客户端证书，请重新生成 kubeconfig 或重新加入节点。
  - when:
      problem: 'is a directory'
    cause:
      en: >-
        The kubeconfig path `[[.file]]` is a directory, not a file. The file was probably copied into a directory of
        that name.
      zh: kubeconfig 的路径 `[[.file]]` 是一个目录而不是文件，多半是把文件复制进了同名目录。
    fix:
      en: >-
        Replace the directory with the kubeconfig file, or point `--kubeconfig` at the file inside it, then restart
        the kubelet.
      zh: 用真正的 kubeconfig 文件替换这个目录，或让 `--kubeconfig` 指向目录里的文件，然后重启 kubelet。
  - when:
      problem: 'no client provided'
    cause:
      en: >-
        The kubelet was started without `--kubeconfig`, so it has no API client, and its webhook authentication and
        authorization need one.
      zh: kubelet 启动时没有指定 `--kubeconfig`，因此没有 API 客户端，而 webhook 认证和鉴权需要它。
    fix:
      en: >-
        Pass `--kubeconfig`, or start the kubelet through its systemd unit, which does. For a standalone kubelet, set
        `authentication.webhook.enabled: false` and `authorization.mode: AlwaysAllow`, and bind it to `127.0.0.1`.
      zh: >-
        请传入 `--kubeconfig`，或通过 systemd 服务启动 kubelet。如果要独立运行，请设置 `authentication.webhook.enabled: false` 和 `authorization.mode: AlwaysAllow`，并只监听 `127.0.0.1`。
examples:
  - log: 'failed to run Kubelet: unable to load bootstrap kubeconfig: invalid configuration: no configuration has been provided'
    says: ['--bootstrap-kubeconfig', current-context]
  - log: 'failed to run Kubelet: invalid kubeconfig: error loading config file "/etc/node": read /etc/node: is a directory'
    says: ['`/etc/node` is a directory']
  - log: 'failed to run Kubelet: no client provided, cannot use webhook authentication'
    says: ['without `--kubeconfig`']
  - log: 'failed to run Kubelet: unable to load bootstrap kubeconfig: error loading config file "/etc/b.conf": decode base64: illegal base64 data at input byte 4'
    says: ['`illegal base64 data`']
  - log: 'failed to run Kubelet: invalid kubeconfig: invalid configuration: unable to read client-cert /etc/kubernetes/node.pem for node due to open /etc/kubernetes/node.pem: no such file or directory'
    says: ['refers to `/etc/kubernetes/node.pem`']
counterexamples:
  - |-
    The kubelet is fine.
    Error: Kubernetes cluster unreachable: invalid configuration: no configuration has been provided
