package robots_test

import (
	"strings"
	"testing"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/corpus"
)

// expect checks a verdict through every way of asking, before and after indexing.
func expect(t *testing.T, name string, policy *robots.Policy, url string, want bool) {
	t.Helper()
	for range 2 {
		if policy.Allowed(url) != want || policy.Explain(url).Allowed != want {
			t.Errorf("%s: %v on %q: want allowed=%v, got %+v", name, policy.Dialect(), url, want, policy.Explain(url))
		}
		policy.Compact()
	}
}

func parseCase(t *testing.T, c corpus.Case) *robots.File {
	t.Helper()
	var dialect robots.Dialect
	if err := dialect.Set(c.Dialect); err != nil {
		t.Fatal(err)
	}
	return dialect.Parse(c.Robots)
}

func TestRecordedCases(t *testing.T) {
	for _, name := range []string{"dialect-cases.jsonl", "google-cases.jsonl", "yandex-cases.jsonl"} {
		for _, c := range corpus.Cases(t, name) {
			expect(t, c.Name, parseCase(t, c).For(c.Agent), c.URL, c.Allowed)
		}
	}
}

func TestReportedCases(t *testing.T) {
	for _, c := range corpus.Cases(t, "reported-cases.jsonl") {
		if c.Kind == "match" {
			expect(t, c.ID, parseCase(t, c).For(c.Agent), c.URL, c.Expect == "allow")
		}
		if want, ok := strings.CutPrefix(c.Expect, "cleaned URL is "); ok {
			if got := parseCase(t, c).CleanParams().Clean(c.URL); got != want {
				t.Errorf("%s: got %s, want %s", c.ID, got, want)
			}
		}
	}
}

func TestRealFilesGetGooglesVerdicts(t *testing.T) {
	checked := 0
	for _, file := range corpus.Files(t) {
		for agent, verdicts := range file.Google {
			indexed := robots.Google.Parse(file.Text).For(agent)
			indexed.Compact()
			for i, path := range file.Paths {
				want := verdicts[i] == 'A'
				fresh := robots.Google.Parse(file.Text).For(agent)
				if fresh.Allowed(path) != want || indexed.Allowed("https://example.com"+path) != want {
					t.Errorf("%s: %s on %q: want allowed=%v, got %+v", file.Name, agent, path, want, indexed.Explain(path))
				}
				checked++
			}
		}
	}
	if checked != 407_040 {
		t.Errorf("checked %d verdicts, want 407,040", checked)
	}
}
