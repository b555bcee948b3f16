package signature

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/diagnose/logtext"
)

// ValueCapture names the value that a reproduction is about, unless a pattern captures one.
const ValueCapture = "value"

// Match is a signature found in a log, with the variant that fits.
type Match struct {
	Signature *Signature
	Answer
	// Start and End bound the last occurrence in the log.
	Start, End int
	// Evidence is the line that matched, masked and shortened.
	Evidence string
	// Captures are what the patterns' named groups took. They are not masked.
	Captures map[string]string

	// Culprit is the value that a reproduction has shown to be at fault. It ends all guessing.
	Culprit string

	hits  []hit
	scene Scene
	// wording is the index of the pattern that matched. varied is set if a variant fits.
	wording int
	varied  bool
}

// TellsMore reports whether m says more than another reading of the same error.
func (m *Match) TellsMore(other *Match) bool {
	return m.wording < other.wording || m.wording == other.wording && m.varied && !other.varied
}

// MatchIn looks for the signature in a log. It returns nil if it is not there.
func (s *Signature) MatchIn(log Log, scene Scene) (*Match, error) {
	hits, wording := s.hits(log, scene)
	if len(hits) == 0 || !s.fits(scene) {
		return nil, nil
	}
	last := hits[len(hits)-1]
	lines := log.lines(last)
	m := &Match{
		Signature: s, Answer: s.Answer, Start: last.start, End: last.end,
		Evidence: evidence(log, last), Captures: maps.Clone(last.captures), hits: hits, scene: scene, wording: wording,
	}
	for _, p := range s.Find {
		for _, place := range []Log{lines, log, scene.Thread} {
			if found := place.find(p); len(found) > 0 {
				fill(m.Captures, found[len(found)-1].captures)
				break
			}
		}
	}
	fill(m.Captures, scene.details)
	return m, m.chooseVariant(lines)
}

// fits reports whether the thread is one in which the signature's words mean its error.
func (s *Signature) fits(scene Scene) bool {
	return (s.Requires == nil || scene.Thread.Holds(s.Requires)) &&
		(s.Excludes == nil || !scene.Thread.Holds(s.Excludes)) &&
		(!s.NeedsHelm || scene.speakers().helm)
}

// hits returns the occurrences of the first wording that occurs, and its index.
func (s *Signature) hits(log Log, scene Scene) ([]hit, int) {
	for i, p := range s.Match {
		hits := slices.DeleteFunc(log.find(p), func(h hit) bool {
			lines := log.lines(h)
			return s.Unless != nil && lines.Holds(s.Unless) || s.NeedsHelm && scene.speakers().notFromHelm(lines)
		})
		if len(hits) > 0 {
			return log.withoutCutCopies(hits), i
		}
	}
	return nil, 0
}

func (m *Match) chooseVariant(lines Log) error {
	for _, v := range m.Signature.Variants {
		captures, ok := m.meet(v.When, lines)
		if !ok {
			continue
		}
		if v.If != "" {
			holds, err := m.execute(condition(v.If), English, captures)
			if err != nil {
				return err
			}
			if holds == "" {
				continue
			}
		}
		m.Captures, m.Answer, m.varied = captures, v.over(m.Answer), true
		break
	}
	return nil
}

// meet returns the captures with those of the conditions added, if all hold.
func (m *Match) meet(conditions map[string]*Pattern, lines Log) (map[string]string, bool) {
	captures := maps.Clone(m.Captures)
	for _, name := range slices.Sorted(maps.Keys(conditions)) {
		place := NewLog(m.Captures[name])
		switch name {
		case "line":
			place = lines
		case "thread":
			place = m.scene.Thread
		}
		found := place.find(conditions[name])
		if len(found) == 0 {
			return nil, false
		}
		maps.Copy(captures, found[len(found)-1].captures)
	}
	return captures, true
}

// over returns a with its gaps filled from base.
func (a Answer) over(base Answer) Answer {
	return Answer{
		Rank: cmp.Or(a.Rank, base.Rank), Docs: cmp.Or(a.Docs, base.Docs),
		Cause: cmp.Or(a.Cause, base.Cause), Fix: cmp.Or(a.Fix, base.Fix),
		Ask: cmp.Or(a.Ask, base.Ask), Note: cmp.Or(a.Note, base.Note),
	}
}

func fill(captures, more map[string]string) {
	for name, value := range more {
		if captures[name] == "" {
			captures[name] = value
		}
	}
}

// evidence quotes the lines of a hit. A long line loses the words before the hit.
func evidence(log Log, h hit) string {
	const limit, lead = 600, 200
	w := log.around(h.start, h.end)
	text := logtext.Mask(log.text[w.start:w.end])
	if extra := len(logtext.Mask(log.text[w.start:h.start])) - lead; extra > 0 && len(text) > limit {
		_, rest, _ := strings.Cut(text[min(extra, len(text)):], " ")
		text = "…" + rest
	}
	return logtext.Shorten(strings.Trim(text, "` "), limit)
}
