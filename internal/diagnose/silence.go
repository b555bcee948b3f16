package diagnose

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/leadline/leadline/internal/diagnose/signature"
)

// IgnoreLabel keeps the bot out of an issue.
const IgnoreLabel = "leadline-ignore"

// lazy is for short texts. Long ones get signature.Patterns, which search only near their words.
func lazy(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// dismissal says why a thread gets no reply whatever its logs hold, if it does not.
func (t Thread) dismissal() string {
	switch {
	case t.PullRequest:
		return "it is a pull request"
	case strings.EqualFold(t.State, "closed"):
		return "the issue is closed"
	case slices.ContainsFunc(t.Labels, func(l Name) bool { return strings.EqualFold(string(l), IgnoreLabel) }):
		return "the issue is labelled " + IgnoreLabel
	case t.Author.isBot():
		return "a bot opened the issue"
	case t.title().writeUp():
		return "it is a guide or an announcement"
	case t.title().tracks():
		return "it tracks a flaky test or a backport"
	case t.withdrawn():
		return "the reporter has solved it"
	case t.title().wantsFailure():
		return "it complains that something does not fail"
	case t.isRequest():
		return "it asks for a change and reports no failure"
	}
	return ""
}

// withdrawn reports whether the title, or the reporter's last words, say that no answer is needed.
func (t Thread) withdrawn() bool {
	last := t.Body
	for _, c := range t.Comments {
		if t.authorOf(c) == byReporter {
			last = c.Body
		}
	}
	last = strings.TrimSpace(last)
	lastLine := signature.NewLog(last[strings.LastIndexByte(last, '\n')+1:])
	return t.title().solved() || lastLine.HoldsAny(farewell())
}

// analysed reports whether the issue itself gives the cause and proposes the cure.
func (t Thread) analysed() bool {
	body := t.shownBody()
	return body.HoldsAny(givenCause()) && body.HoldsAny(proposedCure())
}

func head(text string, size int) string { return text[:min(len(text), size)] }

// answeredAfter reports whether a maintainer has spoken since the post with that index.
func (t Thread) answeredAfter(post int) bool {
	return slices.ContainsFunc(t.Comments[post:], func(c Post) bool {
		return t.authorOf(c) == byMaintainer && strings.TrimSpace(botCommand().ReplaceAllString(c.Body, "")) != ""
	})
}

const patchOffer = `(?:\bI(?:'ll| will| can)|^will|\bhappy to) (?:open|send|submit|create|raise|propose|push) an? (?:PR|pull request|patch|fix)\b|\bPR (?:is )?incoming|我(?:可以|会|来)提交?一?个? ?PR`

var (
	botCommand = lazy(`(?m)^/[a-z].*`)
	asksForLog = lazy(`(?i)\b(?:share|post|paste|provide|attach|send|show|check|need|what)\b[^.\n]{0,60}\b(?:logs?|output|error|print)|journalctl|--debug|(?:贴|发|提供|看|查).{0,12}(?:日志|报错|输出|log)`)
	farewell   = signature.Patterns(`never ?mind|closing this|(?:^|[.,] )closing\W*$|this (?:issue )?can be closed|可以关闭|已经?解决了?[。！.! ]*$`)
	// A heading counts only with text under it, since issue forms have such headings too.
	givenCause = signature.Patterns(
		`^[#\d. ]*(?:root cause(?: analysis)?|cause|根因|根本原因|原因分析)(?:[:：] ?|\n)[^_#\n]`,
		`\bthe (?:root )?cause is (?:that|the|in)\b|\b(?:this|it) (?:is|happens|fails|occurs) because\b|\bthis is caused by\b|根本?原?因是|这是因为`,
	)
	proposedCure = signature.Patterns(
		`^[#\d. ]*(?:(?:proposed|suggested) (?:fix|solution|change)|修复建议|修复方案)(?:[:：] ?|\n)[^_#\n]`,
		patchOffer,
	)
	offersPatch = signature.Patterns(patchOffer)
	// helmWorks clears Helm: what fails is the tool around it.
	helmWorks = signature.Patterns(
		`\b(?:helm (?:directly|cli|itself|manually|by hand)|(?:directly|manually) (?:with|from|using|via) helm|plain helm)\b[^.\n]{0,30}\b(?:works|worked|succeeds|is fine)\b`,
		`(?:^|[^t] |\bit |\bchart )(?:works|worked|installs) (?:just )?(?:fine |well )?(?:with|from|using|via) (?:plain helm|(?:the )?helm (?:cli|directly|itself))\b`,
	)
	solved = signature.Patterns(
		`never ?mind|please close|closing this|feel free to close|can be closed`,
		`\b(?:I|we)(?:'ve| have)? (?:now |finally )?(?:solved|fixed|resolved|figured) (?:it|this|the (?:issue|problem))|(?:it|this) works now|is working now|(?:problem|issue) (?:is |was )?(?:now )?(?:solved|resolved)`,
		`\bmy (?:own )?(?:mistake|fault|bad)\b|\bturned out\b|\bfound the (?:root )?(?:cause|problem|reason)|(?:that|which|this) (?:fixed|solved|resolved) (?:it|the)|\b(?:fixed|solved|resolved) (?:it )?by\b`,
		`已解决|已经解决|解决了(?:[^吗么没]|$)|已修复|搞定了|可以关闭|就正常了|恢复正常|找到原因|[就后]好了(?:[，。,.！!]|$)|就可以了`,
	)
)

// reasonNotToAsk says why a request for logs would be unwelcome, if it would.
func (t Thread) reasonNotToAsk(scene signature.Scene) string {
	asked := slices.ContainsFunc(t.Comments, func(c Post) bool {
		return t.authorOf(c) != byReporter && asksForLog().MatchString(head(c.Body, 8<<10))
	})
	body := t.shownBody()
	switch {
	case asked:
		return "the log has been asked for"
	case t.answeredAfter(0):
		return "a maintainer has answered"
	case scene.Thread.HoldsAny(solved()):
		return "the reporter has solved it"
	case scene.Thread.HoldsAny(wishes()):
		return "it asks for a change"
	case body.HoldsAny(givenCause()), body.HoldsAny(offersPatch()):
		return "the reporter knows the cause"
	case body.HoldsAny(helmWorks()):
		return "Helm itself works"
	case t.title().supposes():
		return "it reports no failure of the reporter's own"
	}
	return ""
}
