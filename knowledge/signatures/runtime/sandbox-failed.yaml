version: 1
id: runtime-sandbox-failed
summary: The control plane's pod sandboxes fail, and the log does not say why
rank: vague
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
match:
  - 'RunPodSandbox from runtime service failed[^\n]*>$'
  - 'level=error msg="RunPodSandbox for &PodSandboxMetadata\{Name:(?:kube-apiserver|kube-controller-manager|kube-scheduler|etcd)-'
  - 'failed to "CreatePodSandbox" for "(?:kube-apiserver|kube-controller-manager|kube-scheduler|etcd)-'
requires: 'kubeadm|kubespray|minikube|sealos|kubekey|kubeasz|kind-control-plane|kube-apiserver|kube-scheduler|kube-controller-manager'
unless: 'error="[^\n]{30,}"$|desc = [^\n]{30,}"$|"$'
ask:
  en: |-
    The container runtime cannot create pod sandboxes, and the reason is at the end of a line that is cut off here. Please run these on the node and paste the output as text:

    ```sh
    journalctl -u kubelet --no-pager | grep RunPodSandbox | tail -n 3
    runc --version
    ```
  zh: |-
    容器运行时无法创建 Pod 沙箱，原因在日志行的末尾，但这里被截断了。请在该节点上执行以下命令，并以文本形式贴出输出：

    ```sh
    journalctl -u kubelet --no-pager | grep RunPodSandbox | tail -n 3
    runc --version
    ```
examples:
  - log: |-
      kubeadm init hangs
      "RunPodSandbox from runtime service failed" err="rpc error: code = Unknown desc = failed to cre>
    says: ['journalctl']
counterexamples:
  - 'kubeadm: RunPodSandbox for &PodSandboxMetadata{Name:etcd-cp1} returns sandbox id'
