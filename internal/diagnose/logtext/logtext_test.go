package logtext

import (
	"strings"
	"testing"
)

func TestClean(t *testing.T) {
	wrapped := func(text string, width int) string {
		var lines []string
		for ; len(text) > width; text = text[width:] {
			lines = append(lines, text[:width])
		}
		return strings.Join(append(lines, text), "\n")
	}
	const long = "error: failed to run the service because the certificate that it was given belongs to another cluster, " +
		"and nothing in the directory could be used in its place, so it gives up after three tries"
	const oneWrap = "helm : Error: the release cannot be installed because its name is still in use by another release"
	tests := []struct{ name, text, want string }{
		{"spacing", "\ufeff  a \t b\r\n\r\n\r\nc\u00a0d", "a b\nc d"},
		{"colour", "\x1b[1;31mError:\x1b[0m no \\u001b[0mluck", "Error: no luck"},
		{"other control characters", "a\x1b]0;title\x07b", "a ]0;title b"},
		{"quoted reply", "> > Error: one\n> two", "Error: one\ntwo"},
		{"JSON in JSON", `"msg": "err=\"key \\\"a\\\" is set\\nagain\""`, "\"msg\": \"err=\"key \"a\" is set\nagain\"\""},
		{"HTML", "at &lt;.Values.a&gt;: &quot;x&quot;<br>next", "at <.Values.a>: \"x\"\nnext"},
		{"a linked address", `Get "[https://a:443/b](https://a/b)": EOF`, `Get "https://a:443/b": EOF`},
		{"a linked number", `at (a.yaml:[12](https://ci.example/run#step:3:13):4) [[7](https://ci.example/run)]`, `at (a.yaml:12:4) [7]`},
		{"a list of errors", "Error: 2 errors occurred:\n\t* one\n\t* two", "Error: 2 errors occurred: * one\n* two"},
		{"escaped brackets", `at \<b64enc\>: invalid`, "at <b64enc>: invalid"},
		{"bold and YAML quoting", "**Error**: can''t", "Error: can't"},
		{"Terraform's box", "│ Error: unable to\n│ build it\n│\n│   with x", "Error: unable to build it\nwith x"},
		{"terminal wraps", wrapped(long, 75), long},
		{"terminal wraps under prose", "See " + long + "\n" + wrapped(long, 75), "See " + long + "\n" + long},
		{"PowerShell's one wrap", wrapped(oneWrap, 85) + "\n  + CategoryInfo : x", oneWrap + "\n+ CategoryInfo : x"},
		{"repeated lines stay apart", long + "\n" + long + "\nexit", long + "\n" + long + "\nexit"},
		{"cut records stay apart", "Jan 02 " + long[:70] + "\nJan 03 " + long[1:71] + "\nJan 04", "Jan 02 " + strings.TrimSpace(long[:70]) + "\nJan 03 " + long[1:71] + "\nJan 04"},
		{"kubeadm's checks on one line", "[WARNING Swap]: on [ERROR Mem]: low", "[WARNING Swap]: on\n[ERROR Mem]: low"},
		{"an upgrade's errors on one line", "cannot patch a && cannot patch b", "cannot patch a\ncannot patch b"},
		{"several code spans", "`no matches for kind` `Shop`", "`no matches for kind Shop`"},
		{"Ansible's list", `"stderr_lines": ["one", "two"]`, "\"stderr_lines\": [\"one\ntwo\"]"},
	}
	for _, tt := range tests {
		if got := Clean(tt.text); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestRejoin(t *testing.T) {
	long := strings.Repeat("word ", 15) + "cert"
	for text, want := range map[string]string{
		long + "\nificate\nnext": long + "ificate\nnext",
		long + "\nJan 02 host":   long + "\nJan 02 host",
		"short\nlines":           "short\nlines",
	} {
		if got := Rejoin(text, ""); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWrapsBetweenWordsJoinNoWords(t *testing.T) {
	var lines []string
	for i, width := range []int{80, 77, 80, 75, 20} {
		lines = append(lines, strings.Repeat(string(rune('a'+i)), width))
	}
	if got, want := Rejoin(Clean(strings.Join(lines, "\n")), " "), strings.Join(lines, " "); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMask(t *testing.T) {
	for _, text := range []string{
		"--set db.password=hunter2,x=1", `{"apiKey":"hunter2"}`, "adminPassword: hunter2", "--token hunter2",
		"https://me:hunter2@charts.example", "Authorization: Bearer hunter2hunter2hunter2", "abcdef.hunter2hunter2ab",
		"ghp_hunter2hunter2hunter2hunter2", `failed parsing key "db.password" with value hunter2`, "AWS_SECRET_ACCESS_KEY=hunter2",
	} {
		if got := Mask(text); strings.Contains(got, "hunter2") || !strings.Contains(got, "***") {
			t.Errorf("Mask(%q) = %q", text, got)
		}
	}
	for _, text := range []string{
		`Secret "db" is invalid`, "failed to fetch anonymous token: unexpected status", "https://charts.example:8443/index.yaml",
		"at <.Values.auth.password>: nil pointer", "kubeadm token create --print-join-command", "- dbPassword: Invalid type. Expected: string",
	} {
		if got := Mask(text); got != text {
			t.Errorf("Mask(%q) = %q", text, got)
		}
	}
}

func TestShortenKeepsWholeCharacters(t *testing.T) {
	if got := Shorten("日志日志", 7); got != "日志…" {
		t.Errorf("got %q", got)
	}
}
