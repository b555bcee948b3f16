package diagnose

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/leadline/leadline/internal/diagnose/signature"
)

const (
	inUse      = "Error: INSTALLATION FAILED: cannot re-use a name that is still in use"
	pending    = "Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress"
	hookFailed = "Error: failed pre-install: timed out waiting for the condition"
	noKind     = `no matches for kind "Shop" in version "example.com/v1"`
	analysis   = "## Root cause\r\n\r\nThe name is fixed.\r\n\r\n**Suggested fix:** generate it."
	oldSpec    = `your configuration file uses a deprecated API spec: "kubeadm.k8s.io/v1beta3"`
	warning    = "WARNING: Kubernetes configuration file is group-readable. This is insecure."
)

func issue(title, body string, comments ...Post) Thread {
	return Thread{Title: title, Post: Post{Author: "rita", Body: body}, Comments: comments}
}

func reporter(body string) Post   { return Post{Author: "rita", Body: body} }
func maintainer(body string) Post { return Post{Author: "max", Association: "MEMBER", Body: body} }
func bystander(body string) Post  { return Post{Author: "bo", Association: "NONE", Body: body} }

func explain(t *testing.T, thread Thread) *Result {
	t.Helper()
	r, err := Explain(t.Context(), thread, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestOutcome(t *testing.T) {
	with := func(change func(*Thread)) Thread {
		thread := issue("Install fails", inUse)
		change(&thread)
		return thread
	}
	const ask, silent = "ask", "silent"
	tests := []struct {
		name   string
		thread Thread
		want   string
	}{
		{"in the body", issue("Help", inUse), "helm-name-in-use"},
		{"only in the title", issue(inUse, ""), "helm-name-in-use"},
		{"in a later comment", issue("Help", "", maintainer("Please share the log"), reporter(inUse)), "helm-name-in-use"},
		{"the latest failure", issue("Help", inUse, reporter(pending)), "helm-operation-in-progress"},
		{"the reporter's before another's", issue("Help", inUse, bystander(pending)), "helm-name-in-use"},
		{"a cause before a later symptom", issue("Help", pending+"\n"+hookFailed), "helm-operation-in-progress"},
		{"a failure before the retry that it blocks", issue("Help", hookFailed+"\n"+inUse), "helm-hook-failed"},
		{"a bystander's cause", issue("Help", inUse, bystander(hookFailed)), "helm-name-in-use"},
		{"with a workaround", issue("Help", inUse+"\nI fixed it with another name."), "helm-name-in-use"},
		{"a verb that failed", issue("Add node fails", inUse), "helm-name-in-use"},
		{"a request labelled as a bug", with(func(t *Thread) { t.Title, t.Labels = "Support upgrades", []Name{"kind/bug"} }), "helm-name-in-use"},
		{"a maintainer's own report", with(func(t *Thread) {
			t.Association, t.Comments = "OWNER", []Post{{Author: "rita", Association: "OWNER", Body: "Still so."}}
		}), "helm-name-in-use"},
		{"a maintainer only labelled it", issue("Help", inUse, maintainer("/triage accepted")), "helm-name-in-use"},
		{"a new error after an answer", issue("Help", inUse, maintainer("Uninstall it"), reporter(pending)), "helm-operation-in-progress"},
		{"a wish under a report", issue("Install fails", inUse+"\nIt would be great to have a fix."), "helm-name-in-use"},
		{"an expectation that failed", issue("It should install but fails", inUse), "helm-name-in-use"},
		{"a chart named like a request", issue("[feature-store] Second install", inUse), "helm-name-in-use"},
		{"a template's instructions", issue("Again", "<!-- If this is a feature request, say so. -->\n"+inUse), "helm-name-in-use"},
		{"an expectation over a bug report", issue("A second install should be possible", "/kind bug\n"+inUse), "helm-name-in-use"},
		{"advice asked for", issue("Second release", "I get\n"+inUse+"\nWhat do you do when you see this error?"), "helm-name-in-use"},
		{"confused by the error", issue("Getting a confusing error", inUse), "helm-name-in-use"},
		{"a request's box left empty", issue("Second release", "- [ ] Feature request\n- [x] Bug report\n"+inUse), "helm-name-in-use"},
		{"a wish after steps that failed", issue("The guide", "I followed it and got\n"+inUse+"\nIt would be nice to have a note."), "helm-name-in-use"},
		{"a question with should", issue("What should I do?", inUse), "helm-name-in-use"},
		{"a verb that caused it", issue("Add a second release causes an error", inUse), "helm-name-in-use"},
		{"a noun like a verb, which failed", issue("Support for a second release in one namespace not working", inUse), "helm-name-in-use"},
		{"a verb that failed, in Chinese", issue("新增 release 后起不来", inUse), "helm-name-in-use"},
		{"a task that the reporter tried", issue("Use two releases", "I get\n"+inUse), "helm-name-in-use"},
		{"a task that failed, with no subject", issue("Update the release", "Getting this:\n"+inUse), "helm-name-in-use"},
		{"a task that failed, told of the chart", issue("Enable a second release", "It gives the following error:\n"+inUse), "helm-name-in-use"},
		{"use as a noun", issue("Use of two releases", inUse), "helm-name-in-use"},
		{"a task with a surprise", issue("Use a second release but the first remains", inUse), "helm-name-in-use"},
		{"a noun like a task", issue("Default release name", inUse), "helm-name-in-use"},
		{"an expectation over a failure", issue("A second install should work", "This error occurs:\n"+inUse), "helm-name-in-use"},
		{"an update that the reporter made", issue("Update to 2.0", inUse), "helm-name-in-use"},
		{"a wish for help", issue("Second release", inUse+"\nIt would be great if anyone knew why."), "helm-name-in-use"},
		{"withdrawn, and back", issue("Help", inUse, reporter("Never mind."), reporter("It is back.")), "helm-name-in-use"},
		{"kubectl, given a chart's output", issue("helm template | kubectl apply", "Error from server: "+noKind), "helm-kind-not-served"},
		{"a controller that runs Helm", issue("Help", `level=error msg="failed to install release: `+noKind+`"`), "helm-kind-not-served"},
		{"Helm fails, and a pod too", issue("Help", "Error: UPGRADE FAILED:\n"+noKind+"\nThe old pod is in CrashLoopBackOff."), "helm-kind-not-served"},
		{"a warning before a failure", issue("Help", "kubeadm join\n"+`unknown hash format " sha256"`+"\n[WARNING CRI]: unknown service runtime.v1.RuntimeService"), "kubeadm-join-malformed"},
		{"a cause before the plugin that passes it on", issue("Help", "Error: can't get a valid version for repositories cache.\n"+
			`Error: looks like "git+ssh://x" is not a valid chart repository or cannot be reached: plugin "helm-git" exited with error`), "helm-chart-not-found"},
		{"a product named like a flake", issue("Install fails with Nix flakes", inUse), "helm-name-in-use"},
		{"broken inside a word", issue("Help", pending[:66]+"\n"+pending[66:]), "helm-operation-in-progress"},

		{"a cause with no cure", issue("Install fails", inUse+"\nThis is because of my last try?"), "helm-name-in-use"},
		{"a form's empty analysis", issue("Install fails", inUse+"\n### Root cause\n\n_No response_\n\n### Proposed fix\n\n_No response_"), "helm-name-in-use"},
		{"a new error after an analysis", issue("Install fails", analysis, reporter(pending)), "helm-operation-in-progress"},
		{"a failure with an exception", issue("Fails on upgrade, but succeeds when run again", inUse), "helm-name-in-use"},
		{"a success, then a failure", issue("Installs successfully but the second one fails", inUse), "helm-name-in-use"},

		{"a warning that is the report", issue("The kubeadm config is out of date", oldSpec), "kubeadm-deprecated-api"},
		{"a warning beside a failure", issue("kubeadm init fails with my kubeadm config", oldSpec), ask},
		{"Helm does not work either", issue("helm install fails", "It does not work with the Helm CLI."), ask},
		{"no log", issue("helm install fails", ""), ask},
		{"only harmless lines", issue("helm install fails", warning), ask},
		{"a bare timeout", issue("Help", "Error: INSTALLATION FAILED: timed out waiting for the condition"), ask},

		{"analysed", issue("Install fails", inUse+"\n"+analysis), silent},
		{"analysed in prose", issue("Install fails", inUse+"\nThis happens because the name is fixed. I can open a PR."), silent},
		{"analysed in Chinese", issue("安装失败", inUse+"\n根因：名字写死了\n修复建议：随机生成"), silent},
		{"a known cause with no log", issue("helm install fails", "This is because the image is gone."), silent},
		{"a patch on its way, with no log", issue("helm install fails", "The mount is inside the wrong block.\n\nWill send a patch."), silent},
		{"only the wrapper fails", issue("Helm chart fails to deploy", "With plain Helm it works."), silent},
		{"a success that is not due", issue("Install succeeds even though the name is taken", inUse), silent},
		{"an unclear message", issue("Unclear error message when installing twice", inUse), silent},
		{"asked already", issue("helm install fails", "", bystander("Can you paste the output?")), silent},
		{"solved with no log", issue("helm install fails", "", reporter("Never mind, a typo.")), silent},
		{"a wish with no log", issue("Versions are not shown", "When helm install fails, it would be nice to see the version."), silent},
		{"an unknown error", issue("helm install fails", "Error: the moon is in the wrong phase today"), silent},
		{"answered", issue("Help", inUse, maintainer("Uninstall it first.")), silent},
		{"answered and quoted again", issue("Help", inUse, maintainer("Uninstall it."), reporter("> "+inUse+"\nThanks")), silent},
		{"only a bot has the error", issue("Help", "", Post{Author: "ci[bot]", Body: inUse}), silent},
		{"closed", with(func(t *Thread) { t.State = "CLOSED" }), silent},
		{"a pull request", with(func(t *Thread) { t.PullRequest = true }), silent},
		{"dismissed", with(func(t *Thread) { t.Labels = []Name{IgnoreLabel} }), silent},
		{"opened by a bot", with(func(t *Thread) { t.Author = "renovate[bot]" }), silent},
		{"a request by label", with(func(t *Thread) { t.Labels = []Name{"enhancement"} }), silent},
		{"a request by title", issue("[chart] Add a hint for this error", inUse), silent},
		{"a request as a question", issue("Can we just warn of a taken name?", inUse), silent},
		{"a request in Chinese", issue("建议给出更明确的提示", inUse), silent},
		{"a request by form", issue("Names", "### What would you like to be added?\n"+inUse), silent},
		{"a request by opinion", issue("The installer should pick a free name", inUse), silent},
		{"advice for others", issue(inUse, "When you hit this error, uninstall first."), silent},
		{"a complaint about how it is shown", issue("A failed install is reported as a network error", inUse), silent},
		{"a wish for a better error", issue("Clearer error when the install fails", inUse), silent},
		{"a request's box ticked", issue("Names", "- [x] Feature request\n- [ ] Bug report\n"+inUse), silent},
		{"a complaint about where it goes", issue("Error messages are printed to stdout", inUse), silent},
		{"a complaint about the wording", issue("The message for a taken name is misleading", inUse), silent},
		{"a wish under a calm title", issue("Retries", pending+"\r\nIt would be nice if the controller tried again."), silent},
		{"a warning of what will come", issue("Two pipelines", "Once both run, one will fail with\n"+pending), silent},
		{"release notes", issue("v2.4.0", "## What's Changed\n* No more "+inUse), silent},
		{"a task", issue("Use a free name for each release", inUse), silent},
		{"a request with a failure as its condition", issue("Warn when the install fails", inUse), silent},
		{"a guide", issue("Troubleshooting guide for Helm", inUse), silent},
		{"a flaky test", issue("[Flaky test] upgrade", inUse), silent},
		{"a backport", issue("[Release-1.30] - Install fails", inUse), silent},
		{"notes in Chinese", issue("Helm 踩坑记录", inUse), silent},
		{"solved, says the title", issue("[Solved] Install fails", inUse), silent},
		{"withdrawn", issue("Install fails", inUse, reporter("Never mind, an old release.")), silent},
		{"kubectl's error", issue("Apply fails", "The operator came from its Helm chart.\nError from server: "+noKind), silent},
		{"the error of what Helm installed", issue("Pod crashes", "Installed with Helm.\nlevel=error msg="+noKind), silent},
		{"an operator's line in klog", issue("Errors", "Installed with Helm.\nE0102 10:00:00.000001 1 watch.go:12] "+noKind), silent},
		{"an operator's line in zap", issue("Errors", "Installed with Helm.\n2024-01-02T10:00:00.001Z ERROR setup "+noKind), silent},
		{"an operator's JSON, indented", issue("Errors", "Installed with Helm.\n{\n  \"error\": \""+noKind+"\"\n}"), silent},
		{"a bare line from a pod's log", issue("Errors", "Installed with Helm. The operator's log says:\n"+noKind), silent},
		{"kubectl's refusal", issue("CRDs", "From helm/crds.yaml:\n"+`The Service "shop" is invalid: spec.clusterIP: Invalid value: "": field is immutable`), silent},
		{"another program's template", issue("No alerts", "Installed with Helm.\n"+`template: mail:3: function "age" not defined`), silent},
		{"a remark on the docs", issue("The page on cgroups is out of date", "It says that the kubelet fails to start."), silent},
		{"a how-to", issue("How do I keep pods up?", "I mean while the kubelet is restarting."), silent},
		{"a supposed failure", issue("How do I roll back if helm upgrade fails?", ""), silent},
		{"solved in Chinese", issue("helm install 失败", "换了源之后好了"), silent},
		{"a question", issue("How do I set the port with helm?", ""), silent},
		{"an ignored value with no repository", issue("web.port has no effect", ""), silent},
		{"nothing", Thread{}, silent},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			r := explain(t, tt.thread)
			got := string(r.Outcome)
			if r.Outcome == Diagnose {
				got = r.Diagnoses[0].ID
			}
			if got != tt.want || (r.Outcome == Silent) != (r.Reason != "") {
				t.Errorf("got %s (%s), want %s", got, r.Reason, tt.want)
			}
		})
	}
}

func TestAddedBy(t *testing.T) {
	r := explain(t, issue("Help", "", reporter(inUse), bystander("+1"), reporter("> "+inUse)))
	if !r.AddedBy(0) || r.AddedBy(1) || r.AddedBy(2) {
		t.Errorf("sources are %v; want only the first comment", r.sources)
	}
}

func TestLanguage(t *testing.T) {
	for want, threads := range map[Language][]Thread{
		signature.Chinese: {issue("安装失败", inUse), issue("helm error", "按照文档安装的时候报了这个错")},
		signature.English: {
			issue("Install fails", "### What happened? 发生了什么问题？\n10月 01 host\n```\n轮询等待服务启动完成\n```"),
			issue("導入失敗", "インストールに失敗します"),
		},
	} {
		for _, thread := range threads {
			if got := thread.language(); got != want {
				t.Errorf("%q: got %s, want %s", thread.Title, got, want)
			}
		}
	}
}

func TestOwnSignatureReplacesBuiltin(t *testing.T) {
	own, err := signature.Parse([]byte(`{version: 1, id: helm-name-in-use, summary: s, rank: cause, match: [still in use],
cause: {en: Ours.}, fix: {en: Ask us.}, examples: [{log: still in use}]}`))
	if err != nil {
		t.Fatal(err)
	}
	r, err := Explain(t.Context(), issue("安装失败", inUse), Options{Signatures: []*signature.Signature{own}})
	if err != nil || len(r.Diagnoses) != 1 || r.Diagnoses[0].Cause != "Ours." {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestReadThread(t *testing.T) {
	const plain = "安装失败\n" + warning + "\n" + inUse + "\n"
	read := func(text string) *Result {
		thread, err := ReadThread(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return explain(t, thread)
	}
	want := read(plain)
	if want.Outcome != Diagnose || len(want.Harmless) != 1 {
		t.Fatalf("got %+v", want)
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(plain, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"UTF-16": utf16, "CR": strings.ReplaceAll(plain, "\n", "\r"), "BOM": "\ufeff" + plain, "blank lines": "\n\n" + strings.TrimSpace(plain),
		"gh": `{"author": {"login": "rita"}, "title": "安装失败", "labels": [{"name": "bug"}], "body": "` + warning + `\n` + inUse + `"}`,
	} {
		if got := read(text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
	if got := read(`{"level": "error", "msg": "` + inUse + `"}`); got.Outcome != Diagnose {
		t.Errorf("a JSON log gave %+v", got)
	}
}

func TestReadThreadRefuses(t *testing.T) {
	for _, text := range []string{`{"title": "cut`, `{"title": "a", "comments": "b"}`} {
		if _, err := ReadThread(strings.NewReader(text)); err == nil {
			t.Errorf("%s was read", text)
		}
	}
	if _, err := ReadThread(strings.NewReader(strings.Repeat("a", MaxThreadBytes+1))); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a huge log gave %v", err)
	}
}

func TestFixSuitsTheDistribution(t *testing.T) {
	const flag = "failed to parse kubelet flag: unknown flag: --network-plugin"
	for body, wantsNote := range map[string]bool{
		"k3s version v1.30.2+k3s1\n" + flag:  true,
		"k3s version v1.30.2+k3s1\n" + inUse: false,
		flag:                                 false,
	} {
		fix := explain(t, issue("Help", body)).Diagnoses[0].Fix
		if strings.Contains(fix, "`kubelet-arg`") != wantsNote {
			t.Errorf("%q gets the fix %q", body, fix)
		}
	}
}

func TestDamagedCopiesChangeNothing(t *testing.T) {
	const start = `Error: looks like "https://charts.example/shop" is not a valid chart repository or cannot be reached:`
	const whole = start + " failed to fetch https://charts.example/shop/index.yaml : 404 Not Found"
	want := explain(t, issue("Help", whole)).Diagnoses[0].Cause
	for name, body := range map[string]string{
		"cut, after a whole one": whole + "\n\nAgain:\n" + whole[:len(start)+20] + ">",
		"wrapped between words":  strings.Replace(whole, "fetch ", "fetch\n", 1),
	} {
		if got := explain(t, issue("Help", body)).Diagnoses[0].Cause; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestNamesAreWholeOrMarked(t *testing.T) {
	const unknown = "failed to parse kubelet flag: unknown flag: "
	for body, want := range map[string]string{
		unknown + "--cni-dir\nI removed it, and now:\n" + unknown + "--cni": "`--cni`",
		unknown + "--cni-dir\n" + unknown + "--cni>":                        "`--cni-dir`",
		unknown + "--cni>": "`--cni…`",
	} {
		if got := explain(t, issue("Help", body)).Diagnoses[0].Cause; !strings.Contains(got, want) {
			t.Errorf("%q: %q lacks %s", body, got, want)
		}
	}
}
