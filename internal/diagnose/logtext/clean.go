// Package logtext undoes what terminals, wrappers and Markdown do to a log, and
// masks the secrets in what is echoed from it.
package logtext

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Clean returns text as the program wrote it, as far as that can be told:
// without colours, margins, escapes and hard wraps. Words are one space apart,
// and no line is empty or indented.
func Clean(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	var paragraph []line
	powerShell := strings.Contains(text, "+ CategoryInfo")
	for raw := range strings.Lines(text + "\n\n") {
		if l := readLine(raw); strings.TrimSpace(l.text) != "" {
			paragraph = append(paragraph, l)
			continue
		}
		width := terminalWidth(paragraph, powerShell)
		for i, l := range paragraph {
			out.WriteString(l.text)
			if i+1 < len(paragraph) {
				out.WriteString(l.joint(paragraph[i+1], width))
			}
		}
		out.WriteByte('\n')
		paragraph = paragraph[:0]
	}
	// A list of errors begins on a line of its own, away from the words that say what failed.
	return strings.ReplaceAll(squeeze(unescape(out.String())), " occurred:\n* ", " occurred: * ")
}

// Rejoin returns cleaned text with every long line that may have been wrapped
// joined to the next by joint: a space, or nothing for a break inside a word. One
// wrap leaves no proof that it is one, so this is only a further reading.
func Rejoin(cleaned, joint string) string {
	const narrowest = 60
	var out strings.Builder
	out.Grow(len(cleaned))
	previous := ""
	for l := range strings.SplitSeq(cleaned, "\n") {
		switch {
		case previous == "":
		case len(previous) < narrowest || startsRecord().MatchString(l):
			out.WriteByte('\n')
		default:
			out.WriteString(joint)
		}
		out.WriteString(l)
		previous = l
	}
	return out.String()
}

type line struct {
	text  string
	width int
	// boxed is set if it had Terraform's margin, inside which messages are wrapped.
	boxed bool
}

func readLine(raw string) line {
	raw = strings.TrimRight(raw, "\r\n")
	if mayHaveColour(raw) {
		raw = colour().ReplaceAllString(raw, "")
	}
	if strings.Contains(raw, "](http") {
		raw = linkedWord().ReplaceAllString(raw, "$1$2")
	}
	if before, list, ok := strings.Cut(raw, `_lines": [`); ok { // Ansible's output, as a list
		raw = before + `_lines": [` + strings.ReplaceAll(list, `", "`, "\n")
	}
	for strings.HasPrefix(raw, ">") {
		raw = strings.TrimPrefix(raw[1:], " ")
	}
	if text, boxed := strings.CutPrefix(strings.TrimLeft(raw, " "), "│"); boxed {
		return line{text: strings.TrimRight(text, "│ "), boxed: true}
	}
	return line{text: raw, width: utf8.RuneCountInString(raw)}
}

// terminalWidth returns the column at which a console broke the paragraph's
// lines, even in the middle of a word, or -1. Its sign is that different lines
// end there and at most a line or two of prose go past it. PowerShell's shows
// in its first line, "program : message".
func terminalWidth(paragraph []line, powerShell bool) int {
	const narrowest, tail, prose = 70, 12, 2
	var wide []line
	for _, l := range paragraph {
		if l.width < narrowest {
			continue
		}
		if _, rest, _ := strings.Cut(l.text, " "); powerShell && strings.HasPrefix(rest, ": ") {
			return l.width
		}
		wide = append(wide, l)
	}
	slices.SortStableFunc(wide, func(a, b line) int { return b.width - a.width })
	for i, l := range wide[:min(len(wide), prose+1)] {
		for _, other := range wide[i+1:] {
			if other.width == l.width && !strings.HasSuffix(other.text, l.text[len(l.text)-tail:]) && !isRagged(wide, l.width) {
				return l.width
			}
		}
	}
	return -1
}

// isRagged reports whether as many lines end just short of a column as at it,
// as they do when text is wrapped between words.
func isRagged(lines []line, column int) bool {
	const word = 10
	at, short := 0, 0
	for _, l := range lines {
		if l.width == column {
			at++
		} else if column-word <= l.width && l.width < column {
			short++
		}
	}
	return short >= at
}

// joint returns what stood between l and next before the text was wrapped.
func (l line) joint(next line, terminalWidth int) string {
	switch {
	case l.boxed && next.boxed:
		return " "
	case l.width == terminalWidth && !startsRecord().MatchString(next.text):
		return ""
	}
	return "\n"
}

var startsRecord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("^(?:[A-Z][a-z]+[ :]|I |WARNING|ERROR|[a-z]{3,4}\\.? \\d\\d |[IWEF]\\d{4} |time=|level=|-?[a-z]*sh: |sudo: |\\d{4}[-/]|\\d+月|[-+*] |[\\[#$`\\t]|  |[^\\x00-\\x7f])")
})

// squeeze leaves one space between words and one line break between lines. Control
// characters count as space, so none reaches a terminal in an echo.
func squeeze(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for l := range strings.Lines(text) {
		gap := "\n"
		for word := range strings.FieldsFuncSeq(l, isGap) {
			if out.Len() > 0 {
				out.WriteString(gap)
			}
			out.WriteString(word)
			gap = " "
		}
	}
	return out.String()
}

func isGap(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }

var colour = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:\x1b|\\u001[bB]|\\x1[bB]|\\033|\\e|\^\[|␛|\x{FFFD})?\[[0-9;]{1,16}m|\x1b\[[0-9;?]*[A-Za-z]`)
})

// Pasting from a browser turns words of a log into Markdown links: addresses,
// and in the log of a GitHub Actions run any number that is also a line's. Images stay.
var linkedWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[^!])\[(https?://[^\]\s]+|\d+)\]\(http[^)\s]+\)`) })

var unescaper = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(
		`\"`, `"`, `\'`, `'`, `'\t'`, `'\t'`, `\r\n`, "\n", `\n`, "\n", `\t`, " ",
		`\u003c`, "<", `\u003e`, ">", `\u0026`, "&", `\u0027`, "'", "<br>", "\n", "<br/>", "\n", "<br />", "\n",
		"[ERROR ", "\n[ERROR ", "[WARNING ", "\n[WARNING ", // kubeadm's checks, where a paste lost its line breaks
		" && cannot patch ", "\ncannot patch ", " && failed to ", "\nfailed to ", // an upgrade's errors, one for each object
		"` `", " ", // one message in several code spans
		`\<`, "<", `\>`, ">", // Markdown's escapes
		"**", "", "n''t", "n't", // Markdown's bold, and YAML's quoting
		"“", `"`, "”", `"`, "‘", "'", "’", "'", "\ufeff", "", "\u200b", "", "\x00", "",
	)
})

// unescape removes every layer of quoting at once, since a message inside JSON
// inside Ansible's output differs only in the number of its backslashes.
func unescape(text string) string {
	for strings.Contains(text, `\\`) {
		text = strings.ReplaceAll(text, `\\`, `\`)
	}
	return unescaper().Replace(html.UnescapeString(text))
}

// mayHaveColour spares most lines the regular expression.
func mayHaveColour(l string) bool {
	for rest, found := l, true; found; {
		_, rest, found = strings.Cut(rest, "[")
		if strings.HasPrefix(strings.TrimLeft(rest, "0123456789;"), "m") {
			return true
		}
	}
	return strings.Contains(l, "\x1b")
}
