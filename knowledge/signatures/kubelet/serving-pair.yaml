version: 1
id: kubelet-serving-pair
summary: Only one of the kubelet's serving certificate and key is there
rank: cause
docs: https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/
match:
  - 'error reading (?P<name>/[^\s,]*kubelet[^\s,]*), certificate and key must be supplied as a pair'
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
examples:
  - log: 'error reading /var/lib/kubelet/pki/kubelet.key, certificate and key must be supplied as a pair'
    says: ['self-signed']
counterexamples:
  - 'error reading /etc/app/tls.key, certificate and key must be supplied as a pair'
