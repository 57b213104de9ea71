package intent

import (
	"fmt"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/corpus"
)

func TestFrom(t *testing.T) {
	got, notes, err := From("User-agent: Yandex\nDisallow: /%D1%8F\nClean-param: sid\nHost: a.example\n\n" +
		"User-agent: *\nDisallow: /a/\nAllow: /a/b\nDisallow: /p[0-9]\nCrawl-delay: 2\nNoindex: /c\n")
	const want = `# The first entry that fits a robot and a URL decides.
clean-param: [sid]
rules:
  - robots: [Yandex]
    disallow: [/я]
    crawl-delay: none
  - robots: [Yandex]
    allow: [/]
  - allow: [/a/b]
    crawl-delay: 2
  - disallow: [/a/, !literal '/p[0-9]']
  - allow: [/]
`
	if got != want || len(notes) != 2 || err != nil {
		t.Errorf("got %q, %v and\n%s", notes, err, got)
	}
	for text, readable := range map[string]bool{"<!DOCTYPE html>": false, "10.0.0.1 - - GET /": false, "Disallow: /": false, "# none\nSitemap: https://a.example/": true} {
		if _, _, err := From(text); (err == nil) != readable {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

// A file meets its own intent, and what is built from that means the same to Googlebot.
func TestRoundTripOfRealFiles(t *testing.T) {
	googlebot, rebuilt, total := agents.Named("Googlebot"), 0, 0
	for _, file := range corpus.Files(t) {
		if !file.Plain || testing.Short() && len(file.Text) > 100 {
			continue
		}
		total++
		source, _, err := From(file.Text)
		if err != nil {
			t.Logf("%s: %v", file.Name, err)
			continue
		}
		in := mustParse(t, source)
		named := slices.DeleteFunc(in.Robots(file.Text), func(r agents.Robot) bool { return !utf8.ValidString(r.Token) })
		if report := in.Test(file.Text, named); report.Failures != nil {
			t.Errorf("%s fails its own intent: %s", file.Name, describe(report))
		} else if report.Undecided != nil {
			t.Logf("%s: undecided", file.Name)
		}
		text, err := in.Build()
		if err != nil {
			t.Logf("%s: %v", file.Name, err)
			continue
		}
		rebuilt++
		if result := diff.Policies(googlebot.Policy(file.Text), googlebot.Policy(text)); result.Outcome != diff.Equal {
			t.Errorf("%s: rebuilt, it is %v: %.300v", file.Name, result.Outcome, result.Changes)
		}
	}
	if t.Logf("rebuilt %d of %d", rebuilt, total); rebuilt < total*97/100 {
		t.Error("too few files were rebuilt")
	}
}

func describe(report Report) string {
	f := report.Failures[0]
	return f.Robots[0].Token + " on " + f.URL + " against " + f.Pattern
}

func FuzzFrom(f *testing.F) {
	f.Add("User-agent: a\nUser-agent: Googlebot\nDisallow: /*a$\nAllow: /d/index.html\nUser-agent: *\nDisallow:\nCrawl-delay: 1\n")
	f.Fuzz(func(t *testing.T, text string) {
		if source, _, err := From(text); err == nil {
			if report := mustParse(t, source).Test(text, agents.Main()); report.Failures != nil {
				t.Errorf("%s in\n%s", describe(report), source)
			}
		}
	})
}

func BenchmarkBuildAndTest(b *testing.B) {
	for _, size := range []int{10, 100, 1000} {
		source := "rules:\n- {robots: ai-training, disallow: /}\n"
		for i := range size / 2 {
			source += fmt.Sprintf("- allow: /section-%d/open/\n- disallow: /section-%d/\n", i, i)
		}
		text := mustBuild(b, source)
		b.Run(fmt.Sprint("build/", size), func(b *testing.B) {
			for b.Loop() {
				mustBuild(b, source)
			}
		})
		b.Run(fmt.Sprint("test/", size), func(b *testing.B) {
			for b.Loop() {
				in := mustParse(b, source)
				in.Test(text, in.Robots(text))
			}
		})
	}
}
