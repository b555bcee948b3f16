package helm

import (
	"path"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/source"
)

// proposeLifting moves a field up to the ancestor that has it, in front of that ancestor's child.
func (p *proposer) proposeLifting(at place) {
	start := at.lastLineStart()
	column, end := indentOf(at.text[start:]), at.lineEnd(start)
	if block := at.enclosing(); block != nil && block.Site.Line == at.lineNumber(start)-1 {
		if from, to, ok := at.blockLines(block); ok {
			start, end = from, to
		}
	}
	if p.fault.Parent == "" || end == len(at.text) {
		return
	}
	child, limit := -1, column
	for offset, line := range at.linesAbove(start) {
		// A list's key may stand in the column of its dashes.
		keyOfList := opensBlock(line) && indentOf(line) == limit && child >= 0 && strings.HasPrefix(at.text[child+limit:], "- ")
		if indentOf(line) >= limit && !keyOfList {
			continue
		}
		if strings.TrimLeft(strings.TrimSpace(line), "- ") == p.fault.Parent+":" && child >= 0 {
			p.add(at.replace(child, child, at.shifted(start, end, limit-column).Text+"\n"), at.replace(start, end+1, ""))
			return
		}
		child, limit = offset, indentOf(line)
	}
}

// proposeRehoming moves a field, with the block around it, to the top of the map in which it belongs.
func (p *proposer) proposeRehoming(at place) {
	block := at.enclosing()
	if block != nil && block.Keyword == "range" && block.Parent != nil && fieldIndex(block.Parent.Body, "."+p.fault.Input.Last()) >= 0 {
		block = block.Parent // a loop goes with its guard
	}
	start, end, ok := at.blockLines(block)
	if !ok || p.fault.Parent == "" || end == len(at.text) {
		return
	}
	first := at.lineEnd(start) + 1
	homes := at.linesOf(p.fault.Parent + ":")
	if p.fault.Parent == source.PodTemplate {
		homes = at.podMetadata(homes)
	}
	for _, home := range homes {
		column := indentOf(at.text[home:]) + 2
		moved := at.shifted(start, end, column-at.columnOf(first)).Text
		if p.fault.Parent == source.PodTemplate {
			home, moved = at.joined(home, start, end, path.Ext(p.fault.Field)[1:]+":")
		}
		// Under somebody else's condition, it would arrive only by luck.
		if to := at.lineEnd(home) + 1; (to < start || to > end+1) && to <= len(at.text) && at.blockAround(home) == at.blockAround(start) {
			p.add(at.replace(to, to, moved+"\n"), at.replace(start, end+1, ""))
		}
	}
}

// linesOf returns the offsets of the lines that hold only this text.
func (at place) linesOf(text string) []int {
	var offsets []int
	for offset := 0; offset < len(at.text); offset = at.lineEnd(offset) + 1 {
		if strings.TrimSpace(at.text[offset:at.lineEnd(offset)]) == text {
			offsets = append(offsets, offset)
		}
	}
	return offsets
}

// podMetadata returns the metadata line that follows the first of these template lines below the site.
func (at place) podMetadata(templates []int) []int {
	for _, offset := range at.linesOf("metadata:") {
		if offset > at.site.Start && slices.Contains(templates, at.lineStart(offset-1)) {
			return []int{offset}
		}
	}
	return nil
}

// joined returns the block in [start, end) as it must be written to put its
// entries under a key of the map at home, and the line that it then follows.
// The block and the map may each have that key already, or lack it.
func (at place) joined(home, start, end int, key string) (after int, block string) {
	after, column := home, indentOf(at.text[home:])+2
	for _, offset := range at.linesOf(key) {
		if offset > home && indentOf(at.text[offset:]) == column && !strings.Contains(at.text[home:offset], "spec:") {
			after = offset
		}
	}
	first := at.lineEnd(start) + 1
	hasKey := slices.Contains(at.linesOf(key), first)
	if !hasKey {
		column += 2
	}
	lines := strings.Split(at.shifted(start, end, column-at.columnOf(first)).Text, "\n")
	switch {
	case hasKey && after != home:
		lines = slices.Delete(lines, 1, 2)
	case !hasKey && after == home:
		lines = slices.Insert(lines, 1, strings.Repeat(" ", column-2)+key)
	}
	return after, strings.Join(lines, "\n")
}

// blockLines returns the whole lines of the block around the site, if it has lines of its own.
func (at place) blockLines(block *action) (start, end int, ok bool) {
	if block == nil || block.Keyword == "define" {
		return 0, 0, false
	}
	start, end = at.lineStart(block.Site.Start), at.lineEnd(block.End.Site.End)
	const maxLines = 30
	return start, end, strings.TrimSpace(at.text[start:block.Site.Start]+at.text[block.End.Site.End:end]) == "" && block.End.Site.Line-block.Site.Line < maxLines
}

// proposeShifting moves a whole block sideways.
func (p *proposer) proposeShifting(places []place) {
	at := places[0]
	for block := at.enclosing(); block != nil && block.End != nil; block = block.Parent {
		if start, end, ok := at.blockLines(block); ok {
			for _, by := range []int{-2, 2, -4, 4} {
				p.add(at.shifted(start, end, by))
			}
		}
	}
}

// proposeMoving moves a block up, to just after the last line in its own
// column: something shallower has been put between it and its siblings.
func (p *proposer) proposeMoving(at place) {
	start, end, ok := at.blockLines(at.enclosing())
	if !ok || end == len(at.text) {
		return
	}
	column := indentOf(at.text[at.lastLineStart():])
	if at.action != nil {
		if _, column = withoutIndent(at.action.Body); column < 0 {
			return
		}
	}
	for offset := range at.linesAbove(at.site.Start) {
		if offset >= start {
			return // the block has a key of its own
		}
		break
	}
	const reach = 12
	interrupted := false
	for offset, passed := start, 0; passed <= reach && offset > 0; passed++ {
		lineEnd := offset
		offset = at.lineStart(offset - 1)
		written := at.columnOf(offset)
		if written >= column && interrupted {
			to := at.afterBlocksAround(lineEnd, start)
			p.add(at.replace(to, to, at.text[start:end+1]), at.replace(start, end+1, ""))
			interrupted = false
		}
		interrupted = interrupted || written >= 0 && written < column
	}
}

// proposeClearing is for items that are cut off from their list by an action that
// writes fields beside the list's key. That action moves up, in front of the key.
func (p *proposer) proposeClearing(at place) {
	const reach = 45
	own := at.lastLineStart()
	for _, a := range slices.Backward(at.actions) {
		_, column := withoutIndent(a.Body)
		if a.Site.End > own || a.Site.Line < at.site.Line-reach || column < 0 || column > at.columnOf(own) {
			continue
		}
		start, end := at.lineStart(a.Site.Start), at.lineEnd(a.Site.End)
		if from, to, ok := at.blockLines(a.Parent); ok && to < own {
			start, end = from, to
		}
		for key, line := range at.linesAbove(start) {
			if indentOf(line) > column || strings.HasPrefix(line[indentOf(line):], "- ") {
				continue
			}
			if indentOf(line) == column && opensBlock(line) && at.blockAround(key) == at.blockAround(start) {
				p.add(at.replace(key, key, at.text[start:end+1]), at.replace(start, end+1, ""))
			}
			break
		}
	}
}

// afterBlocksAround returns the first line at or after offset that lies in no block that ends before limit.
func (at place) afterBlocksAround(offset, limit int) int {
	for _, a := range at.actions {
		if a.Opens() && a.End != nil && a.Site.Start < offset && offset <= a.End.Site.Start && a.End.Site.End < limit {
			return at.lineEnd(a.End.Site.End) + 1
		}
	}
	return offset
}
