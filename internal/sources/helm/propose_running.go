package helm

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/internal/sources/gotemplate"
)

type action = gotemplate.Action

// proposeRunning is for a template that fails.
func (p *proposer) proposeRunning(at place) {
	failure := p.fault.Rendering.Failure
	if at.action == nil || failure == nil {
		return
	}
	body := at.action.Body
	switch quoted, undefined := strings.CutPrefix(failure.Message, gotemplate.UndefinedTemplate); {
	case undefined:
		name, _ := strconv.Unquote(quoted)
		p.proposeTemplateName(at, name)
	case failure.Cause == source.Missing:
		p.proposeTestedPath(at)
		p.proposePath(at, failure.Inputs[0])
	case failure.Cause == source.WrongShape:
		p.proposeSerialising(at)
		p.proposeConversion(at)
	}
	p.proposeRoot(at)
	p.proposeValues(at)
	p.add(at.body(at.action, regexp.MustCompile(`(\| *(?:toYaml|toJson|quote)) \.( |$)`).ReplaceAllString(body, "$1$2"))) // it has the pipe's value already
	if block := at.action.Parent; block != nil {
		if block.Keyword == "if" && !strings.Contains(block.Pipeline(), " ") && !strings.Contains(body, ".Values") {
			p.add(at.body(block, "with "+block.Pipeline()))
		}
		// The block has already gone to that value, or to each of its items.
		subject := block.Pipeline()
		p.add(at.body(at.action, strings.ReplaceAll(body, subject+".", ".")))
		if block.Keyword == "with" && fieldIndex(body, subject) >= 0 {
			p.add(at.body(at.action, strings.Replace(body, subject, ".", 1)))
		}
	}
	p.add(at.body(at.action, regexp.MustCompile(`^(tpl [^\s()]+)($| \|)`).ReplaceAllString(body, "$1 $$$2")))
	for _, field := range regexp.MustCompile(`\.([A-Za-z]+)\.`).FindAllStringSubmatch(body, -1) {
		if root, ok := nearest(field[1], dialect.RootFields, 2); ok {
			p.add(at.body(at.action, strings.Replace(body, field[0], "."+root+".", 1)))
		}
	}
	p.add(at.body(at.action, regexp.MustCompile(`^(toYaml|toJson|quote) *\|`).ReplaceAllString(body, "$1 . |")))
	p.add(at.body(at.action, regexp.MustCompile(`([^(])(\$?\.Capabilities\.APIVersions\.Has "[^"]*")`).ReplaceAllString(body, "$1($2)")))
	if strings.Contains(body, "dig ") {
		p.add(at.body(at.action, regexp.MustCompile(`\.Values($|[\s)|])`).ReplaceAllString(body, ".Values.AsMap$1")))
	}
	p.add(at.body(at.action, regexp.MustCompile(`^(\$?[\w.]*\.\w+) +(toYaml|toJson|quote)\b`).ReplaceAllString(body, "$1 | $2")))
	p.proposeParentheses(at)
}

// proposeParentheses is for a call that is itself an argument.
func (p *proposer) proposeParentheses(at place) {
	callee := "include|printf|print|cat|default|toYaml|tpl|index"
	if m := regexp.MustCompile(`wrong number of args for (\w+): want .* got 0`).FindStringSubmatch(p.fault.Rendering.Failure.Message); m != nil {
		callee = m[1]
	}
	if m := regexp.MustCompile(`^([^|]*?[^|(] )((?:` + callee + `) .*?)( \|.*)?$`).FindStringSubmatch(at.action.Body); m != nil {
		p.add(at.body(at.action, m[1]+"("+m[2]+")"+m[3]))
	}
}

// proposeRoot reaches the root through $, in the action and in all others of its block that need it.
func (p *proposer) proposeRoot(at place) {
	fields := regexp.MustCompile(`(^|[\s(|])\.(` + strings.Join(dialect.RootFields, "|") + `)\b`)
	dots := regexp.MustCompile(`((?:include|template|tpl) +(?:"[^"]*"|\([^()]*\)|[^\s()]+) +)\.($|[\s)|])`)
	viaFields := func(body string) string { return fields.ReplaceAllString(body, "$1$$.$2") }
	viaBoth := func(body string) string { return dots.ReplaceAllString(viaFields(body), "$1$$$2") }

	block := at.action.Parent
	for block != nil && block.Keyword != "with" && block.Keyword != "range" {
		block = block.Parent
	}
	for _, mend := range []func(string) string{viaFields, viaBoth} {
		edits := []finding.Edit{at.body(at.action, mend(at.action.Body))}
		if edits[0].Text == at.action.Body {
			continue
		}
		for _, a := range at.actions {
			if block != nil && block.End != nil && a != at.action && a.Site.Start > block.Site.Start && a.Site.Start < block.End.Site.Start && !strings.HasPrefix(a.Body, "/*") {
				edits = append(edits, at.body(a, viaFields(a.Body)))
			}
		}
		p.add(edits...)
	}
	p.add(at.body(at.action, regexp.MustCompile(`("\w+" +)\.($|[\s)])`).ReplaceAllString(viaFields(at.action.Body), "$1$$$2")))
	if m := regexp.MustCompile(`^(?:template|include) "[^"]*"$`).FindString(at.action.Body); m != "" {
		p.add(at.body(at.action, m+" ."))
	}
}

// proposeValues is for a value that is looked for on the root, without .Values.
func (p *proposer) proposeValues(at place) {
	p.add(at.body(at.action, regexp.MustCompile(`(^|[\s(]|\$\w*)\.\w+`).ReplaceAllStringFunc(at.action.Body, func(field string) string {
		owner, key, _ := strings.Cut(field, ".")
		if !p.Describe(source.PathOf(key)).Declared {
			return field
		}
		return owner + ".Values." + key
	})))
}

// proposeTemplateName names the defined template that was meant.
func (p *proposer) proposeTemplateName(at place, name string) {
	suffix := name[strings.IndexByte(name, '.')+1:]
	var meant []string
	for _, defined := range p.set.Defined() {
		if prefix, rest, _ := strings.Cut(defined, "."); strings.EqualFold(rest, suffix) && !strings.Contains(prefix, "/") {
			meant = append(meant, defined)
		}
	}
	if last := path.Ext(name); len(meant) == 0 && slices.Contains(p.set.Defined(), p.chart.Name+last) {
		meant = append(meant, p.chart.Name+last) // copied from another chart
	}
	// The chart's own come before a dependency's.
	slices.SortStableFunc(meant, func(a, b string) int {
		return levenshtein.ComputeDistance(a, p.chart.Name+"."+suffix) - levenshtein.ComputeDistance(b, p.chart.Name+"."+suffix)
	})
	if near, ok := nearest(name, p.set.Defined(), 2+len(path.Base(name))/3); ok {
		meant = append(meant, near)
	}
	for _, other := range meant {
		if m := regexp.MustCompile(`BasePath "([^"]*)"`).FindStringSubmatch(at.action.Body); m != nil {
			if file, ok := strings.CutPrefix(other, strings.TrimSuffix(name, m[1])); ok {
				p.add(at.body(at.action, strings.Replace(at.action.Body, m[0], `BasePath "`+file+`"`, 1)))
			}
		}
		p.add(at.body(at.action, strings.Replace(at.action.Body, path.Base(name)+`"`, path.Base(other)+`"`, 1)))
	}
}

// proposeTestedPath prints the value that the block around the site has tested, in place of one that is documented nowhere.
func (p *proposer) proposeTestedPath(at place) {
	if at.action == nil || at.action.Parent == nil || p.fault.Input == "" || p.Describe(p.fault.Input).Documented {
		return
	}
	chain := regexp.MustCompile(`\$?\.Values(?:\.\w+)+`)
	wrong := chain.FindString(at.action.Body)
	for _, tested := range chain.FindAllString(at.action.Parent.Pipeline(), -1) {
		if a, b := path.Ext(wrong), path.Ext(tested); wrong != "" && (strings.HasPrefix(a, b) || levenshtein.ComputeDistance(a, b) <= 2) {
			p.add(at.body(at.action, strings.Replace(at.action.Body, wrong, tested, 1)))
		}
	}
}

// proposePath replaces a chain of fields that leads nowhere with a documented one like it.
func (p *proposer) proposePath(at place, missing source.Path) {
	chain := regexp.MustCompile(`\.Values((?:\.\w+)+|(?: "\w+")+)`)
	for _, m := range chain.FindAllStringSubmatch(at.action.Body, -1) {
		keys := strings.FieldsFunc(m[1], func(r rune) bool { return !isNameByte(byte(r)) })
		if !slices.Contains(keys[:len(keys)-1], missing.Last()) {
			continue
		}
		for _, meant := range p.pathsLike(keys) {
			text := "." + strings.Join(meant, ".")
			if m[1][0] == ' ' {
				text = ` "` + strings.Join(meant, `" "`) + `"`
			}
			// The same slip is often made more than once in a file.
			var edits []finding.Edit
			for _, a := range at.actions {
				if i := fieldIndex(a.Body, m[0]); i >= 0 {
					edits = append(edits, at.body(a, strings.ReplaceAll(a.Body, m[0], ".Values"+text)))
				}
			}
			p.add(edits...)
		}
	}
}

// pathsLike returns the documented paths that differ from keys by one slip:
// a key misspelt, two swapped, one too many, one too few, or one of another name.
func (p *proposer) pathsLike(keys []string) [][]string {
	documented := func(keys []string) bool { return p.Describe(source.PathOf(keys...)).Documented }
	var misspelt, swapped, longer, shorter, renamed [][]string
	for i, key := range keys {
		if i > 0 {
			if other := slices.Concat(keys[:i-1], []string{key, keys[i-1]}, keys[i+1:]); documented(other) {
				swapped = append(swapped, other)
			}
		}
		if fewer := slices.Concat(keys[:i], keys[i+1:]); i < len(keys)-1 && documented(fewer) {
			shorter = append(shorter, fewer)
		}
		siblings, _ := p.Describe(source.PathOf(keys[:i]...)).Default.(map[string]any)
		for _, sibling := range sortedKeys(siblings) {
			if more := slices.Concat(keys[:i], []string{sibling}, keys[i:]); documented(more) {
				longer = append(longer, more)
			}
			other := slices.Concat(keys[:i], []string{sibling}, keys[i+1:])
			_, near := nearest(key, []string{sibling}, 2)
			switch {
			case sibling == key || !documented(other):
			case near:
				misspelt = append(misspelt, other)
			case i < len(keys)-1 && !documented(keys[:i+1]) && (i == 0 || !source.IsCollection(keys[i-1])):
				renamed = append(renamed, other)
			}
		}
	}
	// A guess among several would be a patch that renders and is wrong.
	for _, kind := range [][][]string{misspelt, swapped, shorter, longer, renamed} {
		if len(kind) == 1 {
			return kind
		}
	}
	// The last key may be one that the chart never documented.
	if last := len(keys) - 1; last > 0 && !documented(keys[:last]) {
		for _, parent := range p.pathsLike(keys[:last]) {
			return [][]string{append(parent, keys[last])}
		}
	}
	return nil
}

// proposeConversion converts a value to the type that a function or comparison needs.
func (p *proposer) proposeConversion(at place) {
	body := at.action.Body
	operand := regexp.MustCompile(`\$?\w*(?:\.\w+)*\.` + regexp.QuoteMeta(p.fault.Input.Last()) + `\b`)
	for _, conversion := range []string{"toString", "int"} {
		if conversion == "int" && source.KindOf(p.value()) != source.Number {
			continue // it would turn "25%" into 0
		}
		p.add(at.body(at.action, operand.ReplaceAllStringFunc(body, func(chain string) string {
			if strings.HasPrefix(body, chain+" |") {
				return chain + " | " + conversion
			}
			return "(" + conversion + " " + chain + ")"
		})))
	}
	// A percentage is neither less nor more than a number.
	ordered := regexp.MustCompile(`\b(?:lt|le|gt|ge) (` + operand.String() + `) [\d.]+`)
	p.add(at.body(at.action, ordered.ReplaceAllString(body, `and (not (kindIs "string" $1)) ($0)`)))
}

// nearest returns the one candidate that is closest to a word, if it is within reach and not the word itself.
func nearest(word string, candidates []string, reach int) (string, bool) {
	best, ties := "", 0
	for _, candidate := range candidates {
		switch d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate)); {
		case d < reach || d == reach && ties == 0:
			best, reach, ties = candidate, d, 1
		case d == reach:
			ties++
		}
	}
	return best, ties == 1 && best != word
}
