package helm

import (
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/internal/sources/gotemplate"
)

func (s *chartSource) Propose(f *source.Fault) []source.Proposal {
	p := &proposer{chartSource: s, fault: f}
	at, inTemplate := p.place(f.Site)
	switch {
	case f.Rule == finding.IgnoredValue:
		p.proposeReading(at, inTemplate)
	case !inTemplate:
	case f.Rule == finding.TemplateError:
		p.proposeRunning(at)
	case f.Rule == finding.RemovedAPI:
		// The fields of the new API may differ, which rendering again will show.
		if i := strings.Index(at.content(), f.Got); f.Instead != "" && i >= 0 {
			p.caution("older clusters do not serve "+f.Instead, at.replace(f.Site.Start+i, f.Site.Start+i+len(f.Got), f.Instead))
		}
	case f.Rule == finding.InvalidValue && f.Got != "":
		// Moving the line might make it valid somewhere else, which is no cure.
		if i := strings.Index(at.content(), f.Got); f.Instead != "" && i >= 0 {
			p.add(at.replace(f.Site.Start+i, f.Site.Start+i+len(f.Got), f.Instead))
		}
		p.proposeEncoding(at)
	case f.Rule == finding.DuplicateKey:
		p.proposeOnce(at)
	default:
		p.proposeWriting(at)
	}
	return p.proposals
}

// proposer collects the fixes for one fault.
type proposer struct {
	*chartSource
	fault     *source.Fault
	proposals []source.Proposal
}

func (p *proposer) add(edits ...finding.Edit) { p.caution("", edits...) }

func (p *proposer) caution(why string, edits ...finding.Edit) {
	edits = slices.DeleteFunc(edits, func(e finding.Edit) bool { return e.File == "" || p.file(e.File).Text[e.Start:e.End] == e.Text })
	if len(edits) > 0 && !slices.ContainsFunc(p.proposals, func(old source.Proposal) bool { return slices.Equal(old.Edits, edits) }) {
		p.proposals = append(p.proposals, source.Proposal{Edits: edits, Caution: why})
	}
}

// proposeWriting is for faults in the output. It goes from the likeliest
// cause at the blamed site to the less likely ones at the other suspects.
func (p *proposer) proposeWriting(at place) {
	places := []place{at}
	for _, site := range p.fault.Suspects {
		if other, ok := p.place(site); ok {
			places = append(places, other)
		}
	}
	if p.fault.Parent == source.PodTemplate && p.fault.Rule == finding.MisplacedValue {
		p.proposeRehoming(at)
		return
	}
	p.proposeTestedPath(at)
	p.proposeScalar(at)
	p.proposeSerialising(at)
	if p.fault.Rule == finding.GarbledValue {
		p.proposeUnchomping(at)
		return
	}
	if f := p.fault; f.Rule == finding.TypeMismatch && f.Want != source.Map && f.Want != source.List && at.action == nil && !strings.HasSuffix(strings.TrimSpace(at.content()), ":") {
		p.proposeUnchomping(at)
		return // a scalar of the wrong type is not mended by moving it
	}
	p.proposeKeyForBoth(at)
	p.proposeMoving(at)
	for _, other := range places {
		p.proposeColumns(other)
		if other.site == at.site {
			p.proposeLiteral(at)
			p.proposeUnchomping(at)
		}
	}
	for _, other := range places[1:min(len(places), 4)] {
		p.proposeUnchomping(other)
		p.proposeScalar(other)
		if other.action == nil {
			p.proposeLiteral(other)
		}
		p.proposeSerialising(other)
	}
	p.proposeKey(at)
	p.proposeClearing(at)
	p.proposeShifting(places)
	p.proposeLifting(at)
	p.proposeRehoming(at)
}

// place is a site in a template that may be edited.
type place struct {
	site *source.Site
	text string
	// actions are all of the file's, and action the one at the site; nil for literal text.
	actions []*gotemplate.Action
	action  *gotemplate.Action
}

func (s *chartSource) place(site *source.Site) (place, bool) {
	t := s.file(site.File)
	if t.File == "" || t.Foreign {
		return place{}, false
	}
	at := place{site: site, text: t.Text, actions: s.set.Actions(t.Name)}
	if i := slices.IndexFunc(at.actions, func(a *gotemplate.Action) bool { return a.Site.Start == site.Start }); i >= 0 {
		at.action = at.actions[i]
	}
	return at, true
}

func (at place) content() string { return at.text[at.site.Start:at.site.End] }

func (at place) replace(start, end int, text string) finding.Edit {
	return finding.Edit{File: at.site.File, Start: start, End: end, Text: text}
}

// body returns the edit that gives an action another body.
func (at place) body(a *gotemplate.Action, body string) finding.Edit {
	return at.replace(a.BodyStart, a.BodyStart+len(a.Body), body)
}

// untrim returns the edit that drops the marker from an action's "-}}".
func (at place) untrim(a *gotemplate.Action) finding.Edit {
	return at.replace(a.Site.End-3, a.Site.End-2, "")
}

// lastLineStart returns the start of the line on which the site ends.
func (at place) lastLineStart() int { return at.lineStart(max(at.site.End-1, at.site.Start)) }

func (at place) lineStart(offset int) int { return strings.LastIndexByte(at.text[:offset], '\n') + 1 }

// lineEnd returns the offset of the line break at or after offset.
func (at place) lineEnd(offset int) int {
	if i := strings.IndexByte(at.text[offset:], '\n'); i >= 0 {
		return offset + i
	}
	return len(at.text)
}

// before returns the text between the start of its line and the site.
func (at place) before() string { return at.text[at.lineStart(at.site.Start):at.site.Start] }

// enclosing returns the innermost block around the site.
func (at place) enclosing() *gotemplate.Action { return at.blockAround(at.site.Start) }

func (at place) blockAround(offset int) *gotemplate.Action {
	var block *gotemplate.Action
	for _, a := range at.actions {
		if a.Opens() && a.End != nil && a.Site.Start < offset && offset < a.End.Site.Start {
			block = a
		}
	}
	return block
}

// value returns what the fault's input holds under the witness.
func (p *proposer) value() any {
	if p.fault.Input == "" {
		return nil
	}
	v, _ := p.fault.Inputs.Value(p.chartSource, p.fault.Input)
	return v
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
