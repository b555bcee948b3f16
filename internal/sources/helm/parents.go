package helm

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// parents are the charts that hold one, or stand beside it and depend on it. It may use their named templates.
type parents struct {
	fsys      fs.FS
	dir, name string
	// asked holds the answers of defining, by template.
	asked sync.Map
}

// defining returns the folder of the parent that defines a named template, or "".
func (p *parents) defining(template string) string {
	parent, ok := p.asked.Load(template)
	if !ok {
		parent = parentDefining(p.fsys, p.dir, p.name, template)
		p.asked.Store(template, parent)
	}
	return parent.(string)
}

// isNeeded reports whether any rendering has asked for a parent's template.
func (p *parents) isNeeded() bool {
	for _, parent := range p.asked.Range {
		if parent != "" {
			return true
		}
	}
	return false
}

func parentDefining(fsys fs.FS, dir, chartName, template string) string {
	above := path.Dir(dir)
	parents := []string{above, path.Dir(above)}
	dependency := regexp.MustCompile(`(?m)^[ -]+name: *["']?` + regexp.QuoteMeta(chartName) + `["']?\s*$`)
	siblings, _ := fs.ReadDir(fsys, above) // what cannot be read lends nothing
	for _, sibling := range siblings {
		if metadata, _ := fs.ReadFile(fsys, path.Join(above, sibling.Name(), "Chart.yaml")); dependency.Match(metadata) {
			parents = append(parents, path.Join(above, sibling.Name()))
		}
	}
	for _, parent := range slices.DeleteFunc(parents, func(parent string) bool { return parent == dir }) {
		files, _ := fs.ReadDir(fsys, path.Join(parent, "templates"))
		for _, file := range files {
			if text, _ := fs.ReadFile(fsys, path.Join(parent, "templates", file.Name())); strings.Contains(string(text), "define "+strconv.Quote(template)) {
				return parent
			}
		}
	}
	return ""
}
