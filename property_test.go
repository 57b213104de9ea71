package robots_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/robots/robots"
)

// A generator makes files and paths from few pieces, so that they often meet.
type generator struct{ *rand.Rand }

func (g generator) pick(options ...string) string { return options[g.IntN(len(options))] }

func (g generator) mostly(usual string, rare ...string) string {
	if g.IntN(6) > 0 {
		return usual
	}
	return g.pick(rare...)
}

func (g generator) pieces(most int, usual ...string) (s string) {
	for range g.IntN(most + 1) {
		s += g.mostly(g.pick(usual...), "$", "*", "**", "%", "%2a", "%2A", "%24", "%61", "%2F", "%2e", "%d1%8F", "я", " ", "?", "A", "\t",
			"/..", "/.", "index.html", "robots.txt", "#", ":", strings.Repeat("ab", 31))
	}
	return s
}

func (g generator) path() string { return "/" + g.pieces(6, "a", "b", "/", "ab", ".") }

func (g generator) line() string {
	colon, end := g.mostly(": ", ":", " : ", " ", ":\t", ":  "), g.mostly("", " ", " # note", "#", "\x00x")
	switch n := g.IntN(20); {
	case n < 4:
		return g.mostly("User-agent", "USER-AGENT", "useragent", "User agent", " user-agents") + colon +
			g.mostly(g.pick("*", "*", "YandexBot", "Yandex", "OtherBot"), "", "* x", "*bot", "yandexbot", "YandexBot/3.0", "YandexBot/2.0", "YandexB",
				"YandexBot*", "YandexBots", "MyYandexBot", "OtherBot, YandexBot", "YandexBot,OtherBot", "bot", "YandexBot2") + end
	case n < 17:
		key := g.mostly(g.pick("Allow", "Disallow", "Disallow"), "allow", "DISALLOW", "Disalow", "Allowed", "\tAllow", "Alow")
		return key + colon + g.mostly("/", "", "*") + g.pieces(4, "a", "b", "/", "*", "ab") + g.mostly("", "$") + end
	}
	return g.pick("", "", " ", "# note", " # note", "Crawl-delay: 1", "Sitemap: https://example.com/s.xml", "Noindex: /a", "some stray words", "<p>")
}

func (g generator) file() string {
	text, end := g.mostly("", "\xEF\xBB\xBF", "\xEF\xBB")+g.mostly("User-agent: *\n", ""), g.mostly("\n", "\r\n", "\r")
	for range g.IntN(1 << g.IntN(7)) {
		text += g.line() + g.mostly(end, "\n", "\r\n", "\r")
	}
	return text + g.mostly("", g.line())
}

// agreeWithReference asks in every way: first, walking, indexed, and through the list of rules.
func agreeWithReference(t *testing.T, d robots.Dialect, text string, paths []string) (blocked int) {
	t.Helper()
	const agent = "YandexBot"
	rules, walking, indexed := refRules(d, text, agent), d.Parse(text).For(agent), d.Parse(text).For(agent)
	indexed.Compact()
	for _, path := range paths {
		if got, want := d.Path("http://example.com"+path), refPath(d, path); got != want {
			t.Fatalf("%v: Path(%q) = %q, want %q", d, path, got, want)
		}
		allowed, line := refVerdict(d, rules, path)
		if d.Parse(text).For(agent).Allowed(path) != allowed {
			t.Fatalf("%v, first verdict on %q in %q: want allowed=%v by line %d", d, path, text, allowed, line)
		}
		for _, policy := range []*robots.Policy{walking, indexed} {
			got, first := policy.Explain(path), append(policy.Matches(path), robots.Rule{Allow: true})[0]
			if policy.Allowed(path) != allowed || got.Allowed != allowed || got.Rule.Line != line || first.Allow != allowed || first.Line != line {
				t.Fatalf("%v on %q in %q:\ngot %+v, first match %+v\nwant allowed=%v by line %d", d, path, text, got, first, allowed, line)
			}
		}
		if !allowed {
			blocked++
		}
	}
	return blocked
}

func TestEachDialectAgreesWithTheReference(t *testing.T) {
	const files, pathsEach = 1500, 12
	for _, d := range robots.Dialects() {
		t.Run(d.String(), func(t *testing.T) {
			t.Parallel()
			g, blocked := generator{rand.New(rand.NewPCG(1, uint64(d)))}, 0
			for range files {
				paths := make([]string, pathsEach)
				for i := range paths {
					paths[i] = g.path()
				}
				blocked += agreeWithReference(t, d, g.file(), paths)
			}
			if blocked < files*pathsEach/10 {
				t.Errorf("only %d paths were blocked: the generator misses the rules", blocked)
			}
		})
	}
}

// Names on which the reference for rfc9309 is too simple: it knows no "Bot 1.0" or "Bot +http://".
func hasSpacedName(text string) bool {
	for _, line := range refLines(robots.RFC9309, text) {
		if line.key == "user-agent" && strings.ContainsFunc(line.value, func(r rune) bool { return r <= ' ' || r > '~' }) {
			return true
		}
	}
	return false
}

func FuzzParse(f *testing.F) {
	g := generator{rand.New(rand.NewPCG(2, 2))}
	for range 40 {
		f.Add(g.file(), g.path())
	}
	f.Add("\xFF\xFEU\x00", "x")
	f.Add("License: https://a.b/c\nUser-agent: *\nRequest-rate: 1/5m 0100-0200\nContent-Usage: /a search=n\nHost: a.b\nClean-param: a&b /c", "/c?a=1")
	f.Fuzz(func(t *testing.T, text, url string) {
		for _, d := range robots.Dialects() {
			file := d.Parse(text)
			policy := file.For(url, "YandexBot")
			_, _, _, _, _ = file.Flaw(), file.Groups(), file.Host(), file.Sitemaps(), file.CleanParams().Clean(url)
			_, _, _, _, _ = policy.RequestRates(), policy.VisitTimes(), policy.Licenses(), policy.ContentUsage(url), policy.ContentSignal(url)
			if path := d.Path(url); policy.Allowed(url) != policy.Allowed(path) {
				t.Fatalf("%v: %q and its path %q have different verdicts", d, url, path)
			}
			beyondReference := len(text)+len(url) > 4096 ||
				d == robots.RFC9309 && (strings.HasPrefix(text, "\xFF\xFE") || strings.HasPrefix(text, "\xFE\xFF") || hasSpacedName(text))
			if !beyondReference {
				agreeWithReference(t, d, text, []string{"/" + strings.TrimPrefix(url, "/")})
			}
		}
	})
}
