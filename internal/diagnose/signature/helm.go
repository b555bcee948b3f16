package signature

// A chart's templates are named by their path, or "gotpl" inside tpl.
const chartTemplate = `templates/\S+\.(?:ya?ml|tpl|txt)|gotpl|\.Values\b`

// Helm shares its errors' words with kubectl, with controllers that talk to the
// API server, and with every program that uses Go's templates.
var (
	namesOfHelm = Patterns(`\bhelm|\bcharts?\b|tiller|values\.ya?ml|--set[ =-]|install app|argo ?-?cd`)
	// failuresOfHelm are the words in which it and its wrappers fail.
	failuresOfHelm = Patterns(
		chartTemplate,
		`(?:installation|upgrade|helm \w+) failed|release manifest|release \S+ failed|rendered manifests|unable to recognize "":|error validating "":`,
		`(?:parse|execution|render) error (?:at \(|in ")\S+\.(?:ya?ml|tpl)|YAML parse error on|failed to create: |failed to create resource`,
		`cannot patch "\S+" with kind|invalid ownership metadata|specifications of the schema|failed to install CRD \S*crds/|(?:install|upgrade) release`,
		`objects failed to apply|The Kubernetes API could not find`,
		// kubectl writes "error:" or "Error from server".
		`(?-i:Error): (?:\w+ in version "|validation failed|Internal error occurred|failed to create|[\w.]+ "[^"]+" is invalid)`,
	)
	errorOfHelm = Patterns(`^\W*(?-i:Error): `)
	// signsOfLogger are how klog, zap, logrus and JSON loggers mark a line. Helm's own errors are bare.
	signsOfLogger = Patterns(
		`level"?[=:] ?"?(?:error|fatal)|Reconciler error|"err(?:or)?": ?"`,
		`(?-i:\b[EF]\d{4}) [\d:.]+ \d+ \w+\.go:|reflector\.go:|\d(?:Z|\.\d+|\+\d+) (?-i:ERROR|FATAL) `,
	)
	// signsOfOwnLog tell of a program that got as far as running.
	signsOfOwnLog = Patterns(
		`\b(?:pod|operator|controller|manager|container)(?:'s|s)? (?:logs?\b|(?:is |keeps )?crash)|\blogs? (?:of|from|on|in) (?:the |my )?(?:\S+ )?(?:pod|operator|controller|manager|container)\b`,
		`kubectl (?:\S+ ){0,2}logs |crash.?loop|controller-runtime`,
	)
	signsOfOtherTemplate = Patterns(`\.(?:tmpl|html):\d|template: [\w-]*:\d`)
	signsOfChartTemplate = Patterns(chartTemplate)
	signsOfKubectl       = Patterns(`Error from server|(?:unable to recognize|error validating|" from) "[^"]+\.ya?ml"|(?-i:The) \w+ "[^"]+" is invalid: `)
	signsOfHelmRun       = Patterns(`\bhelm\w* (?:\S+ ){0,4}(?:install|upgrade|apply|sync|deploy|lint|diff)\b|\b(?:with|via|using|through) (?:the )?(?:helm|chart)|helm_?release|\bcharts?\b`)
	// These render a chart and hand the result to kubectl.
	signsOfRendering = Patterns(`\bhelm template|argo ?-?cd|kustomize|skaffold|spinnaker`)
)

func (l Log) showsHelm() bool { return l.HoldsAny(namesOfHelm()) || l.HoldsAny(failuresOfHelm()) }

// speakers are the programs whose errors a thread may quote.
type speakers struct {
	helm, rendering bool
	// A title or a sentence may quote an error bare. It is kubectl's if only
	// kubectl was run, and a running program's if Helm is nowhere seen to fail.
	onlyKubectl, onlyProgram bool
}

func speakersIn(thread Log) speakers {
	return speakers{
		helm:        thread.showsHelm(),
		rendering:   thread.HoldsAny(signsOfRendering()),
		onlyKubectl: thread.HoldsAny(signsOfKubectl()) && !thread.HoldsAny(signsOfHelmRun()),
		onlyProgram: thread.HoldsAny(signsOfOwnLog()) && !thread.HoldsAny(failuresOfHelm()),
	}
}

// notFromHelm reports whether another program printed these lines. A thread may
// well name Helm, as the way in which that program was installed.
func (s speakers) notFromHelm(lines Log) bool {
	if lines.HoldsAny(signsOfOtherTemplate()) {
		return !lines.HoldsAny(signsOfChartTemplate())
	}
	byKubectl := (s.onlyKubectl || lines.HoldsAny(signsOfKubectl())) && !s.rendering
	byProgram := lines.HoldsAny(signsOfLogger()) || s.onlyProgram && !lines.HoldsAny(errorOfHelm())
	return (byKubectl || byProgram) && !lines.showsHelm()
}
