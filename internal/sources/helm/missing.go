package helm

import (
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/internal/sources/helm/chart"
)

// needsMissing returns the absent dependency whose values or named templates
// would have spared this failure.
func (s *chartSource) needsMissing(f *source.Failure) (string, bool) {
	name, undefined := undefinedTemplate(f)
	for _, dependency := range s.chart.Missing {
		if undefined && !s.isOwnName(name) && !strings.Contains(name, "/") {
			return dependency, true
		}
		if f.Cause != source.Missing {
			continue
		}
		// A dependency also brings defaults for the globals, and itself as .Subcharts.name.
		if len(f.Inputs) > 0 && (f.Inputs[0].Within(source.PathOf(strings.Split(dependency, ".")...)) || f.Inputs[0].Within(source.PathOf("global"))) {
			return dependency, true
		}
	}
	if len(s.chart.Missing) > 0 && f.Cause != source.Refusal && strings.Contains(s.chainOf(f), ".Subcharts") {
		return s.chart.Missing[0], true
	}
	return "", false
}

// isOwnName reports whether an undefined template would be the chart's own: by its prefix, or
// as a slip for one that is defined. Any other may come from an absent dependency, or from one of its dependencies.
func (s *chartSource) isOwnName(name string) bool {
	parts := strings.Split(name, ".")
	if parts[0] == "common" || slices.ContainsFunc(parts[:max(len(parts)-1, 1)], func(part string) bool { return slices.Contains(s.chart.Missing, part) }) {
		return false
	}
	_, isSlip := nearest(name, s.set.Defined(), 2)
	return parts[0] == s.chart.Name || isSlip
}

// chainOf returns the text of the actions that led to a failure.
func (s *chartSource) chainOf(f *source.Failure) string {
	var text strings.Builder
	for _, site := range append([]*source.Site{f.Site}, f.Via...) {
		if site != nil {
			text.WriteString(s.file(site.File).Text[site.Start:site.End])
		}
	}
	return text.String()
}

// withoutUnrenderable empties the templates that need an absent dependency or a parent, so that Helm can judge the rest.
func (s *chartSource) withoutUnrenderable(in source.Inputs) *chart.Chart {
	if len(s.chart.Missing) == 0 && !s.parents.isNeeded() {
		return s.chart
	}
	var edits []finding.Edit
	for i, t := range s.units {
		if f := s.Render(i, in).Failure; f != nil && f.Cause == source.Unsupported {
			edits = append(edits, finding.Edit{File: t.File, End: len(t.Text)})
		}
	}
	if rest, err := s.chart.Patched(edits); err == nil {
		return rest
	}
	return s.chart
}
