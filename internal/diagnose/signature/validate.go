package signature

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/template/parse"

	"github.com/leadline/leadline/internal/diagnose/logtext"
	"github.com/leadline/leadline/internal/finding"
)

func (s *Signature) validate() error {
	switch {
	case s.ID == "" || strings.Trim(s.ID, "abcdefghijklmnopqrstuvwxyz0123456789-") != "":
		return fmt.Errorf("id %q must be lower-case letters, digits and dashes", s.ID)
	case s.Summary == "":
		return errors.New("summary is missing")
	case len(s.Match) == 0:
		return errors.New("match has no pattern")
	case (s.Rank == Aside) != (s.Amends != nil):
		return errors.New("amends and rank aside go together")
	case len(s.Examples) == 0:
		return errors.New("examples is empty; give a log that must match")
	}
	for _, rule := range s.Rules {
		if !slices.Contains(finding.Rules(), rule) {
			return fmt.Errorf("rules: there is no rule %q", rule)
		}
	}
	names, err := captureNames([]string{ValueCapture, "title"}, slices.Concat(s.Match, s.Find, details()))
	if err != nil {
		return err
	}
	if err := s.Answer.validate(names); err != nil {
		return err
	}
	for i, v := range s.Variants {
		if err := v.validate(s.Answer, names); err != nil {
			return fmt.Errorf("variant %d: %w", i+1, err)
		}
	}
	return s.runExamples()
}

func captureNames(names []string, patterns []*Pattern) ([]string, error) {
	for _, p := range patterns {
		if p == nil {
			return nil, errors.New("a pattern is empty")
		}
		names = slices.Concat(names, p.names)
	}
	return names, nil
}

func (v Variant) validate(base Answer, names []string) error {
	if len(v.When) == 0 && v.If == "" {
		return errors.New("it needs `when` or `if`")
	}
	for _, name := range slices.Sorted(maps.Keys(v.When)) {
		if name != "line" && name != "thread" && !slices.Contains(names, name) {
			return fmt.Errorf("when: %q is not line, thread or the name of a capture", name)
		}
	}
	names, err := captureNames(names, slices.Collect(maps.Values(v.When)))
	if err == nil && v.If != "" {
		err = validateText(condition(v.If), names)
	}
	if err != nil {
		return err
	}
	return v.over(base).validate(names)
}

// texts returns those that the rank calls for, and their keys.
func (a Answer) texts() (texts []Text, keys string) {
	switch a.Rank {
	case Cause, Symptom, Unproven:
		return []Text{a.Cause, a.Fix}, "cause.en and fix.en"
	case Vague:
		return []Text{a.Ask}, "ask.en"
	case Harmless, Aside:
		return []Text{a.Note}, "note.en"
	}
	return nil, ""
}

func (a Answer) validate(names []string) error {
	texts, keys := a.texts()
	if texts == nil {
		return fmt.Errorf("rank %q must be cause, symptom, unproven, vague, harmless or aside", a.Rank)
	}
	if a.Docs != "" && (!strings.HasPrefix(a.Docs, "https://") || strings.ContainsAny(a.Docs, " ()<>\n")) {
		return fmt.Errorf("docs %q must be an https address", a.Docs)
	}
	for _, text := range texts {
		if text.English == "" {
			return fmt.Errorf("rank %s needs %s", a.Rank, keys)
		}
		if err := errors.Join(validateText(text.English, names), validateText(text.Chinese, names)); err != nil {
			return err
		}
	}
	return nil
}

func validateText(text string, names []string) error {
	t, err := parseText(text, new(Match).funcs(English))
	if err != nil || text == "" {
		return err
	}
	walk(t.Root, func(node parse.Node) {
		if field, ok := node.(*parse.FieldNode); ok && !slices.Contains(names, field.Ident[0]) {
			err = fmt.Errorf("a text uses .%s, which no pattern captures", field.Ident[0])
		}
	})
	return err
}

func (s *Signature) runExamples() error {
	for i, example := range s.Examples {
		said, err := s.answerTo(example.Log)
		if err != nil {
			return fmt.Errorf("example %d: %w", i+1, err)
		}
		if said == "" {
			return fmt.Errorf("example %d does not match", i+1)
		}
		for _, words := range example.Says {
			if !strings.Contains(said, words) {
				return fmt.Errorf("example %d: the answer lacks %q:\n%s", i+1, words, said)
			}
		}
	}
	for i, log := range s.Counterexamples {
		if said, err := s.answerTo(log); err != nil || said != "" {
			return errors.Join(fmt.Errorf("counterexample %d matches", i+1), err)
		}
	}
	return nil
}

// answerTo returns all that the signature says about a log, in every language.
func (s *Signature) answerTo(text string) (string, error) {
	scene := NewScene(text, logtext.Clean(text))
	m, err := s.MatchIn(scene.Thread, scene)
	if m == nil || err != nil {
		return "", err
	}
	var said strings.Builder
	texts, _ := m.texts()
	for _, lang := range []Language{English, Chinese} {
		for _, text := range texts {
			words, err := m.Say(text, lang)
			if err != nil {
				return "", err
			}
			said.WriteString(words + "\n")
		}
	}
	return said.String(), nil
}
