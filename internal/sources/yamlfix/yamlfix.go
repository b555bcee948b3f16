// Package yamlfix proposes edits to the literal YAML and flags in a file,
// whatever template syntax stands around them. It guesses freely: the prover
// keeps only what rendering again proves.
package yamlfix

import (
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/internal/sources/lazy"
)

// Propose returns fixes for a fault within one file, likeliest first.
func Propose(fault *source.Fault, file, text string) []source.Proposal {
	f := &fixer{fault: fault, file: file, text: text, outline: outline(text)}
	for _, l := range f.suspects() {
		switch fault.Rule {
		case finding.YAMLParse:
			f.mendSyntax(l)
			f.reshapeArgs(l)
			f.punctuate(l)
			f.nudge(l)
			f.nudgeAbove(l)
		case finding.TypeMismatch:
			f.retype(l)
			f.reshapeArgs(l)
			f.punctuate(l)
			f.nudge(l)
			f.release(l)
		case finding.DuplicateKey:
			f.startItem(l)
			f.dropDuplicate(l)
		case finding.GarbledValue:
			if next, ok := f.below(l); ok {
				f.startItem(next)
				f.align(next)
			}
		case finding.RemovedAPI:
			if start, end, ok := f.findWord(l, fault.Got); ok && fault.Instead != "" {
				f.propose("releases that do not know "+fault.Instead+" then refuse the file", f.edit(start, end, fault.Instead))
			}
		case finding.UnknownField:
			f.rename(l)
			f.rehome(l)
			f.reshapeArgs(l)
			if l.key != fault.Got { // an expression writes it
				f.nudge(l)
			}
			f.adopt(l)
			f.dropUnknown(l)
		case finding.InvalidValue:
			f.mendContinuation(l)
			f.rename(l)
			f.mendValue(l)
			f.release(l)
		case finding.RemovedFlag, finding.DeprecatedFlag:
			f.dropFlag(l, "releases that still know "+fault.Got+" may need it")
		}
	}
	return f.proposals
}

type fixer struct {
	fault *source.Fault
	file  string
	// outline is the text as outline returns it.
	text, outline string
	proposals     []source.Proposal
}

func (f *fixer) edit(start, end int, text string) finding.Edit {
	return finding.Edit{File: f.file, Start: start, End: end, Text: text}
}

func (f *fixer) propose(caution string, edits ...finding.Edit) {
	same := func(p source.Proposal) bool { return slices.Equal(p.Edits, edits) }
	if len(edits) > 0 && !slices.ContainsFunc(f.proposals, same) {
		f.proposals = append(f.proposals, source.Proposal{Edits: edits, Caution: caution})
	}
}

// suspects returns the line that shows the fault, and the one that is blamed for it.
func (f *fixer) suspects() (lines []line) {
	if l, ok := f.writerOf(f.fault.Offset); ok {
		lines = append(lines, l)
	}
	if site := f.fault.Site; site != nil && site.File == f.file && site.End <= len(f.text) {
		if l := f.lineAt(site.Start); site.End <= l.end+1 && !slices.Contains(lines, l) {
			lines = append(lines, l)
		}
	}
	return lines
}

// writerOf returns the file's line that wrote a byte of the output.
func (f *fixer) writerOf(offset int) (line, bool) {
	r := f.fault.Rendering
	i := slices.IndexFunc(r.Spans, func(s source.Span) bool { return s.Start <= offset && offset < s.End })
	if i < 0 || r.Spans[i].Site == nil || r.Spans[i].Site.File != f.file {
		return line{}, false
	}
	span := r.Spans[i]
	l := f.lineAt(span.Site.Start)
	if span.Literal {
		for range strings.Count(r.Text[span.Start:offset], "\n") {
			l = f.lineAt(l.end + 1)
		}
	}
	return l, true
}

var (
	// silentTag matches what prints nothing in Jinja and Go templates, and expression what prints there or in a shell.
	silentTag  = lazy.Regexp(`(?s)\{%.*?%\}|\{#.*?#\}|\{\{-?\s*(?:(?:if|else|end|range|with)\b|/\*|\$\w+ :?=).*?\}\}`)
	expression = lazy.Regexp(`(?s:\{\{.*?\}\})|\$\{[^}\n]*\}|\$\([^)\n]*\)`)
	// entry matches a line's indentation, the dashes of list items, its key and its value.
	entry = lazy.Regexp(`^(\s*)((?:- +)*)(?:([^\s#].*?):(?: +|$))?([^\s#].*?)?\s*(?:\s#.*)?$`)
)

// outline returns text with its expressions turned into runs of x and its
// other tags into spaces, so that it reads as YAML at the same offsets.
func outline(text string) string {
	fill := func(with byte) func(string) string {
		return func(tag string) string {
			out := []byte(tag)
			for i, c := range out {
				if c != '\n' {
					out[i] = with
				}
			}
			return string(out)
		}
	}
	return expression().ReplaceAllStringFunc(silentTag().ReplaceAllStringFunc(text, fill(' ')), fill('x'))
}

// line is a line of the file without its newline, with the offsets of its parts. A part that it lacks is empty.
type line struct {
	start, end           int
	indent               int
	key                  string
	valueStart, valueEnd int
	// isItem marks the start of a list's item, and isBlank a line that adds nothing to the YAML.
	isItem, isBlank bool
	// hasTags is set if a condition or loop starts or ends in it.
	hasTags bool
}

func (f *fixer) lineAt(offset int) line {
	offset = min(offset, len(f.text))
	l := line{start: strings.LastIndexByte(f.text[:offset], '\n') + 1}
	text, _, _ := strings.Cut(f.outline[l.start:], "\n")
	l.end = l.start + len(text)
	raw := f.text[l.start:l.end]
	l.indent, l.hasTags = len(raw)-len(strings.TrimLeft(raw, " ")), silentTag().MatchString(raw)
	l.valueStart, l.valueEnd = l.end, l.end

	m := entry().FindStringSubmatchIndex(text)
	if l.isBlank = m == nil || m[4] == m[5] && m[6] < 0 && m[8] < 0; l.isBlank {
		return l
	}
	l.isItem = m[4] < m[5]
	if m[6] >= 0 {
		l.key = strings.Trim(text[m[6]:m[7]], `"'`)
	}
	if m[8] >= 0 {
		l.valueStart, l.valueEnd = l.start+m[8], l.start+m[9]
		if isJSON := m[6] >= 0 && text[m[6]] == '"'; isJSON && text[m[9]-1] == ',' {
			l.valueEnd--
		}
	}
	return l
}

// above and below return the nearest line that is not blank.
func (f *fixer) above(l line) (line, bool) {
	for l.start > 0 {
		if l = f.lineAt(l.start - 1); !l.isBlank {
			return l, true
		}
	}
	return line{}, false
}

func (f *fixer) below(l line) (line, bool) {
	for l.end+1 < len(f.text) {
		if l = f.lineAt(l.end + 1); !l.isBlank {
			return l, true
		}
	}
	return line{}, false
}

// block returns a line and those that belong under it.
func (f *fixer) block(l line) []line {
	lines := []line{l}
	for next, ok := f.below(l); ok && (next.indent > l.indent || next.indent == l.indent && next.isItem && !l.isItem); next, ok = f.below(next) {
		lines = append(lines, next)
	}
	return lines
}
