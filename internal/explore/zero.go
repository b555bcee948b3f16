package explore

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/leadline/leadline/internal/source"
)

// meaningfulZero matches the names of numbers that users set to 0 on purpose.
// For those of the first group that is so usual that it counts even without a default.
var meaningfulZero = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:(^replicas|replicacount|ttlseconds\w*|jobshistorylimit|backofflimit)|ttl|historylimit|graceperiod\w*|runasuser|runasgroup|fsgroup|retries|maxunavailable|maxsurge)$`)
})

// tryZero finds an input whose 0 or false is taken for not being set.
func (s *search) tryZero(t *trial, use source.Use, current any) {
	var zero any = false
	if number, isNumber := current.(float64); isNumber && number != 0 {
		m := meaningfulZero().FindStringSubmatch(use.Path.Last())
		if m == nil || strings.HasPrefix(use.Path.Last(), "maxReplica") || m[1] == "" && sets(t.inputs, use.Path) {
			return
		}
		zero = 0.0
	} else if current != true && current != nil || sets(t.inputs, use.Path) {
		return
	}
	if input := s.src.Describe(use.Path); use.How != source.Tested || !t.sound() || !input.Documented || input.Default == zero {
		return
	}
	printed := func(t *trial) (string, bool) {
		for _, span := range t.out.Spans {
			if len(span.Inputs) > 0 && span.Inputs[0] == use.Path && span.Site.File == use.Site.File && span.Site.Line-use.Site.Line < 4 && span.Site.Line >= use.Site.Line {
				return strings.Trim(t.out.Text[span.Start:span.End], `" `), true
			}
		}
		return "", false
	}
	before, ok := printed(t)
	if word := fmt.Sprint(cmp.Or(current, any(true))); !ok || before != word && !strings.HasSuffix(before, "="+word) {
		return
	}
	zeroed := s.render(t.inputs.With(source.Setting{Path: use.Path, Value: zero, Basis: source.FromDefault}))
	after, still := printed(zeroed)
	// A false that leaves out a flag or a field means what it says.
	if zeroed.out.Failure != nil || still && after != before && strings.HasSuffix(after, fmt.Sprint(zero)) || !still && (zero == false || len(zeroed.out.Text) < len(t.out.Text)-80) {
		return
	}
	in := s.needed(t.inputs, use.Site).With(source.Setting{Path: use.Path, Value: zero, Basis: source.FromDefault})
	s.addIgnored(use.Site, s.render(in), use.Path, fmt.Sprintf("%s: %v is taken for not being set, so it never reaches the output", use.Path, zero))
}
