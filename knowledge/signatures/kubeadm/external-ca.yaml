version: 1
id: kubeadm-external-ca
summary: kubeadm takes a CA without its key for an external one
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/#external-ca-mode
match:
  - 'invalid or incomplete external (?P<proxy>front-proxy )?CA'
  - 'the (?P<kubeconfig>[\w-]+\.conf) file does not exists or it is not valid'
explains: [kubeadm-leftovers, kubeadm-ca-unusable]
cause:
  en: >-
    The certificate folder holds a CA certificate without its key, `[[if .proxy]]front-proxy-[[end]]ca.key`. kubeadm
    takes that for an external CA and expects everything else to be there already, but [[with
    .kubeconfig]]`[[.]]`[[else]]a certificate or key[[end]] is missing or invalid. Unless you meant that, it is left
    from an earlier `kubeadm join` or install.
  zh: >-
    证书目录里有 CA 证书，却没有对应的私钥 `[[if .proxy]]front-proxy-[[end]]ca.key`。kubeadm 因此认为使用的是外部 CA，要求其余文件都已备好，但[[with .kubeconfig]] `[[.]]` [[else]]有证书或私钥[[end]]缺失或无效。如果不是有意为之，那就是之前 `kubeadm join` 或安装的残留。
fix:
  en: >-
    On a worker, do not run `kubeadm init`. To start a new cluster here, back up `/etc/kubernetes`, run `kubeadm reset`,
    which destroys this node's cluster state, and retry. For a real external CA, have it sign all that `kubeadm certs
    generate-csr` writes.
  zh: >-
    工作节点上不要执行 `kubeadm init`。如果要在本机新建集群，请先备份 `/etc/kubernetes`，执行 `kubeadm reset`（会清除本节点的集群状态）后重试。如果确实使用外部 CA，请让它签发 `kubeadm certs generate-csr` 生成的全部请求。
variants:
  - when:
      line: 'wrong CA cert|does not contain a trusted CA'
    if: '.kubeconfig'
    cause:
      en: >-
        With an external CA (there is no `ca.key`), kubeadm checks the kubeconfigs and cannot rewrite them. It does not
        find `ca.crt` in `[[.kubeconfig]]`: that has another CA or a bundle, or only names the file, which older
        releases do not follow.
      zh: >-
        使用外部 CA（没有 `ca.key`）时，kubeadm 只能校验 kubeconfig，无法重写。它在 `[[.kubeconfig]]` 中没找到 `ca.crt`：其中是另一个 CA 或证书链，或者只写了文件路径，而旧版本不会读取该路径。
    fix:
      en: >-
        Embed the cluster's `ca.crt` in that file as `certificate-authority-data`, and run the command again.
      zh: >-
        请把集群的 `ca.crt` 以 `certificate-authority-data` 的形式写入该文件，再重新执行命令。
examples:
  - log: 'invalid or incomplete external CA: failure loading key for apiserver: no such file or directory'
    says: ['`ca.key`', 'earlier']
  - log: 'invalid or incomplete external front-proxy CA: failure loading certificate'
    says: ['`front-proxy-ca.key`']
  - log: 'the scheduler.conf file does not exists or it is not valid: a kubeconfig file "/etc/kubernetes/scheduler.conf" exists already but has got the wrong CA cert'
    says: ['certificate-authority-data']
counterexamples:
  - '[certs] External CA mode: Using existing ca certificate authority'
