version: 1
id: helm-no-objects
summary: The chart renders nothing to install
rank: cause
docs: https://helm.sh/docs/topics/library_charts/
match:
  - 'failed: no objects visited|Error: no objects visited'
  - 'library charts are not installable'
cause:
  en: >-
    The chart renders no Kubernetes object. It is a library chart, meant only as a dependency, or these values switch
    every template off.
  zh: >-
    这个 chart 没有渲染出任何 Kubernetes 对象：它是只能作为依赖使用的库 chart，或者当前的 values 关闭了所有模板。
fix:
  en: >-
    Install the chart that depends on it, or enable a component. `helm template` with your values shows what is
    rendered.
  zh: >-
    请改为安装依赖它的 chart，或者启用其中的组件。用同样的 values 执行 `helm template` 可以看到渲染结果。
variants:
  - when:
      line: 'library charts are not'
    cause:
      en: >-
        Chart.yaml has `type: library`. Such a chart only lends templates to others, and cannot be installed or
        rendered by itself.
      zh: >-
        Chart.yaml 里写的是 `type: library`。库 chart 只为其他 chart 提供模板，不能单独安装或渲染。
    fix:
      en: >-
        Install a chart that depends on it. If it is meant to be installed, as a chart of CRDs is, remove `type:
        library`.
      zh: >-
        请安装依赖它的那个 chart。如果它本来就是用来安装的（比如只含 CRD 的 chart），请去掉 `type: library`。
examples:
  - log: 'Error: release shop failed: no objects visited'
    says: ['library chart']
  - log: 'Error: INSTALLATION FAILED: library charts are not installable'
    says: ['depends on it']
counterexamples:
  - 'error: no objects passed to apply'
