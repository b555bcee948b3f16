version: 1
id: kubeadm-ca-unusable
summary: kubeadm cannot sign with, or reuse, the certificates on the node
rank: cause
docs: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
match:
  - 'couldn''t load the private key file (?P<key>[^\s:]+ca\.key)'
  - 'certificate (?P<name>[\w-]+) (?:is )?not signed by (?:CA certificate|corresponding CA)'
  - 'failure loading (?P<expired>[\w/ -]+) certificate[\w ]*: (?:failed to load certificate: )?the certificate (?:has expired|is not valid yet)'
  - '(?P<absent>the CA files couldn''t be loaded|couldn''t load CA certificate [\w-]+): [^\n]{0,200}?(?:no such file|certificate authority from)'
explains: [kubelet-certificate-time]
cause:
  en: >-
    The certificate `[[.name]]` on this node was signed by another CA than the one beside it. The files are from two
    clusters or attempts.
  zh: >-
    本节点上的证书 `[[.name]]` 不是由同目录下的 CA 签发的，这些文件来自两个集群或两次尝试。
fix:
  en: >-
    Move that certificate and its key out of `/etc/kubernetes/pki`, and retry; kubeadm makes new ones. Copy only the
    CAs and `sa.*` between control plane nodes.
  zh: >-
    请把该证书及其私钥移出 `/etc/kubernetes/pki` 后重试，kubeadm 会重新生成。控制平面节点之间只需复制各个 CA 和 `sa.*`。
variants:
  - when:
      line: 'not signed by .*?certificate has expired or is not yet valid'
    cause:
      en: >-
        The certificate `[[.name]]` or its CA is outside its dates, whatever "not signed" suggests: it has expired, or
        the node's clock is wrong.
      zh: >-
        虽然报的是“未签名”，实际是证书 `[[.name]]` 或其 CA 不在有效期内：证书已过期，或节点时钟不准。
    fix:
      en: >-
        Check `date` and `kubeadm certs check-expiration`. Back up the certificates, then `kubeadm certs renew all`
        renews all but the CAs.
      zh: >-
        请检查 `date` 和 `kubeadm certs check-expiration`。备份证书后执行 `kubeadm certs renew
        all`，可续期除 CA 以外的所有证书。
  - if: .key
    cause:
      en: >-
        kubeadm needs the CA's key `[[.key]]` to sign certificates, and cannot read it. The CA is external, the key
        was not copied to this node, or kubeadm is not run as root.
      zh: >-
        kubeadm 签发证书需要 CA 私钥 `[[.key]]`，但读不到它：CA 是外部的、私钥没有复制到本节点，或者没有以 root 运行。
    fix:
      en: >-
        Run it as root where the key is. With an external CA, make requests with `kubeadm certs generate-csr` and have
        that CA sign them.
      zh: >-
        请在有私钥的节点上以 root 执行。如果使用外部 CA，请用 `kubeadm certs generate-csr` 生成请求，再交给该 CA 签发。
  - if: .expired
    cause:
      en: >-
        The `[[.expired]]` certificate is outside its dates: it has expired, or the node's clock is wrong.
      zh: >-
        `[[.expired]]` 证书不在有效期内：它已过期，或者节点时钟不对。
    fix:
      en: >-
        Check `date` and `kubeadm certs check-expiration`. `kubeadm certs renew all` renews all but the CAs, which
        must be rotated by hand.
      zh: >-
        请检查 `date` 和 `kubeadm certs check-expiration`。`kubeadm certs renew all` 可以续期 CA 以外的证书，CA 需要手动轮换。
  - if: '.absent'
    rank: symptom
    cause:
      en: >-
        kubeadm cannot load the CA that it should sign with. This is not a control plane node, the `certs` phase has not
        run, or the CA is in another folder than `certificatesDir`.
      zh: >-
        kubeadm 无法加载用于签发的 CA：本节点不是控制平面节点、`certs` 阶段还没执行，或 CA 不在 `certificatesDir` 中。
    fix:
      en: >-
        For an existing cluster, run the command as root where its CA is, and do not make a new one. For a new cluster,
        run `kubeadm init phase certs all` first.
      zh: >-
        已有集群请在保存 CA 的节点上以 root 执行，不要重新生成 CA；新集群请先执行 `kubeadm init phase certs all`。
examples:
  - log: 'error execution phase certs/etcd-peer: certificate etcd-peer not signed by CA certificate etcd-ca: crypto/rsa: verification error'
    says: ['another CA']
  - log: 'couldn''t load the private key file /etc/kubernetes/pki/etcd/ca.key: no such file'
    says: ['generate-csr']
  - log: 'failure loading apiserver certificate: the certificate has expired'
    says: ['clock']
  - log: '[certs] certificate apiserver not signed by CA certificate ca: x509: certificate has expired or is not yet valid'
    says: ['outside its dates']
  - log: 'error execution phase certs/apiserver: couldn''t load CA certificate ca: couldn''t load ca certificate authority from /etc/kubernetes/pki'
    says: ['do not make a new one']
counterexamples:
  - 'certificate signed by unknown authority'
