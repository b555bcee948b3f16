package kube

import (
	"reflect"
	"testing"
)

func TestPlaceOf(t *testing.T) {
	const pod = "Deployment.spec.template.spec"
	for path, want := range map[string]Place{
		pod + ".hostUsers":                            {Right: true},
		pod + ".resources":                            {Right: true, Homes: []string{"spec.template.spec.containers[]"}},
		pod + ".containers.restartPolicy":             {Right: true, Homes: []string{"spec.template.spec"}},
		pod + ".volumes.tolerations":                  {Homes: []string{"spec.template.spec"}},
		pod + ".containers.resources.securityContext": {Homes: []string{"spec.template.spec.containers[]"}},
		pod + ".volumeMounts":                         {Homes: []string{"spec.template.spec.containers[]"}},
		pod + ".containers.limits":                    {Homes: []string{"spec.template.spec.containers[].resources"}},
		pod + ".nodeselector":                         {Spelt: "nodeSelector"},
		pod + ".toleration":                           {Spelt: "tolerations"},
		pod + ".moon":                                 {},
		pod + ".name":                                 {},
		pod + ".moon.tolerations":                     {},
		pod + ".nodeSelector.disk":                    {},
		"ServiceMonitor.spec.interval":                {},
		"Shop.spec.size":                              {},
		"Deployment":                                  {},
		"":                                            {},
	} {
		if got := PlaceOf(path); !reflect.DeepEqual(got, want) {
			t.Errorf("PlaceOf(%q) = %+v, want %+v", path, got, want)
		}
	}
}
