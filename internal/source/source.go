// Package source defines what leadline checks: a thing that turns inputs into
// configuration. One explorer, one judge and one prover serve every source; the
// adapters under internal/sources implement this package's interfaces.
//
// A source reads an fs.FS rooted at the repository, in which text has LF line
// ends and no byte order mark. Every file name is a path in that FS.
package source

import (
	"context"
	"io/fs"

	"github.com/leadline/leadline/internal/finding"
)

// Adapter finds and opens the sources of one syntax.
type Adapter interface {
	// Kind names the syntax in reports, such as "helm" or "jinja".
	Kind() string
	// Claim returns the target that a file makes, such as the folder of a
	// Chart.yaml. It runs on every file outside a worker's limits, so it only
	// looks at the text and never evaluates it.
	Claim(file string, text []byte) (target string, ok bool)
	// Affects reports whether a change to file can change what target renders.
	Affects(fsys fs.FS, target, file string) bool
	// Open loads a target. A template that does not parse is no error here:
	// its unit renders to a Failure.
	Open(ctx context.Context, fsys fs.FS, target string, opts Options) (Source, error)
}

// Options are the user's choices that change how a source renders.
type Options struct {
	// KubeVersion is a version such as "1.30" or a range such as "1.28-1.32".
	// If empty, the source decides.
	KubeVersion string
	// Values are set over the source's own defaults, and count as defaults.
	Values map[string]any
	// FetchDependencies lets a source download what it lacks into CacheDir.
	FetchDependencies bool
	CacheDir          string
}

// Source is a loaded target. Its methods are safe for concurrent use.
type Source interface {
	// Outline describes the source as a whole.
	Outline() *Outline
	// Describe says what the repository tells about one input.
	Describe(Path) Input
	// Render evaluates the unit with that index in the Outline.
	Render(unit int, in Inputs) *Rendering
	// Confirm hands the inputs to the real tool. A source that has none at run
	// time returns the zero Confirmation, unless the repository's own
	// assertions rule the inputs out.
	Confirm(in Inputs) Confirmation
	// Propose returns alternative fixes, likeliest first. They need not be
	// right: only those that rendering again proves are kept.
	Propose(*Fault) []Proposal
	// Patched returns the source as it would be after the edits.
	Patched([]finding.Edit) (Source, error)
}

// Outline is what a source knows without rendering.
type Outline struct {
	Units []Unit
	// Arms are all arms of the source's conditions and loops that count
	// towards coverage. A Branch refers to them by address.
	Arms []*Site
	// KubeVersion is the version or range to judge against: the user's, or the
	// one that the repository states. If empty, only what is wrong in every
	// version is an error.
	KubeVersion string
	// Seeds are inputs that the authors test with, such as a chart's ci/ values.
	Seeds []Inputs
	// Documented are the inputs that users are told they can set. Those that
	// change nothing are reported, so a source that is unsure lists none.
	Documented []Path
	// Mentions returns the actions that name a key. One that never ran may be what reads it.
	Mentions func(key string) []*Site
	// CRDs are the CustomResourceDefinitions that ship with the source, as YAML.
	CRDs []string
	// Gaps say what was left out, and make the target partial.
	Gaps []string
}

// Unit is a template, heredoc or flag list that renders on its own.
type Unit struct {
	File   string
	Format Format
	// Foreign marks a unit of somebody else's vendored code.
	Foreign bool
}

// Format says who reads a unit's output.
type Format int

// The formats.
const (
	Manifests    Format = iota // YAML documents for the API server
	NodeConfig                 // YAML documents for the kubelet, kubeadm, kube-proxy or the scheduler
	KubeletFlags               // the kubelet's arguments, split at white space and backslash-newline
	Prose                      // text for people, such as NOTES.txt: it only has to render
)

// Confirmation is the real tool's answer.
type Confirmation struct {
	// Ran is false if the source has no real tool.
	Ran bool
	// Refused is set when the author's own guard rejects the inputs.
	Refused bool
	// Error is what the tool prints if it fails, and File the unit that it names.
	Error string
	File  string
	// Output is each unit's text by its File, if the templates ran.
	Output map[string]string
	// Args reproduce this run on the tool's command line.
	Args []string
}

// Fault is what the explorer found, as a source needs it to propose a fix.
type Fault struct {
	Rule finding.Rule
	// Site is the blamed text.
	Site *Site
	Unit int
	// Inputs are the shrunk witness, and Rendering its result.
	Inputs    Inputs
	Rendering *Rendering
	// Offset is where the fault shows in Rendering.Text, or -1.
	Offset int
	// Field is that place by its keys, such as "Deployment.spec.replicas".
	Field string
	// Input is the value that should have arrived, if the fault concerns one.
	Input Path
	// Want is the kind that belongs there, after a type mismatch.
	Want Kind
	// Got is the key, flag or apiVersion at fault, and Instead the one that would be right.
	Got, Instead string
	// Parent is the key under which a misplaced field or value belongs.
	Parent string
	// Suspects are the other sites whose output the witness brings about, nearest to the fault first.
	Suspects []*Site
}

// PodTemplate is the Parent of what belongs in the metadata of a workload's pods.
const PodTemplate = "template"

// Proposal is one candidate fix.
type Proposal struct {
	Edits []finding.Edit
	// Caution, if set, says why the fix is not safe even if it renders the same.
	Caution string
}

// Isolator is a Source whose real tool stops at the first unit that fails, and
// that can get its answer for one unit all the same.
type Isolator interface {
	ConfirmAlone(unit int, in Inputs) Confirmation
}
