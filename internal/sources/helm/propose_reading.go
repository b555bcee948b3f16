package helm

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// proposeReading is for a documented value that has no effect.
func (p *proposer) proposeReading(at place, inTemplate bool) {
	f := p.fault
	if !inTemplate {
		return
	}
	if at.action == nil {
		p.proposeUnhardcoding(at)
		return
	}
	body := at.action.Body
	if f.Got != "" {
		p.proposeOtherPath(at)
		return
	}
	chain := `\$?\w*(?:\.\w+)*\.` + regexp.QuoteMeta(f.Input.Last()) + `\b`
	const literal = `"[^"]*"|\([^()]*\)|[\w.]+`
	rewrite := func(pattern, replacement string) {
		p.add(at.body(at.action, regexp.MustCompile(pattern).ReplaceAllString(body, replacement)))
	}
	// The arguments of default are the wrong way round.
	rewrite(`default (`+chain+`) (`+literal+`)`, `default $2 $1`)
	rewrite(`(`+literal+`) \| default (`+chain+`)`, `$2 | default $1`)
	// 0 or false is taken for unset.
	if p.Describe(f.Input).Default != nil {
		rewrite(`(`+chain+`) \| default (?:`+literal+`)|default (?:`+literal+`) (`+chain+`)`, `$1$2`)
	}
	rewrite(`(`+chain+`) \| default (`+literal+`)`, `kindIs "invalid" $1 | ternary $2 $1`)
	isSet := `if not (kindIs "invalid" $1)`
	if p.Describe(f.Input).Default == "" {
		isSet = `if ne (toString $1) ""`
	}
	rewrite(`^if (`+chain+`)$`, isSet)
	if with := regexp.MustCompile(`^with (` + chain + `)$`); with.MatchString(body) && at.action.End != nil {
		// An if leaves the dot alone, so its block has to name the value.
		edits := []finding.Edit{at.body(at.action, with.ReplaceAllString(body, isSet))}
		dot := regexp.MustCompile(`(^|[\s(])\.($|[\s)|])`)
		for _, a := range at.actions {
			if a.Site.Start <= at.site.Start || a.Site.Start >= at.action.End.Site.Start || !dot.MatchString(a.Body) {
				continue
			}
			if a.Parent != at.action {
				return // there the dot may be another
			}
			edits = append(edits, at.body(a, dot.ReplaceAllStringFunc(a.Body, func(use string) string {
				return strings.Replace(use, ".", at.action.Pipeline(), 1)
			})))
		}
		p.add(edits...)
	}
}

// proposeUnhardcoding reads the value on a line that writes its field without it.
func (p *proposer) proposeUnhardcoding(at place) {
	start := at.lineStart(at.site.End - 1)
	line := at.text[start:at.lineEnd(start)]
	chain := ".Values." + p.fault.Input.String()
	if i := strings.Index(line, chain); i >= 0 {
		p.add(at.replace(start+i, start+i+len(chain), "{{ "+chain+" }}"))
		return
	}
	key, value, found := strings.Cut(line, ": ")
	if !found || strings.Count(value, "{{") > 1 {
		return
	}
	start += len(key) + len(": ")
	fallback := strconv.Quote(strings.Trim(value, `"'`))
	if inner, isAction := strings.CutPrefix(value, "{{"); isAction {
		fallback = "(" + strings.Replace(strings.Trim(inner, " -}"), "template ", "include ", 1) + ")"
	}
	if strings.Trim(value, `"'`) != fmt.Sprint(p.Describe(p.fault.Input).Default) {
		chain += " | default " + fallback
	}
	if strings.HasPrefix(value, `"`) {
		chain += " | quote"
	}
	for _, root := range []string{"", "$"} {
		p.add(at.replace(start, start+len(value), "{{ "+root+chain+" }}"))
	}
}

// proposeOtherPath reads the documented value where the template reads another: in the action, and in the block that it opens or is in.
func (p *proposer) proposeOtherPath(at place) {
	got, instead := strings.Split(p.fault.Got, "."), strings.Split(p.fault.Instead, ".")
	for len(got) > 0 && len(instead) > 0 && fieldIndex(at.action.Body, "."+strings.Join(got, ".")) < 0 && got[0] == instead[0] {
		got, instead = got[1:], instead[1:]
	}
	wrong, right := "."+strings.Join(got, "."), "."+strings.Join(instead, ".")
	if fieldIndex(at.action.Body, ".Values"+wrong) >= 0 {
		wrong, right = ".Values"+wrong, ".Values"+right // and not the end of some longer chain
	}
	var here, everywhere []finding.Edit
	for _, a := range at.actions {
		i := fieldIndex(a.Body, wrong)
		if i < 0 {
			continue
		}
		edit := at.replace(a.BodyStart+i, a.BodyStart+i+len(wrong), right)
		everywhere = append(everywhere, edit)
		if a == at.action || a.Parent == at.action {
			here = append(here, edit)
		}
	}
	if ofItem := strings.Contains(p.fault.Got, "["); !ofItem && !p.Describe(source.PathOf(strings.Split(p.fault.Got, ".")...)).Documented {
		here = everywhere
	}
	why := fmt.Sprintf("a release that sets %s starts to get it, and one that sets %s no longer does here", p.fault.Instead, p.fault.Got)
	p.caution(why, here...)
	// While it printed nothing, nobody saw that it lacks its indentation.
	if _, width := withoutIndent(at.action.Body); width < 0 && at.before() == "" && at.action.Keyword == "" && !at.action.TrimLeft {
		end := at.action.BodyStart + len(at.action.Body)
		for _, column := range at.columns(-1) {
			p.caution(why, append(slices.Clone(here), at.replace(end, end, fmt.Sprintf(" | indent %d", column)))...)
		}
	}
}

func sortedKeys(m map[string]any) []string { return slices.Sorted(maps.Keys(m)) }
