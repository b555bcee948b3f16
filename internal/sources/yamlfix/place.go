package yamlfix

import (
	"strings"

	"github.com/leadline/leadline/internal/finding"
)

// shift indents lines by some spaces, or by a negative number outdents them.
func (f *fixer) shift(lines []line, by int) (edits []finding.Edit) {
	for _, l := range lines {
		if by == 0 || l.indent+by < 0 {
			return nil
		}
		edits = append(edits, f.edit(l.start, l.start+l.indent, strings.Repeat(" ", l.indent+by)))
	}
	return edits
}

// align lines a line up with its neighbours.
func (f *fixer) align(l line) {
	for _, neighbour := range []func(line) (line, bool){f.above, f.below} {
		if other, ok := neighbour(l); ok && !l.isBlank {
			if other.isItem && !l.isItem {
				other.indent += len("- ")
			}
			f.propose("", f.shift([]line{l}, other.indent-l.indent)...)
			f.propose("", f.shift(f.block(l), other.indent-l.indent)...)
		}
	}
}

// nudge moves a line, the one above it or its parent by one level.
func (f *fixer) nudge(l line) {
	if f.fault.Rule == finding.TypeMismatch && strings.HasSuffix(f.fault.Field, "."+l.key) && f.value(l) != "" {
		return // it is the value that is wrong, and not its place
	}
	blocks := [][]line{f.block(l), {l}}
	if previous, ok := f.above(l); ok {
		blocks = append(blocks, f.block(previous), []line{previous})
	}
	for parent, ok := f.above(l); ok; parent, ok = f.above(parent) {
		if parent.indent < l.indent {
			blocks = append(blocks, []line{parent})
			break
		}
	}
	for _, lines := range blocks {
		for _, by := range []int{-2, 2, -(lines[0].indent % 2), lines[0].indent % 2} {
			f.propose("", f.shift(lines, by)...)
		}
	}
}

// nudgeAbove moves one of the lines further up, since a parser may get past a key that stands too deep.
func (f *fixer) nudgeAbove(l line) {
	const reach = 4
	for range reach {
		var ok bool
		if l, ok = f.above(l); ok && l.key != "" && f.value(l) == "" {
			f.propose("", f.shift([]line{l}, -2)...)
			f.propose("", f.shift([]line{l}, -1)...)
		}
	}
}

// adopt indents a field that has slipped out of the map or item above it.
func (f *fixer) adopt(l line) {
	if previous, ok := f.above(l); ok && l.key == f.fault.Got && (previous.indent > l.indent || previous.isItem || f.value(previous) == "") {
		f.propose("", f.shift([]line{l}, 2)...)
		f.propose("", f.shift(f.block(l), 2)...)
	}
}

// release outdents a field that has slipped into the end of a map that takes any key.
func (f *fixer) release(l line) {
	if next, ok := f.below(l); l.key != "" && !l.isItem && (!ok || next.indent < l.indent) {
		f.propose("", f.shift([]line{l}, -2)...)
	}
}

// rehome puts a misplaced field where it belongs.
func (f *fixer) rehome(l line) {
	if l.key != f.fault.Got || f.fault.Instead != "" {
		return
	}
	lines := f.block(l)
	if f.fault.Parent == "" { // the top of the document, if anywhere
		f.propose("", f.shift(lines, -l.indent)...)
		return
	}
	parent, found := f.nearestKey(l, f.fault.Parent)
	if !found {
		edits := f.shift(lines, 2)
		edits[0].Text = strings.Repeat(" ", l.indent) + f.fault.Parent + ":\n" + edits[0].Text
		f.propose("", edits...)
		return
	}
	children := f.block(parent)[1:]
	indent := parent.indent + 2
	if len(children) > 0 {
		if indent = children[0].indent; children[0].isItem {
			indent += len("- ")
		}
	}
	if parent.start < l.start {
		// Siblings that slipped with it must come along, or they would stand between it and its parent.
		run := lines
		for previous, ok := f.above(l); ok && previous != parent && previous.indent == l.indent; previous, ok = f.above(previous) {
			run = append([]line{previous}, run...)
		}
		f.propose("", f.shift(lines, indent-l.indent)...)
		f.propose("", f.shift(run, indent-l.indent)...)
	}
	if cut, ok := f.cut(lines); ok && parent.valueStart == parent.valueEnd && !parent.hasTags {
		var moved string
		for _, m := range lines {
			moved += "\n" + strings.Repeat(" ", m.indent-l.indent+indent) + f.text[m.start+m.indent:m.end]
		}
		f.propose("", cut, f.edit(parent.end, parent.end, moved))
	}
}

// nearestKey finds another line with that key in the same document, first above and then below.
func (f *fixer) nearestKey(l line, key string) (line, bool) {
	for _, step := range []func(line) (line, bool){f.above, f.below} {
		for other, ok := step(l); ok && f.value(other) != "---"; other, ok = step(other) {
			if other.key == key {
				return other, true
			}
		}
	}
	return line{}, false
}

// deletion removes a line with its newline.
func (f *fixer) deletion(l line) finding.Edit { return f.edit(l.start, min(l.end+1, len(f.text)), "") }

// cut removes lines, unless that would take a condition, a loop or an item apart.
func (f *fixer) cut(lines []line) (finding.Edit, bool) {
	edit := f.deletion(lines[len(lines)-1])
	edit.Start = lines[0].start
	startsItem := lines[0].isItem && lines[0].key != "name" // an item with a name goes whole
	return edit, !startsItem && !silentTag().MatchString(f.text[edit.Start:edit.End])
}

func (f *fixer) dropEntry(l line, caution string) {
	cut, ok := f.cut(f.block(l))
	if len(f.block(l)) == 1 && !l.isItem && (l.hasTags || strings.HasSuffix(f.value(l), "`")) {
		// The tags around the entry stay, and so does the end of a Go string.
		start := l.end - len(strings.TrimLeft(f.outline[l.start:l.end], " "))
		if entry := strings.TrimSuffix(f.text[start:l.valueEnd], "`"); !silentTag().MatchString(entry) {
			f.propose(caution, f.edit(start, start+len(entry), ""))
		}
	}
	if !ok {
		return
	}
	// YAML would forgive the comma before the last member of a JSON object, but other tools read such files too.
	before := strings.TrimRight(f.text[:cut.Start], " \t\n")
	if strings.HasSuffix(before, ",") && strings.HasPrefix(strings.TrimSpace(f.text[cut.End:]), "}") {
		cut.Start, cut.Text = len(before)-1, "\n"
	}
	f.propose(caution, cut)
}

// dropUnknown removes a field or flag of which nothing better is known.
func (f *fixer) dropUnknown(l line) {
	if f.fault.Instead == "" && f.fault.Parent == "" {
		f.dropFlag(l, "it removes "+f.fault.Got+", which another release may know or which may be meant as something else")
	}
}

// dropDuplicate removes the entry that loses, and else the one that wins.
func (f *fixer) dropDuplicate(l line) {
	if l.key != f.fault.Got {
		return
	}
	if l.key == "apiVersion" { // the next document
		f.propose("", f.edit(l.start, l.start, f.text[l.start:l.start+l.indent]+"---\n"))
	}
	if earlier, ok := f.nearestKey(l, l.key); ok && f.value(l) == "" && f.adjoins(earlier, l) {
		f.propose("", f.deletion(l)) // its entries join those of the first
	}
	if earlier, ok := f.nearestKey(l, l.key); ok && earlier.start < l.start && f.text[earlier.start:earlier.end] != f.text[l.start:l.end] {
		f.dropEntry(earlier, "")
	}
	f.dropEntry(l, "")
}

// adjoins reports whether a line comes right after the block of an earlier one.
func (f *fixer) adjoins(earlier, l line) bool {
	block := f.block(earlier)
	next, ok := f.below(block[len(block)-1])
	return ok && next == l
}
