// Package diagnose reads an issue and decides what to say: the cause of the
// failure and its fix, a request for the log, or nothing.
package diagnose

import (
	"context"
	"slices"

	"github.com/leadline/leadline/internal/diagnose/reproduce"
	"github.com/leadline/leadline/internal/diagnose/signature"
)

// Options say how to explain a thread. The zero value works.
type Options struct {
	Language Language
	// Signatures are a repository's own. One with a built-in ID replaces that signature.
	Signatures []*signature.Signature
	// Repository, if set, is where errors are reproduced.
	Repository *reproduce.Repository
}

// Signatures returns a repository's own signatures, and then the built-in ones that they do not replace.
func Signatures(own []*signature.Signature) ([]*signature.Signature, error) {
	builtin, err := signature.Builtin()
	if err != nil {
		return nil, err
	}
	all := slices.Clone(own)
	for _, s := range builtin {
		if !slices.ContainsFunc(own, func(o *signature.Signature) bool { return o.ID == s.ID }) {
			all = append(all, s)
		}
	}
	return all, nil
}

// Explain decides what to say about a thread.
func Explain(ctx context.Context, t Thread, opts Options) (*Result, error) {
	size := 0
	for _, p := range t.posts() {
		size += len(p.Body)
	}
	if size > MaxThreadBytes+1 { // posts puts a line break after the title
		return nil, ErrTooLarge
	}
	r := &Result{Outcome: Silent, Language: opts.Language, Diagnoses: []Diagnosis{}, Harmless: []Harmless{}}
	if r.Language == "" {
		r.Language = t.language()
	}
	if r.Reason = t.dismissal(); r.Reason != "" {
		return r, nil
	}
	signatures, err := Signatures(opts.Signatures)
	if err != nil {
		return nil, err
	}
	seen, scene, err := t.sight(signatures)
	if err != nil {
		return nil, err
	}
	return r, explanation{Result: r, thread: t, scene: scene, repository: opts.Repository}.decide(ctx, seen)
}
