version: 1
id: helm-apply-conflict
summary: Server-side apply meets a field that another manager owns
rank: cause
docs: https://kubernetes.io/docs/reference/using-api/server-side-apply/
match:
  - 'Apply failed with \d+ conflicts?: conflicts? with "(?P<manager>[^"]+)"(?: with subresource "\w+")?(?: using [\w./-]+)?(?: at \S+Z)?:? (?:- )?(?P<field>\.\S*[\w\]])?'
requires: '\bhelm|conflict occurred while applying object|(?:installation|upgrade) failed'
unless: 'conflicts? with "helm"'
cause:
  en: >-
    Helm 4 uses server-side apply, and the field manager [[all "manager"]] owns [[with all "field"]][[.]][[else]]a
    field[[end]], which the chart sets to something else.
  zh: >-
    Helm 4 使用服务端应用（server-side apply），而[[with all "field"]] [[.]] [[else]]某个字段[[end]]归字段管理者 [[all "manager"]] 所有，chart 却要把它设成别的值。
fix:
  en: >-
    If the chart's value should win, upgrade with `--force-conflicts`. If a controller manages the field, stop
    rendering that field in the chart. `--server-side=false` brings back Helm 3's behaviour.
  zh: 如果应以 chart 为准，请加上 `--force-conflicts` 升级。如果该字段由某个控制器维护，chart 就不应再渲染它。`--server-side=false` 可以恢复 Helm 3 的行为。
examples:
  - log: 'Error: UPGRADE FAILED: conflict occurred while applying object web/shop apps/v1, Kind=Deployment: Apply failed with 1 conflict: conflict with "autoscaler" with subresource "scale" using apps/v1: .spec.replicas'
    says: ['`autoscaler` owns `.spec.replicas`']
counterexamples:
  - 'error: Apply failed with 1 conflict: conflict with "kubectl-edit" using v1: .data.mode'
  - |-
    kubectl apply --server-side, after helm install
    error: Apply failed with 1 conflict: conflict with "helm" using apps/v1: .spec.replicas
