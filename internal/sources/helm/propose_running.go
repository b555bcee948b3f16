package helm

import (
	"regexp"
	"strings"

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
	switch name, undefined := undefinedTemplate(failure); {
	case undefined:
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
	// A percentage is more than nothing.
	positive := regexp.MustCompile(`\b(?:gt (` + operand.String() + `) 0|ge (` + operand.String() + `) [01])(?:\.0)?($|[ )])`)
	if positive.MatchString(body) {
		p.add(at.body(at.action, positive.ReplaceAllStringFunc(body, func(test string) string {
			m := positive.FindStringSubmatch(test)
			return `or (kindIs "string" ` + m[1] + m[2] + `) (` + strings.TrimSuffix(test, m[3]) + ")" + m[3]
		})))
		return
	}
	// It is neither less nor more than any other number, but must not be guarded away from a block that prints it.
	if end := at.action.End; end != nil && operand.MatchString(at.text[at.site.End:end.Site.Start]) {
		return
	}
	ordered := regexp.MustCompile(`\b(?:lt|le|gt|ge) (` + operand.String() + `) [\d.]+`)
	p.add(at.body(at.action, ordered.ReplaceAllString(body, `and (not (kindIs "string" $1)) ($0)`)))
}
