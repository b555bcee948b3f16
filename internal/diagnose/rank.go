package diagnose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/diagnose/logtext"
	"github.com/leadline/leadline/internal/diagnose/signature"
)

// sighting is a signature's last match in a thread.
type sighting struct {
	*signature.Match
	// post holds the match, and first is the post that first showed the same error.
	post, first int
	by          author
	// at is where in the post the failure stands that the match is part of.
	at int
}

// sight matches the signatures against every post that can hold the reporter's
// error, and returns the matches with the likeliest root cause first.
func (t Thread) sight(signatures []*signature.Signature) ([]sighting, signature.Scene, error) {
	posts := t.posts()
	var written []string
	cleaned := make([]string, len(posts))
	for i, p := range posts {
		if t.authorOf(p) <= byOtherUser {
			cleaned[i] = logtext.Clean(p.Body)
			written = append(written, p.Body)
		}
	}
	scene := signature.NewScene(strings.Join(written, "\n\n"), strings.Join(cleaned, "\n"))
	seen := make([]sighting, len(signatures))
	for i, text := range cleaned {
		readings := readingsOf(text)
		for n, s := range signatures {
			m, log, err := bestMatch(s, readings, scene)
			if err != nil {
				return nil, scene, err
			}
			if m != nil {
				seen[n] = seen[n].then(sighting{m, i, i, t.authorOf(posts[i]), failureAt(log.String(), m)})
			}
		}
	}
	return rank(slices.DeleteFunc(seen, func(s sighting) bool { return s.Match == nil })), scene, nil
}

// readingsOf returns a cleaned post as it stands and, if that differs, with its
// wraps undone between words and inside them. What is too long to have been pasted was not wrapped.
func readingsOf(text string) []signature.Log {
	const longestPaste = 256 << 10
	readings := []signature.Log{signature.NewLog(text)}
	if len(text) > longestPaste {
		return readings
	}
	for _, joint := range []string{" ", ""} {
		if rejoined := logtext.Rejoin(text, joint); rejoined != text {
			readings = append(readings, signature.NewLog(rejoined))
		}
	}
	return readings
}

// bestMatch returns a signature's match in the reading in which it tells most, or nil.
func bestMatch(s *signature.Signature, readings []signature.Log, scene signature.Scene) (best *signature.Match, in signature.Log, err error) {
	for _, log := range readings {
		m, err := s.MatchIn(log, scene)
		if err != nil {
			return nil, in, err
		}
		if m != nil && (best == nil || m.TellsMore(best)) {
			best, in = m, log
		}
	}
	return best, in, nil
}

// then returns what counts of two sightings of one signature.
func (s sighting) then(later sighting) sighting {
	switch {
	case s.Match == nil:
		return later
	case s.by < later.by:
		return s
	case maps.Equal(s.Captures, later.Captures):
		later.first = s.first
	}
	return later
}

// overlaps reports whether two signatures match the same words, and so describe one failure.
func (s sighting) overlaps(other sighting) bool {
	return s.post == other.post && s.Start < other.End && other.Start < s.End
}

// failureAt places a match in its post. A later failure supersedes an earlier
// one, but kubeadm's list of failed checks is one failure, gravest first.
func failureAt(text string, m *signature.Match) int {
	const mark, gap = "[ERROR ", 800
	at := m.End
	if !strings.Contains(m.Evidence, mark) {
		return at
	}
	for {
		from := max(at-gap, 0)
		i := strings.LastIndex(text[from:at], mark)
		if i < 0 || strings.Contains(text[from+i:at], "[preflight]") {
			return at
		}
		at = from + i
	}
}

var rankOrder = []signature.Rank{signature.Cause, signature.Symptom, signature.Unproven, signature.Vague, signature.Harmless, signature.Aside}

// explains reports whether other follows from s. What a bystander saw explains
// nothing of the reporter's, and nor does a variant that plays its error down.
func (s sighting) explains(other sighting) bool {
	playedDown := slices.Index(rankOrder, s.Rank) > slices.Index(rankOrder, s.Signature.Rank)
	return s.by <= other.by && !playedDown && slices.Contains(s.Signature.Explains, other.Signature.ID)
}

// rank drops what another sighting explains, and sorts the rest.
func rank(all []sighting) []sighting {
	seen := slices.DeleteFunc(slices.Clone(all), func(s sighting) bool {
		return slices.ContainsFunc(all, func(cause sighting) bool { return cause.explains(s) })
	})
	slices.SortStableFunc(seen, func(a, b sighting) int {
		return cmp.Or(
			slices.Index(rankOrder, a.Rank)-slices.Index(rankOrder, b.Rank),
			int(a.by-b.by),
			b.post-a.post, b.at-a.at, a.Start-b.Start,
		)
	})
	return seen
}
