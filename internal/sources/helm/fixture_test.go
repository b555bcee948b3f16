package helm_test

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/leadline/leadline/internal/explore"
	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/repair"
	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/internal/sources/helm"
)

// fixture is a chart in a txtar file. Its opening text says what it is about,
// and may hold these settings, one a line:
//
//	target: app          the chart's folder, if not the top
//	kube-version: 1.24
//	status: partial      if not checked
//	unreached: 1         how many branches stay unreached, if any
//	no-final-newline: F  a file that ends without a line break
//
// A faulty line ends in {{/* want SEVERITY RULE PATCH */}}, or in a values file
// "# want …". PATCH is safe, verified (but not safe) or unpatched. The comments
// are taken out before the check. A section "fixed/FILE" holds FILE with all
// patches applied. Chart.yaml may be left out.
type fixture struct {
	archive  *txtar.Archive
	settings map[string]string
	files    fstest.MapFS
	want     []string
	fixed    map[string]string
}

const fixedPrefix = "fixed/"

var (
	settingLine = regexp.MustCompile(`(?m)^(target|kube-version|status|unreached|no-final-newline): (.+)$`)
	wantComment = regexp.MustCompile(` *(?:\{\{/\* want (.+) \*/\}\}|# want (.+))$`)
)

func readFixture(t *testing.T, file string) fixture {
	t.Helper()
	archive, err := txtar.ParseFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return newFixture(archive)
}

func newFixture(archive *txtar.Archive) fixture {
	f := fixture{archive: archive, settings: map[string]string{}, files: fstest.MapFS{}, fixed: map[string]string{}}
	for _, m := range settingLine.FindAllStringSubmatch(string(archive.Comment), -1) {
		f.settings[m[1]] = m[2]
	}
	f.files[path.Join(f.target(), "Chart.yaml")] = &fstest.MapFile{Data: []byte("apiVersion: v2\nname: app\nversion: 1.0.0\nappVersion: v2.3.4\n")}
	for _, section := range archive.Files {
		if name, ok := strings.CutPrefix(section.Name, fixedPrefix); ok {
			f.fixed[name] = string(section.Data)
			continue
		}
		lines := strings.Split(string(section.Data), "\n")
		for i, line := range lines {
			if m := wantComment.FindStringSubmatch(line); m != nil {
				f.want = append(f.want, fmt.Sprintf("%s:%d %s", section.Name, i+1, m[1]+m[2]))
				lines[i] = strings.TrimSuffix(line, m[0])
			}
		}
		if section.Name == f.settings["no-final-newline"] {
			lines = lines[:len(lines)-1]
		}
		f.files[section.Name] = &fstest.MapFile{Data: []byte(strings.Join(lines, "\n"))}
	}
	slices.Sort(f.want)
	return f
}

func (f fixture) target() string { return cmp.Or(f.settings["target"], ".") }

// with returns the fixture with other texts for some files.
func (f fixture) with(texts map[string]string) fixture {
	f.files = maps.Clone(f.files)
	for name, text := range texts {
		f.files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return f
}

func (f fixture) open(t *testing.T) source.Source {
	t.Helper()
	src, err := helm.Adapter{}.Open(t.Context(), f.files, f.target(), source.Options{KubeVersion: f.settings["kube-version"]})
	if err != nil {
		t.Fatal(err)
	}
	return src
}

func (f fixture) check(t *testing.T, opts explore.Options) (finding.Target, []finding.Finding) {
	t.Helper()
	x, err := explore.Run(t.Context(), f.open(t), opts)
	if err != nil {
		t.Fatal(err)
	}
	return x.Target(), repair.Findings(t.Context(), f.files, x)
}

// patched returns the files that the findings' patches change.
func (f fixture) patched(t *testing.T, findings []finding.Finding) map[string]string {
	t.Helper()
	var all []finding.Edit
	for _, found := range findings {
		all = append(all, found.Edits...)
	}
	texts := map[string]string{}
	for name, edits := range finding.ByFile(all) {
		text, err := finding.Apply(f.files[name].Data, edits)
		if err != nil {
			t.Fatal(err)
		}
		texts[name] = string(text)
	}
	return texts
}

// withGoldens returns the fixture's file with these as its fixed sections.
func (f fixture) withGoldens(texts map[string]string) []byte {
	archive := txtar.Archive{Comment: f.archive.Comment}
	for _, section := range f.archive.Files {
		if !strings.HasPrefix(section.Name, fixedPrefix) {
			archive.Files = append(archive.Files, section)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		archive.Files = append(archive.Files, txtar.File{Name: fixedPrefix + name, Data: []byte(texts[name])})
	}
	return txtar.Format(&archive)
}

// labels writes findings as want comments state them.
func labels(findings []finding.Finding) []string {
	var all []string
	for _, f := range findings {
		patch := "unpatched"
		switch {
		case f.Safe:
			patch = "safe"
		case f.Verified:
			patch = "verified"
		}
		all = append(all, fmt.Sprintf("%s:%d %s %s %s", f.File, f.Line, f.Severity, f.Rule, patch))
	}
	slices.Sort(all)
	return all
}

// details writes findings for whoever reads a failed test.
func details(findings []finding.Finding) string {
	var text strings.Builder
	for _, f := range findings {
		fmt.Fprintf(&text, "\n%s:%d: %s\n\twith %v %v", f.File, f.Line, f.Message, f.Witness, f.Environment)
	}
	return text.String()
}
