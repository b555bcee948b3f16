package helm_test

import (
	"cmp"
	"context"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/leadline/leadline/internal/explore"
	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

var update = flag.Bool("update", false, "rewrite the fixed/ sections of the fixtures")

// eachFixture runs a test on every fixture in a folder of testdata.
func eachFixture(t *testing.T, folder string, test func(t *testing.T, file string, f fixture)) {
	files, err := filepath.Glob(filepath.Join("testdata", folder, "*.txtar"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no fixtures in testdata/%s: %v", folder, err)
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txtar"), func(t *testing.T) {
			t.Parallel()
			test(t, file, readFixture(t, file))
		})
	}
}

func TestFaultyCharts(t *testing.T) {
	eachFixture(t, "faulty", func(t *testing.T, file string, f fixture) {
		target, findings := f.check(t, explore.Options{Parallel: 1})
		texts := f.patched(t, findings)
		if got := labels(findings); len(got) == 0 || !slices.Equal(got, f.want) {
			t.Fatalf("got findings %q\nwant %q%s", got, f.want, details(findings))
		}
		checkStatus(t, f, target)
		if *update {
			if err := os.WriteFile(file, f.withGoldens(texts), 0o600); err != nil {
				t.Fatal(err)
			}
		} else if !maps.Equal(texts, f.fixed) {
			t.Errorf("the patches differ from the fixed/ sections (-update rewrites them):\n%s", f.withGoldens(texts))
		}

		fixed := f.with(texts)
		before, after := f.open(t), fixed.open(t)
		for _, found := range findings {
			checkWithHelm(t, before, after, found)
			if !shows(t, before, found) || found.Verified && shows(t, after, found) {
				t.Errorf("line %d: the witness should show the fault until it is patched, and no longer", found.Line)
			}
		}
		unpatched := slices.DeleteFunc(slices.Clone(findings), func(f finding.Finding) bool { return f.Verified })
		if _, left := fixed.check(t, explore.Options{}); !slices.EqualFunc(left, unpatched, sameFault) {
			t.Errorf("the patched chart has findings %q, want %q%s", labels(left), labels(unpatched), details(left))
		}
		if again, same := f.check(t, explore.Options{Parallel: 4}); !reflect.DeepEqual(again, target) || !reflect.DeepEqual(same, findings) {
			t.Errorf("a second run, in parallel, differs:\n%+v\n%+v\nfrom the first:\n%+v\n%+v", again, same, target, findings)
		}
	})
}

func TestSoundCharts(t *testing.T) {
	eachFixture(t, "sound", func(t *testing.T, _ string, f fixture) {
		target, findings := f.check(t, explore.Options{})
		if len(findings) > 0 {
			t.Errorf("got findings %q, want none%s", labels(findings), details(findings))
		}
		checkStatus(t, f, target)
		// Silence about a branch that was never rendered proves nothing.
		if unreached := target.Branches.Unreached; strconv.Itoa(len(unreached)) != cmp.Or(f.settings["unreached"], "0") {
			t.Errorf("unreached branches: %v", unreached)
		}
	})
}

func checkStatus(t *testing.T, f fixture, target finding.Target) {
	t.Helper()
	want := cmp.Or(finding.Status(f.settings["status"]), finding.Checked)
	if target.Status != want || (target.Reason == "") != (want == finding.Checked) {
		t.Errorf("the chart is %s (%s), want %s", target.Status, target.Reason, want)
	}
}

func sameFault(a, b finding.Finding) bool {
	return a.Rule == b.Rule && a.File == b.File && a.Text == b.Text
}

func shows(t *testing.T, src source.Source, f finding.Finding) bool {
	t.Helper()
	shown, err := explore.Shows(t.Context(), src, explore.Options{}, f)
	if err != nil {
		t.Fatal(err)
	}
	return shown
}

// checkWithHelm gives a finding's witness, as the report states it, to Helm's engine.
func checkWithHelm(t *testing.T, before, after source.Source, f finding.Finding) {
	t.Helper()
	in := slices.Concat(source.InputsOf(f.Witness, "", source.FromUser), source.InputsOf(f.Environment, source.Environment, source.FromUser))
	unit := cmp.Or(f.Rendered, f.File)
	answer := before.Confirm(in)
	if answer.Error != "" && answer.File != unit {
		// Helm names only the first template that fails.
		i := slices.IndexFunc(before.Outline().Units, func(u source.Unit) bool { return u.File == unit })
		answer = before.(source.Isolator).ConfirmAlone(i, in)
	}
	if answer.Refused || answer.Error != f.Error || !slices.Equal(answer.Args, f.HelmArgs) {
		t.Errorf("line %d: Helm says %q with %q, but the finding has %q with %q", f.Line, answer.Error, answer.Args, f.Error, f.HelmArgs)
	}
	output := answer.Output[unit]
	switch f.Rule {
	case finding.TemplateError, finding.YAMLParse:
		// fromYaml writes its error into the output instead of failing.
		if answer.Error == "" && !strings.Contains(output, "Error:") {
			t.Errorf("line %d: Helm accepts the witness", f.Line)
		}
	case finding.IgnoredValue, finding.GarbledValue, finding.MisplacedValue:
		if answer.Error != "" {
			t.Errorf("line %d: Helm fails on a fault that is said to be quiet: %s", f.Line, answer.Error)
		}
	default:
		judge, err := kube.NewJudge(before.Outline().KubeVersion, before.Outline().CRDs)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(judge.Verdict(source.Manifests, output).Problems, func(p kube.Problem) bool { return p.Rule == f.Rule }) {
			t.Errorf("line %d: Helm's output has no %s:\n%s", f.Line, f.Rule, output)
		}
	}
	if cured := after.Confirm(in); f.Verified && (cured.Error != "" || maps.Equal(cured.Output, answer.Output)) {
		t.Errorf("line %d: after the patch Helm fails, or writes the same: %s", f.Line, cured.Error)
	}
}

func TestNoTimeToConfirm(t *testing.T) {
	src := readFixture(t, filepath.Join("testdata", "faulty", "open-quote.txtar")).open(t)
	x, err := explore.Suspect(t.Context(), src, explore.Options{})
	if err != nil || len(x.Faults) == 0 {
		t.Fatalf("nothing is suspected: %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	x.Confirm(ended)
	if status := x.Target().Status; len(x.Faults) > 0 || status != finding.Partial {
		t.Errorf("got %d faults and a chart that is %s, want none and partial", len(x.Faults), status)
	}
}
