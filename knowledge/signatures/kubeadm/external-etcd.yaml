version: 1
id: kubeadm-external-etcd
summary: kubeadm cannot talk to the external etcd
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
match:
  - '\[ERROR ExternalEtcdClientCertificates\]: (?P<name>/\S+) doesn''t exist'
  - '\[ERROR ExternalEtcdVersion\]: couldn''t load external etcd''s [\w ]+ (?P<name>/[^\s:,]+)'
  - '\[ERROR ExternalEtcdVersion\]: [^\n]*?(?P<problem>x509: [^\n"`]*[^\n"` ]|tls: (?:bad certificate|certificate required|unknown certificate authority)|server gave HTTP response)'
  - '\[ERROR ExternalEtcdVersion\]: couldn''t parse external etcd (?P<empty>version) ""'
explains: [kubeadm-preflight-error]
cause:
  en: >-
    kubeadm reaches the external etcd, but TLS fails: `[[.problem]]`.
  zh: >-
    kubeadm 连上了外部 etcd，但 TLS 握手失败：`[[.problem]]`。
fix:
  en: >-
    Under `etcd.external`, `caFile` must be etcd's CA, `certFile` a client certificate that it signed, and each endpoint
    a name in etcd's own certificate, with the scheme that etcd serves. Test them with `etcdctl endpoint health`.
  zh: >-
    `etcd.external` 中的 `caFile` 必须是 etcd 的 CA，`certFile` 必须是它签发的客户端证书；每个端点都要包含在 etcd
    的证书中，协议也要与 etcd 一致。可以用 `etcdctl endpoint health` 测试。
variants:
  - when:
      problem: 'expired or is not yet valid'
    cause:
      en: >-
        By this node's clock, the external etcd's certificate has expired or is not valid yet. A new one that is not
        valid yet means that the clocks differ.
      zh: >-
        按本节点的时钟，外部 etcd 的证书已过期或尚未生效。刚签发的证书“尚未生效”说明各机器的时钟不一致。
    fix:
      en: >-
        Synchronise the time on all nodes and on the machine that issued it. If it has really expired, renew it.
      zh: >-
        请同步所有节点以及签发证书那台机器的时间。如果确实过期了，请续签。
  - if: '.name'
    cause:
      en: >-
        `etcd.external` names `[[.name]]`, which is missing or unreadable on this node.
      zh: >-
        `etcd.external` 指定了 `[[.name]]`，但本节点上没有这个文件或无法读取。
    fix:
      en: >-
        Copy etcd's CA and the client certificate and key to the paths that the configuration gives, on every control
        plane node.
      zh: >-
        请在每个控制平面节点上，把 etcd 的 CA、客户端证书和私钥复制到配置指定的路径。
  - if: '.empty'
    rank: symptom
    cause:
      en: >-
        kubeadm got no version from the external etcd, and this release hides why. etcd is down or unreachable, or TLS
        fails.
      zh: >-
        kubeadm 没能从外部 etcd 取得版本号，而这个版本不会显示原因：etcd 没有运行、无法访问，或 TLS 握手失败。
    fix:
      en: >-
        From this node, request `/version` from each endpoint with `curl`, giving it the configured CA, certificate and
        key.
      zh: >-
        请在本节点用 `curl` 带上配置中的 CA、证书和私钥，请求每个端点的 `/version`。
examples:
  - log: '[ERROR ExternalEtcdClientCertificates]: /etc/etcd/client.crt doesn''t exist'
    says: ['`/etc/etcd/client.crt`']
  - log: '[ERROR ExternalEtcdVersion]: Get "https://192.0.2.1:2379/version": remote error: tls: bad certificate'
    says: ['TLS fails']
  - log: '[ERROR ExternalEtcdVersion]: couldn''t parse external etcd version "": Version string empty'
    says: ['hides why']
  - log: '[ERROR ExternalEtcdVersion]: Get "https://a:2379/version": x509: certificate has expired or is not yet valid'
    says: ['clocks differ']
counterexamples:
  - '[WARNING ExternalEtcdClientCertificates]: /etc/kubernetes/pki/etcd/ca.crt doesn''t exist'
