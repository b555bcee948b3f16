package kube

import (
	"maps"
	"slices"
	"strings"
)

// Place is what the schema makes of a field that a cluster calls unknown.
// It is the zero Place if the schema has nothing to say.
type Place struct {
	// Right is set if the newest release has the field just there.
	Right bool
	// Homes are the nearest other maps that have it, such as "spec.containers[]".
	Homes []string
	// Spelt is the field that it is likely a misspelling of.
	Spelt string
}

// PlaceOf looks up a field of a built-in kind by its path, such as
// "Deployment.spec.template.spec.volumes.securityContext", in which lists add no step.
func PlaceOf(path string) Place {
	keys := strings.Split(path, ".")
	a, _ := findAPI(NewestAPI(keys[0]), keys[0])
	if a.since == 0 || len(keys) < 2 {
		return Place{}
	}
	field := keys[len(keys)-1]
	above := []structAt{{objectTypes().lookup(a.typeName), ""}}
	for _, key := range keys[1 : len(keys)-1] {
		next := above[len(above)-1].child(key)
		if next.Type == nil {
			return Place{}
		}
		above = append(above, next)
	}
	owner := above[len(above)-1]
	if owner.Fields[field] != nil {
		return Place{Right: true, Homes: otherHome(above, field)}
	}
	spelt := nearest(field, slices.Sorted(maps.Keys(owner.Fields)))
	if homes := homesNear(above, field); homes != nil && !strings.EqualFold(spelt, field) {
		return Place{Homes: homes}
	}
	return Place{Spelt: spelt}
}

// structAt is a struct, with its path from the object's root.
type structAt struct {
	*Type
	path string
}

// child returns the struct under a key, or in the list there. Its Type is nil if there is none.
func (s structAt) child(key string) structAt {
	c := structAt{s.Fields[key], strings.TrimPrefix(s.path+"."+key, ".")}
	if item := c.Child(""); item != nil {
		c = structAt{item, c.path + "[]"}
	}
	if c.Type == nil || c.Fields == nil {
		return structAt{}
	}
	return c
}

// homesNear returns where a field would be if only its indentation were wrong:
// just under the last struct, or in or just under one of the two before it.
func homesNear(above []structAt, field string) []string {
	const levels, few = 3, 2 // a name that many have, such as "name", points nowhere
	for i := len(above) - 1; i >= max(len(above)-levels, 1); i-- {
		if above[i].Fields[field] != nil {
			return []string{above[i].path}
		}
		var homes []string
		for _, key := range slices.Sorted(maps.Keys(above[i].Fields)) {
			// Charts hardly ever mean the other lists of containers.
			if c := above[i].child(key); c.Type != nil && c.Fields[field] != nil && !strings.HasSuffix(key, "Containers") {
				homes = append(homes, c.path)
			}
		}
		if len(homes) > few {
			return nil
		}
		if homes != nil {
			return homes
		}
	}
	return nil
}

// otherHome returns the pod's containers for a field of the pod that they have
// too, and the reverse. Pods got "resources" and containers "restartPolicy" years
// after the other had it, so a cluster that refuses one may only see it misplaced.
func otherHome(above []structAt, field string) []string {
	owner := above[len(above)-1]
	other := owner.child("containers")
	if strings.HasSuffix(owner.path, ".containers[]") {
		other = above[len(above)-2]
	}
	if other.Type == nil || other.Fields[field] == nil {
		return nil
	}
	return []string{other.path}
}
