package signature

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"text/template"
	"unicode"

	"github.com/Masterminds/semver/v3"
)

// funcs are the functions that texts and conditions may call.
func (m *Match) funcs(lang Language) template.FuncMap {
	funcs := template.FuncMap{
		"echo":       func(value any) string { return echo(value, lang) },
		"all":        m.all,
		"suspects":   m.suspects,
		"others":     m.others,
		"mentions":   m.scene.mentions,
		"lower":      strings.ToLower,
		"fieldName":  fieldName,
		"replace":    func(old, with, s string) string { return strings.ReplaceAll(s, old, with) },
		"trimPrefix": func(prefix, s string) string { return strings.TrimPrefix(s, prefix) },
		"trimSuffix": func(suffix, s string) string { return strings.TrimSuffix(s, suffix) },
		"split":      func(sep, s string) []string { return split(s, sep) },
		"default":    func(fallback, s string) string { return cmp.Or(s, fallback) },
		"satisfies":  satisfies,
		"matches":    matches,
		"cut":        cut,

		"isNull":         m.scene.isNull,
		"parent":         parent,
		"valuePath":      valuePath,
		"shape":          shape,
		"isHelmFunction": isHelmFunction,
	}
	maps.Copy(funcs, factFuncs())
	return funcs
}

func (m *Match) suspects(fields ...string) []string {
	switch {
	case m.Culprit != "":
		return []string{m.Culprit}
	case len(fields) > 0:
		return m.scene.suspectsLike(fields)
	}
	return m.scene.suspects()
}

// others returns the captures of the first few occurrences that differ from the last.
func (m *Match) others() []map[string]string {
	const few = 3
	var distinct []map[string]string
	for _, h := range m.hits {
		same := func(captures map[string]string) bool { return maps.Equal(captures, h.captures) }
		if len(distinct) < few && !same(m.hits[len(m.hits)-1].captures) && !slices.ContainsFunc(distinct, same) {
			distinct = append(distinct, h.captures)
		}
	}
	return distinct
}

func matches(expr, s string) (bool, error) {
	p, err := ParsePattern(expr)
	return err == nil && NewLog(s).Holds(p), err
}

// cut returns s without the matches of a pattern.
func cut(expr, s string) (string, error) {
	p, err := ParsePattern(expr)
	if err != nil {
		return "", err
	}
	return p.regexp().ReplaceAllString(s, ""), nil
}

// fieldName spells a Go field as its YAML key: CPUManagerPolicy is cpuManagerPolicy.
func fieldName(s string) string {
	n := len(s) - len(strings.TrimLeftFunc(s, unicode.IsUpper))
	if 1 < n && n < len(s) && unicode.IsLower(rune(s[n])) {
		n-- // the last capital begins the next word
	}
	return strings.ToLower(s[:n]) + s[n:]
}

// split returns the items between any of the separators.
func split(s, separators string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(separators, r) })
}

// satisfies reports whether a version is known and meets a constraint such as ">= 1.24".
func satisfies(constraint, version string) bool {
	c, err := semver.NewConstraint(constraint)
	if err != nil {
		return false
	}
	v, err := semver.NewVersion(version)
	return err == nil && c.Check(v)
}
