package explore

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// findSlips finds where this unit reads one input and plainly means another,
// which is in use elsewhere and so is not missed as a whole.
func (s *search) findSlips(all readings) {
	for _, got := range slices.Sorted(maps.Keys(s.reads)) {
		r := s.reads[got]
		if isInList(got) || got == "" || got.Within(source.Environment) || r.site == nil || r.site.Foreign || r.hows == lookedUp {
			continue
		}
		meant, ok := s.misspeltFor(got)
		if !ok && r.site.File == s.File {
			meant, ok = s.strayedFrom(got)
		}
		if !ok {
			meant, ok = s.movedFrom(all, got)
		}
		if !ok || !all.matters(meant) || s.isReadNear(meant, r.site) {
			continue
		}
		in := slices.DeleteFunc(slices.Clone(s.needed(r.inputs, r.site)), func(set source.Setting) bool { return set.Path == got })
		value, ok := s.otherValue(in, meant)
		// A template may look for an old name in order to refuse it.
		if !ok || s.render(in.With(source.Setting{Path: got, Value: source.Unknown{}})).out.Failure != nil {
			continue
		}
		if s.src.Describe(meant).Default == true {
			value = source.Example{Value: true, Basis: source.FromDefault}
		}
		with := s.render(in.With(setting(meant, value)))
		s.addIgnored(r.site, with, meant, fmt.Sprintf("this line reads %s where %s is meant, so setting that has no effect here", got, meant))
		f := s.faults[len(s.faults)-1]
		f.Got, f.Instead = got.String(), meant.String()
	}
}

// misspeltFor returns the documented neighbour that an undocumented input is a slip for.
func (s *search) misspeltFor(got source.Path) (source.Path, bool) {
	if s.src.Describe(got).Documented {
		return "", false
	}
	declared, _ := s.src.Describe(got.Parent()).Default.(map[string]any)
	neighbours := slices.Sorted(maps.Keys(declared))
	for _, path := range s.src.Outline().Documented {
		if path.Parent() == got.Parent() {
			neighbours = append(neighbours, path.Last())
		}
	}
	switches := []string{"enabled", "enable", "create"}
	for _, key := range neighbours {
		if slices.Contains(switches, key) && slices.Contains(switches, strings.ToLower(got.Last())) || isTypo(got.Last(), key) {
			return got.Parent().Key(key), true
		}
	}
	return "", false
}

// strayedFrom returns this unit's own twin of a setting that it takes from
// another component, or from the top level, where nothing declares it.
func (s *search) strayedFrom(got source.Path) (source.Path, bool) {
	stranger, documented := source.PathOf(got.Top()), s.src.Describe(got).Documented
	if got.Top() == "global" || s.readsUnder(stranger) > 1 || documented && (got == stranger || kube.TypeByName(got.Last()) == nil) {
		return "", false
	}
	home, reads := s.component()
	isTwin := func(path source.Path) bool { return s.reads[path] == nil && s.src.Describe(path).Declared }
	if twin := home + got; isTwin(twin) && (reads >= 4 || reads >= 2 && s.readsUnder(twin.Parent()) >= 2) {
		return twin, true
	}
	twin := home + got[len(stranger):]
	return twin, documented && reads >= 6 && isTwin(twin)
}

// component returns the section of the inputs that this unit is about, and how many of them it reads.
func (s *search) component() (home source.Path, reads int) {
	count := map[source.Path]int{}
	for _, path := range slices.Sorted(maps.Keys(s.reads)) {
		top := source.PathOf(path.Top())
		if count[top]++; count[top] > reads && top != source.Environment && path.Top() != "global" {
			home, reads = top, count[top]
		}
	}
	return home, reads
}

// movedFrom returns the input that has taken the place of one that is printed
// but no longer exists: it has the same keys, with more between them.
func (s *search) movedFrom(all readings, got source.Path) (source.Path, bool) {
	r := s.reads[got]
	if r.hows != lookedUp|1<<source.Printed || got.Parent() == "" || s.src.Describe(got).Documented {
		return "", false
	}
	var heirs, alwaysRead []source.Path
	for _, other := range all.paths {
		if other.Last() != got.Last() || !other.Within(got.Parent()) && !strings.HasSuffix(string(other), string(got)) {
			continue
		}
		if value := s.src.Describe(other).Default; !isEmpty(value) && !isContainer(value) {
			heirs = append(heirs, other)
			if slices.ContainsFunc(s.x.searches, func(unit *search) bool { return unit.reads[other] != nil && len(unit.reads[other].inputs) == 0 }) {
				alwaysRead = append(alwaysRead, other)
			}
		}
	}
	if len(heirs) > 1 {
		heirs = alwaysRead
	}
	if len(heirs) != 1 {
		return "", false
	}
	out := s.render(r.inputs).out
	return heirs[0], slices.ContainsFunc(out.Spans, func(span source.Span) bool {
		return span.Start == span.End && slices.Contains(span.Inputs, got)
	})
}

// isReadNear reports whether an input is read within a few lines of a site, as an old name is beside the new one.
func (s *search) isReadNear(path source.Path, site *source.Site) bool {
	const near = 4
	r := s.reads[path]
	return r != nil && slices.ContainsFunc(r.sites, func(other *source.Site) bool {
		return other.File == site.File && max(other.Line-site.Line, site.Line-other.Line) <= near
	})
}

// otherValue returns a value for an input that is not its default.
func (s *search) otherValue(in source.Inputs, path source.Path) (source.Example, bool) {
	switch current := s.src.Describe(path).Default.(type) {
	case bool:
		return source.Example{Value: !current, Basis: source.FromDefault}, true
	case float64:
		return source.Example{Value: current + 1, Basis: source.FromDefault}, true
	case string:
		if current != "" && current[0] >= '1' && current[0] <= '9' {
			return source.Example{Value: "1" + current, Basis: source.FromDefault}, true
		}
	}
	values := anySample{not: s.src.Describe(path).Default}.among(s.candidates(in, path), s.tag(path))
	if len(values) == 0 {
		return source.Example{}, false
	}
	return values[0], true
}
