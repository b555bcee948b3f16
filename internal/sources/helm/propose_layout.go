package helm

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

var (
	trailingIndent = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?s)^(.*?)\s*\|\s*(n?indent)\s+(\d+)(\s*\|\s*trim)?$`)
	})
	controlLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*(\{\{.*|#.*)?$`) })
)

// withoutIndent splits "toYaml . | indent 4" into "toYaml ." and 4; the width is -1 if there is none.
func withoutIndent(body string) (pipeline string, width int) {
	if m := trailingIndent().FindStringSubmatch(body); m != nil {
		width, _ = strconv.Atoi(m[3])
		return m[1], width
	}
	return body, -1
}

// linesAbove yields the lines of literal YAML above a site, nearest first, with their offsets.
func (at place) linesAbove(offset int) func(func(int, string) bool) {
	return func(yield func(int, string) bool) {
		for end := at.lineStart(offset) - 1; end > 0; end = at.lineStart(end) - 1 {
			start := at.lineStart(end)
			if line := at.text[start:end]; !controlLine().MatchString(line) && !yield(start, line) {
				return
			}
		}
	}
}

// keyColumn returns the column of a line's key, past any dash.
func keyColumn(line string) int { return len(line) - len(strings.TrimLeft(line, " -")) }

func opensBlock(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasSuffix(line, ":") || strings.HasSuffix(line, "|") || strings.HasSuffix(line, "|-")
}

// columns returns where text at this site may belong, likeliest first: under
// the key just above, or beside one of the lines that lead up to it.
func (at place) columns(current int) []int {
	if before := at.before(); opensBlock(before) {
		if current > keyColumn(before) {
			return []int{current, keyColumn(before) + 2}
		}
		return []int{keyColumn(before) + 2}
	}
	var columns []int
	limit := len(at.text)
	for offset, line := range at.linesAbove(at.site.Start) {
		// A key that an action has filled already takes no more literal text.
		filled := at.action == nil && strings.Contains(at.text[offset:at.site.Start], "indent ")
		if len(columns) == 0 && opensBlock(line) && !filled {
			if current >= keyColumn(line) {
				return []int{current, keyColumn(line) + 2}
			}
			return []int{keyColumn(line) + 2}
		}
		for _, column := range []int{keyColumn(line), indentOf(line)} {
			if column < limit {
				columns, limit = append(columns, column), column
			}
		}
	}
	if current < 0 {
		return columns
	}
	slices.SortStableFunc(columns, func(a, b int) int { return max(a-current, current-a) - max(b-current, current-b) })
	return slices.Concat([]int{current}, columns[:min(len(columns), 3)])
}

// proposeColumns indents an action's text alike, in each column where it may belong.
func (p *proposer) proposeColumns(at place) {
	if at.action == nil || at.action.Keyword != "" && at.action.Keyword != "template" {
		return
	}
	pipeline, width := withoutIndent(at.action.Body)
	if at.action.Keyword == "template" {
		pipeline = "include " + at.action.Pipeline()
	}
	if width >= 0 || strings.Contains(pipeline, "toYaml") || strings.HasPrefix(pipeline, "include ") && strings.TrimSpace(at.before()) == "" {
		p.proposeBlock(at, pipeline, width)
	}
}

func (p *proposer) proposeBlock(at place, pipeline string, width int) {
	before := at.before()
	if strings.TrimSpace(before) == "-" {
		p.add(at.replace(at.site.Start, at.site.End, fmt.Sprintf("{{ %s | indent %d | trim }}", pipeline, len(before))))
		return
	}
	for _, column := range at.columns(width) {
		// The old way of writing it, from the first column, stays as it is.
		if before == "" && !at.action.TrimLeft && strings.Contains(at.action.Body, " indent ") {
			p.add(at.body(at.action, fmt.Sprintf("%s | indent %d", pipeline, column)))
		}
		p.add(at.replace(at.site.Start, at.site.End, fmt.Sprintf("{{- %s | nindent %d }}", pipeline, column)))
	}
}

// proposeSerialising is for a map or list that is printed as if it were text.
func (p *proposer) proposeSerialising(at place) {
	kind := source.KindOf(p.value())
	if at.action == nil || at.action.Keyword != "" {
		return
	}
	pipeline, width := withoutIndent(at.action.Body)
	if block := at.enclosing(); block != nil && block.Keyword == "range" && strings.HasPrefix(pipeline, "toYaml .") && !strings.Contains(block.Body, ":=") {
		p.add(at.body(block, "with "+block.Pipeline()))
	}
	// A default that comes after toYaml is never taken: an empty map has become "{}".
	if first, fallback, ok := strings.Cut(pipeline, " | default "); ok && strings.HasPrefix(first, "toYaml ") {
		p.add(at.body(at.action, strings.Replace(at.action.Body, pipeline, "toYaml ("+strings.TrimPrefix(first, "toYaml ")+" | default "+fallback+")", 1)))
	}
	if kind != source.Map && kind != source.List || strings.Contains(pipeline, "toYaml") {
		return
	}
	pipeline = strings.TrimSuffix(pipeline, " | quote")
	switch words := strings.Fields(pipeline); {
	case len(words) == 1:
		pipeline = "toYaml " + pipeline
	case len(words) == 3 && words[0] == "tpl":
		pipeline = fmt.Sprintf("tpl (toYaml %s) %s", words[1], words[2])
	default:
		pipeline += " | toYaml"
	}
	p.proposeBlock(at, pipeline, width)
	p.add(at.body(at.action, strings.ReplaceAll(pipeline, "toYaml", "toJson")))
}

// proposeUnchomping gives back a line break that a trim marker near the site takes away.
func (p *proposer) proposeUnchomping(at place) {
	i, _ := slices.BinarySearchFunc(at.actions, at.site.Start, func(a *action, start int) int { return a.Site.Start - start })
	var all []finding.Edit
	for _, j := range []int{i - 1, i, i - 2, i + 1, i - 3, i + 2} {
		if j < 0 || j >= len(at.actions) {
			continue
		}
		a := at.actions[j]
		if a.TrimRight {
			edit := at.replace(a.Site.End-3, a.Site.End-2, "")
			p.add(edit)
			all = append(all, edit)
		}
		if a.TrimLeft && a.Keyword == "" && !strings.Contains(a.Body, "nindent") && !strings.Contains(a.Body, ":=") {
			p.add(at.replace(a.Site.Start+2, a.Site.Start+3, ""))
		}
	}
	if block := at.enclosing(); block != nil && block.TrimRight && block.End.TrimRight {
		p.add(at.replace(block.Site.End-3, block.Site.End-2, ""), at.replace(block.End.Site.End-3, block.End.Site.End-2, ""))
	}
	p.add(all...)
}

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

// columnOf returns the column in which the line at an offset writes, or -1 if it writes nothing.
func (at place) columnOf(offset int) int {
	line := at.text[offset:at.lineEnd(offset)]
	if _, width := withoutIndent(strings.Trim(line, " {}-")); width >= 0 || controlLine().MatchString(line) {
		return width
	}
	return indentOf(line)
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
		untrim = at.replace(block.Site.End-3, block.Site.End-2, "")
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

// shifted returns the edit that moves the lines in [start, end) sideways, and their indent widths with them.
func (at place) shifted(start, end, by int) finding.Edit {
	width := regexp.MustCompile(`indent (\d+)`)
	lines := strings.Split(at.text[start:end], "\n")
	for i, line := range lines {
		if indentOf(line) > 0 || !strings.HasPrefix(line, "{{") && line != "" {
			line = strings.Repeat(" ", max(indentOf(line)+by, 0)) + strings.TrimLeft(line, " ")
		}
		lines[i] = width.ReplaceAllStringFunc(line, func(call string) string {
			n, _ := strconv.Atoi(call[len("indent "):])
			return "indent " + strconv.Itoa(max(n+by, 0))
		})
	}
	return at.replace(start, end, strings.Join(lines, "\n"))
}
