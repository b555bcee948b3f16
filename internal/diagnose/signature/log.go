package signature

import (
	"slices"
	"strings"
)

const (
	// reach is how far from its anchor a match may begin or end, in bytes.
	reach = 2000
	// maxWindows bounds how many places of a log one pattern is tried at: the last ones.
	maxWindows = 16
)

// Log is cleaned text, ready to be searched by many patterns.
type Log struct {
	text, folded string
}

// NewLog prepares the output of logtext.Clean.
func NewLog(text string) Log { return Log{text, fold(text)} }

func (l Log) String() string { return l.text }

// hit is one match of a pattern.
type hit struct {
	start, end int
	captures   map[string]string
}

// find returns the matches of p in order. Only a substring search reads the whole log.
func (l Log) find(p *Pattern) []hit {
	var hits []hit
	for _, w := range l.windows(p) {
		if !canMatch(p.tree, l.folded[w.start:w.end]) {
			continue
		}
		re, text := p.regexp(), l.text[w.start:w.end]
		for _, at := range re.FindAllStringSubmatchIndex(text, -1) {
			h := hit{w.start + at[0], w.start + at[1], map[string]string{}}
			for i, name := range re.SubexpNames() {
				if name != "" && at[2*i] < at[2*i+1] {
					h.captures[name] = text[at[2*i]:at[2*i+1]]
					if l.pagerCutsAt(w.start + at[2*i+1]) {
						h.captures[name] += "…"
					}
				}
			}
			hits = append(hits, h)
		}
	}
	return hits
}

// pagerCutsAt reports whether a line ends there in the ">" with which a pager
// hides its rest, and not in the one that closes a template's expression.
func (l Log) pagerCutsAt(at int) bool {
	if rest := l.text[at:]; rest != ">" && !strings.HasPrefix(rest, ">\n") {
		return false
	}
	return !strings.Contains(l.text[l.around(at, at).start:at], "<")
}

type window struct{ start, end int }

// windows returns the parts of the log around p's last anchors, in order and apart.
func (l Log) windows(p *Pattern) []window {
	if p.opens {
		opening := l.around(0, 2*reach)
		holds := func(anchor string) bool { return strings.Contains(l.folded[:opening.end], anchor) }
		if p.anchors == nil || slices.ContainsFunc(p.anchors, holds) {
			return []window{opening}
		}
		return nil
	}
	if p.anchors == nil {
		return []window{l.around(len(l.text)-maxWindows*reach, len(l.text))}
	}
	var places []int
	for _, anchor := range p.anchors {
		for from := 0; from < len(l.folded); from += reach / 2 {
			i := strings.Index(l.folded[from:], anchor)
			if i < 0 {
				break
			}
			from += i
			places = append(places, from)
		}
	}
	slices.Sort(places)
	var windows []window
	for _, at := range places[max(len(places)-maxWindows, 0):] {
		w := l.around(at-reach, at+reach*3/2)
		if n := len(windows) - 1; n >= 0 && w.start <= windows[n].end {
			windows[n].end = w.end
		} else {
			windows = append(windows, w)
		}
	}
	return windows
}

// around widens a range to whole lines, unless they are very long.
func (l Log) around(start, end int) window {
	start, end = max(start, 0), min(end, len(l.text))
	from, to := max(start-reach, 0), min(end+reach, len(l.text))
	if i := strings.IndexByte(l.text[end:to], '\n'); i >= 0 {
		to = end + i
	}
	return window{from + strings.LastIndexByte(l.text[from:start], '\n') + 1, to}
}

// lines returns the lines that a hit touches.
func (l Log) lines(h hit) Log {
	w := l.around(h.start, h.end)
	return Log{l.text[w.start:w.end], l.folded[w.start:w.end]}
}

// withoutCutCopies drops each hit that only repeats the start of another, as a
// title or a pager leaves it.
func (l Log) withoutCutCopies(hits []hit) []hit {
	onwards := func(h hit) (text string, marked bool) {
		w := l.around(h.start, h.end)
		whole := strings.TrimRight(l.text[h.start:w.end], "` ")
		text = strings.TrimRight(whole, ">.… ")
		return text, w.start == 0 || text != strings.TrimSuffix(whole, ".")
	}
	texts := make([]string, len(hits))
	for i, h := range hits {
		texts[i], _ = onwards(h)
	}
	slices.Sort(texts)
	texts = slices.Compact(texts)
	return slices.DeleteFunc(hits, func(h hit) bool {
		// Sorted, a text stands just before those that it begins.
		text, marked := onwards(h)
		i, _ := slices.BinarySearch(texts, text)
		if i+1 == len(texts) {
			return false
		}
		// With no mark, a longer last word is another name: --cni and --cni-dir.
		rest, begins := strings.CutPrefix(texts[i+1], text)
		return begins && (marked || strings.ContainsAny(rest[:1], " :,"))
	})
}

// Holds reports whether p occurs in the log.
func (l Log) Holds(p *Pattern) bool { return len(l.find(p)) > 0 }

// HoldsAny reports whether one of the patterns occurs in the log.
func (l Log) HoldsAny(patterns []*Pattern) bool { return slices.ContainsFunc(patterns, l.Holds) }
