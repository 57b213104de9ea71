package diff_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/pattern"
)

func policy(d robots.Dialect, rules ...string) *robots.Policy {
	return d.Parse("User-agent: *\n" + strings.Join(rules, "\n")).For("Bot")
}

func randomRule(random *rand.Rand, alphabet []string) string {
	rule := []string{"Allow: ", "Disallow: "}[random.IntN(2)] + []string{"/", "/", "/", "*"}[random.IntN(4)]
	for range random.IntN(5) {
		rule += alphabet[random.IntN(len(alphabet))]
	}
	return rule + []string{"", "", "$"}[random.IntN(3)]
}

func randomRules(random *rand.Rand, alphabet []string) (rules []string) {
	for range 1 + random.IntN(5) {
		rules = append(rules, randomRule(random, alphabet))
	}
	return rules
}

func edited(random *rand.Rand, rules, alphabet []string) []string {
	rules = slices.Clone(rules)
	at := random.IntN(len(rules))
	switch random.IntN(4) {
	case 0:
		return slices.Delete(rules, at, at+1)
	case 1:
		return slices.Insert(rules, at, randomRule(random, alphabet))
	case 2:
		random.Shuffle(len(rules), func(i, j int) { rules[i], rules[j] = rules[j], rules[i] })
		return rules
	}
	return randomRules(random, alphabet)
}

func allPaths(alphabet []string, length int) []string {
	paths := []string{"/"}
	for start := 0; length > 0; length-- {
		end := len(paths)
		for _, path := range paths[start:end] {
			for _, letter := range alphabet {
				paths = append(paths, path+letter)
			}
		}
		start = end
	}
	return paths
}

// The second and third alphabets hold what URLs cannot spell freely.
var universes = []struct{ rules, paths []string }{
	{[]string{"a", "b", "/", "*", "*"}, allPaths([]string{"a", "b", "/", "c"}, 6)},
	{[]string{".", "/", "?", "*"}, allPaths([]string{".", "/", "?", "c"}, 6)},
	{[]string{"%2A", "$", "%", "я", "%61", "a", "*"}, allPaths([]string{"*", "$", "%", "я", "%61", "a", "c"}, 4)},
}

func TestPoliciesAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	outcomes := map[diff.Outcome]int{}
	for round := range 2400 {
		universe, dialect := universes[round%3], robots.Dialects()[round%5]
		other := dialect
		if round%6 == 0 {
			other = robots.Dialects()[random.IntN(5)]
		}
		rules := randomRules(random, universe.rules)
		next := edited(random, rules, universe.rules)
		before, after := policy(dialect, rules...), policy(other, next...)
		name := fmt.Sprintf("%v %q against %v %q", dialect, rules, other, next)

		result := diff.Policies(before, after)
		outcomes[result.Outcome]++
		if !result.Complete {
			t.Fatalf("%s: incomplete", name)
		}
		listed := map[[2]int]bool{}
		for _, c := range result.Changes {
			if before.Explain(c.URL) != c.Old || after.Explain(c.URL) != c.New || c.Old.Allowed == c.New.Allowed {
				t.Fatalf("%s: false change %+v", name, c)
			}
			listed[[2]int{c.Old.Rule.Line, c.New.Rule.Line}] = true
		}
		for _, path := range universe.paths {
			if before.Allowed(path) != after.Allowed(path) && !listed[[2]int{before.Explain(path).Rule.Line, after.Explain(path).Rule.Line}] {
				t.Fatalf("%s: missed %s", name, path)
			}
		}
	}
	if outcomes[diff.Equal] < 400 || outcomes[diff.Different] < 400 {
		t.Errorf("the cases are lopsided: %v", outcomes)
	}
}

func TestExampleFindsEveryLiveRule(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for round := range 600 {
		universe := universes[round%3]
		p := policy(robots.Dialects()[round%5], randomRules(random, universe.rules)...)
		live := map[robots.Rule]bool{}
		for _, path := range universe.paths {
			live[p.Explain(path).Rule] = true
		}
		for _, rule := range p.Rules() {
			url, ok := diff.Example(p, rule)
			if rule.Line > 0 && (ok && p.Explain(url).Rule != rule || !ok && live[rule]) {
				t.Fatalf("%v %+v: for %v got %q, %v", p.Dialect(), p.Rules(), rule, url, ok)
			}
		}
	}
}

func TestOverlapAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	some := func() string { return policy(robots.Google, randomRule(random, universes[0].rules)).Rules()[0].Pattern }
	for range 500 {
		a, b := some(), some()
		both := func(path string) bool { return pattern.Match(a, path) && pattern.Match(b, path) }
		if url, ok := diff.Overlap(a, b); ok && !both(url) || !ok && slices.ContainsFunc(universes[0].paths, both) {
			t.Fatalf("%s and %s: got %q, %v", a, b, url, ok)
		}
	}
}

func TestExamplesAreNatural(t *testing.T) {
	for value, want := range map[string]string{
		"/cart": "/cart", "/*.pdf$": "/page.pdf", "/*?sort=": "/page?sort=1", "/*sid=": "/page?sid=1",
		"*/feed/": "/feed/", "/a/*/edit": "/a/page/edit", "/*&b=": "/page?a=1&b=1", "/я": "/%D1%8F",
	} {
		if got := diff.Policies(policy(robots.Google), policy(robots.Google, "Disallow: "+value)).Changes[0].URL; got != want {
			t.Errorf("%s: got %s, want %s", value, got, want)
		}
	}
}

func TestRobotsFileIsNoDisagreementBetweenDialects(t *testing.T) {
	if got := diff.Policies(policy(robots.RFC9309, "Disallow: /"), policy(robots.Google, "Disallow: /")); got.Outcome != diff.Equal {
		t.Errorf("got %+v", got)
	}
}

func TestPastTheBudgetIsUndecided(t *testing.T) {
	// The long rules interleave in very many ways, and only the end of each shows it to be hidden.
	a, b := "Allow: /"+strings.Repeat("*a", 30)+"*z$", "Disallow: /"+strings.Repeat("*b", 30)+"*z$"
	got := diff.Policies(policy(robots.FirstMatch, "Allow: /*z$", a), policy(robots.FirstMatch, "Allow: *z$", b))
	if got.Outcome != diff.Undecided || got.Complete {
		t.Errorf("got %+v", got)
	}
}

func TestFilesGroupsRobotsAndListsSettings(t *testing.T) {
	before := "User-agent: *\nDisallow: /a\nCrawl-delay: 1\nClean-param: a&b\nSitemap: https://example.com/1.xml\n"
	after := "User-agent: *\nDisallow: /a\nCrawl-delay: 1.0\nClean-param: b&a\n\nUser-agent: GPTBot\nUser-agent: Odd, Googlebot-News\nDisallow: /\n"
	report := diff.Files(before, after, diff.Robots(before, after))
	tokens := func(list []agents.Robot) (s string) {
		for _, robot := range list {
			s += robot.Token + " "
		}
		return s
	}
	var got []string
	for _, part := range report.Parts {
		got = append(got, tokens(part.Robots)+part.Outcome.String())
	}
	for _, s := range report.Settings {
		got = append(got, fmt.Sprint(tokens(s.Robots), s.Key, s.Removed, s.Added))
	}
	want := []string{
		"Googlebot bingbot YandexBot Googlebot-News * equal", "GPTBot Odd different",
		"Sitemap[https://example.com/1.xml] []", "GPTBot Odd Crawl-delay[1] []",
	}
	if report.Outcome != diff.Different || !slices.Equal(got, want) {
		t.Errorf("got %v, %q", report.Outcome, got)
	}
}

// The usual robots must meet every change that any robot of the catalogue does.
func TestRobotsStandForTheCatalogue(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	names := strings.Fields("* * Googlebot GoogleOther YandexBot Yandex bingbot GPTBot Applebot Baiduspider")
	rules := strings.Split("Disallow:|Disallow: /|Disallow: /я|Disallow: /%D1%8F|Allow: /$|Allow: /index.html|Allow: /a|Disallow: /*a", "|")
	for range 1500 {
		var lines []string
		for range 3 {
			lines = append(lines, "User-agent: "+names[random.IntN(len(names))])
			for range 3 {
				lines = append(lines, rules[random.IntN(len(rules))])
			}
		}
		before := strings.Join(lines, "\n")
		lines[4*random.IntN(3)+1] = rules[random.IntN(len(rules))]
		after := strings.Join(lines, "\n")
		if diff.Files(before, after, diff.Robots(before, after)).Outcome == diff.Equal && diff.Files(before, after, agents.All()).Outcome != diff.Equal {
			t.Fatalf("missed a change from\n%s\nto\n%s", before, after)
		}
	}
}
