// Package standalone checks the Go templates outside charts that write node
// configuration: files in Ansible's layout, .tmpl files, and raw strings in Go source.
//
// The program that runs them is out of sight, so its functions and whatever
// variables the repository does not declare are unknown, and a rendering that
// fails is never a finding.
package standalone

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/internal/sources/ansible"
	"github.com/leadline/leadline/internal/sources/gotemplate"
	"github.com/leadline/leadline/internal/sources/lazy"
	"github.com/leadline/leadline/internal/sources/nodetext"
)

// Adapter opens Go templates outside charts.
type Adapter struct{}

// Kind implements source.Adapter.
func (Adapter) Kind() string { return "gotemplate" }

// goAction matches what only a Go template has between braces.
var goAction = lazy.Regexp(`\{\{(?:[^}\n]*[\s(-])?[.$][A-Za-z_]|\{\{-?\s*end\s*-?\}\}`)

// Claim implements source.Adapter.
func (Adapter) Claim(file string, content []byte) (string, bool) {
	switch path.Ext(file) {
	case ".go":
		return file, !strings.HasSuffix(file, "_test.go") && constantsIn(string(content)) != nil
	case ".md", ".j2", ".html", ".rst", ".adoc", ".patch", ".diff":
		return "", false
	}
	text := string(content)
	return file, strings.Contains(text, "{{") && nodetext.Formats(text) != nil && goAction().MatchString(text) && !strings.Contains(text, "{%")
}

func hasRoles(file string) bool { return strings.Contains("/"+file, "/roles/") }

// Affects implements source.Adapter.
func (Adapter) Affects(_ fs.FS, target, file string) bool {
	return file == target || isSibling(target, file) || hasRoles(target) && ansible.Affects(target, file)
}

// Open implements source.Adapter.
func (Adapter) Open(_ context.Context, fsys fs.FS, target string, opts source.Options) (source.Source, error) {
	vars, err := readVariables(fsys, target, opts)
	if err != nil {
		return nil, err
	}
	gates := handledGates(fsys, target)
	return nodetext.Open(fsys, target, func(f *nodetext.File) (source.Source, error) {
		t := &template{File: f, variables: vars, handledGates: gates, bareFields: nodetext.BareFields(f.Text)}
		t.outline = source.Outline{KubeVersion: vars.version}
		texts := [][]piece{{{0, len(f.Text)}}}
		if path.Ext(f.Name) == ".go" {
			texts = constantsIn(f.Text)
		}
		if err := t.parse(texts); err != nil {
			return nil, err
		}
		t.outline.Gaps = slices.Concat(vars.gaps, nodetext.APIGaps(t))
		return t, nil
	})
}

// template is a file with one template or, in Go source, several.
type template struct {
	*nodetext.File
	*variables
	outline source.Outline
	set     *gotemplate.Set
	// names are, for each unit, those of the pieces that it is joined from.
	names        [][]string
	handledGates *strings.Replacer
	// bareFields are those into which it prints each variable without quotes.
	bareFields map[string][]string
}

// piece is the bytes [start, end) of the file.
type piece struct{ start, end int }

func (t *template) parse(texts [][]piece) error {
	var files []gotemplate.File
	for _, pieces := range texts {
		var names []string
		for _, p := range pieces {
			name := t.Name
			if p.start > 0 {
				name += ":" + strconv.Itoa(p.start)
			}
			if !slices.ContainsFunc(files, func(f gotemplate.File) bool { return f.Name == name }) {
				files = append(files, gotemplate.File{Name: name, Path: t.Name, Text: p.inPlace(t.Text)})
			}
			names = append(names, name)
		}
		for _, format := range nodetext.Formats(joined(t.Text, pieces)) {
			t.outline.Units, t.names = append(t.outline.Units, source.Unit{File: t.Name, Format: format}), append(t.names, names)
		}
	}
	funcs := map[string]any{"printf": printf}
	dialect := gotemplate.Dialect{Funcs: funcs, AssumesResults: true}
	t.set = gotemplate.Parse(files, dialect)
	for _, f := range files {
		for failure := t.set.Failure(f.Name); failure != nil; failure = t.set.Failure(f.Name) {
			m := undefinedFunction().FindStringSubmatch(failure.Message)
			if m == nil || len(funcs) == maxOwnFunctions {
				return fmt.Errorf("%s:%d: it does not parse as a Go template: %s", t.Name, failure.Site.Line, errorPlace().ReplaceAllString(failure.Message, ""))
			}
			funcs[m[1]] = func(...any) any { return source.Unknown{} } // one of the program's own
			t.set = gotemplate.Parse(files, dialect)
		}
	}
	for _, f := range files {
		t.outline.Arms = append(t.outline.Arms, t.set.Arms(f.Name)...)
	}
	return nil
}

const maxOwnFunctions = 100

// printf has an unknown result if a verb does not suit its argument, whose Go type only the program knows.
func printf(format string, args ...any) string {
	if text := fmt.Sprintf(format, args...); !strings.Contains(text, "%!") {
		return text
	}
	return source.UnknownText
}

var (
	undefinedFunction = lazy.Regexp(`function "(\w+)" not defined$`)
	errorPlace        = lazy.Regexp(`^template: \S*: `)
)

func (t *template) Outline() *source.Outline { return &t.outline }

func (t *template) Render(unit int, in source.Inputs) *source.Rendering {
	whole := &source.Rendering{}
	for _, name := range t.names[unit] {
		r := t.renderFilled(t.set, name, in)
		for _, span := range r.Spans {
			span.Start, span.End = span.Start+len(whole.Text), span.End+len(whole.Text)
			whole.Spans = append(whole.Spans, span)
		}
		for _, branch := range r.Branches {
			branch.Offset += len(whole.Text)
			whole.Branches = append(whole.Branches, branch)
		}
		whole.Text, whole.Uses = whole.Text+r.Text, append(whole.Uses, r.Uses...)
		if whole.Failure = excused(r.Failure, in); whole.Failure != nil {
			break
		}
	}
	format := t.outline.Units[unit].Format
	whole = nodetext.RefuseMadeUpAPI(t.Narrow(whole, format), in)
	if t.handledGates != nil && format == source.NodeConfig {
		whole.Text = t.handledGates.Replace(whole.Text)
		return nodetext.Narrow(whole, format)
	}
	return whole
}

// excused lays a failure on the inputs that were tried or, without any, on what leadline cannot see.
func excused(failure *source.Failure, in source.Inputs) *source.Failure {
	if failure == nil || failure.Cause > source.WrongShape {
		return failure
	}
	excuse := *failure
	excuse.Cause, excuse.Inputs = source.Unsupported, nil
	if len(in) > 0 && failure.Cause != source.Broken {
		excuse.Cause = source.Refusal
	}
	return &excuse
}

// versionFor returns the releases to judge a file by. One that is named after an
// API version is for the releases that read it, whichever the user has asked about.
func versionFor(file, stated string) (kube.Range, error) {
	asked, err := kube.ParseRange(stated)
	own := kube.NodeReleases("kubeadm.k8s.io/" + apiVersionName().FindString(path.Base(file)))
	if own.Max != 0 && asked.Min > own.Max {
		return kube.Range{Min: own.Max, Max: own.Max}, nil
	}
	return asked, err
}

var apiVersionName = lazy.Regexp(`v1beta\d`)
