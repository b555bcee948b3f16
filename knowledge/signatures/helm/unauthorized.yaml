version: 1
id: helm-unauthorized
summary: The cluster does not accept Helm's credentials
rank: cause
docs: https://kubernetes.io/docs/reference/access-authn-authz/authentication/
match:
  - '(?:query with labels|list: failed to list|create: failed to create|could not get information about the resource[^:\n]*): (?:Unauthorized|the server has asked for the client to provide credentials)'
needsHelm: true
cause:
  en: >-
    The API server does not accept the credentials in Helm's kubeconfig. Usually the token has expired.
  zh: >-
    API server 不接受 Helm 所用 kubeconfig 里的凭据，通常是 token 已过期。
fix:
  en: >-
    Log in to the cluster again, and check with `kubectl get secrets` in the same context.
  zh: >-
    请重新登录集群，并在同一个 context 下用 `kubectl get secrets` 验证。
examples:
  - log: 'Error: UPGRADE FAILED: query: failed to query with labels: Unauthorized'
    says: ['expired']
counterexamples:
  - 'GET /cart: Unauthorized'
