package lint

import (
	"slices"
	"strings"
	"sync"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/scan"
	"github.com/robots/robots/internal/suggest"
)

// manyOddNames is where odd names stop being slips, and are a block list copied from elsewhere.
const manyOddNames = 4

func checkAgents(p *pass) {
	var odd []*report
	for _, g := range p.groups {
		for _, l := range g.agents {
			if l.faulty || l.value == agents.AnyToken {
				continue
			}
			if _, known := agents.Lookup(l.value); !known && !checkMeantAgent(p, l) {
				if r := checkOddAgent(p, l); r != nil {
					odd = append(odd, r)
				}
			}
		}
	}
	if len(odd) >= manyOddNames {
		for _, r := range odd {
			r.level(Info)
		}
	}
}

// checkMeantAgent reports a name that misses the robot it was evidently written for.
func checkMeantAgent(p *pass, l *line) bool {
	name, _, _ := strings.Cut(l.value, "/")
	header := isHeader(l.value)
	if l.value == "" {
		p.report(badAgent, "empty", l)
	} else if list := listedNames(l.value); len(list) > 1 && !header {
		p.report(badAgent, "list", l).replaceMarked(strings.Join(list, p.lineBreak(l)+"User-agent: "))
	} else if cut, ok := cutByGoogle(l.value); ok {
		p.report(badAgent, "cut", l, "name", l.value, "robot", cut).affects(p.engines[google].label)
	} else if robot, ok := agents.Recognize(l.value); ok && header {
		p.report(badAgent, "header", l, "robot", robot.Token).replaceMarked(robot.Token)
	} else if meant, ok := nearMiss(strings.TrimRight(name, "*")); ok && p.byName[strings.ToLower(meant)] == nil {
		p.report(badAgent, "near-miss", l, "name", name, "robot", meant).replaceMarked(meant)
	} else {
		return false
	}
	return true
}

// checkOddAgent reports a name outside the grammar, of a robot that we do not know.
func checkOddAgent(p *pass, l *line) *report {
	name, _, _ := strings.Cut(l.value, "/")
	_, known := agents.Lookup(name)
	switch {
	case isHeader(l.value):
		return p.report(badAgent, "unknown-header", l)
	case known || isToken(l.value):
		return nil
	case strings.Contains(l.value, "*"):
		if stem := strings.TrimRight(l.value, "*"); namedByGoogle(l.value, stem) {
			return nil // Google's own help once wrote Mediapartners-Google*
		}
		return p.report(badAgent, "star", l)
	}
	return p.report(badAgent, "grammar", l, "name", l.value)
}

func isHeader(value string) bool {
	return strings.Contains(value, "/") && (strings.Contains(value, "(") || scan.HasPrefixFold(value, "Mozilla/"))
}

// listedNames splits at commas, and at spaces between known robots.
func listedNames(value string) (names []string) {
	if words := strings.Fields(value); !slices.ContainsFunc(words, func(word string) bool {
		_, known := agents.Lookup(word)
		return !known && !strings.EqualFold(word, "Yandex")
	}) {
		return words
	}
	for name := range strings.SplitSeq(value, ",") {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// cutByGoogle finds the robot of Google's that a longer name, such as "Googlebot Image", addresses.
func cutByGoogle(value string) (token string, ok bool) {
	end := strings.IndexFunc(value, func(r rune) bool { return !isToken(string(r)) })
	if end <= 0 || !namedByGoogle(value, value[:end]) {
		return "", false
	}
	rest := value[end:]
	isVersion := rest == "*" || len(rest) > 1 && rest[0] == '/' && '0' <= rest[1] && rest[1] <= '9'
	return value[:end], !isVersion
}

func namedByGoogle(value, token string) bool {
	robot, known := agents.Lookup(token)
	return known && robot.Dialect == robots.Google && len(robot.Policy("User-agent: "+value).Groups()) > 0
}

// brands are names that people give a robot in place of its token.
var brands = map[string]string{
	"google": "Googlebot", "bing": "bingbot", "baidu": "Baiduspider", "yahoo": "Slurp", "duckduckgo": "DuckDuckBot",
	"chatgpt": "GPTBot", "openai": "GPTBot", "claude": "ClaudeBot", "perplexity": "PerplexityBot",
}

// lookAlikeNames are real robots whose names are close to catalogued ones.
var lookAlikeNames = []string{"yandex", "msnbot", "pinterest", "semrushbot-sa", "semrushbot-ba", "semrushbot-si", "semrushbot-ct", "semrushbot-bm"}

var tokens = sync.OnceValue(func() (tokens []string) {
	for _, robot := range agents.All() {
		tokens = append(tokens, robot.Token)
	}
	return append(tokens, "Yandex")
})

func nearMiss(name string) (token string, ok bool) {
	lower := strings.ToLower(name)
	if _, known := agents.Lookup(name); known || name == "" || slices.Contains(lookAlikeNames, lower) {
		return "", false
	}
	if token, ok = brands[lower]; ok {
		return token, true
	}
	// Many robots are "somebot", so a slip must at least keep the first letter.
	var alike []string
	for _, token := range tokens() {
		if token[0]|0x20 == lower[0] {
			alike = append(alike, token)
		}
	}
	return suggest.Closest(name, alike)
}
