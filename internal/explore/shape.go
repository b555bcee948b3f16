package explore

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/leadline/leadline/internal/kube"
	"github.com/leadline/leadline/internal/source"
)

// candidates returns values that a user might give an input, most believable
// first. To learn what belongs there, it renders once with the input unknown.
func (s *search) candidates(in source.Inputs, path source.Path) []source.Example {
	return s.shaperFor(in, source.Setting{Path: path}).candidates(path, s.tag(path), 0)
}

// shaperFor returns a shaper for the inputs that the settings name.
func (s *search) shaperFor(in source.Inputs, wanted ...source.Setting) shaper {
	probing := false
	for _, set := range wanted {
		if !set.Path.Within(source.Environment) {
			in, probing = in.With(source.Setting{Path: set.Path, Value: source.Unknown{}}), true
		}
	}
	if !probing {
		return shaper{search: s}
	}
	probe := s.render(in).out
	about := func(path source.Path) bool {
		return slices.ContainsFunc(wanted, func(set source.Setting) bool { return path.Within(set.Path) })
	}
	sh := shaper{search: s, probe: probe}
	for _, use := range probe.Uses {
		if about(use.Path) {
			sh.uses = append(sh.uses, use)
		}
	}
	for _, span := range probe.Spans {
		if slices.ContainsFunc(span.Inputs, about) {
			sh.spans = append(sh.spans, span)
		}
	}
	return sh
}

// shaper works out shapes from a rendering in which an input was unknown.
type shaper struct {
	*search
	probe *source.Rendering
	// uses and spans are those of the probe that concern the unknown inputs.
	uses  []source.Use
	spans []source.Span
}

// maxShapeDepth bounds the nesting of a value made up from its uses.
const maxShapeDepth = 6

// usage is what a rendering did with one input.
type usage struct {
	hows map[source.How]bool
	// fields are the keys read under it, in order; items is set if an item was read.
	fields []string
	items  bool
	// indented is set if it was written as a block.
	indented bool
}

func (sh shaper) usage(path source.Path) usage {
	u := usage{hows: map[source.How]bool{}}
	for _, use := range sh.uses {
		switch {
		case use.Path == path:
			u.hows[use.How] = true
		case use.Path.Within(path):
			key := use.Path[len(path):].Keys()[0]
			if _, isIndex := source.IndexOf(key); isIndex {
				u.items = true
			} else if !slices.Contains(u.fields, key) && !sh.src.Describe(path.Key(key)).Fixed {
				u.fields = append(u.fields, key)
			}
		}
	}
	u.indented = slices.ContainsFunc(sh.spans, func(span source.Span) bool { return span.Block && slices.Contains(span.Inputs, path) })
	u.items = u.items || u.hows[source.Ranged] || u.hows[source.Listed]
	return u
}

func (sh shaper) candidates(path source.Path, tag string, depth int) []source.Example {
	if path.Within(source.Environment) {
		return []source.Example{{Value: true, Basis: source.FromTemplate}}
	}
	input, u := sh.src.Describe(path), sh.usage(path)
	var examples, all []source.Example
	for _, e := range input.Examples {
		if !isEmpty(e.Value) && e.Value != false && e.Value != 0.0 {
			examples = append(examples, e)
		}
	}
	add := func(value any, basis source.Basis) {
		if !isEmpty(value) {
			all = append(all, source.Example{Value: value, Basis: basis})
		}
	}
	structured := depth < maxShapeDepth && (u.items || len(u.fields) > 0 || u.hows[source.Keyed] && !u.hows[source.Serialised] && sh.iterated(path))
	if structured {
		for _, e := range examples {
			add(withTwoEntries(e.Value, u.items), e.Basis)
		}
		for _, e := range sh.structures(path, input, u, tag, depth) {
			add(e.Value, e.Basis)
		}
	} else {
		typed := sh.typed(path, input, u, examples, tag)
		// A type's sample has two entries and is surely valid, so it goes first; but a scalar's example says more.
		if len(typed) > 0 && isContainer(typed[0].Value) {
			all = slices.Concat(typed, examples)
		} else {
			all = slices.Concat(examples, typed)
		}
		if len(typed) == 0 && len(examples) > 0 {
			all = slices.Insert(all, 0, source.Example{Value: withTwoEntries(examples[0].Value, false), Basis: examples[0].Basis})
		}
		if len(all) == 0 {
			all = guessed(path, input, u, tag)
		}
	}
	var fit []source.Example
	for _, c := range all {
		allowed := len(input.Kinds) == 0 || slices.Contains(input.Kinds, source.KindOf(c.Value))
		if isContainer(input.Default) && !isEmpty(input.Default) && source.KindOf(input.Default) != source.KindOf(c.Value) && !isDocumented(c.Basis) {
			continue
		}
		if allowed && !slices.ContainsFunc(fit, func(e source.Example) bool { return reflect.DeepEqual(e.Value, c.Value) }) {
			fit = append(fit, c)
		}
	}
	if len(fit) == 0 {
		return guesses(tag, input.Kinds...)
	}
	return fit
}

// iterated reports whether a loop over the input wrote its key.
func (sh shaper) iterated(path source.Path) bool {
	return slices.ContainsFunc(sh.spans, func(span source.Span) bool {
		return slices.Contains(span.Inputs, path) && strings.Contains(strings.ToLower(sh.probe.Text[span.Start:span.End]), source.UnknownText+"key")
	})
}

// typed returns samples of the Kubernetes type at which the input lands, or that its name stands for.
func (sh shaper) typed(path source.Path, input source.Input, u usage, examples []source.Example, tag string) []source.Example {
	value, ok := sh.landingSample(path, tag)
	basis := source.FromType
	_, isItem := source.IndexOf(path.Last())
	if items, isList := value.([]any); isList && isItem && len(items) > 0 {
		value = items[0] // nobody writes a list of lists for a field that is a list
	}
	if _, isText := value.(string); ok && !isText && !isContainer(value) && u.hows[source.AsText] {
		value = fmt.Sprint(value)
	}
	// If its name and its default agree against the place where it lands, it is the place that is wrong.
	byName := kube.TypeByName(path.Last())
	misled := isContainer(input.Default) && byName != nil && (!isContainer(value) || source.KindOf(value) != source.KindOf(input.Default) && byName.Accepts(source.KindOf(input.Default)))
	if (!ok || misled) && !isItem && (u.hows[source.Serialised] || u.hows[source.Keyed] || isContainer(input.Default)) {
		value, ok = kube.SampleByName(path.Last(), tag)
		basis = source.FromName
		// A name is weaker evidence than what the chart itself says.
		if len(examples) > 0 && source.KindOf(examples[0].Value) != source.KindOf(value) || !isEmpty(input.Default) && shapeOf(input.Default) != shapeOf(value) ||
			!u.hows[source.Serialised] && !u.indented && isContainer(input.Default) && source.KindOf(input.Default) != source.KindOf(value) {
			ok = false
		}
	}
	if !ok {
		return nil
	}
	if !isContainer(value) || u.hows[source.Serialised] {
		if !isContainer(value) && isContainer(input.Default) {
			basis = source.FromUsage
		}
		return []source.Example{{Value: value, Basis: basis}}
	}
	// A map or list is printed without being serialised. Either that is the bug, or users are meant to write YAML in a string.
	wantsText := input.ShownAsText || source.KindOf(input.Default) == source.String || len(examples) > 0 && source.KindOf(examples[0].Value) == source.String
	if !wantsText && (isContainer(input.Default) || len(examples) > 0) {
		return []source.Example{{Value: value, Basis: basis}}
	}
	text, _ := json.Marshal(value) // a sample is plain data
	if u.hows[source.AsText] {
		text, _ = yaml.Marshal(value)
	}
	return []source.Example{{Value: strings.TrimSpace(string(text)), Basis: source.FromUsage}}
}

// landingSample returns a sample of the type at the first place where the input is all of a value.
func (sh shaper) landingSample(path source.Path, tag string) (any, bool) {
	for _, span := range sh.spans {
		text := strings.Trim(sh.probe.Text[span.Start:span.End], " \n\"'")
		if !slices.Contains(span.Inputs, path) || !strings.HasSuffix(text, source.UnknownText) {
			continue
		}
		// A span that went through a round trip of YAML is a whole line.
		if at := strings.LastIndex(sh.probe.Text[:span.End], source.UnknownText); strings.HasSuffix(strings.TrimSuffix(text, source.UnknownText), " ") {
			span.Start, span.End = at, at+len(source.UnknownText)
		} else if text != source.UnknownText {
			continue
		}
		l := sh.landAsDeclared(span, path)
		if !l.whole || l.typ == nil || len(l.keys) == 0 {
			continue
		}
		value, ok := kube.Sample(l.typ, l.namedKeys(), tag)
		if entries, isMap := value.(map[string]any); isMap && l.ownLine && l.typ.Fields != nil {
			// Labels that land among an object's fields are still labels.
			if named, known := kube.SampleByName(path.Last(), tag); known && l.keyColumn < 0 && kube.TypeByName(path.Last()) != l.typ {
				return named, true
			}
			value, ok = sh.besideSiblings(entries, l, tag)
		}
		if ok {
			return value, true
		}
	}
	return nil, false
}

// landAsDeclared is land, but for a list that has no key of its own and stands in
// a column that takes none. That was meant to go on with the list written just above it.
func (sh shaper) landAsDeclared(span source.Span, path source.Path) landing {
	l := sh.land(sh.probe, span)
	if !l.ownLine || l.keyColumn >= 0 || l.embedded || source.KindOf(sh.src.Describe(path).Default) != source.List || kube.TypeByName(path.Last()) != nil || l.typ != nil && l.typ.Accepts(source.List) {
		return l
	}
	for start, above := range linesBefore(sh.probe.Text, firstByte(sh.probe.Text, span)) {
		if len(above.dashes) == 0 {
			continue
		}
		dash := start + above.dashes[0]
		list := sh.land(sh.probe, source.Span{Start: dash, End: lineEnd(sh.probe.Text, dash), Site: span.Site})
		if list.typ != nil && list.typ.Accepts(source.List) && len(list.keys) > 0 && strings.Contains(strings.ToLower(path.Last()), strings.ToLower(list.keys[len(list.keys)-1])) {
			return list
		}
		break
	}
	return l
}

// besideSiblings leaves out of an object's sample the fields that the template writes itself.
func (sh shaper) besideSiblings(sample map[string]any, l landing, tag string) (any, bool) {
	written := func(key string) bool { return strings.Contains(sh.probe.Text, " "+key+":") }
	if l.keyColumn >= 0 && !slices.ContainsFunc(slices.Collect(maps.Keys(sample)), written) {
		return sample, true
	}
	// The template may write more fields under other switches; it names none that it leaves to the user.
	mentions := sh.src.Outline().Mentions
	taken := func(key string) bool { return written(key) || mentions != nil && len(mentions(key)) > 0 }
	rest := maps.Clone(sample)
	maps.DeleteFunc(rest, func(key string, _ any) bool { return taken(key) })
	for _, key := range slices.Backward(slices.Sorted(maps.Keys(l.typ.Fields))) {
		if len(rest) >= 2 {
			break
		}
		if value, ok := kube.Sample(l.typ.Fields[key], append(l.namedKeys(), key), tag); ok && !isContainer(value) && !taken(key) {
			rest[key] = value
		}
	}
	return rest, len(rest) > 0
}

// structures builds values for an input that the template takes apart.
func (sh shaper) structures(path source.Path, input source.Input, u usage, tag string, depth int) []source.Example {
	if !u.items && len(u.fields) > 0 {
		return []source.Example{sh.record(path, u, tag, depth)}
	}
	first, second := sh.candidates(path.Index(0), tag, depth+1), sh.candidates(path.Index(0), tag+"2", depth+1)
	keyed := sh.iterated(path)
	isMap := source.KindOf(input.Default) == source.Map && (keyed || u.hows[source.Keyed]) || keyed && source.KindOf(input.Default) != source.List
	if len(input.Kinds) == 1 {
		isMap = input.Kinds[0] == source.Map
	}
	var built []source.Example
	for i := range min(len(first), len(second), 2) {
		a, b := first[i].Value, second[i].Value
		if reflect.DeepEqual(a, b) {
			b = renamed(a)
		}
		e := source.Example{Value: []any{a, b}, Basis: first[i].Basis}
		if e.Basis == source.FromTemplate {
			e.Basis = source.FromUsage // that an item is only tested says little of what it is
		}
		if isMap {
			e.Value = map[string]any{tag + "a": a, tag + "b": b}
		}
		built = append(built, e)
	}
	return built
}

// record builds a map of the fields that a template needs. Those that it tests
// are left for the search to turn on one at a time, as they may exclude each other.
func (sh shaper) record(path source.Path, u usage, tag string, depth int) source.Example {
	fields := map[string]any{}
	record := source.Example{Value: fields, Basis: source.FromUsage}
	if u.hows[source.Serialised] {
		if sample, ok := sh.landingSample(path, tag); ok && source.KindOf(sample) == source.Map {
			maps.Copy(fields, sample.(map[string]any))
		}
	}
	optional := func(key string) bool { return sh.usage(path.Key(key)).hows[source.Tested] }
	needed := slices.DeleteFunc(slices.Clone(u.fields), optional)
	if len(needed) == 0 && len(fields) == 0 {
		needed = u.fields[:1]
	}
	for _, key := range needed {
		if options := sh.candidates(path.Key(key), tag, depth+1); len(options) > 0 {
			fields[key] = options[0].Value
		}
	}
	return record
}
