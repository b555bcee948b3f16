package helm

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/internal/sources/gotemplate"
	"github.com/leadline/leadline/internal/sources/helm/chart"
)

func (s *chartSource) Render(unit int, in source.Inputs) *source.Rendering {
	t := s.units[unit]
	env, ok := s.environment(in)
	if !ok {
		return &source.Rendering{Failure: &source.Failure{Cause: source.Refusal, Message: "the chart is not checked for this Kubernetes version"}}
	}
	values := slices.DeleteFunc(slices.Clone(in), inEnvironment).Over(s.chart.Defaults)
	if !t.Scope.Enabled(values) {
		return &source.Rendering{Branches: switches(t.Scope)}
	}
	var names []string
	for _, p := range s.preamble {
		if p.Scope == t.Scope && p.Name != t.Name {
			names = append(names, p.Name)
		}
	}
	r := s.set.Render(func(private bool) gotemplate.Value {
		if private {
			values = cloneUnder(values, t.Scope.Keys)
		}
		root := s.root(t.Scope, values, env)
		root["Template"] = gotemplate.Plain(map[string]any{"Name": t.Name, "BasePath": t.Scope.BasePath})
		return gotemplate.Dict(root)
	}, append(names, t.Name)...)
	if r.Failure != nil {
		r.Failure = s.explained(r.Failure, in)
	}
	return r
}

// cloneUnder returns values in which a subchart may change its own part, at these keys.
func cloneUnder(values map[string]any, keys []string) map[string]any {
	if len(keys) == 0 {
		return gotemplate.Clone(values).(map[string]any)
	}
	values = maps.Clone(values)
	if own, ok := values[keys[0]].(map[string]any); ok {
		values[keys[0]] = cloneUnder(own, keys[1:])
	}
	return values
}

// root returns what a scope's templates see as $.
func (s *chartSource) root(scope *chart.Scope, values map[string]any, env chart.Env) map[string]gotemplate.Value {
	at := source.PathOf(scope.Keys...)
	own, _ := source.At(values, at)
	if own == nil {
		own = map[string]any{}
	}
	release := map[string]gotemplate.Value{}
	for key, v := range env.Release() {
		release[key] = gotemplate.Plain(v)
	}
	release["IsUpgrade"] = gotemplate.Input(env.Upgrade, isUpgrade)
	release["IsInstall"] = gotemplate.Input(!env.Upgrade, isInstall)
	subcharts := map[string]gotemplate.Value{}
	for _, sub := range s.scopes {
		if sub.Parent == scope && sub.Enabled(values) {
			subcharts[sub.Keys[len(sub.Keys)-1]] = gotemplate.Dict(s.root(sub, values, env))
		}
	}
	return map[string]gotemplate.Value{
		"Values":       gotemplate.Input(own, at),
		"Release":      gotemplate.Dict(release),
		"Capabilities": gotemplate.Input(env.Capabilities(), capabilities),
		"Chart":        gotemplate.Plain(scope.Chart),
		"Files":        gotemplate.Plain(scope.Files),
		"Subcharts":    gotemplate.Dict(subcharts),
	}
}

// switches returns what turns a disabled subchart on, as a branch for the explorer.
func switches(scope *chart.Scope) []source.Branch {
	all := &source.Cond{Op: source.And}
	for ; scope != nil; scope = scope.Parent {
		switch {
		case len(scope.Conditions) > 0:
			all.Args = append(all.Args, &source.Cond{Op: source.Equals, Path: source.PathOf(scope.Conditions[0]...), Operand: true})
		case len(scope.Tags) > 0:
			all.Args = append(all.Args, &source.Cond{Op: source.Equals, Path: source.PathOf("tags", scope.Tags[0]), Operand: true})
		}
	}
	return []source.Branch{{Cond: all}}
}

var changesValues = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\bset +[$.] +"Values"|\b(set|merge\w*|mustMerge\w*) +\$?\.Values\b`)
})

// findPreamble finds the templates that exist to change the values. Helm runs
// all on one copy of them, so a unit run alone needs these run first.
func (s *chartSource) findPreamble() []chart.Template {
	var preamble []chart.Template
	for i, t := range s.units {
		if !strings.Contains(t.Text, "Values") || !strings.Contains(t.Text, "$_") || !changesValues().MatchString(t.Text) {
			continue
		}
		if r := s.Render(i, nil); r.Failure == nil && len(r.Uses) > 0 && strings.TrimSpace(r.Text) == "" && !strings.Contains(t.Text, "kind:") {
			preamble = append(preamble, t)
		}
	}
	return preamble
}
