package valuesdoc

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/leadline/leadline/internal/source"
)

// place gives a snippet to the key that it speaks of. end is the position after it.
func (g *gap) place(s *snippet, end int) bool {
	introduced := introduces(g.lead)
	follows := s.column() == g.last.column && !introduced
	fresh := placement{column: s.column(), introduced: introduced || endsInColon(g.lead) || follows && len(g.lead) == 0 && g.last.introduced}

	if k := g.last.inside; k != nil && follows && g.continues(k, s) {
		k.extendExample(s, startsAlternative(g.lead))
		return true
	}
	if k := g.named(s); k != nil {
		k.addExample(s.value)
		g.last, g.last.beside = fresh, k.in
		return true
	}
	if k := g.holder(s, end, introduced); k != nil && (g.last.beside == nil || !follows || len(g.lead) > 0 || s.name == "") {
		k.extendExample(s, true)
		if k == g.above && !g.headed {
			k.describe(g.prose)
			g.prose = nil
		}
		g.last, g.last.inside = fresh, k
		return true
	}
	m := g.mappingAt(s, fresh.introduced)
	if g.last.beside != nil && follows && len(g.lead) == 0 {
		m = g.last.beside
	}
	g.last = fresh
	if s.name == "" || m == nil || !g.addSibling(m, s, fresh.introduced) {
		return false
	}
	g.last.beside = m
	return true
}

// continues reports whether s carries on the example that k was last given.
func (g *gap) continues(k *key, s *snippet) bool {
	switch {
	case s.isList():
		return !g.headed || len(g.lead) == 0
	case s.name == k.name && isCollection(source.KindOf(s.value)):
		return false
	case s.column() > k.column():
		return len(g.lead) == 0 || g.lead[0].hashColumn > k.column() || g.lead[0].column >= s.column()
	}
	adjoins := len(g.lead) == 0 && !g.file.lines[s.lines[0].index-1].isBlank()
	return belongsIn(k, s) || adjoins && source.KindOf(k.examples[len(k.examples)-1]) != source.List && !g.standsBeside(k, s)
}

func (l line) isBlank() bool { return strings.TrimSpace(l.text) == "" }

// named returns the nearby key that a snippet repeats, with another value.
func (g *gap) named(s *snippet) *key {
	if s.name == "" {
		return nil
	}
	nested := g.above.empty() && !g.detached && !g.headed && s.column() > g.above.column()
	if k := g.above; k != nil && k.name == s.name && (!g.detached || g.below == nil || g.below.name != s.name) {
		// "secret: {}" may well take a key named secret.
		if nested && k.kind() == source.Map && !isCollection(source.KindOf(s.value)) {
			return nil
		}
		return k
	}
	if nested && len(g.lead) == 0 {
		return nil
	}
	if g.below != nil && g.below.name == s.name && (!nested || g.lead[0].hashColumn <= g.below.column()) {
		return g.below
	}
	for _, k := range []*key{g.below, g.above} {
		for ; k != nil; k = k.in.owner {
			// At the column of its keys, it is a new key with its parent's name.
			if k.name == s.name && k.kind() == source.KindOf(s.value) && isCollection(k.kind()) &&
				(s.column() <= k.column() || introduces(g.lead)) {
				return k
			}
		}
	}
	return nil
}

// holder returns the key of whose value a snippet is an example, though it does not name it.
func (g *gap) holder(s *snippet, end int, introduced bool) *key {
	above, below := g.above, g.below
	if k := g.sibling; k != nil && s.name == "" && !g.headed && s.column() >= k.column() && isEmpty(k.sample()) {
		return k
	}
	touchesBelow := below != nil && end > g.lastBlank
	// A description after the snippet is the start of the next key's comment.
	describedLater := g.lastProse >= end
	opensBelow := touchesBelow && len(g.prose) > 0 && g.prose[0].hashColumn <= below.column() &&
		(g.detached || g.headed || !describedLater || !above.empty())
	if opensBelow && takes(below, s) && g.isInside(below, s, introduced, describedLater) &&
		(g.headed || g.detached || !above.empty() || !belongsIn(above, s) || belongsIn(below, s)) {
		return below
	}
	claimed := touchesBelow && (g.headed || g.detached && len(g.prose) > 0 && g.prose[0].hashColumn <= below.column())
	if above.empty() && g.sibling == nil && !claimed && s.column() >= above.column()-1 {
		near := !g.detached || len(g.lead) == 0 || introduced || g.lead[0].hashColumn > above.column()
		switch kind := above.kind(); {
		case !near:
		case g.last.inside == above && s.name != "" && len(g.lead) > 0 && !introduced && !startsAlternative(g.lead):
		case kind == source.String && len(g.lead) > 0 && !introduced:
		case s.name == "", s.column() > above.column()+1, belongsIn(above, s):
			return above
		case kind != source.String && s.column() > above.column() && !g.standsBeside(above, s):
			return above
		case kind == source.Map && !g.detached && !g.headed && (len(g.lead) == 0 || introduced) && !g.standsBeside(above, s):
			return above
		}
	}
	if touchesBelow && len(g.prose) == 0 && below.empty() && takes(below, s) && g.detached && (s.isList() || belongsIn(below, s)) {
		return below
	}
	// More items for a list that has some.
	for k := above; k != nil && s.isList() && !claimed; k = k.in.owner {
		if k.value.Kind == yaml.SequenceNode && len(k.value.Content) > 0 && s.column() >= k.column()-1 && s.column() <= k.value.Column {
			return k
		}
	}
	return nil
}

// isInside reports whether a snippet in the comment above k is part of its value, and not a key of its own.
func (g *gap) isInside(k *key, s *snippet, introduced, describedLater bool) bool {
	switch {
	case s.name == "" || belongsIn(k, s):
		return true
	case k.kind() == source.Null && describedLater:
		return false
	case s.column() > k.column():
		return true
	}
	// After "@param k" comes what is said of k, until k itself.
	m := cutAnnotation(g.prose[0].text)
	isAnnotated := m != nil && strings.HasSuffix(m[1], k.name) && !describedLater
	return (introduced || isAnnotated) && !g.file.isRead(k.in.path.Key(s.name))
}

// takes reports whether a snippet could be k's value.
func takes(k *key, s *snippet) bool {
	if name := strings.ToLower(k.name); s.isList() && k.kind() != source.List && (strings.HasSuffix(name, "username") || strings.HasSuffix(name, "password")) {
		return false // it shows the variable to pass instead
	}
	switch k.kind() {
	case source.List:
		return s.isList()
	case source.Map:
		if items, _ := s.value.([]any); len(items) > 0 && source.KindOf(items[0]) == source.String && strings.Contains(items[0].(string), " (") {
			return false // bullets that describe its fields
		}
		return k.empty() || k.own != nil && (k.own.keys[s.name] != nil || belongsIn(k, s))
	case source.Null:
		// A list of words above a key in the singular is more likely the choices for it.
		return !s.isList() || strings.HasSuffix(k.name, "s") || isCollection(source.KindOf(s.value.([]any)[0]))
	}
	return false
}

// belongsIn reports whether a key is by its name an entry of k rather than a setting beside it.
func belongsIn(k *key, s *snippet) bool {
	if k.kind() == source.String || s.name == "" {
		return false
	}
	if strings.HasSuffix(strings.ToLower(k.name), "resources") {
		return s.name == "limits" || s.name == "requests"
	}
	return holdsStrings(k.name) && !isIdentifier(s.name)
}

// standsBeside reports whether a key that follows k at its column is a setting of its own.
func (g *gap) standsBeside(k *key, s *snippet) bool {
	if g.file.isRead(k.in.path.Key(s.name)) && !g.file.isRead(k.path.Key(s.name)) && k.in.keys[s.name] == nil {
		return true
	}
	if holdsStrings(k.name) {
		return source.KindOf(s.value) != source.String || s.value == ""
	}
	isUnset := isEmpty(s.value) || emptyValueAt(s.lines[0].text) >= 0
	return isUnset && g.last.inside != k || strings.HasSuffix(strings.ToLower(k.name), "resources")
}
