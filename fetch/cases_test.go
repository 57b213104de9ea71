package fetch_test

import (
	"net/http"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/internal/corpus"
)

func TestReportedURLCases(t *testing.T) {
	for _, c := range corpus.Cases(t, "reported-cases.jsonl") {
		if c.Kind != "url" {
			continue
		}
		claim, _, _ := strings.Cut(c.Expect, ";")
		got, err := fetch.RobotsURL(c.URL)
		must(t, err)
		if got = "robots.txt URL is " + got; c.Robots != "" {
			got = "cleaned URL is " + robots.Yandex.Parse(c.Robots).CleanParams().Clean(c.URL)
		}
		if got != claim {
			t.Errorf("%s: %s, want: %s", c.ID, got, c.Expect)
		}
	}
}

func TestReportedFetchCases(t *testing.T) {
	for _, c := range corpus.Cases(t, "reported-cases.jsonl") {
		if c.Kind != "fetch" {
			continue
		}
		t.Run(c.ID, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				w := newWeb(hang)
				if c.Status != 0 {
					w.robots = answer(c.Status, c.Robots, "Content-Type: "+http.Header(c.Headers).Get("Content-Type"))
				}
				var dialect robots.Dialect
				must(t, dialect.Set(c.Dialect))
				client := fetch.New(fetch.Options{UserAgent: c.Agent, Transport: w, Resolver: dns{}})

				decision, err := client.Check(t.Context(), c.URL)
				must(t, err)
				r, err := client.Fetch(t.Context(), c.URL)
				must(t, err)
				access := r.Access(dialect)
				for entry, allowed := range map[string]bool{
					"Check":     decision.Action == fetch.Allow,
					"Transport": get(client.Transport(), c.URL) == nil,
					"Access":    access == fetch.Open || access == fetch.ByRules && dialect.Parse(r.Body).For(c.Agent).Allowed(c.URL),
				} {
					if allowed != strings.HasPrefix(c.Expect, "allow") {
						t.Errorf("%s allows: %v, want: %s", entry, allowed, c.Expect)
					}
				}
			})
		})
	}
}
