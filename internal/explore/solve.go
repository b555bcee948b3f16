package explore

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/leadline/leadline/internal/source"
)

// plan is the settings that should turn a condition round. A value may be an anySample.
type plan []source.Setting

// maxPlans bounds the alternatives for one condition.
const maxPlans = 8

// anySample stands for a value that is not empty, of whatever shape belongs there.
type anySample struct {
	// kind, if set, is the kind that it must be of, or must not be of.
	kind    source.Kind
	notKind bool
	// not, if set, is a value that it must differ from.
	not any
}

// among returns the candidates that will do.
func (a anySample) among(candidates []source.Example, tag string) []source.Example {
	unfit := func(c source.Example) bool {
		return a.kind != "" && (source.KindOf(c.Value) == a.kind) == a.notKind || reflect.DeepEqual(c.Value, a.not)
	}
	fit := slices.DeleteFunc(slices.Clone(candidates), unfit)
	if len(fit) == 0 && (a.kind != "" || a.not != nil) {
		return slices.DeleteFunc(guesses(tag, source.String, source.Map, source.List, source.Bool, source.Number), unfit)
	}
	return fit
}

func (p plan) touches(other plan) bool {
	return slices.ContainsFunc(p, func(a source.Setting) bool {
		return slices.ContainsFunc(other, func(b source.Setting) bool { return a.Path == b.Path })
	})
}

// solve returns alternative plans that would give c the value want.
func (s *search) solve(in source.Inputs, c *source.Cond, want bool) []plan {
	if c.Holds == want {
		return []plan{nil}
	}
	switch {
	case c.Op == source.Fixed:
		return nil
	case c.Op == source.Not:
		return s.solve(in, c.Args[0], !want)
	case c.Op == source.And && want, c.Op == source.Or && !want:
		return s.solveAll(in, c.Args, want)
	case c.Op == source.And, c.Op == source.Or, c.Op == source.Depends:
		var plans []plan
		for _, arg := range c.Args {
			if len(plans) < maxPlans && (c.Op == source.Depends || arg.Holds != want) {
				plans = append(plans, s.solve(in, arg, !arg.Holds)...)
			}
		}
		return plans
	}
	input := s.src.Describe(c.Path)
	if input.Fixed || c.Path == "" {
		return nil
	}
	current, _ := in.Value(s.src, c.Path)
	value, ok := turned(c, want, current)
	if !ok {
		return nil
	}
	basis := source.FromTemplate
	switch text, isText := value.(string); {
	case source.KindOf(value) == source.Bool && source.KindOf(input.Default) == source.Bool:
		basis = source.FromDefault
	case isText && c.Op == source.Contains && (text != c.Operand || len(text) < 3):
		basis = source.FromUsage // only a part of it is the template's word
	}
	return []plan{{{Path: c.Path, Value: value, Basis: basis}}}
}

// solveAll returns plans that give every condition the value want.
func (s *search) solveAll(in source.Inputs, conds []*source.Cond, want bool) []plan {
	plans := []plan{nil}
	for _, c := range conds {
		var longer []plan
		for _, option := range s.solve(in, c, want) {
			for _, p := range plans {
				if len(longer) < maxPlans {
					longer = append(longer, slices.Concat(p, option))
				}
			}
		}
		plans = longer
	}
	return plans
}

// turned returns a value for the one input of c that gives it the value want.
func turned(c *source.Cond, want bool, current any) (any, bool) {
	bound, _ := c.Operand.(float64)
	switch c.Op {
	case source.Truthy:
		return withTruth(current, want), true
	case source.Defined:
		if want {
			return anySample{}, true
		}
		return nil, true
	case source.Equals:
		if want {
			return like(current, c.Operand), source.KindOf(c.Operand) != "" && (!isContainer(c.Operand) || isEmpty(c.Operand))
		}
		return otherThan(current), true
	case source.Greater:
		if want {
			return bound + 1, true
		}
		return bound, true
	case source.Less:
		if want {
			return bound - 1, bound >= 1
		}
		return bound, true
	case source.Contains:
		items, isList := current.([]any)
		switch {
		case isContainer(c.Operand):
			return nil, false
		case isList && want && c.Operand == "{{":
			return append(slices.Clone(items), anAction), !slices.ContainsFunc(items, isContainer)
		case isList && want:
			return append(slices.Clone(items), c.Operand), true
		case isList:
			return slices.DeleteFunc(slices.Clone(items), func(item any) bool { return reflect.DeepEqual(item, c.Operand) }), true
		case want && c.Operand == "%":
			return "25%", true
		case want && c.Operand == "{{":
			return anAction, true
		case want && !strings.ContainsFunc(textOf(c.Operand), unicode.IsLetter):
			return "one" + textOf(c.Operand) + "two", textOf(c.Operand) != ""
		case want:
			return c.Operand, source.KindOf(c.Operand) != ""
		}
		return otherThan(current), true
	case source.IsKind:
		kind, _ := c.Operand.(source.Kind)
		if kind == source.Null && want {
			return nil, true
		}
		return anySample{kind: kind, notKind: !want}, true
	}
	return nil, false
}

func withTruth(current any, want bool) any {
	switch kind := source.KindOf(current); {
	case kind == source.Bool:
		return want
	case want:
		return anySample{}
	case kind == source.String:
		return ""
	case kind == source.Number:
		return 0.0
	case kind == source.List:
		return []any{}
	}
	return nil // an empty map would be merged into the default; only null removes it
}

// like returns a literal in the kind that the input has now: templates compare the text of numbers and booleans.
func like(current, literal any) any {
	text, isText := literal.(string)
	if truth, err := strconv.ParseBool(text); isText && err == nil && source.KindOf(current) == source.Bool {
		return truth
	}
	if number, err := strconv.ParseFloat(text, 64); isText && err == nil && source.KindOf(current) == source.Number {
		return number
	}
	return literal
}

func otherThan(current any) any {
	switch v := current.(type) {
	case bool:
		return !v
	case float64:
		return v + 1
	case string:
		if opposite, ok := map[string]string{"true": "false", "false": "true", "yes": "no", "no": "yes"}[v]; ok {
			return opposite
		}
		if v != "" {
			return anySample{kind: source.String, not: v}
		}
	}
	return anySample{}
}

// anAction is for a text that is looked at for braces, on its way to tpl.
const anAction = `{{ 1 }}`
