package diagnose

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/diagnose/reproduce"
	"github.com/leadline/leadline/internal/diagnose/signature"
	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// A reply is read only if it is short.
const maxDiagnoses, maxHarmless = 3, 3

// explanation is a Result in the making.
type explanation struct {
	*Result
	thread     Thread
	scene      signature.Scene
	repository *reproduce.Repository
	asides     []sighting
}

// decide fills in the result from the most telling of the sightings.
func (e explanation) decide(ctx context.Context, seen []sighting) error {
	ranked := func(rank signature.Rank, most int) []sighting {
		of := slices.DeleteFunc(slices.Clone(seen), func(s sighting) bool { return s.Rank != rank })
		return of[:min(len(of), most)]
	}
	e.asides = ranked(signature.Aside, len(seen))
	if err := e.noteHarmless(ranked(signature.Harmless, maxHarmless)); err != nil {
		return err
	}
	if causes := ranked(signature.Cause, len(seen)); len(causes) > 0 {
		return e.diagnose(ctx, causes)
	}
	if symptoms := ranked(signature.Symptom, 1); len(symptoms) > 0 {
		return e.diagnose(ctx, symptoms)
	}
	if complaints := ranked(signature.Unproven, 1); len(complaints) > 0 && e.repository != nil {
		if err := e.diagnose(ctx, complaints); err != nil || e.Outcome == Diagnose {
			return err
		}
	}
	if vague := ranked(signature.Vague, 1); len(vague) > 0 {
		return e.ask(vague[0])
	}
	e.Reason = "it holds no error that leadline knows"
	return nil
}

func (e explanation) diagnose(ctx context.Context, seen []sighting) error {
	seen = slices.DeleteFunc(seen, func(s sighting) bool { return e.thread.answeredAfter(s.first) })
	if len(seen) == 0 {
		e.Reason = "a maintainer has answered the log"
		return nil
	}
	var found reproduce.Reproduction
	if e.repository != nil && len(seen[0].Signature.Rules) > 0 {
		var err error
		if found, err = e.repository.Reproduce(ctx, e.complaint(seen[0])); err != nil {
			return err
		}
		seen[0].Captures[signature.ValueCapture] = cmp.Or(seen[0].Captures[signature.ValueCapture], found.Value)
		seen[0].Culprit = found.Value
	}
	if seen[0].Rank == signature.Unproven && len(found.Findings) == 0 {
		return nil
	}
	// Only a verified patch adds to what such a reporter has written.
	if len(found.Findings) == 0 && seen[0].post == 0 && e.thread.analysed() {
		e.Reason = "the reporter gives the cause and the fix"
		return nil
	}
	e.Outcome = Diagnose
	for i, s := range seen {
		if len(e.Diagnoses) == maxDiagnoses || slices.ContainsFunc(seen[:i], s.overlaps) {
			continue
		}
		cause, causeErr := s.Say(s.Cause, e.Language)
		fix, fixErr := e.fix(s)
		if err := errors.Join(causeErr, fixErr); err != nil {
			return err
		}
		d := Diagnosis{ID: s.Signature.ID, Cause: cause, Fix: fix, Docs: s.Docs, Evidence: []string{s.Evidence}}
		if i == 0 {
			d.Reproduction = found
		}
		d.Findings = append([]finding.Finding{}, d.Findings...)
		e.Diagnoses, e.sources = append(e.Diagnoses, d), append(e.sources, s.first)
	}
	return nil
}

// fix returns a sighting's fix, with the note of the first aside that amends it.
func (e explanation) fix(s sighting) (string, error) {
	fix, err := s.Say(s.Fix, e.Language)
	english := signature.NewLog(s.Fix.English)
	i := slices.IndexFunc(e.asides, func(aside sighting) bool { return english.Holds(aside.Signature.Amends) })
	if err != nil || i < 0 {
		return fix, err
	}
	note, err := e.asides[i].Say(e.asides[i].Note, e.Language)
	return fix + "\n\n" + note, err
}

func (e explanation) complaint(s sighting) reproduce.Complaint {
	thread := head(e.scene.Thread.String(), 256<<10)
	c := reproduce.Complaint{Rules: s.Signature.Rules, Captures: s.Captures, Thread: thread, Words: thread, Settings: e.scene.Settings()}
	if s.Rank != signature.Unproven {
		return c
	}
	// No error points at a value, so it must be one that the complaint itself names.
	const few = 3
	c.Words = head(e.thread.Title, 300) + "\n" + s.Evidence
	if len(c.Settings) > few {
		c.Settings = slices.DeleteFunc(slices.Clone(c.Settings), func(set source.Setting) bool {
			return !strings.Contains(c.Words, set.Path.Last())
		})
	}
	return c
}

func (e explanation) ask(s sighting) (err error) {
	if e.Reason = e.thread.reasonNotToAsk(e.scene); e.Reason != "" {
		return nil
	}
	e.Outcome, e.sources = Ask, []int{s.first}
	e.Ask, err = s.Say(s.Ask, e.Language)
	return err
}

func (e explanation) noteHarmless(seen []sighting) error {
	for _, s := range seen {
		note, err := s.Say(s.Note, e.Language)
		if err != nil {
			return err
		}
		e.Harmless = append(e.Harmless, Harmless{ID: s.Signature.ID, Evidence: s.Evidence, Note: note})
	}
	return nil
}
