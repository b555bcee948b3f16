version: 1
id: helm-kube-version
summary: The chart's kubeVersion excludes this Kubernetes
rank: cause
docs: https://helm.sh/docs/topics/charts/#the-kubeversion-field
match:
  - 'chart requires `?(?:kubeVersion|kubernetesVersion): (?P<constraint>[^\n`]+?)`? which is incompatible with Kubernetes `?(?P<version>v?\d+\.\d+(?:\.\d+)?)(?P<suffix>-[\w.+-]*\w)?'
cause:
  en: >-
    The chart's `kubeVersion` is `[[.constraint]]`, and the Kubernetes version that Helm sees,
    `[[.version]][[.suffix]]`, is outside that range.
  zh: >-
    chart 的 `kubeVersion` 要求 `[[.constraint]]`，而 Helm 看到的 Kubernetes 版本 `[[.version]][[.suffix]]` 不在这个范围内。
fix:
  en: >-
    Use a chart version that supports the cluster (`helm search repo --versions`): a newer one if the cluster is too
    new; an older one, or upgrade the cluster, if it is too old.[[if matches `\.0$` .version]] If `kubectl version`
    shows another version, the tool that renders the chart assumes this one, and needs to be told the real one.[[end]]
  zh: >-
    请换用支持该集群的 chart 版本（`helm search repo --versions`）：集群太新就用更新的 chart，集群太旧就用更早的 chart 或升级集群。[[if matches `\.0$` .version]]如果 `kubectl version` 显示的不是这个版本，说明它是渲染 chart 的工具假定的，需要把真实版本告诉那个工具。[[end]]
variants:
  - when:
      constraint: '^v?\d+\.\d+\.\d+$'
    cause:
      en: >-
        The chart's `kubeVersion` is `[[.constraint]]` with no operator, so it accepts only that exact version, and
        not `[[.version]][[.suffix]]`.
      zh: >-
        chart 的 `kubeVersion` 写的是不带运算符的 `[[.constraint]]`，因此只接受这一个版本，不接受 `[[.version]][[.suffix]]`。
    fix:
      en: >-
        Write it as a range in Chart.yaml: `>=[[.constraint]]-0`.
      zh: >-
        请在 Chart.yaml 里改成范围：`>=[[.constraint]]-0`。
  - if: 'and .suffix (satisfies .constraint .version)'
    cause:
      en: >-
        The cluster is new enough, but its version has the vendor suffix `[[.suffix]]`. SemVer reads that as a
        pre-release, which the chart's `kubeVersion: [[.constraint]]` excludes.
      zh: >-
        集群版本其实满足要求，但带有厂商后缀 `[[.suffix]]`。按 SemVer 它属于预发布版本，不匹配 chart 的 `kubeVersion: [[.constraint]]`。
    fix:
      en: >-
        Add `-0` to each version in Chart.yaml's constraint[[if matches `^\D*[\d.]+$` .constraint]], as in
        `[[.constraint]]-0`[[end]]. Until the chart does, pull it with `helm pull --untar` and edit that line.
      zh: >-
        请在 Chart.yaml 的版本约束里给每个版本号加上 `-0`[[if matches `^\D*[\d.]+$` .constraint]]，即 `[[.constraint]]-0`[[end]]。在 chart 修正之前，可以用 `helm pull --untar` 下载后自己修改这一行。
  - when:
      version: '\.0$'
    if: 'and (not .suffix) (not (mentions `--kube-version[ =]v?\d`)) (or (eq .version "v1.20.0") (mentions `helm template|helm lint|helm diff|Use --debug flag|kustomize|helmfile|helm_template`))'
    cause:
      en: >-
        `helm template` does not ask the cluster. It assumes a default built into Helm, here `[[.version]]`, which the
        chart's `kubeVersion: [[.constraint]]` excludes.
      zh: >-
        `helm template` 不会连接集群，而是使用 Helm 内置的默认版本（这里是 `[[.version]]`），它不满足 chart 的 `kubeVersion: [[.constraint]]`。
    fix:
      en: >-
        Pass the cluster's real version with `--kube-version` (`kubeVersion` in Kustomize and helmfile), or ask the
        cluster with `--validate` (Helm 4: `--dry-run=server`).
      zh: >-
        请用 `--kube-version` 传入集群的真实版本（Kustomize 和 helmfile 里是 `kubeVersion`），或加上 `--validate`（Helm 4 是 `--dry-run=server`）向集群查询。
examples:
  - log: 'Error: chart requires kubeVersion: >=1.25.0 which is incompatible with Kubernetes v1.29.4-gke.100'
    says: ['vendor suffix `-gke.100`']
  - log: 'Error: chart requires kubeVersion: >=1.30.0 which is incompatible with Kubernetes v1.27.4-gke.100'
    says: ['outside that range']
  - log: |
      helm template shop .
      Error: chart requires kubeVersion: >=1.25 which is incompatible with Kubernetes v1.20.0
    says: ['--kube-version']
  - log: 'Error: chart requires kubeVersion: 1.28.0 which is incompatible with Kubernetes v1.28.3'
    says: ['exact version']
counterexamples:
  - 'the plugin is incompatible with Kubernetes v1.20.0'
