package signature

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/leadline/leadline/internal/diagnose/logtext"
)

const valid = `version: 1
id: shop-closed
summary: The shop is closed
rank: cause
match: ['shop (?P<name>.+) is closed']
cause: {en: 'The shop [[.name]] is closed.'}
fix: {en: 'Run ` + "`open [[.name]]`" + `.'}
examples: [{log: shop a is closed, says: [open a]}]
counterexamples: [shop a is open]
`

func TestParseRefuses(t *testing.T) {
	tests := []struct{ old, new, want string }{
		{"version: 1", "version: 2", "version: 1"},
		{"version: 1\n", "", "version: 1"},
		{"summary:", "sumary:", "sumary"},
		{"shop-closed", "Shop Closed", "lower-case"},
		{"rank: cause", "rank: grave", "must be cause"},
		{"rank: cause", "rank: vague", "ask.en"},
		{"rank: cause", "rank: cause\nrules: [yaml]", `no rule "yaml"`},
		{"rank: cause", "rank: cause\ndocs: http://a", "https"},
		{"rank: cause", "rank: cause\nvariants: [{when: {size: big}}]", `"size" is not`},
		{"rank: cause", "rank: cause\nvariants: [{rank: symptom}]", "needs `when` or `if`"},
		{"rank: cause", "rank: cause\nfind: [null]", "empty"},
		{".+)", ".+", "line 5"},
		{"shop [[.name]]", "shop [[.nmae]]", ".nmae"},
		{"shop [[.name]]", "shop [[upper .name]]", "upper"},
		{"says: [open a]", "says: [open b]", `lacks "open b"`},
		{"log: shop a is closed", "log: shop a is shut", "example 1 does not match"},
		{"a is open", "b is closed", "counterexample 1 matches"},
		{"open]\n", "open]\n---\nid: x\n", "second document"},
	}
	for _, tt := range tests {
		_, err := Parse([]byte(strings.Replace(valid, tt.old, tt.new, 1)))
		if err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("with %q: got %v, want %q", tt.new, err, tt.want)
		}
	}
}

func TestLoad(t *testing.T) {
	files := fstest.MapFS{
		"own/a.yaml":    {Data: []byte("\ufeff" + strings.ReplaceAll(valid, "\n", "\r\n"))},
		"own/README.md": {Data: []byte("not a signature")},
	}
	if got, err := Load(files, "own"); err != nil || len(got) != 1 {
		t.Fatalf("got %v, %v", got, err)
	}
	files["own/b.yml"] = &fstest.MapFile{Data: []byte(valid)}
	if _, err := Load(files, "own"); err == nil || !strings.Contains(err.Error(), "own/a.yaml") || !strings.Contains(err.Error(), "own/b.yml") {
		t.Errorf("a repeated ID gave %v", err)
	}
}

func TestEchoesStayInCode(t *testing.T) {
	s, err := Parse([]byte(valid))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"north":            "The shop north is closed.\nRun `open north`.",
		"@everyone #12":    "The shop `@everyone #12` is closed.\nRun `open @everyone #12`.",
		"a` [x](y) `b":     "The shop `a' [x](y) 'b` is closed.\nRun `open a' [x](y) 'b`.",
		"password=hunter2": "The shop `password=***` is closed.\nRun `open password=***`.",
	} {
		got, err := s.answerTo("shop " + name + " is closed")
		if err != nil || !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %q, %v", name, got, err)
		}
	}
}

func TestFind(t *testing.T) {
	noise := strings.Repeat("the shop is open and all is well\n", 5000)
	tests := []struct {
		pattern, text string
		want          bool
	}{
		{`shop is closed`, "SHOP is\nclosed", true},
		{`shop.*closed`, "shop is\nclosed", false},
		{`shop[^ ]is`, "shop is", false},
		{`[] ]closed`, "]closed", true},
		{`(?:shut|closed)$`, noise + "shut\n" + noise, true},
		{`(?:\d+|closed)!`, "12!", true},
		{`(?-i:Shop) is`, "shop is", false},
		{`\A.*closed`, noise + "closed\n" + noise, false},
		{`\A.*closed`, "it is closed\n" + noise + "closed", true},
		{`the shop (?:is|was) (?:now )?shut(?:tered)*`, "The shop WAS shut", true},
		{`the shop is closed.*été`, "the shop is closed: ÉTÉ", true},
		{`商店.*关门`, "商店已经关门", true},
	}
	for _, tt := range tests {
		if got := NewLog(logtext.Clean(tt.text)).HoldsAny(Patterns(tt.pattern)()); got != tt.want {
			t.Errorf("%s: got %v", tt.pattern, got)
		}
	}
}

func TestManual(t *testing.T) {
	page, err := os.ReadFile("../../../docs/signatures.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```yaml")
	example, _, _ = strings.Cut(example, "```")
	if _, err := Parse([]byte(example)); err != nil {
		t.Errorf("the example: %v", err)
	}
	for name := range new(Match).funcs(English) {
		if name != "echo" && !strings.Contains(string(page), "`"+name) {
			t.Errorf("the function %s is not documented", name)
		}
	}
}
