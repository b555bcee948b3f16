package helm

import (
	"regexp"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// proposeOnce is for a key that is written twice. Where the two have different
// scalars, only the author knows which is right, and nothing is proposed.
func (p *proposer) proposeOnce(at place) {
	f := p.fault
	start := at.lastLineStart()
	end := at.lineEnd(start)
	line, output := at.text[start:end], f.Rendering.Text
	written := output[strings.LastIndexByte(output[:f.Offset], '\n')+1:]
	written, _, _ = strings.Cut(written, "\n")
	switch key, value, _ := strings.Cut(strings.TrimSpace(line), ":"); {
	case key == "apiVersion" && indentOf(line) == 0:
		p.add(at.replace(start, start, "---\n"))
	case at.action != nil:
		// The same value is printed here once more.
		if from, to, ok := at.blockLines(at.enclosing()); ok && strings.Count(at.text[from:to], "\n") == 2 {
			p.add(at.replace(from, min(to+1, len(at.text)), ""))
		}
	case value == "" || value == " []" || value == " {}" || strings.Count(output, written+"\n") > 1 && !strings.Contains(line, "{{- "):
		// Without the second key, what stands under it joins the first.
		if loop := at.enclosing(); loop != nil && loop.Keyword == "range" && loop.Site.Line == at.lineNumber(start)-1 {
			top := at.lineStart(loop.Site.Start)
			p.add(at.replace(top, end+1, line+"\n"+at.text[top:start])) // the key goes above its loop
		}
		p.proposeSharedKey(at, start, end)
		p.add(at.replace(start, min(end+1, len(at.text)), ""))
	case regexp.MustCompile(`^ \{\{-.*nindent \d+ -?\}\}$`).MatchString(value):
		p.add(at.replace(start+indentOf(line), end, strings.TrimSpace(value)))
	}
	if at.action == nil {
		p.proposeJoining(at, start, end)
	}
	p.proposeShifting([]place{at})
}

// proposeSharedKey is for two blocks in a row that each open the same key.
func (p *proposer) proposeSharedKey(at place, start, end int) {
	second := at.enclosing()
	if !isGuard(second) || second.Site.Line != at.lineNumber(start)-1 {
		return
	}
	for _, first := range at.actions {
		if isGuard(first) && first.End.Site.Line == second.Site.Line-1 && at.firstLineOf(first) == at.text[start:end+1] {
			p.add(append(at.keyAboveBoth(first, second), at.replace(start, end+1, ""))...)
		}
	}
}

// proposeKeyForBoth is for entries whose key only the block before theirs writes.
func (p *proposer) proposeKeyForBoth(at place) {
	second := at.enclosing()
	if !isGuard(second) {
		return
	}
	const reach = 12
	for _, first := range slices.Backward(at.actions) {
		if isGuard(first) && first.Parent == second.Parent && first.End.Site.Line < second.Site.Line && first.End.Site.Line >= second.Site.Line-reach && opensBlock(at.firstLineOf(first)) {
			p.add(at.keyAboveBoth(first, second)...)
			return
		}
	}
}

// keyAboveBoth moves the key that starts the first block above it, under either block's condition.
func (at place) keyAboveBoth(first, second *action) []finding.Edit {
	top, from, key := at.lineStart(first.Site.Start), at.lineEnd(first.Site.End)+1, at.firstLineOf(first)
	margin := at.text[top:first.Site.Start]
	shared := margin + "{{- if or " + operand(first.Pipeline()) + " " + operand(second.Pipeline()) + " }}\n" + key + margin + "{{- end }}\n"
	return []finding.Edit{at.replace(top, top, shared), at.replace(from, from+len(key), "")}
}

// proposeJoining moves the block that writes a key again, without that key, to just under the key's first line.
func (p *proposer) proposeJoining(at place, start, end int) {
	from, to, ok := at.blockLines(at.enclosing())
	line := at.text[start:end]
	key, value, _ := strings.Cut(line, ":")
	// Two structs may each set the same field, so only collections are joined.
	isCollection := source.IsCollection(key) && !strings.HasSuffix(key, "resources") || strings.HasSuffix(key, " env")
	if !ok || !isCollection || at.lineEnd(from)+1 != start || to == len(at.text) {
		return
	}
	entries := at.text[end+1 : to+1]
	if strings.HasSuffix(key, " env") && strings.Contains(entries, "$(") {
		return // a variable can refer only to those before it
	}
	if value = strings.TrimSpace(value); value != "" {
		entries = line[:indentOf(line)] + "  " + value + "\n" + entries
	}
	for offset, above := range at.linesAbove(from) {
		if above == key+":" && at.blockAround(offset) == at.blockAround(from) {
			under := offset + len(above) + 1
			p.add(at.replace(under, under, at.text[from:start]+entries), at.replace(from, to+1, ""))
		}
		if above == key+":" || indentOf(above) < indentOf(line) {
			return
		}
	}
}

func isGuard(a *action) bool {
	return a != nil && a.End != nil && (a.Keyword == "if" || a.Keyword == "with") && !strings.Contains(a.Body, ":=")
}

// firstLineOf returns the line after the one that opens a block, with its line break.
func (at place) firstLineOf(block *action) string {
	from := min(at.lineEnd(block.Site.End)+1, len(at.text))
	return at.text[from:min(at.lineEnd(from)+1, len(at.text))]
}

func (at place) lineNumber(offset int) int { return 1 + strings.Count(at.text[:offset], "\n") }

func operand(pipeline string) string {
	if strings.Contains(pipeline, " ") {
		return "(" + pipeline + ")"
	}
	return pipeline
}
