package valuesdoc

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/source"
)

// row is what the README's tables say of one value.
type row struct {
	site        *source.Site
	description string
	// children are the keys listed directly under it.
	children []string
}

func openReadme(fsys fs.FS, dir string) file {
	entries, _ := fs.ReadDir(fsys, dir)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), "README.md") {
			return open(fsys, dir, entry.Name())
		}
	}
	return file{}
}

// tableLine is a line of a Markdown table.
type tableLine struct {
	cells []string
	site  *source.Site
}

// parseReadme reads the tables that list the chart's values.
func parseReadme(f file, values *valuesFile) map[source.Path]row {
	rows := map[source.Path]row{}
	var table []tableLine
	offset := 0
	for i, text := range strings.Split(f.text+"\n", "\n") {
		if strings.Contains(text, "|") {
			site := &source.Site{File: f.path, Line: i + 1, Start: offset, End: offset + len(text)}
			table = append(table, tableLine{cells: splitCells(text), site: site})
		} else {
			addTable(rows, table, values)
			table = table[:0]
		}
		offset += len(text) + 1
	}
	return rows
}

func splitCells(text string) []string {
	const escapedPipe = "\x00"
	cells := strings.Split(strings.TrimPrefix(strings.TrimSpace(strings.ReplaceAll(text, `\|`, escapedPipe)), "|"), "|")
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(strings.TrimSpace(cell), escapedPipe, "|")
	}
	return cells
}

// decoration is the link, anchor or emphasis around a key.
var decoration = pattern("<[^>]*>|^\\[|\\]\\([^)]*\\)|[`*\u200b]")

// addTable adds a table if it describes values. One that lists renamed keys has
// no descriptions, and one about something else has few keys of values.yaml.
func addTable(rows map[source.Path]row, table []tableLine, values *valuesFile) {
	if len(table) < 3 || !strings.Contains(table[1].cells[0], "-") {
		return
	}
	column := slices.IndexFunc(table[0].cells, func(title string) bool {
		title = strings.ToLower(title)
		return strings.Contains(title, "desc") || strings.Contains(title, "描述") || strings.Contains(title, "说明")
	})
	if column < 1 {
		return
	}
	lines := table[2:]
	paths := make([]source.Path, len(lines))
	known := 0
	for i, l := range lines {
		if paths[i], _ = parsePath(decoration().ReplaceAllString(l.cells[0], "")); values.keys[paths[i]] != nil {
			known++
		}
	}
	if 2*known < len(lines) {
		return
	}
	for i, p := range paths {
		// A row in italics is a remark, and a lone word with hyphens names a component or a command.
		isRemark := values.keys[p] == nil && (strings.HasPrefix(lines[i].cells[0], "_") || p.Parent() == "" && strings.Contains(p.Last(), "-"))
		if p == "" || isRemark || column >= len(lines[i].cells) || rows[p].site != nil {
			continue
		}
		rows[p] = row{site: lines[i].site, description: lines[i].cells[column], children: rows[p].children}
		if _, isItem := source.IndexOf(p.Last()); !isItem {
			parent := rows[p.Parent()]
			parent.children = append(parent.children, p.Last())
			rows[p.Parent()] = parent
		}
	}
}
