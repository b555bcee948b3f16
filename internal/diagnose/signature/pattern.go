package signature

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// Pattern is a regular expression that ignores case, and in which a space also
// matches a line break. Most patterns never meet their error, so each is
// compiled only once a log holds the words that it needs.
type Pattern struct {
	names []string
	// Every match holds one of the anchors. There are none if that cannot be told.
	anchors []string
	// tree rules out a text far faster than the regexp does.
	tree *syntax.Regexp
	// opens is set if it begins with \A, and so is about a post's first lines.
	opens  bool
	regexp func() *regexp.Regexp
}

// ParsePattern reads a pattern in RE2 syntax.
func ParsePattern(expr string) (*Pattern, error) {
	tree, err := syntax.Parse(expr, syntax.Perl)
	if err != nil {
		return nil, fmt.Errorf("pattern %q: %w", expr, err)
	}
	compile := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?im)" + acrossLines(expr)) })
	return &Pattern{names: tree.CapNames(), anchors: anchors(tree), tree: tree, opens: strings.HasPrefix(expr, `\A`), regexp: compile}, nil
}

// Patterns returns patterns that are part of the program. They are parsed on first use.
func Patterns(exprs ...string) func() []*Pattern {
	return sync.OnceValue(func() []*Pattern {
		patterns := make([]*Pattern, len(exprs))
		for i, expr := range exprs {
			p, err := ParsePattern(expr)
			if err != nil {
				panic(err)
			}
			patterns[i] = p
		}
		return patterns
	})
}

// lazy is for a plain regular expression, which is compiled on first use.
func lazy(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// UnmarshalYAML reads a pattern from a string.
func (p *Pattern) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.ScalarNode || node.Value == "" {
		return fmt.Errorf("line %d: a pattern is a string that is not empty; put it in single quotes", node.Line)
	}
	parsed, err := ParsePattern(node.Value)
	if err != nil {
		return fmt.Errorf("line %d: %w", node.Line, err)
	}
	*p = *parsed
	return nil
}

// anchors returns folded strings of which every match of re holds one.
func anchors(re *syntax.Regexp) []string {
	var best []string
	switch re.Op {
	case syntax.OpLiteral:
		return []string{fold(string(re.Rune))}
	case syntax.OpCapture, syntax.OpPlus:
		return anchors(re.Sub[0])
	case syntax.OpConcat:
		for _, sub := range re.Sub {
			if words := anchors(sub); shortest(words) > shortest(best) {
				best = words
			}
		}
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			words := anchors(sub)
			if words == nil {
				return nil
			}
			best = append(best, words...)
		}
	}
	return best
}

// canMatch reports whether a folded text has the literals that a match of re needs, in any order.
func canMatch(re *syntax.Regexp, folded string) bool {
	switch re.Op {
	case syntax.OpLiteral:
		return strings.Contains(folded, fold(string(re.Rune))) || slices.ContainsFunc(re.Rune, escapesFold)
	case syntax.OpCapture, syntax.OpPlus, syntax.OpConcat:
		return !slices.ContainsFunc(re.Sub, func(sub *syntax.Regexp) bool { return !canMatch(sub, folded) })
	case syntax.OpAlternate:
		return slices.ContainsFunc(re.Sub, func(sub *syntax.Regexp) bool { return canMatch(sub, folded) })
	}
	return true
}

func shortest(words []string) int {
	if len(words) == 0 {
		return 0
	}
	return len(slices.MinFunc(words, func(a, b string) int { return len(a) - len(b) }))
}

// fold lowers ASCII letters and makes line breaks spaces, keeping every offset.
func fold(text string) string {
	folded := []byte(text)
	for i, c := range folded {
		if 'A' <= c && c <= 'Z' {
			folded[i] = c + 'a' - 'A'
		} else if c == '\n' {
			folded[i] = ' '
		}
	}
	return string(folded)
}

// escapesFold reports whether r has another case that fold does not make equal.
func escapesFold(r rune) bool { return r > unicode.MaxASCII && unicode.SimpleFold(r) != r }

// A space is literal unless it stands in a quotation, an escape or a class.
var spaceOrOther = lazy(`(?s)\\Q.*?(?:\\E|$)|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]| `)

// acrossLines returns expr with each literal space matching a line break too.
func acrossLines(expr string) string {
	return spaceOrOther().ReplaceAllStringFunc(expr, func(token string) string {
		if token == " " {
			return `[ \n]`
		}
		return token
	})
}
