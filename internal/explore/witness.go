package explore

import (
	"maps"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// witnessesPerSymptom is how many trials with one symptom are looked into: the first may be the witness's fault.
const witnessesPerSymptom = 4

// investigate looks into the symptoms that a trial has and its parent has not.
// If a companion value cures one, it returns the inputs with that value.
func (s *search) investigate(t *trial) (better source.Inputs) {
	for _, sy := range t.symptoms {
		if t.parent != nil {
			if _, inherited := t.parent.shows(sy.symptomKey); inherited || sy.rule == finding.YAMLParse && !sy.layout && t.parent.unparsable() {
				continue
			}
		}
		if s.examined[sy.symptomKey] >= witnessesPerSymptom {
			continue
		}
		s.examined[sy.symptomKey]++
		small := s.shrink(t, sy.symptomKey)
		sy, _ = small.shows(sy.symptomKey)
		if companions := s.companions(small, sy); companions != nil {
			better = t.inputs.With(companions...)
			continue
		}
		if severity, holds := s.vet(small, sy); holds {
			small = s.shrinkValues(small, sy.symptomKey)
			sy, _ = small.shows(sy.symptomKey)
			sy.severity = severity
			f := s.fault(small, sy)
			f.Doubtful = s.isDoubtful(small, sy)
			s.faults = append(s.faults, f)
			if sy.rule != finding.YAMLParse || sy.layout {
				s.examined[sy.symptomKey] += witnessesPerSymptom / 2
			}
		}
	}
	return better
}

// shrink drops every setting that the symptom does not need.
func (s *search) shrink(t *trial, key symptomKey) *trial {
	for size := max(len(t.inputs)/2, 1); size > 0; size /= 2 {
		for end := len(t.inputs); end > 0; end -= size {
			end = min(end, len(t.inputs))
			smaller := s.observe(slices.Concat(t.inputs[:max(end-size, 0)], t.inputs[end:]))
			if _, ok := smaller.shows(key); ok {
				t = smaller
			}
		}
	}
	return t
}

// shrinkValues drops the later entries of maps and lists that the symptom does not need.
func (s *search) shrinkValues(t *trial, key symptomKey) *trial {
	for i := range t.inputs {
		for _, keep := range []int{1, 2} {
			in := slices.Clone(t.inputs)
			switch v := in[i].Value.(type) {
			case []any:
				if len(v) <= keep {
					continue
				}
				in[i].Value = v[:keep]
			case map[string]any:
				// The fields of a record belong together; the keys of a free map are ours.
				keys := slices.Sorted(maps.Keys(v))
				if len(v) <= keep || !strings.Contains(keys[0], s.tag(in[i].Path)) {
					continue
				}
				fewer := maps.Clone(v)
				maps.DeleteFunc(fewer, func(k string, _ any) bool { return !slices.Contains(keys[:keep], k) })
				in[i].Value = fewer
			default:
				continue
			}
			smaller := s.observe(in)
			if _, ok := smaller.shows(key); ok {
				t = smaller
				break
			}
		}
	}
	return t
}

func (s *search) fault(t *trial, sy symptom) *Fault {
	f := &Fault{
		Fault:    source.Fault{Rule: sy.rule, Site: sy.site, Unit: s.unit, Inputs: t.inputs, Rendering: t.out, Offset: sy.offset, Parent: sy.parent},
		Severity: sy.severity, Line: sy.line, Message: sy.message, symptom: sy,
	}
	if len(sy.inputs) > 0 {
		f.Input = sy.inputs[len(sy.inputs)-1]
	}
	if p := sy.problem; p != nil {
		f.Field, f.Error, f.Want, f.Got, f.Instead = p.Field, p.Error, p.Want, p.Got, p.Instead
		if !sy.layout {
			f.Parent = p.Parent
		}
	}
	if sy.offset < 0 {
		f.Field = s.land(t.out, source.Span{Start: len(t.out.Text), End: len(t.out.Text), Site: sy.site}).field()
		return f
	}
	s.blameWhatIsNew(t, f)
	if f.Field == "" || sy.layout {
		f.Field = s.land(t.out, source.Span{Start: f.Offset, End: f.Offset, Site: f.Site}).field()
		if sy.layout {
			f.Field = s.land(t.out, sy.span).field()
		}
	}
	return f
}

func (t *trial) prints(site *source.Site, text string) bool {
	return slices.ContainsFunc(t.out.Spans, func(span source.Span) bool { return span.Site == site && t.out.Text[span.Start:span.End] == text })
}

// blameWhatIsNew lists the sites whose output the witness brings about. A YAML
// error may show in text that is fine without the witness; the last new text
// before it is then the one at fault.
func (s *search) blameWhatIsNew(t *trial, f *Fault) {
	old := map[[2]*source.Site]bool{}
	placeOf := func(span source.Span) [2]*source.Site {
		if len(span.Via) > 0 {
			return [2]*source.Site{span.Site, span.Via[0]}
		}
		return [2]*source.Site{span.Site}
	}
	for i := len(t.inputs) - 1; i >= 0 && len(old) == 0; i-- {
		without := s.observe(slices.Concat(t.inputs[:i], t.inputs[i+1:]))
		if !without.sound() {
			continue
		}
		for _, span := range without.out.Spans {
			// A scalar that is picked from a whole section hangs on little of it.
			changes := func(p source.Path) bool {
				return p.Within(t.inputs[i].Path) || t.inputs[i].Path.Within(p) && (span.Block || !t.prints(span.Site, without.out.Text[span.Start:span.End]))
			}
			if !slices.ContainsFunc(span.Inputs, changes) {
				old[placeOf(span)] = true
			}
		}
	}
	if p := f.symptom.problem; f.Rule == finding.DuplicateKey && p != nil && p.Earlier != nil && old[placeOf(f.symptom.span)] {
		if first := spanAt(t.out, p.Earlier.KeyOffset); !old[placeOf(first)] {
			f.Suspects = append(f.Suspects, f.Site)
			f.Site, f.Line, f.Offset = first.Site, lineOf(t.out.Text, first, p.Earlier.KeyOffset), p.Earlier.KeyOffset
		}
	}
	moved := f.Rule != finding.YAMLParse || f.symptom.layout || !old[placeOf(f.symptom.span)]
	const maxSuspects = 12
	for _, span := range slices.Backward(t.out.Spans) {
		at := firstByte(t.out.Text, span)
		if at > lineEnd(t.out.Text, f.symptom.offset) || at == span.End || old[placeOf(span)] || len(f.Suspects) >= maxSuspects {
			continue
		}
		if !moved {
			f.Site, f.Line, f.Offset, moved = span.Site, lineOf(t.out.Text, span, at), at, true
			if len(span.Inputs) > 0 {
				f.Input = span.Inputs[len(span.Inputs)-1]
			}
		}
		for _, site := range append([]*source.Site{span.Site}, span.Via...) {
			if site != f.Site && !slices.Contains(f.Suspects, site) {
				f.Suspects = append(f.Suspects, site)
			}
		}
	}
}
