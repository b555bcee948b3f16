package kube

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/leadline/leadline/internal/finding"
	"github.com/leadline/leadline/internal/source"
)

// rejected is what most faults break.
const rejected = "so Kubernetes rejects the object"

// maxProblems bounds the work on a document that is wrong throughout.
const maxProblems = 200

// check gives every node under root its type, and returns what does not fit.
// Messages read "what is wrong, so what it breaks; what would be right".
func check(root *Node, t *Type) []Problem {
	bind(root, t)
	var c checker
	c.visit(root)
	return c.problems
}

func bind(n *Node, t *Type) {
	n.Type = t
	if t == nil {
		return
	}
	for _, child := range n.Children {
		if child.Splice {
			child.Type = t
		} else {
			bind(child, t.Child(child.Key))
		}
	}
}

type checker struct {
	problems []Problem
}

func (c *checker) add(p Problem) { c.problems = append(c.problems, p) }

func problemAt(n *Node, rule finding.Rule, format string, args ...any) Problem {
	return Problem{
		Rule: rule, Severity: finding.Error, Offset: n.Offset, Node: n, Field: n.Field(),
		Message: fmt.Sprintf(format, args...),
	}
}

func (c *checker) visit(n *Node) {
	t := n.Type
	switch {
	case !n.Known():
	case !t.Accepts(n.Kind) || t != nil && t.Integer && n.Kind == source.Number && !isWhole(n.Text):
		if !holdsOnlyUnknown(n) {
			c.add(typeMismatch(n))
		}
	case t != nil && t.Name == schemaType:
	case n.Kind == source.Map:
		c.visitMap(n)
	case n.Kind == source.List:
		c.visitList(n)
	case t != nil && n.Kind == source.String:
		if p, ok := invalidString(n); ok {
			c.add(p)
		}
	}
}

// holdsOnlyUnknown reports whether all of a collection's keys or lines are unknown, so that even its kind is.
func holdsOnlyUnknown(n *Node) bool {
	return len(n.Children) > 0 && !slices.ContainsFunc(n.Children, func(child *Node) bool { return !child.Splice && !isUnknown(child.Key) })
}

func isWhole(number string) bool {
	value, _ := parseNumber(number)
	return value == math.Trunc(value)
}

func (c *checker) visitList(n *Node) {
	for _, item := range n.Children {
		if len(c.problems) >= maxProblems {
			return
		}
		empty := item.Kind == source.Null || item.Kind == source.Map && len(item.Children) == 0
		if empty && item.Type != nil && len(item.Type.Required) > 0 {
			c.add(problemAt(item, finding.InvalidValue, "%s is empty, %s; it needs %s",
				label(item), rejected, inWords(item.Type.Required, "and")))
			continue
		}
		c.visit(item)
	}
}

func (c *checker) visitMap(n *Node) {
	strict := n.Type != nil && n.Type.Fields != nil && !n.Type.Open
	overriders := duplicates(n.Children)
	for _, entry := range n.Children {
		switch later := overriders[entry]; {
		case isUnknown(entry.Key), len(c.problems) >= maxProblems:
		case later != nil: // only the last one is sent, so only that one is looked into
			c.add(duplicateKey(entry, later))
		case strict && entry.Type == nil:
			c.add(unknownField(entry))
		default:
			c.visit(entry)
		}
	}
}

// duplicates maps each entry to the next one with the same key, if there is one.
func duplicates(entries []*Node) map[*Node]*Node {
	if len(entries) <= 24 && !repeatsKey(entries) { // spares nearly every map an allocation
		return nil
	}
	next, last := map[*Node]*Node{}, make(map[string]*Node, len(entries))
	for _, entry := range entries {
		if earlier := last[entry.Key]; earlier != nil {
			next[earlier] = entry
		}
		last[entry.Key] = entry
	}
	return next
}

func repeatsKey(entries []*Node) bool {
	for i, entry := range entries {
		for _, earlier := range entries[:i] {
			if earlier.Key == entry.Key {
				return true
			}
		}
	}
	return false
}

func duplicateKey(earlier, later *Node) Problem {
	p := problemAt(later, finding.DuplicateKey, "%s is written twice, so its first value is lost; write it once", label(later))
	if reflect.DeepEqual(earlier.Value(), later.Value()) || !earlier.Known() || !later.Known() {
		p.Severity = finding.Warning
		p.Message = label(later) + " is written twice, so a strict YAML parser rejects the object; write it once"
	} else if strings.HasSuffix(strings.ToLower(later.Parent.Key), "labels") || later.Parent.Key == "annotations" {
		p.Severity = finding.Warning // authors override a shared label this way on purpose, and Helm lets them
	}
	p.Offset, p.Got, p.Earlier = later.KeyOffset, later.Key, earlier
	return p
}

func typeMismatch(n *Node) Problem {
	t := n.Type
	var wanted []string
	for _, kind := range t.Kinds {
		if kind == source.Number && t.Integer {
			wanted = append(wanted, "an integer")
		} else {
			wanted = append(wanted, "a "+string(kind))
		}
	}
	p := problemAt(n, finding.TypeMismatch, "%s is %s where %s belongs, %s", label(n), describe(n), inWords(wanted, "or"), rejected)
	p.Want = t.Kinds[0]
	switch {
	case p.Want == source.String && n.Plain:
		p.Message += "; quote it"
	case n.Kind == source.String && !n.Plain && resolve(n.Text) == p.Want:
		p.Message += "; write it without quotes"
	}
	return p
}

// label names a node in a message by its key, and its parent's if that helps.
func label(n *Node) string {
	switch {
	case n.Parent == nil:
		return "the document"
	case !n.isEntry():
		return "an item of " + label(n.Parent)
	case n.Parent.Type != nil && n.Parent.Type.Fields == nil && n.Parent.isEntry():
		return quote(n.Key) + " in " + label(n.Parent)
	}
	return quote(n.Key)
}

func describe(n *Node) string {
	switch n.Kind {
	case source.Map, source.List:
		return "a " + string(n.Kind)
	case source.String:
		return "the string " + quote(n.Text)
	}
	return "the " + string(n.Kind) + " " + abridge(n.Text, 40)
}

func quote(text string) string { return strconv.Quote(abridge(text, 60)) }

func abridge(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

// inWords joins words as a sentence does: "a, b or c".
func inWords(words []string, conjunction string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
