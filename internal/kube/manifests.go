package kube

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// anyObject is what all kinds have in common.
var anyObject = sync.OnceValue(func() *Type {
	types := objectTypes()
	return &Type{Kinds: []source.Kind{source.Map}, Open: true, Fields: map[string]*Type{
		"apiVersion": types.lookup("string"),
		"kind":       types.lookup("string"),
		"metadata":   types.lookup("meta/v1.ObjectMeta"),
	}}
})

func (j *Judge) manifests(text string) *Verdict {
	all := &Verdict{}
	for _, doc := range split(text) {
		v := j.cache.get(doc, j.manifest)
		all.Documents = append(all.Documents, v.Documents...)
		all.Problems = append(all.Problems, v.Problems...)
	}
	return all
}

func (j *Judge) manifest(doc chunk) *Verdict {
	root, problem := parse(doc.text, doc.offset)
	if root != nil {
		problem = unreadableHead(root)
	}
	v := &Verdict{}
	switch {
	case problem != nil:
		v.Problems = []Problem{*problem}
	case root != nil:
		j.addObject(v, newDocument(root), doc)
		slices.SortStableFunc(v.Problems, func(a, b Problem) int { return cmp.Compare(a.Offset, b.Offset) })
	}
	return v
}

// addObject judges one object, or each item of a list of objects.
func (j *Judge) addObject(v *Verdict, doc *Document, text chunk) {
	root := doc.Root
	if doc.Kind == "List" || strings.HasSuffix(doc.Kind, "List") && root.Get("items") != nil {
		j.addItems(v, doc, text)
		return
	}
	if root.Kind == source.Map && len(root.Children) == 0 {
		return
	}
	v.Documents = append(v.Documents, doc)

	t, isBuiltIn := j.objectType(doc.APIVersion, doc.Kind)
	problems := check(root, cmp.Or(t, anyObject()))
	root.Type = t
	for i, p := range problems {
		if p.Rule == finding.UnknownField && !isBuiltIn {
			// The cluster's own definition may be newer than the one at hand.
			problems[i].Severity = finding.Warning
		}
	}
	v.Problems = append(v.Problems, problems...)
	if p, ok := untyped(doc); ok {
		v.Problems = append(v.Problems, p)
	} else if p, ok := j.unserved(doc); ok {
		v.Problems = append(v.Problems, p)
	} else if t == nil {
		v.Problems = append(v.Problems, j.uncapitalised(doc)...)
	}
	if isBuiltIn && doc.Kind == "ConfigMap" {
		v.Problems = append(v.Problems, j.embeddedConfigs(root, text)...)
	}
}

func (j *Judge) addItems(v *Verdict, list *Document, text chunk) {
	var objects []*Node
	items := list.Root.Get("items")
	if items != nil && items.Kind == source.List {
		objects, items.Children = items.Children, nil
	}
	v.Problems = append(v.Problems, check(list.Root, &Type{
		Kinds: []source.Kind{source.Map}, Open: true,
		Fields: map[string]*Type{"items": {Kinds: []source.Kind{source.List}}},
	})...)
	for _, root := range objects {
		if root.Kind == source.Null {
			continue
		}
		root.Parent = nil
		doc := newDocument(root)
		if doc.APIVersion == "" && doc.Kind == "" && list.Kind != "List" {
			doc.APIVersion, doc.Kind = list.APIVersion, strings.TrimSuffix(list.Kind, "List")
		}
		j.addObject(v, doc, text)
	}
}

// untyped reports an object that does not say what it is.
func untyped(doc *Document) (Problem, bool) {
	var missing []string
	if doc.APIVersion == "" {
		missing = append(missing, "apiVersion")
	}
	if doc.Kind == "" {
		missing = append(missing, "kind")
	}
	root := doc.Root
	if missing == nil || root.Kind != source.Map || slices.ContainsFunc(root.Children, func(n *Node) bool { return isUnknown(n.Key) }) {
		return Problem{}, false
	}
	p := problemAt(cmp.Or(root.Get(missing[0]), root), finding.InvalidValue,
		"a document has content but no %s, so installing it fails", inWords(missing, "or"))
	p.Got = missing[0]
	return p, true
}
