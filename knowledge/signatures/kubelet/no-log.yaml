version: 1
id: kubelet-no-log
summary: A node failure is reported in words or pictures, with no log
rank: vague
docs: https://kubernetes.io/docs/tasks/debug/debug-cluster/
# Silent when the error is there but unknown, or when the reporter knows the cause.
match:
  # A sentence that says so.
  - 'kubele?t(?:\.service| service| process| unit)?(?: on (?:the |my |one |a )?[\w-]+(?: node)?)?(?: (?:is|was|has|just|still|always|keeps?|then))* (?:(?:fail\w*|unable|refus\w+) to (?:start|run|come up|launch|restart)|(?:won''?t|can''?t|cannot|can not|doesn''?t|didn''?t|isn''?t|(?:does |did |will |could )?not|never) (?:be )?(?:start|run|come up|coming up|work)|crash|exit(?:s|ed|ing)?\b(?:[^\w ]|$| (?:on|with|after|when|in|at|during|and|immediately|right|straight|again)\b)|dead\b|dies|dying|died|restarting|fail(?:s|ed|ing|ure)(?:[^\w ]|$| (?:on|with|after|when|in|at|during|and)\b)|start(?:up)? fail|down\b)'
  - '(?:can''?t|cannot|can not|unable to|fail\w* to|could not|couldn''?t) (?:re)?(?:start|run) (?:the )?kubele?t|\bstart kubele?t fail'
  - 'kubele?t.{0,12}?(?:(?:无法|不能|未能|没有)(?:正常)?(?:启动|运行)|(?:状态|服务|运行)异常|启动(?:时|后)?(?:一直)?(?:失败|提示|不了|不起来|报错|异常|不成功|出错)|[起启]不来|安装(?:失败|错误|不成功)|没有?起来|未启动|(?:一直|反复|不断|不停).{0,2}重启|初始化(?:失败|不成功)|挂[了掉]|报错)'
  - '(?:无法|不能)启动 ?kubele?t|启动 ?kubele?t.{0,4}(?:失败|报错|出错)'
  - 'kubeadm (?:init|join)\W{0,2}(?:\w+ )?(?:fail|hang|stuck|time[sd]? ?out|(?:does ?n.?t|not) work|error)|kubeadm.{0,12}?(?:失败|卡[住在]|超时|报错)'
  - '(?:nodes?|workers?|masters?) (?:\w+ )?(?:fail\w* to|can''?t|cannot|won''?t|unable to|(?:do(?:es)? |are |is )?not|never) join|(?:节点|node|master).{0,6}(?:无法加入|加入.{0,12}(?:失败|报错))'
  - '(?:部署|安装|初始化|搭建) ?(?:集群|k8s|kubernetes|master).{0,4}(?:失败|报错|卡住)|(?:集群|k8s|kubernetes) ?(?:部署|安装|初始化)(?:失败|报错|卡住)'
  - 'failed to init (?:init )?master0|kubernetes install is error|install kubernetes failed|failed to init node with kubeadm'
  - 'kubele?t(?: \w+){0,3} (?:(?:stuck )?(?:in|at) \W?activating|stops (?:right|immediately|again|after)|crash.?loop|restart loop|inactive \(dead)'
  - '(?:cannot|can.?t|unable to|fail\w* to|could not) (?:init\w*|create|bootstrap|set ?up|join|add)(?: \w+){0,2} (?:cluster|master|control.plane|(?:node|worker)s?(?: to (?:\w+ )?cluster|\W*$))'
  - '(?:添加|新增|增加|扩容|add-) ?(?:节点|node|master|worker).{0,6}(?:失败|报错|卡住)'
  - 'kubele?t(?:\.service| service)? (?:is |has |will )?(?:broken|unhealthy|stopped working|in a failed state|not (?:stay(?:ing)? up|com(?:e|ing) back))|\bfaild? to start kubele?t|Failed Jobs: kubelet'
  - 'kubele?t.{0,12}?(?:跑不起来|就退出|自动退出|异常退出|一直.{0,4}activating)'
  - 'FAILED - RETRYING: [^\n]*?(?:Initialize first (?:master|control)|Join to cluster)'
  # A title that says so.
  - '\A[^\n]*(?:\b(?:error|problem|issue|trouble)s? (?:with|during|on|in|while|when|running|starting) (?:running |starting |the )?kubeadm (?:init|join)|kubeadm (?:init|join) never)'
  - '\A\W*(?:init|join|cluster (?:creation|bootstrap|init\w*))\b[^\n]{0,12}(?:fails|failed|hangs|stuck|times out)'
  - '\A[^\n]*(?:(?:安装|部署|搭建) ?(?:k8s|kubernetes|集群)? ?v?1\.\d[\d.]*|初始化(?: ?master ?)?时?) ?(?:失败|超时|卡住|报错)'
  # A title that names a failure, over a screenshot.
  - '\A[^\n]*(?:(?:problem|issue|error|trouble)s? (?:with|starting|in) (?:the )?kubele?t|kubele?t (?:problem|issue|error))(?s:.*?)(?:!\[|<img )'
  - '\A[^\n]*(?:(?:\binstall|\binit|\bjoin|\bset ?up|安装|部署|初始化)[^\n]{0,30}(?:fail|\berror|stuck|失败|报错|出错|卡)|(?:fail|\berror|cannot|can.t|unable)[^\n]{0,20}(?:install|\binit|\bjoin))(?s:.*?)(?:kubele?t(?s:.*?)(?:!\[|<img )|(?:!\[|<img )(?s:.*?)kubele?t)'
  - 'failed to init generator config init kubeadm config error'
requires: 'kubele?t|k8s ?节点|kubeadm|kubeasz|kubespray|kubekey|sealos|sealer|ezctl|kops|rke2|k3s|k0s|master0|install kubernetes|kubernetes install'
excludes: '\[ERROR \w[^\]]*\]: |error execution phase \S+: .{30}|failed to run Kubelet: |Failed to start ContainerManager|"command failed" err=|panic: |\bhelm (?:install|upgrade) |root cause is|as a workaround|workaround(?::| is)|I (?:have|can send|will send) a (?:patch|PR|fix)|/blob/\S+#L\d|原因是|(?:解决|临时)(?:办法|方法|方案)[:：】是]'
unless: '\b(?:should|would|otherwise|unless)\b.*kubelet|kubelet (?:should|would)|否则|不然|会(?:让|导致)|\b(?:when|while|if) (?:the |a )?kubelet is (?:down|restarting)|\b(?:target|alert)s? .*kubelet down|会不会'
ask:
  en: |-
    To find the cause we need the error as text; a screenshot or a summary leaves out what matters. Please paste the failing command with its output, and the output of these on the failing node:

    ```sh
    systemctl status kubelet --no-pager -l
    journalctl -u kubelet --no-pager -n 100
    ```
  zh: |-
    要定位原因，需要文本形式的报错，截图或转述往往会漏掉关键信息。请贴出失败的命令及其输出，以及在出问题的节点上执行以下命令的结果：

    ```sh
    systemctl status kubelet --no-pager -l
    journalctl -u kubelet --no-pager -n 100
    ```
variants:
  - when:
      thread: 'rke2'
    ask:
      en: |-
        To find the cause we need the kubelet's own error as text. Please run this on the failing node and paste the output:

        ```sh
        tail -n 100 /var/lib/rancher/rke2/agent/logs/kubelet.log
        ```
      zh: |-
        要定位原因，需要 kubelet 自己的报错文本。请在出问题的节点上执行以下命令并贴出结果：

        ```sh
        tail -n 100 /var/lib/rancher/rke2/agent/logs/kubelet.log
        ```
examples:
  - log: 'After the reboot the kubelet won''t start.'
    says: [journalctl -u kubelet]
  - log: '升级之后 kubelet 服务起不来'
    says: ['文本形式']
  - log: 'On RKE2 the kubelet keeps crashing.'
    says: [kubelet.log]
  - log: 'kubelet无法正常启动'
  - log: 'The kubelet service is stuck in activating'
  - log: 'Unable to initialize the cluster with kubeadm'
  - log: |-
      添加节点失败
      用的是 ezctl
  - log: 'The kubelet stopped working overnight'
  - log: 'kubelet 启动几秒后就退出'
  - log: |-
      kubespray
      FAILED - RETRYING: kubeadm | Initialize first master (2 retries left).
  - log: 'Error during kubeadm init'
  - log: |-
      Join hangs
      kubeadm join prints one line and waits.
  - log: 'kubekey 安装 1.28.3 失败'
  - log: |-
      Problem with the kubelet
      ![log](https://example.com/1.png)
  - log: |-
      安装到一半报错
      ![1](https://example.com/1.png)
      kubelet 的状态见图
  - log: 'The kubelet on my worker node is dead'
  - log: 'kubeadm init 卡在等待控制平面'
  - log: 'ezctl add-node 失败'
counterexamples:
  - 'The kubelet fails to record some events.'
  - 'The second RabbitMQ node cannot join the cluster.'
  - |-
    The kubelet crashes:
    panic: runtime error: index out of range
  - 'How do I raise the kubelet''s pod limit?'
  - '如何修改 kubelet 的启动参数'
  - 'The kubelet exits too slowly'
  - 'Unable to add a node to the graph on k3s'
  - 'Pods are evicted when the kubelet is down for long'
  - 'The kubelet crashes on a nil map. I can send a fix.'
  - '证书过期后 kubelet 会不会启动失败？'
