// Package signature reads the descriptions of known errors and finds them in
// logs. docs/signatures.md describes the format.
package signature

import "github.com/leadline/leadline/internal/finding"

// Version is the version of the format.
const Version = 1

// Signature is one known error: how to recognise it and what to say.
type Signature struct {
	Version int    `yaml:"version"`
	ID      string `yaml:"id"`
	Summary string `yaml:"summary"`

	// Match are the wordings of the error, the most telling first.
	Match []*Pattern `yaml:"match"`
	// Requires must occur in the thread and Excludes must not. Unless must not
	// occur in the matched lines. They tell the error from its look-alikes.
	Requires *Pattern `yaml:"requires"`
	Excludes *Pattern `yaml:"excludes"`
	Unless   *Pattern `yaml:"unless"`
	// NeedsHelm is set for an error that other programs print too.
	NeedsHelm bool `yaml:"needsHelm"`
	// Find are optional details, sought in the matched lines and then in the thread.
	Find []*Pattern `yaml:"find"`
	// Explains are the IDs of errors that follow from this one.
	Explains []string `yaml:"explains"`
	// Amends must occur in the English fix to which an aside adds its note.
	Amends *Pattern `yaml:"amends"`
	// Rules are the kinds of finding that can give this error. Without them it is not reproduced.
	Rules []finding.Rule `yaml:"rules"`

	Answer   `yaml:",inline"`
	Variants []Variant `yaml:"variants"`

	Examples        []Example `yaml:"examples"`
	Counterexamples []string  `yaml:"counterexamples"`
}

// Rank says how much an error tells.
type Rank string

// The ranks.
const (
	Cause    Rank = "cause"    // names what is wrong
	Symptom  Rank = "symptom"  // worth an answer only when no cause shows
	Unproven Rank = "unproven" // a complaint that is answered only if a finding bears it out
	Vague    Rank = "vague"    // shows a failure, but another log holds its cause
	Harmless Rank = "harmless" // looks alarming and is not the failure
	Aside    Rank = "aside"    // shows a setting in which other signatures' fixes need a further word
)

// Answer is what to say about an error.
type Answer struct {
	Rank  Rank   `yaml:"rank"`
	Docs  string `yaml:"docs"`
	Cause Text   `yaml:"cause"`
	Fix   Text   `yaml:"fix"`
	Ask   Text   `yaml:"ask"`
	Note  Text   `yaml:"note"`
}

// Variant replaces parts of the answer when its conditions hold.
type Variant struct {
	// When maps a capture's name, "line" or "thread" to what must occur in it.
	When map[string]*Pattern `yaml:"when"`
	// If is a template pipeline that must be true.
	If     string `yaml:"if"`
	Answer `yaml:",inline"`
}

// Example is a log that must match, with words that the English answer must hold.
type Example struct {
	Log  string   `yaml:"log"`
	Says []string `yaml:"says"`
}

// Language is a language of replies.
type Language string

// The languages.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// Text is a Markdown template in each language.
type Text struct {
	English string `yaml:"en"`
	Chinese string `yaml:"zh"`
}

// In returns the text in a language, or else in English.
func (t Text) In(lang Language) string {
	if lang == Chinese && t.Chinese != "" {
		return t.Chinese
	}
	return t.English
}
