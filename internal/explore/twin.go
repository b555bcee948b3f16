package explore

import (
	"fmt"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// findDroppedInTwin finds a field that one kind of object, such as a Deployment,
// fills from a value, and its twin of another kind writes with that value's default spelt out.
func (s *search) findDroppedInTwin() {
	if len(s.src.Outline().Documented) == 0 {
		return
	}
	type printing struct {
		path source.Path
		landing
	}
	// fields are those that an input fills, by the line that they have under its default.
	fields := map[string]printing{}
	for t, span := range s.firstSpans() {
		if span.Literal || span.Block || len(span.Inputs) != 1 {
			continue
		}
		value := s.src.Describe(span.Inputs[0]).Default
		if isEmpty(value) || isContainer(value) {
			continue
		}
		// Items of a list are each their own thing, however alike.
		if l := s.land(t.out, span); l.whole && len(l.keys) > 0 && !l.embedded && !slices.Contains(l.keys, "") {
			fields[fmt.Sprintf("%s: %v", l.keys[len(l.keys)-1], value)] = printing{span.Inputs[0], l}
		}
	}
	for t, span := range s.firstSpans() {
		field, ok := fields[strings.TrimSpace(t.out.Text[span.Start:span.End])]
		if !ok || !span.Literal || slices.ContainsFunc(t.out.Uses, func(use source.Use) bool { return use.Path == field.path }) {
			continue
		}
		at := strings.LastIndex(t.out.Text[:span.End], ": ") + len(": ")
		if l := s.land(t.out, source.Span{Start: at, End: at, Site: span.Site}); l.kind == field.kind || !slices.Equal(l.keys, field.keys) {
			continue
		}
		in := s.needed(t.inputs, span.Site)
		if value, ok := s.otherValue(in, field.path); ok {
			s.addIgnored(span.Site, s.render(in.With(setting(field.path, value))), field.path,
				fmt.Sprintf("%s fills this field in another branch, but here its default is spelt out, so setting it has no effect", field.path))
		}
	}
}

// firstSpans yields each site's first span in a sound trial.
func (s *search) firstSpans() func(func(*trial, source.Span) bool) {
	return func(yield func(*trial, source.Span) bool) {
		seen := map[*source.Site]bool{}
		for _, t := range s.kept {
			for _, span := range t.out.Spans {
				if seen[span.Site] || !t.sound() {
					continue
				}
				if seen[span.Site] = true; !yield(t, span) {
					return
				}
			}
		}
	}
}

// droppedInTwinUnit finds the pod settings that one workload reads and that another, which stands in for it, does not.
func (x *Exploration) droppedInTwinUnit() []*Fault {
	var faults []*Fault
	for _, a := range x.searches {
		for _, b := range x.searches {
			if in, ok := b.standsInFor(a); ok {
				faults = append(faults, a.droppedIn(b, in)...)
			}
		}
	}
	return faults
}

// standsInFor reports whether this unit is the other's alternative: it reads
// nearly the same inputs, and the other is silent under those that make it write.
func (s *search) standsInFor(other *search) (source.Inputs, bool) {
	const fewest, share = 20, 0.75
	if s == other || s.Foreign || other.Foreign || s.Format != source.Manifests || s.gap != "" || min(len(s.reads), len(other.reads)) < fewest {
		return nil, false
	}
	common := 0
	for path := range other.reads {
		if s.reads[path] != nil {
			common++
		}
	}
	if float64(common) < share*float64(max(len(s.reads), len(other.reads))) {
		return nil, false
	}
	for _, v := range s.valid {
		if own := s.render(v.Inputs).out; strings.Contains(own.Text, " containers:") {
			theirs := other.render(v.Inputs).out
			return v.Inputs, theirs.Failure == nil && strings.TrimSpace(theirs.Text) == ""
		}
	}
	return nil, false
}

// droppedIn returns a fault for each documented input that this unit prints into its pods, and that its twin never reads.
func (s *search) droppedIn(twin *search, in source.Inputs) []*Fault {
	var faults []*Fault
	_, twinKind := kindAt(twin.render(in).out.Text, 0, 0)
	if !slices.Contains([]string{"Deployment", "DaemonSet", "StatefulSet"}, twinKind) {
		return nil
	}
	for _, path := range s.src.Outline().Documented {
		r, input := s.reads[path], s.src.Describe(path)
		if r == nil || twin.readsUnder(path) > 0 || twin.usesWhole(path) || !input.Declared || input.Site == nil || twin.readsUnder(path.Parent()) == 0 {
			continue
		}
		value, ok := s.otherValue(r.inputs, path)
		if !ok {
			continue
		}
		t := s.render(r.inputs.With(setting(path, value)))
		i := slices.IndexFunc(t.out.Spans, func(span source.Span) bool { return slices.Contains(span.Inputs, path) && span.End > span.Start })
		if i < 0 || t.out.Failure != nil {
			continue
		}
		l := s.land(t.out, t.out.Spans[i])
		about := strings.ToLower(path.String() + input.Comment)
		if !isPodSetting(path, l) || l.kind == twinKind || strings.Contains(about, strings.ToLower(l.kind)) || strings.Contains(about, strings.ToLower(twinKind)) {
			continue
		}
		witness := r.inputs.With(in...).With(setting(path, value))
		faults = append(faults, &Fault{
			Fault:    source.Fault{Rule: finding.IgnoredValue, Site: input.Site, Unit: twin.unit, Inputs: witness, Rendering: twin.render(witness).out, Offset: -1, Input: path, Field: "values." + path.String()},
			Severity: finding.Warning, Line: input.Site.Line,
			Message: fmt.Sprintf("%s reaches the pods of the %s, but the %s that takes its place does not read it, so setting it changes nothing there", path, l.kind, twinKind),
		})
	}
	return faults
}

// isPodSetting reports whether an input is named for the field of a pod that it fills.
// Storage is left out: that is where one kind of workload is meant to differ from another.
func isPodSetting(path source.Path, l landing) bool {
	keys := l.namedKeys()
	if !slices.Contains(keys, "template") || strings.HasPrefix(keys[len(keys)-1], "volume") {
		return false
	}
	return keys[len(keys)-1] == path.Last() || keys[len(keys)-1] == kube.FieldByName(path.Last())
}

// usesWhole reports whether the unit puts a map around an input to use as a whole.
func (s *search) usesWhole(path source.Path) bool {
	return readings{byPath: s.reads}.mattersAbove(path)
}
