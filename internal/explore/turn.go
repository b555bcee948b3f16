package explore

import (
	"slices"

	"github.com/leadline/leadline/internal/source"
)

// A unit with many branches is slow to render, and has many to turn. They are
// turned several at a time, far enough apart not to disturb each other.
const (
	manyBranches = 120
	batchSize    = 10
)

// turnMany turns the new branches of a large unit in batches. What a batch does not reach soundly is left for turn.
func (s *search) turnMany(t *trial) {
	if len(t.out.Branches) < manyBranches || !t.sound() {
		return
	}
	var plans []plan
	for _, b := range t.out.Branches {
		g := s.goalOf(b, !b.Cond.Holds)
		// Closing a block would hide the others' branches inside it.
		if !g.side || s.met[g] || s.batched[g] || s.attempts[g] > 0 || b.Cond.Op == source.Depends {
			continue
		}
		if options := s.solve(t.inputs, b.Cond, true); len(options) > 0 {
			plans, s.batched[g] = append(plans, options[0]), true
		}
	}
	batches := make([]plan, (len(plans)+batchSize-1)/batchSize)
	for i, p := range plans {
		if batch := &batches[i%len(batches)]; !p.touches(*batch) {
			*batch = append(*batch, p...)
		}
	}
	for _, batch := range batches {
		if variants := s.realise(t.inputs, batch); len(variants) > 0 && !s.spent() {
			s.try(t, variants[0])
		}
	}
}

// turn tries to take a branch the other way from t, unless that side has been seen.
func (s *search) turn(t *trial, b source.Branch) {
	g := s.goalOf(b, !b.Cond.Holds)
	if b.Cond.Op == source.Fixed || s.spent() || s.spentOn[b.Then] > rendersPerBranch {
		return
	}
	defer func(before int) { s.spentOn[b.Then] += s.renders - before }(s.renders)
	// Which operand opens a block matters, so each is tried even if the block has been seen.
	either := g.side && offersChoice(b.Cond) && s.attempts[g] == 0
	if s.metClean[g] && !either || s.attempts[g] >= attemptsPerGoal || s.met[g] && s.attempts[g] > 0 && !t.sound() {
		return
	}
	s.attempts[g]++
	start := s.renders
	for _, plan := range s.solve(t.inputs, b.Cond, g.side) {
		if s.pursue(t, plan, g, pursuitDepth) && !either || s.renders-start > rendersPerBranch/2 {
			return
		}
	}
}

// pursue carries out a plan. A condition shows only the operands that it
// evaluated, so if the goal is not met yet, the new condition is solved in turn.
func (s *search) pursue(from *trial, p plan, g goal, depth int) bool {
	// Many branches ask for the same thing.
	key := keyOf(from.inputs) + keyOf(source.Inputs(p))
	if s.planned[key] {
		return s.met[g]
	}
	s.planned[key] = true
	var t *trial
	for _, in := range s.realise(from.inputs, p) {
		// Further shapes are tried if the first one fails, or users are told to write them.
		if t != nil && t.sound() && t.meets(g) && !isDocumented(in[len(in)-1].Basis) {
			continue
		}
		if next := s.try(from, in); next != nil && (t == nil || !t.sound() || !t.meets(g)) {
			t = next
		}
	}
	if t == nil {
		return s.met[g]
	}
	if t.meets(g) || depth == 0 {
		return t.meets(g)
	}
	b, ok := obstacle(from, t, g)
	if !ok {
		return false
	}
	if !s.inChart() { // in `x is defined and x == "a"`, the sample gives way to the literal
		p = slices.DeleteFunc(slices.Clone(p), func(set source.Setting) bool { return set.Value == anySample{} })
	}
	for _, next := range s.solve(t.inputs, b.Cond, !b.Cond.Holds) {
		if !next.touches(p) && !s.spent() {
			return s.pursue(t, next, g, depth-1)
		}
	}
	return false
}

// obstacle returns the branch that keeps t from a goal: the goal's own, or else one around it that the plan has closed.
func obstacle(from, t *trial, g goal) (source.Branch, bool) {
	if i := slices.IndexFunc(t.out.Branches, func(b source.Branch) bool { return b.Then == g.site }); i >= 0 {
		return t.out.Branches[i], true
	}
	for i, b := range t.out.Branches[:min(len(t.out.Branches), len(from.out.Branches))] {
		if was := from.out.Branches[i]; was.Then != b.Then {
			break
		} else if was.Cond.Holds != b.Cond.Holds {
			return b, true
		}
	}
	return source.Branch{}, false
}

func offersChoice(c *source.Cond) bool {
	return c.Op == source.Or || c.Op == source.And && slices.ContainsFunc(c.Args, offersChoice)
}

func isDocumented(basis source.Basis) bool {
	return basis == source.FromComment || basis == source.FromSchema || basis == source.FromTests || basis == source.FromSample
}

func (t *trial) meets(g goal) bool {
	for _, b := range t.out.Branches {
		if b.Then == g.site && b.Cond.Holds == g.side {
			return true
		}
	}
	return false
}

// sound reports whether the trial rendered to something that parses.
func (t *trial) sound() bool { return t.out.Failure == nil && !t.unparsable() }

// maxVariants is how many values are tried for one input at one place.
const maxVariants = 3

// realise turns a plan into inputs. Samples are chosen last, with the plan's
// switches set, and the last of them gives one variant for each candidate.
func (s *search) realise(in source.Inputs, p plan) []source.Inputs {
	var wanted []source.Setting
	for _, set := range p {
		if _, ok := set.Value.(anySample); ok {
			wanted = append(wanted, set)
		} else {
			in = in.With(set)
		}
	}
	sh := s.shaperFor(in, wanted...)
	variants := []source.Inputs{in}
	for i, set := range wanted {
		samples := set.Value.(anySample).among(sh.candidates(set.Path, s.tag(set.Path), 0), s.tag(set.Path))
		if len(samples) == 0 {
			return nil
		}
		if i < len(wanted)-1 {
			samples = samples[:1]
		}
		in, variants = variants[0], nil
		for _, sample := range samples[:min(len(samples), maxVariants)] {
			variants = append(variants, in.With(setting(set.Path, sample)))
		}
	}
	return variants
}

func setting(path source.Path, example source.Example) source.Setting {
	return source.Setting{Path: path, Value: example.Value, Basis: example.Basis}
}
