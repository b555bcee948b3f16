package signature

import (
	"slices"
	"strings"
	"sync"

	"github.com/Masterminds/sprig/v3"

	"github.com/leadline/leadline/internal/source"
)

// isNull reports whether the pasted values have a key with nothing under it.
func (s Scene) isNull(name string) bool {
	return slices.ContainsFunc(s.Settings(), func(set source.Setting) bool { return set.Value == nil && set.Path.String() == name })
}

// parent returns what a template's expression reads before it comes to field.
func parent(field, expr string) string {
	// Helm 2 cuts a long expression short, often inside the field's name.
	if start, isCut := strings.CutSuffix(expr, "..."); isCut {
		if at := strings.LastIndexByte(start, '.'); at >= 0 && strings.HasPrefix(field, start[at+1:]) {
			return start[:at]
		}
	}
	return expr[:max(strings.LastIndex(expr+".", "."+field+"."), 0)]
}

// valuePath turns an expression such as $.Values.a.b into a.b.
func valuePath(expr string) string {
	if _, path, ok := strings.Cut(expr, "Values."); ok {
		return path
	}
	return strings.TrimPrefix(expr, ".")
}

// shape names a type of Go, JSON or OpenAPI, or a decoder's function, as one would in YAML.
func shape(name string) string {
	name = strings.ToLower(name)
	switch has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(name, word) })
	}; {
	case has("[]", "array", "list", "decode slice"):
		return "list"
	case has("interface"):
		return "value"
	case has("int", "num", "float", "readuint"):
		return "number"
	case has("bool", "readbool"):
		return "boolean"
	case has("string", "readstring"):
		return "string"
	}
	return "map"
}

var sprigFuncs = sync.OnceValue(sprig.GenericFuncMap)

// isHelmFunction reports whether the newest Helm has a function or keyword.
func isHelmFunction(name string) bool {
	return sprigFuncs()[name] != nil || slices.Contains([]string{
		"include", "tpl", "required", "lookup", "toYaml", "toYamlPretty", "mustToYaml", "fromYaml", "fromYamlArray",
		"fromJsonArray", "toToml", "fromToml", "break", "continue", "slice",
	}, name)
}
