package explore

import (
	"maps"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/source"
)

// read is what one unit did with an input, over all its trials.
type read struct {
	// hows has a bit for each source.How.
	hows uint32
	// site and inputs are those of the first trial that looked it up.
	unit   int
	site   *source.Site
	inputs source.Inputs
	// sites are all that looked it up.
	sites []*source.Site
}

const (
	lookedUp = 1 << source.Read
	tested   = 1 << source.Tested
)

// writing is a site's output under some inputs.
type writing struct {
	inputs source.Inputs
	// text is the output, if it is literal. If not, it is the name under which the site prints an input.
	text    string
	printed source.Path
}

func (s *search) noteReads(t *trial, novel bool) {
	for _, span := range t.out.Spans {
		if !novel && len(t.inputs) > 0 {
			break
		}
		if _, ok := s.written[span.Site]; !ok {
			w := writing{inputs: t.inputs}
			if span.Literal {
				w.text = strings.Clone(t.out.Text[span.Start:span.End])
			} else if len(span.Inputs) == 1 {
				w.text, w.printed = strings.Clone(nameBefore(t.out.Text, firstByte(t.out.Text, span))), span.Inputs[0]
			}
			s.written[span.Site] = w
		}
		for _, call := range span.Via {
			s.written[call] = writing{inputs: t.inputs}
		}
	}
	for _, use := range t.out.Uses {
		r := s.reads[use.Path]
		if r == nil {
			r = &read{unit: s.unit, site: use.Site, inputs: t.inputs}
			s.reads[use.Path] = r
		}
		r.hows |= 1 << use.How
		if f := t.out.Failure; f != nil && f.Cause == source.Unsupported && f.Site == use.Site {
			r.hows |= 1 << source.Consumed
		}
		if use.How == source.Read && !slices.Contains(r.sites, use.Site) {
			r.sites = append(r.sites, use.Site)
		}
	}
}

// nameBefore returns the key, flag or variable whose value starts at an offset.
func nameBefore(text string, offset int) string {
	start := lineStart(text, offset)
	name := strings.TrimRight(text[start:offset], ` "':=`)
	if own := strings.TrimSpace(name); (own == "value" || own == "") && start > 0 {
		return strings.TrimRight(text[lineStart(text, start-1):start-1], ` "':`)
	}
	return name
}

// readings is what all units did with all inputs.
type readings struct {
	byPath map[source.Path]*read
	paths  []source.Path
	ran    map[*source.Site]bool
}

func (x *Exploration) readings() readings {
	all := readings{byPath: map[source.Path]*read{}, ran: map[*source.Site]bool{}}
	for _, s := range x.searches {
		for site := range s.subjects {
			all.ran[site] = true
		}
		for site := range s.written {
			all.ran[site] = true
		}
		for path, r := range s.reads {
			for _, site := range r.sites {
				all.ran[site] = true
			}
			if first := all.byPath[path]; first != nil {
				first.hows, first.sites = first.hows|r.hows, slices.Concat(first.sites, r.sites)
			} else {
				own := *r
				all.byPath[path] = &own
			}
		}
	}
	all.paths = slices.Sorted(maps.Keys(all.byPath))
	return all
}

// matters reports whether an input, a part of it, or the whole that it is part of, is put to any use.
func (all readings) matters(path source.Path) bool {
	if all.mattersAbove(path) {
		return true
	}
	i, _ := slices.BinarySearch(all.paths, path)
	for ; i < len(all.paths) && all.paths[i].Within(path); i++ {
		if all.byPath[all.paths[i]].hows&^lookedUp != 0 {
			return true
		}
	}
	return false
}

func (all readings) mattersAbove(path source.Path) bool {
	for path != "" {
		path = path.Parent()
		if r := all.byPath[path]; r != nil && r.hows&^(lookedUp|tested) != 0 {
			return true
		}
	}
	return false
}

// readsNamesake reports whether a site reads another input of the same name.
func (all readings) readsNamesake(site *source.Site, path source.Path) bool {
	return slices.ContainsFunc(all.paths, func(p source.Path) bool {
		return p.Last() == path.Last() && slices.Contains(all.byPath[p].sites, site)
	})
}

// handles reports whether a file reads a map, or one of its entries.
func (all readings) handles(file string, parent source.Path) bool {
	return slices.ContainsFunc(all.paths, func(p source.Path) bool {
		return (p.Parent() == parent || p != "" && parent.Within(p)) &&
			slices.ContainsFunc(all.byPath[p].sites, func(site *source.Site) bool { return site != nil && site.File == file })
	})
}

// touches reports whether an input, or anything under it, is looked up at all.
func (all readings) touches(path source.Path) bool {
	i, _ := slices.BinarySearch(all.paths, path)
	return i < len(all.paths) && all.paths[i].Within(path)
}

func (s *search) readsUnder(parent source.Path) (n int) {
	for path := range s.reads {
		if path.Within(parent) {
			n++
		}
	}
	return n
}
