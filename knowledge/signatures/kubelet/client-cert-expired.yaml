version: 1
id: kubelet-client-cert-expired
summary: The kubelet's client certificate has expired
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
match:
  - 'part of the existing bootstrap client certificate (?:in (?P<file>\S+) )?is expired(?:: (?P<date>\d{4}-\d\d-\d\d))?'
  - 'part of the existing bootstrap client cert|currently active client certificate has expired'
explains: [kubelet-bootstrap-kubeconfig-missing, kubelet-unauthorized, kubelet-certificate-time]
cause:
  en: >-
    The kubelet's client certificate[[with .file]] in `[[.]]`[[end]] expired[[with .date]] on `[[.]]`[[end]] without
    being rotated, so it cannot authenticate.[[if mentions `bootstrap-kubelet\.conf`]] A missing `bootstrap-kubelet.conf` is only a consequence: the kubelet
    falls back to that file, which is deleted after joining.[[end]]
  zh: >-
    kubelet 的客户端证书[[with .file]]（`[[.]]`）[[end]]已[[with .date]]于 `[[.]]` [[end]]过期，且没有被自动轮换。[[if mentions `bootstrap-kubelet\.conf`]]找不到 `bootstrap-kubelet.conf` 只是连带的结果：kubelet 会退回去使用这个文件，而它在节点加入后就被删除了。[[end]]
fix:
  en: |-
    Regenerate `/etc/kubernetes/kubelet.conf`; `kubeadm certs renew` does not touch it. First check `date`, and `kubeadm certs check-expiration` on the control plane, whose certificates may have expired too. Then back the file up, move `/var/lib/kubelet/pki/kubelet-client*` away, run this on a control plane node, copy the result into place and restart the kubelet:

    ```sh
    kubeadm kubeconfig user --org system:nodes --client-name system:node:<node> > kubelet.conf
    ```
  zh: |-
    需要重新生成 `/etc/kubernetes/kubelet.conf`，`kubeadm certs renew` 不会更新它。请先检查 `date`，并在控制平面执行 `kubeadm certs check-expiration`，那里的证书可能也过期了。然后备份该文件并移走 `/var/lib/kubelet/pki/kubelet-client*`，在控制平面节点执行下面的命令，把结果复制回去，再重启 kubelet：

    ```sh
    kubeadm kubeconfig user --org system:nodes --client-name system:node:<node> > kubelet.conf
    ```
examples:
  - log: 'bootstrap.go:266] part of the existing bootstrap client certificate in /etc/kubernetes/kubelet.conf is expired: 2024-02-01 08:00:00 +0000 UTC'
    says: ['on `2024-02-01`']
counterexamples:
  - '"Client rotation is on, will bootstrap in background"'
