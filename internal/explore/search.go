package explore

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// Budgets count renders, so that the same input gives the same report.
const (
	rendersPerUnit        = 12_000
	rendersPerForeignUnit = 60
	// stepsPerRender is the work that counts as one more render.
	stepsPerRender   = 2000
	rendersPerBranch = 48
	// attemptsPerGoal is from how many trials an arm is pursued, and pursuitDepth for how many steps.
	attemptsPerGoal = 3
	pursuitDepth    = 4
)

// search explores one unit. Only one goroutine uses it at a time.
type search struct {
	source.Unit
	x    *Exploration
	src  source.Source
	unit int

	// kept are the trials that showed something new, in order; those from next on are still to be expanded.
	kept []*trial
	next int
	// tried holds the inputs rendered, and met the sides of branches seen.
	tried    map[string]bool
	met      map[goal]bool
	metClean map[goal]bool
	attempts map[goal]int
	crossed  map[*source.Site]bool
	planned  map[string]bool
	batched  map[goal]bool
	spentOn  map[*source.Site]int
	// stuck counts the failures to get past each guard.
	stuck    map[*source.Site]int
	filled   map[*source.Site][]filling
	subjects map[*source.Site][]source.Path
	tags     map[source.Path]string
	examined map[symptomKey]int

	// What the search has learnt.
	valid []Valid
	// written holds the first trial in which each site wrote output.
	written   map[*source.Site]writing
	faults    []*Fault
	work      int
	renders   int
	rendered  bool
	overLimit bool
	gap       string
	// refuses is set if one of its guards could not be satisfied, which stops the other units too.
	refuses   bool
	reached   map[*source.Site]bool
	unchecked map[string]bool
	reads     map[source.Path]*read
}

// trial is one set of inputs with its result.
type trial struct {
	inputs source.Inputs
	out    *source.Rendering
	// parent is the trial from which this one was made.
	parent *trial
	// verdict and symptoms are set by examine.
	verdict  *kube.Verdict
	symptoms []symptom
}

// goal is a side of a branch. A helper's branch counts once for each input
// that it is handed, as far as their first and last keys tell them apart.
type goal struct {
	site *source.Site
	// subject is the index of that input in the site's subjects.
	subject int
	side    bool
}

func newSearch(x *Exploration, unit int) *search {
	return &search{
		Unit: x.Source.Outline().Units[unit], x: x, src: x.Source, unit: unit,
		tried: map[string]bool{}, written: map[*source.Site]writing{}, crossed: map[*source.Site]bool{}, planned: map[string]bool{}, batched: map[goal]bool{}, spentOn: map[*source.Site]int{}, stuck: map[*source.Site]int{}, met: map[goal]bool{}, metClean: map[goal]bool{}, attempts: map[goal]int{}, filled: map[*source.Site][]filling{}, subjects: map[*source.Site][]source.Path{},
		tags: map[source.Path]string{}, examined: map[symptomKey]int{},
		reached: map[*source.Site]bool{}, unchecked: map[string]bool{}, reads: map[source.Path]*read{},
	}
}

func (s *search) run(ctx context.Context) {
	base := s.try(nil, nil)
	s.drain(ctx)
	if s.Foreign && len(s.x.opts.Seeds) == 0 {
		s.noteIfNeverRendered(base)
		return
	}
	for _, seed := range s.src.Outline().Seeds {
		s.trySeed(base, seed)
	}
	for _, seed := range s.x.opts.Seeds {
		s.try(base, source.InputsOf(seed, "", source.FromUser))
	}
	s.drain(ctx)
	s.combine(ctx, base)
	s.drain(ctx)
	s.findDroppedInTwin()
	s.noteIfNeverRendered(base)
}

func (s *search) noteIfNeverRendered(base *trial) {
	if f := base.out.Failure; !s.rendered && s.gap == "" && len(s.faults) == 0 && f != nil {
		s.gap, s.refuses = "no values were found with which it renders (give some with -f): "+firstLine(f.Message), f.Cause == source.Refusal
	}
}

// release keeps of a finished search only what proving a patch needs.
func (s *search) release() {
	for _, t := range s.kept {
		// Helm installs an object with a duplicate key, so somebody may rely on the result.
		invalid := slices.ContainsFunc(t.symptoms, func(sy symptom) bool { return sy.severity == finding.Error && sy.rule != finding.DuplicateKey })
		if t.out.Failure != nil || invalid {
			continue
		}
		v := Valid{Inputs: t.inputs, Sum: sha256.Sum256([]byte(t.out.Text))}
		note := func(site *source.Site) {
			if site != nil && !slices.Contains(v.Files, site.File) {
				v.Files = append(v.Files, site.File)
			}
		}
		for _, span := range t.out.Spans {
			note(span.Site)
		}
		for _, use := range t.out.Uses {
			note(use.Site)
		}
		s.valid = append(s.valid, v)
	}
	s.kept, s.tried, s.planned = nil, nil, nil
}

func (s *search) drain(ctx context.Context) {
	for ; s.next < len(s.kept) && ctx.Err() == nil && !s.spent(); s.next++ {
		t := s.kept[s.next]
		s.turnMany(t)
		for _, b := range t.out.Branches {
			s.turn(t, b)
		}
		s.fill(t)
		s.findCrossed(t)
	}
}

func (s *search) spent() bool {
	if s.Foreign {
		return s.work >= rendersPerForeignUnit
	}
	if s.work >= s.x.budget && s.gap == "" {
		s.gap = fmt.Sprintf("its budget was spent after %d renders", s.renders)
	}
	return s.work >= s.x.budget || s.overLimit
}

func (s *search) render(in source.Inputs) *trial {
	t := &trial{inputs: in, out: s.src.Render(s.unit, in)}
	s.renders++
	s.work += 1 + t.out.Steps/stepsPerRender
	return t
}

// try renders inputs, with whatever the author's guards ask for, and learns
// from the result. It returns nil if they have been tried before.
func (s *search) try(parent *trial, in source.Inputs) *trial {
	key := keyOf(in)
	if s.tried[key] {
		return nil
	}
	s.tried[key] = true
	t := s.render(in)
	novel := s.learn(t)
	if cured := s.satisfied(t); cured != t {
		t, novel = cured, s.learn(cured) || novel
	}
	t.parent = parent
	if parent != nil && t.out.Failure == nil && parent.out.Failure == nil && t.out.Text == parent.out.Text && !novel {
		t.verdict, t.symptoms = parent.verdict, parent.symptoms
	} else {
		s.examine(t)
		if better := s.investigate(t); better != nil {
			defer s.try(parent, better)
		}
	}
	if s.firstClean(t) || novel || parent == nil {
		s.kept = append(s.kept, t)
	}
	return t
}

// firstClean reports whether t is the first trial without symptoms to reach
// one of its arms: the search goes on from a sound footing where it can.
func (s *search) firstClean(t *trial) bool {
	if t.out.Failure != nil || t.unparsable() {
		return false
	}
	first := false
	for _, b := range t.out.Branches {
		if g := s.goalOf(b, b.Cond.Holds); !s.metClean[g] {
			s.metClean[g], first = true, true
		}
	}
	return first
}

// trySeed tries the part of a seed that this unit reads.
func (s *search) trySeed(base *trial, seed source.Inputs) {
	t := s.render(base.inputs.With(seed...))
	var relevant source.Inputs
	for _, set := range seed {
		for _, use := range t.out.Uses {
			if use.Path.Within(set.Path) || set.Path.Within(use.Path) && use.How > source.Tested {
				relevant = append(relevant, set)
				break
			}
		}
	}
	s.try(base, base.inputs.With(relevant...))
}

// learn records what a trial reached and read, and reports whether any of it is new.
func (s *search) learn(t *trial) (novel bool) {
	for _, b := range t.out.Branches {
		g := s.goalOf(b, b.Cond.Holds)
		if s.met[g] {
			continue
		}
		s.met[g], novel = true, true
		if b.Cond.Holds {
			s.reached[b.Then] = true
		} else {
			s.reached[b.Else] = true
		}
	}
	s.noteReads(t, novel)
	switch f := t.out.Failure; {
	case f == nil:
		s.rendered = true
	case f.Cause == source.OverLimit && len(t.inputs) == 0:
		s.gap, s.overLimit = f.Message, true
	case f.Cause == source.OverLimit:
		s.work += rendersPerUnit / 20 // it cost as much as hundreds of others
		fallthrough
	case f.Cause == source.Unsupported:
		if s.gap == "" {
			s.gap = firstLine(f.Message)
		}
	}
	return novel
}

// goalsPerSite bounds the inputs for which one site counts anew: a loop or a recursive helper may see any number.
const goalsPerSite = 12

func (s *search) goalOf(b source.Branch, side bool) goal {
	c := b.Cond
	for c.Path == "" && len(c.Args) > 0 {
		c = c.Args[0]
	}
	g := goal{site: b.Then, side: side}
	known := s.subjects[b.Then]
	if g.subject = slices.Index(known, c.Path); g.subject >= 0 {
		return g
	}
	name, top := nameOf(c.Path), c.Path.Top()
	if g.subject = slices.IndexFunc(known, func(p source.Path) bool { return nameOf(p) == name && p.Top() == top }); g.subject < 0 && len(known) < goalsPerSite {
		g.subject, s.subjects[b.Then] = len(known), append(known, c.Path)
	}
	return g
}

// nameOf returns a path's last key; for a list's item, the list's.
func nameOf(p source.Path) string {
	for {
		if _, isIndex := source.IndexOf(p.Last()); !isIndex {
			return p.Last()
		}
		p = p.Parent()
	}
}

func keyOf(in source.Inputs) string {
	var key strings.Builder
	for _, set := range in {
		fmt.Fprintf(&key, "%s=%#v\n", string(set.Path), set.Value)
	}
	return key.String()
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return line[:min(len(line), 200)]
}
