version: 1
id: kubeadm-join-incomplete
summary: kubeadm join is not told how to find the cluster
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/
match:
  - 'discovery: Invalid value: "": bootstrapToken or file must be set'
  - '(?P<hash>using token-based discovery without) (?:caCertHashes|discoveryTokenCACertHashes|--discovery-token-ca-cert-hash) can be unsafe\. Set'
explains: [kubeadm-config-value, kubeadm-join-malformed]
cause:
  en: >-
    `kubeadm join` got neither an API server address nor a discovery file. Often a pasted line break or an empty
    variable has cut the command short; with `--config`, the file lacks `discovery`.
  zh: >-
    `kubeadm join` 既没有得到 API server 地址，也没有得到发现文件。常见原因是粘贴时的换行或空变量截断了命令；使用 `--config`
    时则是文件缺少 `discovery`。
fix:
  en: >-
    Run `kubeadm token create --print-join-command` on the control plane, and use its output as one line.
  zh: >-
    请在控制平面执行 `kubeadm token create --print-join-command`，并把输出作为一整行执行。
variants:
  - if: '.hash'
    cause:
      en: >-
        `kubeadm join` got no `--discovery-token-ca-cert-hash`. `kubeadm init` prints it on a second line, which is
        easily lost in copying.
      zh: >-
        `kubeadm join` 没有得到 `--discovery-token-ca-cert-hash`。`kubeadm init`
        把它打印在第二行，复制时容易漏掉。
examples:
  - log: 'discovery: Invalid value: "": bootstrapToken or file must be set'
    says: ['one line']
  - log: 'error: discovery.bootstrapToken.caCertHashes: Invalid value: "": using token-based discovery without caCertHashes can be unsafe. Set unsafeSkipCAVerification as true'
    says: ['second line']
counterexamples:
  - 'discovery: bootstrapToken: {}'
