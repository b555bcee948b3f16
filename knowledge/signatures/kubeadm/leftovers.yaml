version: 1
id: kubeadm-leftovers
summary: An earlier init or join left its files behind
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-reset/
match:
  # A path that is cut short would name a parent folder, which the fix says to remove.
  - '\[ERROR (?:File|Dir)Available-[^\]]*\]:? (?P<file>/[^\s:]+\.(?:yaml|conf|crt|key)|/[^\s:]+/(?:manifests|etcd))(?:$|[^\w/])'
  - '\[ERROR (?:File|Dir)Available-[^\]]*\]:? (?P<file>/[^\s:]+) (?:already|is not)'
  - '(?P<file>/etc/kubernetes/(?:manifests/[\w-]+\.yaml|kubelet\.conf|pki/ca\.crt)) already exists'
  - '(?P<file>/var/lib/etcd|/etc/kubernetes/manifests|/var/lib/kubelet) is not empty'
  - 'a kubeconfig file "(?P<file>[^"]+)" exists (?:already but has got the wrong|but does not contain a trusted CA)'
  - 'error execution phase certs/[\w-]+: certificate (?P<certificate>[\w/-]+) is invalid: x509: certificate is valid for'
unless: '\[?WARNING\b'
explains: [kubeadm-port-in-use, kubelet-certificate-address]
cause:
  en: >-
    kubeadm finds [[all "file"]] already there, and does not overwrite it. Nearly always an earlier `kubeadm init` or
    `kubeadm join` on this machine left it behind.
  zh: >-
    kubeadm 发现 [[all "file"]] 已经存在，它不会覆盖。这几乎总是这台机器上先前的 `kubeadm init` 或 `kubeadm join` 留下的。
fix:
  en: >-
    If the node already works, or is the control plane and you meant to join another machine, do not run the command
    here. Otherwise run `kubeadm reset`, remove whatever of the above remains, and retry. Reset destroys this node's
    cluster state, including its local etcd data.
  zh: >-
    如果节点已经正常工作，或者它是控制平面而你想加入的是另一台机器，就不要在这里执行该命令。否则请执行 `kubeadm
    reset`，删除上面仍残留的内容后重试。reset 会清除本节点的集群状态，包括本地 etcd 数据。
variants:
  - when:
      thread: 'FAILED - RETRYING: [^\n]*(?:kubeadm|Initialize first|Join)|"attempts": [2-9]|Version of Kubespray'
    if: 'not .certificate'
    cause:
      en: >-
        kubeadm finds the state of an earlier `kubeadm init` or `join` ([[all "file"]]). The playbook retries the
        command, so this is probably left by its own first attempt, whose error is not shown.
      zh: >-
        kubeadm 发现了之前 `kubeadm init` 或 `join` 留下的状态（[[all "file"]]）。playbook
        会重试该命令，所以这多半是它第一次尝试留下的，而那次的错误没有显示出来。
    fix:
      en: >-
        Read `journalctl -u kubelet` for the first failure. If the node holds nothing that you need, run `kubeadm
        reset`, which also deletes its etcd data, and then the same kubeadm command by hand to see that error.
      zh: >-
        请从 `journalctl -u kubelet` 查找第一次失败的原因。如果节点上没有要保留的数据，可执行 `kubeadm reset`（会同时删除
        etcd 数据），再手动执行同一条 kubeadm 命令查看错误。
  - when:
      thread: 'error execution phase (?:wait-control-plane|kubelet-start: [^\n]*timed out)(?s:.*?)FileAvailable-'
    if: 'not .certificate'
    cause:
      en: >-
        kubeadm finds [[all "file"]] already there. They are left by the attempt that timed out waiting for the kubelet
        or the control plane, and that failure is the real one.
      zh: >-
        kubeadm 发现 [[all "file"]] 已经存在。它们是之前那次等待 kubelet 或控制平面超时的尝试留下的，那次失败才是真正的问题。
    fix:
      en: >-
        First read `journalctl -u kubelet` for its cause, and mend that. Then, if the node holds nothing that you need,
        run `kubeadm reset`, which also deletes its etcd data, and retry.
      zh: >-
        请先用 `journalctl -u kubelet` 找出那次失败的原因并解决。之后，如果节点上没有要保留的内容，执行 `kubeadm reset`（会同时删除 etcd 数据）再重试。
  - if: .certificate
    cause:
      en: >-
        kubeadm found an existing `[[.certificate]]` certificate that lacks this node's name or address, and does not
        overwrite it. It is left from an earlier run, or was copied from another node.
      zh: kubeadm 发现已有的 `[[.certificate]]` 证书不包含本节点的名字或地址，而它不会覆盖已有证书。该证书是之前遗留的，或是从别的节点复制来的。
    fix:
      en: >-
        Move `/etc/kubernetes/pki/[[.certificate]].{crt,key}` away and run the command again, so that kubeadm issues a
        new one. Copy only the CAs and `sa.*` between control plane nodes.
      zh: >-
        请移走 `/etc/kubernetes/pki/[[.certificate]].{crt,key}` 后重新执行，让 kubeadm 重新签发。控制平面节点之间只应复制各 CA 和 `sa.*`。
  - if: 'and (eq .file "/var/lib/kubelet") (eq (len (all "file")) 1)'
    cause:
      en: >-
        This old kubeadm wants `/var/lib/kubelet` empty, and a kubelet that has already run, if only since its package
        was installed, has written there.
      zh: >-
        这个旧版 kubeadm 要求 `/var/lib/kubelet` 为空，而 kubelet 只要运行过（哪怕只是装包后自动启动）就会往里写文件。
    fix:
      en: >-
        Run `kubeadm reset`, which destroys this node's cluster state, and retry.
      zh: >-
        请执行 `kubeadm reset`（会清除本节点的集群状态）后重试。
  - if: 'and (eq .file "/etc/kubernetes/manifests") (eq (len (all "file")) 1)'
    cause:
      en: >-
        `/etc/kubernetes/manifests` is not empty. It holds the manifests of an earlier `kubeadm init` or `join`, or a
        static pod that was put there on purpose, such as kube-vip.
      zh: >-
        `/etc/kubernetes/manifests` 不为空。里面可能是先前的 `kubeadm init` 或 `join` 留下的清单，也可能是有意放置的静态 Pod（如 kube-vip）。
    fix:
      en: >-
        Look at what is there. If it belongs, pass `--ignore-preflight-errors=DirAvailable--etc-kubernetes-manifests`.
        Otherwise run `kubeadm reset`, which destroys this node's cluster state, and retry.
      zh: >-
        请先看看里面有什么。如果是需要的文件，请加上 `--ignore-preflight-errors=DirAvailable--etc-kubernetes-manifests`；否则请执行 `kubeadm reset`（会清除本节点的集群状态）后重试。
  - if: 'and (eq .file "/var/lib/etcd") (eq (len (all "file")) 1)'
    cause:
      en: >-
        kubeadm would start a new etcd in `/var/lib/etcd`, which is not empty. It holds an earlier or a separately
        installed etcd's data, or only the `lost+found` of a mounted disk.
      zh: >-
        kubeadm 要在 `/var/lib/etcd` 中启动新的 etcd，但该目录不为空：里面是之前的或单独安装的 etcd 的数据，也可能只是挂载盘的
        `lost+found`。
    fix:
      en: >-
        Look with `ls /var/lib/etcd`. To use an etcd that runs there, name it under `etcd.external`. Otherwise move the
        contents away and retry. A `member` folder is a cluster's whole data, which `kubeadm reset` may delete.
      zh: >-
        请先用 `ls /var/lib/etcd` 查看。如果要使用已在运行的 etcd，请在 `etcd.external`
        中配置；否则把内容移走后重试。`member` 目录是一个集群的全部数据，`kubeadm reset` 可能会删除它。
  - when:
      line: 'has got the wrong|does not contain a trusted CA'
    cause:
      en: >-
        `[[.file]]` is already there, and names another CA or API server address than kubeadm would write now. It is
        from an earlier cluster, or the CA or address has changed since.
      zh: >-
        `[[.file]]` 已经存在，但其中的 CA 或 API server 地址与 kubeadm 现在要写入的不同：它来自之前的集群，或者
        CA、地址后来变过。
    fix:
      en: >-
        Check that the command has the cluster's own settings. Then move that file away and run it again; kubeadm writes
        a new one.
      zh: >-
        请先确认命令使用的是本集群的设置，然后移走该文件重新执行，kubeadm 会生成新的。
examples:
  - log: '[ERROR DirAvailable--var-lib-etcd]: /var/lib/etcd is not empty'
    says: ['`/var/lib/etcd`', kubeadm reset]
  - log: 'error execution phase certs/apiserver: certificate apiserver is invalid: x509: certificate is valid for cp1, not cp2'
    says: ['pki/apiserver.{crt,key}']
  - log: '/var/lib/kubelet is not empty'
    says: ['has already run']
  - log: '[ERROR DirAvailable--var-lib-etcd]: /var/lib/etcd is not empty'
    says: ['lost+found']
  - log: |
      FAILED - RETRYING: Initialize first control plane (1 retries left).
      [ERROR FileAvailable--etc-kubernetes-manifests-etcd.yaml]: /etc/kubernetes/manifests/etcd.yaml already exists
    says: ['first attempt']
  - log: 'a kubeconfig file "/etc/kubernetes/admin.conf" exists but does not contain a trusted CA in its current context''s cluster'
    says: ['move that file away']
  - log: '[ERROR DirAvailable--etc-kubernetes-manifests]: /etc/kubernetes/manifests is not empty'
    says: ['on purpose']
  - log: |-
      error execution phase wait-control-plane: no
      [ERROR FileAvailable--a]: /etc/kubernetes/kubelet.conf already exists
    says: ['the real one']
counterexamples:
  - '[ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kub'
  - '[WARNING DirAvailable--var-lib-etcd]: /var/lib/etcd is not empty'
