package explore

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/leadline/leadline/internal/source"
)

// readInstead finds the input that a template reads where it should read path:
// a near spelling that nothing documents, or the same key under a stranger.
func (x *Exploration) readInstead(all readings, path source.Path) (source.Path, bool) {
	name := strings.ToLower(path.Last())
	for _, other := range all.paths {
		theirs := strings.ToLower(other.Last())
		if other.Within(source.Environment) || overlaps(other, path) || theirs == "" || x.Source.Describe(other).Documented {
			continue
		}
		misspelt := other.Parent() == path.Parent() && isNearSpelling(path.Last(), other.Last())
		ours, others := path.Keys(), other.Keys()
		moved := theirs == name && (path.Within(other.Parent()) || other.Within(path.Parent()) && len(others) == len(ours)+1 ||
			len(ours) == len(others) && levenshtein.ComputeDistance(strings.ToLower(path.String()), strings.ToLower(other.String())) <= 2)
		// A map's own key is no slip for one deeper down, unless that deeper map is in use there.
		if moved && path.Within(other.Parent()) && len(ours) > len(others) && x.searches[all.byPath[other].unit].readsUnder(path.Parent()) == 0 {
			moved = len(others) == 1 && x.searches[all.byPath[other].unit].readsUnder(source.PathOf(path.Top())) > 0
		}
		if misspelt || moved && !slices.Contains([]string{"enabled", "name", "type", "port", "key", "value"}, name) {
			return other, true
		}
	}
	// A component's template that reads another component's value, once, among its own.
	for _, other := range all.paths {
		component := source.PathOf(path.Top())
		unprefixed := component+other == path && name != "enabled"
		if !unprefixed && (other.Last() != path.Last() || len(other.Keys()) != len(path.Keys())) || path == component {
			continue
		}
		home, stranger := path.Parent(), other.Parent()
		if rest := other[len(source.PathOf(other.Top())):]; unprefixed || component+rest == path {
			home, stranger = component, source.PathOf(other.Top())
		}
		for _, s := range x.searches {
			if r := s.reads[other]; r != nil && !s.Foreign && r.site != nil && (r.site.File == s.File || !unprefixed) && s.readsUnder(stranger) == 1 && s.readsUnder(home) > 2 {
				all.byPath[other] = r
				return other, true
			}
		}
	}
	return "", false
}

// hardCoded finds the one line that writes the input's field without it, in the unit that reads most of the input's neighbours.
func (x *Exploration) hardCoded(path source.Path, input source.Input) *read {
	home, most := (*search)(nil), 0
	for _, s := range x.searches {
		if n := s.readsUnder(path.Parent()); n > most && s.Format == source.Manifests {
			home, most = s, n
		}
	}
	if home == nil || isContainer(input.Default) {
		return nil
	}
	var found *read
	for site, w := range home.written {
		if w.printed != "" {
			continue
		}
		h := headOf(strings.Trim(w.text, "\n"))
		sameKey := strings.HasSuffix(strings.ToLower(h.key), strings.ToLower(path.Last())) || h.key == "replicas" && path.Last() == "replicaCount"
		isDefault := !isEmpty(input.Default) && strings.Trim(h.rest, `"'`) == fmt.Sprint(input.Default)
		// A key as common as name or type says nothing by itself.
		isSpecific := len(path.Last()) > 7 && h.key == path.Last() && path.Parent() != ""
		if sameKey && isDefault || isSpecific || strings.Contains(w.text, ".Values."+path.String()) {
			if found != nil {
				return nil
			}
			found = &read{unit: home.unit, site: site, inputs: w.inputs}
		}
	}
	return found
}

// printedInItsPlace finds the one action that prints, under this input's name,
// a neighbour that has a place of its own elsewhere. It returns where that is read.
func (x *Exploration) printedInItsPlace(path source.Path) (at *read, neighbour source.Path) {
	for _, s := range x.searches {
		var printings []*source.Site
		for site, w := range s.written {
			if w.printed != "" && w.printed.Parent() == path.Parent() {
				printings = append(printings, site)
			}
		}
		slices.SortFunc(printings, func(a, b *source.Site) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Start-b.Start) })
		for _, printing := range printings {
			w := s.written[printing]
			r := s.reads[w.printed]
			if r == nil || !endsInName(w.text, path.Last()) ||
				endsInName(w.text, w.printed.Last()) && len(w.printed.Last()) >= len(path.Last()) || !s.printsUnderItsName(w.printed, printing) {
				continue
			}
			site := lastBefore(r.sites, printing)
			if site == nil || at != nil && at.site != site {
				return nil, ""
			}
			at, neighbour = cmp.Or(at, &read{unit: s.unit, site: site, inputs: w.inputs}), w.printed
		}
	}
	return at, neighbour
}

// printsUnderItsName reports whether some site, other than the one given, prints an input under its own name.
func (s *search) printsUnderItsName(path source.Path, besides *source.Site) bool {
	for site, w := range s.written {
		if site != besides && w.printed == path && endsInName(w.text, path.Last()) {
			return true
		}
	}
	return false
}

// lastBefore returns the last of the sites that is not after limit in its file, or nil.
func lastBefore(sites []*source.Site, limit *source.Site) (last *source.Site) {
	for _, site := range sites {
		if site != nil && site.File == limit.File && site.Start <= limit.Start && (last == nil || site.Start > last.Start) {
			last = site
		}
	}
	return last
}
