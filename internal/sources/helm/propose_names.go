package helm

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// proposeTemplateName names the defined template that was meant.
func (p *proposer) proposeTemplateName(at place, name string) {
	suffix := name[strings.IndexByte(name, '.')+1:]
	var meant []string
	for _, defined := range p.set.Defined() {
		if prefix, rest, _ := strings.Cut(defined, "."); strings.EqualFold(rest, suffix) && !strings.Contains(prefix, "/") {
			meant = append(meant, defined)
		}
	}
	if last := path.Ext(name); len(meant) == 0 && slices.Contains(p.set.Defined(), p.chart.Name+last) {
		meant = append(meant, p.chart.Name+last) // copied from another chart
	}
	// The chart's own come before a dependency's.
	slices.SortStableFunc(meant, func(a, b string) int {
		return levenshtein.ComputeDistance(a, p.chart.Name+"."+suffix) - levenshtein.ComputeDistance(b, p.chart.Name+"."+suffix)
	})
	if near, ok := nearest(name, p.set.Defined(), 2+len(path.Base(name))/3); ok {
		meant = append(meant, near)
	}
	for _, other := range meant {
		if m := regexp.MustCompile(`BasePath "([^"]*)"`).FindStringSubmatch(at.action.Body); m != nil {
			if file, ok := strings.CutPrefix(other, strings.TrimSuffix(name, m[1])); ok {
				p.add(at.body(at.action, strings.Replace(at.action.Body, m[0], `BasePath "`+file+`"`, 1)))
			}
		}
		p.add(at.body(at.action, strings.Replace(at.action.Body, path.Base(name)+`"`, path.Base(other)+`"`, 1)))
	}
}

// proposeTestedPath prints the value that the block around the site has tested, in place of one that is documented nowhere.
func (p *proposer) proposeTestedPath(at place) {
	if at.action == nil || at.action.Parent == nil || p.fault.Input == "" || p.Describe(p.fault.Input).Documented {
		return
	}
	chain := regexp.MustCompile(`\$?\.Values(?:\.\w+)+`)
	wrong := chain.FindString(at.action.Body)
	for _, tested := range chain.FindAllString(at.action.Parent.Pipeline(), -1) {
		if a, b := path.Ext(wrong), path.Ext(tested); wrong != "" && (strings.HasPrefix(a, b) || levenshtein.ComputeDistance(a, b) <= 2) {
			p.add(at.body(at.action, strings.Replace(at.action.Body, wrong, tested, 1)))
		}
	}
}

// proposePath replaces a chain of fields that leads nowhere with a documented one like it.
func (p *proposer) proposePath(at place, missing source.Path) {
	chain := regexp.MustCompile(`\.Values((?:\.\w+)+|(?: "\w+")+)`)
	for _, m := range chain.FindAllStringSubmatch(at.action.Body, -1) {
		keys := strings.FieldsFunc(m[1], func(r rune) bool { return !isNameByte(byte(r)) })
		if !slices.Contains(keys[:len(keys)-1], missing.Last()) {
			continue
		}
		for _, meant := range p.pathsLike(keys) {
			text := "." + strings.Join(meant, ".")
			if m[1][0] == ' ' {
				text = ` "` + strings.Join(meant, `" "`) + `"`
			}
			// The same slip is often made more than once in a file.
			var edits []finding.Edit
			for _, a := range at.actions {
				if i := fieldIndex(a.Body, m[0]); i >= 0 {
					edits = append(edits, at.body(a, strings.ReplaceAll(a.Body, m[0], ".Values"+text)))
				}
			}
			p.add(edits...)
		}
	}
}

// pathsLike returns the documented paths that differ from keys by one slip:
// a key misspelt, two swapped, one too many, one too few, or one of another name.
func (p *proposer) pathsLike(keys []string) [][]string {
	documented := func(keys []string) bool { return p.Describe(source.PathOf(keys...)).Documented }
	var misspelt, swapped, longer, shorter, renamed [][]string
	for i, key := range keys {
		if i > 0 {
			if other := slices.Concat(keys[:i-1], []string{key, keys[i-1]}, keys[i+1:]); documented(other) {
				swapped = append(swapped, other)
			}
		}
		if fewer := slices.Concat(keys[:i], keys[i+1:]); i < len(keys)-1 && documented(fewer) {
			shorter = append(shorter, fewer)
		}
		siblings, _ := p.Describe(source.PathOf(keys[:i]...)).Default.(map[string]any)
		for _, sibling := range sortedKeys(siblings) {
			if more := slices.Concat(keys[:i], []string{sibling}, keys[i:]); documented(more) {
				longer = append(longer, more)
			}
			other := slices.Concat(keys[:i], []string{sibling}, keys[i+1:])
			_, near := nearest(key, []string{sibling}, 2)
			switch {
			case sibling == key || !documented(other):
			case near:
				misspelt = append(misspelt, other)
			case i < len(keys)-1 && !documented(keys[:i+1]) && (i == 0 || !source.IsCollection(keys[i-1])):
				renamed = append(renamed, other)
			}
		}
	}
	// A guess among several would be a patch that renders and is wrong.
	for _, kind := range [][][]string{misspelt, swapped, shorter, longer, renamed} {
		if len(kind) == 1 {
			return kind
		}
	}
	// The last key may be one that the chart never documented.
	if last := len(keys) - 1; last > 0 && !documented(keys[:last]) {
		for _, parent := range p.pathsLike(keys[:last]) {
			return [][]string{append(parent, keys[last])}
		}
	}
	return nil
}

// nearest returns the one candidate that is closest to a word, if it is within reach and not the word itself.
func nearest(word string, candidates []string, reach int) (string, bool) {
	best, ties := "", 0
	for _, candidate := range candidates {
		switch d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate)); {
		case d < reach || d == reach && ties == 0:
			best, reach, ties = candidate, d, 1
		case d == reach:
			ties++
		}
	}
	return best, ties == 1 && best != word
}
