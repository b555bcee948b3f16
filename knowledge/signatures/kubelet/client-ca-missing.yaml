version: 1
id: kubelet-client-ca-missing
summary: The kubelet cannot read its client CA file
rank: cause
docs: https://kubernetes.io/docs/reference/access-authn-authz/kubelet-authn-authz/
match:
  - 'unable to load client CA file (?P<file>/[^\s:>]+)'
unless: 'kube-apiserver|authentication config'
requires: 'kubelet|/etc/kubernetes/'
cause:
  en: >-
    The kubelet cannot read the client CA certificate `[[.file]]`, which `authentication.x509.clientCAFile`
    (`--client-ca-file`) names.
  zh: >-
    kubelet 读不到客户端 CA 证书 `[[.file]]`，这个路径来自 `authentication.x509.clientCAFile`（`--client-ca-file`）。
fix:
  en: >-
    Copy the cluster's CA certificate to `[[.file]]` from a control plane node, or correct the path, then restart the
    kubelet.
  zh: 请从控制平面节点把集群 CA 证书复制到 `[[.file]]`，或改正这个路径，然后重启 kubelet。
variants:
  - when:
      line: 'does not contain any valid'
    cause:
      en: >-
        The kubelet's client CA file `[[.file]]` exists, but holds no PEM certificate. It is empty, cut short or still
        in base64.
      zh: >-
        kubelet 的客户端 CA 文件 `[[.file]]` 存在，但里面没有 PEM 证书：文件为空、不完整，或仍是 base64 编码。
  - when:
      file: '^/etc/kubernetes/pki/ca\.crt$'
      thread: '\bEKS\b'
    fix:
      en: >-
        On EKS, `/etc/eks/bootstrap.sh` or nodeadm writes that file, so it did not finish:
        `/var/log/cloud-init-output.log` says why. Correct that and run it again, or replace the instance.
      zh: >-
        在 EKS 上，这个文件由 `/etc/eks/bootstrap.sh` 或 nodeadm 生成，说明它没有执行完，原因见 `/var/log/cloud-init-output.log`。解决后重新执行，或替换该实例。
  - when:
      file: '^/etc/kubernetes/(?:pki|ssl)/ca\.crt$'
    rank: symptom
    cause:
      en: >-
        The kubelet's client CA certificate `[[.file]]` is missing. On a kubeadm node that is normal until `kubeadm
        init` or `kubeadm join` has got far enough to write it.
      zh: >-
        kubelet 需要的客户端 CA 证书 `[[.file]]` 不存在。在用 kubeadm 部署的节点上，`kubeadm init` 或 `kubeadm join` 写出这个文件之前，这是正常的。
    fix:
      en: >-
        Run init or join; if that fails, its own error is the one to fix. If the node has already joined, copy `ca.crt`
        back from a control plane node and restart the kubelet.
      zh: >-
        请执行 init 或 join；如果失败了，要解决的是它自己的报错。如果节点早已加入集群，请从控制平面节点把 `ca.crt` 复制回来，再重启 kubelet。
examples:
  - log: 'failed to construct kubelet dependencies: unable to load client CA file /srv/pki/ca.pem: open /srv/pki/ca.pem: no such file or directory'
    says: ['certificate to `/srv/pki/ca.pem`']
  - log: 'kubelet[7]: unable to load client CA file /etc/kubernetes/pki/ca.crt: open /etc/kubernetes/pki/ca.crt: no such file or directory'
    says: [kubeadm join]
  - log: 'On EKS: kubelet[7]: unable to load client CA file /etc/kubernetes/pki/ca.crt: no such file or directory'
    says: [cloud-init-output.log]
  - log: 'kubelet: unable to load client CA file /etc/kubernetes/ca.pem: error creating pool from /etc/kubernetes/ca.pem: data does not contain any valid RSA or ECDSA certificates'
    says: ['no PEM certificate']
  - log: 'kubelet: unable to load client CA file /etc/kubernetes/ssl/ca.crt: no such file or directory'
    says: ['normal until']
counterexamples:
  - 'metrics-adapter: unable to load client CA file /certs/ca.crt: permission denied'
  - 'kube-apiserver[7]: error: unable to load client CA file /etc/kubernetes/pki/ca.crt: no such file'
