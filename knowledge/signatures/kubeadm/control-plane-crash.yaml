version: 1
id: kubeadm-control-plane-crash
summary: A control plane container keeps exiting
rank: vague
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
match:
  - 'failed to "StartContainer" for "(?P<container>etcd)" with CrashLoopBackOff'
  - 'failed to "StartContainer" for "(?P<container>kube-apiserver)" with CrashLoopBackOff'
  - 'failed to "StartContainer" for "(?P<container>kube-controller-manager|kube-scheduler)" with CrashLoopBackOff'
  - 'addrConn\.createTransport failed to connect to \{(?:Addr: )?"?(?:https://)?(?:[\d.]+|localhost):2379[^\n]*?connect: connection refused'
  - 'The connection to the server [\w.-]+:6443 was refused'
requires: 'kubeadm|kubespray|minikube|sealos|kubekey|kind-control-plane'
excludes: 'failed to run Kubelet: |Failed to start ContainerManager|"command failed" err='
# Charts run etcd too.
unless: 'pod="?[\w.-]*[^\W_]-etcd|pod="?etcd-\d+_'
find:
  - '(?P<store>addrConn\.createTransport failed to connect to [^\n]*?:2379)'
ask:
  en: |-
    [[if .store]]The API server cannot reach etcd[[else if .container]]`[[.container]]` keeps exiting[[else]]The API server is not running[[end]], and this does not say why. Please run these on the control plane node (with Docker, `docker ps -a` and `docker logs`) and paste the output as text:

    ```sh
    crictl ps -a
    crictl logs --tail 50 $(crictl ps -aq --name [[if .store]]etcd[[else]][[.container | default "kube-apiserver"]][[end]] | head -n 1)
    journalctl -u kubelet --no-pager -n 50
    ```
  zh: |-
    [[if .store]]API server 连不上 etcd[[else if .container]]`[[.container]]` 反复退出[[else]]API server 没有运行[[end]]，但这里看不出原因。请在控制平面节点上执行以下命令（使用 Docker 时改用 `docker ps -a` 和 `docker logs`），并以文本形式贴出输出：

    ```sh
    crictl ps -a
    crictl logs --tail 50 $(crictl ps -aq --name [[if .store]]etcd[[else]][[.container | default "kube-apiserver"]][[end]] | head -n 1)
    journalctl -u kubelet --no-pager -n 50
    ```
variants:
  - when:
      thread: 'containerd'
    if: 'and (mentions `has initialized successfully|components are healthy after|SystemdCgroup = false`) (mentions `CrashLoopBackOff|crash.?loop|SystemdCgroup = false|initialized successfully`) (not (mentions `SystemdCgroup = true|reboot|重启`))'
    rank: symptom
    cause:
      en: >-
        The control plane came up and is now down. With containerd, that is usually because it uses the `cgroupfs`
        driver while the kubelet uses `systemd`, so the pods are killed again and again. Otherwise a component exits by
        itself.
      zh: >-
        控制平面启动过，现在又停了。使用 containerd 时，这通常是因为它使用 `cgroupfs` 驱动，而 kubelet 使用 `systemd`，导致 Pod 被反复杀掉；否则就是某个组件自己退出了。
    fix:
      en: >-
        If `containerd config dump | grep SystemdCgroup` does not show `true`, set `SystemdCgroup = true` under the runc
        `options` in `/etc/containerd/config.toml`, and restart containerd and the kubelet. If it does, read `crictl
        logs` of the exited container, etcd's first.
      zh: >-
        如果 `containerd config dump | grep SystemdCgroup` 没有显示 `true`，请在 `/etc/containerd/config.toml` 的 runc `options` 下设置 `SystemdCgroup = true`，再重启 containerd 和 kubelet。如果已经是 `true`，请用 `crictl logs` 查看已退出容器的日志，先看 etcd。
examples:
  - log: |-
      kubeadm init
      failed to "StartContainer" for "etcd" with CrashLoopBackOff
    says: ['--name etcd']
  - log: |-
      kubeadm init with containerd said: Your Kubernetes control-plane has initialized successfully!
      The connection to the server 192.0.2.1:6443 was refused
    says: ['SystemdCgroup']
  - log: |-
      kubeadm
      grpc: addrConn.createTransport failed to connect to {127.0.0.1:2379}: dial tcp 127.0.0.1:2379: connect: connection refused
    says: ['--name etcd']
counterexamples:
  - |-
    minikube
    failed to "StartContainer" for "etcd" with CrashLoopBackOff: container=etcd pod=shop-etcd-0_default(1)
  - |-
    minikube
    addrConn.createTransport failed to connect to {shop-etcd:2379}: dial tcp 192.0.2.1:2379: connect: connection refused
  - |-
    kubeadm
    failed to "StartContainer" for "shop" with CrashLoopBackOff
