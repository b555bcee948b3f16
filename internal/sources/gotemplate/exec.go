package gotemplate

import (
	"slices"
	"strings"
	"text/template/parse"

	"github.com/leadline/leadline/internal/source"
)

// Context makes the data that a template starts from. Unless private is set,
// it may return maps that other renderings share: they are only read.
type Context func(private bool) Value

// state is one rendering in progress.
type state struct {
	set    *Set
	result *source.Rendering
	// top is the unit's output, and out the buffer being written, which an include replaces.
	top, out *buffer
	frames   []frame
	vars     []variable
	stack    []Value
	scratch  *scratch
	// site is the action being evaluated.
	site *source.Site
	// steps and bytes, which are those that functions made, measure the work done.
	steps, bytes int
	// private is set if the context is this rendering's own to change.
	private bool
	// local are the templates that the tpl texts around here define.
	local map[string]*definition
}

// frame is one call of a named template.
type frame struct {
	// call is the action that made it, and vars the index of its $.
	call *source.Site
	vars int
	// rebound counts the with and range blocks open in it.
	rebound int
	// inherited is set if the caller handed on the context that it was itself given.
	inherited bool
	// foreignText is set inside tpl, whose text has no place in a file.
	foreignText bool
}

type variable struct {
	name  string
	value Value
}

// needsPrivate stops a rendering that is about to change shared maps.
type needsPrivate struct{}

// Render evaluates the named files in order on one context, and returns the
// last one's rendering. The earlier ones run for what they change in the context.
func (s *Set) Render(context Context, names ...string) *source.Rendering {
	if result := s.render(context, false, names); result != nil {
		return result
	}
	return s.render(context, true, names)
}

func (s *Set) render(context Context, private bool, names []string) (result *source.Rendering) {
	st := &state{set: s, private: private, scratch: scratchPool.Get().(*scratch)}
	st.stack, st.vars = st.scratch.stack[:0], st.scratch.vars[:0]
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case needsPrivate:
			return
		case *source.Failure:
			st.result.Failure = stop
		default:
			panic(stop)
		}
		result = st.result
		result.Steps = st.steps + st.bytes/bytesPerStep
		kept := st.scratch
		kept.stack, kept.vars, kept.branches, kept.uses = st.stack, st.vars, result.Branches, result.Uses
		result.Branches, result.Uses = slices.Clone(result.Branches), slices.Clone(result.Uses)
		result.Text, result.Spans = st.close(st.top)
		scratchPool.Put(kept)
		if s.dialect.MissingIsNull {
			result.Text, result.Spans = withoutNoValue(result.Text, result.Spans)
		}
	}()
	dot := context(private)
	if slices.Contains(s.dialect.RootFields, "Values") {
		dot.markValues()
	}
	for _, name := range names {
		st.result, st.top = &source.Rendering{}, st.newBuffer()
		st.out = st.top
		st.result.Branches, st.result.Uses = st.scratch.branches[:0], st.scratch.uses[:0]
		if failure := s.Failure(name); failure != nil {
			panic(failure)
		}
		st.run(s.defined[name], dot, frame{})
	}
	return nil
}

// run evaluates a named template into the current buffer.
func (s *state) run(d *definition, dot Value, f frame) {
	if len(s.frames) >= maxDepth {
		s.fail(source.OverLimit, nil, "templates call each other more than %d deep", maxDepth)
	}
	f.call, f.vars = s.site, len(s.vars)
	s.frames = append(s.frames, f)
	s.vars = append(s.vars, variable{"$", dot})
	s.block(d.body, dot)
	s.frames, s.vars, s.site = s.frames[:len(s.frames)-1], s.vars[:f.vars], f.call
}

func (s *state) frame() *frame { return &s.frames[len(s.frames)-1] }

// block evaluates statements, and returns the break or continue that ended them, if any.
func (s *state) block(body []statement, dot Value) parse.NodeType {
	for i := range body {
		st := &body[i]
		s.step()
		if !s.frame().foreignText {
			s.site = st.site
		}
		switch st.kind {
		case parse.NodeText:
			s.write(st.text, source.Span{Site: s.site, Literal: s.site == st.site})
		case parse.NodeAction:
			if v := s.pipeline(st.pipe, dot); len(st.pipe.variables) == 0 {
				s.print(v)
			}
		case parse.NodeTemplate:
			d := s.lookup(st.text)
			s.print(s.include(d, s.pipeline(st.pipe, dot), s.inherits(&expr{kind: parse.NodePipe, pipe: st.pipe})))
		case parse.NodeRange:
			s.loop(st, dot)
		case parse.NodeIf, parse.NodeWith:
			if jump := s.choose(st, dot); jump != parse.NodeList {
				return jump
			}
		default:
			return st.kind
		}
	}
	return parse.NodeList
}

func (s *state) choose(st *statement, dot Value) (jump parse.NodeType) {
	mark := len(s.vars)
	v := s.pipeline(st.pipe, dot)
	s.use(v, source.Tested)
	s.branch(st, condOf(v))
	switch {
	case !v.truth():
		jump = s.block(st.otherwise, dot)
	case st.kind == parse.NodeWith:
		jump = s.rebound(st.then, v)
	default:
		jump = s.block(st.then, dot)
	}
	s.vars = s.vars[:mark]
	return jump
}

func (s *state) rebound(body []statement, dot Value) parse.NodeType {
	s.frame().rebound++
	jump := s.block(body, dot)
	s.frame().rebound--
	return jump
}

func (s *state) assign(name string, v Value) {
	*s.variable(name) = v
}

func (s *state) variable(name string) *Value {
	for i := len(s.vars) - 1; i >= s.frame().vars; i-- {
		if s.vars[i].name == name {
			return &s.vars[i].value
		}
	}
	s.fail(source.Broken, nil, "undefined variable: %s", name)
	return nil
}

func (s *state) branch(st *statement, cond *source.Cond) {
	s.result.Branches = append(s.result.Branches, source.Branch{Then: st.site, Else: st.elseSite, Cond: cond, Offset: len(s.top.text)})
}

// use records what was done with v, if it is an input or stands in for one.
func (s *state) use(v Value, how source.How) {
	if v.isInput {
		s.result.Uses = append(s.result.Uses, source.Use{Path: v.path, How: how, Site: s.site})
	}
	if v.from == nil || how == source.Read || how == source.Tested {
		return
	}
	for _, layer := range v.from.layers {
		if layer.isInput {
			s.result.Uses = append(s.result.Uses, source.Use{Path: layer.path, How: how, Site: s.site})
		}
	}
	// What a template has put into a map or list goes wherever that goes.
	if built := v.from.fields != nil || v.from.items != nil; built && how != source.Ranged && how != source.Keyed {
		for _, path := range v.inputs() {
			s.result.Uses = append(s.result.Uses, source.Use{Path: path, How: source.Consumed, Site: s.site})
		}
	}
}

// UndefinedTemplate starts the message of a Failure to find a named template; the name follows.
const UndefinedTemplate = "there is no template named "

func (s *state) lookup(name string) *definition {
	if d := s.local[name]; d != nil {
		return d
	}
	d := s.set.defined[name]
	if d == nil {
		cause := source.Broken
		if strings.Contains(name, source.UnknownText) {
			cause = source.Untraced
		}
		s.fail(cause, nil, UndefinedTemplate+"%q", name)
	}
	return d
}
