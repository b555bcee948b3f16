version: 1
id: helm-crd-file
summary: A file in crds/ is not valid
rank: cause
docs: https://helm.sh/docs/chart_best_practices/custom_resource_definitions/
match:
  - 'failed to install CRD (?P<file>[\w./-]+): (?:error parsing ?: )?error converting YAML to JSON: yaml: (?P<syntax>[^\n`]{5,80})'
  - 'failed to install CRD (?P<file>[\w./-]+): (?:\d+ errors? occurred: \* )?CustomResourceDefinition\S* "[^"]+" is invalid: \[?(?:[^\s:]+: )?(?P<problem>[^\n`]{5,160})'
  - 'failed to install CRD (?P<file>[\w./-]+): (?P<empty>no objects visited)'
explains: [helm-yaml-parse, helm-invalid-object]
cause:
  en: >-
    The API server refuses the CRD in `[[.file]]`: `[[.problem]]`. Its schema breaks a rule of this Kubernetes
    version, or was generated for another. Values have no effect on files in `crds/`.
  zh: >-
    API server 拒绝了 `[[.file]]` 里的 CRD：`[[.problem]]`。它的 schema 不符合当前 Kubernetes 版本的规则，或者是为别的版本生成的。values 对 `crds/` 里的文件不起作用。
fix:
  en: >-
    Use a chart version that supports this Kubernetes. If this one should, a maintainer must correct or regenerate the
    CRD.
  zh: >-
    请换用支持当前 Kubernetes 版本的 chart。如果这个版本本应支持，就需要维护者修正或重新生成 CRD。
variants:
  - if: '.syntax'
    cause:
      en: >-
        `[[.file]]` is not valid YAML: `[[.syntax]]`. Helm does not render the files in `crds/`, so the usual cause is
        a `{{ … }}` in one.
      zh: >-
        `[[.file]]` 不是合法的 YAML：`[[.syntax]]`。Helm 不会渲染 `crds/` 里的文件，所以多半是里面写了 `{{ … }}`。
    fix:
      en: >-
        The chart must make the file plain YAML, or move it to `templates/`. Meanwhile, use an earlier chart version,
        or apply a corrected CRD with `kubectl` and install with `--skip-crds`.
      zh: >-
        chart 需要把它改成纯 YAML，或者移到 `templates/`。在此之前，可以用更早的 chart 版本，或者用 `kubectl` 创建改好的 CRD，再加 `--skip-crds` 安装。
  - if: '.empty'
    cause:
      en: >-
        `[[.file]]` holds no object, and Helm refuses an empty file in `crds/`.
      zh: >-
        `[[.file]]` 里没有任何对象，而 Helm 不接受 `crds/` 下的空文件。
    fix:
      en: >-
        The chart must delete the file. Meanwhile, use an earlier chart version, or apply the CRDs with `kubectl` and
        install with `--skip-crds`.
      zh: >-
        chart 需要删除这个文件。在此之前可以使用较早的 chart 版本，或者先用 `kubectl` 安装 CRD，再加 `--skip-crds` 安装。
  - when:
      problem: 'x-kubernetes-list-map-keys'
    cause:
      en: >-
        The CRD in `[[.file]]` has a list key, usually a container port's `protocol`, that is neither required nor given
        a default. Kubernetes refuses that from 1.18 on.
      zh: >-
        `[[.file]]` 里的 CRD 有一个列表键（通常是容器端口的 `protocol`）既不是必填也没有默认值，Kubernetes 从 1.18 起不再接受。
    fix:
      en: >-
        A maintainer must regenerate the CRD, or add that key to `required`. Meanwhile, apply a corrected copy with
        `kubectl` and install with `--skip-crds`.
      zh: >-
        需要维护者重新生成 CRD，或把这个键加入 `required`。在此之前可以用 `kubectl` 安装改好的 CRD，再加 `--skip-crds` 安装。
examples:
  - log: 'Error: INSTALLATION FAILED: failed to install CRD crds/till.yaml: CustomResourceDefinition.apiextensions.k8s.io "tills.shop.example" is invalid: spec.scope: Required value'
    says: ['no effect']
  - log: 'Error: INSTALLATION FAILED: failed to install CRD crds/till.yaml: error parsing : error converting YAML to JSON: yaml: line 4: did not find expected node content'
    says: ['does not render']
  - log: 'Error: INSTALLATION FAILED: failed to install CRD crds/old.yaml: no objects visited'
    says: ['holds no object']
  - log: 'Error: failed to install CRD crds/a.yaml: CustomResourceDefinition "a.example" is invalid: spec.a.default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default'
    says: ['from 1.18']
counterexamples:
  - 'Error: failed to install CRD crds/till.yaml: unable to recognize "": no matches for kind "Till" in version "shop.example/v1"'
