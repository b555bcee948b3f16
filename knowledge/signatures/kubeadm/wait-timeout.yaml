version: 1
id: kubeadm-wait-timeout
summary: kubeadm gave up waiting for the kubelet or the control plane
rank: vague
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
# A fatal line that is whole is the log; asking for it again would not help.
match:
  - '\[kubelet-check\] (?:Initial timeout|It seems like the kubelet isn''t running|The kubelet is not healthy|The HTTP call)'
  - 'phase (?:wait-control-plane|kubelet-start|kubelet-wait-bootstrap)|couldn''t initialize a Kubernetes cluster'
  - 'Initial timeout of 40s passed|The API server is not healthy after|The kubelet is unhealthy due to a misconfiguration'
  - 'Unfortunately, an error has occurred: timed out waiting|Error writing Crisocket information'
  - 'waiting for (?:a healthy kubelet at|the kubelet to start)'
  - 'waiting for the (?:kubelet to boot up the control plane|control plane to become ready|kubelet to perform the TLS Bootstrap)'
excludes: '(?:Failed to start ContainerManager|Failed to run kubelet|command failed)" err=".*"$|(?:failed to run Kubelet:|Failed to start ContainerManager) [^\n]{60,}[^>.…\n]$'
ask:
  en: |-
    kubeadm only reports that it is waiting; the reason is in the kubelet's log.[[if mentions `\[WARNING Swap\]`]] It also warned that swap is on, which stops a kubelet by default, so try `swapoff -a` first.[[end]][[if and (mentions `--image-repository|imageRepository`) (not (mentions `10248`))]] With a mirror, check that the runtime's own pause image (`sandbox_image`, or `--pod-infra-container-image` for cri-dockerd) points there too.[[end]] Please run these on the failing node and paste the output as text:

    ```sh
    journalctl -u kubelet --no-pager -n 100
    crictl ps -a
    ```
  zh: |-
    kubeadm 的输出只说明它在等待，真正的原因在 kubelet 的日志里。[[if mentions `\[WARNING Swap\]`]]它还警告了 swap 未关闭，而默认配置下这会让 kubelet 无法启动，可以先试试 `swapoff -a`。[[end]][[if and (mentions `--image-repository|imageRepository`) (not (mentions `10248`))]]使用镜像站时，请确认运行时自己的 pause 镜像（`sandbox_image`，cri-dockerd 是 `--pod-infra-container-image`）也指向了它。[[end]]请在出问题的节点上执行以下命令，并以文本形式贴出结果：

    ```sh
    journalctl -u kubelet --no-pager -n 100
    crictl ps -a
    ```
variants:
  - when:
      thread: 'The kubelet is healthy after'
    if: 'not (mentions `initialized successfully|has joined the cluster|kubelet is not healthy|kubeadm join|API server is healthy|kube-apiserver is healthy`)'
    ask:
      en: |-
        The kubelet is healthy, but the API server did not answer. No container started, one keeps exiting, or `controlPlaneEndpoint` does not lead here. Please run these on the node and paste the output as text:

        ```sh
        crictl ps -a
        crictl logs --tail 50 $(crictl ps -aq --name kube-apiserver | head -n 1)
        journalctl -u kubelet --no-pager -n 100
        ```
      zh: |-
        kubelet 是健康的，但 API server 没有响应：可能容器根本没有启动、某个容器反复退出，或 `controlPlaneEndpoint` 没有指向本机。请在该节点上执行以下命令，并以文本形式贴出输出：

        ```sh
        crictl ps -a
        crictl logs --tail 50 $(crictl ps -aq --name kube-apiserver | head -n 1)
        journalctl -u kubelet --no-pager -n 100
        ```
  - when:
      thread: 'control-plane has initialized successfully|master has initialized successfully|This node has joined the cluster|control plane components are healthy'
      line: 'waiting for'
    rank: harmless
    note:
      en: kubeadm's wait ended in success.
      zh: kubeadm 的等待已成功结束。
examples:
  - log: '[kubelet-check] The kubelet is not healthy after 4m0.001s'
    says: [journalctl -u kubelet]
  - log: |-
      [kubelet-start] Waiting for the kubelet to perform the TLS Bootstrap...
      This node has joined the cluster:
    says: [success]
  - log: |-
      [WARNING Swap]: swap is enabled
      [kubelet-check] Initial timeout of 40s passed.
    says: ['swapoff -a']
  - log: |-
      [kubelet-check] The kubelet is healthy after 1.002s
      [api-check] The API server is not healthy after 4m0s
    says: ['crictl logs']
  - log: |-
      kubeadm init --image-repository mirror.example/k8s
      [kubelet-check] Initial timeout of 40s passed.
    says: ['sandbox_image']
  - log: |-
      [kubelet-check] Waiting for a healthy kubelet at http://127.0.0.1:10248/healthz
      [kubelet-check] The kubelet is healthy after 1s
      [api-check] The API server is healthy after 6s
    says: ['only reports']
counterexamples:
  - '[kubelet-check] The kubelet is healthy after 1.002s'
  - 'Error: UPGRADE FAILED: timed out waiting for the condition'
