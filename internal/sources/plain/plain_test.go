package plain

import (
	"testing"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/sources/nodetext/nodetest"
)

const kubelet, kubeadm = nodetest.Kubelet, nodetest.Init

func TestConfigs(t *testing.T) {
	nodetest.Run(t, Configs(), []nodetest.Case{
		{Name: "a field in the map above it", File: "k.yaml", Fixed: "\nport: 1\n", Text: nodetest.Kubelet + "kubeReserved:\n  cpu: 1m\n  port: 1«error type-mismatch»\n"},
		{Name: "a field beside its item", File: "k.yaml", Fixed: "    value: b\n",
			Text: nodetest.Init + "nodeRegistration:\n  kubeletExtraArgs:\n  - name: root-dir\n  value: b«warning unknown-field»\n"},
		{Name: "a key that stands too deep", File: "k.yaml", Fixed: "\n  anonymous:\n",
			Text: nodetest.Kubelet + "authentication:\n    anonymous:«error yaml-parse»\n    enabled: false\n  webhook: {}\n"},
		{Name: "quoting", File: "k.yaml", Text: kubelet + "kubeReserved:\n  cpu: 1 # one core«error type-mismatch»\n  pid: 500«error type-mismatch»\n",
			Fixed: "  cpu: \"1\" # one core\n  pid: \"500\"\n"},
		{Name: "unquoting", File: "k.yaml", Text: kubelet + "maxPods: \"90\"«error type-mismatch»\n", Fixed: "maxPods: 90\n"},
		{Name: "a scalar for a list", File: "k.yaml", Text: kubelet + "clusterDNS: 10.0.0.10«error type-mismatch»\n", Fixed: "clusterDNS: [10.0.0.10]"},
		{Name: "nil for a map", File: "k.yaml", Text: kubelet + "qosReserved: nil«error type-mismatch»\n", Fixed: "qosReserved: {}"},
		{Name: "a duration's unit", File: "k.yaml", Text: kubelet + "syncFrequency: 45«error type-mismatch»\n", Fixed: "syncFrequency: 45s"},
		{Name: "a duration in days", File: "k.yaml", Text: kubelet + "syncFrequency: 2d«error invalid-value»\n", Fixed: "syncFrequency: 48h"},
		{Name: "an empty duration", File: "k.yaml", Text: kubelet + "port: 1\nsyncFrequency:«error invalid-value»\nmaxPods: 1\n", Fixed: "port: 1\nmaxPods"},
		{Name: "a size in bytes", File: "k.yaml", Text: kubelet + "kubeReserved:\n  memory: 512MiB«error invalid-value»\n", Fixed: "512Mi\n"},
		{Name: "a parent that slipped", File: "k.yaml", Fixed: "\n  anonymous:",
			Text: kubelet + "authentication:\nanonymous:«error yaml-parse»\n    enabled: false\n  webhook: {}\n"},
		{Name: "two removed gates", File: "k.yaml", Version: "1.31", Fixed: "value: QOSReserved=true\n",
			Text: kubeadm + "nodeRegistration:\n  kubeletExtraArgs:\n  - name: feature-gates\n" +
				"    value: TTLAfterFinished=true,QOSReserved=true,EphemeralContainers=true«error removed-flag»\n"},
		{Name: "a stray comma", File: "k.yaml", Text: kubelet + "maxPods: 90,«error type-mismatch»\n", Fixed: "maxPods: 90\n"},
		{Name: "a quote that a later one closes", File: "k.yaml", Fixed: `clusterDomain: "local"`,
			Text: kubelet + "clusterDomain: \"local«error yaml-parse»\nport: 1\nmaxPods: 1\nresolvConf: \"/a\"\n"},
		{Name: "documents that run together", File: "k.yaml", Fixed: "dryRun: true\n---\napiVersion",
			Text: kubeadm + "dryRun: true\napiVersion: kubelet.config.k8s.io/v1beta1«error duplicate-key»\nkind: KubeletConfiguration\n"},
		{Name: "arguments as a map", File: "k.yaml", Fixed: "    - name: v\n      value: \"2\"\n    - name: root-dir\n      value: /a\n",
			Text: kubeadm + "nodeRegistration:\n  kubeletExtraArgs:\n    v: \"2\"«error type-mismatch»\n    root-dir: /a\n"},
		{Name: "arguments as a list", File: "k.yaml", Fixed: "  kubeletExtraArgs:\n    root-dir: /a\n",
			Text: "apiVersion: kubeadm.k8s.io/v1beta3\nkind: InitConfiguration\nnodeRegistration:\n  kubeletExtraArgs:\n  - name: root-dir«error type-mismatch»\n    value: /a\n"},
		{Name: "an empty argument", File: "k.yaml", Fixed: "  kubeletExtraArgs:\n  - name: v\n",
			Text: kubeadm + "nodeRegistration:\n  kubeletExtraArgs:\n  - name:«error invalid-value»\n    value:\n  - name: v\n    value: \"2\"\n"},
		{Name: "spelling", File: "k.yaml", Text: kubelet + "maxpods: 90«warning unknown-field»\n", Fixed: "maxPods: 90"},
		{Name: "a choice's spelling", File: "k.yaml", Text: kubelet + "authorization:\n  mode: webhook«error invalid-value»\n", Fixed: "mode: Webhook"},
		{Name: "indentation", File: "k.yaml", Text: kubelet + "evictionHard:\n  pid.available: 5%\nnodefs.available: 5%«warning unknown-field»\n",
			Fixed: "\n  nodefs.available: 5%"},
		{Name: "a field far from its parent", File: "k.yaml",
			Text:  kubeadm + "localAPIEndpoint:\n  advertiseAddress: 10.0.0.1\nskipPhases: []\nbindPort: 6443«warning unknown-field»\n",
			Fixed: "localAPIEndpoint:\n  bindPort: 6443\n  advertiseAddress"},
		{Name: "a duplicate", File: "k.yaml", Text: kubelet + "maxPods: 1\nport: 2\nmaxPods: 1«warning duplicate-key»\nrunOnce: true\n", Fixed: "port: 2\nrunOnce"},
		{Name: "an open quote", File: "k.yaml", Text: kubelet + "maxPods: 1\nclusterDomain: \"local«error yaml-parse»\n", Fixed: "clusterDomain: \"local\"\n"},
		{Name: "an argument in two items", File: "k.yaml",
			Text:  kubeadm + "nodeRegistration:\n  kubeletExtraArgs:\n  - name: v\n  - value: \"2\"«error invalid-value»\n",
			Fixed: "  - name: v\n    value: \"2\""},
		{Name: "a removed flag for kubeadm", File: "k.yaml", Version: "1.33",
			Text:  kubeadm + "nodeRegistration:\n  kubeletExtraArgs:\n  - name: network-plugin«error removed-flag»\n    value: cni\n  - name: v\n    value: \"2\"\n",
			Fixed: "kubeletExtraArgs:\n  - name: v\n"},
		{Name: "JSON", File: "k.json", Version: "1.30",
			Text: "{\n  \"kind\": \"KubeletConfiguration\",\n  \"apiVersion\": \"kubelet.config.k8s.io/v1beta1\",\n  \"clusterDomain\": 1,«error type-mismatch»\n" +
				"  \"featureGates\": {\n    \"QOSReserved\": true,\n    \"TTLAfterFinished\": true«error removed-flag»\n  }\n}\n",
			Fixed: "\"clusterDomain\": \"1\",\n  \"featureGates\": {\n    \"QOSReserved\": true\n  }"},
		{Name: "in a ConfigMap", File: "cm.yaml", Text: `apiVersion: v1
kind: ConfigMap
data:
  other: |
    maxPods: many
  config: |-
    apiVersion: kubeproxy.config.k8s.io/v1alpha1
    kind: KubeProxyConfiguration
    ipvs:
      strictARP: "true"«error type-mismatch»
`, Fixed: "      strictARP: true\n"},
		{Name: "in cloud-init", File: "user-data.yaml", Version: "1.30", Text: `write_files:
- path: /etc/kubeadm.yaml
  content: |
    apiVersion: kubeadm.k8s.io/v1beta3
    kind: JoinConfiguration
    ---
    apiVersion: kubelet.config.k8s.io/v1beta1
    kind: KubeletConfiguration
    port: high«error type-mismatch»
- path: /etc/default/kubelet
  content: |
    KUBELET_EXTRA_ARGS=--logtostderr«error removed-flag»
`},

		{Name: "placeholders", File: "k.yaml.template", Text: kubelet +
			"maxPods: ${PODS}\nport: __PORT__\nhealthzPort: <port>\nsyncFrequency: ##SYNC##\npodsPerCore: {{ n }}\nreadOnlyPort: RO_PORT\n$MORE\n"},
		{Name: "among an installer's own documents", File: "Clusterfile", Text: "apiVersion: example.com/v1\nkind: Cluster\n---\n" + kubeadm + "---\nkind: JoinConfiguration\n---\n\n"},
		{Name: "a patch in a list", File: "kind.yaml", Status: "unclaimed",
			Text: "patches:\n- |\n  apiVersion: kubeadm.k8s.io/v1beta3\n  kind: InitConfiguration\n  metadata: {name: config}\n"},
		{Name: "a script in a block", File: "task.yaml", Status: "unclaimed",
			Text: "shell: |\n  cat >k <<END\n  apiVersion: kubeadm.k8s.io/v1beta3\n  kind: InitConfiguration\n  END\n"},
		{Name: "prose", File: "NOTES", Text: "Write this down\n\n" + kubelet, Status: "unclaimed"},
		{Name: "another template language", File: "k.yaml.tpl", Text: kubelet + "%{ if big }\nmaxPods: 1\n%{ endif }\n", Status: finding.Skipped},
	})
}

func TestUnits(t *testing.T) {
	const start = "[Service]\nExecStartPre=/bin/mount --bind /a /b\nExecStart=/usr/bin/kubelet"
	nodetest.Run(t, Units(), []nodetest.Case{
		{Name: "on its own line", File: "kubelet.service", Version: "1.24",
			Text:  start + " \\\n  --network-plugin cni \\«error removed-flag»\n  --v=2\nRestart=always\n",
			Fixed: "kubelet \\\n  --v=2\n"},
		{Name: "on the last line", File: "kubelet.service", Version: "1.24",
			Text:  start + " \\\n  --v=2 \\\n  --cni-bin-dir=/opt«error removed-flag»\nRestart=always\n",
			Fixed: "  --v=2\nRestart=always\n"},
		{Name: "several on a line", File: "10-net.conf",
			Text:  "[Service]\nEnvironment=\"KUBELET_NET_ARGS=--v=2 --network-plugin=cni --cni-bin-dir=/opt\"«warning removed-flag»\n",
			Fixed: "\"KUBELET_NET_ARGS=--v=2\"\n"},
		{Name: "a gate", File: "kubelet.env", Version: "1.25",
			Text:  "KUBELET_ARGS='--feature-gates=TTLAfterFinished=true,QOSReserved=true'«error removed-flag»\n",
			Fixed: "--feature-gates=QOSReserved=true'"},
		{Name: "spelling", File: "kubelet.service", Text: start + " --max-pod=9«error unknown-field»\n", Fixed: "--max-pods=9"},
		{Name: "a switch with a value", File: "kubelet.service", Text: start + " --fail-swap-on false«error invalid-value»\n", Fixed: "--fail-swap-on=false"},

		{Name: "before the removal", File: "kubelet.service", Version: "1.20", Text: start + " --network-plugin=cni --max-pods=${PODS} $MORE\n"},
		{Name: "commented out", File: "kubelet.service", Version: "1.30", Text: start + " \\\n# --network-plugin=cni \\\n  --v=2\nExecStop=/bin/stop --now\n"},
		{Name: "in a container", File: "kubelet.service", Text: "[Service]\nExecStart=/usr/bin/docker run --rm image /kubelet --v=2\n", Status: "unclaimed"},
	})
}

func TestManifests(t *testing.T) {
	const pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n"
	nodetest.Run(t, Manifests(), []nodetest.Case{
		{Name: "a fault", File: "pod.yaml", Text: pod + "  hostNetwork: \"true\"«error type-mismatch»\n", Fixed: "hostNetwork: true"},
		{Name: "a placeholder", File: "pod.yaml", Text: pod + "  hostNetwork: ${HOST}\n"},
		{Name: "a node's configuration", File: "k.yaml", Text: kubelet, Status: "unclaimed"},
	})
}

func TestLineEnds(t *testing.T) {
	const start = "[Service]\nExecStart=/usr/bin/kubelet \\\n"
	nodetest.Run(t, Units(), []nodetest.Case{
		{Name: "a backslash too few", File: "kubelet.service", Text: start + "  --config=/a«warning invalid-value»\n  --v=2\n", Fixed: "/a \\\n  --v=2"},
		{Name: "one too many", File: "kubelet.service", Text: start + "  --v=2 \\«error invalid-value»\nRestart=always\n", Fixed: "--v=2\nRestart"},
		{Name: "a blank line ends the command", File: "kubelet.service", Text: start + "  --v=2 \\\n\nRestart=always\n"},
		{Name: "a value on the next line", File: "kubelet.service", Text: start + "  --feature-gates \\\n  RotateKubeletServerCertificate=true\n"},
		{Name: "a placeholder may bring the backslash", File: "kubelet.service", Text: start + "  ${MORE}\n  --v=2\n"},
		{Name: "the gravest of a line", File: "kubelet.service", Version: "1.30", Fixed: "image=a\n",
			Text: start + "  --pod-infra-container-image=a --network-plugin=cni«error removed-flag»\n"},
	})
}
