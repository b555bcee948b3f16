version: 1
id: kubeadm-image-pull
summary: kubeadm cannot pull the control plane's images
rank: cause
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-init/
match:
  # A line that gives the reason beats a later one that is cut short.
  - '\[(?:ERROR|WARNING) ImagePull\]: failed to pull image \[?"?(?P<image>[^\s"\]]*\w)[^\n]*?(?P<reason>not found|NotFound|manifest unknown|x509: |no space left|HTTP response|unauthorized|forbidden|denied|lookup |timeout|deadline ?exceeded|connection re|unreachable|no route|no match for platform|no matching manifest|invalid character)'
  - '\[ERROR ImagePull\]: failed to pull image \[?"?(?P<image>[^\s"\]]*\w)'
  - 'failed to pull image "?(?P<image>\S*/kube-apiserver[\w-]*:v[\w.-]*\w)"?: (?:output|failed to pull)'
  - 'failed to pull image "(?P<image>\S*/(?:kube-(?:controller-manager|scheduler|proxy)|coredns|etcd|pause)[\w-]*:[\w.-]*\w)": output'
  - '\[WARNING ImagePull\]: failed to pull image \[?"?(?P<image>[^\s"\]]*\w)'
  - 'pulling image: .*?failed to pull and unpack image "(?P<image>[^\s"]*/(?:kube-(?:apiserver|controller-manager|scheduler|proxy)|pause):[\w.-]*\w)"'
# The control plane starts without these three, so a warning about them is not why it failed.
unless: 'WARNING ImagePull\]: failed to pull image \S*(?:coredns|kube-proxy|pause)|unknown service runtime|\.sock'
cause:
  en: >-
    The container runtime cannot pull the control plane's images, such as `[[.image]]`. Most often the registry is not
    reachable from this node; `crictl pull` with that image prints the reason.
  zh: >-
    容器运行时拉不到控制平面的镜像，例如 `[[.image]]`。最常见的原因是本节点访问不了镜像仓库；用 `crictl pull` 拉取该镜像可以看到具体原因。
fix:
  en: >-
    Point `--image-repository` (`imageRepository`) at a mirror that the node can reach, or set the proxy in the
    runtime's systemd unit; the shell's proxy does not apply to it. `kubeadm config images pull` tests the result.
  zh: >-
    用 `--image-repository`（`imageRepository`）指定节点能访问的镜像仓库，或在运行时的 systemd 服务里配置代理（shell 里的代理对它无效）。可以用 `kubeadm config images pull` 验证。
variants:
  - when:
      line: 'WARNING ImagePull'
      thread: 'has initialized successfully|This node has joined the cluster|Your cluster was upgraded'
    rank: harmless
    note:
      en: >-
        kubeadm could not pull `[[.image]]`, but only warned, and went on to finish.
      zh: >-
        kubeadm 没能拉取 `[[.image]]`，但这只是警告，之后它已正常完成。
  - when:
      line: 'no space left on device'
    cause:
      en: >-
        The disk that holds the container runtime's images is full, so it cannot store `[[.image]]`.
      zh: >-
        存放容器运行时镜像的磁盘已满，存不下 `[[.image]]`。
    fix:
      en: >-
        Check `df -h` and `df -i` for `/var/lib/containerd` or `/var/lib/docker`, and free space or grow the disk.
      zh: >-
        请用 `df -h` 和 `df -i` 检查 `/var/lib/containerd` 或 `/var/lib/docker`，然后清理或扩容。
  - when:
      line: 'proxyconnect'
    cause:
      en: >-
        The container runtime pulls `[[.image]]` through a proxy, and cannot reach that proxy. Inside a VM or a
        container, `127.0.0.1` is not the host.
      zh: >-
        容器运行时通过代理拉取 `[[.image]]`，但连不上这个代理。在虚拟机或容器里，`127.0.0.1` 并不是宿主机。
    fix:
      en: >-
        Correct or remove the proxy in the runtime's systemd unit, and restart the runtime.
      zh: >-
        请改正或去掉运行时 systemd unit 里的代理设置，然后重启运行时。
  - when:
      image: ':5000/'
      line: ':5000: (?:connect|getsockopt): connection refused'
    cause:
      en: >-
        The registry of `[[.image]]` refuses the connection. It is the installer's own, or a private one, and is not
        running, or its name leads to the wrong machine.
      zh: >-
        `[[.image]]` 所在的镜像仓库拒绝连接。它是安装器自带的或私有的仓库，要么没有在运行，要么它的域名解析到了别的机器。
    fix:
      en: >-
        Start that registry, and check the name's entry in `/etc/hosts` on this node.
      zh: >-
        请启动这个仓库，并检查本节点 `/etc/hosts` 里对应的记录。
  - when:
      line: 'server gave HTTP response to HTTPS client'
    cause:
      en: >-
        The registry of `[[.image]]` speaks plain HTTP, and the container runtime expects HTTPS.
      zh: >-
        `[[.image]]` 所在的仓库只支持 HTTP，而容器运行时默认使用 HTTPS。
    fix:
      en: >-
        Give the registry TLS, or declare it to the runtime: an `http://` host in containerd's `hosts.toml`, or Docker's
        `insecure-registries`.
      zh: >-
        请为仓库启用 TLS，或在运行时中声明：containerd 在 `hosts.toml` 中写 `http://` 地址，Docker 使用
        `insecure-registries`。
  - when:
      line: 'no match for platform|no matching manifest'
    cause:
      en: >-
        The registry has `[[.image]]`, but not for this node's CPU architecture. Mirrors often copy only amd64.
      zh: >-
        镜像仓库里有 `[[.image]]`，但没有本节点 CPU 架构的版本。镜像站常常只同步 amd64。
    fix:
      en: >-
        Point `--image-repository` (`imageRepository`) at a registry that has the architecture which `uname -m` shows.
      zh: >-
        请用 `--image-repository`（`imageRepository`）指定含有本机架构（见 `uname -m`）镜像的仓库。
  - when:
      image: '/coredns:'
      line: 'not found|NotFound|manifest unknown|repository does not exist|pull access denied'
    if: 'not (matches `kube-|etcd|pause` (print (all "image")))'
    cause:
      en: >-
        The registry has no image `[[.image]]`. The upstream registry keeps CoreDNS under `coredns/coredns` and most
        mirrors under `coredns`, and kubeadm may ask for the other one. Otherwise the mirror lacks that tag.
      zh: >-
        镜像仓库里没有 `[[.image]]` 这个 CoreDNS 镜像。上游仓库把它放在 `coredns/coredns` 下，多数镜像站则直接放在 `coredns` 下，kubeadm 请求的可能恰好是另一种路径；也可能是镜像站没有这个 tag。
    fix:
      en: >-
        See which path and tag the registry has, and set `dns.imageRepository` and `dns.imageTag` to match. Or pull it
        from there and tag it as `[[.image]]`.
      zh: >-
        请查看仓库里实际的路径和 tag，据此设置 `dns.imageRepository` 和 `dns.imageTag`；或者先从那里拉取，再打上 `[[.image]]` 这个 tag。
  - when:
      line: '401 Unauthorized|unauthorized: |no basic auth credentials|authorization failed|pull access denied'
    cause:
      en: >-
        The registry refuses `[[.image]]` to this node: it needs a login, or has no repository of that name.
      zh: >-
        镜像仓库拒绝本节点拉取 `[[.image]]`：需要登录，或者没有这个仓库。
    fix:
      en: >-
        Check the path against `kubeadm config images list`. kubeadm passes no credentials, so put them in the runtime's
        configuration, or pull the images beforehand.
      zh: >-
        请对照 `kubeadm config images list` 检查路径。kubeadm 不会传递凭据，请把凭据写入运行时的配置，或事先拉好镜像。
  - when:
      line: '403 Forbidden|: Forbidden|invalid character ''<'''
    cause:
      en: >-
        The request for `[[.image]]` is answered with a refusal or a web page. A proxy or firewall blocks it, or the
        registry blocks this node's IP address.
      zh: >-
        拉取 `[[.image]]` 的请求被拒绝，或返回的是网页：代理或防火墙拦截了它，或者镜像仓库屏蔽了本节点的 IP。
    fix:
      en: >-
        `curl -vL` on the URL in the error shows who answers. Have a proxy allow the registry and the hosts that it
        redirects to. If it is the registry, point `--image-repository` (`imageRepository`) at a mirror.
      zh: >-
        用 `curl -vL` 请求报错中的 URL，可以看到是谁在应答。如果是代理，请放行镜像仓库及其重定向到的域名；如果是仓库本身，请用 `--image-repository`（`imageRepository`）改用镜像站。
  - when:
      line: 'failed to pull and unpack image'
      thread: 'docker (?:pull|load|images|image ls|tag)\b|(?:pulled|loaded) (?:with|by|into) docker'
    if: 'not (matches `not ?found|manifest|x509|platform` .reason)'
    cause:
      en: >-
        kubeadm uses containerd here, which lacks `[[.image]]` and cannot fetch it from the registry. It shares neither
        Docker's images nor Docker's proxy and mirror settings.
      zh: >-
        这里 kubeadm 使用的是 containerd，它本地没有 `[[.image]]`，也无法从仓库拉取。Docker 的镜像以及代理、加速器配置，containerd 都用不到。
    fix:
      en: >-
        Copy each image that `kubeadm config images list` names with `docker save IMAGE | ctr -n k8s.io images import
        -`, and check with `crictl images`. Or give containerd a proxy, or point `--image-repository` at a mirror.
      zh: >-
        请用 `docker save 镜像 | ctr -n k8s.io images import -` 导入 `kubeadm config images list` 列出的每个镜像，再用 `crictl images` 确认；也可以给 containerd 配置代理，或用 `--image-repository` 指向镜像站。
  - when:
      image: '^[\w./:-]+$'
      thread: 'kube-apiserver[\w-]* (?P<tag>v?1\.[\w.-]+) [0-9a-f]{12}'
    if: 'and (not (matches `not ?found|manifest|x509|platform` .reason)) (not (mentions (printf `%s [0-9a-f]{12}` (replace `:` `.` .image))))'
    cause:
      en: >-
        kubeadm uses a local image only if its name and tag are exactly those that it wants. The list shown has images
        tagged `[[.tag]]`, but not `[[.image]]`, so kubeadm tries the registry, and that fails.
      zh: >-
        只有名称和标签完全一致，kubeadm 才会使用本地镜像。列表里有标签为 `[[.tag]]` 的镜像，却没有 `[[.image]]`，所以 kubeadm 转而从仓库拉取，结果失败。
    fix:
      en: >-
        Tag or load each image exactly as `kubeadm config images list` names it, with any leading `v`. Or set
        `--image-repository` and `--kubernetes-version` to match the images that you have.
      zh: >-
        请按 `kubeadm config images list` 的输出给每个镜像打标签或补齐镜像，注意版本号前的 `v`；或者把 `--image-repository` 和 `--kubernetes-version` 改成与现有镜像一致。
  - when:
      line: 'lookup (?P<host>[\w.-]+)'
    cause:
      en: >-
        The container runtime cannot pull `[[.image]]`, because this node's DNS does not resolve `[[.host]]`.
      zh: >-
        容器运行时拉不到 `[[.image]]`，因为本节点的 DNS 解析不了 `[[.host]]`。
    fix:
      en: >-
        Test with `getent hosts [[.host]]`, and correct the name or `/etc/resolv.conf`. Behind a proxy, set it in the
        runtime's systemd unit; offline, point `--image-repository` at a mirror.
      zh: >-
        请用 `getent hosts [[.host]]` 测试，并改正域名或 `/etc/resolv.conf`。需要代理时请配置在运行时的 systemd
        单元中；离线环境请用 `--image-repository` 指向镜像源。
  - when:
      line: 'x509: certificate signed by unknown authority'
    cause:
      en: >-
        The container runtime cannot pull `[[.image]]`, because it does not trust the TLS certificate of the registry,
        or of a proxy that inspects the traffic.
      zh: 容器运行时拉取不到 `[[.image]]`，因为它不信任镜像仓库（或中间代理）的 TLS 证书。
    fix:
      en: >-
        Add that CA to the node's trust store (`update-ca-certificates` or `update-ca-trust`) and restart the runtime.
        `kubeadm config images pull` tests the result.
      zh: >-
        请把该 CA 加入节点的系统信任库（`update-ca-certificates` 或 `update-ca-trust`）并重启运行时，再用 `kubeadm config images pull` 验证。
  - when:
      line: 'not found|NotFound|manifest unknown'
    cause:
      en: >-
        The registry has no image `[[.image]]`. Mirrors often lag behind a release, or keep CoreDNS under another
        path.
      zh: 镜像仓库里没有 `[[.image]]`。镜像站常常滞后于新版本，或者 CoreDNS 的路径与官方不同。
    fix:
      en: >-
        Compare `kubeadm config images list` with what the registry has. Correct `kubernetesVersion` or
        `imageRepository` (for CoreDNS, `dns.imageRepository`), or pull the image elsewhere and tag it with that name.
      zh: >-
        对比 `kubeadm config images list` 和仓库里实际有的镜像，改正 `kubernetesVersion` 或 `imageRepository`（CoreDNS 是 `dns.imageRepository`），或从别处拉取后打上这个标签。
  - when:
      line: 'i/o timeout|deadline ?exceeded|Client\.Timeout|while waiting for connection|connection (?:refused|reset)|network is unreachable|no route to host|TLS handshake timeout'
    cause:
      en: >-
        The container runtime cannot pull the control plane's images, such as `[[.image]]`: the registry is not
        reachable from this node.
      zh: >-
        容器运行时拉不到控制平面的镜像，例如 `[[.image]]`：本节点访问不了镜像仓库。
examples:
  - log: '[ERROR ImagePull]: failed to pull image registry.example/etcd:3.5.9-0: output: dial tcp 192.0.2.1:443: i/o timeout'
    says: ['--image-repository']
  - log: '[ERROR ImagePull]: failed to pull image registry.example/coredns/coredns:v1.8.0: output: manifest unknown'
    says: [dns.imageRepository]
  - log: '[ERROR ImagePull]: failed to pull image example.com/kube-apiserver:v1.30.0: output: x509: certificate signed by unknown authority'
    says: ['trust store']
  - log: '[ERROR ImagePull]: failed to pull image mirror.example/etcd:3.5.9-0: output: write /var/lib/containerd/tmp: no space left on device'
    says: ['is full']
  - log: '[ERROR ImagePull]: failed to pull image mirror.example/etcd:3.5.9-0: output: http: server gave HTTP response to HTTPS client'
    says: ['plain HTTP']
  - log: '[ERROR ImagePull]: failed to pull image mirror.example/etcd:3.5.9-0: output: unexpected status: 401 Unauthorized'
    says: ['needs a login']
  - log: '[ERROR ImagePull]: failed to pull image mirror.example/etcd:3.5.9-0: output: dial tcp: lookup mirror.example on 127.0.0.53:53: server misbehaving'
    says: ['getent hosts mirror.example']
  - log: 'failed to pull image "mirror.example/coredns/coredns:v1.8.0": output: manifest unknown'
    says: ['has no image']
  - log: |-
      [ERROR ImagePull]: failed to pull image mirror.example/kube-apiserver:v1.30.9: output: mirror.example/kube-apiserver:v1.30.9: not found
      [ERROR ImagePull]: failed to pull image mirror.example/kube-scheduler:v1.30.9: output: E0101 remote_ima
    says: ['has no image `mirror.example/kube-apiserver']
  - log: |-
      I ran docker load first.
      [WARNING ImagePull]: failed to pull image mirror.example/kube-apiserver:v1.30.9: output: failed to pull and unpack image: i/o timeout
    says: ['ctr -n k8s.io']
  - log: |-
      mirror.example/kube-apiserver 1.20.1 0123456789ab 2 days ago
      [ERROR ImagePull]: failed to pull image mirror.example/kube-apiserver:v1.20.1: output: connection refused
    says: ['tagged `1.20.1`']
  - log: |-
      mirror.example/kube-apiserver v1.20.1 0123456789ab 2 days ago
      [ERROR ImagePull]: failed to pull image mirror.example/kube-apiserver:v1.20.1: output: connection refused
    says: ['not reachable']
  - log: '[ERROR ImagePull]: failed to pull image mirror.example/etcd:3.5.9-0: output: unexpected status: 403 Forbidden'
    says: ['blocks']
  - log: '[ERROR ImagePull]: failed to pull image mirror.example/etcd:3.5.9-0: output: no match for platform in manifest: not found'
    says: ['architecture']
  - log: 'FATA[0001] pulling image: failed to pull and unpack image "hub.example/pause:3.9": not found'
    says: ['has no image']
  - log: '[ERROR ImagePull]: failed to pull image mirror.example/coredns/coredns:v1.8.0: output: pull access denied'
    says: ['keeps CoreDNS']
  - log: |-
      [ERROR ImagePull]: failed to pull image a.example/etcd:3: pull access denied
      [ERROR ImagePull]: failed to pull image a.example/coredns:v1: pull access denied
    says: ['needs a login']
  - log: '[ERROR ImagePull]: failed to pull image hub.local:5000/etcd:3: dial tcp 192.0.2.1:5000: connect: connection refused'
    says: ['Start that registry']
  - log: '[ERROR ImagePull]: failed to pull image a.example/etcd:3: proxyconnect tcp: connection refused'
    says: ['that proxy']
counterexamples:
  - '[WARNING ImagePull]: failed to pull image mirror.example/coredns:v1.8.0: output: not found'
  - 'Failed to pull image "registry.example/shop:1": not found'
