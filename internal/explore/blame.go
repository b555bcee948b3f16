package explore

import (
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// isToBlame reports whether the setting at index i is not what the author had in mind.
func (s *search) isToBlame(t *trial, sy symptom, i int, involved bool) bool {
	set := t.inputs[i]
	// The symptom is about what the value holds, rather than where it is put.
	aboutContent := involved && !sy.layout && sy.rule != finding.MisplacedValue && (sy.rule != finding.YAMLParse || sy.problem.Want != "")
	madeUp := set.Basis == source.FromUsage || set.Basis == source.FromType && !isContainer(set.Value)
	switch {
	case set.Basis == source.FromField && involved && sy.problem != nil && sy.problem.Want == source.Number && sy.problem.Node.Text == set.Value:
		return true // it was chosen for another field that it lands in, and this one takes only a number
	case set.Basis == source.FromField, set.Basis == source.FromUser:
		return false
	case sy.asked:
		return false
	case set.Basis == source.FromDefault:
		return aboutContent && set.Value == true && standsForUnset(t, sy, set.Path)
	case t.out.Failure != nil && t.out.Failure.Cause == source.Untraced && (isEmpty(set.Value) || set.Basis == source.FromUsage && isContainer(set.Value) && !s.isPlain(set)):
		return true
	case set.Basis == source.FromComment && aboutContent && sy.rule == finding.TemplateError && s.inChart() && !slices.Contains(sy.inputs, set.Path):
		return true // some inner part of an example does not fit, which is likelier a misreading than a bug
	case set.Basis == source.FromComment && !s.inChart() && (!isContainer(set.Value) || shapeOf(set.Value) == "list of string"):
		return false // in an installer, a commented line is what users uncomment
	case (isDocumented(set.Basis) || set.Basis == source.FromTemplate && s.Format == source.NodeConfig) && involved && s.lacksQuotes(t, sy):
		return false
	case isEmpty(set.Value):
		// Emptying a default is for the branch that asks about it; what else then lacks it is the user's to fill.
		return involved || !sy.layout && set.Value == nil && (slices.Contains(printedNear(t, sy), set.Path) || sy.offset >= 0 && strings.Contains(t.out.Text, " null\n")) || sy.problem != nil && sy.rule != finding.YAMLParse && !sy.layout && len(sy.inputs) == 0
	case aboutContent && sy.rule == finding.InvalidValue && sy.problem.Got == set.Value && !isDocumented(set.Basis):
		return true
	case madeUp && sy.rule == finding.YAMLParse && slices.Contains(printedNear(t, sy), set.Path) && isScalarAgainstItsName(set):
		return true // an empty key above it made it look like that key's value
	case set.Basis == source.FromUsage && printsAnIndex(sy) && (source.KindOf(set.Value) == source.List || isInList(set.Path)):
		return true // the loop is over a map
	case set.Basis == source.FromTemplate:
		// A literal that the template compares with is its own word; a boolean for what has no default is our guess.
		if aboutContent && (!s.isPlain(set) || sy.rule == finding.TemplateError && source.KindOf(set.Value) == source.String) && (s.inChart() || source.KindOf(set.Value) == source.Bool) {
			return true
		}
		return !sy.layout && sy.rule != finding.TemplateError && (slices.Contains(sy.inputs, set.Path) && sy.rule == finding.YAMLParse || s.isPrivateSwitch(set))
	case set.Basis == source.FromUsage && !sy.layout && strings.Contains(textOf(set.Value), `"`):
		return true // JSON in a string was a guess at the place, and the place is not a whole value
	case !involved && sy.rule == finding.TemplateError:
		return false
	case aboutContent && set.Basis == source.FromComment && isContainer(set.Value) && s.isMeantAsText(t, sy, set.Path):
		return true // the example is some neighbour's
	case aboutContent && sy.rule == finding.TemplateError && isContainer(set.Value) && !isDocumented(set.Basis) && !s.isPlain(set):
		return true // nothing says that the template should take this kind
	case set.Basis == source.FromUsage && sy.rule == finding.TypeMismatch && !sy.span.Literal && sy.problem.Node != nil && sy.problem.Node.Kind == source.Bool:
		return true // a field that is only tested is guessed to be a switch
	case madeUp && aboutContent && sy.rule == finding.TemplateError && source.KindOf(set.Value) == source.String:
		return true
	case set.Basis == source.FromUsage && aboutContent && sy.rule != finding.DuplicateKey:
		return !s.isPlain(set) || sy.rule != finding.GarbledValue
	case set.Basis == source.FromUsage && !sy.layout && s.standsAlone(t, set.Path):
		return true
	case involved && sy.rule == finding.DuplicateKey && sy.span.Block:
		return !isWrittenTwice(t, sy) // else the sample repeats a key that the template writes
	case involved && s.worksAlone(t, sy, i):
		return false
	}
	return s.anotherShapeWorks(t, sy, i, involved, aboutContent)
}

// lacksQuotes reports whether a string of one line is printed bare where a string belongs, and YAML reads it as something else.
func (s *search) lacksQuotes(t *trial, sy symptom) bool {
	if sy.problem == nil || sy.span.Block || len(sy.inputs) != 1 || sy.rule != finding.YAMLParse && sy.problem.Want != source.String {
		return false
	}
	value, _ := t.inputs.Value(s.src, sy.inputs[0])
	text, l := textOf(value), s.land(t.out, sy.span)
	return text != "" && text == t.out.Text[sy.span.Start:sy.span.End] && !strings.Contains(text, "\n") && l.whole && !l.ownLine &&
		(l.typ == nil || l.typ.Accepts(source.String)) && !strings.ContainsAny(t.out.Text[max(sy.span.Start-1, 0):sy.span.Start], `"'`)
}

// isMeantAsText reports whether an input's default is a string or, without one, it is printed as a part of one.
func (s *search) isMeantAsText(t *trial, sy symptom, path source.Path) bool {
	kind := source.KindOf(s.src.Describe(path).Default)
	return kind == source.String || kind == source.Null && sy.rule == finding.GarbledValue && !s.land(t.out, sy.span).whole
}

// isPrivateSwitch reports whether a setting turns a switch that users are not told of, though they are of its neighbours.
func (s *search) isPrivateSwitch(set source.Setting) bool {
	if isInList(set.Path) || !s.inChart() || source.KindOf(set.Value) != source.Bool || s.src.Describe(set.Path).Documented {
		return false
	}
	parent := s.src.Describe(set.Path.Parent())
	return !isEmpty(parent.Default) || !parent.Documented
}

// standsForUnset reports whether a default of false means "none": the template
// tests the input and then prints it into a field that takes no boolean.
func standsForUnset(t *trial, sy symptom, path source.Path) bool {
	if sy.problem == nil || sy.problem.Node == nil || sy.problem.Node.Parent == nil {
		return sy.rule == finding.GarbledValue
	}
	node := sy.problem.Node
	isField := node.Parent.Type != nil && node.Parent.Type.Fields != nil && node.Key != "value"
	return (isField || node.Parent.Kind == source.List) && slices.ContainsFunc(t.out.Uses, func(use source.Use) bool { return use.Path == path && use.How == source.Tested })
}

// isScalarAgainstItsName reports whether a scalar was given to an input whose name calls for another kind.
func isScalarAgainstItsName(set source.Setting) bool {
	typ := kube.TypeByName(set.Path.Last())
	return !isContainer(set.Value) && typ != nil && !typ.Accepts(source.KindOf(set.Value))
}

// printsAnIndex reports whether the first index of a loop may be what stands where a string belongs.
func printsAnIndex(sy symptom) bool {
	return sy.rule == finding.TypeMismatch && !sy.span.Literal && sy.problem.Node != nil && sy.problem.Node.Text == "0"
}

func isInList(path source.Path) bool {
	_, inList := path.List()
	return inList
}

// standsAlone reports whether an input is written as it is on a line of its
// own. It is then meant to be a piece of YAML, which a guessed word is not.
func (s *search) standsAlone(t *trial, path source.Path) bool {
	return slices.ContainsFunc(t.out.Spans, func(span source.Span) bool {
		return slices.ContainsFunc(span.Inputs, func(p source.Path) bool { return p.Within(path) }) && !isSerialised(t.out, span) &&
			strings.TrimSpace(t.out.Text[lineStart(t.out.Text, span.Start):span.Start]+t.out.Text[span.End:lineEnd(t.out.Text, span.End)]) == "" ||
			span.Block && slices.Contains(span.Inputs, path) && !isSerialised(t.out, span)
	})
}

// anotherShapeWorks reports whether the same place is fine with another believable value.
func (s *search) anotherShapeWorks(t *trial, sy symptom, i int, involved, aboutContent bool) bool {
	set := t.inputs[i]
	alternatives := s.candidates(slices.Concat(t.inputs[:i], t.inputs[i+1:]), set.Path)
	if set.Basis == source.FromUsage && involved {
		alternatives = append(alternatives, guesses(s.tag(set.Path), source.Map, source.List, source.String)...)
	}
	// A guess counts against another guess, or against an example, which may have been misread.
	anyWillDo := set.Basis == source.FromUsage || set.Basis == source.FromComment && aboutContent
	for _, other := range alternatives {
		sameShape := shapeOf(other.Value) == shapeOf(set.Value)
		switch {
		case sy.layout && s.isPlain(set) && isContainer(set.Value) && other.Basis == source.FromUsage:
			continue // the default says more than another guess
		case other.Basis == source.FromUsage && !anyWillDo && source.KindOf(other.Value) != source.KindOf(s.src.Describe(set.Path).Default):
			continue
		case sameShape && isContainer(set.Value) && !aboutContent:
			continue // one example that happens to fit on a line is no excuse
		case sameShape && !isContainer(set.Value) && set.Basis != source.FromUsage && set.Basis != source.FromComment:
			continue
		}
		in := slices.Clone(t.inputs)
		in[i] = setting(set.Path, other)
		if alt := s.observe(in); alt.isCleanBeside(t, sy) && (alt.writes(sy.site) || !involved && alt.out.Text != "") {
			return true
		}
	}
	return false
}

// worksAlone reports whether a value is printed at the same place without
// harm once another setting is dropped, which proves its shape.
func (s *search) worksAlone(t *trial, sy symptom, i int) bool {
	for j, other := range t.inputs {
		if overlaps(other.Path, t.inputs[i].Path) {
			continue
		}
		if alone := s.observe(slices.Concat(t.inputs[:j], t.inputs[j+1:])); alone.isCleanBeside(t, sy) && alone.writes(sy.site) && kindsOf(alone) == kindsOf(t) {
			return true
		}
	}
	return false
}

// kindsOf returns the lines of the output that name its objects' kinds.
func kindsOf(t *trial) string {
	var kinds string
	for line := range strings.Lines(t.out.Text) {
		if strings.HasPrefix(line, "kind:") || strings.HasPrefix(line, "apiVersion:") {
			kinds += line
		}
	}
	return kinds
}

// isCleanBeside reports whether t lacks a symptom of the other trial, and has none of its own at that site or instead of it.
func (t *trial) isCleanBeside(other *trial, sy symptom) bool {
	return t.sound() && !slices.ContainsFunc(t.symptoms, func(own symptom) bool {
		_, shared := other.shows(own.symptomKey)
		return own.site == sy.site || !shared && other.sound()
	})
}

func (t *trial) writes(site *source.Site) bool {
	return slices.ContainsFunc(t.out.Spans, func(span source.Span) bool { return span.Site == site || slices.Contains(span.Via, site) }) ||
		slices.ContainsFunc(t.out.Uses, func(use source.Use) bool { return use.Site == site })
}

// shapeOf names a value's kind, and that of a list's items.
func shapeOf(v any) string {
	if items, ok := v.([]any); ok && len(items) > 0 {
		return "list of " + shapeOf(items[0])
	}
	return string(source.KindOf(v))
}
