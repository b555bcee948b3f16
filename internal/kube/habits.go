package kube

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/knowledge"
)

// habits is what users really set, as the samples.yaml files in knowledge describe it.
var habits = sync.OnceValue(func() *Node {
	root, _ := parse(knowledge.ObjectSamples, 0)
	nodes, _ := parse(knowledge.NodeSamples, 0)
	for _, section := range nodes.Children {
		entries := root.Get(section.Key)
		entries.Children = slices.Concat(section.Children, entries.Children)
	}
	return root
})

// matches reports whether one of the patterns, such as "env.value" or
// "*labels.*", matches the last of the keys, in any case.
func matches(patterns *Node, keys []string) bool {
	return slices.ContainsFunc(patterns.Children, func(pattern *Node) bool {
		rest := keys[max(len(keys)-1-strings.Count(pattern.Text, "."), 0):]
		for step := range strings.SplitSeq(pattern.Text, ".") {
			if len(rest) == 0 || !matchesKey(step, rest[0]) {
				return false
			}
			rest = rest[1:]
		}
		return true
	})
}

func matchesKey(pattern, key string) bool {
	suffix, open := strings.CutPrefix(pattern, "*")
	at := len(key) - len(suffix)
	if !open || at <= 0 {
		return strings.EqualFold(suffix, key)
	}
	// The suffix must be a word of its own: "hostIP" is an "*IP", and "gzip" is not.
	return suffix == "" || strings.EqualFold(suffix, key[at:]) && (unicode.IsUpper(rune(key[at])) || !unicode.IsLetter(rune(key[at-1])))
}

// named returns the entry for a values key whose name alone tells what it holds, or nil.
func named(name string) *Node {
	for _, entry := range habits().Get("names").Children {
		if matches(entry.Get("like"), []string{name}) {
			return entry
		}
	}
	return nil
}

// TypeByName returns the type that a values key such as "tolerations" holds in
// nearly every chart, or nil.
func TypeByName(name string) *Type {
	typ := named(name).Get("type")
	if typ == nil {
		return nil
	}
	return objectTypes().lookup(typ.Text)
}

// FieldByName returns the Kubernetes field that such a values key is for.
func FieldByName(name string) string { return named(name).Get("field").text() }

// SampleByName is Sample for the type that TypeByName gives.
func SampleByName(name, tag string) (any, bool) {
	entry := named(name)
	if value := entry.Get("value"); value != nil {
		return tagged(value.Value(), tag), true
	}
	return Sample(TypeByName(name), []string{entry.Get("field").text()}, tag)
}

// Awkward returns the strings that users really type at a place, and that break
// a template which does not quote them. keys lead there from the document's root.
func Awkward(t *Type, keys []string) []any {
	if !t.Accepts(source.String) {
		return nil
	}
	for _, entry := range habits().Get("awkward").Children {
		if matches(entry.Get("at"), keys) {
			var values []any
			for _, value := range entry.Get("values").items() {
				values = append(values, value.Text)
			}
			return values
		}
	}
	return nil
}
