version: 1
id: kubeadm-join-malformed
summary: The join command's token or hash is malformed
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-token/
match:
  - '(?:bootstrap )?token \W{1,2}\S{0,60} (?:was )?not of (?:the )?form'
  - 'expected a \d+ byte SHA-256 hash, found \d+ bytes|identity of the API Server: .{0,60}encoding/hex: '
  - 'Invalid value: "[^"]*": the bootstrap token is invalid'
  - 'unknown hash format "(?P<format>[^"]*)"'
requires: 'kubeadm|preflight|bootstrap token'
explains: [kubeadm-config-value]
cause:
  en: >-
    The token or the CA hash is malformed. A token is 6 and 16 lower-case letters or digits joined by a dot, and a
    hash is `sha256:` and 64 hex digits.
  zh: >-
    token 或 CA 哈希的格式不对。token 由 6 位和 16 位小写字母或数字以点号连接而成，哈希是 `sha256:` 加 64 位十六进制数。
fix:
  en: >-
    Copy the whole output of `kubeadm token create --print-join-command` from a control plane node. For `kubeadm
    init`, `kubeadm token generate` makes a valid token.
  zh: >-
    请在控制平面节点执行 `kubeadm token create --print-join-command` 并完整复制其输出。`kubeadm init` 所用的 token 可以用 `kubeadm token generate` 生成。
variants:
  - if: '.format'
    cause:
      en: >-
        The CA hash must begin with `sha256:`, and kubeadm reads `"[[.format]]"` before the colon. [[if matches `sha256` .format]]A space or another character slipped in, as when a command with `\` is pasted on one line.[[end]]
      zh: >-
        CA 哈希必须以 `sha256:` 开头，而 kubeadm 在冒号前读到的是 `"[[.format]]"`。[[if matches `sha256` .format]]多半是混进了空格或其他字符，比如把带 `\` 的多行命令粘成了一行。[[end]]
examples:
  - log: 'kubeadm: the bootstrap token "abc" was not of the form "[a-z0-9]{6}"'
    says: ['malformed']
  - log: 'kubeadm join: expected a 32 byte SHA-256 hash, found 31 bytes'
    says: ['64 hex']
  - log: '[discovery.bootstrapToken.token: Invalid value: "abc": the bootstrap token is invalid]'
    says: ['joined by a dot']
  - log: 'kubeadm join: unknown hash format " sha256"'
    says: ['must begin with']
counterexamples:
  - 'token "abc" was not of the form user:key'
