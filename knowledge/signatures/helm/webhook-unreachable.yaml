version: 1
id: helm-webhook-unreachable
summary: An admission webhook does not answer
rank: cause
docs: https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/
match:
  - 'failed calling (?:admission )?webhook "(?P<webhook>[^"]+)"(?:: (?:failed to call webhook: )?Post "?https://(?P<service>[\w-]+)\.(?P<serviceNamespace>[\w-]+)\.svc\S*)?(?P<problem> ?[^\n]{0,200})'
needsHelm: true
explains: [helm-hook-failed, helm-name-in-use, helm-no-deployed-releases, helm-object-not-in-release]
cause:
  en: >-
    The API server's call to the admission webhook `[[.webhook]]` fails, so it refuses the chart's objects. The pod
    behind [[with .service]]the Service `[[.]]`[[else]]it[[end]] is not ready, the network blocks the way from the
    control plane, or it was uninstalled and its configuration is left over.
  zh: >-
    API server 调用准入 webhook `[[.webhook]]` 失败，所以拒绝了 chart 的对象。可能是[[with .service]] Service `[[.]]` [[else]]它[[end]]背后的 Pod 还没就绪、控制平面到它的网络不通，或者它已被卸载而配置还留着。
fix:
  en: >-
    Check `kubectl get pods,endpoints -n [[.serviceNamespace | default "NAMESPACE"]]`, wait until the webhook's pod is
    ready, and retry. If it is ready and calls time out, open its port to the control plane in the firewall or network
    policy. If it was uninstalled, delete its leftover ValidatingWebhookConfiguration or MutatingWebhookConfiguration.
  zh: >-
    用 `kubectl get pods,endpoints -n [[.serviceNamespace | default "NAMESPACE"]]` 检查，等 webhook 的 Pod 就绪后重试。如果已就绪但仍超时，请在防火墙或网络策略里对控制面放行它的端口。如果它已被卸载，请删除遗留的 ValidatingWebhookConfiguration 或 MutatingWebhookConfiguration。
variants:
  - when:
      problem: 'proxyconnect'
    cause:
      en: >-
        The API server sends its call to the admission webhook `[[.webhook]]` through an HTTP proxy, which cannot reach
        into the cluster.
      zh: >-
        API server 调用准入 webhook `[[.webhook]]` 时走了 HTTP 代理，而代理访问不到集群内部。
    fix:
      en: >-
        Add `.svc`, and the pod and service ranges, to the API server's `NO_PROXY`.
      zh: >-
        请把 `.svc` 以及 Pod、Service 网段加入 API server 的 `NO_PROXY`。
  - when:
      problem: 'service "[^"]+" not found'
    cause:
      en: >-
        The admission webhook `[[.webhook]]` is still registered, but its Service[[with .service]] `[[.]]`[[end]] does
        not exist. Its configuration is most likely left over from an earlier install.
      zh: 准入 webhook `[[.webhook]]` 仍处于注册状态，但它的 Service[[with .service]] `[[.]]` [[end]]并不存在，多半是以前安装遗留下来的配置。
    fix:
      en: >-
        Find it with `kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations` and delete the
        orphaned one, or reinstall the component that serves it. Then retry.
      zh: 用 `kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations` 找到并删除遗留的配置，或重新安装提供它的组件，然后重试。
  - when:
      problem: 'unknown authority|has expired|is valid for'
    cause:
      en: >-
        The API server does not trust the certificate of the admission webhook `[[.webhook]]`: [[if matches `expired`
        .problem]]it has expired, or a clock is wrong[[else if matches `valid for` .problem]]it is issued for another
        name than the Service has[[else]]the `caBundle` in the webhook's configuration is not filled in yet, or is not
        the CA that signed it[[end]].
      zh: >-
        API server 不信任准入 webhook `[[.webhook]]` 的证书：[[if matches `expired` .problem]]证书已过期，或者时钟不准[[else if matches `valid for` .problem]]证书上的名字和 Service 的名字不符[[else]]webhook 配置里的 `caBundle` 还没有注入，或者不是签发该证书的 CA[[end]]。
    fix:
      en: >-
        Have its owner issue the certificate and inject the `caBundle` again, by restarting or reinstalling it. If the
        configuration is left over from an earlier install, delete it.
      zh: 请重启或重装提供该 webhook 的组件，让它重新签发证书并注入 `caBundle`。如果配置是以前安装遗留的，直接删除。
  - when:
      problem: '(?P<tls>(?:x509|tls): .*)'
    cause:
      en: >-
        The API server reaches the admission webhook `[[.webhook]]`, but TLS fails: `[[.tls]]`. The webhook has no
        usable certificate yet, or serves one that this API server does not accept.
      zh: >-
        API server 连上了准入 webhook `[[.webhook]]`，但 TLS 握手失败：`[[.tls]]`。可能是 webhook 还没有可用的证书，或者它的证书不被这个 API server 接受。
    fix:
      en: >-
        Read the log of the webhook's pod, and have it issue its certificate again; an old version may need upgrading.
      zh: >-
        请查看 webhook Pod 的日志，并让它重新签发证书；版本较旧的话可能需要升级。
  - when:
      problem: 'could not find the requested resource'
    cause:
      en: >-
        The admission webhook `[[.webhook]]` answers, but does not serve the path that its configuration names. The
        running pod is of another version than the configuration, as in the middle of an upgrade, or has that webhook
        turned off.
      zh: >-
        准入 webhook `[[.webhook]]` 有响应，但不提供其配置中写的路径。正在运行的 pod 与配置的版本不一致（例如升级进行到一半），或者没有启用这个 webhook。
    fix:
      en: >-
        Compare the image of the webhook's pod with the chart's. If it is older, upgrade that component first with
        `--wait`, and retry. If it is the same, turn the webhook on in its settings, or remove the webhook's
        configuration.
      zh: >-
        请对比 webhook 的 pod 镜像和 chart 里的镜像。如果较旧，先用 `--wait` 升级该组件再重试；如果相同，请在它的设置里启用这个 webhook，或者删除该 webhook 的配置。
  - when:
      problem: 'no endpoints available|connection refused'
    cause:
      en: >-
        No ready pod serves the admission webhook `[[.webhook]]`[[with .service]] (Service `[[.]]`)[[end]], so the API
        server refuses the chart's objects. If this release or the step before installs it, it is still starting: Helm
        does not wait between objects.
      zh: >-
        准入 webhook `[[.webhook]]`[[with .service]]（Service `[[.]]`）[[end]]背后没有就绪的 Pod，API server 因此拒绝了 chart 的对象。如果它是由这个 release 或上一步安装的，那就是还在启动：Helm 创建各个对象之间不会等待。
    fix:
      en: >-
        Install the webhook's chart first with `--wait`, and the objects that it checks afterwards. If it should be up
        already, see why not with `kubectl get pods,endpoints -n [[.serviceNamespace | default "NAMESPACE"]]`.
      zh: >-
        请先带 `--wait` 安装提供 webhook 的 chart，再安装受它校验的对象。如果它本该已经在运行，请用 `kubectl get pods,endpoints -n [[.serviceNamespace | default "NAMESPACE"]]` 查看原因。
examples:
  - log: 'Error: INSTALLATION FAILED: Internal error occurred: failed calling webhook "check.shop.example": failed to call webhook: Post "https://gate.infra.svc:443/check?timeout=10s": no endpoints available for service "gate"'
    says: ['-n infra']
  - log: 'Error: INSTALLATION FAILED: failed calling webhook "check.shop.example": Post https://gate.infra.svc:443/check: service "gate" not found'
    says: ['left over']
  - log: 'Error: UPGRADE FAILED: failed calling webhook "check.shop.example": Post "https://gate.infra.svc:443/check": x509: certificate signed by unknown authority'
    says: ['caBundle']
  - log: 'Error: INSTALLATION FAILED: Internal error occurred: failed calling webhook "carts.shop.example": failed to call webhook: Post "https://shop-webhook.web.svc:443/validate": no endpoints available for service "shop-webhook"'
    says: ['still starting']
  - log: 'Error: INSTALLATION FAILED: Internal error occurred: failed calling webhook "a.example": Post "https://a.web.svc:443/x": proxyconnect tcp: connection refused'
    says: ['NO_PROXY']
  - log: 'Error: INSTALLATION FAILED: Internal error occurred: failed calling webhook "a.example": Post "https://a.web.svc:443/x": remote error: tls: internal error'
    says: ['TLS fails']
  - log: 'Error: UPGRADE FAILED: Internal error occurred: failed calling webhook "carts.shop.example.com": failed to call webhook: the server could not find the requested resource'
    says: ['does not serve the path']
  - log: |-
      Error: UPGRADE FAILED: failed calling webhook "old.example.com": failed to call webhook: the server could not find the requested resource
      I mended that, and now:
      Error: UPGRADE FAILED: failed calling webhook "new.example.com": failed to call webhook: Post "https://new.shop.svc:443/check": no endpoints available for service "new"
    says: ['No ready pod serves']
counterexamples:
  - 'Error from server (InternalError): failed calling webhook "check.shop.example": context deadline exceeded'
