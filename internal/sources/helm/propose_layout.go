package helm

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/leadline/leadline/internal/finding"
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
	if kind != source.Map && kind != source.List || strings.Contains(pipeline, "toYaml") || at.joinsItems() {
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
			edit := at.untrim(a)
			p.add(edit)
			all = append(all, edit)
		}
		if a.TrimLeft && a.Keyword == "" && !strings.Contains(a.Body, "nindent") && !strings.Contains(a.Body, ":=") {
			p.add(at.replace(a.Site.Start+2, a.Site.Start+3, ""))
		}
	}
	if block := at.enclosing(); block != nil && block.TrimRight && block.End.TrimRight {
		p.add(at.untrim(block), at.untrim(block.End))
	}
	p.add(all...)
}

// columnOf returns the column in which the line at an offset writes, or -1 if it writes nothing.
func (at place) columnOf(offset int) int {
	line := at.text[offset:at.lineEnd(offset)]
	if _, width := withoutIndent(strings.Trim(line, " {}-")); width >= 0 || controlLine().MatchString(line) {
		return width
	}
	return indentOf(line)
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
