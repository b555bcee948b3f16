package signature

import (
	"slices"
	"strings"

	"github.com/leadline/leadline/internal/source"
)

// A longer list of suspects tells the reporter nothing.
const fewSuspects = 3

// suspects names the values that the thread singles out, for an error that names none.
func (s Scene) suspects() []string {
	paths := s.namedValues()
	inTitle := slices.DeleteFunc(slices.Clone(paths), func(p source.Path) bool { return !strings.Contains(s.details["title"], p.Last()) })
	if len(inTitle) > 0 {
		return namesOf(inTitle)
	}
	if len(paths) > fewSuspects {
		paths = slices.DeleteFunc(paths, func(p source.Path) bool { return strings.Count(s.opening(), p.Last()) < 2 })
	}
	return namesOf(paths)
}

// suspectsLike names the values that share a word with the last step of one of the fields.
func (s Scene) suspectsLike(fields []string) []string {
	var wanted []string
	for _, field := range fields {
		wanted = append(wanted, wordsOf(field[strings.LastIndexAny(field, ". ")+1:])...)
	}
	paths := s.namedValues()
	for _, setting := range s.Settings() {
		path, _ := setting.Path.List()
		paths = append(paths, path)
	}
	return namesOf(slices.DeleteFunc(paths, func(p source.Path) bool {
		return !slices.ContainsFunc(wordsOf(p.Last()), func(word string) bool { return slices.Contains(wanted, word) })
	}))
}

// wordsOf returns "image", "pull" and "secret" for imagePullSecrets.
func wordsOf(key string) []string {
	words := keyWord().FindAllString(key, -1)
	for i, word := range words {
		words[i] = strings.TrimSuffix(strings.ToLower(word), "s")
	}
	return words
}

// namesOf returns the distinct names, or none if they are too many.
func namesOf(paths []source.Path) []string {
	var names []string
	for _, path := range paths {
		if !slices.Contains(names, path.String()) {
			names = append(names, path.String())
		}
	}
	if len(names) > fewSuspects {
		return nil
	}
	return names
}

func (s Scene) opening() string { return s.Thread.text[:min(len(s.Thread.text), 2*reach)] }

// namedValues returns what the reporter pasted and the keys in the prose, those
// that the thread speaks of most first.
func (s Scene) namedValues() []source.Path {
	opening := s.opening()
	paths := s.pastedSuspects()
	add := func(words []string) {
		for _, word := range words {
			known := slices.ContainsFunc(paths, func(p source.Path) bool { return strings.Contains(strings.ToLower(p.String()), strings.ToLower(word)) })
			pastedEmpty := strings.Contains(opening, word+": {") || strings.Contains(opening, word+": []")
			if !known && !pastedEmpty && !notAKey().MatchString(word) {
				paths = append(paths, source.PathOf(strings.Split(word, ".")...))
			}
		}
	}
	add(speltAsKey().FindAllString(s.details["title"], -1))
	add(blockKey().FindAllString(opening, -1))
	for _, found := range namedAsKey().FindAllStringSubmatch(opening, -1) {
		add([]string{strings.Join(found[1:], "")})
	}
	if len(paths) == 0 {
		add(keysInWords(opening))
	}
	if len(paths) == 0 {
		add(speltAsKey().FindAllString(outputLine().ReplaceAllString(opening, ""), -1))
	}
	slices.SortStableFunc(paths, func(a, b source.Path) int {
		return strings.Count(opening, b.Last()) - strings.Count(opening, a.Last())
	})
	return paths
}

// keySpelling is that of no English word: "podLabels" or "ingress.tls".
const keySpelling = `[a-z]{2,}(?:[A-Z]|\.[a-zA-Z])[\w.]*\w`

var (
	keyWord    = lazy(`[A-Z]?[a-z]{2,}|[A-Z]{3,}`)
	speltAsKey = lazy(`\b` + keySpelling)
	// namedAsKey finds a key in a code span, or after a verb such as "set".
	namedAsKey = lazy("`(" + keySpelling + ")`|" + `(?:\b(?i:set|setting|enabl\w+|add|added|adding|specify\w*|configur\w+)\s|(?:设置|配置|打开|开启|添加)了? ?)` +
		"`?(" + keySpelling + `|resources|env|labels|volumes|args|command|ingress|persistence|lifecycle|sidecars)\b`)
	blockKey = lazy(`\b(?:extra[A-Z]\w+|[a-zA-Z]*(?i:nodeSelectors?|tolerations|affinity|PullSecrets|annotations|securityContext|volumeMounts|initContainers|SpreadConstraints)|[a-z]+Labels)\b`)
	notAKey  = lazy(`\.(?:ya?ml|tpl|txt|json|go|io|com|org|net|sh|md|tgz|local|dev)$|^(?:to|from)[A-Z]|^(?:apiVersion|matchLabels|selectorLabels|macOS)$`)
	// outputLine is a line of a log, a command or a version, in which many words are spelt like keys.
	outputLine = lazy(`(?im)^.*(?:error\b.*:|version|[/@$]|\.go:).*$`)
)

// keysInWords returns the usual keys for which the text has plain words, such as "a node selector".
func keysInWords(text string) []string {
	var keys []string
	text = fold(text)
	for _, k := range []struct{ words, key string }{
		{"node selector", "nodeSelector"}, {"toleration", "tolerations"}, {"pull secret", "imagePullSecrets"},
		{"extra volume", "extraVolumes"}, {"volume mount", "volumeMounts"}, {"extra env", "extraEnv"},
		{"security context", "securityContext"}, {"init container", "initContainers"}, {"pod label", "podLabels"},
		{"topology spread", "topologySpreadConstraints"}, {"resource limit", "resources"},
	} {
		if strings.Contains(text, k.words) {
			keys = append(keys, k.key)
		}
	}
	return keys
}

// pastedSuspects returns the blocks that the reporter pasted if there are any,
// else all settings but what may be prose, such as "version: 2".
func (s Scene) pastedSuspects() []source.Path {
	var blocks, scalars []source.Path
	for _, setting := range s.Settings() {
		path, block := setting.Path.List()
		switch value := setting.Value.(type) {
		case map[string]any:
			block = len(value) > 0
		case []any:
			block = len(value) > 0
		case string:
			block = block || strings.Contains(value, "\n")
		}
		if block {
			blocks = append(blocks, path)
		} else if path.Parent() != "" {
			scalars = append(scalars, path)
		}
	}
	if len(blocks) == 0 {
		return scalars
	}
	return blocks
}
