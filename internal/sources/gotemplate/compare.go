package gotemplate

import (
	"reflect"
	"slices"

	"github.com/leadline/leadline/internal/source"
)

// equal evaluates eq: is the first argument equal to any of the others?
func (s *state) equal(args []Value) *source.Cond {
	if len(args) < 2 {
		s.fail(source.Broken, nil, "missing argument for comparison")
	}
	for _, arg := range args {
		s.use(arg, source.Tested)
	}
	if len(args) == 2 {
		a, b := s.assumed(args[0]), s.assumed(args[1])
		return relation(a, b, source.Equals, source.Equals, s.same(a, b))
	}
	either := &source.Cond{Op: source.Or}
	for _, other := range args[1:] {
		holds := !either.Holds && s.same(args[0], other)
		either.Holds = either.Holds || holds
		either.Args = append(either.Args, relation(args[0], other, source.Equals, source.Equals, holds))
	}
	return either
}

// assumed returns what to compare in place of an unknown value that a function made of a known input.
func (s *state) assumed(v Value) Value {
	if !s.set.dialect.AssumesResults || !v.unknown() || v.isInput || len(v.inputs()) != 1 {
		return v
	}
	root, from := s.vars[0].value.data, v.inputs()[0]
	if argument, _ := source.At(root, from); source.KindOf(argument) == "" || argument == nil {
		return v
	}
	path := source.Environment.Key("results").Key(from.String())
	if result, ok := source.At(root, path); ok {
		return Input(result, path)
	}
	return Input(source.Unknown{}, path)
}

// relation is the condition "a op b", which is also "b mirror a".
func relation(a, b Value, op, mirror source.Op, holds bool) *source.Cond {
	var args []*source.Cond
	for _, c := range []*source.Cond{about(a, op, jsonScalar(b.data), holds), about(b, mirror, jsonScalar(a.data), holds)} {
		if c.Op != source.Fixed {
			args = append(args, c)
		}
	}
	return depends(holds, args)
}

func jsonScalar(data any) any {
	switch rv := reflect.ValueOf(data); {
	case rv.CanInt():
		return float64(rv.Int())
	case rv.CanUint():
		return float64(rv.Uint())
	}
	return data
}

// comparisonClass groups the types that text/template compares with each other.
func comparisonClass(data any) reflect.Kind {
	switch rv := reflect.ValueOf(data); {
	case rv.CanInt() || rv.CanUint():
		return reflect.Int
	case rv.CanFloat():
		return reflect.Float64
	default:
		return rv.Kind()
	}
}

func (s *state) same(a, b Value) bool {
	switch {
	case a.unknown() || b.unknown():
		return false
	case a.data == nil || b.data == nil:
		return a.data == nil && b.data == nil
	case comparisonClass(a.data) != comparisonClass(b.data) || !reflect.TypeOf(a.data).Comparable():
		s.failComparison(a, b)
	}
	return jsonScalar(a.data) == jsonScalar(b.data)
}

// less evaluates lt.
func (s *state) less(a, b Value) *source.Cond {
	holds := false
	switch class := comparisonClass(a.data); {
	case a.unknown() || b.unknown():
	case class != comparisonClass(b.data):
		s.failComparison(a, b)
	case class == reflect.String:
		return depends(a.String() < b.String(), slices.Concat(a.choices(), b.choices()))
	case class == reflect.Int || class == reflect.Float64:
		holds = reflect.ValueOf(jsonScalar(a.data)).Float() < reflect.ValueOf(jsonScalar(b.data)).Float()
	default:
		s.failComparison(a, b)
	}
	s.use(a, source.AsNumber)
	s.use(b, source.AsNumber)
	return relation(a, b, source.Less, source.Greater, holds)
}

func (s *state) failComparison(a, b Value) {
	const format = "incompatible types for comparison: %T and %T"
	for _, v := range []Value{a, b} {
		if v.isInput && v.data == nil {
			s.failOn(v, format, a.data, b.data)
		}
	}
	s.failOn(derived(true, a, b), format, a.data, b.data)
}
