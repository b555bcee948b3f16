version: 1
id: kubelet-panic
summary: The kubelet crashes on a bug of its own
rank: symptom
docs: https://kubernetes.io/releases/patch-releases/
match:
  - 'kubelet(?:\[\d+\])?: (?P<problem>panic: (?:runtime error: [\w ]*\w|unaligned 64-bit atomic operation)|fatal error: concurrent map [\w ]*\w)'
cause:
  en: >-
    The kubelet crashes with `[[.problem]]`. That is a bug in this build of the kubelet, though something on the node
    may set it off.
  zh: >-
    kubelet 因 `[[.problem]]` 而崩溃。这是该版本 kubelet 自身的缺陷，不过可能由节点上的某种状况触发。
fix:
  en: >-
    Install the newest patch release of the same minor version. If it still crashes, search the Kubernetes issues for
    the first function in the stack trace, or report it there with the whole trace.
  zh: >-
    请升级到同一次版本的最新补丁版本。如果仍然崩溃，请用堆栈中的第一个函数名搜索 Kubernetes 的 issue，或附上完整堆栈向其报告。
examples:
  - log: 'kubelet[7]: panic: runtime error: invalid memory address or nil pointer dereference'
    says: ['patch release']
counterexamples:
  - 'shop[7]: panic: runtime error: index out of range'
