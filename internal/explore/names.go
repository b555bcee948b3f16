package explore

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
)

var wordOfName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+|[0-9]+`) })

// wordsOf splits a name in camel, snake or kebab case into words of lower case.
func wordsOf(name string) []string {
	words := wordOfName().FindAllString(name, -1)
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

// isNearSpelling reports whether one name is the other mistyped, or with a word more.
func isNearSpelling(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	few, many := wordsOf(a), wordsOf(b)
	for i := range many {
		if len(few) > 1 && slices.Equal(few, slices.Concat(many[:i], many[i+1:])) {
			return true
		}
	}
	a, b = strings.ToLower(a), strings.ToLower(b)
	return len(a) > 3 && (levenshtein.ComputeDistance(a, b) <= 1+len(a)/8 || len(a) > 5 && (strings.HasPrefix(b, a) || strings.HasSuffix(b, a)))
}

// isTypo reports whether two names differ only in letter case, or by one keystroke.
// A plural, or a name with a digit more, is usually a value of its own.
func isTypo(a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	if strings.Contains(a, "https") != strings.Contains(b, "https") {
		return false
	}
	return a == b || len(a) > 5 && levenshtein.ComputeDistance(a, b) == 1 && !strings.ContainsAny(a+b, "0123456789") && strings.TrimSuffix(a, "s") != strings.TrimSuffix(b, "s")
}

// endsInName reports whether a key, flag or variable ends in the words of a name, as TLS_CA_FILE does in caFile.
func endsInName(text, name string) bool {
	words, want := wordsOf(text), strings.Join(wordsOf(name), "")
	for i := range words {
		if strings.Join(words[i:], "") == want {
			return true
		}
	}
	return false
}

func hasAnySuffix(name string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}
