package worker

import (
	"context"
	"strings"
	"unicode/utf8"

	"github.com/leadline/leadline/internal/explore"
	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/repair"
	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/internal/sources/helm"
	"github.com/leadline/leadline/internal/tree"
)

// examine does one job: it opens the target, explores it, proves patches and
// replays the witnesses on the base.
func examine(head *tree.Tree, setup Setup, job Job) Outcome {
	// The search ends at the limit. Most of the grace after it is for what was found.
	limit, grace := setup.Limits.Time, graceAfter(setup.Limits.Time)
	searching, stopSearching := context.WithTimeout(context.Background(), limit)
	defer stopSearching()
	confirming, stopConfirming := context.WithTimeout(context.Background(), limit+grace/3)
	defer stopConfirming()
	ctx, cancel := context.WithTimeout(context.Background(), limit+grace*2/3)
	defer cancel()

	values, err := decodeValues(job.Values)
	if err != nil {
		return skipped(job, err.Error())
	}
	open := func(files *tree.Tree, target string, values map[string]any) (watched, error) {
		src, err := adapterFor(job.Kind).Open(ctx, files, target, source.Options{
			KubeVersion: job.KubeVersion, Values: values, FetchDependencies: setup.FetchDependencies, CacheDir: setup.CacheDir,
		})
		return watched{src, renderLimit(setup.Limits)}, err
	}
	src, err := open(head, job.Target, values)
	if err != nil {
		return skipped(job, err.Error())
	}
	opts := explore.Options{CRDs: setup.CRDs, Seeds: setup.Seeds}
	x, err := explore.Suspect(searching, src, opts)
	if err != nil {
		return skipped(job, err.Error())
	}
	x.Confirm(confirming)
	outcome := Outcome{Target: x.Target()}
	traits := helm.TraitsOf(src.Source)
	outcome.Target.Path, outcome.Target.Kind, outcome.Target.Library = job.Target, job.Kind, traits.Library
	quote(head, outcome.Target.Branches.Unreached)

	findings := repair.Findings(ctx, head, x)
	old := make([]bool, len(findings))
	if job.Before != "" && len(findings) > 0 {
		// A base that does not open shows no fault, which leaves the findings new.
		files := head.With(setup.Base.Before)
		valuesBefore, _ := decodeValues(job.ValuesBefore)
		if base, err := open(files, job.Before, valuesBefore); err == nil {
			old = earlier{base, files, opts}.has(ctx, inBase(findings, job, setup.Base.Renames), x.Each)
		}
	}
	if len(values) > 0 && len(findings) > 0 {
		bare, err := open(head, job.Target, nil)
		if err != nil {
			return skipped(job, err.Error())
		}
		addGiven(ctx, bare, opts, values, findings)
	}
	for i, f := range findings {
		f.Target, f.NeedsDependencies = job.Target, traits.Unbuilt
		if f, holds := withAsked(ctx, src, opts, f); holds {
			outcome.Findings = append(outcome.Findings, Found{Finding: applicable(head, f), Old: old[i]})
		}
	}
	return outcome
}

// applicable withdraws a patch that cannot be applied: one for a file in an
// archive, or one that JSON would alter on its way to the parent.
func applicable(files *tree.Tree, f finding.Finding) finding.Finding {
	for _, e := range f.Edits {
		if _, err := files.Stat(e.File); err != nil {
			f.Advice = "Check the folder from which this was packaged, and leadline can patch it."
		} else if !utf8.ValidString(e.Text) {
			f.Advice = "Save the file as UTF-8, and leadline can patch it."
		} else {
			continue
		}
		f.Edits, f.Verified, f.Safe, f.Caution = nil, false, false, ""
	}
	return f
}

// quote gives each place the text of its line.
func quote(files *tree.Tree, places []finding.Place) {
	const maxSize = 200
	lines := map[string][]string{}
	for i, p := range places {
		if lines[p.File] == nil {
			text, _ := files.ReadFile(p.File) // a file inside an archive goes unquoted
			lines[p.File] = strings.Split(string(text), "\n")
		}
		if 0 < p.Line && p.Line <= len(lines[p.File]) {
			line := strings.TrimSpace(lines[p.File][p.Line-1])
			places[i].Text = strings.ToValidUTF8(line[:min(len(line), maxSize)], "")
		}
	}
}
