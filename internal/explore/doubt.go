package explore

import (
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// isDoubtful reports whether a symptom may hang on what some value holds, or on a
// value that users are not told of, rather than on the template's own text.
func (s *search) isDoubtful(t *trial, sy symptom) bool {
	if !s.inChart() || sy.layout {
		return false
	}
	if f := t.out.Failure; f != nil && f.Cause == source.Missing && s.comesFromElsewhere(t, f.Inputs[0]) {
		return true
	}
	if sy.rule == finding.InvalidValue && !s.writesObjects() {
		return true // it may be there only to show what a helper gives
	}
	return slices.ContainsFunc(t.inputs, func(set source.Setting) bool {
		return set.Basis != source.FromUser && !set.Path.Within(source.Environment) && s.isDoubtfulSetting(t, sy, set)
	})
}

func (s *search) isDoubtfulSetting(t *trial, sy symptom, set source.Setting) bool {
	documented := s.src.Describe(set.Path).Documented
	involved := sy.involves(set.Path)
	guessed := !slices.Contains([]source.Basis{source.FromDefault, source.FromField, source.FromSchema}, set.Basis)
	if f := t.out.Failure; f != nil {
		switch f.Cause {
		case source.Missing:
			return isEmpty(set.Value) || guessed && !s.src.Describe(source.PathOf(set.Path.Top())).Documented
		case source.WrongShape, source.Untraced:
			return source.KindOf(set.Value) != source.Bool || guessed && (involved || !documented)
		}
		return false
	}
	switch sy.rule {
	case finding.YAMLParse:
		// Another line may have asked for an entry in a map that this one prints whole.
		return isGuessedText(set) || !documented && sy.span.Block && source.KindOf(set.Value) == source.Map && slices.Contains(sy.span.Inputs, set.Path.Parent())
	case finding.DuplicateKey:
		return guessed && !isInList(set.Path) && !documented
	}
	return !sy.span.Literal && (involved && (guessed || set.Basis == source.FromField) || set.Basis == source.FromUsage)
}

// comesFromElsewhere reports whether a missing section is one that users bring, rather than a leftover.
func (s *search) comesFromElsewhere(t *trial, path source.Path) bool {
	top := path.Top()
	if parent := path.Parent(); parent != "" && (top == "global" || source.IsCollection(parent.Last())) {
		return !s.src.Describe(path).Documented // a parent chart brings it, or it is one more entry that users add
	}
	if s.src.Describe(source.PathOf(top)).Documented || s.hasNamesake(top) {
		return false
	}
	// A chart for a house's own use gets such a section with each deployment: it
	// cannot render without, or reads more of it than the one field that a leftover would.
	mentions, field := s.src.Outline().Mentions, ""
	if uses := t.out.Uses; len(uses) > 0 {
		field = uses[len(uses)-1].Path.Last()
	}
	return len(t.inputs) == 0 || slices.ContainsFunc(mentions(top), func(site *source.Site) bool { return !slices.Contains(mentions(field), site) })
}

// hasNamesake reports whether some documented key, at any depth, is spelt like this one.
func (s *search) hasNamesake(key string) bool {
	return slices.ContainsFunc(s.src.Outline().Documented, func(known source.Path) bool {
		for ; known != ""; known = known.Parent() {
			if strings.EqualFold(known.Last(), key) || isNearSpelling(known.Last(), key) {
				return true
			}
		}
		return false
	})
}

// isGuessedText reports whether a list's items were given as YAML text, which may or may not be meant to bring its own dash.
func isGuessedText(set source.Setting) bool {
	items, _ := set.Value.([]any)
	if _, isItem := source.IndexOf(set.Path.Last()); isItem {
		items = []any{set.Value}
	}
	return !isDocumented(set.Basis) && slices.ContainsFunc(items, func(item any) bool {
		text, _ := item.(string)
		return strings.Contains(text, "\n")
	})
}

// writesObjects reports whether any trial of the unit has had a kind.
func (s *search) writesObjects() bool {
	for _, w := range s.written {
		if strings.Contains(w.text, "kind") {
			return true
		}
	}
	return false
}
