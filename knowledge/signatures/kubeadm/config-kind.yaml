version: 1
id: kubeadm-config-kind
summary: A document of the kubeadm configuration has no kind, or an unknown one
rank: cause
docs: https://kubernetes.io/docs/reference/config-api/kubeadm-config.v1beta4/
match:
  - 'no kind "(?P<kind>(?:Cluster|Init|Join|Master|Node|Reset|Upgrade)Configuration)" is registered for version "(?P<apiVersion>kubeadm[^"]+)"'
  - 'kind and apiVersion is mandatory information'
  - 'no (?:InitConfiguration or ClusterConfiguration|JoinConfiguration) (?:kind was )?found in the YAML file'
  - 'cannot unmarshal \w+ into Go value of type (?:runtime|v1)\.TypeMeta'
  - 'kinds (?P<kinds>\[[\w ]+Configuration\]) are mutually exclusive'
  - 'kind "?(?P<kinds>\w+Configuration)"? is specified twice'
requires: 'kubeadm|Configuration\] are mutually|kind and apiVersion is mandatory|Configuration (?:kind was )?found in the YAML'
cause:
  en: >-
    A document in the kubeadm configuration file lacks its `apiVersion` or `kind`, or the kind that this command needs
    is not in the file.
  zh: kubeadm 配置文件里有文档缺少 `apiVersion` 或 `kind`，或者文件里没有当前命令需要的 kind。
fix:
  en: >-
    Give every document between `---` lines both keys, and remove documents that hold only comments. `kubeadm config
    print init-defaults` (or `join-defaults`) prints a valid start.
  zh: >-
    请为每个用 `---` 分隔的文档写上这两个字段，并删除只有注释的空文档。可以用 `kubeadm config print init-defaults`（或 `join-defaults`）生成正确的模板。
variants:
  - when:
      line: 'kind and apiVersion is mandatory'
      thread: 'kubeadm upgrade|\[upgrade/config\]'
    if: 'not (mentions `--config\b`)'
    cause:
      en: >-
        `kubeadm upgrade` reads its configuration from the cluster, and a document in one of those ConfigMaps lacks its
        `apiVersion` or `kind`.
      zh: >-
        `kubeadm upgrade` 从集群中读取配置，而其中某个 ConfigMap 里的文档缺少 `apiVersion` 或 `kind`。
    fix:
      en: >-
        In `kube-system`, look at the ConfigMaps `kubeadm-config`, `kubelet-config` (or `kubelet-config-1.x`) and
        `kube-proxy`, and restore both keys in the embedded document.
      zh: >-
        请检查 `kube-system` 中的 `kubeadm-config`、`kubelet-config`（或 `kubelet-config-1.x`）和 `kube-proxy` 这几个 ConfigMap，给内嵌的文档补上这两个字段。
  - when:
      kind: '^(?:Master|Node)Configuration$'
      apiVersion: 'v1(?:alpha3|beta)'
    cause:
      en: >-
        `[[.kind]]` does not exist in `[[.apiVersion]]`. It was replaced in v1alpha3 by InitConfiguration and
        ClusterConfiguration, or JoinConfiguration.
      zh: >-
        `[[.apiVersion]]` 中没有 `[[.kind]]`。从 v1alpha3 起，它已被 InitConfiguration 和
        ClusterConfiguration（或 JoinConfiguration）取代。
    fix:
      en: >-
        Changing `apiVersion` is not enough: rewrite the file from `kubeadm config print init-defaults` (or
        `join-defaults`).
      zh: >-
        只改 `apiVersion` 不够，请参照 `kubeadm config print init-defaults`（或
        `join-defaults`）重写文件。
  - when:
      apiVersion: 'v1(?:alpha|beta[12])'
      thread: 'kubeadm upgrade|\[upgrade/config\]'
    cause:
      en: >-
        The cluster's stored configuration is in `[[.apiVersion]]`, which this kubeadm no longer reads. It is several
        minor versions newer than the cluster.
      zh: >-
        集群中保存的配置是 `[[.apiVersion]]`，这个 kubeadm 已不再支持：它比集群新了好几个次版本。
    fix:
      en: >-
        Upgrade one minor version at a time, each with that version's kubeadm, beginning with the one after the
        cluster's.
      zh: >-
        请逐个次版本升级，从集群当前版本的下一个开始，每一步都使用对应版本的 kubeadm。
  - when:
      apiVersion: 'v1(?:alpha|beta[12])'
      kind: '^(?:Cluster|Init|Join)Configuration$'
    cause:
      en: >-
        This kubeadm does not read `[[.apiVersion]]`. Each release reads only the two or so API versions of its time, so
        it is too new for the file, or too old (v1beta2 works from 1.15 to 1.26).
      zh: >-
        这个 kubeadm 不支持 `[[.apiVersion]]`。每个版本只认同时期的两三个 API 版本，所以它对这个文件来说太新或太旧了（v1beta2 适用于 1.15 到 1.26）。
    fix:
      en: >-
        For `kubeadm join`, install the kubeadm version that the cluster has. Otherwise rewrite the file in the
        `apiVersion` that `kubeadm config print init-defaults` shows.
      zh: >-
        如果是 `kubeadm join`，请安装与集群一致的 kubeadm 版本；否则请按 `kubeadm config print init-defaults` 给出的 `apiVersion` 重写配置文件。
  - if: '.kind'
    cause:
      en: >-
        This kubeadm does not know `[[.kind]]` in `[[.apiVersion]]`; usually it is older than the file. v1beta3 needs
        kubeadm 1.22, and v1beta4 needs 1.31.
      zh: >-
        当前 kubeadm 不认识 `[[.apiVersion]]` 下的 `[[.kind]]`，通常是 kubeadm 比配置文件旧：v1beta3 需要 1.22，v1beta4 需要 1.31。
    fix:
      en: Upgrade kubeadm, or rewrite the file in the `apiVersion` that `kubeadm config print init-defaults` shows.
      zh: >-
        请升级 kubeadm，或按 `kubeadm config print init-defaults` 输出的 `apiVersion` 改写配置。
  - if: .kinds
    cause:
      en: >-
        The configuration file holds documents that this kubeadm does not take together: `[[.kinds]]`.
      zh: >-
        配置文件里有这个 kubeadm 不允许同时出现的文档：`[[.kinds]]`。
    fix:
      en: >-
        Keep one document of each kind, and put `JoinConfiguration` in a file of its own for `kubeadm join`.
      zh: >-
        每种 kind 只保留一份文档，并把 `JoinConfiguration` 单独放进供 `kubeadm join` 使用的文件。
examples:
  - log: 'no kind "InitConfiguration" is registered for version "kubeadm.k8s.io/v1beta4" in scheme'
    says: [Upgrade kubeadm]
  - log: 'invalid configuration for GroupVersionKind /, Kind=: kind and apiVersion is mandatory information that must be specified'
    says: [both keys]
  - log: 'kubeadm init: error unmarshaling JSON: json: cannot unmarshal string into Go value of type runtime.TypeMeta'
    says: ['lacks its `apiVersion`']
  - log: 'kubeadm: invalid configuration: kinds [InitConfiguration JoinConfiguration] are mutually exclusive'
    says: ['file of its own']
  - log: 'no kind "MasterConfiguration" is registered for version "kubeadm.k8s.io/v1beta2"'
    says: ['was replaced']
  - log: |-
      kubeadm upgrade plan
      invalid configuration: kind and apiVersion is mandatory information
    says: ['ConfigMaps']
  - log: |-
      kubeadm upgrade plan
      no kind "ClusterConfiguration" is registered for version "kubeadm.k8s.io/v1beta2"
    says: ['one minor version']
  - log: 'no kind "ClusterConfiguration" is registered for version "kubeadm.k8s.io/v1beta2"'
    says: ['1.15 to 1.26']
counterexamples:
  - 'no kind "KubeadmConfig" is registered for version "bootstrap.cluster.x-k8s.io/v1beta1"'
