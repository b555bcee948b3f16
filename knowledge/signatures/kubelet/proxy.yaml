version: 1
id: kubelet-proxy
summary: An HTTP proxy stands between the kubelet and the API server
rank: cause
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/
match:
  - '(?:Unable to register node|failed to ensure (?:node )?lease exists|cannot create certificate signing request).*? "?https://(?P<host>[\w.<>*-]+)(?::\d+)?/\S*: (?:proxyconnect tcp|Forbidden|Proxy Authentication Required)'
explains: [kubelet-api-server-unreachable, kubelet-api-server-name]
cause:
  en: >-
    The kubelet sends its requests for the API server `[[.host]]` through an HTTP proxy, which is down or refuses them.
  zh: >-
    kubelet 把发往 API server `[[.host]]` 的请求交给了 HTTP 代理，而代理不可用或拒绝了请求。
fix:
  en: >-
    Add `[[.host]]`, and the node, pod and service ranges, to `NO_PROXY` wherever the kubelet gets its proxy: its unit,
    `/etc/environment` or systemd's `DefaultEnvironment`. Then run `systemctl daemon-reload` and restart it.
  zh: >-
    请在 kubelet 获得代理设置的地方（单元文件、`/etc/environment` 或 systemd 的 `DefaultEnvironment`），把
    `[[.host]]` 以及节点、Pod、Service 网段加入 `NO_PROXY`，然后执行 `systemctl daemon-reload` 并重启
    kubelet。
examples:
  - log: '"Unable to register node with API server" err="Post \"https://192.0.2.1:6443/api/v1/nodes\": Forbidden"'
    says: ['NO_PROXY', '`192.0.2.1`']
  - log: 'Unable to register node "n1" with API server: Post https://cp.example:6443/api/v1/nodes: proxyconnect tcp: dial tcp 192.0.2.9:3128: i/o timeout'
    says: ['HTTP proxy']
counterexamples:
  - '"Unable to register node with API server" err="nodes is forbidden: User \"system:anonymous\" cannot create resource"'
