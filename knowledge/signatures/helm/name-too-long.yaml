version: 1
id: helm-name-too-long
summary: A generated name or label is too long
rank: cause
docs: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
match:
  - '(?P<field>\w[\w.\[\]]*): Invalid value: "(?P<name>[\w.:/-]+)": must be no more than (?P<limit>\d+) (?:characters|bytes)'
  - 'must be no more than (?P<limit>63|52) (?:characters|bytes)'
  - 'release name "?(?P<name>[^"\s]{54,})"?:? (?:invalid release name|exceeds max length)(?:.*?(?P<limit>53))?'
needsHelm: true
explains: [helm-invalid-object, helm-release-name, helm-name-in-use, helm-no-deployed-releases, helm-object-not-in-release]
cause:
  en: >-
    [[with .name]]`[[.]]`[[else]]A name[[end]][[with .field]], in `[[.]]`,[[end]] is too long: the limit is [[.limit |
    default "53"]] characters. Charts build names from the release name, the chart name and a suffix.
  zh: >-
    [[with .name]]`[[.]]`[[else]]某个名字[[end]][[with .field]]（`[[.]]`）[[end]]太长，上限是 [[.limit | default "53"]] 个字符。chart 一般用 release 名、chart 名再加后缀拼出名字。
fix:
  en: >-
    Use a shorter release name, or set `fullnameOverride`. The chart should truncate after adding the suffix: `| trunc
    [[.limit | default "53"]] | trimSuffix "-"`.
  zh: >-
    请换一个更短的 release 名，或设置 `fullnameOverride`。chart 应当在拼上后缀之后再截断：`| trunc [[.limit | default "53"]] | trimSuffix "-"`。
variants:
  - when:
      limit: '^15$'
    cause:
      en: >-
        The port name `[[.name]]` is too long: the limit is 15 characters.
      zh: 端口名 `[[.name]]` 太长，上限是 15 个字符。
    fix:
      en: Give the port a shorter name, and change each `targetPort` and probe that refers to it.
      zh: 请换一个更短的端口名，并同步修改引用它的 `targetPort` 和探针。
  - when:
      field: '(?:metadata\.labels|selector|matchLabels)$'
    cause:
      en: >-
        `[[.name]]` is too long for a label's value, in `[[.field]]`: the limit is 63 characters.
      zh: >-
        `[[.field]]` 里的标签值 `[[.name]]` 太长，上限是 63 个字符。
    fix:
      en: >-
        Shorten what it is made of, such as the release name, a version or a tag. The template should end the label
        with `| trunc 63 | trimSuffix "-"`.
      zh: >-
        请缩短组成它的内容，例如 release 名、版本号或 tag。模板应在这个标签末尾加上 `| trunc 63 | trimSuffix "-"`。
examples:
  - log: 'Error: UPGRADE FAILED: ports[0].name: Invalid value: "metrics-exporter-http": must be no more than 15 characters'
    says: ['port name']
  - log: 'Error: INSTALLATION FAILED: CronJob.batch "x" is invalid: metadata.name: Invalid value: "shop-with-a-very-long-name-nightly": must be no more than 52 characters'
    says: ['trunc 52']
  - log: 'Error: INSTALLATION FAILED: Service "shop" is invalid: metadata.labels: Invalid value: "shop-1.2.0-nightly": must be no more than 63 characters'
    says: ['label''s value']
  - log: 'Error: INSTALLATION FAILED: Job.batch "a" is invalid: [metadata.name: Invalid value: "a": must be no more than 63 characters]'
    says: ['in `metadata.name`']
counterexamples:
  - 'The Pod "x" is invalid: metadata.labels: Invalid value: "y": must be no more than 63 characters'
