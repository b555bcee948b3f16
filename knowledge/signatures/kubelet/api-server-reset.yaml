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
    Something accepts the kubelet's connections at `[[.address]]` and then drops them. Either it is a load balancer
    (nginx, HAProxy) that reaches no API server, because of a firewall or because they are down, or it is the API server
    itself, restarting.
  zh: >-
    `[[.address]]` 接受了 kubelet 的连接，随后又断开。要么它是连不上任何 API server 的负载均衡器（nginx、HAProxy；被防火墙拦截或后端都已宕机），要么它就是 API server 本身，正在反复重启。
fix:
  en: >-
    Run `curl -k https://CONTROL_PLANE_IP:6443/healthz`, from the load balancer's machine if there is one. If it times
    out, open the port in the firewall or security group. If it is refused or reset, read the API server's log. If it
    answers, correct the load balancer's backends.
  zh: >-
    请执行 `curl -k https://CONTROL_PLANE_IP:6443/healthz`（有负载均衡器的话在它那台机器上执行）。超时的话请在防火墙或安全组里放行端口；被拒绝或重置的话请查看 API server 的日志；能正常响应的话请改正负载均衡器的后端配置。
examples:
  - log: '"Unable to register node with API server" err="Post \"https://localhost:8443/api/v1/nodes\": EOF"'
    says: ['`localhost:8443`']
  - log: 'kubelet[9]: E0101 reflector.go:1] Failed to watch *v1.Node: Get "https://192.0.2.9:6443/api/v1/nodes": read tcp 192.0.2.2:40000->192.0.2.9:6443: read: connection reset by peer'
    says: ['load balancer']
counterexamples:
  - 'operator: Failed to watch *v1.Pod: Get "https://192.0.2.9:443/api/v1/pods": EOF'
