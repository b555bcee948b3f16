package explore

import (
	"fmt"
	"slices"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// findCrossed finds a block that asks whether one value is set and then prints
// another like it, as a block copied from a twin component does.
func (s *search) findCrossed(t *trial) {
	if len(s.src.Outline().Documented) == 0 || t.out.Failure != nil || s.Foreign {
		return
	}
	for _, b := range t.out.Branches {
		if !b.Cond.Holds || b.Then == nil || s.crossed[b.Then] {
			continue
		}
		tested, ok := lastRequired(b.Cond)
		if !ok || !sets(t.inputs, tested) {
			continue
		}
		s.crossed[b.Then] = true
		if use, ok := s.printedInstead(t.out, b.Then, tested); ok && !s.isMereSwitch(t, tested, use.Path) {
			s.reportCrossed(t, b.Then, use.Site, tested, use.Path)
		}
	}
}

// lastRequired returns the last input that a condition needs to be set.
func lastRequired(c *source.Cond) (source.Path, bool) {
	switch {
	case c.Op == source.And && len(c.Args) > 0:
		return lastRequired(c.Args[len(c.Args)-1])
	case c.Op == source.Not && c.Args[0].Op == source.Not:
		return lastRequired(c.Args[0].Args[0])
	}
	return c.Path, c.Op == source.Truthy
}

// isMereSwitch reports whether a tested input is there to turn on the printed one.
func (s *search) isMereSwitch(t *trial, tested, printed source.Path) bool {
	if value, _ := t.inputs.Value(s.src, tested); source.KindOf(value) != source.Bool || s.printsNamesake(tested) {
		return false
	}
	switches := []string{"enable", "enabled", "create", "use", "set", "has", "is", "with", "add", "override"}
	return s.src.Describe(tested).Documented || !s.src.Describe(printed).Documented || slices.ContainsFunc(wordsOf(tested.Last()), func(word string) bool { return slices.Contains(switches, word) })
}

// printsNamesake reports whether the unit prints another input of this name, so that this one is no mere switch.
func (s *search) printsNamesake(path source.Path) bool {
	if s.src.Describe(path).Declared {
		return false
	}
	for other, r := range s.reads {
		if other.Last() == path.Last() && r.hows&^(lookedUp|tested) != 0 {
			return true
		}
	}
	return false
}

// printedInstead returns the first input that is printed below a test, if it is a twin of the tested one and that is not printed.
func (s *search) printedInstead(r *source.Rendering, test *source.Site, tested source.Path) (printed source.Use, ok bool) {
	const justBelow, below = 3, 30
	for _, use := range r.Uses {
		if use.Site == nil || use.Site.File != test.File || use.Site.Start <= test.Start || use.Site.Line > test.Line+below {
			continue
		}
		if overlaps(use.Path, tested) {
			return printed, false
		}
		if printed.Site == nil && use.How > source.Read && (use.How > source.Tested || use.Site.Line > test.Line+justBelow || fillSameField(tested, use.Path)) {
			printed = use
		}
	}
	if printed.Site == nil || printed.How == source.Tested && (printed.Site.Line > test.Line+justBelow || printed.Path.Last() == tested.Last()) || !s.areTwins(tested, printed.Path) {
		return printed, false
	}
	// Further down, the tested one must be of no other use to this unit.
	return printed, printed.How > source.Tested && printed.Site.Line <= test.Line+justBelow || !slices.ContainsFunc(r.Uses, func(use source.Use) bool {
		return use.Path.Within(tested) && use.How > source.Tested
	})
}

// fillSameField reports whether the names of two inputs stand for one Kubernetes field.
func fillSameField(a, b source.Path) bool {
	field := kube.FieldByName(a.Last())
	return field != "" && field == kube.FieldByName(b.Last())
}

func (s *search) areTwins(tested, printed source.Path) bool {
	a, b := s.src.Describe(tested), s.src.Describe(printed)
	if isInList(tested) {
		return false
	}
	if tested.Last() == printed.Last() {
		return a.Documented || b.Documented
	}
	if tested.Parent() != printed.Parent() {
		return fillSameField(tested, printed) && isEmpty(a.Default) && isEmpty(b.Default) && b.Documented
	}
	if !a.Documented && !b.Documented {
		return len(tested.Last()) == len(printed.Last()) && isNearSpelling(tested.Last(), printed.Last())
	}
	if !a.Documented || !b.Documented {
		return isNearSpelling(tested.Last(), printed.Last())
	}
	return isContainer(a.Default) && isEmpty(a.Default) && isContainer(b.Default) && isEmpty(b.Default)
}

func (s *search) reportCrossed(t *trial, test, printing *source.Site, tested, printed source.Path) {
	// The one that is documented, or else the one whose component this unit is about, was meant.
	meant, wrong, site := tested, printed, printing
	atHome := s.readsUnder(printed.Parent()) >= s.readsUnder(tested.Parent())
	if tested.Top() != printed.Top() {
		atHome = s.readsUnder(source.PathOf(printed.Top())) >= s.readsUnder(source.PathOf(tested.Top()))
	}
	if r := s.reads[printed]; r != nil && tested.Parent() == printed.Parent() && slices.ContainsFunc(r.sites, func(site *source.Site) bool { return site.File == test.File && site.Start < test.Start }) {
		atHome = false // it has a block of its own further up, of which this one is a copy
	}
	if s.src.Describe(printed).Documented && (atHome || !s.src.Describe(tested).Documented) {
		meant, wrong, site = printed, tested, test
	}
	in := s.needed(t.inputs, printing)
	in = slices.DeleteFunc(slices.Clone(in), func(set source.Setting) bool { return overlaps(set.Path, tested) })
	samples := anySample{kind: source.Bool, notKind: true}.among(s.candidates(t.inputs, meant), s.tag(meant))
	if len(samples) == 0 {
		return
	}
	in = in.With(setting(meant, samples[0]))
	result := s.render(in)
	if result.out.Failure != nil || slices.ContainsFunc(result.out.Spans, func(span source.Span) bool { return slices.Contains(span.Inputs, meant) }) {
		return
	}
	s.addIgnored(site, result, meant, fmt.Sprintf("the block tests %s but prints %s, so setting %s alone has no effect here", tested, printed, meant))
	f := s.faults[len(s.faults)-1]
	f.Got, f.Instead = wrong.String(), meant.String()
}

// addIgnored records that an input which is in use elsewhere, or at other values, is lost at a site.
func (s *search) addIgnored(site *source.Site, t *trial, path source.Path, message string) {
	s.faults = append(s.faults, &Fault{
		Fault:    source.Fault{Rule: finding.IgnoredValue, Site: site, Unit: s.unit, Inputs: t.inputs, Rendering: t.out, Offset: -1, Input: path, Field: "values." + path.String()},
		Severity: finding.Warning, Line: site.Line, Message: message,
		symptom: symptom{symptomKey: symptomKey{rule: finding.IgnoredValue, site: site, line: site.Line}},
	})
}
