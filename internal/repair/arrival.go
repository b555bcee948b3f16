package repair

import (
	"slices"
	"strings"
	"unicode"

	"github.com/leadline/leadline/internal/explore"
	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// takesEffect reports whether the output now depends on the ignored value.
func (p prover) takesEffect(a attempt) bool {
	without := slices.DeleteFunc(slices.Clone(a.outcome.Inputs), func(set source.Setting) bool { return set.Path == p.fault.Input })
	text := a.outcome.Rendering.Text
	return text != a.x.Source.Render(p.fault.Unit, without).Text && text != p.fault.Rendering.Text
}

// arrives reports whether the output still holds all that the witness put into
// it. A patch that guards or deletes the faulty text away proves nothing.
func arrives(f *explore.Fault, after explore.Outcome) bool {
	old, text := f.Rendering.Text, after.Rendering.Text
	if f.Rule == finding.DuplicateKey {
		return strings.Contains(text, f.Field[strings.LastIndexByte(f.Field, '.')+1:])
	}
	if f.Rule == finding.RemovedFlag || f.Rule == finding.DeprecatedFlag || f.Rule == finding.UnknownField && len(f.Inputs) == 0 {
		return true
	}
	for _, set := range after.Inputs {
		if set.Basis == source.FromSample {
			continue // a command's output is there to be filtered
		}
		for _, word := range words(set.Value) {
			printedHere := f.Rendering.Failure != nil && f.Input != "" && f.Input.Within(set.Path) && printed(after.Rendering, f.Input)
			if (strings.Contains(old, word) || printedHere) && !strings.Contains(text, word) {
				return false
			}
		}
	}
	return countWords(text) >= countWords(old)-2
}

// makesHollowContainer reports whether the edits have made a container of an item that has only a name, such as a variable or a mount.
func makesHollowContainer(a attempt) bool {
	return slices.ContainsFunc(a.outcome.Rendering.Spans, func(span source.Span) bool {
		i := strings.Index(a.outcome.Rendering.Text[span.Start:span.End], "- name:")
		if i < 0 || !a.edits.wrote(span.Site) {
			return false
		}
		name := a.outcome.Verdict.At(span.Start + i + len("- "))
		return name != nil && name.Parent != nil && name.Parent.Type != nil && name.Parent.Type.Name == "Container" && len(name.Parent.Children) == 1
	})
}

// countWords leaves out what only spells a map's entry as a list's item.
func countWords(text string) int {
	return len(slices.DeleteFunc(strings.Fields(text), func(word string) bool { return word == "-" || word == "name:" || word == "value:" }))
}

func printed(r *source.Rendering, path source.Path) bool {
	return slices.ContainsFunc(r.Spans, func(span source.Span) bool { return span.Block && slices.Contains(span.Inputs, path) })
}

// words returns the single-line strings in a value.
func words(v any) []string {
	var all []string
	switch v := v.(type) {
	case string:
		all = strings.FieldsFunc(v, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '=' }) // a patch may take a list apart
	case []any:
		for _, item := range v {
			all = append(all, words(item)...)
		}
	case map[string]any:
		for _, entry := range v {
			all = append(all, words(entry)...)
		}
	}
	return all
}
