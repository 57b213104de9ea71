package lint

import (
	"strings"
	"testing"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/corpus"
)

func mendSafely(text string) string {
	mended, _ := Mend(text, Options{}, false)
	return mended
}

func formatOrKeep(text string) string {
	if formatted, err := Format(text); err == nil {
		return formatted
	}
	return text
}

var safeRewrites = map[string]func(string) string{"Mend": mendSafely, "Format": formatOrKeep}

func TestRealFilesKeepTheirVerdicts(t *testing.T) {
	files := corpus.Files(t)
	for name, rewrite := range safeRewrites {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			changed := 0
			for i, f := range files {
				if testing.Short() && i%10 != 0 {
					continue
				}
				after := rewrite(f.Text)
				if after == f.Text {
					continue
				}
				changed++
				checkRecordedVerdicts(t, f, after)
				if rewrite(after) != after {
					t.Errorf("%s: a second run changes it again", f.Name)
				}
			}
			if t.Logf("%d of %d files changed", changed, len(files)); changed < 100 {
				t.Error("too few files changed to show anything")
			}
		})
	}
}

func checkRecordedVerdicts(t *testing.T, f corpus.File, after string) {
	t.Helper()
	for agent, verdicts := range f.Google {
		policy := robots.Google.Parse(after).For(agent)
		for i, path := range f.Paths {
			if policy.Allowed(path) != (verdicts[i] == 'A') {
				t.Errorf("%s: Google's verdict for %s on %s changed", f.Name, agent, path)
			}
		}
	}
	yandexBot := agents.Named("YandexBot")
	was, is := yandexBot.Policy(f.Text), yandexBot.Policy(after)
	for _, path := range f.Paths {
		if was.Allowed(path) != is.Allowed(path) {
			t.Errorf("%s: Yandex's verdict on %s changed", f.Name, path)
		}
	}
}

// stockKind names the platform whose own file this is, by lines that its template has and that owners do not add.
func stockKind(text string) string {
	lines := strings.Count(text, "\n")
	switch {
	case strings.Contains(text, "Allow: /wp-admin/admin-ajax.php") && strings.Count(text, "llow:") == 2 && strings.Count(text, "agent:") == 1:
		return "WordPress"
	case strings.Contains(text, "# Paths (no clean URLs)") && strings.HasSuffix(strings.TrimRight(text, "/\r\n"), "/logout") && lines < 95:
		return "Drupal"
	case strings.HasPrefix(text, "# we use Shopify") && strings.Count(text, "User-agent") <= 7:
		return "Shopify"
	}
	return ""
}

func TestRealFiles(t *testing.T) {
	t.Parallel()
	files := corpus.Files(t)
	stock, firesOn := map[string]int{}, map[string]int{}
	for _, f := range files {
		kind, seen := stockKind(f.Text), map[string]bool{}
		stock[kind]++
		reports := run(f.Text, Options{})
		for _, r := range reports {
			if kind != "" && r.Severity == Error {
				t.Errorf("%s, the stock file of %s: line %d: %s", f.Name, kind, r.Line, r.Message)
			}
			if r.message == "too-large.tangled" || r.Check == notRobotsTxt.name && len(reports) > 1 {
				t.Errorf("%s: %s, among %d findings", f.Name, r.message, len(reports))
			}
			if !seen[r.Check] {
				seen[r.Check] = true
				firesOn[r.Check]++
			}
		}
	}
	for _, kind := range []string{"WordPress", "Drupal", "Shopify"} {
		if t.Logf("%d stock files of %s", stock[kind], kind); stock[kind] < 3 {
			t.Errorf("found too few files of %s", kind)
		}
	}
	for _, c := range checks {
		t.Logf("%-20s %4d %5.1f%%", c.name, firesOn[c.name], 100*float64(firesOn[c.name])/float64(len(files)))
	}
}

func TestReportedCases(t *testing.T) {
	want := map[string]struct{ findings, url string }{
		"lint-named-group-drops-rules": {"5 group-drops-rules", "/internal/"},
		"lint-wildcard-hits-product":   {"2 prefix-trap", "https://example.com/audio/voice-recorder"},
		"lint-noindex-line-ignored":    {"2 unknown-field", "/"},
		"lint-token-with-digit":        {"1 bad-agent", ""},
		"lint-extension-is-not-error":  {},
	}
	for _, c := range corpus.Cases(t, "reported-cases.jsonl") {
		if c.Kind != "lint" || c.Headers != nil { // one with headers is about a page
			continue
		}
		var serious []Finding
		url := ""
		for _, f := range Lint(c.Robots, Options{URLs: strings.Fields(c.URL)}) {
			if f.Severity > Info {
				serious, url = append(serious, f), f.URL
			}
			if f.Severity == Error {
				t.Errorf("%s: %s is an error", c.ID, f.Check)
			}
		}
		if w, known := want[c.ID]; !known || summary(serious) != w.findings || url != w.url {
			t.Errorf("%s: got %q for %q, want: %s", c.ID, summary(serious), url, c.Expect)
		}
	}
}
