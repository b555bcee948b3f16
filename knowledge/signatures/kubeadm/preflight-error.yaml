version: 1
id: kubeadm-preflight-error
summary: A preflight check with no signature of its own fails
rank: symptom
docs: https://kubernetes.io/docs/reference/setup-tools/kubeadm/implementation-details/
match:
  - '(?-i:\[ERROR (?P<check>[A-Z][A-Za-z]+[\w.-]*)\]): (?P<problem>[^\n`]{10,200})'
requires: 'Some fatal errors occurred'
cause:
  en: >-
    kubeadm's preflight check `[[.check]]` fails, before anything is changed: `[[.problem]]`.
  zh: >-
    kubeadm 的预检项 `[[.check]]` 没有通过，此时还没有做任何改动：`[[.problem]]`。
fix:
  en: >-
    Correct what it names and run the command again. `--ignore-preflight-errors=[[.check]]` skips the check, if you
    know that it does not apply.
  zh: >-
    请按提示修正后重新执行。如果确定这项检查不适用，可以用 `--ignore-preflight-errors=[[.check]]` 跳过。
examples:
  - log: |-
      [preflight] Some fatal errors occurred:
      [ERROR Mount]: the data folder is on a network file system
    says: ['=Mount']
counterexamples:
  - '[ERROR Database]: the connection was refused'
