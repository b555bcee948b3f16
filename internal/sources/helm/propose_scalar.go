package helm

import (
	"regexp"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// proposeScalar is for a single value of the wrong type, or mangled on the way.
func (p *proposer) proposeScalar(at place) {
	f, value := p.fault, p.value()
	if at.action == nil {
		if stray := strings.TrimSpace(at.content()); f.Rule == finding.GarbledValue && strings.Trim(stray, "]}") == "" {
			start := at.site.Start + strings.Index(at.content(), stray)
			p.add(at.replace(start, start+len(stray), ""))
		}
		if m := regexp.MustCompile(`: (\$?\.[\w.]+)\s*$`).FindStringSubmatchIndex(at.content()); m != nil && f.Rule == finding.GarbledValue {
			p.add(at.replace(at.site.Start+m[2], at.site.Start+m[3], "{{ "+at.content()[m[2]:m[3]]+" }}"))
		}
		p.proposeQuotes(at)
		return
	}
	body := at.action.Body
	if _, width := withoutIndent(body); at.action.Keyword != "" && at.action.Keyword != "template" || width >= 0 {
		return
	}
	if f.Rule == finding.GarbledValue {
		if block := at.enclosing(); block != nil && block.Keyword == "if" && strings.HasPrefix(body+" ", ". ") {
			p.add(at.body(block, "with "+block.Pipeline()))
		}
		p.caution("the comma is a guess at what the application splits on", at.body(at.action, strings.Replace(body, `join ""`, `join ","`, 1)))
		verb := regexp.MustCompile(`%[sd]`)
		p.add(at.body(at.action, verb.ReplaceAllString(body, "%v")))
		for _, a := range at.actions {
			if name, _, declares := strings.Cut(a.Body, " := "); declares && strings.Contains(body+" ", name+" ") {
				p.add(at.body(a, verb.ReplaceAllString(a.Body, "%v")))
			}
		}
		p.add(at.body(at.action, regexp.MustCompile(`\s*\|\s*int(64)?\b|\bint(64)? `).ReplaceAllString(body, "")))
		if source.KindOf(value) == source.Number {
			pipeline, quoted := strings.CutSuffix(body, " | quote")
			p.add(at.body(at.action, pipeline+" | int64"+map[bool]string{true: " | quote"}[quoted]))
		}
		return
	}
	if text, _ := value.(string); strings.Contains(text, "{{") && !strings.Contains(body, " ") {
		p.add(at.body(at.action, "tpl "+body+" $"))
	}
	if f.Want == source.Number || f.Want == source.Bool {
		p.add(at.body(at.action, regexp.MustCompile(`\s*\|\s*s?quote$|^s?quote `).ReplaceAllString(body, "")))
		if strings.HasSuffix(at.before(), `"`) && strings.HasPrefix(at.text[at.site.End:], `"`) {
			p.add(at.replace(at.site.Start-1, at.site.End+1, at.content()))
		}
	}
	if strings.Contains(body, "quote") && strings.HasSuffix(at.before(), `"`) && strings.HasPrefix(at.text[at.site.End:], `"`) {
		p.add(at.replace(at.site.Start-1, at.site.End+1, at.content())) // quoted twice
	}
	p.proposeKindTest(at)
	if kind := source.KindOf(value); kind != source.Map && kind != source.List {
		p.proposeQuotes(at)
	}
}

// proposeQuotes quotes the scalar of which the site is a part.
func (p *proposer) proposeQuotes(at place) {
	if p.fault.Want != source.String && p.fault.Rule != finding.YAMLParse {
		return
	}
	start := at.lastLineStart()
	line := at.text[start:at.lineEnd(start)]
	m := regexp.MustCompile(`^\s*(?:- +)?(?:(?:[\w./"-]|\{\{[^}]*\}\})+ *: +)?(\S.*?)\s*$`).FindStringSubmatchIndex(line)
	if m == nil || strings.HasSuffix(line[m[2]:m[3]], ":") || strings.ContainsAny(line[m[2]:m[2]+1], `"'|>`) || start+m[3] < at.site.Start {
		return
	}
	scalar := line[m[2]:m[3]]
	// A field may share its line with the guard around it.
	guarded := strings.HasSuffix(at.before(), ": ") && regexp.MustCompile(`^\{\{-? *end *-?\}\}\s*$`).MatchString(at.text[at.site.End:max(at.site.End, start+len(line))])
	switch {
	case at.joinsItems():
	case at.action != nil && at.action.Keyword == "" && guarded:
		p.add(at.body(at.action, at.action.Body+" | quote"))
	case at.action != nil && strings.Trim(scalar, "[ ]") == at.content() && at.action.Keyword == "":
		if !strings.Contains(scalar, "quote") && !strings.Contains(scalar, "toYaml") && start+m[2] > start+indentOf(line) {
			p.add(at.body(at.action, at.action.Body+" | quote"))
		}
	case start+m[2] > start+indentOf(line) && !strings.Contains(scalar, "{{-") && (at.action != nil || p.fault.Want == source.String):
		p.add(at.replace(start+m[2], start+m[3], `"`+scalar+`"`))
	}
}

// joinsItems reports whether the action joins the items of a list in brackets, which quotes around it would fuse into one.
func (at place) joinsItems() bool {
	return at.action != nil && strings.Contains(at.action.Body, "join ") && strings.HasSuffix(strings.TrimSpace(at.before()), "[")
}

// proposeKindTest mends a test for an integer around the site: numbers from values files are floats.
func (p *proposer) proposeKindTest(at place) {
	test := regexp.MustCompile(`(kindIs|typeIs) "int(64)?"`)
	if block := at.enclosing(); block != nil && test.MatchString(block.Body) {
		p.add(at.body(block, test.ReplaceAllString(block.Body, `$1 "float64"`)))
	}
}

// proposeEncoding is for a value that is not in the form that its field needs.
func (p *proposer) proposeEncoding(at place) {
	if at.action == nil || at.action.Keyword != "" {
		return
	}
	pipeline, quoted := strings.CutSuffix(at.action.Body, " | quote")
	if strings.HasPrefix(p.fault.Field, "Secret.data") {
		p.add(at.body(at.action, pipeline+" | b64enc | quote"))
	} else if quoted {
		p.add(at.body(at.action, pipeline))
	}
}
