version: 1
id: helm-cluster-unreachable
summary: Helm cannot reach the cluster
rank: cause
docs: https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
match:
  - 'Kubernetes cluster unreachable(?:: (?P<problem>[^\n`]{3,200}))?'
  - 'Error: (?P<problem>Get "?http://localhost:8080)/api/v1/namespaces/\S+tiller'
  - 'Error: (?:error installing: )?(?P<problem>(?:Get|Post) "?https?://[^\s/]+/(?:version|apis?/\S*(?:tiller|namespaces/kube-system/\w+))\S* (?:dial tcp|x509|net/http)[^\n`]{3,120})'
requires: 'Kubernetes cluster unreachable|\bhelm|tiller'
cause:
  en: >-
    Helm cannot connect to the API server that its kubeconfig names[[with .problem]]: `[[.]]`[[else]], or has no
    kubeconfig[[end]]. The chart is not involved.
  zh: Helm 连不上 kubeconfig 里的 API Server[[with .problem]]（`[[.]]`）[[else]]，或者根本没有找到 kubeconfig[[end]]。这和 chart 无关。
fix:
  en: >-
    Run `kubectl cluster-info` as the same user. Point `KUBECONFIG` or `--kube-context` at the right cluster (k3s
    keeps it in `/etc/rancher/k3s/k3s.yaml`), and check that the cluster is up and no proxy or firewall is in the way.
  zh: >-
    请以同一用户执行 `kubectl cluster-info` 检查。用 `KUBECONFIG` 或 `--kube-context` 指向正确的集群（k3s 的配置在 `/etc/rancher/k3s/k3s.yaml`），并确认集群在运行、没有被代理或防火墙挡住。
variants:
  - when:
      problem: 'localhost:8080|127\.0\.0\.1:8080|localhost/version|no configuration has been provided'
    cause:
      en: >-
        Helm found no kubeconfig, so it tried its default address, `localhost:8080`. Neither `KUBECONFIG` nor
        `~/.kube/config` exists for this user; `sudo` changes both.
      zh: >-
        Helm 没有找到 kubeconfig，于是去连默认地址 `localhost:8080`。当前用户既没有设置 `KUBECONFIG`，也没有 `~/.kube/config`（用 `sudo` 时两者都会变）。
    fix:
      en: >-
        Run `export KUBECONFIG=/path/to/kubeconfig`: `/etc/rancher/k3s/k3s.yaml` on k3s, `/etc/kubernetes/admin.conf`
        with kubeadm. Terraform's provider needs `config_path` or the cluster's credentials instead.
      zh: >-
        请执行 `export KUBECONFIG=/path/to/kubeconfig`：k3s 是 `/etc/rancher/k3s/k3s.yaml`，kubeadm 是 `/etc/kubernetes/admin.conf`。Terraform 的 provider 则需要配置 `config_path` 或集群凭据。
  - when:
      problem: 'exec plugin: invalid apiVersion'
    cause:
      en: >-
        The kubeconfig's credential plugin uses a version of `client.authentication.k8s.io` that this Helm no longer
        supports.
      zh: kubeconfig 里的凭据插件使用了当前 Helm 已不再支持的 `client.authentication.k8s.io` 版本。
    fix:
      en: >-
        Update the plugin (such as the AWS CLI) and write the kubeconfig again, so that it uses
        `client.authentication.k8s.io/v1beta1`.
      zh: 请升级该插件（如 AWS CLI）并重新生成 kubeconfig，使其使用 `client.authentication.k8s.io/v1beta1`。
  - when:
      problem: 'provide credentials|Unauthorized|x509|getting credentials'
    cause:
      en: >-
        The API server and Helm's kubeconfig do not accept each other's credentials: `[[.problem]]`. They have
        expired, or belong to another cluster.
      zh: API Server 与 Helm 所用 kubeconfig 的凭据对不上（`[[.problem]]`）：凭据已过期，或者属于另一个集群。
    fix:
      en: Log in again or fetch a fresh kubeconfig, point `KUBECONFIG` at it, and check with `kubectl cluster-info`.
      zh: 请重新登录或获取新的 kubeconfig，用 `KUBECONFIG` 指向它，再用 `kubectl cluster-info` 确认。
examples:
  - log: 'Error: Kubernetes cluster unreachable: Get "http://localhost:8080/version": dial tcp [::1]:8080: connect: connection refused'
    says: ['found no kubeconfig']
  - log: 'Error: Kubernetes cluster unreachable'
    says: ['kubectl cluster-info']
  - log: 'Error: Kubernetes cluster unreachable: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1alpha1"'
    says: ['v1beta1']
  - log: 'Error: Kubernetes cluster unreachable: the server has asked for the client to provide credentials'
    says: ['fresh kubeconfig']
  - log: 'Error: Get http://localhost:8080/api/v1/namespaces/kube-system/pods?labelSelector=name%3Dtiller: connection refused'
    says: ['no kubeconfig']
  - log: |-
      helm init
      Error: error installing: Post https://192.0.2.1:6443/apis/apps/v1/namespaces/kube-system/deployments: dial tcp 192.0.2.1:6443: i/o timeout
    says: ['kubeconfig']
counterexamples:
  - 'redis cluster unreachable'
