package helm

import (
	"errors"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/internal/sources/gotemplate"
	"github.com/leadline/leadline/internal/sources/helm/chart"
)

// chartSource is a loaded chart.
type chartSource struct {
	chart *chart.Chart
	docs  documentation
	set   *gotemplate.Set
	// units are the templates behind the outline's units.
	units   []chart.Template
	scopes  []*chart.Scope
	outline source.Outline
	// preamble are the templates that write nothing and only change the values for those after them.
	preamble []chart.Template
	parents  *parents
	// versionFixed is set if the user chose the Kubernetes version.
	versionFixed bool
	mentioned    sync.Map
}

var errChangesUnits = errors.New("the edits change which templates parse")

var dialect = gotemplate.Dialect{
	RootFields:    []string{"Values", "Release", "Chart", "Capabilities", "Files", "Template", "Subcharts"},
	MissingIsNull: true,
}

func newSource(c *chart.Chart, docs documentation, parents *parents, versionFixed bool) *chartSource {
	files := make([]gotemplate.File, len(c.Templates))
	for i, t := range c.Templates {
		files[i] = gotemplate.File{Name: t.Name, Path: t.File, Text: t.Text, Foreign: t.Foreign}
	}
	s := &chartSource{chart: c, docs: docs, parents: parents, set: gotemplate.Parse(files, dialect), versionFixed: versionFixed}
	s.describeWhole()
	s.outline.Documented = s.documented()
	return s
}

func (s *chartSource) Outline() *source.Outline { return &s.outline }

func (s *chartSource) describeWhole() {
	c := s.chart
	s.outline = source.Outline{KubeVersion: c.KubeVersion, CRDs: c.CRDs, Gaps: slices.Clone(c.Gaps), Mentions: s.mentions}
	for _, seed := range c.Seeds {
		s.outline.Seeds = append(s.outline.Seeds, source.InputsOf(seed.Values, "", source.FromTests))
	}
	s.scopes = scopesOf(c)
	// Helm renders nothing if one file does not parse, so neither do we.
	s.units = slices.DeleteFunc(slices.Clone(c.Templates), func(t chart.Template) bool { return s.set.Failure(t.Name) == nil })
	switch {
	case len(s.units) > 0:
		s.outline.Gaps = append(s.outline.Gaps, s.units[0].File+" does not parse, so Helm renders no template")
	case c.Library:
		s.outline.Gaps = append(s.outline.Gaps, "a library chart renders nothing itself; it is checked through the charts that use it")
	default:
		s.units = slices.DeleteFunc(slices.Clone(c.Templates), isPartial)
		s.outline.Arms = s.ownArms()
	}
	for _, t := range s.units {
		unit := source.Unit{File: t.File, Foreign: t.Foreign}
		if path.Base(t.Name) == "NOTES.txt" {
			unit.Format = source.Prose
		}
		s.outline.Units = append(s.outline.Units, unit)
	}
	s.preamble = s.findPreamble()
}

func isPartial(t chart.Template) bool { return strings.HasPrefix(path.Base(t.Name), "_") }

// ownArms returns the arms in the authors' files, but for those of helpers that nothing names.
func (s *chartSource) ownArms() []*source.Site {
	named := map[string]int{}
	for _, t := range s.chart.Templates {
		for _, a := range s.set.Actions(t.Name) {
			for i, text := range strings.Split(a.Body, `"`) {
				if i%2 == 1 {
					named[text]++
				}
			}
		}
	}
	var arms []*source.Site
	for _, t := range s.chart.Templates {
		if t.Foreign {
			continue
		}
		own := slices.Clone(s.set.Arms(t.Name))
		for _, a := range s.set.Actions(t.Name) {
			if a.Keyword == "define" && a.End != nil && named[strings.Trim(a.Pipeline(), `"`)] <= 1 {
				own = slices.DeleteFunc(own, func(arm *source.Site) bool { return arm.Start > a.Site.Start && arm.Start < a.End.Site.Start })
			}
		}
		arms = append(arms, own...)
	}
	return arms
}

func (s *chartSource) Patched(edits []finding.Edit) (source.Source, error) {
	c, err := s.chart.Patched(edits)
	if err != nil {
		return nil, err
	}
	edited, texts := finding.ByFile(edits), map[string]string{}
	for _, t := range c.Templates {
		if edited[t.File] != nil {
			texts[t.File] = t.Text
		}
	}
	patched := &chartSource{chart: c, docs: s.docs, parents: s.parents, set: s.set.With(texts), versionFixed: s.versionFixed}
	patched.describeWhole()
	if !slices.Equal(patched.outline.Units, s.outline.Units) {
		return nil, errChangesUnits
	}
	return patched, nil
}

func (s *chartSource) Confirm(in source.Inputs) source.Confirmation {
	env, ok := s.environment(in)
	if !ok {
		return source.Confirmation{Ran: true, Refused: true}
	}
	values, _ := in.Witness(s)
	return s.withoutUnrenderable(in).Confirm(values, env)
}

// ConfirmAlone empties the templates at which Helm stops before it comes to this one.
func (s *chartSource) ConfirmAlone(unit int, in source.Inputs) source.Confirmation {
	env, _ := s.environment(in)
	values, _ := in.Witness(s)
	c := s.withoutUnrenderable(in)
	for {
		answer := c.Confirm(values, env)
		i := slices.IndexFunc(c.Templates, func(t chart.Template) bool { return t.File == answer.File && t.Text != "" })
		if answer.File == s.units[unit].File || i < 0 || isPartial(c.Templates[i]) {
			return answer
		}
		rest, err := c.Patched([]finding.Edit{{File: answer.File, End: len(c.Templates[i].Text)}})
		if err != nil {
			return answer
		}
		c = rest
	}
}
