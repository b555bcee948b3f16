package explore

import (
	"slices"
	"sort"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// symptom is something wrong with one trial. Whether the template or the inputs are to blame is still open.
type symptom struct {
	symptomKey
	severity finding.Severity
	message  string
	// offset is where it shows in the output, or -1, and span who wrote that.
	offset int
	span   source.Span
	// inputs are those whose values are directly involved.
	inputs []source.Path
	// layout is set if a serialised value stands in the wrong column.
	layout bool
	// asked is set if the template itself asks for the shape that it then mangles.
	asked bool
	// problem is the judge's, if it found this.
	problem *kube.Problem
	// parent is the key under which a misplaced value belongs.
	parent string
}

// involves reports whether an input, a part of it or a map around it is directly involved.
func (sy symptom) involves(path source.Path) bool {
	return slices.ContainsFunc(sy.inputs, func(p source.Path) bool { return overlaps(p, path) })
}

// symptomKey tells whether two trials show the same symptom.
type symptomKey struct {
	rule finding.Rule
	site *source.Site
	line int
}

func (t *trial) unparsable() bool {
	return slices.ContainsFunc(t.symptoms, func(sy symptom) bool { return sy.rule == finding.YAMLParse })
}

func (t *trial) shows(key symptomKey) (symptom, bool) {
	for _, sy := range t.symptoms {
		if sy.symptomKey == key {
			return sy, true
		}
	}
	return symptom{}, false
}

// symptomAt returns a symptom blamed on whoever wrote the byte at an offset.
func symptomAt(r *source.Rendering, offset int, rule finding.Rule, severity finding.Severity, message string) symptom {
	span := spanAt(r, offset)
	return symptom{
		symptomKey: symptomKey{rule: rule, site: span.Site, line: lineOf(r.Text, span, offset)},
		severity:   severity, message: message, offset: offset, span: span, inputs: span.Inputs,
	}
}

// observe renders inputs and examines the result, without learning from it.
func (s *search) observe(in source.Inputs) *trial {
	t := s.render(in)
	s.examine(t)
	return t
}

// examine fills in a trial's verdict and symptoms.
func (s *search) examine(t *trial) {
	if f := t.out.Failure; f != nil {
		if f.Cause <= source.WrongShape && f.Site != nil && !s.isUsersToMend(t) {
			t.symptoms = []symptom{{
				symptomKey: symptomKey{rule: finding.TemplateError, site: f.Site, line: f.Site.Line},
				severity:   finding.Error, message: "rendering fails: " + f.Message, offset: -1, inputs: f.Inputs,
			}}
		}
		return
	}
	t.verdict = s.x.judge.Verdict(s.Format, t.out.Text)
	if len(t.out.Spans) == 0 {
		return
	}
	for _, doc := range t.verdict.Documents {
		if doc.Root.Type == nil && doc.Kind != "" && !strings.Contains(doc.Kind, source.UnknownText) {
			s.unchecked[doc.APIVersion+" "+doc.Kind] = true
		}
	}
	askew := s.layoutSymptoms(t.out)
	for i := range t.verdict.Problems {
		p := &t.verdict.Problems[i]
		if s.isMeantForOtherVersion(t, p.Rule) || p.Rule == finding.UnknownField && s.fellBack(t) {
			continue
		}
		sy := symptomAt(t.out, p.Offset, p.Rule, p.Severity, p.Message)
		if p.Rule == finding.YAMLParse {
			sy = symptomAt(t.out, s.offendingByte(t.out, p.Offset), p.Rule, p.Severity, p.Message)
		}
		// A value in the wrong column explains whatever the judge makes of it.
		if j := slices.IndexFunc(askew, func(a symptom) bool {
			return p.Rule == finding.YAMLParse && a.span.Start <= sy.offset && strings.Count(strings.TrimSpace(t.out.Text[min(a.span.End, sy.offset):sy.offset]), "\n") < 3 || a.span.Site == sy.site
		}); j >= 0 {
			askew[j].rule, askew[j].severity, askew[j].problem = p.Rule, p.Severity, p
			continue
		}
		if p.Rule == finding.DuplicateKey && p.Node.Parent.Parent == nil && runsOn(t.verdict, p) {
			if p.Node.Key != "apiVersion" {
				continue
			}
			sy.severity, sy.message = finding.Error, "a second object starts here without a --- before it, so it overwrites the first"
		}
		// Whoever sets such a value also has to set what goes with it.
		if p.Lacks != "" && slices.ContainsFunc(sy.inputs, func(path source.Path) bool { return sets(t.inputs, path) }) {
			continue
		}
		sy.problem = p
		t.add(sy)
	}
	for _, sy := range askew {
		t.add(sy)
	}
	if s.Format != source.Prose && !t.unparsable() {
		for _, sy := range s.lostSymptoms(t) {
			t.add(sy)
		}
	}
}

// runsOn reports whether a duplicate key is in a document that holds two objects.
func runsOn(v *kube.Verdict, p *kube.Problem) bool {
	return slices.ContainsFunc(v.Problems, func(other kube.Problem) bool {
		return other.Rule == finding.DuplicateKey && other.Node.Parent == p.Node.Parent && other.Node.Key == "apiVersion"
	})
}

// add keeps one symptom for each line.
func (t *trial) add(sy symptom) {
	if !slices.ContainsFunc(t.symptoms, func(old symptom) bool { return old.site == sy.site && old.line == sy.line }) {
		t.symptoms = append(t.symptoms, sy)
	}
}

// isMeantForOtherVersion reports whether a trial chose its output by the
// cluster's version or APIs. An old apiVersion or flag is then meant for an old cluster.
func (s *search) isMeantForOtherVersion(t *trial, rule finding.Rule) bool {
	isFlag := rule == finding.RemovedFlag || rule == finding.DeprecatedFlag
	if stated := s.src.Outline().KubeVersion != ""; rule != finding.RemovedAPI && (!isFlag || stated) {
		return false
	}
	return slices.ContainsFunc(t.out.Uses, func(use source.Use) bool { return use.Path.Within(source.Environment) })
}

// fellBack reports whether a trial chose a removed API because `helm template`
// does not list the kinds that a cluster serves. Its fields are then the new API's, as no cluster would see them.
func (s *search) fellBack(t *trial) bool {
	return !slices.ContainsFunc(t.inputs, func(set source.Setting) bool { return set.Path.Within(source.Environment) }) &&
		slices.ContainsFunc(t.verdict.Problems, func(p kube.Problem) bool { return p.Rule == finding.RemovedAPI && s.isMeantForOtherVersion(t, p.Rule) })
}

// offendingByte finds the first line with which the output stops parsing: the
// parser's own line is often that of the enclosing block. On that line, a value is likelier at fault than literal text.
func (s *search) offendingByte(r *source.Rendering, reported int) int {
	text := r.Text
	reported = min(reported, len(text))
	start := strings.LastIndex(text[:reported], "\n---") + 1
	var ends []int
	for at := lineStart(text, reported); at < len(text); at = ends[len(ends)-1] {
		ends = append(ends, min(lineEnd(text, at)+1, len(text)))
	}
	if len(ends) == 0 {
		return max(len(text)-1, 0)
	}
	stops := func(end int, inQuotes bool) bool {
		return slices.ContainsFunc(s.x.judge.Verdict(s.Format, text[start:end]).Problems, func(p kube.Problem) bool {
			return p.Rule == finding.YAMLParse && strings.Contains(p.Message, "unexpected end of stream") == inQuotes
		})
	}
	i := sort.Search(len(ends)-1, func(i int) bool { return stops(ends[i], false) })
	begin := lineStart(text, ends[i]-1)
	if begin > start && stops(begin, true) {
		// A quote that is left open shows only at the next one.
		return max(strings.LastIndexAny(text[:begin], `"'`), 0)
	}
	at := min(begin+headOf(text[begin:lineEnd(text, begin)]).indent(), len(text)-1)
	for _, span := range r.Spans {
		if first := firstByte(text, span); !span.Literal && first >= begin && first < ends[i] && first < span.End && len(span.Inputs) > 0 {
			at = first
		}
	}
	return at
}
