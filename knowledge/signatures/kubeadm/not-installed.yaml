version: 1
id: kubeadm-not-installed
summary: The shell cannot run kubeadm or the kubelet
rank: symptom
docs: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
match:
  - '(?P<program>/[\w./-]*(?:kubeadm|kubelet)): (?:line )?1: (?P<page>syntax error|\S*xml)'
  - '(?P<program>[\w./-]*\b(?:kubeadm|kubelet)): (?P<foreign>cannot execute binary file)'
  - '(?:sh: (?:line \d+: |\d+: )?|sudo: |line \d+: |failed to exec .)(?P<program>(?:[\w./-]*/)?(?:kubeadm|kubelet))''?: (?:command not found|not found|No such file or directory|未找到命令)'
unless: '/etc/|/var/lib/kubelet'
cause:
  en: >-
    The shell cannot find `[[.program]]`. The step that installs it failed or was skipped, or its folder is not in the
    `PATH` of this shell or of `sudo`.
  zh: >-
    shell 找不到 `[[.program]]`：安装它的步骤失败或被跳过，或者它所在的目录不在当前 shell 或 `sudo` 的 `PATH` 中。
fix:
  en: >-
    Look for it in `/usr/bin` and `/usr/local/bin`. If it is not there, the first error of the install step is the one
    to fix. If it is, use its full path; if even that is "not found", `file` shows a loader that this system lacks.
  zh: >-
    请在 `/usr/bin` 和 `/usr/local/bin` 中查找。如果不存在，请先解决安装步骤中的第一个错误；如果存在，请使用完整路径。若完整路径也提示找不到，可用 `file` 查看它需要而本系统缺少的加载器。
variants:
  - if: '.page'
    rank: cause
    cause:
      en: >-
        `[[.program]]` is not a program but text, most likely the error page of a failed download.
      zh: >-
        `[[.program]]` 不是可执行程序而是文本，多半是下载失败时保存下来的错误页面。
    fix:
      en: >-
        Read it with `head`, correct the version or architecture in the URL, and download it again with `curl -fL`.
      zh: >-
        请用 `head` 查看内容，改正 URL 中的版本或架构，再用 `curl -fL` 重新下载。
  - if: '.foreign'
    rank: cause
    cause:
      en: >-
        `[[.program]]` is not a program for this machine: it is built for another architecture, or its download was cut
        short.
      zh: >-
        `[[.program]]` 无法在本机运行：它是为其他架构编译的，或者下载不完整。
    fix:
      en: >-
        Compare what `file` says of it with `uname -m`, and install the matching build.
      zh: >-
        请对比 `file` 对它的输出和 `uname -m`，安装匹配的版本。
  - when:
      program: '/kubelet$'
      thread: '\balpine\b|\bmusl\b'
    rank: cause
    cause:
      en: >-
        The official kubelet needs glibc, so on Alpine it is "not found" even when the file is there.
      zh: >-
        官方的 kubelet 依赖 glibc，所以在 Alpine 上即使文件存在也会提示找不到。
    fix:
      en: >-
        Install the distribution's own package (`apk add kubelet`), or a glibc compatibility layer.
      zh: >-
        请安装发行版自带的软件包（`apk add kubelet`），或安装 glibc 兼容层。
examples:
  - log: 'setup.sh: line 3: kubeadm: command not found'
    says: ['PATH']
  - log: '/opt/bin/kubeadm: line 1: syntax error near unexpected token `<'''
    says: ['error page']
  - log: 'bash: /usr/bin/kubelet: cannot execute binary file: Exec format error'
    says: ['uname -m']
  - log: |-
      On Alpine:
      -ash: ./kubelet: not found
    says: ['glibc']
counterexamples:
  - 'cat: /etc/default/kubelet: No such file or directory'
  - 'setup.sh: line 3: /etc/default/kubelet: No such file or directory'
