package explore

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// witnessesPerLine is how many of a line's witnesses the real tool is asked about.
const witnessesPerLine = 3

// Confirm keeps, for each faulty line, the best fault that the real tool agrees with before ctx ends.
func (x *Exploration) Confirm(ctx context.Context) {
	faults := x.Faults
	slices.SortStableFunc(faults, func(a, b *Fault) int {
		return cmp.Or(cmp.Compare(a.Site.File, b.Site.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(rank(a), rank(b)), cmp.Compare(len(a.Inputs), len(b.Inputs)))
	})
	var lines [][]*Fault
	for i, f := range faults {
		if i == 0 || f.Site.File != faults[i-1].Site.File || f.Line != faults[i-1].Line {
			lines = append(lines, nil)
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], f)
	}
	// The gravest go first, in case time runs out.
	order := make([]int, len(lines))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return rank(lines[a][0]) - rank(lines[b][0]) })
	best := make([]*Fault, len(lines))
	x.Each(len(lines), func(n int) {
		i := order[n]
		for _, f := range lines[i][:min(len(lines[i]), witnessesPerLine)] {
			if ctx.Err() == nil && x.confirm(f) {
				best[i] = f
				return
			}
		}
	})
	x.Faults = slices.DeleteFunc(best, func(f *Fault) bool { return f == nil })
	x.stopped = x.stopped || ctx.Err() != nil
}

// rank orders a line's faults: the gravest and loudest first.
func rank(f *Fault) int {
	n := 3 * slices.Index([]finding.Severity{finding.Error, finding.Warning, finding.Note}, f.Severity)
	switch {
	case f.IsLoud():
		return n
	case f.Rule == finding.IgnoredValue:
		return n + 1 // it names the value that is lost
	}
	return n + 2
}

// IsLoud reports whether the fault stops the output from being made at all.
func (f *Fault) IsLoud() bool { return f.Rule == finding.TemplateError || f.Rule == finding.YAMLParse }

// IsAskew reports whether the fault is a serialised value in the wrong column, which is wrong whatever stands around it.
func (f *Fault) IsAskew() bool { return f.symptom.layout }

func (x *Exploration) confirm(f *Fault) bool {
	answer := x.Source.Confirm(f.Inputs)
	if answer.Refused || answer.Error != "" && answer.File != x.searches[f.Unit].File {
		// Another unit may ask for a value before anything renders.
		if in := x.pastAllGuards(f.Inputs); len(in) != len(f.Inputs) {
			f.Inputs, answer = in, x.Source.Confirm(in)
			if !x.stillShows(f) {
				return false
			}
		}
	}
	if f.Site.Foreign {
		f.Severity = finding.Note
	}
	switch {
	case answer.Refused:
		return false
	case !answer.Ran:
		if f.Rule == finding.TemplateError {
			f.Error = f.Rendering.Failure.Message
		}
		return true
	}
	file := x.searches[f.Unit].File
	if alone, can := x.Source.(source.Isolator); can && f.IsLoud() && answer.Error != "" && answer.File != file {
		answer = alone.ConfirmAlone(f.Unit, f.Inputs)
	}
	f.Error, f.Args = answer.Error, answer.Args
	if f.Rule == finding.YAMLParse && answer.Error == "" {
		return x.swallowed(f, answer.Output[file])
	}
	if f.IsLoud() || answer.Error != "" {
		return f.IsLoud() && answer.Error != "" && !answer.Refused
	}
	if f.Rule == finding.IgnoredValue {
		return x.changesNothing(f, answer)
	}
	p := f.symptom.problem
	return p == nil || slices.ContainsFunc(x.judge.Verdict(x.searches[f.Unit].Format, answer.Output[file]).Problems, func(seen kube.Problem) bool {
		return seen.Rule == p.Rule && seen.Field == p.Field
	})
}

// pastAllGuards adds to a witness what the other units ask for.
func (x *Exploration) pastAllGuards(in source.Inputs) source.Inputs {
	for unit := range x.searches {
		s := newSearch(x, unit)
		if t := s.satisfied(s.render(in)); t.out.Failure == nil {
			in = t.inputs
		} else if t.out.Failure.Cause == source.Refusal {
			in = s.withSeed(in)
		}
	}
	return in
}

// withSeed adds as little of the authors' own test values as makes the unit render.
func (s *search) withSeed(in source.Inputs) source.Inputs {
	renders := func(seed source.Inputs) bool { return s.render(seed.With(in...)).out.Failure == nil }
	for _, seed := range s.src.Outline().Seeds {
		if !renders(seed) {
			continue
		}
		for i := len(seed) - 1; i >= 0; i-- {
			if fewer := slices.Concat(seed[:i], seed[i+1:]); renders(fewer) {
				seed = fewer
			}
		}
		return seed.With(in...)
	}
	return in
}

func (x *Exploration) stillShows(f *Fault) bool {
	_, shows := newSearch(x, f.Unit).observe(f.Inputs).shows(f.symptom.symptomKey)
	return shows || f.Rule == finding.IgnoredValue
}

// swallowed is for broken YAML that passes through fromYaml, which puts its
// error into the output as a field instead of failing.
func (x *Exploration) swallowed(f *Fault, output string) bool {
	if !strings.Contains(output, "Error: 'error converting YAML to JSON") {
		return false
	}
	f.Message += "; fromYaml swallows the error, and writes it in place of the content"
	return true
}
