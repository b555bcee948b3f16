version: 1
id: helm-no-log
summary: A Helm failure is reported without its error
rank: vague
docs: https://helm.sh/docs/chart_template_guide/debugging/
match:
  # A sentence that says so.
  - '\bhelm(?:file)? ?(?:charts? )?(?:install|upgrad|templat|lint|deploy|render)\w*(?: [^\s.]+){0,5} (?:fail|(?:an|this|with|gives|throws|returns|shows) errors?\b|broke|does ?n.t work|does not work|not working|times? out|hangs|is stuck|blows up|errors out)'
  - '(?:\bhelm|\bcharts?)(?: [\w.-]+){0,3} (?:fails?|failed|failing|does not|doesn.t|won.t|will not|cannot|can.t|can not)(?: to| be)? (?:install|upgrad|render|deploy|templat)'
  - '(?:\bhelm|\bcharts?)(?: (?:install|upgrad|deploy)\w*)? (?:fails|failed|is failing|is broken)(?:$|[^\w ]| [^t]| t[^o])'
  - '(?:\bhelm|\bcharts?) (?:install|upgrad|deploy|templat|lint)\w* (?:error|problem|issue)|\bhelm ?release (?:fail|is fail)|(?:install|upgrad|deploy)\w*(?: [\w.-]+){0,4} (?:via|with|using|through) helm(?: chart)? (?:does ?n.t work|does not work|(?:is )?not working)'
  - '(?:cannot|can.t|can not|unable to|fail(?:s|ed|ing|ure)? to|(?:error|problem|issue|trouble|fail\w*)s? (?:while|when|on|with|during|in)|error) (?:install|upgrad|deploy|render|templat)\w*(?: [\w.-]+){0,5} (?:helm|charts?)\b'
  - '(?:error|fail\w*)s?(?: \w+){0,3} (?:on|with|during|from|running|in) `?helm (?:install|upgrade|template|lint)'
  - '(?:helm|chart)[^\n。]{0,30}(?:失败|失敗|装不上|裝不上|装不了|装不起来|无法安装|无法部署|不成功)|(?:无法|不能)[^\n。]{0,10}(?:helm|chart)'
  - '(?:helm|chart)[^\n。后後]{0,20}(?:报错|報錯|出错)'
  - '\b(?:helm|chart) (?:install|upgrad|deploy)\w* (?:is |keeps |always |still |just )+(?:fail|hang|tim)'
  - '(?:helm|chart)[^\n。后後]{0,20}(?:出现错误|错误|卡住|超时|(?:部署|安装)有(?:问题|误))'
  # A title that says so.
  - '\A[^\n]*(?:(?:install|upgrad|deploy)[^\n]*(?:fail|error)|(?:fail\w* (?:to|on|when|while|during)|error|unable|cannot|can.t)[^\n]*(?:install|upgrad|deploy)|(?:安装|部署|升级)[^\n后]*(?:失败|报错))(?s:.*?)\bhelm (?:install|upgrade)'
  - '\A[^\n]*\b(?:helm|charts?)\b(?: [\w.-]+){0,2} (?:errors?|broken|not possible|impossible|not working)\W*$'
  - '\A\W*(?:(?:the|bug|chart|fresh|clean)\W+)*(?:install|upgrad|render|templat)[^\n]*(?:\bfail|\berror|not work|n.t work|not possible|broken|stuck|hangs)(?s:.*?)\bhelm\b'
  - '\A\W*[\w.-]+\W+upgrade (?:fails|failed)\b(?s:.*?)\b(?:which chart|helm chart|chart version)\b'
  - '\A[^\n]*(?:cannot|can.t|unable to|fail\w* to|won.t|does ?n[o\x27]t) (?:install|upgrade|render)(?s:.*?)\bhelm\b'
  - '\A[^\n]*(?:\bhelm|\bchart)[^\n]{0,20} (?:does ?n[o'']t work|is not installable|does not reconcile)\W*$'
  - '\A[^\n]*\b(?:makes?|breaks?) the (?:helm )?chart(?: fail)?\W*$'
  - '\A[^\n]*\b(?:problem|issue|trouble)s? (?:install|upgrad|deploy)ing [^\n]*(?:helm|chart)'
  - '\A[^\n]*(?:安装|部署|升级)[^\n后]*(?:失败|报错|出错|不了|不上)(?s:.*?)(?:用|通过|使用) ?helm'
  - '\A[^\n]*\bhelm (?:install|upgrade|template|lint) ?(?:之?后|时)?就?(?:报错|出错)'
  # A title that names a failure, over a screenshot.
  - '\A[^\n]*(?:(?:\bhelm|\bchart)[^\n]*(?:fail|\berror|失败|报错|错误)|(?:fail|\berror|\bproblem)[^\n]*(?:\bhelm|\bchart))(?s:.*?)(?:!\[|<img )'
  - '\A[^\n]*(?:(?:install|upgrad|deploy|安装|部署|升级)[^\n]*(?:fail|\berror|\bproblem|失败|报错|错误|问题)|(?:fail|\berror|cannot|can.t|unable)[^\n]*(?:install|upgrad|deploy))(?s:.*?)(?:(?:\bhelm|\bchart)(?s:.*?)(?:!\[|<img )|(?:!\[|<img )(?s:.*?)(?:\bhelm|\bchart))'
unless: '\bwhat (?:about |happens )?if\b|\bif (?:that|it|this) fails|\b(?:would|might|could) fail|chart[ -]release(?:r|s)? (?:\w+ )?fail|(?:安装|部署)(?:成功|完)|\bafter (?:a |the )?(?:successful )?(?:helm )?install'
excludes: '\b(?:error|fatal|panic|exception|failed)"?[:=] ?"?(?:\w+\W+){3}|\[ERROR\]|level=error|connection refused|\bis forbidden: |\bfailed to (?:list|watch) \*|CrashLoopBackOff|ImagePullBackOff|Traceback \(|\w(?:Exception|Error)\b(?: at |: )|(?:install\w*|upgrade) (?:went fine|succeed|(?:is|was) successful|works,? but)|(?:install|安装|部署) ?成功|will be (?:fixed|released)|\b(?:chart\.?js|echarts|highcharts|recharts|apexcharts|react.native|npm (?:i|install|start)\b|yarn (?:add|start)|gradlew|(?:bar|line|pie) charts?|[xy].axis|tooltip)|图表|\bpods? (?:is|are) (?:all )?(?:fine|running|healthy)|get[_-]helm|get\.helm\.sh|: command not found|\bSTATUS: deployed|\bWarning Failed\w+ '
ask:
  en: |-
    To find the cause, please paste as text, not as a screenshot: the exact command, its whole output with `--debug` added, the values that you set (without secrets), and the output of:

    ```sh
    helm version
    kubectl version
    helm list -A
    ```
  zh: |-
    为了定位原因，请以文本形式（不要截图）贴出：完整的命令、加上 `--debug` 后的全部输出、你设置的 values（请去掉敏感信息），以及下面几条命令的输出：

    ```sh
    helm version
    kubectl version
    helm list -A
    ```
examples:
  - log: 'helm upgrade of the shop fails since Tuesday'
    says: ['--debug']
  - log: 'Unable to install with the helm chart'
  - log: '用 helm 安装失败'
  - log: |-
      Helm error
      ![screenshot](https://example.com/1.png)
  - log: |-
      Upgrade to 2.0 not working
      I use Helm, and come from 1.9.
  - log: 'The helm installation keeps failing'
  - log: 'helm install 一直卡住'
  - log: 'The Helm chart doesn''t work'
  - log: 'Setting tolerations makes the chart fail'
  - log: 'Trouble deploying with Helm'
  - log: |-
      安装出错
      是用 helm 装的
  - log: 'helm upgrade 之后报错'
  - log: |-
      The chart gives a strange error
      ![screenshot](https://example.com/1.png)
  - log: |-
      Deployment error on 1.29
      Chart 2.1.0
      <img src="https://example.com/1.png">
  - log: |-
      Shop upgrade fails on 2.0
      Which chart: shop
counterexamples:
  - |-
    Helm deploy broken
    The pod logs: failed to list *v1.Pod: pods is forbidden: no role
  - |-
    The helm install is broken
    Warning FailedMount pod/web a volume is missing
  - |-
    Cannot install helm
    ./get_helm.sh stops at the checksum.
  - |
    helm install fails
    Error: the plugin wrote something that nobody has seen before
  - 'The chart fails to create a ServiceMonitor'
  - 'What if a change makes the chart fail to upgrade?'
  - 'How do I set a node port with helm install?'
  - 'helm 安装成功，但是登录报错'
  - 'Login fails after helm install'
  - |-
    Plugin install fails in the UI
    Deployed by helm.
  - |-
    Pods crash
    helm install works but the app fails to connect.
  - |-
    The chart is broken
    It will be fixed in 0.5.
  - |-
    The chart does not render
    I use Chart.js with two series.
  - |-
    Errors in the UI since the chart upgrade
    All pods are running.
    ![red panels](https://example.com/1.png)
  - |-
    Plugin install fails in the UI
    Chart version 2.0
  - |-
    Unable to install the chart
    npm install fails for me.
