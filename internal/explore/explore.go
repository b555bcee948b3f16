// Package explore tries the inputs that users will set on a source, and keeps
// the faults that hold up.
//
// Each unit is searched on its own, breadth first. A rendering says which
// inputs decided each branch and which were printed; the search turns the
// branches round (solve.go) and fills the inputs with values of the right shape
// (shape.go). A new symptom is shrunk to its smallest witness, dropped if the
// witness is to blame (vet.go), and confirmed with the real tool (confirm.go).
package explore

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// Options adjust an exploration.
type Options struct {
	// CRDs are definitions to judge by, beside the source's own.
	CRDs []string
	// Seeds are values that somebody reports as failing. They are tried as they are.
	Seeds []finding.Witness
	// Parallel is how many units are searched at once; 0 means one for each core.
	Parallel int
}

// Exploration is what was learnt about a source.
type Exploration struct {
	Source source.Source
	// Faults are those that held up, one for each faulty line.
	Faults []*Fault

	opts     Options
	judge    *kube.Judge
	searches []*search
	stopped  bool
	// budget is the work allowed for each unit, in renders.
	budget int
}

// Fault is a faulty line with its smallest witness.
type Fault struct {
	source.Fault
	Severity finding.Severity
	// Doubtful marks an error that may yet be the witness's. It stays one only if a patch cures it.
	Doubtful bool
	// Line is the faulty one, within Site.
	Line    int
	Message string
	// Error and Args are from the real tool.
	Error string
	Args  []string

	symptom symptom
}

// Run explores a source and confirms what it finds.
func Run(ctx context.Context, src source.Source, opts Options) (*Exploration, error) {
	x, err := Suspect(ctx, src, opts)
	if err == nil {
		x.Confirm(ctx)
	}
	return x, err
}

// Suspect is the first half of Run: its faults are yet to be confirmed. If ctx ends first, it returns those found until then.
func Suspect(ctx context.Context, src source.Source, opts Options) (*Exploration, error) {
	x, err := prepare(src, opts)
	if err != nil {
		return nil, err
	}
	x.shareBudget()
	x.Each(len(x.searches), func(i int) {
		x.searches[i].run(ctx)
		x.searches[i].release()
	})
	x.stopped = ctx.Err() != nil
	if !x.stopped {
		x.Faults = x.ignoredValues()
	}
	for _, s := range x.searches {
		x.Faults = append(x.Faults, s.faults...)
	}
	return x, nil
}

func prepare(src source.Source, opts Options) (*Exploration, error) {
	outline := src.Outline()
	judge, err := kube.NewJudge(outline.KubeVersion, slices.Concat(outline.CRDs, opts.CRDs))
	if err != nil {
		return nil, err
	}
	return (&Exploration{opts: opts, judge: judge, budget: rendersPerUnit}).Of(src), nil
}

// shareBudget makes the units of a source share one budget if all are slow,
// as they are when each starts by rewriting all the values.
func (x *Exploration) shareBudget() {
	const slowSteps, few = 4 * stepsPerRender, 3
	slow := 0
	for unit, s := range x.searches {
		steps := x.Source.Render(unit, nil).Steps
		if !s.Foreign && steps > slowSteps {
			slow++
		}
	}
	if slow > few {
		x.budget = rendersPerUnit / slow
	}
}

// Of returns an exploration, not yet run, of another source under the same judge.
func (x *Exploration) Of(src source.Source) *Exploration {
	next := &Exploration{Source: src, opts: x.opts, judge: x.judge, budget: x.budget}
	for i := range src.Outline().Units {
		next.searches = append(next.searches, newSearch(next, i))
	}
	return next
}

// Each calls work with every index below n, on as many cores as the options allow.
func (x *Exploration) Each(n int, work func(i int)) {
	var group errgroup.Group
	group.SetLimit(cmp.Or(x.opts.Parallel, runtime.GOMAXPROCS(0)))
	for i := range n {
		group.Go(func() error {
			work(i)
			return nil
		})
	}
	_ = group.Wait() // work returns no error
}

// Target says how much was checked. The caller fills in its path and kind.
func (x *Exploration) Target() finding.Target {
	outline := x.Source.Outline()
	target := finding.Target{Status: finding.Checked}
	reached, unchecked := map[*source.Site]bool{}, map[string]bool{}
	gaps := slices.Clone(outline.Gaps)
	if x.stopped {
		gaps = append(gaps, "the time limit was reached")
	}
	var unfinished []string
	for _, s := range x.searches {
		target.Renders += s.renders
		maps.Copy(reached, s.reached)
		maps.Copy(unchecked, s.unchecked)
		if s.gap != "" && (!s.Foreign || s.refuses) {
			unfinished = append(unfinished, s.File+": "+s.gap)
		}
	}
	const named = 3
	gaps = append(gaps, unfinished[:min(len(unfinished), named)]...)
	if more := len(unfinished) - named; more > 0 {
		gaps = append(gaps, fmt.Sprintf("and %d more not checked in full", more))
	}
	if len(gaps) > 0 {
		target.Status, target.Reason = finding.Partial, strings.Join(gaps, "; ")
		if len(x.Faults) == 0 && !slices.ContainsFunc(x.searches, func(s *search) bool { return s.rendered }) {
			target.Status = finding.Skipped
		}
	}
	target.UncheckedKinds = slices.Sorted(maps.Keys(unchecked))
	target.Branches.Total = len(outline.Arms)
	for _, arm := range outline.Arms {
		if reached[arm] {
			target.Branches.Reached++
		} else {
			target.Branches.Unreached = append(target.Branches.Unreached, finding.Place{File: arm.File, Line: arm.Line})
		}
	}
	return target
}
