package diagnose

import "strings"

// title is an issue's title, which tells best what its author is after.
type title struct {
	// tags are what it begins with, such as "[chart]" or "kubelet:".
	tags, subject string
}

func (t Thread) title() title {
	text := strings.TrimSpace(head(t.Title, 300))
	tags := leadingTags().FindString(text)
	return title{tags, text[len(tags):]}
}

func (t title) taggedAsBug() bool { return bugTag().MatchString(t.tags) }
func (t title) aboutDocs() bool   { return docsTag().MatchString(t.tags) }

// calm reports whether no word of the title speaks of a failure.
func (t title) calm() bool { return !failureWord().MatchString(t.subject) }

// asksForChange holds for "Add a check for failed nodes", and not for "Add node fails".
func (t title) asksForChange() bool {
	asks := requestVerb().MatchString(t.subject) || opinion().MatchString(t.subject) && !experience().MatchString(t.subject)
	return requestTag().MatchString(t.tags) || asks && !t.statesFailure() || presentation().MatchString(t.subject)
}

// prescribes holds for "The installer should pick a free name". Over a report
// of a failure, it is only what the reporter expected.
func (t title) prescribes() bool { return prescription().MatchString(t.subject) && !t.statesFailure() }

// namesTask holds for "Raise the inotify limits". Reporters also name what they
// were doing in this way, so it tells less than asksForChange.
func (t title) namesTask() bool { return taskVerb().MatchString(t.subject) && t.calm() }

// statesFailure reports whether something fails in the main clause, and not
// only in a condition such as "Warn when the install fails".
func (t title) statesFailure() bool {
	main := subordinateClause().Split(t.subject, 2)[0]
	return failedAction().MatchString(main) || pastedError().MatchString(t.subject)
}

// wantsFailure holds for "The install succeeds although the hook fails". The error under it is the expected one.
func (t title) wantsFailure() bool {
	at := undueSuccess().FindStringIndex(t.subject)
	return at != nil && !failureWord().MatchString(t.subject[:at[0]])
}

// writeUp holds for notes, guides and announcements, which quote errors to teach.
func (t title) writeUp() bool {
	return writeUpWord().MatchString(t.tags+t.subject) && !t.statesFailure()
}

// tracks holds for the maintainers' records of a flaky test or a backport.
func (t title) tracks() bool { return trackingWord().MatchString(t.tags + t.subject) }

func (t title) solved() bool { return solvedMark().MatchString(t.tags + t.subject) }

// supposes reports whether the title speaks of a failure that has not happened to its author.
func (t title) supposes() bool {
	return supposition().MatchString(t.subject) || t.calm() && (howTo().MatchString(t.subject) || docsWord().MatchString(t.subject))
}

var (
	leadingTags = lazy(`^(?:\s*(?:\[[^\]]*\]|【[^】]*】|[\w/().-]+ ?[:：]\s))+\s*`)
	bugTag      = lazy(`(?i)\b(?:bug|error|fatal)\b|缺陷|异常|故障`)
	docsTag     = lazy(`(?i)\bdoc(?:s|umentation)?\b|文档`)
	requestTag  = lazy(`(?i)\b(?:feat|enhancement|proposal|rfe|rfc|kep|idea|suggestion|improvement|chore|refactor|tracking|umbrella|epic)\b|` +
		`\bfeature(?:[^\w-]|-request)|建议|需求|功能|优化`)

	requestVerb = lazy(`(?i)^(?:please )?(?:add|allow|support|expose|let|make|ship|provide|offer|introduce|implement|improve|document|clarify|` +
		`mention|explain|say|print|show|surface|report|warn|detect|validate|(?:re)?consider|deprecate|drop|remove|bump|refactor|tighten|publish|` +
		`don.t|do not|avoid|prevent|reject|refuse|retry|tolerate|teach|tell|suggest|recover|fail (?:fast|early|loudly|with an? clear)|give an?|` +
		`feature request|proposal|rfe|(?:an? )?(?:option|ability|possibility|way) to|automatically|handle|prepare for|stop \w+ing|` +
		`(?:could|should|would) (?:we|you|it|helm|kubeadm|the)|can we(?: \w+)? (?:add|make|print|change|allow|remove|stop|warn)|dependency dashboard)(?:\s|:|$)|` +
		`^(?:建议|希望|能否|可否|是否可以|是否考虑|请支持|请增加|支持|新增)|的建议$|[-:] (?:suggestion|proposal|feature request)$`)
	// "Update to 2.0" is what a reporter did, and "Update the docs" is a task.
	taskVerb = lazy(`(?i)^(?:(?:update|migrate|switch|move) (?:[^tf]|th)|use (?:[^o]|o[^f]|of\S)|(?:enable|disable|increase|raise|replace|rename|include|ensure|` +
		`check|verify|skip|pin|load|clean up|delete|truncate|quote|adopt) \S|` +
		// These are nouns as often: "Default values", "Port 80", "Log rotation".
		`(?:default|port|log|name) (?:(?:the|an?|all|each|every|to|when|why|which) |.* to ))`)
	// A title that says how things should be, or finds fault with a message, is by someone who knows the cause.
	prescription = lazy(`(?i)^(?:[\w./'` + "`" + `-]+ ){1,6}should(?:n't)? (?:[^Iw]|wa|wo)`)
	opinion      = lazy(`(?i)\b(?:better|clearer|friendlier|more \w+|confusing|misleading|unhelpful|unclear) (?:\w+ )?(?:error|message)|` +
		`\b(?:message|wording)s?\b.* (?:is|are) (?:\w+ )?(?:confusing|misleading|unhelpful|unclear|cryptic|hard to)|(?:提示|信息)不够?(?:友好|明确|清楚)`)
	// So is one about how a program passes an error on.
	presentation = lazy(`(?i)\b(?:errors?|failures?)(?: messages?)? (?:is |are |gets? )?(?:swallowed|hidden|(?:silently )?ignored|(?:rendered|written|printed) (?:in)?to |(?:not|never) (?:shown|displayed|surfaced|reported|propagated))|` +
		`\b(?:swallows|hides) (?:\w+ ){0,2}(?:error|failure)|\b(?:shows|shown|displayed|reported|surfaces) as (?:\w+ ){0,3}(?:error|success)|` +
		`^(?:better|clearer|friendlier|improved?|more \w+) (?:\w+ )?(?:error|message)|` +
		`^(?:misleading (?:\w+ )?error|(?:unclear|unhelpful|confusing|poor|vague) (?:error )?messag)|` +
		`(?:n.?t|not) (?:lead to|result in|produce) any error`)
	// undueSuccess is a complaint that something did not fail.
	undueSuccess = lazy(`(?i)\b(?:succeeds?|successfully|passes|reports? success|(?:exits?|returns?)(?: with)?(?: exit)?(?: code)? (?:0|zero)) (?:even|when|while|although|though|despite)\b|\bworks (?:even though|despite)\b|` +
		`\b(?:does ?n[o']t|should) (?:fail|error out|return an error)\b`)
	// "Got a confusing error" is by someone who is confused.
	experience = lazy(`(?i)^(?:(?:I|we)(?: am|'m)? )?(?:got|get|getting|seeing|received|receiving) `)

	subordinateClause = lazy(`(?i) (?:when|whenever|if|that|which|why|where|whether|so|unless|instead|rather|before) `)
	failedAction      = lazy(`(?i)\S (?:fails|breaks|broke|errors out|does ?n[o']t|will not|won.t|cannot|can.t|stops \w+ing|not working|is broken)\b|` +
		`\S (?:failed|failing)\s*(?:$|[:,.]|with|on|in|after|because|due)|^\S+ (?:\S+ )?error\b|` +
		`\b(?:causes|gives|throws|results in|leads to)\b.*(?:error|fail|")|(?:\bbut|\band|:) (?:\w+ ){0,2}fail|` +
		`(?:失败|报错|起不来|异常|NotReady)(?:$|[ 了，,:：])`)
	pastedError = lazy(`(?i)\w: \w.*: |^validate (?:service|CRI)|error (?:when|while|on|during) \w+ing$`)
	failureWord = lazy(`(?i)fail(?:s|e?d|t|ing|ures?)?\b|error|\bbr(?:eak|oke)|crash|cannot|can ?not|can.t|unable|won.t|n.t |\bnot?\b|never|invalid|unknown|missing|` +
		`\bbut\b|inconsistent|incompatible|mismatch|conflict|wrong|incorrect|stuck|immutable|in progress|\bhang|timeout|timed|refus|reject|exit|\bdie|nil pointer|problem|issue|\bbug|` +
		`失败|失敗|错|錯|不了|不上|不来|无法|异常|卡`)

	writeUpWord = lazy(`(?i)^(?:troubleshooting (?:guide|page|section|notes)|faq\b|release notes|changelog\b|announcing )|` +
		`^(?:release v?\d+\.\d+\S*|(?:\S+ )?v?\d+\.\d+\S* (?:is )?released)$|踩坑|笔记|汇总|常见问题|(?:记录|总结)$`)
	trackingWord = lazy(`(?i)\bflak(?:y|es?|iness|ing)\b.*\b(?:tests?|e2e|ci)\b|\b(?:tests?|e2e|ci)\b.*\bflak(?:y|es?|iness|ing)\b|^frequent test failures|^\[release[- ]\d`)
	solvedMark   = lazy(`(?i)[\[(【（](?:solved|resolved|已解决)|^solved\b`)
	supposition  = lazy(`(?i)\bwhat (?:\w+ )?happens?\b|^(?:how|is there|can|does|will|should)\b.* (?:if|whenever|in case) |` +
		`\bflak\w+ test|\btypos?\b|(?:broken|dead) links?|会.*吗|如果.*(?:怎么|如何)`)
	docsWord = lazy(`(?i)\b(?:page|docs|documentation|readme)\b`)
	howTo    = lazy(`(?i)^(?:how (?:do|to|can)|is it possible|is there a|can (?:I|we))\b`)
)
