version: 1
id: helm-timeout-unit
summary: --timeout has no unit
rank: cause
docs: https://helm.sh/docs/helm/helm_install/
match:
  - 'invalid argument "(?P<seconds>\d+)" for "--timeout" flag'
needsHelm: true
cause:
  en: >-
    Since Helm 3, `--timeout` takes a duration with a unit, not a number of seconds.
  zh: >-
    从 Helm 3 起，`--timeout` 需要带单位的时长，而不是秒数。
fix:
  en: >-
    Write `--timeout [[.seconds]]s`.
  zh: >-
    请写成 `--timeout [[.seconds]]s`。
examples:
  - log: |-
      helm upgrade
      Error: invalid argument "600" for "--timeout" flag: time: missing unit in duration "600"
    says: ['600s']
counterexamples:
  - 'invalid argument "x" for "--timeout" flag'
