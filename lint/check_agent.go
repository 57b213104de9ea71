package lint

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/scan"
)

// manyOddNames is where odd names stop being slips, and are a block list copied from elsewhere.
const manyOddNames = 4

func checkAgents(p *pass) {
	var odd []*report
	told := map[string]bool{} // a name with several versions is one oddity
	for _, l := range p.lines {
		if l.field != scan.UserAgent || l.faulty || l.value == agents.AnyToken || isKnown(l.value) || checkMeantAgent(p, l) {
			continue
		}
		name := strings.ToLower(withoutVersion(l.value))
		if told[name] {
			continue
		}
		if r := checkOddAgent(p, l); r != nil {
			odd, told[name] = append(odd, r), true
		}
	}
	if len(odd) >= manyOddNames {
		for _, r := range odd {
			r.level(Info)
		}
	}
}

func isKnown(name string) bool {
	_, known := agents.Lookup(name)
	return known
}

// withoutVersion returns "Wget" for "Wget/1.6". Parsers cut a name there too.
func withoutVersion(value string) string {
	name, version, _ := strings.Cut(value, "/")
	version = strings.TrimPrefix(version, "v")
	if version == "" || !unicode.IsDigit(rune(version[0])) || isHeader(value) {
		return value
	}
	return name
}

// checkMeantAgent reports a name that misses the robot it was evidently written for.
func checkMeantAgent(p *pass, l *line) bool {
	if l.value == "" {
		p.report(badAgent, "empty", l)
		return true
	}
	if list := listedNames(l.value); len(list) > 1 {
		p.report(badAgent, "list", l).replaceMarked(strings.Join(list, p.lineBreak(l)+"User-agent: "))
		return true
	}
	if cut, ok := cutByGoogle(l.value); ok {
		p.report(badAgent, "cut", l, "name", l.value, "robot", cut).affects(p.engines[google].label)
		return true
	}
	if isHeader(l.value) {
		robot, ok := agents.Recognize(l.value)
		if ok {
			p.report(badAgent, "header", l, "robot", robot.Token).replaceMarked(robot.Token)
		}
		return ok
	}
	name := strings.TrimRight(withoutVersion(l.value), "*")
	// Where the robot is named rightly too, the odd spelling is a spare one.
	if meant, ok := nearMiss(name); ok && p.byName[strings.ToLower(meant)] == nil {
		p.report(badAgent, "near-miss", l, "name", name, "robot", meant).replaceMarked(meant)
		return true
	}
	return false
}

// checkOddAgent reports a name outside the grammar, of a robot that we do not know.
func checkOddAgent(p *pass, l *line) *report {
	switch name := withoutVersion(l.value); {
	case isHeader(l.value):
		return p.report(badAgent, "unknown-header", l)
	case isKnown(name) || name != "" && isToken(name):
		return nil
	case namedByGoogle(l.value, strings.TrimRight(l.value, "*")):
		return nil // Google's own help once wrote Mediapartners-Google*
	case strings.Contains(l.value, "*"):
		return p.report(badAgent, "star", l)
	}
	return p.report(badAgent, "grammar", l, "name", l.value)
}

func isHeader(value string) bool {
	return strings.Contains(value, "/") && (strings.Contains(value, "(") || scan.HasPrefixFold(value, "Mozilla/"))
}

// listedNames splits at commas, and at spaces between known robots. A comma in a remark parts nothing.
func listedNames(value string) (names []string) {
	isOther := func(word string) bool { return !isKnown(word) && !strings.EqualFold(word, "Yandex") }
	if words := strings.Fields(value); !slices.ContainsFunc(words, isOther) {
		return words
	}
	for name := range strings.SplitSeq(value, ",") {
		name = strings.TrimSpace(name)
		if strings.ContainsAny(name, "()[]") || strings.Count(name, " ") > 2 {
			return nil
		}
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}

// cutByGoogle finds the robot of Google's that a longer name, such as "Googlebot Image", addresses.
func cutByGoogle(value string) (token string, ok bool) {
	token = leadingToken(value)
	return token, withoutVersion(value) != token && value != token+"*" && namedByGoogle(value, token) && !isHeader(value)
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

type knownName struct{ token, skeleton string }

var knownNames = sync.OnceValue(func() (names []knownName) {
	for _, robot := range agents.All() {
		names = append(names, knownName{robot.Token, skeleton(robot.Token)})
	}
	return append(names, knownName{"Yandex", "yandex"})
})

// skeleton keeps the letters and digits of a name, in lower case.
func skeleton(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// nearMiss returns the known robot that an unknown name stands for.
func nearMiss(name string) (token string, ok bool) {
	if isKnown(name) || strings.EqualFold(name, "Yandex") {
		return "", false
	}
	written := skeleton(name)
	if token, ok = brands[written]; ok {
		return token, true
	}
	for _, t := range knownNames() {
		if written == t.skeleton {
			return t.token, true
		}
		if !ok && isSlip(written, t.skeleton) {
			token, ok = t.token, true
		}
	}
	return token, ok
}

// isSlip reports whether written is meant with two neighbours swapped, or with one letter wrong.
// A wrong letter in a short name makes another robot: Roverbot is not rogerbot.
func isSlip(written, meant string) bool {
	if written == "" || written[0] != meant[0] {
		return false
	}
	distinctive := len(strings.TrimSuffix(meant, "bot")) >= 6 || meant == "bingbot"
	for written != "" && meant != "" && written[0] == meant[0] {
		written, meant = written[1:], meant[1:]
	}
	for written != "" && meant != "" && written[len(written)-1] == meant[len(meant)-1] {
		written, meant = written[:len(written)-1], meant[:len(meant)-1]
	}
	if len(written) == 2 && len(meant) == 2 {
		return written[0] == meant[1] && written[1] == meant[0]
	}
	return distinctive && len(written) <= 1 && len(meant) <= 1
}
