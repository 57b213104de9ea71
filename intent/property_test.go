package intent

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/glob"
)

// allPaths holds every path of up to six letters after the slash; no rule holds "c".
var allPaths = func() []string {
	paths := []string{"/"}
	for i := 0; len(paths[i]) < 7; i++ {
		paths = append(paths, paths[i]+"a", paths[i]+"b", paths[i]+"c")
	}
	return paths
}()

type slowRule struct {
	key, pattern string
	matcher      *regexp.Regexp
}

// randomRules returns rules none of which an earlier one hides.
func randomRules(random *rand.Rand) (rules []slowRule) {
	for range 1 + random.IntN(7) {
		pattern := "/"
		for range random.IntN(4) {
			pattern += string("aabb*"[random.IntN(5)])
		}
		if random.IntN(5) == 0 {
			pattern += "$"
		}
		key := []string{"allow", "disallow"}[random.IntN(2)]
		if !slices.ContainsFunc(rules, func(r slowRule) bool { return glob.Covers(r.pattern, pattern) }) {
			rules = append(rules, slowRule{key, pattern, regexp.MustCompile("^" + strings.ReplaceAll(pattern, "*", ".*"))})
		}
	}
	return rules
}

func written(rules []slowRule, head, format string) string {
	for _, r := range rules {
		head += fmt.Sprintf(format, r.key, r.pattern)
	}
	return head
}

// slowWish is the definition: the first rule that matches decides.
func slowWish(rules []slowRule, path string) (allowed, decided bool) {
	for _, r := range rules {
		if r.matcher.MatchString(path) {
			return r.key == "allow", true
		}
	}
	return true, false
}

var fourDialects = []robots.Dialect{robots.RFC9309, robots.Google, robots.Yandex, robots.FirstMatch}

func TestBuildAgainstBruteForce(t *testing.T) {
	random, refused := rand.New(rand.NewPCG(1, 2)), 0
	const runs = 600
	for range runs {
		rules := randomRules(random)
		source := written(rules, "rules:\n", "- %s: %q\n")
		text, err := mustParse(t, source).Build()
		if err != nil {
			refused++
			continue
		}
		for _, d := range fourDialects {
			policy := d.Parse(text).For()
			for _, path := range allPaths {
				if want, _ := slowWish(rules, path); policy.Allowed(path) != want {
					t.Fatalf("%s, %s: want %v of\n%s\nfor\n%s", d, path, want, text, source)
				}
			}
		}
	}
	if t.Logf("refused %d of %d", refused, runs); refused > runs/10 {
		t.Error("too many intents were refused")
	}
}

func TestTestAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 600 {
		rules, d := randomRules(random), fourDialects[i%4]
		source, text := written(rules, "rules:\n", "- %s: %q\n"), written(randomRules(random), anyRobot, "%s: %s\n")
		if i%3 == 0 {
			text = written(rules, anyRobot, "%s: %s\n")
		}
		policy := d.Parse(text).For()
		breaks := func(path string) bool {
			want, decided := slowWish(rules, path)
			return decided && policy.Allowed(path) != want
		}
		report := mustParse(t, source).Test(text, []agents.Robot{agents.Named("*").In(d)})
		for _, f := range report.Failures {
			if !breaks(f.URL) {
				t.Fatalf("%s: %s is no counterexample to\n%s\nfor\n%s", d, f.URL, text, source)
			}
		}
		for _, path := range allPaths {
			if report.Failures == nil && breaks(path) {
				t.Fatalf("%s: missed %s in\n%s\nfor\n%s", d, path, text, source)
			}
		}
	}
}
