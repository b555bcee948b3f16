version: 1
id: kubelet-api-server-down
summary: The kubelet cannot reach the API server, whose own log holds the cause
rank: vague
docs: https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/
# A fatal line that is whole is the log; asking for it again would not help.
match:
  - 'Unable to register node.*?(?:connection refused|i/o timeout|no route to host)'
  - '"Error getting node" err="node "\S+" not found|kubelet\.go:\d+\] node "\S+" not found'
  - 'pkg/kubelet/\S+ Failed to (?:list|watch) [^\n]{0,400}?connection refused'
excludes: '(?:Failed to start ContainerManager|Failed to run kubelet|command failed)" err=".*"$|(?:failed to run Kubelet:|Failed to start ContainerManager) [^\n]{60,}[^>.…\n]$'
ask:
  en: |-
    These lines only mean that the kubelet cannot reach the API server yet. Please run these on the control plane node and paste the output as text:

    ```sh
    crictl ps -a
    crictl logs --tail 50 $(crictl ps -aq --name kube-apiserver | head -n 1)
    journalctl -u kubelet --no-pager -n 300 | grep -v -e 'not found' -e 'connection refused'
    ```
  zh: |-
    这些日志只说明 kubelet 还连不上 API Server。请在控制平面节点上执行以下命令，并以文本形式贴出结果：

    ```sh
    crictl ps -a
    crictl logs --tail 50 $(crictl ps -aq --name kube-apiserver | head -n 1)
    journalctl -u kubelet --no-pager -n 300 | grep -v -e 'not found' -e 'connection refused'
    ```
examples:
  - log: 'kubelet.go:2448] "Error getting node" err="node \"cp1\" not found"'
    says: [crictl ps -a]
  - log: 'k8s.io/kubernetes/pkg/kubelet/kubelet.go:1: Failed to list *v1.Node: dial tcp 192.0.2.1:6443: connect: connection refused'
    says: ['crictl ps -a']
counterexamples:
  - 'Error from server (NotFound): nodes "cp1" not found'
