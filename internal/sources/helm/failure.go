package helm

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/internal/sources/gotemplate"
)

// explained restates a failure by what the chart around it tells: whose doing it is, if anybody's.
func (s *chartSource) explained(f *source.Failure, in source.Inputs) *source.Failure {
	switch {
	case f.Cause == source.Missing && s.passesRootField(f.Inputs[0]):
		return &source.Failure{Cause: source.Broken, Message: ".Values" + gotemplate.LostRoot, Site: f.Site, Via: f.Via}
	case f.Cause == source.WrongShape && s.entersTwice(f):
		return &source.Failure{Cause: source.Broken, Message: "the dot is already " + f.Inputs[0].String() + " here, and has no field of that name", Site: f.Site, Via: f.Via}
	case s.liesInAValue(f) || s.callsAHook(f, in):
		return &source.Failure{Cause: source.Refusal, Message: f.Message, Site: f.Site, Inputs: f.Inputs}
	case f.Cause == source.Untraced && s.followsLookup(f.Site):
		return &source.Failure{Cause: source.Unsupported, Message: "it needs an object from the cluster", Site: f.Site}
	}
	if name, undefined := undefinedTemplate(f); undefined {
		if parent := s.parents.defining(name); parent != "" {
			return &source.Failure{Cause: source.Unsupported, Message: "it needs a template of the parent chart in " + parent, Site: f.Site}
		}
	}
	if dependency, ok := s.needsMissing(f); ok {
		return &source.Failure{Cause: source.Unsupported, Message: "it needs the dependency " + dependency, Site: f.Site}
	}
	return f
}

// undefinedTemplate returns the name of the template that a failure did not find.
func undefinedTemplate(f *source.Failure) (name string, ok bool) {
	quoted, ok := strings.CutPrefix(f.Message, gotemplate.UndefinedTemplate)
	name, _ = strconv.Unquote(quoted)
	return name, ok
}

// entersTwice reports whether an action looks in a value for that value's own name.
// A variable is left out: in a loop it may hold an entry that happens to be so named.
func (s *chartSource) entersTwice(f *source.Failure) bool {
	name := f.Inputs[0].Last()
	return strings.Contains(f.Message, "field "+name+" in") && !regexp.MustCompile(`\$\w+\.`+regexp.QuoteMeta(name)).MatchString(s.chainOf(f))
}

var holdsLookup = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\$\w+) :?= [( ]*lookup `) })

// followsLookup reports whether an action reads a variable that holds what lookup found.
func (s *chartSource) followsLookup(site *source.Site) bool {
	if site == nil {
		return false
	}
	text := s.file(site.File).Text
	return slices.ContainsFunc(holdsLookup().FindAllStringSubmatch(text[:site.Start], -1), func(m []string) bool {
		return strings.Contains(text[site.Start:site.End], m[1]+".")
	})
}

// liesInAValue reports whether a failure is that of a template in a value, which its user wrote or must complete.
func (s *chartSource) liesInAValue(f *source.Failure) bool {
	name, undefined := strings.CutPrefix(f.Message, gotemplate.UndefinedTemplate)
	if f.Cause == source.Missing {
		name = f.Inputs[0].Last()
	} else if !undefined {
		return false
	}
	action := s.file(f.Site.File).Text[f.Site.Start:f.Site.End]
	return strings.Contains(action, "tpl ") && !strings.Contains(action, name) && !strings.Contains(action, "BasePath") && !strings.Contains(action, "Files")
}

// callsAHook reports whether a missing template is one that the user or a parent chart is to define:
// a value gives its name, or the switch that calls it says so, or is global and the name is not of this chart's kind.
func (s *chartSource) callsAHook(f *source.Failure, in source.Inputs) bool {
	name, undefined := undefinedTemplate(f)
	return undefined && slices.ContainsFunc(in, func(set source.Setting) bool {
		named := strings.HasSuffix(set.Path.Last(), "Template") && strings.Contains(name, set.Path.Last())
		fromParent := set.Path.Top() == "global" && !s.isOwnName(name)
		if word, _ := set.Value.(string); word != "" && strings.Contains(name, word) && !strings.Contains(s.chainOf(f), word) {
			return true
		}
		return named || fromParent || strings.Contains(s.docs.Describe(set.Path).Comment, name)
	})
}
