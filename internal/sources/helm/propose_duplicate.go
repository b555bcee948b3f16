package helm

import (
	"regexp"
	"strings"
)

// proposeOnce is for a key that is written twice. Where the two have different
// scalars, only the author knows which is right, and nothing is proposed.
func (p *proposer) proposeOnce(at place) {
	f := p.fault
	start := at.lineStart(max(at.site.End-1, at.site.Start))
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
	p.proposeShifting([]place{at})
}

// proposeSharedKey is for two blocks in a row that each open the same key. The
// key moves above both, under either's condition.
func (p *proposer) proposeSharedKey(at place, start, end int) {
	second := at.enclosing()
	if second == nil || second.Keyword != "if" || second.Site.Line != at.lineNumber(start)-1 {
		return
	}
	keyLine := at.text[start : end+1]
	for _, first := range at.actions {
		if first.Keyword != "if" || first.End == nil || first.End.Site.Line != second.Site.Line-1 {
			continue
		}
		from := at.lineEnd(first.Site.End) + 1
		if !strings.HasPrefix(at.text[from:], keyLine) {
			continue
		}
		top := at.lineStart(first.Site.Start)
		margin := at.text[top:first.Site.Start]
		shared := margin + "{{- if or " + operand(first.Pipeline()) + " " + operand(second.Pipeline()) + " }}\n" + keyLine + margin + "{{- end }}\n"
		p.add(at.replace(top, top, shared), at.replace(from, from+len(keyLine), ""), at.replace(start, end+1, ""))
	}
}

func (at place) lineNumber(offset int) int { return 1 + strings.Count(at.text[:offset], "\n") }

func operand(pipeline string) string {
	if strings.Contains(pipeline, " ") {
		return "(" + pipeline + ")"
	}
	return pipeline
}
