version: 1
id: helm-cluster-unreachable
summary: Helm cannot reach the cluster
rank: cause
docs: https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
match:
  - 'Kubernetes cluster unreachable(?:: (?P<problem>[^\n`]{3,200}))?'
  - 'Error: (?P<problem>Get "?http://localhost:8080)/api/v1/namespaces/\S+tiller'
  - 'Error: (?:error installing: )?(?P<problem>(?:Get|Post) "?https?://[^\s/]+/(?:version|apis?/\S*(?:tiller|namespaces/kube-system/(?:pods|deployments|services)))\S* (?:dial tcp|x509|net/http)[^\n`]{3,120})'
  - 'error installing: (?P<problem>(?:Get|Post) "?https?://[^\s/]+/api\S* (?:dial tcp|x509|net/http)[^\n`]{3,120})'
requires: 'Kubernetes cluster unreachable|\bhelm|tiller'
explains: [helm-tiller]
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
        Helm has no cluster to talk to, so it tried its default address, `localhost:8080`. It found no kubeconfig for
        this user (`sudo` changes `KUBECONFIG` and `~/.kube/config`), or one whose current context names no cluster.
      zh: >-
        Helm 不知道该连哪个集群，于是尝试了默认地址 `localhost:8080`：当前用户没有 kubeconfig（`sudo` 会改变 `KUBECONFIG` 和 `~/.kube/config`），或者其当前 context 没有指向任何集群。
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
      problem: 'getting credentials: exec'
    cause:
      en: >-
        The kubeconfig gets its token from another program, and that is missing or fails: `[[.problem]]`.
      zh: >-
        kubeconfig 要通过另一个程序获取令牌，而这个程序不存在或执行失败：`[[.problem]]`。
    fix:
      en: >-
        Run the `exec` command that `kubectl config view --minify` shows, where Helm runs. Install it, or log in to it
        again.
      zh: >-
        请在运行 Helm 的环境里手动执行 `kubectl config view --minify` 显示的 `exec` 命令，按需安装该程序或重新登录。
  - when:
      line: 'x509: certificate is valid for'
    cause:
      en: >-
        The API server's certificate does not list the address that the kubeconfig uses: `[[.problem]]`.
      zh: >-
        API server 的证书里没有 kubeconfig 所用的地址：`[[.problem]]`。
    fix:
      en: >-
        Put one of the listed addresses in the kubeconfig, or issue the certificate again with yours (`--tls-san` on
        k3s, `certSANs` with kubeadm).
      zh: >-
        请在 kubeconfig 里改用证书中列出的地址，或者把你的地址加进去重新签发证书（k3s 用 `--tls-san`，kubeadm 用 `certSANs`）。
  - when:
      problem: 'provide credentials|Unauthorized|x509'
    cause:
      en: >-
        The API server and Helm's kubeconfig do not accept each other's credentials: `[[.problem]]`. They have
        expired, or belong to another cluster.
      zh: API Server 与 Helm 所用 kubeconfig 的凭据对不上（`[[.problem]]`）：凭据已过期，或者属于另一个集群。
    fix:
      en: Log in again or fetch a fresh kubeconfig, point `KUBECONFIG` at it, and check with `kubectl cluster-info`.
      zh: 请重新登录或获取新的 kubeconfig，用 `KUBECONFIG` 指向它，再用 `kubectl cluster-info` 确认。
  - when:
      problem: 'context "[^"]*" does not exist|context was not found|error loading config file|invalid configuration'
    cause:
      en: >-
        Helm cannot use its kubeconfig, and has not tried the cluster: `[[.problem]]`.
      zh: >-
        Helm 无法使用当前的 kubeconfig，还没有尝试连接集群：`[[.problem]]`。
    fix:
      en: >-
        Run `kubectl config get-contexts` as the same user. Point `KUBECONFIG` at a valid file that this user can
        read, and `--kube-context` at a context in it.
      zh: >-
        请以同一用户执行 `kubectl config get-contexts`。让 `KUBECONFIG` 指向该用户可读的有效文件，并用 `--kube-context` 指定其中存在的 context。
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
  - log: |-
      helm init
      error installing: Get https://192.0.2.1:8443/api: dial tcp 192.0.2.1:8443: connection refused
    says: ['cannot connect']
  - log: 'Error: Kubernetes cluster unreachable: Get "https://k8s.example/version": getting credentials: exec: executable aws not found'
    says: ['another program']
  - log: 'Error: Kubernetes cluster unreachable: context "prod" does not exist'
    says: ['get-contexts']
  - log: 'Error: Kubernetes cluster unreachable: x509: certificate is valid for 127.0.0.1, not 192.0.2.1'
    says: ['does not list the address']
counterexamples:
  - 'redis cluster unreachable'
  - |-
    Terraform, with the helm provider too
    Error: Post "http://localhost/api/v1/namespaces/kube-system/configmaps": dial tcp 127.0.0.1:80: connect: connection refused
