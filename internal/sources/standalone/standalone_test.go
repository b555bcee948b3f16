package standalone

import (
	"testing"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/sources/nodetext/nodetest"
)

const kubelet, kubeadm = nodetest.Kubelet, nodetest.Init

func TestTemplates(t *testing.T) {
	const cluster = "apiVersion: kubeadm.k8s.io/v1beta4\nkind: ClusterConfiguration\n"
	const inRole = "roles/node/templates/config"
	defaults := func(text string) map[string]string { return map[string]string{"roles/node/defaults/main.yaml": text} }
	const unit = "[Service]\nExecStart={{ .Bin }}/kubelet \\\n{{- if semverCompare \"<1.21\" .KubeVersion }}\n  --network-plugin=cni \\\n{{- end }}\n"
	nodetest.Run(t, Adapter{}, []nodetest.Case{
		{Name: "behind a switch", File: "k.tmpl", Fixed: `pid: "500"`,
			Text: kubelet + "{{- if .Reserve }}\nkubeReserved:\n  pid: 500«error type-mismatch»\n{{- end }}\n"},
		{Name: "a default's type", File: inRole, Others: defaults("node:\n  domain: 7\n"), Fixed: `clusterDomain: "{{ .node.domain }}"`,
			Text: kubelet + "clusterDomain: {{ .node.domain }}«error type-mismatch»\n"},
		{Name: "a serialised map", File: inRole, Others: defaults("gates: {}\n"), Fixed: "toYaml | indent 2 }}",
			Text: kubelet + "{{- if .gates }}\nfeatureGates:\n{{ .gates | toYaml }}«warning unknown-field»\n{{- end }}\n"},
		{Name: "flags among the fields", File: inRole, Others: defaults("kubelet:\n  extra_args: {}\n"),
			Text: kubelet + "{{- if .kubelet.extra_args }}\n{{ toYaml .kubelet.extra_args }}«warning unknown-field»\n{{- end }}\n"},
		{Name: "flags that belong to kubeadm", File: inRole, Others: defaults("kubelet:\n  extra_args: {}\n"),
			Fixed: "  kubeletExtraArgs:\n{{- range $name, $value := .kubelet.extra_args }}\n  - name: {{ $name }}\n",
			Text: kubeadm + "nodeRegistration:\n  kubeletExtraArgs:\n  - name: root-dir\n    value: /a\n---\n" + kubelet +
				"{{- if .kubelet.extra_args }}\n{{ toYaml .kubelet.extra_args }}«warning unknown-field»\n{{- end }}\n"},
		{Name: "a map among a list's items", File: inRole, Others: defaults("kubelet_args: {}\n"), Fixed: "    value: {{ $value | quote }}",
			Text: kubeadm + "nodeRegistration:\n  kubeletExtraArgs:\n  - name: cert-dir\n    value: /a\n" +
				"{{- if .kubelet_args }}\n{{ .kubelet_args | toYaml | indent 2 }}«warning unknown-field»\n{{- end }}\n"},
		{Name: "gates that the package handles", File: "a/defaults.go", Fixed: "  DryRun: true\n  `",
			Others: map[string]string{"a/gates.go": `var until = map[string]int{"TTLAfterFinished": 24, "DryRun": 27}`},
			Text:   "package a\n\nconst c = `" + kubelet + "featureGates:\n  TTLAfterFinished: true\n  DryRun: true\n  EphemeralContainers: true`«warning removed-flag»\n"},
		{Name: "a flag on a line with its condition", File: "k.tmpl", Version: "1.31", Fixed: "    {{ if .CNI }}{{ end }}\n",
			Text: "apiVersion: kubeadm.k8s.io/v1beta3\nkind: InitConfiguration\nnodeRegistration:\n  kubeletExtraArgs:\n" +
				"    {{ if .CNI }}network-plugin: cni{{ end }}«error removed-flag»\n    root-dir: /a\n"},
		{Name: "beside the program's own function", File: "k.tmpl", Fixed: `value: "::"`,
			Text: kubeadm + "nodeRegistration:\n  kubeletExtraArgs:\n  - name: node-ip\n    value: ::«error yaml-parse»\n{{ namedArgs .Args | toYaml | indent 2 }}\n"},
		{Name: "on a control plane", File: inRole,
			Text: kubeadm + "{{- if has .inventory_hostname .groups.control }}\ndryRun: maybe«error type-mismatch»\n{{- end }}\n"},
		{Name: "an IPv6 address", File: "k.tmpl", Fixed: `"{{ .IPv6 }}"`,
			Text: kubeadm + "localAPIEndpoint:\n{{- if .Old }}\n  advertiseAddress: {{ .IPv4 }}\n{{- else }}\n  advertiseAddress: {{ .IPv6 }}«error yaml-parse»\n{{- end }}\n"},
		{Name: "a count of cores", File: inRole, Others: defaults("cpu: 200m\n"), Text: kubelet + "kubeReserved:\n  cpu: {{ .cpu }}«error type-mismatch»\n"},
		{Name: "a comment before the first document", File: "k.tmpl", Fixed: "# for {{ .Node }}\napiVersion",
			Text: "# for {{ .Node }}\n---«warning invalid-value»\n" + kubeadm},
		{Name: "a wildcard", File: "k.tmpl", Fixed: `- "{{ . }}"`, Text: cluster + "apiServer:\n  certSANs:\n{{- range .CertSANs }}\n  - {{ . }}«error yaml-parse»\n{{- end }}\n"},
		{Name: "a numbered cluster", File: inRole, Others: defaults("name: a\n"), Text: cluster + "clusterName: {{ .name }}«warning type-mismatch»\n"},
		{Name: "a loop that trims its line ends", File: "k.tmpl", Fixed: "{{ range .Skip }}",
			Text: kubeadm + "skipPhases:\n  {{ range .Skip -}}«error yaml-parse»\n  - \"{{ . }}\"\n  {{- end }}\n"},
		{Name: "an apiVersion from the program", File: "k.tmpl", Status: finding.Partial,
			Text: "apiVersion: kubeadm.k8s.io/{{ .API }}\nkind: InitConfiguration\n{{- if eq .API \"old\" }}\ndryRun: true\n{{- end }}\n"},
		{Name: "behind the program's own function", File: inRole, Others: defaults("cidr: 10.0.0.0/8\n"),
			Text: kubelet + "{{- if eq (family .cidr) \"IPv4\" }}\nport: 1\n{{- end }}\n{{- if family .cidr | eq \"IPv6\" }}\nport: high«error type-mismatch»\n{{- end }}\n"},
		{Name: "a unit", File: "kubelet.service", Version: "1.30", Text: unit + "  --logtostderr«error removed-flag»\n"},
		{Name: "Go constants", File: "config.go", Fixed: "maxPods: {{ .Pods }}",
			Text: "package config\n\nconst body = `maxPod: {{ .Pods }}«warning unknown-field»\n`\n\nconst head = `" + kubelet + "`\n\nvar Config = string(head + body)\n"},

		{Name: "undeclared variables", File: "k.tmpl", Text: kubelet +
			"maxPods: {{ .Pods }}\nsyncFrequency: {{ printf \"%ds\" .Sync }}\nclusterDomain: {{ index .Hosts .Name \"domain\" | quote }}\nport: {{ .Port | default 10250 }}\n"},
		{Name: "templated and large defaults", File: inRole, Others: defaults("pods: \"{{ .size }}\"\nfiles: 1000000\n"),
			Text: kubelet + "maxPods: {{ .pods }}\nmaxOpenFiles: {{ .files }}\nsyncFrequency: {{ printf \"%ds\" .files }}\n"},
		{Name: "the user's own flags", File: "kubelet.service", Version: "1.30",
			Text: "[Service]\nExecStart=/bin/kubelet {{ range $k, $v := .Args }} --{{ $k }}={{ $v }}{{ end }} {{ range .More }} --{{ . }}{{ end }}\n"},
		{Name: "the user's own gates and arguments", File: "k.tmpl", Version: "1.33", Text: kubeadm +
			"nodeRegistration:\n  kubeletExtraArgs:\n{{- range $k, $v := .Args }}\n  - name: {{ $k }}\n    value: \"{{ $v }}\"\n{{- end }}\n---\n" + kubelet +
			"featureGates:\n{{- range .Gates }}\n  {{ .Name }}: {{ .Value }}\n{{- end }}\nevictionHard:\n{{- range $k, $v := .Hard }}\n  {{ $k }}: \"{{ $v }}\"\n{{- end }}\n"},
		{Name: "a quantity that the program computes", File: "k.tmpl", Text: kubelet + "kubeReserved:\n  cpu: {{ .CPU }}\n"},
		{Name: "no word of IPv6", File: "k.tmpl", Text: kubeadm + "localAPIEndpoint:\n  advertiseAddress: {{ .Address }}\n"},
		{Name: "a template for an older API", File: "init.v1beta2", Version: "1.33",
			Text: "apiVersion: kubeadm.k8s.io/v1beta2\nkind: InitConfiguration\ncertificateKey: \"{{ .Key }}\"\n"},
		{Name: "a definition elsewhere", File: "k.tmpl", Text: kubelet + "{{ template \"more\" .X }}\n", Status: finding.Skipped},
		{Name: "no end", File: "k.tmpl", Text: kubelet + "{{ if .X }}\n", Status: finding.Skipped},
		{Name: "Jinja", File: "k.yaml", Text: kubelet + "maxPods: {{ pods }}\n", Status: "unclaimed"},
		{Name: "Go that computes a part", File: "config.go", Status: "unclaimed", Text: "package config\n\nvar Config = `" + kubelet + "maxPods: ` + pods()\n"},
		{Name: "Go constants that define each other", File: "config.go", Status: "unclaimed", Text: "package config\n\nconst a, b = b + `" + kubelet + "`, a + a\n"},
	})
}
