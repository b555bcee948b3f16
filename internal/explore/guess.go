package explore

import (
	"maps"
	"strconv"
	"strings"

	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// tag returns the word that marks an input's samples, so that no two collide in the output.
func (s *search) tag(path source.Path) string {
	words := [...]string{"alder", "birch", "cedar", "elm", "fir", "hazel", "larch", "maple", "oak", "pine", "rowan", "spruce", "teak", "willow", "yew"}
	tag, ok := s.tags[path]
	if !ok {
		n := len(s.tags)
		if tag = words[n%len(words)]; n >= len(words) {
			tag = words[n/len(words)%len(words)] + tag
		}
		s.tags[path] = tag
	}
	return tag
}

func (s *search) isTagged(text string) bool {
	for _, tag := range s.tags {
		if strings.HasPrefix(strings.TrimLeft(text, "-"), tag) {
			return true
		}
	}
	return false
}

// guessed returns values for an input of which only its name, its default and its uses tell.
func guessed(path source.Path, input source.Input, u usage, tag string) []source.Example {
	kind, name := source.KindOf(input.Default), strings.ToLower(nameOf(path))
	onlyTested := u.hows[source.Tested] && !u.hows[source.Printed] && !u.hows[source.AsText] && !u.hows[source.Serialised]
	named, isKnown := kube.SampleByName(path.Last(), tag)
	switch {
	case kind == source.Null && onlyTested && isKnown:
		return []source.Example{{Value: named, Basis: source.FromName}}
	case kind == source.Bool || kind == source.Null && (onlyTested && !hasAnySuffix(name, "token", "password", "name", "key", "secret", "path", "seconds", "threshold", "namespace", "nodeport") || name == "enabled" || name == "create"):
		return []source.Example{{Value: true, Basis: source.FromTemplate}}
	case kind == source.Number:
		return []source.Example{{Value: numberFor(name), Basis: source.FromDefault}}
	case kind == source.Map || kind == source.List:
		// The default's kind is only a hint.
		if kind == source.Map {
			return guesses(tag, source.Map, source.List, source.String)
		}
		return guesses(tag, source.List, source.Map, source.String)
	case u.hows[source.Keyed]:
		return guesses(tag, source.Map)
	case u.hows[source.Serialised] && kind == source.Null:
		return guesses(tag, source.Map, source.List, source.String)
	case u.hows[source.AsNumber] || kind == source.Null && !u.hows[source.AsText] && hasAnySuffix(name, "port", "replicas", "count", "seconds", "limit", "threshold"):
		return []source.Example{{Value: numberFor(name), Basis: source.FromUsage}}
	}
	text := tag
	switch {
	case hasAnySuffix(name, "host", "hosts", "hostname", "hostnames", "domain"):
		text = tag + ".example.com"
	case hasAnySuffix(name, "path", "paths", "dir"):
		text = "/" + tag
	case hasAnySuffix(name, "url", "endpoint"):
		text = "https://" + tag + ".example.com"
	case hasAnySuffix(name, "pullpolicy"):
		text = "Never"
	case hasAnySuffix(name, "version", "tag"):
		text = "9.9.9"
	}
	scalar := []source.Example{{Value: text, Basis: source.FromUsage}}
	if u.hows[source.AsText] && u.indented {
		// It may be a piece of YAML in a string.
		scalar = append(scalar,
			source.Example{Value: tag + "a: one\n" + tag + "b: two", Basis: source.FromUsage},
			source.Example{Value: "- " + tag + "a\n- " + tag + "b", Basis: source.FromUsage})
	}
	return scalar
}

func numberFor(name string) float64 {
	switch {
	case strings.HasSuffix(name, "nodeport"):
		return 30080
	case strings.HasSuffix(name, "port"):
		return 8081
	}
	return 3
}

// guesses returns a plain value of each kind.
func guesses(tag string, kinds ...source.Kind) []source.Example {
	values := map[source.Kind]any{
		source.Map:    map[string]any{tag + "a": "one", tag + "b": "two"},
		source.List:   []any{tag + "a", tag + "b"},
		source.String: tag,
		source.Number: 3.0,
		source.Bool:   true,
	}
	var examples []source.Example
	for _, kind := range kinds {
		if value, ok := values[kind]; ok {
			examples = append(examples, source.Example{Value: value, Basis: source.FromUsage})
		}
	}
	return examples
}

// secondKey ends the key that is made up for a map's second entry.
const secondKey = "-second"

// withTwoEntries gives a list of one item a second: many faults hide from a
// single line. A map's keys are its own to choose only if a loop goes over it.
func withTwoEntries(v any, looped bool) any {
	switch v := v.(type) {
	case []any:
		if len(v) == 1 && !isEmpty(v[0]) {
			return []any{v[0], renamed(v[0])}
		}
	case map[string]any:
		if len(v) == 1 && looped {
			for key, entry := range v {
				return map[string]any{key: entry, key + secondKey: entry}
			}
		}
	}
	return v
}

// renamed returns a second item like v.
func renamed(v any) any {
	switch v := v.(type) {
	case string:
		if _, err := strconv.ParseFloat(v, 64); err != nil && strings.Trim(v, "abcdefghijklmnopqrstuvwxyz.-") == "" && v != "" && v[0] != '-' {
			return "second-" + v
		}
	case map[string]any:
		if name, ok := v["name"].(string); ok && name != "" {
			second := maps.Clone(v)
			second["name"] = name + "-b"
			return second
		}
	}
	return v
}
