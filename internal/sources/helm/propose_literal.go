package helm

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
)

// proposeLiteral is for a line of literal YAML: a misspelt key, a stray character, a wrong column.
func (p *proposer) proposeLiteral(at place) {
	f := p.fault
	start, end := at.lineStart(at.site.Start+indentOf(strings.TrimLeft(at.content(), "\n"))), 0
	if strings.HasPrefix(at.content(), "\n") {
		start = at.site.Start + 1
	}
	end = at.lineEnd(start)
	line := at.text[start:end]
	if i := strings.Index(line, f.Got+":"); f.Rule == finding.UnknownField && f.Instead != "" && i >= 0 {
		p.add(at.replace(start+i, start+i+len(f.Got), f.Instead))
	}
	if trimmed := strings.TrimRight(line, " "); f.Rule == finding.YAMLParse && strings.HasSuffix(trimmed, ",") {
		p.add(at.replace(start+len(trimmed)-1, end, ""))
	}
	if f.Rule == finding.YAMLParse && strings.Count(at.text[:start], "[") > strings.Count(at.text[:start], "]") {
		p.add(at.replace(end, end, ",")) // an item of a list in brackets
	}
	if f.Rule == finding.YAMLParse && strings.Count(line, `"`)%2 == 1 {
		p.add(at.replace(end, end, `"`))
	}
	if m := regexp.MustCompile(`(?:^|[^{])(\{)-? *\$?\.[^{}]*\}\}`).FindStringSubmatchIndex(line); m != nil {
		p.add(at.replace(start+m[2], start+m[3], "{{"))
	}
	p.proposeUnnesting(at, start, line)
	if controlLine().MatchString(line) && at.action != nil && strings.Contains(line, "indent") {
		return
	}
	// The line moves with what stands under it.
	last := end
	for last < len(at.text) {
		next := at.text[last+1 : at.lineEnd(last+1)]
		if !opensBlock(line) && !strings.HasPrefix(strings.TrimSpace(line), "- ") || indentOf(next) <= indentOf(line) && !strings.Contains(next, "indent ") {
			break
		}
		last += 1 + len(next)
	}
	columns := at.columns(indentOf(line))
	home := f.Parent
	if home == "" && f.Instead == "" && last == end && strings.HasSuffix(f.Field, ".metadata."+f.Got) {
		home = "labels" // a stray scalar in metadata has most often slipped out of them
	}
	for _, above := range at.linesAbove(start) {
		if home != "" && strings.TrimLeft(strings.TrimSpace(above), "- ") == home+":" {
			columns = slices.Insert(columns, 0, keyColumn(above)+2)
			break
		}
	}
	for _, column := range columns {
		// What stands under a key may be in the right column already.
		if last > end && opensBlock(line) && column != indentOf(line) && at.columnOf(end+1) == keyColumn(line)+column-indentOf(line)+2 {
			p.add(at.shifted(start, end, column-indentOf(line)))
		}
		p.add(at.shifted(start, last, column-indentOf(line)))
	}
}

// proposeKey is for a value that is written without the key that its name says it belongs under.
func (p *proposer) proposeKey(at place) {
	for start, above := range at.linesAbove(at.site.Start) {
		if strings.TrimSpace(above) == p.fault.Input.Last() {
			p.add(at.replace(start+len(above), start+len(above), ":"))
		}
		break
	}
	if at.action == nil || strings.TrimSpace(at.before()) != "" || kube.TypeByName(p.fault.Input.Last()) == nil {
		return
	}
	pipeline, width := withoutIndent(at.action.Body)
	if width < 0 {
		return
	}
	key, start := kube.FieldByName(p.fault.Input.Last()), at.lineStart(at.site.Start)
	var untrim finding.Edit // the key needs the line break before it
	if block := at.enclosing(); block != nil && block.TrimRight && block.Site.Line == at.site.Line-1 {
		untrim = at.untrim(block)
	}
	for _, column := range []int{width - 2, width} {
		margin := strings.Repeat(" ", max(column, 0))
		p.add(untrim, at.replace(start, at.site.End, fmt.Sprintf("%s%s:\n%s  {{- %s | nindent %d }}", margin, key, margin, pipeline, len(margin)+2)))
	}
}

// proposeUnnesting drops a key that is written under itself, and gives its content to the outer one.
func (p *proposer) proposeUnnesting(at place, start int, line string) {
	key, rest, _ := strings.Cut(strings.TrimSpace(line), ":")
	if pipeline, width := withoutIndent(strings.Trim(rest, " {}-")); width >= 0 && strings.HasSuffix(p.fault.Field, "."+key+"."+key) {
		p.add(at.replace(start+indentOf(line), start+len(line), fmt.Sprintf("{{- %s | nindent %d }}", pipeline, indentOf(line))))
	}
}
