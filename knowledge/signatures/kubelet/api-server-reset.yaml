version: 1
id: kubelet-api-server-reset
summary: The kubelet's connections to the API server are accepted and then dropped
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
match:
  - '(?:Unable to register node|failed to ensure (?:node )?lease exists|Error updating node status|kubelet.*? Failed to (?:list|watch)).*? "?https://(?P<address>[\w.-]+(?::\d+)?)/\S* (?:read tcp \S+ read: connection reset by peer|EOF\b)'
explains: [runtime-cni-not-ready]
cause:
  en: >-
    Something accepts the kubelet's connections at `[[.address]]` and then drops them. Usually it is a load balancer
    (nginx, HAProxy) that reaches no API server, because a firewall blocks the way or they are all down.
  zh: >-
    `[[.address]]` 接受了 kubelet 的连接，随即又断开。这通常是负载均衡器（nginx、HAProxy）连不上任何 API server：被防火墙或安全组拦截，或者 API server 都没有运行。
fix:
  en: >-
    On the load balancer's machine, run `curl -k https://CONTROL_PLANE_IP:6443/healthz`. If it times out, open the
    port in the firewall or security group. If it is refused, read the API server's log. If it answers, correct the
    load balancer's backends.
  zh: >-
    请在负载均衡器所在的机器上执行 `curl -k https://控制平面IP:6443/healthz`。超时则在防火墙或安全组中放行该端口；被拒绝则查看 API server 的日志；有响应则改正负载均衡器的后端列表。
examples:
  - log: '"Unable to register node with API server" err="Post \"https://localhost:8443/api/v1/nodes\": EOF"'
    says: ['`localhost:8443`']
  - log: 'kubelet[9]: E0101 reflector.go:1] Failed to watch *v1.Node: Get "https://192.0.2.9:6443/api/v1/nodes": read tcp 192.0.2.2:40000->192.0.2.9:6443: read: connection reset by peer'
    says: ['load balancer']
counterexamples:
  - 'operator: Failed to watch *v1.Pod: Get "https://192.0.2.9:443/api/v1/pods": EOF'
