// Package gotemplate evaluates Go templates as text/template does, and records
// what text/template cannot tell: who wrote each byte, which inputs decide each
// condition, and what was done with each input. It also stops at limits of
// steps, depth and size.
//
// Parsing is text/template/parse's. The functions are sprig's and Helm's, with
// the random ones and the clock held still.
package gotemplate

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"text/template/parse"

	"github.com/leadline/leadline/internal/source"
)

// File is one file of templates.
type File struct {
	// Name is what templates call it, and Path its place in the repository.
	Name, Path string
	Text       string
	Foreign    bool
}

// Dialect is what differs between the programs that run Go templates.
type Dialect struct {
	// Funcs add to, or replace, the functions of sprig and Helm.
	Funcs map[string]any
	// RootFields exist only on the root context. Reading one from anything else
	// is a lost root, whatever the inputs.
	RootFields []string
	// MissingIsNull is text/template's missingkey=zero, with "<no value>"
	// removed from the output, as in Helm.
	MissingIsNull bool
	// AssumesResults takes a comparison with a function's unknown result both ways, as an input under source.Environment.
	AssumesResults bool
}

// Set is a group of files that see each other's definitions. It is safe for concurrent use.
type Set struct {
	dialect Dialect
	funcs   *functions
	files   []*parsedFile
	byName  map[string]*parsedFile
	defined map[string]*definition
}

// parsedFile is a file with its definitions, or with the reason why it has none.
type parsedFile struct {
	File
	actions     []*Action
	arms        []*source.Site
	definitions []*definition
	failure     *source.Failure
}

// definition is a named template.
type definition struct {
	name string
	body []statement
	// whole is set for a file's own top level, and empty if that holds only white space.
	whole, empty bool
}

// Parse parses the files in order; a later definition replaces an earlier one.
func Parse(files []File, dialect Dialect) *Set {
	s := &Set{dialect: dialect, funcs: newFunctions(dialect.Funcs)}
	for _, f := range files {
		s.files = append(s.files, s.parse(f))
	}
	s.link()
	return s
}

// With returns the set with new texts for some files, by path. The other files
// keep their sites.
func (s *Set) With(texts map[string]string) *Set {
	next := &Set{dialect: s.dialect, funcs: s.funcs, files: slices.Clone(s.files)}
	for i, f := range next.files {
		if text, ok := texts[f.Path]; ok {
			next.files[i] = next.parse(File{Name: f.Name, Path: f.Path, Text: text, Foreign: f.Foreign})
		}
	}
	next.link()
	return next
}

// Arms returns the arms of a file's conditions and loops.
func (s *Set) Arms(name string) []*source.Site { return s.byName[name].arms }

// Actions returns a file's actions in order.
func (s *Set) Actions(name string) []*Action { return s.byName[name].actions }

// Failure returns why a file does not parse, or nil.
func (s *Set) Failure(name string) *source.Failure { return s.byName[name].failure }

// Defined returns the names of all templates, sorted.
func (s *Set) Defined() []string { return slices.Sorted(maps.Keys(s.defined)) }

func (s *Set) link() {
	s.byName = make(map[string]*parsedFile, len(s.files))
	s.defined = map[string]*definition{}
	for _, f := range s.files {
		s.byName[f.Name] = f
		for _, d := range f.definitions {
			if !d.empty || s.defined[d.name] == nil {
				s.defined[d.name] = d
			}
		}
	}
}

func (s *Set) parse(f File) *parsedFile {
	c := newCompiler(s, f)
	trees, err := parse.Parse(f.Name, f.Text, "", "", s.funcs.raw)
	if err != nil {
		c.file.failure = &source.Failure{Cause: source.Unparsable, Message: err.Error(), Site: c.errorSite(err)}
		return c.file
	}
	for _, name := range slices.Sorted(maps.Keys(trees)) {
		root := trees[name].Root
		c.file.definitions = append(c.file.definitions, &definition{
			name: name, body: c.list(root), whole: name == f.Name, empty: parse.IsEmptyTree(root),
		})
	}
	slices.SortFunc(c.file.arms, func(a, b *source.Site) int { return a.Start - b.Start })
	return c.file
}

// errorSite finds the line that a parse error names. An action left open is
// blamed where it starts.
func (c *compiler) errorSite(err error) *source.Site {
	line := 1
	for _, m := range regexp.MustCompile(regexp.QuoteMeta(c.file.Name)+`:(\d+)`).FindAllStringSubmatch(err.Error(), -1) {
		line, _ = strconv.Atoi(m[1])
	}
	for _, a := range slices.Backward(c.file.actions) {
		if a.Opens() && a.End == nil && line >= len(c.lineStarts)-1 {
			return a.Site
		}
	}
	line = min(max(line, 1), len(c.lineStarts))
	end := len(c.file.Text)
	if line < len(c.lineStarts) {
		end = c.lineStarts[line] - 1
	}
	return c.site(c.lineStarts[line-1], end)
}
