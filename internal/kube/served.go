package kube

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/knowledge"
)

// api is one version of one kind.
type api struct {
	apiVersion, kind, typeName string
	// since is the first release to serve it, or 0 for a custom resource.
	// removed is the first release not to, or 0.
	since, removed int
}

// apis lists the known versions of each kind.
var apis = sync.OnceValue(func() map[string][]api {
	byKind := map[string][]api{}
	for line := range strings.Lines(knowledge.ObjectKinds) {
		if line[0] == '#' {
			continue
		}
		words := strings.Fields(line)
		a := api{apiVersion: words[0], kind: words[1], typeName: words[2]}
		a.since, _ = strconv.Atoi(words[3])
		a.removed, _ = strconv.Atoi(words[4])
		byKind[a.kind] = append(byKind[a.kind], a)
	}
	return byKind
})

// builtIn lists the kinds that are part of Kubernetes, by API group.
var builtIn = sync.OnceValue(func() map[string][]api {
	byGroup := map[string][]api{}
	for _, versions := range apis() {
		for _, a := range versions {
			if a.since != 0 {
				byGroup[groupOf(a.apiVersion)] = append(byGroup[groupOf(a.apiVersion)], a)
			}
		}
	}
	return byGroup
})

func groupOf(apiVersion string) string {
	return apiVersion[:max(strings.IndexByte(apiVersion, '/'), 0)]
}

func findAPI(apiVersion, kind string) (api, bool) {
	for _, a := range apis()[kind] {
		if a.apiVersion == apiVersion {
			return a, true
		}
	}
	return api{}, false
}

// servedBy reports whether a release serves the API unless told otherwise.
// Alpha APIs are off, and since 1.24 so are new beta APIs, except those of the
// one group that was already on in beta.
func (a api) servedBy(minor int) bool {
	switch {
	case a.since == 0, max(minor, Oldest) < a.since, a.removed != 0 && minor >= a.removed:
		return false
	case strings.Contains(a.apiVersion, "beta"):
		return a.since < 24 || groupOf(a.apiVersion) == "flowcontrol.apiserver.k8s.io"
	}
	return !strings.Contains(a.apiVersion, "alpha")
}

// successor returns the apiVersion under which a release serves a kind, or "".
// It prefers the group of apiVersion, then a stable version, then the newest.
func successor(apiVersion, kind string, minor int) string {
	best, bestRank := "", -1
	for _, a := range apis()[kind] {
		rank := a.since
		if groupOf(a.apiVersion) == groupOf(apiVersion) {
			rank += 2000
		}
		if !strings.Contains(a.apiVersion, "beta") {
			rank += 1000
		}
		if a.servedBy(minor) && rank >= bestRank {
			best, bestRank = a.apiVersion, rank
		}
	}
	return best
}

// NewestAPI returns the apiVersion under which the newest release serves a built-in kind, or "".
func NewestAPI(kind string) string { return successor("", kind, Newest) }

// Lifetime says which releases of Kubernetes have one version of a kind.
type Lifetime struct {
	// Since is the first minor release to have it, or Oldest. Removed is the first not to, or 0.
	Since, Removed int
	// Instead is the apiVersion that took its place, if any did.
	Instead string
}

// LifetimeOf returns the lifetime of a kind that is or was part of Kubernetes.
func LifetimeOf(apiVersion, kind string) (Lifetime, bool) {
	a, _ := findAPI(apiVersion, kind)
	life := Lifetime{Since: a.since, Removed: a.removed}
	if a.removed != 0 {
		life.Instead = cmp.Or(successor(apiVersion, kind, Newest), successor(apiVersion, kind, a.removed))
	}
	return life, a.since != 0
}

// unserved reports a built-in kind under an apiVersion that is gone, or never had it.
func (j *Judge) unserved(doc *Document) (Problem, bool) {
	a, exists := findAPI(doc.APIVersion, doc.Kind)
	if exists && (a.removed == 0 || a.removed > j.versions.newest()) || !exists && builtIn()[groupOf(doc.APIVersion)] == nil {
		return Problem{}, false
	}
	at := doc.Root.Get("apiVersion")
	instead := successor(doc.APIVersion, doc.Kind, j.versions.newest())
	if !exists && instead == "" {
		return misspeltKind(doc)
	}
	if at == nil || !at.Known() || doc.APIVersion == "" {
		return Problem{}, false
	}
	var p Problem
	if exists {
		p = problemAt(at, finding.RemovedAPI, "Kubernetes %s removed %s %s, so installing it fails", release(a.removed), doc.APIVersion, doc.Kind)
		if j.versions == (Range{}) && a.removed > Oldest {
			p.Severity = finding.Warning
		}
	} else {
		p = problemAt(at, finding.InvalidValue, "%s has no kind %s, so installing it fails", doc.APIVersion, doc.Kind)
	}
	p.Got, p.Instead = doc.APIVersion, instead
	if instead == "" {
		p.Message += "; no other version serves it"
	} else {
		p.Message += "; use " + instead
	}
	return p, true
}

// misspeltKind finds a kind that is nearly one of its built-in group's. Any other may be newer than we are.
func misspeltKind(doc *Document) (Problem, bool) {
	var kinds []string
	for _, a := range builtIn()[groupOf(doc.APIVersion)] {
		kinds = append(kinds, a.kind)
	}
	slices.Sort(kinds)
	at, meant := doc.Root.Get("kind"), nearest(doc.Kind, kinds)
	if at == nil || !at.Known() || meant == "" || meant == doc.Kind || doc.APIVersion == "" {
		return Problem{}, false
	}
	return wrongKind(doc, meant), true
}

// uncapitalised finds a custom kind that is known but for its first letter.
func (j *Judge) uncapitalised(doc *Document) []Problem {
	meant := strings.ToUpper(doc.Kind[:min(len(doc.Kind), 1)]) + doc.Kind[min(len(doc.Kind), 1):]
	if t, _ := j.objectType(doc.APIVersion, meant); t == nil {
		return nil
	}
	return []Problem{wrongKind(doc, meant)}
}

func wrongKind(doc *Document, meant string) Problem {
	p := problemAt(doc.Root.Get("kind"), finding.InvalidValue, "%s has no kind %s, so installing it fails; write %s", doc.APIVersion, doc.Kind, meant)
	p.Got, p.Instead = doc.Kind, meant
	return p
}
