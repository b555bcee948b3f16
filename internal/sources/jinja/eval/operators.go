package eval

import (
	"cmp"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/internal/sources/jinja/syntax"
)

func (s *state) binary(e *syntax.Binary) value {
	if e.Op == "and" || e.Op == "or" {
		return s.logic(e)
	}
	a, b := s.weighed(s.eval(e.Left)), s.weighed(s.eval(e.Right))
	switch e.Op {
	case "~":
		return s.concatenated(a, b)
	case "in":
		return decided(s.contains(b, s.assumed(a, e.Left), e))
	case "==", "!=", "<", "<=", ">", ">=":
		return decided(s.compare(e.Op, s.assumed(a, e.Left), s.assumed(b, e.Right)))
	}
	return s.arithmetic(e.Op, a, b)
}

func (s *state) compare(op string, a, b value) *source.Cond {
	switch op {
	case "==":
		return relation(a, b, source.Equals, source.Equals, !a.isOpaque() && equal(a, b))
	case "!=":
		return negated(s.compare("==", a, b))
	case ">":
		return s.compare("<", b, a)
	case "<=":
		return negated(s.compare("<", b, a))
	case ">=":
		return negated(s.compare("<", a, b))
	}
	if _, isText := a.data.(string); isText {
		return depends(s.order(a, b) < 0, derived(nil, a, b).origin().choices...)
	}
	return relation(a, b, source.Less, source.Greater, s.order(a, b) < 0)
}

// relation is the condition "a op b", which is also "b mirror a".
func relation(a, b value, op, mirror source.Op, holds bool) *source.Cond {
	switch {
	case a.isVague() && b.isVague():
		return depends(holds, derived(nil, a, b).origin().choices...)
	case b.path() == "" || a.isVague():
		return depends(holds, append([]*source.Cond{about(a, op, b.json(), holds)}, b.origin().choices...)...)
	case a.path() == "" || b.isVague():
		return relation(b, a, mirror, op, holds)
	}
	return depends(holds, about(a, op, b.json(), holds), about(b, mirror, a.json(), holds))
}

// order compares as Python does. What is unknown is greater than what is known.
func (s *state) order(a, b value) int {
	x, isNumber := a.number()
	y, bothNumbers := b.number()
	switch {
	case a.isOpaque() && b.isOpaque():
		return 0
	case a.isOpaque():
		return 1
	case b.isOpaque():
		return -1
	case isNumber && bothNumbers:
		return cmp.Compare(x, y)
	case a.typeName() == "str" && b.typeName() == "str":
		return strings.Compare(a.String(), b.String())
	}
	if l, ok := a.data.(*list); ok && a.typeName() == b.typeName() {
		return slices.CompareFunc(l.items, b.data.(*list).items, s.order)
	}
	s.failOn([]value{a, b}, "'<' not supported between instances of '%s' and '%s'", a.typeName(), b.typeName())
	return 0
}

// contains evaluates e, which asks whether item is in container.
func (s *state) contains(container, item value, e syntax.Expr) *source.Cond {
	found := false
	switch data := container.data.(type) {
	case groupNames:
		return s.hostSwitch(groupInputs, item.String())
	case groups:
		return fixed(s.env.Project.Populated(item.String()))
	case string:
		if container.isVague() || item.isVague() {
			return s.claim(e.Source())
		}
		found = strings.Contains(data, item.String())
	case *list, *dict:
		items := s.items(container, source.Listed)
		if item.data == thisHost && container.path() != "" && len(items) > 0 { // users list their own hosts
			return s.claim(e.Source())
		}
		found = !item.isOpaque() && holds(items, item)
		if item.path() != "" && !slices.ContainsFunc(items, value.isVague) {
			return oneOf(item, items, found)
		}
	default:
		if !container.isOpaque() {
			s.failOn([]value{container}, "argument of type '%s' is not iterable", container.typeName())
		}
		if s.guessed = true; container.path() == "" {
			return s.claim(e.Source())
		}
		s.use(container, source.Listed)
	}
	if _, isDict := container.data.(*dict); isDict || item.isVague() {
		return depends(found, derived(nil, container, item).origin().choices...)
	}
	return about(container, source.Contains, item.json(), found)
}

// oneOf is the condition that an input equals one of the options.
func oneOf(v value, options []value, found bool) *source.Cond {
	if len(options) == 0 {
		return fixed(false)
	}
	return &source.Cond{Op: source.Or, Holds: found, Args: mapped(options, func(option value) *source.Cond {
		return about(v, source.Equals, option.json(), found && equal(v, option))
	})}
}
