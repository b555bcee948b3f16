package explore

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// lostSymptoms finds values that are mangled or misplaced in output that is valid.
func (s *search) lostSymptoms(t *trial) []symptom {
	var found []symptom
	for i, span := range t.out.Spans {
		at := firstByte(t.out.Text, span)
		if at == span.End {
			continue
		}
		rule, wrong, parent := finding.GarbledValue, s.fused(t, i, at), ""
		if text := t.out.Text[at:span.End]; wrong == "" && span.Literal {
			wrong = unbraced(text)
		} else if wrong == "" {
			wrong = s.garbled(t, span, text)
		}
		asked := strings.Contains(wrong, "%!d(float64") // no number from a values file will do for that verb
		if path, ok := s.joinedWithNothing(t, span, t.out.Text[at:span.End]); ok && wrong == "" {
			wrong, asked = fmt.Sprintf("%s is joined with no separator, which fuses its items into one word", path), true
		}
		if wrong == "" && len(span.Inputs) > 0 {
			rule = finding.MisplacedValue
			wrong, parent = s.misplaced(t, span, at)
		}
		if wrong != "" && !inComment(t.out.Text, at) {
			sy := symptomAt(t.out, at, rule, finding.Warning, wrong)
			sy.parent, sy.asked = parent, asked
			found = append(found, sy)
		}
	}
	return found
}

func inComment(text string, offset int) bool {
	return strings.HasPrefix(strings.TrimSpace(text[lineStart(text, offset):offset]), "#")
}

var (
	badVerb  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%!\w?\((\w|\[|<)[^)]*\)`) })
	exponent = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b\d(\.\d+)?e\+\d\d\b`) })
)

// unbraced says if a line of literal text has a template's expression for its value.
func unbraced(text string) string {
	if !strings.Contains(text, ": .") && !strings.Contains(text, ": $.") {
		return ""
	}
	h := headOf(strings.TrimRight(text, "\n"))
	// A short one, such as .env, is likelier a file's name.
	chain := strings.TrimPrefix(h.rest, "$")
	if strings.ContainsAny(chain, " /") || !strings.HasPrefix(chain, ".Values.") && (chain != "."+h.key || len(h.key) < 7) {
		return ""
	}
	return fmt.Sprintf("%s is written out as text, because it lacks its {{ }}", h.rest)
}

// garbled says how an action mangled what it printed, if it did.
func (s *search) garbled(t *trial, span source.Span, text string) string {
	if decoded, err := base64.StdEncoding.DecodeString(strings.Trim(text, `"`)); err == nil && bytes.Contains(decoded, []byte("%!")) && utf8.Valid(decoded) {
		text = string(decoded)
	}
	if strings.Contains(text, "%!") {
		if m := badVerb().FindString(text); m != "" && !strings.Contains(m, "<nil>") {
			return fmt.Sprintf("printf writes %s, because its verb does not fit the value (numbers from values files are floats); use %%v", m)
		}
	}
	suspect := strings.Contains(text, "[") || strings.Contains(text, "e+") || strings.Trim(text, `"`) == "0"
	if !suspect || span.Block && isSerialised(t.out, span) {
		return ""
	}
	if slices.Contains(span.Inputs, "") && strings.HasPrefix(strings.TrimLeft(text, `"`), "map[") {
		return "the whole root context is printed, as map[…], because the dot is not the value that was meant"
	}
	for _, path := range span.Inputs {
		switch value, _ := t.inputs.Value(s.src, path); v := value.(type) {
		case map[string]any:
			// Where its fields are read too, the template takes two shapes, and a switch says which.
			if len(v) > 0 && strings.Contains(text, fmt.Sprint(v)) && s.readsUnder(path) <= 1 {
				return fmt.Sprintf("%s is a map, and is printed in Go's notation, as map[…]; it must be serialised", path)
			}
		case []any:
			// A script may take that notation apart again.
			if len(v) > 1 && strings.Contains(text, fmt.Sprint(v)) && !strings.Contains(t.out.Text[span.End:lineEnd(t.out.Text, span.End)], "|") {
				return fmt.Sprintf("%s is a list, and is printed in Go's notation, which fuses its items into one; it must be serialised or joined", path)
			}
		case float64:
			node := t.verdict.At(span.End - 1)
			if m := exponent().FindString(text); m == fmt.Sprint(v) && (node == nil || node.Kind == source.String) {
				return fmt.Sprintf("%s is printed as %s, because numbers from values files are floats; pipe it through int64", path, m)
			}
		case string:
			if _, err := strconv.Atoi(v); err != nil && strings.HasSuffix(v, "%") && strings.Trim(text, `"`) == "0" {
				return fmt.Sprintf("%s turns from %q into 0, because it is converted to an integer", path, v)
			}
		}
	}
	return ""
}

// joinedWithNothing returns the list that the witness sets, if its first two items are printed as one word.
func (s *search) joinedWithNothing(t *trial, span source.Span, text string) (source.Path, bool) {
	for _, set := range t.inputs {
		items, _ := set.Value.([]any)
		if len(items) < 2 || !slices.Contains(span.Inputs, set.Path) {
			continue
		}
		// Items may bring their own brackets, so only the chart's own example can tell.
		if !slices.ContainsFunc(s.src.Describe(set.Path).Examples, func(e source.Example) bool { return !isBracketed(e.Value) }) {
			continue
		}
		if a, b := textOf(items[0]), textOf(items[1]); a != "" && b != "" && !isBracketed(items) && strings.Contains(text, a+b) {
			return set.Path, true
		}
	}
	return "", false
}

// isBracketed reports whether a list has an item that starts or ends with something other than a letter or digit.
func isBracketed(list any) bool {
	items, _ := list.([]any)
	return slices.ContainsFunc(items, func(item any) bool {
		text := textOf(item)
		return text != strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	})
}

// fused says how the span at index i ran into the scalar before it, if it did.
func (s *search) fused(t *trial, i, at int) string {
	text, span := t.out.Text, t.out.Spans[i]
	isItem := strings.HasPrefix(text[at:], "- ")
	isStray := span.Literal && strings.Trim(text[at:span.End], "]} \n") == ""
	if !isItem && !isStray || s.Format == source.KubeletFlags {
		return ""
	}
	content := at
	if isItem {
		content = min(len(text)-len(strings.TrimLeft(text[at+1:], " \n")), len(text)-1)
	}
	node := t.verdict.At(content)
	if node == nil || !node.Plain || node.Kind != source.String || node.Offset >= at {
		return ""
	}
	if isStray {
		if strings.Count(node.Text, "]")+strings.Count(node.Text, "}") > strings.Count(node.Text, "[")+strings.Count(node.Text, "{") {
			return fmt.Sprintf("a stray %q is glued to the value before it, which becomes %q", text[at:at+1], node.Text)
		}
		return ""
	}
	// A dash in the middle of a template's line is text.
	previous := spanAt(t.out, len(strings.TrimRight(text[:at], " \n"))-1)
	midLine := span.Literal && previous.Site.File == span.Site.File && previous.Site.Line == span.Site.Line && previous.Site.Start < span.Site.Start
	if inProse := span.Literal && previous.Site.End == span.Site.Start && node.Key != ""; inProse {
		return ""
	}
	if item := strings.TrimSpace(text[at:lineEnd(text, at)]); midLine || item == "-" || !strings.Contains(node.Text, item) {
		return ""
	}
	return fmt.Sprintf("a list item does not start a line of its own in its column, so it is fused with the value before it: %q", firstLine(node.Text))
}

// misplaced says where a map of labels or annotations went instead of where its name promises, and the key that it belongs under.
func (s *search) misplaced(t *trial, span source.Span, at int) (wrong, parent string) {
	path := span.Inputs[len(span.Inputs)-1]
	name := strings.ToLower(path.Last())
	want, other := "annotations", "labels"
	if strings.HasSuffix(name, other) {
		want, other = other, want
	}
	if !strings.HasSuffix(name, want) {
		return "", ""
	}
	// The map is written whole, or key by key.
	node := t.verdict.At(at)
	if node == nil || node.Parent == nil || node.Key == "" || node.KeyOffset != at && !isSerialised(t.out, span) {
		return "", ""
	}
	holder := node.Parent
	if node.Kind == source.Map && node.KeyOffset < at {
		holder = node
	}
	if holder.Parent == nil || holder.Parent.Key != "metadata" || s.printedElsewhere(t, span, path) {
		return "", ""
	}
	onWorkload := holder.Parent.Parent.Parent == nil && hasPodTemplate(holder.Parent.Parent)
	switch {
	case holder.Key == other:
		return fmt.Sprintf("%s lands among the %s, at %s", path, other, holder.Field()), want
	case strings.HasPrefix(name, "pod") && len(name) == len("pod"+want) && onWorkload:
		return fmt.Sprintf("%s lands on the workload itself, at %s, and never reaches its pods; it belongs under the pod template's metadata", path, holder.Field()), source.PodTemplate
	}
	return "", ""
}

func (s *search) printedElsewhere(t *trial, span source.Span, path source.Path) bool {
	return slices.ContainsFunc(t.out.Spans, func(other source.Span) bool {
		return (other.Site != span.Site || !slices.Equal(other.Via, span.Via)) && slices.Contains(other.Inputs, path)
	})
}

func hasPodTemplate(root *kube.Node) bool {
	spec := root.Get("spec")
	return spec != nil && (spec.Get("template") != nil || spec.Get("jobTemplate") != nil)
}
