package explore

import (
	"context"
	"crypto/sha256"
	"slices"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// Outcome is what one unit makes of some inputs.
type Outcome struct {
	Inputs    source.Inputs
	Rendering *source.Rendering
	// Verdict is nil if rendering failed.
	Verdict *kube.Verdict
	// Faults are its symptoms, neither shrunk nor vetted.
	Faults []*Fault
}

// Sound reports whether the unit rendered to something that parses.
func (o Outcome) Sound() bool {
	return o.Rendering.Failure == nil && !slices.ContainsFunc(o.Faults, (*Fault).IsLoud)
}

// Replay renders one unit, with whatever companions its guards ask for, and judges the result.
func (x *Exploration) Replay(unit int, in source.Inputs) Outcome {
	s := newSearch(x, unit)
	t := s.satisfied(s.render(in))
	s.examine(t)
	o := Outcome{Inputs: t.inputs, Rendering: t.out, Verdict: t.verdict}
	for _, sy := range t.symptoms {
		// A word that was made up for one place may be none of the choices where a patch has moved it.
		madeUp := func(set source.Setting) bool { return set.Basis == source.FromUsage && set.Value == sy.problem.Got }
		if sy.rule != finding.InvalidValue || !slices.ContainsFunc(in, madeUp) {
			o.Faults = append(o.Faults, s.fault(t, sy))
		}
	}
	return o
}

// Reshaped returns a witness with better shapes for the inputs that were guessed
// while they never reached the output, and that do not fit now that they do.
func (x *Exploration) Reshaped(unit int, in source.Inputs) source.Inputs {
	s := newSearch(x, unit)
	t := s.observe(in)
	for i, set := range in {
		involved := func(p source.Path) bool { return p.Within(set.Path) }
		misfits := t.out.Failure != nil && slices.ContainsFunc(t.out.Failure.Inputs, involved) ||
			slices.ContainsFunc(t.symptoms, func(sy symptom) bool { return slices.ContainsFunc(sy.inputs, involved) })
		guessed := set.Basis == source.FromUsage || set.Basis == source.FromTemplate && set.Value == true && !s.isPlain(set)
		if !guessed || !misfits {
			continue
		}
		for _, other := range s.candidates(slices.Concat(in[:i], in[i+1:]), set.Path) {
			if shapeOf(other.Value) != shapeOf(set.Value) {
				return in.With(setting(set.Path, other))
			}
		}
	}
	return in
}

// Search explores one unit afresh, and returns its vetted but unconfirmed faults.
func (x *Exploration) Search(ctx context.Context, unit int) []*Fault {
	s := newSearch(x, unit)
	s.run(ctx)
	return s.faults
}

// Valid is a set of inputs that gave valid objects.
type Valid struct {
	Inputs source.Inputs
	// Sum is the SHA-256 of the output, and Files are those that had a part in it.
	Sum   [sha256.Size]byte
	Files []string
}

// Valid returns the valid inputs with which a unit was explored.
func (x *Exploration) Valid(unit int) []Valid { return x.searches[unit].valid }

// Verdict judges a text as a unit's output.
func (x *Exploration) Verdict(unit int, text string) *kube.Verdict {
	return x.judge.Verdict(x.searches[unit].Format, text)
}

// Shows reports whether a finding's witness shows the same fault in another version of its source.
func Shows(ctx context.Context, src source.Source, opts Options, f finding.Finding) (bool, error) {
	x, err := prepare(src, opts)
	if err != nil {
		return false, err
	}
	in := append(source.InputsOf(f.Witness, "", source.FromUser), source.InputsOf(f.Environment, source.Environment, source.FromUser)...)
	if f.Rule == finding.IgnoredValue {
		// That a value changes nothing shows only against all that the source reads.
		if x, err = Run(ctx, src, opts); err != nil {
			return false, err
		}
		return slices.ContainsFunc(x.Faults, func(old *Fault) bool { return old.Rule == f.Rule && old.Field == f.Field }), nil
	}
	for unit, s := range x.searches {
		for _, old := range x.Replay(unit, in).Faults {
			// A fault that stops rendering hides whatever else the line did or comes after it.
			if old.Rule == f.Rule && (old.Site.File == f.File || s.File == f.Rendered || s.File == f.File) && (old.Field == f.Field || old.IsLoud() && sameCause(old, f)) {
				return true, nil
			}
		}
	}
	return false, ctx.Err()
}

func sameCause(old *Fault, f finding.Finding) bool {
	// Broken YAML further down cannot have hidden a line above it.
	if old.Rule == finding.YAMLParse {
		return old.Site.File != f.File || old.Line <= f.Line
	}
	return old.Message == f.Message
}
