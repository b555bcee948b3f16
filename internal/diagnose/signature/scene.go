package signature

import (
	"slices"
	"strings"
	"sync"

	"github.com/leadline/leadline/internal/diagnose/pasted"
	"github.com/leadline/leadline/internal/source"
)

// Scene is the thread in which a log stands.
type Scene struct {
	Thread Log
	// Settings are the values that the reporter pasted.
	Settings func() source.Inputs

	details  map[string]string
	speakers func() speakers
}

// NewScene prepares a whole thread, given as written and as logtext.Clean returns it.
func NewScene(written, cleaned string) Scene {
	settings := sync.OnceValue(func() source.Inputs { return pasted.Settings(written) })
	title, _, _ := strings.Cut(cleaned[:min(len(cleaned), reach)], "\n")
	thread := NewLog(cleaned)
	scene := Scene{thread, settings, map[string]string{"title": title}, sync.OnceValue(func() speakers { return speakersIn(thread) })}
	for _, p := range details() {
		if found := scene.Thread.find(p); len(found) > 0 {
			fill(scene.details, found[0].captures)
		}
	}
	return scene
}

// details capture what every signature may use, the surest wording first.
var details = Patterns(
	`server version:.{0,60}?\bv(?P<kubeVersion>1\.\d+)`,
	`(?:kubernetes|k8s|kubelet|kubeadm)(?:[ _-]?(?:version|版本))?[ :：="*-]{0,4}v?(?P<kubeVersion>1\.\d\d?)\b`,
	`BuildInfo\{Version:"v(?P<helmVersion>\d+\.\d+)`,
	`SemVer:"v(?P<helmVersion>2\.\d+)`,
	`\bhelm(?: ?(?:version|版本))?[ :：=*]{1,4}v?(?P<helmVersion>[234]\.\d+)`,
	`\bhelm3? (?:install|upgrade)(?: (?:--install|-i|--debug|--wait|--atomic|--create-namespace|(?:-n|--namespace|-f|--values|--set|--version)[ =]\S+))* (?P<release>[a-z0-9][a-z0-9.-]*) (?:[\w.:-]*[./]\S*)`,
	`\bhelm3? .*?(?: -n ?| --namespace[ =])(?P<namespace>[a-z0-9][a-z0-9-]*)`,
)

// mentions returns each distinct text that a pattern matches in the thread.
func (s Scene) mentions(expr string) ([]string, error) {
	p, err := ParsePattern(expr)
	if err != nil {
		return nil, err
	}
	var words []string
	for _, h := range s.Thread.find(p) {
		if word := s.Thread.text[h.start:h.end]; !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words, nil
}
