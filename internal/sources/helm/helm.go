// Package helm is the source for Helm charts. It explores a chart one template
// at a time on gotemplate, and confirms on the whole chart with Helm's own code.
package helm

import (
	"context"
	"io/fs"
	"path"
	"strings"

	"github.com/leadline/leadline/internal/source"
	"github.com/leadline/leadline/internal/sources/helm/chart"
)

// Adapter finds and opens charts.
type Adapter struct{}

// Kind implements source.Adapter.
func (Adapter) Kind() string { return "helm" }

// Claim makes a target of each folder that holds a Chart.yaml.
func (Adapter) Claim(file string, _ []byte) (string, bool) {
	return path.Dir(file), path.Base(file) == "Chart.yaml"
}

// Packaged opens chart archives. It is asked only about files that the user
// names: a repository's published archives are old releases, past mending.
type Packaged struct{ Adapter }

// Kind implements source.Adapter.
func (Packaged) Kind() string { return "helm-package" }

// Claim makes a target of a .tgz file.
func (Packaged) Claim(file string, _ []byte) (string, bool) {
	return file, strings.EqualFold(path.Ext(file), ".tgz")
}

// Affects reports whether file is part of the chart or of a file:// dependency of it.
func (Adapter) Affects(fsys fs.FS, target, file string) bool {
	for _, dir := range localCharts(fsys, target) {
		if dir == "." || file == dir || strings.HasPrefix(file, dir+"/") {
			return true
		}
	}
	return false
}

// Open implements source.Adapter.
func (Adapter) Open(ctx context.Context, fsys fs.FS, target string, opts source.Options) (source.Source, error) {
	c, err := chart.Load(ctx, fsys, target, opts)
	if err != nil {
		return nil, err
	}
	return newSource(c, readDocumentation(fsys, target, c), &parents{fsys: fsys, dir: target, name: c.Name}, opts.KubeVersion != ""), nil
}

// Traits are what a report has to know of a chart beside its findings.
type Traits struct {
	// Library marks a chart that only lends named templates to others.
	Library bool
	// Unbuilt marks one that Helm refuses until its dependencies are in charts/.
	Unbuilt bool
}

// TraitsOf returns the zero Traits for a source that is no chart.
func TraitsOf(src source.Source) Traits {
	if s, ok := src.(*chartSource); ok {
		return Traits{Library: s.chart.Library, Unbuilt: s.chart.Unbuilt()}
	}
	return Traits{}
}
