version: 1
id: kubelet-serving-pair
summary: Only one of the kubelet's serving certificate and key is there
rank: cause
docs: https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/
match:
  - 'error reading (?P<name>/[^\s,]*kubelet[^\s,]*), certificate and key must be supplied as a pair'
  - 'Failed to listen and serve" err="(?P<problem>open /\S+ (?:no such file or directory|permission denied)|tls: private key does not match public key|tls: failed to find any PEM data in \w+ input)'
cause:
  en: >-
    The kubelet cannot read `[[.name]]`, though the other half of its serving certificate and key is there. This also
    happens when it is not run as root.
  zh: >-
    kubelet 读不到 `[[.name]]`，而服务证书与私钥中的另一个却存在。不以 root 身份运行时也会这样。
fix:
  en: >-
    Start it as root with `systemctl start kubelet`. If the file is really gone, restore it; or, if the pair was
    self-signed, move the other half away too, and the kubelet makes a new one.
  zh: >-
    请用 `systemctl start kubelet` 以 root 启动。如果文件确实丢了，请恢复它；若这对证书是自签名的，也可以把另一半一并移走，kubelet
    会重新生成。
variants:
  - if: '.problem'
    cause:
      en: >-
        The kubelet cannot load the certificate and key that it serves HTTPS with: `[[.problem]]`.
      zh: >-
        kubelet 无法加载提供 HTTPS 服务所用的证书和私钥：`[[.problem]]`。
    fix:
      en: >-
        Point `tlsCertFile` and `tlsPrivateKeyFile` at a matching pair on this node, and restart the kubelet. If they
        are not set, move `kubelet.crt` and `kubelet.key` out of `/var/lib/kubelet/pki`, and it makes new ones.
      zh: >-
        请让 `tlsCertFile` 和 `tlsPrivateKeyFile` 指向本节点上相互匹配的证书和私钥，然后重启 kubelet。如果没有设置这两项，把
        `kubelet.crt` 和 `kubelet.key` 移出 `/var/lib/kubelet/pki`，kubelet 会重新生成。
examples:
  - log: 'error reading /var/lib/kubelet/pki/kubelet.key, certificate and key must be supplied as a pair'
    says: ['self-signed']
  - log: 'server.go:166] "Failed to listen and serve" err="tls: private key does not match public key"'
    says: ['matching pair']
counterexamples:
  - 'error reading /etc/app/tls.key, certificate and key must be supplied as a pair'
