package yamlfix

import (
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/sources/lazy"
)

// mendSyntax tries the usual causes of a YAML error, whose line is often not the faulty one.
func (f *fixer) mendSyntax(l line) {
	f.propose("", f.lexicalFixes(l)...)
	f.quote(l)
	// Such slips come in numbers, and each may hide the next.
	var all []finding.Edit
	for _, written := range f.writtenLines() {
		all = append(all, f.lexicalFixes(written)...)
	}
	f.propose("", append(all, f.quoteMisread()...)...)

	if colon := unspacedColon().FindStringIndex(f.outline[l.start:l.end]); colon != nil && l.key == "" {
		f.propose("", f.edit(l.start+colon[1]-1, l.start+colon[1]-1, " "))
	}
	if equals := assignment().FindStringIndex(f.outline[l.start:l.end]); equals != nil {
		f.propose("", f.edit(l.start+equals[1]-1, l.start+equals[1], ": "))
	}
	if isQuoted(f.value(l)) && strings.HasSuffix(f.value(l), f.value(l)[:1]+f.value(l)[:1]) {
		f.propose("", f.edit(l.valueEnd-1, l.valueEnd, ""))
	}
	f.align(l)
	if next, ok := f.below(l); ok {
		f.align(next)
	}
}

var (
	unspacedColon = lazy.Regexp(`^\s*[\w.-]+:[^\s:]`)
	assignment    = lazy.Regexp(`^\s*\w[\w.-]*=`)
)

// quoteMisread quotes each expression whose output ends its line with a colon, as "::" does, or starts with a star.
func (f *fixer) quoteMisread() (edits []finding.Edit) {
	r := f.fault.Rendering
	for _, span := range r.Spans {
		if span.Literal || span.Start == span.End || !strings.HasPrefix(r.Text[span.End-1:], ":\n") && r.Text[span.Start] != '*' {
			continue
		}
		if l, ok := f.writerOf(span.Start); ok && (l.key != "" || l.isItem) && f.value(l) != "" && !isQuoted(f.value(l)) {
			if edit := f.wrap(l.valueStart, l.valueEnd, `"`, `"`)[0]; !slices.Contains(edits, edit) {
				edits = append(edits, edit)
			}
		}
	}
	return edits
}

// writtenLines returns the lines from the first to the last that wrote the output.
func (f *fixer) writtenLines() (lines []line) {
	first, last := len(f.text), 0
	for _, span := range f.fault.Rendering.Spans {
		if span.Site != nil && span.Site.File == f.file {
			first, last = min(first, span.Site.Start), max(last, span.Site.End)
		}
	}
	for at := first; at < last; at = lines[len(lines)-1].end + 1 {
		lines = append(lines, f.lineAt(at))
	}
	return lines
}

// lexicalFixes replaces the tabs that indent a line, closes its open quote, and quotes a value that ends in a colon.
func (f *fixer) lexicalFixes(l line) (edits []finding.Edit) {
	raw := f.text[l.start:l.end]
	if indent := raw[:len(raw)-len(strings.TrimLeft(raw, " \t"))]; strings.Contains(indent, "\t") && !l.isBlank {
		edits = append(edits, f.edit(l.start, l.start+len(indent), strings.ReplaceAll(indent, "\t", "  ")))
	}
	if value := f.value(l); isQuoted(value) && strings.Count(value, value[:1]) == 1 {
		edits = append(edits, f.edit(l.valueEnd, l.valueEnd, value[:1]))
	}
	if value := f.value(l); l.key != "" && !isQuoted(value) && strings.HasSuffix(value, ":") {
		edits = append(edits, f.wrap(l.valueStart, l.valueEnd, `"`, `"`)...)
	}
	return edits
}

// colonless matches up to the end of the key in a line that lacks the colon after it.
var colonless = lazy.Regexp(`^(\s*(?:- +)?[a-zA-Z][\w./-]*) +[^\s:]`)

// punctuate adds the colon, comma or dash that a line, or the one above it, lacks.
func (f *fixer) punctuate(l line) {
	lines := []line{l}
	if previous, ok := f.above(l); ok {
		lines = append(lines, previous)
	}
	for _, l := range lines {
		text := f.outline[l.start:l.end]
		if m := colonless().FindStringSubmatch(text); m != nil {
			f.propose("", f.edit(l.start+len(m[1]), l.start+len(m[1]), ":"))
		}
		if strings.HasPrefix(strings.TrimSpace(text), `"`) && l.key != "" && l.valueEnd == l.end && !strings.ContainsAny(text[len(text)-1:], "{[") {
			f.propose("", f.edit(l.end, l.end, ","))
		}
	}
	for _, l := range lines {
		f.startItem(l)
	}
}

// startItem gives a dash to a line that has no key, or the key with which items start.
func (f *fixer) startItem(l line) {
	if l.isItem || l.isBlank || l.key != "" && !slices.Contains([]string{"name", "key", "effect", "hostPath"}, l.key) {
		return
	}
	column := max(l.indent-len("- "), 0)
	f.propose("", f.edit(l.start+column, l.start+l.indent, "- "))
}
