package logtext

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

// Each pattern's first group is kept, and the rest of its match is a secret.
var secrets = sync.OnceValue(func() []*regexp.Regexp {
	const name = `(?:passw(?:or)?d|passphrase|pwd|token|secret|credentials?|(?:api|access|secret|private|license|certificate|client)[-_.]?key(?:-data)?)`
	const value = `(?:"[^"\n]+"|'[^'\n]+'|[^\s"',;&|}]+)`
	return []*regexp.Regexp{
		regexp.MustCompile(`(?i)(` + name + `["']?(?:=|":\s?))` + value),
		regexp.MustCompile(`(?i)((?:passw(?:or)?d|passphrase|[a-z](?:token|secret)|(?:api|access|secret|private|license)[-_.]?key):\s?)` + value),
		regexp.MustCompile(`(?i)(--[\w-]*` + name + ` |` + name + `" with value )` + value),
		regexp.MustCompile(`(?i)(\b(?:bearer|basic) )[\w.~+/=-]{16,}`),
		regexp.MustCompile(`(\b[a-z0-9]{6}\.)[a-z0-9]{16}\b`), // a bootstrap token, whose ID is public
		regexp.MustCompile(`()\b(?:eyJ[\w-]{8,}\.[\w.-]+|gh[pousr]_\w{20,}|github_pat_\w+|glpat-[\w-]+|xox[a-z]-[\w-]+|AKIA[0-9A-Z]{16}|LS0tLS1CRUdJTi[\w+/=]+)`),
	}
})

var userInfo = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(://[^/\s:@]*:)[^/\s]+@`) })

// Mask hides the passwords, tokens and keys in text.
func Mask(text string) string {
	for _, secret := range secrets() {
		text = secret.ReplaceAllStringFunc(text, func(found string) string {
			// A validator writes its verdict after the key's name, as in "password: Invalid type".
			if strings.HasSuffix(found, ": Invalid") || strings.HasSuffix(found, ": Required") {
				return found
			}
			return secret.ReplaceAllString(found, "${1}***")
		})
	}
	return userInfo().ReplaceAllString(text, "${1}***@")
}

// Shorten cuts text to at most limit bytes, and marks the cut.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit] + "…"
}
