package repair

import (
	"context"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/explore"
	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

const (
	// maxProposals are replayed for one fault, and at most maxSearches of them explored afresh.
	maxProposals = 48
	maxSearches  = 3
	// maxFollowOns is how many faults hidden behind the first one patch may mend too.
	maxFollowOns = 24
)

// proof is a fix that has been shown to work.
type proof struct {
	edits   []finding.Edit
	patched *explore.Exploration
	// inputs are the witness with the companions that the mended template asks for.
	inputs source.Inputs
	// site is set if the fix shows that another line than the blamed one was at fault. Its Line may be unset.
	site *source.Site
	// caution says why it is not safe, and blocked that the real tool still stops at another unit.
	caution string
	blocked bool
}

// prover proves fixes for one fault.
type prover struct {
	x     *explore.Exploration
	fault *explore.Fault
}

// attempt is the source after some edits, and what it makes of the witness.
type attempt struct {
	edits   patch
	x       *explore.Exploration
	outcome explore.Outcome
}

func (p prover) prove(ctx context.Context) *proof {
	proposals := p.x.Source.Propose(&p.fault.Fault)
	if len(proposals) == 0 {
		return nil
	}
	before, searches := p.x.Replay(p.fault.Unit, p.fault.Inputs), 0
	for _, proposal := range proposals[:min(len(proposals), maxProposals)] {
		if ctx.Err() != nil || searches == maxSearches {
			break
		}
		a, ok := p.apply(proposal.Edits)
		if !ok || !p.cures(before, p.withFollowOns(&a)) {
			continue
		}
		searches++
		if !p.nothingNew(ctx, a) {
			continue
		}
		answer := a.x.Source.Confirm(a.outcome.Inputs)
		blocked := answer.Error != ""
		if alone, can := a.x.Source.(source.Isolator); can && blocked {
			answer = alone.ConfirmAlone(p.fault.Unit, a.outcome.Inputs)
		}
		if answer.Error != "" || answer.Refused {
			continue
		}
		caution := proposal.Caution
		if caution == "" {
			caution = p.changed(a)
		}
		return &proof{edits: a.edits, patched: a.x, inputs: a.outcome.Inputs, site: p.trueSite(proposal.Edits), caution: caution, blocked: blocked}
	}
	return nil
}

func (p prover) apply(edits patch) (attempt, bool) {
	patched, err := p.x.Source.Patched(edits)
	if err != nil || len(patched.Outline().Units) != len(p.x.Source.Outline().Units) {
		return attempt{}, false
	}
	x, in := p.x.Of(patched), p.fault.Inputs
	outcome := x.Replay(p.fault.Unit, in)
	if neverArrived := p.fault.Rule == finding.TemplateError || p.fault.Rule == finding.IgnoredValue; neverArrived && (len(outcome.Faults) > 0 || !outcome.Sound()) {
		outcome = x.Replay(p.fault.Unit, x.Reshaped(p.fault.Unit, in))
	}
	return attempt{edits: edits, x: x, outcome: outcome}, true
}

// withFollowOns mends the faults that the witness meets next, which the first one hid: a block that has lost the root usually does so on several lines.
func (p prover) withFollowOns(a *attempt) attempt {
	for range maxFollowOns {
		i := slices.IndexFunc(a.outcome.Faults, (*explore.Fault).IsLoud)
		if i < 0 || !p.liesBehind(*a, a.outcome.Faults[i]) {
			break
		}
		next, ok := p.past(*a, a.outcome.Faults[i])
		if !ok {
			break
		}
		*a = next
	}
	return *a
}

// liesBehind reports whether a fault was hidden by ours, rather than made or left by the edits.
func (p prover) liesBehind(a attempt, next *explore.Fault) bool {
	at, edited := a.edits.original(next.Site)
	if edited || next.Site.Foreign || next.Site.File == p.fault.Site.File && at == p.fault.Site.Start {
		return false
	}
	return p.fault.Rule == finding.TemplateError || next.IsAskew() || p.isKnown(a, next) || a.edits.isLocal() && next.Offset > p.fault.Offset
}

// past returns the attempt with a fix for one more fault, if one gets further.
func (p prover) past(a attempt, fault *explore.Fault) (attempt, bool) {
	const tries = 8
	proposals := a.x.Source.Propose(&fault.Fault)
	for _, proposal := range proposals[:min(len(proposals), tries)] {
		edits, ok := a.edits.then(proposal.Edits)
		if !ok {
			continue
		}
		next, ok := p.apply(edits)
		if !ok {
			continue
		}
		failure := next.outcome.Rendering.Failure
		further := fault.Rule == finding.TemplateError && (failure == nil || failure.Site != nil && (failure.Site.File != fault.Site.File || failure.Site.Line > fault.Line))
		straightened := fault.IsAskew() && len(next.outcome.Faults) < len(a.outcome.Faults)
		further = further || edits.isLocal() && !slices.ContainsFunc(next.outcome.Faults, func(f *explore.Fault) bool { return f.IsLoud() && f.Line <= fault.Line })
		if further || straightened || next.outcome.Sound() {
			return next, true
		}
	}
	return a, false
}

// cures reports whether the witness now gives valid output, with its values in it.
func (p prover) cures(before explore.Outcome, a attempt) bool {
	if !a.outcome.Sound() || makesHollowContainer(a) {
		return false
	}
	for _, f := range a.outcome.Faults {
		if f.Severity != finding.Note && !p.isOld(before, a, f) || p.isStillOurs(a, f) {
			return false
		}
	}
	if p.fault.Rule == finding.IgnoredValue {
		return p.takesEffect(a)
	}
	return arrives(p.fault, a.outcome)
}

// nothingNew explores the patched unit afresh.
func (p prover) nothingNew(ctx context.Context, a attempt) bool {
	for _, f := range a.x.Search(ctx, p.fault.Unit) {
		if f.Severity == finding.Note || f.Rule == finding.IgnoredValue || p.isKnown(a, f) {
			continue
		}
		before := p.x.Replay(p.fault.Unit, f.Inputs)
		_, edited := a.edits.original(f.Site)
		if edited || before.Sound() && !p.isOld(before, a, f) {
			return false
		}
	}
	return ctx.Err() == nil
}

// trueSite returns the text that a fix of one edit shows to be at fault, if that is not the blamed one.
func (p prover) trueSite(edits patch) *source.Site {
	if len(edits) > 1 || edits.touches(p.fault.Site) {
		return nil
	}
	suspects := slices.Clone(p.fault.Suspects)
	for _, b := range p.fault.Rendering.Branches {
		// A trim marker on a condition, or on its end, takes away a neighbour's line break.
		suspects = append(suspects, b.Then, b.Else)
	}
	for _, use := range p.fault.Rendering.Uses {
		if use.Path == p.fault.Input { // it may have been spoilt on its way to the output
			suspects = append(suspects, use.Site)
		}
	}
	if i := slices.IndexFunc(suspects, func(site *source.Site) bool { return site != nil && edits.touches(site) }); i >= 0 {
		return suspects[i]
	}
	if e := edits[0]; e.Text == "" && (e.End == e.Start+1 || p.dropsBlanks(e)) {
		return &source.Site{File: e.File, Start: e.Start, End: e.End}
	}
	return nil
}

// dropsBlanks reports whether an edit removes just a piece of white space that the template wrote.
func (p prover) dropsBlanks(e finding.Edit) bool {
	r := p.fault.Rendering
	return slices.ContainsFunc(r.Spans, func(span source.Span) bool {
		return span.Literal && span.Site.File == e.File && span.Site.Start == e.Start && span.Site.End == e.End && strings.TrimSpace(r.Text[span.Start:span.End]) == ""
	})
}
