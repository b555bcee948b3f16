package explore

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// twinMatters reports whether the same code handles this input's map and
// another, and uses the other's entry: a branch is explored for only one of them.
func (x *Exploration) twinMatters(all readings, path source.Path) bool {
	for parent := path.Parent(); parent != ""; parent = parent.Parent() {
		spelt := x.Source.Outline().Mentions(parent.Last())
		for _, own := range all.paths {
			if own.Parent() != parent {
				continue
			}
			for _, twin := range all.paths {
				if twin != own && twin.Last() == own.Last() && all.matters(twin.Parent()+path[len(parent):]) &&
					slices.ContainsFunc(all.byPath[own].sites, func(site *source.Site) bool {
						return slices.Contains(all.byPath[twin].sites, site) && !slices.Contains(spelt, site)
					}) {
					return true
				}
			}
		}
	}
	return false
}

// ignoredValues finds the documented inputs that nothing uses.
func (x *Exploration) ignoredValues() []*Fault {
	outline := x.Source.Outline()
	if len(outline.Documented) == 0 {
		return nil
	}
	all := x.readings()
	for _, s := range x.searches {
		if !s.Foreign {
			s.findSlips(all)
		}
	}
	// What a unit reads is not known if it is past a limit, or never renders.
	if slices.ContainsFunc(x.searches, func(s *search) bool {
		return !s.Foreign && (s.gap != "" && !s.rendered || s.overLimit || s.work >= x.budget)
	}) {
		return nil
	}
	var faults []*Fault
	for _, path := range outline.Documented {
		if f := x.ignoredField(all, path); f != nil {
			faults = append(faults, f)
		}
		if all.matters(path) || x.isNamedByAFailure(path) || x.mayBeReadUnseen(all, path) || x.twinMatters(all, path) {
			continue
		}
		if f := x.ignored(all, path); f != nil {
			faults = append(faults, f)
		}
	}
	return append(grouped(all, faults), x.droppedInTwinUnit()...)
}

// ignoredField finds a field that the example of a list's items has, and that the loop over them never reads.
func (x *Exploration) ignoredField(all readings, list source.Path) *Fault {
	whole, item := all.byPath[list], all.byPath[list.Index(0)]
	const takenApart = lookedUp | tested | 1<<source.Ranged
	if whole == nil || whole.hows&^takenApart != 0 || item != nil && item.hows&^takenApart != 0 || whole.hows&(1<<source.Ranged) == 0 {
		return nil
	}
	input := x.Source.Describe(list)
	if len(input.Examples) == 0 || input.Examples[0].Basis != source.FromComment || input.Site == nil || all.mattersAbove(list) {
		return nil
	}
	items, _ := input.Examples[0].Value.([]any)
	if len(items) == 0 {
		return nil
	}
	fields, _ := items[0].(map[string]any)
	unread := slices.DeleteFunc(slices.Sorted(maps.Keys(fields)), func(key string) bool {
		return all.touches(list.Index(0).Key(key)) || slices.ContainsFunc(x.Source.Outline().Mentions(key), func(site *source.Site) bool {
			return site.File == whole.site.File && !all.ran[site]
		})
	})
	// A name may be there only for people, and an example that fits nowhere was misread.
	if len(unread) != 1 || len(fields) < 2 || unread[0] == "name" {
		return nil
	}
	field, site := list.Index(0).Key(unread[0]), input.Site
	at, neighbour := x.printedInItsPlace(field)
	if at != nil {
		whole, site = at, at.site
	}
	s := newSearch(x, whole.unit)
	in := s.needed(whole.inputs, whole.site).With(setting(list, input.Examples[0]))
	if text := textOf(fields[unread[0]]); at != nil && text != "" && text == textOf(fields[neighbour.Last()]) {
		distinct := maps.Clone(fields)
		distinct[unread[0]] = s.tag(field)
		in = in.With(source.Setting{Path: list, Value: []any{distinct}, Basis: source.FromComment})
	}
	s.addIgnored(site, s.render(in), list, fmt.Sprintf("the example of %s gives its items a %q, but no template reads that field, so setting it changes nothing", list, unread[0]))
	if at != nil {
		s.faults[0].Got, s.faults[0].Instead = neighbour.String(), field.String()
	}
	return s.faults[0]
}

// isNamedByAFailure reports whether a template fails in trying to read the input, which is that finding's to tell.
func (x *Exploration) isNamedByAFailure(path source.Path) bool {
	named := x.Source.Outline().Mentions(path.Last())
	return slices.ContainsFunc(x.searches, func(s *search) bool {
		return slices.ContainsFunc(s.faults, func(f *Fault) bool { return f.Rule == finding.TemplateError && slices.Contains(named, f.Site) })
	})
}

// mayBeReadUnseen reports whether an action that never ran names the input or a map around it.
func (x *Exploration) mayBeReadUnseen(all readings, path source.Path) bool {
	mentions := x.Source.Outline().Mentions
	for p := path; p != ""; p = p.Parent() {
		for _, site := range mentions(p.Last()) {
			names := func(key string) bool { return slices.Contains(mentions(key), site) }
			var unseen bool
			if all.ran[site] { // it may have been skipped, as the later operand of an and
				unseen = p == path && all.byPath[path] == nil && p.Parent() != "" && names(p.Parent().Last()) && names(p.Top()) && !all.readsNamesake(site, path)
			} else { // an action reads it by its full path, or by a short one in a file that handles its map
				unseen = names(p.Top()) || !names("Values") && all.handles(site.File, p.Parent())
			}
			if unseen && (p == path || !all.matters(p) || x.takesWhole(site, p)) {
				return true
			}
		}
	}
	return false
}

// takesWhole reports whether an action that names a map names none of its documented entries.
func (x *Exploration) takesWhole(site *source.Site, section source.Path) bool {
	outline := x.Source.Outline()
	return !slices.ContainsFunc(outline.Documented, func(path source.Path) bool {
		for path.Within(section) && path.Parent() != section && path != section {
			path = path.Parent()
		}
		return path.Parent() == section && slices.Contains(outline.Mentions(path.Last()), site)
	})
}

func (x *Exploration) ignored(all readings, path source.Path) *Fault {
	input := x.Source.Describe(path)
	if input.Site == nil || len(x.searches) == 0 {
		return nil
	}
	f := &Fault{
		Fault:    source.Fault{Rule: finding.IgnoredValue, Site: input.Site, Offset: -1, Input: path, Field: "values." + path.String()},
		Severity: finding.Warning,
		Message:  fmt.Sprintf("%s is documented, but no template reads it, so setting it changes nothing", path),
	}
	// Where a README and the templates disagree, it is the README that is out of date.
	r, onlyInReadme := all.byPath[path], !input.Declared && strings.HasSuffix(strings.ToLower(input.Site.File), ".md")
	if r != nil {
		f.Message = fmt.Sprintf("%s is looked up here, but its value is never used, so setting it changes nothing", path)
	} else if instead, ok := x.readInstead(all, path); ok && !onlyInReadme {
		r, f.Got, f.Instead = all.byPath[instead], instead.String(), path.String()
	} else if at, neighbour := x.printedInItsPlace(path); at != nil && !onlyInReadme {
		r, f.Got, f.Instead = at, neighbour.String(), path.String()
	}
	if f.Got != "" {
		f.Message = fmt.Sprintf("%s is documented, but the template reads %s here, so setting it changes nothing", path, f.Got)
	}
	if r == nil && !onlyInReadme {
		if r = x.hardCoded(path, input); r != nil {
			f.Message = fmt.Sprintf("%s is documented, but this line does not read it and nor does any other, so setting it changes nothing", path)
		}
	}
	// A key that exists only in a comment may be part of some other example, unless a twin of it is read.
	if inComment := !input.Declared && !onlyInReadme; r == nil && inComment && !slices.ContainsFunc(all.paths, func(twin source.Path) bool {
		return twin.Last() == path.Last() && twin.Parent().Parent() == path.Parent().Parent() && path.Parent() != "" && len(path.Last()) > 7
	}) {
		return nil
	}
	if r != nil && r.site != nil {
		f.Site, f.Unit, f.Inputs = r.site, r.unit, r.inputs
	}
	s := newSearch(x, f.Unit)
	f.Inputs = s.needed(f.Inputs, f.Site)
	value, ok := s.otherValue(f.Inputs, path)
	if entries, isMap := input.Default.(map[string]any); !ok || isMap && len(entries) > 0 {
		return nil
	}
	f.Inputs = f.Inputs.With(setting(path, value))
	f.Line, f.Rendering = f.Site.Line, s.render(f.Inputs).out
	return f
}

// needed drops the settings without which a site still runs.
func (s *search) needed(in source.Inputs, site *source.Site) source.Inputs {
	for i := len(in) - 1; i >= 0; i-- {
		if fewer := slices.Concat(in[:i], in[i+1:]); s.render(fewer).writes(site) {
			in = fewer
		}
	}
	return in
}

// grouped keeps one fault for a whole map of values that nothing reads.
func grouped(all readings, faults []*Fault) []*Fault {
	var kept []*Fault
	first := map[source.Path]*Fault{}
	for _, f := range faults {
		unread := f.Input
		for unread.Parent() != "" && !all.touches(unread.Parent()) && f.Got == "" {
			unread = unread.Parent()
		}
		if head := first[unread]; head != nil {
			head.Message = fmt.Sprintf("%s is documented, but no template reads it or anything else under %s, so setting them changes nothing", head.Input, unread)
			continue
		}
		first[unread], kept = f, append(kept, f)
	}
	return kept
}

// changesNothing asks the real tool whether the output is the same without the ignored value.
func (x *Exploration) changesNothing(f *Fault, with source.Confirmation) bool {
	if f.symptom.rule == finding.IgnoredValue {
		return true // the value is used, and only this setting of it is lost
	}
	without := x.Source.Confirm(slices.DeleteFunc(slices.Clone(f.Inputs), func(set source.Setting) bool { return set.Path == f.Input }))
	var again source.Confirmation
	for file, text := range with.Output {
		if text == without.Output[file] {
			continue
		}
		// A file with a random password differs from itself.
		if again.Output == nil {
			again = x.Source.Confirm(f.Inputs)
		}
		if text == again.Output[file] {
			return false
		}
	}
	return len(with.Output) == len(without.Output)
}
