package lint

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/robots/robots/internal/messages"
)

// numbered repeats a format for each number below count.
func numbered(count int, format string) string {
	var out strings.Builder
	for i := range count {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

// summary lists findings as "2 bad-pattern, 3 dead-rule".
func summary(findings []Finding) string {
	var list []string
	for _, f := range findings {
		list = append(list, fmt.Sprint(f.Line, " ", f.Check))
	}
	return strings.Join(list, ", ")
}

func TestFixtures(t *testing.T) {
	for _, f := range fixtures {
		t.Run(f.message, func(t *testing.T) {
			name, _, _ := strings.Cut(f.message, ".")
			options := Options{URLs: strings.Fields(f.urls)}
			for _, companion := range []*check{hostRetired, blocksSite} {
				if companion.name != name {
					options.Disable = append(options.Disable, companion.name)
				}
			}
			faulty, clean := file(f.faulty), file(f.clean)
			if found := Lint(clean, options); found != nil {
				t.Errorf("the clean file has %s", summary(found))
			}
			found := Lint(faulty, options)
			if len(found) != 1 {
				t.Fatalf("the faulty file has %q, want one finding", summary(found))
			}
			got, message := found[0], run(faulty, options)[0].message
			if message != f.message || got.Severity != f.level || got.Line != f.line || got.URL != f.url {
				t.Errorf("got %s, %v on line %d for %q; want %v on line %d for %q", message, got.Severity, got.Line, got.URL, f.level, f.line, f.url)
			}
			checkFix(t, f, got.Fix, options)
			for _, lang := range messages.Langs() {
				options.Lang = lang.String()
				got := Lint(faulty, options)[0]
				if text := got.Message + got.Remedy; strings.Contains(text, "{") || strings.Contains(text, "lint.") {
					t.Errorf("a message is not filled in: %s", text)
				}
			}
		})
	}
}

func checkFix(t *testing.T, f fixture, fix *Fix, options Options) {
	t.Helper()
	if (fix == nil) != (f.fix == none) || fix != nil && fix.Safe != (f.fix == safe) {
		t.Fatalf("got the fix %+v, want kind %d", fix, f.fix)
	}
	faulty := file(f.faulty)
	for _, kind := range []fixKind{safe, unsafe} {
		want := faulty
		if f.fix != none && f.fix <= kind {
			want = file(f.clean)
		}
		if got, _ := Mend(faulty, options, kind == unsafe); got != want {
			t.Errorf("Mend of kind %d gives %q, want %q", kind, got, want)
		}
	}
}

func TestEveryMessageHasAFixture(t *testing.T) {
	elsewhere := []string{"encoding.utf-16", "file-name.wrong", "too-large.tangled"}
	for key := range messages.English.Part("lint") {
		message, isRemedy := strings.CutSuffix(key, ".remedy")
		if isRemedy && strings.Contains(message, ".") && !slices.Contains(elsewhere, message) &&
			!slices.ContainsFunc(fixtures, func(f fixture) bool { return f.message == message }) {
			t.Errorf("%s has no fixture", message)
		}
	}
}

func TestFindings(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a misspelled line is read as meant", "Useragent: * ¦ Disallow: /a/", "1 misspelled-field"},
		{"a joiner before a key", "\u200dUser-agent: * ¦ Disallow: /a/", "1 encoding"},
		{"a joiner in a Persian word", "User-agent: Googlebot ¦ Disallow: /می\u200cخواهم", ""},
		{"a byte order mark", "\ufeffUser-agent: * ¦ Disallow: /a/", ""},
		{"a wiki's colons", "* ¦ Disallow: /wiki/Special:Sitemap:Index", ""},
		{"a sentence", "* ¦ Allow us to explain", "2 unknown-field"},
		{"an example in a comment", "# User-agent: * Disallow: / ¦ User-agent: * ¦ Disallow:", ""},

		{"other robots with close names", "User-agent: Roverbot ¦ User-agent: discobot ¦ User-agent: AmazonAdBot ¦ Disallow: /", ""},
		{"swapped letters", "User-agent: GTPBot ¦ Disallow: /", "1 bad-agent"},
		{"a spare spelling", "User-agent: Goglebot ¦ User-agent: Googlebot ¦ Disallow: /a/", ""},
		{"a version", "User-agent: Wget/1.6 ¦ Disallow: /", ""},
		{"one odd name twice", "User-agent: Peer39 ¦ User-agent: Peer39/1.0 ¦ Disallow: /", "1 bad-agent"},

		{"a group's only rule", "User-agent: Wget ¦ Disallow: / ¦¦ User-agent: Wget/1.6 ¦ Disallow: /", ""},
		{"a repeat that another robot needs", "User-agent: Foo ¦ Disallow: /a/ ¦¦ User-agent: Foo ¦ User-agent: Bar ¦ Disallow: /a/ ¦ Disallow: /b/", ""},
		{"both cases of an escape", "* ¦ Disallow: /*%2B ¦ Disallow: /*%2b", ""},
		{"letters both raw and escaped", "* ¦ Disallow: /я ¦ Disallow: /%D1%8F", ""},

		{"no file lies under a file", "* ¦ Allow: /*.css$ ¦ Disallow: /README.md", ""},
		{"rules that meet only on a glued URL", "* ¦ Allow: /core/*.js$ ¦ Disallow: /*/node/add", ""},
		{"a site that writes capitals", "* ¦ Disallow: /Search/ ¦ Disallow: /Help/ ¦ Disallow: /Print/ ¦ Disallow: /Views/", ""},
		{"an owner who spares styles", "* ¦ Allow: /assets/theme/css/ ¦ Disallow: /assets/", ""},
		{"a public certificate", "* ¦ Disallow: /cacert.pem", ""},
		{"sitemaps of several hosts", "* ¦ Disallow: /*.xml ¦ Sitemap: https://a.example/s.xml ¦ Sitemap: https://b.example/s.xml", ""},

		{"ignore on the line", "* ¦ Disallow: /cart # robots-lint: ignore prefix-trap ¦ Disallow: /api", "3 prefix-trap"},
		{"ignore above the line", "* ¦ # robots-lint: ignore dead-rule, prefix-trap ¦ Disallow: /cart ¦ Disallow: /api", "4 prefix-trap"},
		{"ignore in the file", "* ¦ Disallow: /cart ¦ Disallow: /api ¦ # robots-lint: ignore-file prefix-trap", ""},
		{"ignore another check", "* ¦ Disallow: /cart # robots-lint: ignore dead-rule", "2 prefix-trap"},
	} {
		if got := summary(Lint(file(c.text), Options{})); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestManyOddNamesAreInfo(t *testing.T) {
	for count, want := range map[int]Severity{manyOddNames - 1: Warning, manyOddNames: Info} {
		found := Lint(numbered(count, "User-agent: Web%dReader\n")+"Disallow: /\n", Options{})
		if len(found) != count || found[0].Severity != want {
			t.Errorf("%d names: got %+v, want each at level %v", count, found, want)
		}
	}
}

func TestFileName(t *testing.T) {
	for name, want := range map[string]string{"site/robot.txt": "0 file-name", "Robots.txt": "0 file-name", "robots.txt": "", "robots.staging.txt": ""} {
		if got := summary(Lint(anyRobot, Options{File: name})); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestPlaceCountsCharactersAndBytes(t *testing.T) {
	const text = "\ufeffUser-agent: Googlebot\r\nDisallow: /чай$/\r\n"
	f := Lint(text, Options{})[0]
	if f.Line != 2 || f.Column != 15 || f.EndColumn != 16 || text[f.Span.Start:f.Span.End] != "$" {
		t.Errorf("got %+v", f)
	}
}

func TestTangledFileSaysWhatItSkips(t *testing.T) {
	if got := run(hostileFiles()["many stars"], Options{}); len(got) == 0 || got[0].message != "too-large.tangled" {
		t.Errorf("got %d findings, and none of the budget", len(got))
	}
}

func TestSkipProofs(t *testing.T) {
	found := Lint(file("* ¦ Disallow: /a/ ¦ Allow: /a/b/"), Options{SkipProofs: true})
	if summary(found) != "3 rule-order" || found[0].Fix != nil {
		t.Errorf("got %+v, want rule-order with no fix", found)
	}
}

func TestExamplesOfChecks(t *testing.T) {
	for _, lang := range messages.Langs() {
		for _, c := range Checks(lang.String()) {
			if strings.HasPrefix(c.Summary, "checks.") || strings.HasPrefix(c.Explanation, "checks.") {
				t.Errorf("%s is not described in %v", c.Name, lang)
			}
			if found := summary(Lint(c.Example, Options{File: c.ExampleFile})); c.Example != "" && !strings.Contains(found, c.Name) {
				t.Errorf("the example of %s gives %q", c.Name, found)
			}
		}
	}
}
