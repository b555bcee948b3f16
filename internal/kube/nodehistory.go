package kube

import (
	"strings"
	"sync"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/knowledge"
)

// A history says what each release from Oldest to Newest makes of a kind, a
// field, a flag or a feature gate, with one mark a release.
type history string

// The marks of a history.
const (
	accepted   = '+'
	refused    = '-'
	deprecated = 'd' // accepted, but to be removed
	onlyTrue   = 't' // a gate that is locked
	onlyFalse  = 'f'
	uncertain  = '?' // no program of this release was at hand, and its neighbours disagree
)

// newestAsked is the newest release whose programs were asked. Later ones may have more flags and gates.
const newestAsked = 34

// at takes a release outside the known ones for the nearest known.
func (h history) at(minor int) byte { return h[min(max(minor, Oldest), Newest)-Oldest] }

// first returns the oldest release with one of the marks, or 0.
func (h history) first(marks ...byte) int {
	if i := strings.IndexAny(string(h), string(marks)); i >= 0 {
		return Oldest + i
	}
	return 0
}

// known returns the releases that may accept it; the zero Range if none does.
func (h history) known() Range {
	last := len(strings.TrimRight(string(h), string(refused)))
	if last == 0 {
		return Range{}
	}
	return Range{Oldest + len(h) - len(strings.TrimLeft(string(h), string(refused))), Oldest + last - 1}
}

// Support is what the releases make of a kubelet flag or a feature gate. Each
// number is the minor release in which that is first known to hold, or 0.
type Support struct {
	// Since is 0 for what the oldest known release already had, or if it is not known exactly.
	Since int
	// Deprecated is when a flag's removal was announced.
	Deprecated int
	// Locked is when a gate came to take only the value LockedTo.
	Locked   int
	LockedTo bool
	Removed  int
	// OrEarlier is set if the release before Removed may already have lacked it.
	OrEarlier bool
	// Field is the KubeletConfiguration field that replaces a flag, such as "authentication.anonymous.enabled".
	Field string
}

func (h history) support() Support {
	s := Support{Deprecated: h.first(deprecated), Locked: h.first(onlyTrue, onlyFalse), LockedTo: h.first(onlyTrue) != 0}
	if first := h.first(accepted, deprecated, onlyTrue, onlyFalse); h[0] == refused && first != 0 && h.at(first-1) != uncertain {
		s.Since = first
	}
	switch last := h.known().Max; {
	case last == 0:
		s.Removed, s.OrEarlier = Oldest, true
	case last < Newest:
		s.Removed, s.OrEarlier = last+1, h.at(last) == uncertain
	}
	return s
}

// Removal says when it went, such as "removed in 1.24"; "" if it has not.
func (s Support) Removal() string {
	switch {
	case s.Removed == 0:
		return ""
	case s.OrEarlier:
		return "removed in " + release(s.Removed) + " or earlier"
	}
	return "removed in " + release(s.Removed)
}

// KubeletFlag returns the support for a flag, named with or without its dashes.
func KubeletFlag(name string) (Support, bool) {
	row, ok := kubeletFlagFacts()[flagName(name)]
	if !ok {
		return Support{}, false
	}
	s := row.support()
	s.Field = row.field
	return s, true
}

// FeatureGate returns the kubelet's support for a feature gate.
func FeatureGate(name string) (Support, bool) {
	row, ok := gateFacts()[name]
	if !ok {
		return Support{}, false
	}
	return row.support(), true
}

// fact is a row of a table in knowledge/node.
type fact struct {
	history
	typ, field string
}

func facts(table string) func() map[string]fact {
	return sync.OnceValue(func() map[string]fact {
		rows := map[string]fact{}
		for line := range strings.Lines(table) {
			if words := append(strings.Fields(line), "", ""); line[0] != '#' {
				rows[words[0]] = fact{history(words[1]), words[2], words[3]}
			}
		}
		return rows
	})
}

var (
	nodeKindFacts    = facts(knowledge.NodeKinds)
	nodeFieldFacts   = facts(knowledge.NodeFields)
	kubeletFlagFacts = facts(knowledge.KubeletFlags)
	gateFacts        = facts(knowledge.FeatureGates)
	kubeadmGateFacts = facts(knowledge.KubeadmGates)
)

// scope is the releases that may read some output.
type scope struct {
	Range
	// stated is false if they are only all that could.
	stated bool
}

func (j *Judge) scope() scope {
	if j.versions == (Range{}) {
		return scope{Range{Oldest, Newest}, false}
	}
	return scope{Range{min(max(j.versions.Min, Oldest), Newest), min(max(j.versions.Max, Oldest), Newest)}, true}
}

// within narrows the scope to r, and reports whether anything is left.
func (s scope) within(r Range) (scope, bool) {
	s.Min, s.Max = max(s.Min, r.Min), min(s.Max, r.Max)
	return s, s.Min <= s.Max
}

// weigh says how grave it is that some releases give a history one of the
// marks, and returns the newest such release in scope. Where no version is
// stated, what only old releases refuse is no fault, and what only new ones
// refuse is a warning.
func (s scope) weigh(h history, marks ...byte) (severity finding.Severity, newest int) {
	count := 0
	for minor := s.Min; minor <= s.Max; minor++ {
		if strings.IndexByte(string(marks), h.at(minor)) >= 0 {
			count, newest = count+1, minor
		}
	}
	switch {
	case count == 0:
		return "", 0
	case s.stated || count > s.Max-s.Min:
		return finding.Error, newest
	case newest == s.Max:
		return finding.Warning, newest
	}
	return "", 0
}

// absence says why a release refuses it, such as "was removed in 1.24".
func (h history) absence(minor int) (why string, removed bool) {
	s := h.support()
	if s.Removed != 0 && minor >= s.Removed {
		return "was " + s.Removal(), true
	}
	return "is not known to " + release(minor), false
}
