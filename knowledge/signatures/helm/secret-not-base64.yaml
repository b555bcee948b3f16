version: 1
id: helm-secret-not-base64
summary: A Secret's data is not base64
rank: cause
docs: https://kubernetes.io/docs/concepts/configuration/secret/
rules: [invalid-value, type-mismatch]
match:
  - '(?:Secret|decode base64|error decoding from json)[^\n]*?illegal base64 data at input byte'
needsHelm: true
explains: [helm-name-in-use, helm-no-deployed-releases, helm-object-not-in-release]
cause:
  en: >-
    A Secret that the chart renders has a value under `data` that is not base64. The template writes it without
    `b64enc`, or expects you to have encoded it.
  zh: chart 渲染的某个 Secret 在 `data` 下有不是 base64 的值：模板没有做 `b64enc`，或者它要求你传入已经编码的值。
fix:
  en: >-
    Find the Secret with `helm template`. Write the value with `| b64enc | quote`, or move it to `stringData`; until
    then, pass it already encoded.
  zh: 用 `helm template` 找到这个 Secret，在模板里加上 `| b64enc | quote`，或改放到 `stringData` 下。在此之前可以先传入编码后的值。
examples:
  - log: 'Error: INSTALLATION FAILED: Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 4'
    says: ['b64enc']
counterexamples:
  - 'helm chart''s pod: jwt: illegal base64 data at input byte 4'
