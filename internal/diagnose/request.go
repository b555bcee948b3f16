package diagnose

import (
	"regexp"
	"slices"

	"github.com/leadline/leadline/internal/diagnose/signature"
)

// isRequest reports whether the issue proposes or announces a change. Errors
// that it quotes are then its motive, and its author knows their cause.
func (t Thread) isRequest() bool {
	labelled := func(re *regexp.Regexp) bool {
		return slices.ContainsFunc(t.Labels, func(l Name) bool { return re.MatchString(string(l)) })
	}
	title, body := t.title(), t.shownBody()
	switch {
	case labelled(bugLabel()):
		return false
	case body.HoldsAny(advice()) && !body.HoldsAny(ownFailure()) && !body.HoldsAny(bugForm()):
		return true
	case title.taggedAsBug():
		return false
	case labelled(requestLabel()) || title.asksForChange():
		return true
	case title.namesTask() && !body.HoldsAny(ownFailure()):
		return true
	case body.HoldsAny(bugForm()):
		return false
	case title.prescribes() && !body.HoldsAny(ownFailure()):
		return true
	}
	// Reports of failures end in wishes too, so a wish counts only under a calm title.
	wish := body.HoldsAny(wishes()) && (title.aboutDocs() || title.calm()) && !body.HoldsAny(followedSteps())
	return wish || body.HoldsAny(requestForm())
}

// shownBody returns the start of the text as a reader sees it, without blank lines and bold.
func (t Thread) shownBody() signature.Log {
	return signature.NewLog(blankLines().ReplaceAllString(notShown().ReplaceAllString(head(t.Body, 8<<10), ""), "\n"))
}

var (
	bugLabel     = lazy(`(?i)\bbug\b`)
	requestLabel = lazy(`(?i)\b(?:enhancement|feature|proposal|cleanup|dependencies)\b`)

	// notShown are a template's instructions, which GitHub hides, its boxes left empty, carriage returns and bold marks.
	notShown    = lazy(`(?s)<!--.*?-->|\r|[-*] \[ ?\][^\n]*|\*\*`)
	blankLines  = lazy(`\s*\n\s*`)
	bugForm     = signature.Patterns(`^/kind (?:bug|failing-test|regression|support)\b|^\W*(?:x\W+)?(?:describe the bug|bug report)\W*$`)
	requestForm = signature.Patterns(
		`^/kind (?:feature|cleanup|documentation|design)\b|^`+"```"+`release-note|what type of PR is this|^\W*(?:x\W+)?feature request\W*$`,
		`what would you like to be added|is your feature request related|describe the (?:solution|feature) you|tell us about your request`,
		`description of the feature|what is the problem this feature|what is the feature you`,
		`this is (?:a|more of a) (?:feature )?(?:request|proposal|suggestion)|would you consider (?:add|support)`,
		`this PR contains the following updates|^bumps \[|^\W*what's changed\W*$|^\W*full changelog\b`,
	)
	ownFailure = signature.Patterns(
		`\b(?:I|we)(?:'m| am|'re| are)? (?:\w+ )?(?:get|got|getting|see|seeing|tried|trying|ran|receive|hit)\b|\bwhen (?:I|we)\b|\bhelp\b[ .!]`,
		// The same, told without a subject.
		`^(?:\w+ly )?(?:got|getting|seeing|received|receiving|hitting|tried|trying) |\bwhen trying\b|\berror (?:happens|occurs|appears|is thrown)\b`,
		`\bit (?:returns|gives|throws|fails with) (?:me )?(?:the following|this) error\b`,
	)
	// followedSteps is by someone who did as told and is stuck, whatever else they wish for.
	followedSteps = signature.Patterns(`\bfollow(?:ed|ing) [^.\n]{0,60}\b(?:got|get|getting|fail\w*)\b`)
	// advice tells others what to do about an error.
	advice = signature.Patterns(
		`\b(?:if|when) (?:you|anyone|someone|users?) (?:else )?(?:get|see|hit|runs? into|encounter)s? (?:this|that|the following) (?:error|message)`,
		`\b(?:posting|leaving|noting) (?:this|it) here (?:for|in case|so)\b|如果你?也?遇到(?:这个|此|以下)(?:错误|报错)`,
	)
	wishes = signature.Patterns(
		`(?:would|'d|might) be (?:really |very |much )?(?:nice|great|helpful|useful|good|better|handy|kinder|friendlier)`+
			`(?: if (?:we|the|it|this|there|helm|kube|you (?:could )?(?:add|support))| to (?:have|add|be able|support|see|allow|make|show))`,
		`\b(?:an?|some) (?:value|flag|option|setting|check|warning|hint)\b[^.\n]{0,60} would (?:be|help)`,
		`\bI(?: would|'d) (?:like|love) (?:if|it if|an? (?:way|flag|option|setting|value|field|metric|check|warning)|to (?:see|propose|suggest|request))|\bI (?:propose|suggest)\b`,
		`\bwe (?:should|ought to|could) (?:also |probably )?(?:add|include|document|mention|detect|check|warn|handle|support|move|switch|migrate|consider)\b`,
		`\bas an? \w+(?: \w+)?,? I (?:want|would like)|let's discuss|definition of done|acceptance criteria|^\W*(?:proposal|proposed (?:solution|change)|motivation|plan)\b(?::|\W*$)`,
		`\b(?:will|would) (?:then |soon )?(?:fail with|start failing)|\busers will see\b|\bwe need to (?:drop|remove|move|migrate|switch)\b`,
		`\btracking (?:issue|what)|this issue (?:tracks|is to track)`,
		`建议(?:增加|添加|在|把|改|加)|希望(?:能够?|可以)?(?:增加|添加|支持|加)`,
	)
)
