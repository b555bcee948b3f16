package signature

import (
	"fmt"
	"slices"
	"strings"
	"text/template"
	"text/template/parse"

	"github.com/leadline/leadline/internal/diagnose/logtext"
)

// Say fills in one of the match's texts. What comes from the thread ends up
// masked and inside code, wherever the template puts it.
func (m *Match) Say(text Text, lang Language) (string, error) {
	out, err := m.execute(text.In(lang), lang, m.Captures)
	return confine(strings.TrimSpace(out)), err
}

// Two control characters bound each action's output until confine has seen it.
const echoStart, echoEnd = "\x02", "\x03"

func (m *Match) execute(text string, lang Language, captures map[string]string) (string, error) {
	t, err := parseText(text, m.funcs(lang))
	if err != nil {
		return "", fmt.Errorf("signature %s: %w", m.Signature.ID, err)
	}
	walk(t.Root, func(node parse.Node) {
		if action, ok := node.(*parse.ActionNode); ok && len(action.Pipe.Decl) == 0 {
			echo := &parse.CommandNode{NodeType: parse.NodeCommand, Args: []parse.Node{parse.NewIdentifier("echo")}}
			action.Pipe.Cmds = append(action.Pipe.Cmds, echo)
		}
	})
	var out strings.Builder
	if err := t.Execute(&out, captures); err != nil {
		return "", fmt.Errorf("signature %s: %w", m.Signature.ID, err)
	}
	return out.String(), nil
}

// parseText uses square brackets, since the texts are full of Helm's braces.
func parseText(text string, funcs template.FuncMap) (*template.Template, error) {
	return template.New("text").Delims("[[", "]]").Option("missingkey=zero").Funcs(funcs).Parse(text)
}

func condition(pipeline string) string { return "[[if " + pipeline + "]]true[[end]]" }

// walk visits node and all below it.
func walk(node parse.Node, visit func(parse.Node)) {
	var below []parse.Node
	branch := func(b *parse.BranchNode) {
		below = []parse.Node{b.Pipe, b.List}
		if b.ElseList != nil {
			below = append(below, b.ElseList)
		}
	}
	switch n := node.(type) {
	case *parse.ListNode:
		below = n.Nodes
	case *parse.ActionNode:
		below = []parse.Node{n.Pipe}
	case *parse.PipeNode:
		for _, command := range n.Cmds {
			below = append(below, command.Args...)
		}
	case *parse.IfNode:
		branch(&n.BranchNode)
	case *parse.WithNode:
		branch(&n.BranchNode)
	case *parse.RangeNode:
		branch(&n.BranchNode)
	}
	visit(node)
	for _, child := range below {
		walk(child, visit)
	}
}

// echo makes a value fit to stand in a code span. A list becomes one for each item.
func echo(value any, lang Language) string {
	if items, ok := value.([]string); ok {
		const most = 6
		var spans []string
		for _, item := range items[:min(len(items), most)] {
			spans = append(spans, "`"+echo(item, lang)+"`")
		}
		if len(items) > most {
			spans = append(spans, "…")
		}
		return strings.Join(spans, Text{", ", "、"}.In(lang))
	}
	text := strings.Map(func(r rune) rune {
		switch {
		case r == '`':
			return '\''
		case r < ' ':
			return ' '
		}
		return r
	}, fmt.Sprint(value))
	return echoStart + logtext.Shorten(logtext.Mask(text), 300) + echoEnd
}

// Numbers, versions and single words mean nothing to Markdown or GitHub.
var inert = lazy(`^(?:v?[\d.]*|[A-Za-z]+)$`)

// confine puts each echo that is not yet inside code into a code span.
func confine(text string) string {
	var out strings.Builder
	inCode := false
	for part := range strings.SplitSeq(text, echoEnd) {
		own, echoed, _ := strings.Cut(part, echoStart)
		inCode = inCode != (strings.Count(own, "`")%2 == 1)
		switch {
		case inCode && echoed == "" && strings.HasSuffix(own, "`"):
			echoed = " " // an empty span would pair its backticks with later ones
		case !inCode && !inert().MatchString(echoed):
			echoed = "`" + echoed + "`"
		}
		out.WriteString(own + echoed)
	}
	return out.String()
}

// all returns every value that a capture took, in order and once each. It passes
// over the occurrences that differ from the last in one of the captures named by alike.
func (m *Match) all(name string, alike ...string) []string {
	var values []string
	for _, h := range m.hits {
		differs := func(other string) bool { return h.captures[other] != m.hits[len(m.hits)-1].captures[other] }
		if v := h.captures[name]; v != "" && !slices.Contains(values, v) && !slices.ContainsFunc(alike, differs) {
			values = append(values, v)
		}
	}
	return values
}
