package intent

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

func mustParse(t testing.TB, text string) *Intent {
	t.Helper()
	in, err := Parse(text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return in
}

func mustBuild(t testing.TB, text string) string {
	t.Helper()
	built, err := mustParse(t, text).Build()
	if err != nil {
		t.Fatalf("%v for\n%s", err, text)
	}
	return built
}

const languages = "rules:\n  - allow: [/ru/, /ua/, /en/, /$]\n  - disallow: [\"/*.html$\"]\n"

func TestLongerRuleBreaksTheIntent(t *testing.T) {
	in, text := mustParse(t, languages), "User-agent: *\nAllow: /ru/\nDisallow: /*.html$\n"
	report := in.Test(text, in.Robots(text))
	var got []string
	for _, f := range report.Failures {
		got = append(got, fmt.Sprint(f.Pattern, " ", f.URL, " ", f.Verdict.Allowed, " ", f.Verdict.Rule.Line, " ", f.Line))
	}
	if want := []string{"/ru/ /ru/page.html false 3 2", "/ua/ /ua/page.html false 3 2", "/en/ /en/page.html false 3 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	built := mustBuild(t, languages)
	if report := in.Test(built, in.Robots(built)); report.Failures != nil || report.Undecided != nil || report.Tested < 50 {
		t.Errorf("what Build wrote gives %+v", report)
	}
}

func TestTest(t *testing.T) {
	for _, c := range []struct{ name, rules, text, failing string }{
		{"other URLs are not asserted", `[{disallow: /a}]`, "User-agent: *\nDisallow: /", ""},
		{"a named group drops the rule", `[{disallow: /a}]`, "User-agent: *\nDisallow: /a\nUser-agent: Odd\nDisallow: /b", "Odd"},
		{"Yandex needs escapes", `[{robots: [Googlebot, YandexBot], disallow: /я}]`, "User-agent: *\nDisallow: /я", "YandexBot"},
		{"a robot that ignores * counts when named", `[{robots: AdsBot-Google, disallow: /}]`, "User-agent: *\nDisallow: /", "AdsBot-Google"},
		{"a robot that no file binds fails nothing", `[{robots: ChatGPT-User, disallow: /}]`, "", ""},
		{"a token takes in its family", `[{robots: Googlebot, disallow: /a}]`, "User-agent: Googlebot\nDisallow: /a\nUser-agent: Googlebot-News\nAllow: /", "Googlebot-News"},
		{"an escape is read as the robot reads it", `[{disallow: /%7Ea}, {allow: /}]`, "User-agent: *\nDisallow: /%7ea", ""},
	} {
		in := mustParse(t, "rules: "+c.rules)
		var failing []string
		for _, f := range in.Test(c.text, in.Robots(c.text)).Failures {
			for _, r := range f.Robots {
				failing = append(failing, r.Token)
			}
		}
		if got := strings.Join(failing, " "); got != c.failing {
			t.Errorf("%s: fails for %q, want %q", c.name, got, c.failing)
		}
	}
}

func TestMissingLinesFailNothing(t *testing.T) {
	in := mustParse(t, "sitemaps: [https://a.example/1.xml, https://a.example/2.xml]\nrules: [{allow: /, crawl-delay: 2}]")
	report := in.Test("Sitemap: https://a.example/1.xml", agents.Main())
	want := []robots.Line{{Number: 1, Key: "Sitemap", Value: "https://a.example/2.xml"}, {Number: 2, Key: "Crawl-delay", Value: "2"}}
	if report.Failures != nil || !slices.Equal(report.Missing, want) {
		t.Errorf("got %+v", report)
	}
}

func TestBuild(t *testing.T) {
	for _, c := range []struct{ name, intent, want string }{
		{"exceptions first", `rules: [{disallow: /a/, allow: /a/b/}]`, "User-agent: *\nAllow: /a/b/\nDisallow: /a/\n"},
		{"nothing closed", `rules: [{allow: /}]`, "User-agent: *\nAllow: /\n"},
		{"letters escaped", "sitemaps: https://пример.рф/я.xml\nrules: [{disallow: /я b}]",
			"User-agent: *\nDisallow: /%D1%8F%20b\n\nSitemap: https://xn--e1afmkfd.xn--p1ai/%D1%8F.xml\n"},
		{"a longer rule where the two meet", `rules: [{disallow: "/*?"}, {allow: /shop/}, {disallow: /}]`,
			"User-agent: *\nDisallow: /shop/*?\nDisallow: /*?\nAllow: /shop/\nDisallow: /\n"},
		{"stars where only Google needs length", `rules: [{allow: /ab}, {disallow: "/*a*b"}]`, "User-agent: *\nAllow: /ab**\nDisallow: /*a*b\n"},
		{"an index page without its folder", `rules: [{allow: /d/index.html}, {disallow: /d/}]`, "User-agent: *\nAllow: /d/index.html\nDisallow: /d/**\n"},
		{"a named group carries the general rules", `rules: [{robots: GPTBot, disallow: /a}, {disallow: /b}]`,
			"User-agent: GPTBot\nDisallow: /a\nDisallow: /b\n\nUser-agent: *\nDisallow: /b\n"},
		{"Applebot is kept out of Googlebot's group", `rules: [{robots: googlebot, disallow: /a}]`,
			"User-agent: Googlebot\nDisallow: /a\n\nUser-agent: Applebot\nAllow: /\n\nUser-agent: *\nAllow: /\n"},
		{"one name for Yandex's robots", `rules: [{robots: Yandex, disallow: /a}]`, "User-agent: Yandex\nDisallow: /a\n\nUser-agent: *\nAllow: /\n"},
		{"the longer name first", `rules: [{robots: Zed, disallow: /a}, {robots: Zed-2, disallow: /b}]`,
			"User-agent: Zed-2\nDisallow: /b\n\nUser-agent: Zed\nDisallow: /a\n\nUser-agent: *\nAllow: /\n"},
		{"settings", "clean-param: sid /a/\nrules: [{robots: bingbot, crawl-delay: 5}, {crawl-delay: 1, content-signal: {search: yes, ai-train: false}}]",
			"User-agent: bingbot\nAllow: /\nCrawl-delay: 5\nContent-Signal: search=yes, ai-train=no\n\n" +
				"User-agent: *\nAllow: /\nCrawl-delay: 1\nContent-Signal: search=yes, ai-train=no\n\nClean-param: sid /a/\n"},
	} {
		if got := mustBuild(t, c.intent); got != c.want {
			t.Errorf("%s: got\n%s", c.name, got)
		}
	}
}

func TestClosingAPurposeClosesNoSearchEngine(t *testing.T) {
	for _, purpose := range agents.Purposes() {
		text := mustBuild(t, fmt.Sprintf("rules: [{robots: %s, disallow: /}]", purpose))
		for _, r := range agents.All() {
			closed := r.Serves(purpose) && (purpose == agents.Search || !r.Serves(agents.Search))
			if r.Policy(text).Allowed("/a") == closed {
				t.Errorf("closing %s: %s is closed: %v", purpose, r.Token, !closed)
			}
		}
	}
}

func TestBuildSaysWhatNoFileCanExpress(t *testing.T) {
	for intent, want := range map[string]Problem{
		"rules:\n- disallow: /a$\n- allow: /a\n- disallow: /":           {2, "/a would be open to YandexBot"},
		"rules:\n- allow: /d/index.html\n- disallow: [/d/$, /d/*.html]": {3, "/d/ would be open to Googlebot"},
		"rules:\n- robots: YandexB\n  disallow: /a\n- allow: /":         {},
	} {
		_, err := mustParse(t, intent).Build()
		got, _ := errors.AsType[*Problem](err)
		if want.Line == 0 && err != nil || want.Line > 0 && (got == nil || got.Line != want.Line || !strings.Contains(got.Text, want.Text)) {
			t.Errorf("%q: got %v, want %v", intent, err, &want)
		}
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "is empty",
		"# only this":                       "is empty",
		"---\n":                             `want "key: value"`,
		"User-agent: *\nDisallow: /":        "is a robots.txt",
		"sitemaps: https://a.example/s.xml": "needs a list under rules",
		"version: 2\nrules: [{allow: /}]":   "line 1: this program reads intent files of version 1",
		"rule: []":                          `line 1: unknown key "rule": did you mean rules?`,
		"crawl-delay: 1":                    "crawl-delay belongs in an entry",
		"rules:\n  allow: /":                "line 2: rules takes a list",
		"rules:\n- dissalow: /":             `line 2: unknown key "dissalow": did you mean disallow?`,
		"rules:\n- user-agent: x":           "did you mean robots?",
		"rules:\n- allow: /a\n  Allow: /b":  "line 3: allow repeats line 2",
		"rules:\n- robots: GPTBot\n- disallow: /": "line 2: this entry asks for nothing",
		"rules:\n- allow: /\n- disallow: /a":      "line 3: this entry never applies: allow / on line 2 comes first and hides /a",
		"clean-param: none\nrules: [{allow: /}]":  "no value for Clean-param",
		"rules:\n- disallow:":                     "line 2: disallow takes a value",
		"rules:\n- {robots: [], disallow: /}":     "robots takes a value",
		"rules:\n- {allow: /a, disallow: /a*}":    "both allows and disallows",
		"rules:\n- disallow: [*.pdf]":             "line 2: not valid YAML",
		"rules:\n- disallow: *":                   "put quotes around",
		"rules:\n- disallow: admin/":              `did you mean "/admin/"?`,
		"rules:\n- disallow: .pdf":                `did you mean "/*.pdf"?`,
		"rules:\n- disallow: https://a.ru/я?b":    `did you mean "/я?b"?`,
		"rules:\n- disallow: /a, /b":              "several paths",
		"rules:\n- disallow: /p[0-9]":             "regular-expression",
		"rules:\n- disallow: /a$b":                "only at the end",
		"rules:\n- disallow: /a/../b":             "no robot requests",
		"rules:\n- disallow: /a#b":                "holds #",
		"rules:\n- disallow: \"/a\\nAllow: /\"":   "invisible",
		"rules:\n- crawl-delay: 5s":               "no value for Crawl-delay",
		"rules:\n- content-signal: search=yes,x":  "no value for Content-Signal",
		"sitemaps: /s.xml\nrules: [{allow: /}]":   "no value for Sitemap",
		"rules: [{allow: /}]\n---\nrules: []":     "second YAML document",

		"rules: [{robots: ai-traning, allow: /}]":        "did you mean ai-training?",
		"rules: [{robots: ai_training, allow: /}]":       "did you mean ai-training?",
		"rules: [{robots: ai-bots, allow: /}]":           "the purposes are search,",
		"rules: [{robots: Goglebot, allow: /}]":          "did you mean Googlebot?",
		"rules: [{robots: bing, allow: /}]":              "did you mean bingbot?",
		"rules: [{robots: \"GPTBot, CCBot\", allow: /}]": "not the name of one robot",

		strings.Repeat(" ", MaxSize+1): "at most 2 MiB",
		"rules:\n- allow: &a [" + strings.Repeat("/a,", 1000) + "]\n" + strings.Repeat("- allow: *a\n", 1000): "at most 10000 patterns",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %q", text, err, want)
		}
	}
}

func TestWaysToSaveAnIntent(t *testing.T) {
	const clean = "rules:\n  - robots: [ai-training]\n    disallow: [/я]\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{
		"\uFEFF" + clean, utf16, strings.ReplaceAll(clean, "\n", "\r\n"), "---\nversion: 1\n" + clean + "---\n",
		"Rules:\n- Robots: AI-Training\n  Disallow: ' /%d1%8f* '", `{"rules": [{"disallow": ["/я"], "robots": ["ai-training"]}]}`,
	} {
		if got, want := mustBuild(t, text), mustBuild(t, clean); got != want {
			t.Errorf("%q: got\n%s", text, got)
		}
	}
}

func TestNotes(t *testing.T) {
	for rules, want := range map[string]string{
		"- crawl-delay: 1\n- {robots: bingbot, crawl-delay: 9}":        "line 3: this crawl-delay never applies",
		"- {robots: anthropic-ai, disallow: /}":                        "RFC 9309: anthropic-ai",
		"- allow: /a\n- allow: /a/b":                                   "line 3: this entry never applies: allow /a on line 2",
		"- allow: /a\n- disallow: [/b, /a/b]":                          "line 3: disallow /a/b never applies",
		"- disallow: /\n- {robots: GPTBot, disallow: /a}":              "line 3: this entry never applies",
		"- {robots: GPTBot, allow: /}\n- disallow: /a":                 "",
		"- disallow: /\n- {robots: AdsBot-Google, disallow: /a}":       "",
		"- {robots: ChatGPT-User, disallow: /}":                        "may ignore robots.txt: ChatGPT-User",
		"- {robots: ai-search, disallow: /}":                           "unless it names them: Applebot, PetalBot",
		"- {robots: [!literal search, MyBot], disallow: !literal /$a}": "RFC 9309: search, MyBot",
	} {
		notes := mustParse(t, "rules:\n"+rules).Notes()
		if want == "" && notes != nil || want != "" && (len(notes) != 1 || !strings.Contains(notes[0].Error(), want)) {
			t.Errorf("%q: got %v, want %q", rules, notes, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(languages)
	f.Add("sitemaps: https://a.example/\nrules: [{robots: [Yandex, seo], disallow: &a ['/*a$', '*/b'], crawl-delay: 1}, {allow: *a}]")
	f.Fuzz(func(t *testing.T, text string) {
		in, err := Parse(text)
		if err != nil {
			return
		}
		in.Notes()
		if built, err := in.Build(); err == nil && in.Test(built, in.Robots("")).Failures != nil {
			t.Errorf("the file fails its own intent:\n%s", built)
		}
	})
}
