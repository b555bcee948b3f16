version: 1
id: helm-invalid-label
summary: A label holds a character that Kubernetes refuses
rank: cause
docs: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/
match:
  - '(?P<field>[\w.]*(?:labels|selector)): Invalid value: "(?P<label>[^"\n]*[^\w."\n-][^"\n]*|[^"\n]*[._-])": (?:must be no more than 63|a valid label must|must match the regex)'
  - '(?P<field>[\w.]*labels): Invalid value: "(?P<label>[\w.-]*\d\+[\w.-]+)"'
needsHelm: true
rules: [invalid-value]
explains: [helm-invalid-object, helm-name-too-long, helm-name-in-use, helm-no-deployed-releases, helm-object-not-in-release]
cause:
  en: >-
    The chart writes `[[.label]]` as a label's value. That takes at most 63 letters, digits, `-`, `_` and `.`, and
    must begin and end with a letter or digit.
  zh: >-
    chart 把 `[[.label]]` 写成了标签的值。标签值最长 63 个字符，只能包含字母、数字、`-`、`_` 和 `.`，且首尾必须是字母或数字。
fix:
  en: >-
    Find the label with `helm template`, and change the value that fills it, or make it an annotation. After `trunc
    63`, a template needs `trimAll "-_."`.
  zh: >-
    请用 `helm template` 找到这个标签，修改对应的值，或者改用注解。模板在 `trunc 63` 之后还需要 `trimAll "-_."`。
variants:
  - when:
      label: 'sha256:'
    cause:
      en: >-
        The chart copies the image's tag, with its digest, into a label, usually `app.kubernetes.io/version`. A
        label's value takes no `@` or `:`, and at most 63 characters.
      zh: >-
        chart 把带 digest 的镜像 tag 写进了标签（通常是 `app.kubernetes.io/version`）。标签值不能包含 `@` 或 `:`，且最长 63 个字符。
    fix:
      en: >-
        Use the chart's own value for the digest if it has one, or a plain tag. The template should drop the digest
        from the label: `| splitList "@" | first | trunc 63`.
      zh: >-
        如果 chart 有单独的 digest 配置项就改用它，否则请只写 tag。模板应在标签里去掉 digest：`| splitList "@" | first | trunc 63`。
  - when:
      label: '\d\.\d[\w.-]*\+\w'
    cause:
      en: >-
        The chart writes the version `[[.label]]` into a label, and a label's value takes no `+`. Flux adds such a
        suffix to the chart's version by itself.
      zh: >-
        chart 把版本号 `[[.label]]` 写进了标签，而标签值不能包含 `+`。Flux 会自动给 chart 版本加上这样的后缀。
    fix:
      en: >-
        In the template, write the version with `| replace "+" "_" | trunc 63`, as `helm create` does.
      zh: >-
        请像 `helm create` 生成的模板那样，用 `| replace "+" "_" | trunc 63` 输出版本号。
examples:
  - log: 'Error: INSTALLATION FAILED: Service "shop" is invalid: metadata.labels: Invalid value: "shop-1.2.0-": a valid label must be an empty string'
    says: ['`shop-1.2.0-`']
  - log: 'Error: UPGRADE FAILED: Deployment.apps "shop" is invalid: [metadata.labels: Invalid value: "1.2@sha256:0a1b": must be no more than 63 characters]'
    says: ['digest']
  - log: 'Helm install failed: Secret "shop" is invalid: metadata.labels: Invalid value: "shop-1.2.0+0a1b": a valid label must be an empty string'
    says: ['replace "+" "_"']
  - log: 'helm install: metadata.labels: Invalid value: "shop-1.2.0+abc"'
    says: ['takes no `+`']
counterexamples:
  - 'Error: INSTALLATION FAILED: Service "shop" is invalid: metadata.labels: Invalid value: "shop-with-a-long-name": must be no more than 63 characters'
