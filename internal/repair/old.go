package repair

import (
	"slices"

	"github.com/leadline/leadline/internal/explore"
	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// isKnown reports whether a fault of the patched source is on a line, not edited, that has a finding of its own.
func (p prover) isKnown(a attempt, f *explore.Fault) bool {
	at, edited := a.edits.original(f.Site)
	return !edited && slices.ContainsFunc(p.x.Faults, func(known *explore.Fault) bool {
		return known != p.fault && known.Site.File == f.Site.File && (known.Site.Start == at || known.Line == f.Line)
	})
}

// isStillOurs reports whether a fault of the patched source is the one that was to be cured.
// Its own text may hold other findings too, which are no excuse.
func (p prover) isStillOurs(a attempt, f *explore.Fault) bool {
	if f.Rule != p.fault.Rule || f.Field != p.fault.Field || f.Got != p.fault.Got {
		return false
	}
	at, _ := a.edits.original(f.Site)
	return f.Site.File == p.fault.Site.File && at == p.fault.Site.Start || !p.isKnown(a, f)
}

// isOld reports whether a fault of the patched source was there before the edits, seen or hidden.
func (p prover) isOld(before explore.Outcome, a attempt, f *explore.Fault) bool {
	if p.isKnown(a, f) || slices.ContainsFunc(before.Faults, func(old *explore.Fault) bool {
		return old.Rule == f.Rule && old.Field == f.Field && old.Site != p.fault.Site
	}) {
		return true
	}
	// Edits inside an action cannot spoil other lines, but edits of layout can.
	_, edited := a.edits.original(f.Site)
	return !edited && (before.Rendering.Failure != nil || !before.Sound() && isOutOfReach(a, f))
}

// isOutOfReach reports whether a fault's place in its object is none of the
// edits' doing: between it and them stands a field that is where it belongs.
func isOutOfReach(a attempt, f *explore.Fault) bool {
	if f.IsLoud() || f.Offset < 0 || f.Rule == finding.DuplicateKey {
		return false
	}
	faulty := a.x.Verdict(f.Unit, f.Rendering.Text).At(f.Offset)
	parted := false
	for _, span := range f.Rendering.Spans {
		if !slices.ContainsFunc(append([]*source.Site{span.Site}, span.Via...), a.edits.wrote) {
			continue
		}
		from, to := span.End, f.Offset
		if span.Start > f.Offset {
			from, to = f.Offset+1, span.Start
		}
		if parted = hasSoundFieldAround(faulty, from, to); !parted {
			break
		}
	}
	return parted
}

// hasSoundFieldAround reports whether a known field, no deeper than the node, starts in [from, to).
func hasSoundFieldAround(node *kube.Node, from, to int) bool {
	for ; node != nil && node.Parent != nil; node = node.Parent {
		if slices.ContainsFunc(node.Parent.Children, func(n *kube.Node) bool {
			return n.Key != "" && n.Type != nil && n.KeyOffset >= from && n.KeyOffset < to
		}) {
			return true
		}
	}
	return false
}
