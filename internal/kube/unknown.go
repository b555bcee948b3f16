package kube

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// unknownField reports an entry that its struct lacks, with the likeliest
// cause: a misspelling, or a field that belongs in a map nearby.
func unknownField(n *Node) Problem {
	owner := n.Parent.Type
	// Which of the two happens depends on the field validation that the client asks for.
	p := problemAt(n, finding.UnknownField, "%s has no field %s, so Kubernetes drops it or rejects the object",
		cmp.Or(owner.Name, label(n.Parent)), quote(n.Key))
	p.Offset, p.Got = n.KeyOffset, n.Key

	free := slices.DeleteFunc(slices.Sorted(maps.Keys(owner.Fields)), func(name string) bool {
		return n.Parent.Get(name) != nil || !fits(owner.Fields[name], n)
	})
	spelt := nearest(n.Key, free)
	if !strings.EqualFold(spelt, n.Key) {
		p.Home, p.Parent = homeOf(n)
	}
	// A whole map or list that fits is evidence enough for a name that is only akin.
	if spelt == "" && len(n.Children) > 0 {
		spelt = akin(n.Key, free)
	}
	switch {
	case p.Parent != "":
		p.Message += "; it belongs under " + quote(p.Parent)
	case p.Home != nil:
		p.Message += "; it belongs at the top of the document"
	case spelt != "":
		p.Instead = spelt
		p.Message += "; write " + quote(spelt)
	}
	return p
}

func fits(t *Type, n *Node) bool { return t != nil && (t.Accepts(n.Kind) || isUnknown(n.Text)) }

// homeOf looks for the nearest map that has n's key as a field, and returns it
// with its own key. The map is nil if it is one that the output would have to gain.
func homeOf(n *Node) (*Node, string) {
	const maxSteps = 4
	holds := func(t *Type) bool { return t != nil && fits(t.Fields[n.Key], n) }
	seen := map[*Node]bool{n: true, n.Parent: true}
	ring := []*Node{n.Parent}
	for step := range maxSteps {
		var next []*Node
		for _, m := range ring {
			for _, near := range neighbours(m, n.KeyOffset) {
				if seen[near] || near.Type == nil {
					continue
				}
				if holds(near.Type) && near.Get(n.Key) == nil {
					return near, ownKey(near)
				}
				seen[near] = true
				next = append(next, near)
			}
		}
		if step == 0 {
			fields := n.Parent.Type.Fields
			absent := slices.DeleteFunc(slices.Collect(maps.Keys(fields)), func(key string) bool {
				return !holds(fields[key]) || n.Parent.Get(key) != nil
			})
			if len(absent) == 1 {
				return nil, absent[0]
			}
		}
		ring = next
	}
	return nil, ""
}

// neighbours returns the maps next to m, through lists: first the ones under it
// that end just before offset, then the one above it, then the rest.
func neighbours(m *Node, offset int) []*Node {
	var before, after []*Node
	for _, entry := range m.Children {
		if entry.Kind == source.List && len(entry.Children) > 0 {
			entry = entry.Children[len(entry.Children)-1]
		}
		switch {
		case entry.Kind != source.Map && entry.Kind != source.Null:
		case entry.start() < offset:
			before = append(before, entry)
		default:
			after = append(after, entry)
		}
	}
	slices.Reverse(before)
	above := m.Parent
	for above != nil && above.Kind == source.List {
		above = above.Parent
	}
	if above != nil {
		before = slices.Insert(before, min(len(before), 1), above)
	}
	return append(before, after...)
}

// ownKey returns a node's key or, for an item, its list's.
func ownKey(n *Node) string {
	for n.Parent != nil && !n.isEntry() {
		n = n.Parent
	}
	return n.Key
}

// nearest returns the first of the candidates that word is likeliest a misspelling of, or "".
func nearest(word string, candidates []string) string {
	best, limit := "", min(len(word)/4, 2)
	for _, candidate := range candidates {
		if len(word) > len(candidate)+limit || len(candidate) > len(word)+limit {
			continue
		}
		if d := editDistance(strings.ToLower(word), strings.ToLower(candidate)); d <= limit {
			best, limit = candidate, d-1
		}
	}
	return best
}

// akin returns the longest candidate that is word with more words before it, or
// with fewer, as "strategy" is to "updateStrategy".
func akin(word string, candidates []string) string {
	best := ""
	for _, candidate := range candidates {
		if (matchesKey("*"+word, candidate) || matchesKey("*"+candidate, word)) && len(candidate) > len(best) {
			best = candidate
		}
	}
	return best
}

// editDistance counts the insertions, deletions, replacements and swaps that turn a into b.
func editDistance(a, b string) int {
	var before, previous []int
	for i := 0; i <= len(a); i++ {
		row := make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = previous[j-1]
			default:
				row[j] = 1 + min(previous[j-1], previous[j], row[j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					row[j] = min(row[j], before[j-2]+1)
				}
			}
		}
		before, previous = previous, row
	}
	return previous[len(b)]
}
