package explore

import (
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// inChart reports whether the unit is a chart's, rather than a node's configuration.
func (s *search) inChart() bool { return s.Format == source.Manifests || s.Format == source.Prose }

// ceiling returns the gravest that a fault can be whose witness has the setting at index i.
func (s *search) ceiling(t *trial, sy symptom, i int, involved bool) finding.Severity {
	set, inChart := t.inputs[i], s.inChart()
	switch top := source.PathOf(set.Path.Top()); {
	case top == source.Environment:
		// The field is wrong only for a Kubernetes older than the one that the chart is checked for.
		if inChart && source.KindOf(set.Value) != source.Bool && sy.rule == finding.UnknownField && !sy.layout {
			return finding.Note
		}
	case inChart && strings.HasPrefix(set.Path.Last(), "kubeVersion") && set.Basis != source.FromUser && !sy.layout && (sy.rule == finding.UnknownField || sy.rule == finding.InvalidValue):
		return finding.Note // the same, where a value stands in for the cluster's version
	case inChart && sy.rule != finding.TemplateError && set.Path != top && set.Basis != source.FromUser && !s.src.Describe(top).Documented:
		return finding.Warning // a whole section that users are not told of may be an old name, or one that the chart fills itself
	case sy.layout:
	case inChart && involved && set.Basis == source.FromField && s.land(t.out, sy.span).typ == nil:
		return finding.Warning // only the field's name says that it takes such a value
	case isEmpty(set.Value) && sy.rule != finding.TemplateError:
		return finding.Warning
	case inChart && set.Basis == source.FromComment && sy.rule == finding.InvalidValue && slices.Contains(printedNear(t, sy), set.Path):
		return finding.Note // the example itself is wrong, and the template passes it on
	case inChart && source.KindOf(s.src.Describe(set.Path).Default) == source.Bool && source.KindOf(set.Value) == source.String && s.isTagged(textOf(set.Value)):
		return finding.Warning // nobody gives a switch just any word
	case inChart && namesWhatIsMissing(t, set):
		return finding.Warning // whoever chooses that section also fills it in
	case !involved:
	case inChart && set.Basis == source.FromComment && sy.rule == finding.UnknownField && !sy.span.Literal && mostlyFits(sy.problem.Node.Parent) && !s.worksAlone(t, sy, i):
		return finding.Note
	case set.Basis == source.FromUsage && !s.isPlain(set):
		return finding.Warning
	case inChart && isDocumented(set.Basis) && s.isExampleAtFault(t, sy, set):
		return finding.Warning
	case set.Basis == source.FromName && (!inChart || sy.rule == finding.UnknownField && sy.span.Block && !s.worksAlone(t, sy, i)):
		return finding.Warning // what fits a name need not fit this place, or this repository
	}
	return finding.Error
}

// namesWhatIsMissing reports whether a setting chooses, by name, the section beside it that rendering fails for want of.
func namesWhatIsMissing(t *trial, set source.Setting) bool {
	f := t.out.Failure
	return f != nil && f.Cause == source.Missing && len(f.Inputs) > 0 && f.Inputs[0].Parent() == set.Path.Parent() && set.Value == f.Inputs[0].Last()
}

// mostlyFits reports whether most of a map's fields belong where it stands, so that it is not in the wrong place as a whole.
func mostlyFits(node *kube.Node) bool {
	known := 0
	for _, field := range node.Children {
		if field.Type != nil {
			known++
		}
	}
	return 2*known >= len(node.Children)
}

// isExampleAtFault reports whether the documentation may be as wrong as the
// template: its example is of another kind than the default, or the symptom lies inside it.
func (s *search) isExampleAtFault(t *trial, sy symptom, set source.Setting) bool {
	if sy.rule == finding.TemplateError {
		return !s.isPlain(set)
	}
	isText := !sy.span.Block && strings.Contains(strings.TrimSpace(t.out.Text[sy.span.Start:sy.span.End]), "\n") || strings.Contains(textOf(set.Value), "\n")
	return sy.span.Block && sy.rule != finding.YAMLParse || isText && !isGlued(t.out, sy.span)
}

func atMost(severity, ceiling finding.Severity) finding.Severity {
	if severity.AtLeast(ceiling) {
		return ceiling
	}
	return severity
}

// isGlued reports whether a span's text starts straight after a document marker, for want of a line break.
func isGlued(r *source.Rendering, span source.Span) bool {
	return strings.HasSuffix(r.Text[:span.Start], "---")
}
