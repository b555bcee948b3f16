package explore

import (
	"reflect"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// fill gives other values to the inputs that a trial printed or looped over,
// each once for each place.
func (s *search) fill(t *trial) {
	// Scalars seldom disturb each other, so round n tries the nth value of all of them in one render.
	var rounds [maxVariants]source.Inputs
	for _, span := range t.out.Spans {
		for _, path := range span.Inputs {
			site := span.Site
			if len(span.Via) > 0 && span.Block {
				site = span.Via[0]
			}
			if !s.isNewPlace(t, source.Use{Path: path, How: source.Printed, Site: site}) {
				continue
			}
			current, _ := t.inputs.Value(s.src, path)
			values := s.otherValues(t, span, path, current)
			for i, e := range values[:min(len(values), maxVariants)] {
				if isContainer(e.Value) || strings.Contains(textOf(e.Value), "\n") {
					if next := s.try(t, t.inputs.With(setting(path, e))); next != nil && next.sound() && e.Basis == source.FromUsage {
						break
					}
				} else if e.Basis != source.FromUsage || i == 0 {
					rounds[i] = rounds[i].With(setting(path, e))
				}
			}
			if !isContainer(current) && len(span.Inputs) <= 2 {
				s.tryAwkward(t, span, path)
			}
		}
	}
	for _, round := range rounds {
		s.tryTogether(t, round)
	}
	for _, use := range t.out.Uses {
		s.fillUse(t, use)
	}
}

// tryTogether tries settings at once, and by halves if that fails, so that one does not hide the rest.
func (s *search) tryTogether(t *trial, settings source.Inputs) {
	if len(settings) == 0 || s.spent() {
		return
	}
	if next := s.try(t, t.inputs.With(settings...)); next != nil && t.sound() && !next.sound() && len(settings) > 1 {
		s.tryTogether(t, settings[:len(settings)/2])
		s.tryTogether(t, settings[len(settings)/2:])
	}
}

// filling is an input, by name, that has been given other values at some site.
type filling struct {
	name string
	how  source.How
	// sound is set if the trial was. A place met only in broken output is filled again from sound output.
	sound bool
}

func (s *search) isNewPlace(t *trial, use source.Use) bool {
	done, name := s.filled[use.Site], nameOf(use.Path)
	if len(done) >= 2*goalsPerSite || slices.ContainsFunc(done, func(f filling) bool { return f.name == name && f.how == use.How && (f.sound || !t.sound()) }) {
		return false
	}
	s.filled[use.Site] = append(done, filling{name, use.How, t.sound()})
	return use.Path != "" && !use.Path.Within(source.Environment) && !s.spent() && !s.src.Describe(use.Path).Fixed
}

// otherValues returns what users may set a printed input to, instead of its current value.
func (s *search) otherValues(t *trial, span source.Span, path source.Path, current any) []source.Example {
	var values []source.Example
	switch text := strings.TrimSpace(t.out.Text[span.Start:span.End]); {
	case sets(t.inputs, path) && isContainer(current):
	case isEmpty(current), isContainer(current) && span.Block && !strings.Contains(text, "\n"):
		values = s.candidates(t.inputs, path)
	default:
		values = slices.Clone(s.src.Describe(path).Examples)
	}
	return slices.DeleteFunc(values, func(e source.Example) bool { return isEmpty(e.Value) || reflect.DeepEqual(e.Value, current) })
}

// tryAwkward tries the scalars that the field invites and that YAML would misread if they were not quoted.
func (s *search) tryAwkward(t *trial, span source.Span, path source.Path) {
	text, at := t.out.Text, firstByte(t.out.Text, span)
	if !t.sound() || span.Block || at < span.End && strings.ContainsAny(text[max(at-1, 0):at+1], `"'`) {
		return
	}
	l := s.land(t.out, span)
	if !l.whole || l.ownLine || l.embedded || len(l.keys) == 0 {
		return
	}
	if l.typ == nil {
		l.typ = &kube.Type{Kinds: []source.Kind{source.String}} // the key still tells of a host or a schedule
	}
	for _, value := range kube.Awkward(l.typ, l.namedKeys()) {
		if !s.invites(t, path, value) || strings.HasPrefix(textOf(value), "*.") && namesAnObject(t.out, path) {
			continue
		}
		// An entry that an example names has a meaning of its own, so the value goes under a new key.
		at := path
		if s.Format == source.Manifests && path.Last() != "value" && !s.isTagged(path.Last()) && isFreeMap(t, path.Parent()) {
			at = path.Parent().Key(s.tag(path.Parent()))
		}
		s.try(t, t.inputs.With(source.Setting{Path: at, Value: value, Basis: source.FromField}))
	}
}

// namesAnObject reports whether an input is also part of a name, in which no wildcard can stand.
func namesAnObject(r *source.Rendering, path source.Path) bool {
	return slices.ContainsFunc(r.Spans, func(span source.Span) bool {
		if !slices.Contains(span.Inputs, path) {
			return false
		}
		key := headOf(r.Text[lineStart(r.Text, span.Start):span.Start]).key
		return (key == "secretName" || key == "name") && strings.Contains(r.Text[span.Start:span.End], ".")
	})
}

// invites reports whether users would give this input the value. A field may
// take any text, but "true" or "12" comes only through an input that does too.
func (s *search) invites(t *trial, path source.Path, value any) bool {
	input := s.src.Describe(path)
	if len(input.Kinds) > 0 && !slices.Contains(input.Kinds, source.KindOf(value)) || input.Admits != nil && !input.Admits(value) {
		return false
	}
	text, isText := value.(string)
	if s.Format == source.Manifests && strings.Contains(text, "::") {
		return false // an object's address is one that others reach it by, never the wildcard that a node binds to
	}
	if strings.HasPrefix(text, "*.") {
		// A name that the application goes by is never a wildcard; one that only routes or certifies may be.
		name := strings.ToLower(path.String())
		holds := func(word string) bool { return strings.Contains(name, word) }
		return slices.ContainsFunc([]string{"host", "dns", "sans", "commonname"}, holds) ||
			slices.ContainsFunc([]string{"domain", "fqdn"}, holds) && slices.ContainsFunc([]string{"ingress", "route", "gateway"}, holds)
	}
	if _, isItem := source.IndexOf(path.Last()); text == "*" {
		return isItem
	}
	if !isText || s.Format != source.Manifests || text != "true" && strings.Trim(text, "0123456789") != "" {
		return true
	}
	if name := strings.ToLower(path.String()); hasAnySuffix(name, "password", "image.tag", "imagetag", "images.tag") || name == "tag" {
		return text != "true"
	}
	if path.Last() == "value" {
		return printsAlone(t, path.Parent().Key("name"))
	}
	return isFreeMap(t, path.Parent())
}

// isFreeMap reports whether users choose a map's keys, which the template then prints.
func isFreeMap(t *trial, path source.Path) bool {
	return path != "" && printsAlone(t, path) && slices.ContainsFunc(t.out.Uses, func(use source.Use) bool { return use.Path == path && use.How == source.Keyed })
}

func printsAlone(t *trial, path source.Path) bool {
	return slices.ContainsFunc(t.out.Spans, func(span source.Span) bool { return !span.Block && len(span.Inputs) == 1 && span.Inputs[0] == path })
}

// fillUse tries the values that matter for an input that need not be printed where it is used.
func (s *search) fillUse(t *trial, use source.Use) {
	if use.How == source.Read || use.How == source.Printed || use.How == source.Serialised {
		return
	}
	current, _ := t.inputs.Value(s.src, use.Path)
	// A number that the search has just set is met anew: its zero is still to be tried.
	if source.KindOf(current) == source.Number && use.How == source.Tested && sets(t.inputs, use.Path) && s.isNewPlace(t, source.Use{Path: use.Path, How: source.Consumed, Site: use.Site}) {
		s.tryZero(t, use, current)
	}
	if !s.isNewPlace(t, use) {
		return
	}
	with := func(value any, basis source.Basis) source.Inputs {
		return t.inputs.With(source.Setting{Path: use.Path, Value: value, Basis: basis})
	}
	switch use.How {
	case source.Ranged, source.Keyed, source.Listed:
		if two := withTwoEntries(current, true); !sets(t.inputs, use.Path) && !reflect.DeepEqual(two, current) && use.How != source.Keyed {
			s.try(t, with(two, source.FromDefault))
		}
	case source.AsText:
		if name := strings.ToLower(use.Path.Last()); current == "" && (name == "port" || strings.HasSuffix(use.Path.Last(), "Port")) && s.invites(t, use.Path, 8081.0) && s.Format == source.Manifests {
			s.try(t, with(8081.0, source.FromField))
		}
	case source.AsNumber, source.Tested:
		if slices.Contains([]string{"maxUnavailable", "maxSurge", "minAvailable"}, use.Path.Last()) && s.invites(t, use.Path, "25%") {
			s.try(t, with("25%", source.FromField))
		}
		s.tryZero(t, use, current)
	}
}

func textOf(v any) string {
	text, _ := v.(string)
	return text
}
