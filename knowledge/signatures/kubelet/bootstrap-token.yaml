version: 1
id: kubelet-bootstrap-token
summary: The API server does not accept the bootstrap token
rank: cause
docs: https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/
match:
  - 'cannot create certificate signing request: (?:Unauthorized|the server has asked for the client to provide credentials)'
  - 'cannot create certificate signing request: .*?User "(?P<anonymous>system:a)(?:n|>|$)'
  - 'User "(?P<anonymous>system:anonymous)" cannot create (?:resource ")?certificatesigningrequests'
  - 'Failed to connect to apiserver: (?:Unauthorized|the server has asked for the client)'
requires: 'kubelet|cannot create certificate signing request'
explains: [kubelet-unauthorized]
cause:
  en: >-
    The API server does not recognise the kubelet's bootstrap credentials[[if .anonymous]], and treats the request as
    `system:anonymous`[[else]] and answers `Unauthorized`[[end]]: the token in the bootstrap kubeconfig is missing,
    wrong or expired.
  zh: >-
    API Server 不认可 kubelet 的引导凭据，[[if .anonymous]]把请求当成了 `system:anonymous`[[else]]返回了 `Unauthorized`[[end]]：bootstrap kubeconfig 里的 token 缺失、不正确或已过期。
fix:
  en: >-
    Put a valid token in the file given to `--bootstrap-kubeconfig` and restart the kubelet. It must match a line of
    the API server's `--token-auth-file`, or be a live bootstrap token (`kubeadm token create`) with
    `--enable-bootstrap-token-auth` on.
  zh: >-
    在 `--bootstrap-kubeconfig` 指定的文件中填入有效的 token 并重启 kubelet。它必须与 API Server 的 `--token-auth-file` 中某一行一致，或者是未过期的 bootstrap token（`kubeadm token create`）且 API Server 开启了 `--enable-bootstrap-token-auth`。
examples:
  - log: 'failed to run Kubelet: cannot create certificate signing request: Unauthorized'
    says: [valid token]
  - log: 'kubelet[7]: certificatesigningrequests.certificates.k8s.io is forbidden: User "system:anonymous" cannot create resource "certificatesigningrequests"'
    says: ['system:anonymous']
  - log: 'kubelet[9]: Failed to connect to apiserver: the server has asked for the client to provide credentials'
    says: ['token']
counterexamples:
  - 'failed to run Kubelet: cannot create certificate signing request: User "joiner" cannot create certificatesigningrequests'
