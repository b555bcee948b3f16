package signature

import (
	"strconv"
	"strings"
	"text/template"

	"github.com/leadline/leadline/internal/kube"
)

// factFuncs answer questions about Kubernetes' fields and versions, with "" for what is not known.
func factFuncs() template.FuncMap {
	api := func(apiVersion, kind string) kube.Lifetime {
		life, _ := kube.LifetimeOf(apiVersion, kind)
		if life.Since == kube.Oldest { // it may be older
			life.Since = 0
		}
		return life
	}
	flag := func(name string) kube.Support {
		s, _ := kube.KubeletFlag(name)
		return s
	}
	gate := func(name string) kube.Support {
		s, _ := kube.FeatureGate(name)
		return s
	}
	place := func(path, field string) kube.Place {
		return kube.PlaceOf(listIndex().ReplaceAllString(path+"."+strings.TrimPrefix(field, "."), ""))
	}
	return template.FuncMap{
		"fieldFits":   func(path, field string) bool { return place(path, field).Right },
		"fieldHomes":  func(path, field string) []string { return place(path, field).Homes },
		"fieldSpelt":  func(path, field string) string { return place(path, field).Spelt },
		"flagRemoved": func(name string) string { return removal(flag(name)) },
		"flagField":   func(name string) string { return flag(name).Field },
		"gateSince":   func(name string) string { return release(gate(name).Since) },
		"gateRemoved": func(name string) string { return removal(gate(name)) },
		"apiSince":    func(apiVersion, kind string) string { return release(api(apiVersion, kind).Since) },
		"apiRemoved":  func(apiVersion, kind string) string { return release(api(apiVersion, kind).Removed) },
		"apiNow":      kube.NewestAPI,
		"apiInstead":  func(apiVersion, kind string) string { return api(apiVersion, kind).Instead },
	}
}

// listIndex is an item's number, or its key as server-side apply writes it.
var listIndex = lazy(`\[[^\]]*\]`)

// removal names the release that removed something, if it is known exactly.
func removal(s kube.Support) string {
	if s.OrEarlier {
		return ""
	}
	return release(s.Removed)
}

func release(minor int) string {
	if minor == 0 {
		return ""
	}
	return "1." + strconv.Itoa(minor)
}
