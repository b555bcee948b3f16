version: 1
id: helm-lock-out-of-sync
summary: Chart.lock does not match Chart.yaml
rank: cause
docs: https://helm.sh/docs/helm/helm_dependency_update/
match:
  - '(?P<lock>Chart\.lock|requirements\.lock)\)? is out of sync with'
cause:
  en: >-
    `[[.lock]]` does not match the chart's dependencies, and `helm dependency build` insists that it does. They were
    changed without updating it, or it was written by Helm 2 or under other repository aliases.
  zh: >-
    `[[.lock]]` 和 chart 声明的依赖对不上，而 `helm dependency build` 要求两者一致。可能是改了依赖却没有更新它，也可能它是 Helm 2 生成的，或者生成时的仓库别名不同。
fix:
  en: Run `helm dependency update` and commit the new `[[.lock]]`.
  zh: 请执行 `helm dependency update`，并提交新的 `[[.lock]]`。
examples:
  - log: 'Error: the lock file (Chart.lock) is out of sync with the dependencies file (Chart.yaml). Please update the dependencies'
    says: ['`Chart.lock`']
counterexamples:
  - 'package-lock.json is out of sync with package.json'
