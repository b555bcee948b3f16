version: 1
id: runtime-containerd-config
summary: containerd cannot load its configuration
rank: cause
docs: https://github.com/containerd/containerd/blob/main/docs/cri/config.md
match:
  - 'containerd: failed to (?:load|unmarshal) TOML(?: from \S+)?:? (?P<problem>[^\n]*[^\n"`])'
  - 'failed to load plugin io\.containerd\.\S*cri\S* .*?invalid (?:plugin|cri image) config: (?P<problem>[^\n]*[^\n"`])'
explains: [runtime-unreachable, runtime-cri-not-served]
cause:
  en: >-
    containerd refuses its `config.toml`, so it serves no CRI: `[[.problem]]`.
  zh: containerd 不接受当前的 `config.toml`，因此无法提供 CRI 服务：`[[.problem]]`。
fix:
  en: >-
    Correct that part of `/etc/containerd/config.toml`, then run `systemctl restart containerd`. If you start again from
    `containerd config default`, keep a copy and carry over `SystemdCgroup`, the data folder and the registries.
  zh: >-
    请改正 `/etc/containerd/config.toml` 中的相应部分，再执行 `systemctl restart containerd`。如果用
    `containerd config default` 重新生成，请先备份，并保留 `SystemdCgroup`、数据目录和镜像仓库的设置。
examples:
  - log: 'containerd: failed to load TOML: /etc/containerd/config.toml: (12, 2): duplicated tables'
    says: [duplicated tables]
counterexamples:
  - 'failed to load plugin io.containerd.snapshotter.v1.devmapper: devmapper not configured'
