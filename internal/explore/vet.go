package explore

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// companions returns values for the scalars that the witness left empty, if
// setting them cures the symptom: whoever turns on TLS also names a certificate.
func (s *search) companions(t *trial, sy symptom) source.Inputs {
	if t.out.Failure != nil || sy.layout || s.isEmptyDuration(t, sy) {
		return nil
	}
	var unset plan
	for _, span := range t.out.Spans {
		if !isNear(span, sy) {
			continue
		}
		for _, path := range span.Inputs {
			current, _ := t.inputs.Value(s.src, path)
			text := t.out.Text[span.Start:span.End]
			blank := strings.Trim(text, " \n\"'") == "" || strings.Contains(text, "<nil>") || strings.TrimSpace(text) == "null" && sy.rule != finding.YAMLParse
			suspect := blank || span.Site == sy.site && len(span.Inputs) == 1 && (!span.Block || sy.rule == finding.TypeMismatch && len(t.inputs) > 0)
			if suspect && isEmpty(current) && !sets(source.Inputs(unset), path) && !s.src.Describe(path).Fixed {
				unset = append(unset, source.Setting{Path: path, Value: anySample{}})
			}
		}
	}
	variants := s.realise(t.inputs, unset)
	if len(unset) == 0 || len(variants) == 0 {
		return nil
	}
	filled := s.observe(variants[0])
	if _, still := filled.shows(sy.symptomKey); still || filled.out.Failure != nil && len(filled.symptoms) > 0 {
		return nil
	}
	return slices.DeleteFunc(variants[0], func(set source.Setting) bool { return !sets(source.Inputs(unset), set.Path) })
}

// isEmptyDuration reports whether an installer's own default leaves a duration empty, which nobody is asked to fill in.
func (s *search) isEmptyDuration(t *trial, sy symptom) bool {
	p := sy.problem
	return s.Format == source.NodeConfig && len(t.inputs) == 0 && p != nil && p.Node != nil && p.Node.Type != nil && p.Node.Type.Name == "Duration"
}

// isNear reports whether a span is close enough to a symptom to be its cause.
func isNear(span source.Span, sy symptom) bool {
	const bytes = 300
	return sy.offset >= 0 && span.End >= sy.offset-bytes && span.Start <= sy.offset+bytes
}

func printedNear(t *trial, sy symptom) []source.Path {
	var paths []source.Path
	for _, span := range t.out.Spans {
		if isNear(span, sy) {
			paths = append(paths, span.Inputs...)
		}
	}
	return paths
}

// vet decides whether a symptom is the template's fault or the witness's, and how sure that is.
func (s *search) vet(t *trial, sy symptom) (finding.Severity, bool) {
	severity := sy.severity
	for i, set := range t.inputs {
		involved := sy.involves(set.Path)
		if s.isToBlame(t, sy, i, involved) {
			return severity, false
		}
		severity = atMost(severity, s.ceiling(t, sy, i, involved))
	}
	switch {
	case s.isAboutAMadeUpWord(sy), isSampleGateForKubeadm(t, sy), s.lacksWhatIsAskedFor(t, sy), isWronglyEncoded(t, sy):
		return severity, false
	case sy.rule == finding.RemovedAPI && len(t.inputs) > 0:
		severity = finding.Note
	case sy.rule == finding.DuplicateKey && s.areAlternatives(t, sy):
		return severity, false
	}
	return severity, true
}

// lacksWhatIsAskedFor reports whether the symptom is about an empty input that
// the comment on one of the witness's settings tells users to set with it.
func (s *search) lacksWhatIsAskedFor(t *trial, sy symptom) bool {
	return !sy.layout && slices.ContainsFunc(printedNear(t, sy), func(path source.Path) bool {
		value, _ := t.inputs.Value(s.src, path)
		return isEmpty(value) && slices.ContainsFunc(t.inputs, func(set source.Setting) bool {
			return !overlaps(set.Path, path) && path.Parent() != "" && strings.Contains(s.src.Describe(set.Path).Comment, path.Parent().Last()+"."+path.Last())
		})
	})
}

// isAboutAMadeUpWord reports whether the judge objects to a word that the search itself made up.
func (s *search) isAboutAMadeUpWord(sy symptom) bool {
	p := sy.problem
	if p == nil || sy.layout || sy.span.Block {
		return false
	}
	if s.Format != source.Manifests && s.isTagged(p.Got) || strings.HasSuffix(p.Got, secondKey) {
		return true // it is no flag, signal or field
	}
	return (p.Rule == finding.TypeMismatch || p.Rule == finding.InvalidValue) && p.Node != nil && p.Node.Kind == source.String && s.isTagged(p.Node.Text)
}

// isSampleGateForKubeadm reports whether kubeadm, which has gates of its own, refuses one from a sample.
func isSampleGateForKubeadm(t *trial, sy symptom) bool {
	return sy.problem != nil && (sy.rule == finding.InvalidValue || sy.rule == finding.RemovedFlag) && strings.HasPrefix(sy.problem.Field, "ClusterConfiguration.featureGates") &&
		slices.ContainsFunc(t.inputs, func(set source.Setting) bool {
			return set.Basis != source.FromUser && isContainer(set.Value) && sy.involves(set.Path)
		})
}

// isWronglyEncoded reports whether the template decoded a sample that was never encoded.
func isWronglyEncoded(t *trial, sy symptom) bool {
	isNoise := func(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r) }
	return sy.rule == finding.YAMLParse && !sy.layout && len(t.inputs) > 0 && slices.ContainsFunc(t.out.Spans, func(span source.Span) bool {
		return !span.Literal && strings.ContainsFunc(t.out.Text[span.Start:span.End], isNoise)
	})
}

// isPlain reports whether a guess is only that of some text for a string, or of some entries for a map.
func (s *search) isPlain(set source.Setting) bool {
	return source.KindOf(s.src.Describe(set.Path).Default) == source.KindOf(set.Value)
}
