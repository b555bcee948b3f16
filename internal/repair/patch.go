package repair

import (
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// patch is edits of the original files.
type patch []finding.Edit

// back maps a range of a patched file to where it starts in the original, and
// says whether it overlaps text that the patch wrote.
func (p patch) back(file string, start, end int) (at int, edited bool) {
	own := slices.DeleteFunc(slices.Clone(p), func(e finding.Edit) bool { return e.File != file })
	slices.SortFunc(own, func(a, b finding.Edit) int { return a.Start - b.Start })
	shift := 0
	for _, e := range own {
		from := e.Start + shift
		switch to := from + len(e.Text); {
		case from >= end && from > start:
			return start - shift, false
		case to > start || from == to && from > start:
			return min(start-shift, e.Start), true
		}
		shift += len(e.Text) - (e.End - e.Start)
	}
	return start - shift, false
}

func (p patch) original(site *source.Site) (at int, edited bool) {
	return p.back(site.File, site.Start, site.End)
}

// wrote reports whether the patch had a part in a site of the patched files.
func (p patch) wrote(site *source.Site) bool {
	_, edited := p.original(site)
	return edited
}

// then adds edits of the patched files, unless they touch what the patch wrote.
func (p patch) then(edits []finding.Edit) (patch, bool) {
	all := slices.Clone(p)
	for _, e := range edits {
		at, edited := p.back(e.File, e.Start, e.End)
		if edited {
			return nil, false
		}
		all = append(all, finding.Edit{File: e.File, Start: at, End: at + e.End - e.Start, Text: e.Text})
	}
	return all, true
}

// touches reports whether the patch edits a site of the original.
func (p patch) touches(site *source.Site) bool {
	return slices.ContainsFunc(p, func(e finding.Edit) bool {
		return e.File == site.File && e.Start < site.End && (e.End > site.Start || e.Start >= site.Start)
	})
}

// isLocal reports whether the patch only deletes single bytes, as it does trim markers, or quotes scalars. That cannot make a fault further on.
func (p patch) isLocal() bool {
	return !slices.ContainsFunc(p, func(e finding.Edit) bool {
		return (e.Text != "" || e.End != e.Start+1) && !strings.HasSuffix(e.Text, " | quote")
	})
}
