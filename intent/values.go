package intent

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/ascii"
	"github.com/robots/robots/internal/glob"
	"github.com/robots/robots/internal/suggest"
)

func (p *parser) readPattern(e *entry, allow bool, n *yaml.Node) {
	value := strings.TrimSpace(n.Value)
	if value[0] != '/' && value[0] != '*' {
		p.failf(n, "the pattern %.80q starts with neither / nor *: did you mean %.80q?", value, patternMeant(value))
	} else if doubt := patternDoubt(value); doubt != "" && n.Tag != literalTag {
		p.failf(n, "in the pattern %.80q, %s (to mean just these characters, write %s before it)", value, doubt, literalTag)
	} else if p.patterns++; p.patterns <= maxPatterns {
		e.rules = append(e.rules, newRule(allow, value, n.Line))
	}
}

func newRule(allow bool, value string, line int) rule {
	shape := glob.Shape(readAs(robots.FirstMatch, value).Pattern)
	return rule{allow, glob.Pattern(shape), shape, value, line}
}

func patternMeant(value string) string {
	switch {
	case strings.Contains(value, "://") || strings.HasPrefix(value, "www."):
		return ascii.Unescape(robots.Google.Path(value))
	case strings.IndexByte("?&.", value[0]) >= 0 && !strings.HasPrefix(value, "./"):
		return "/*" + value
	}
	return "/" + strings.TrimLeft(value, `^./\`)
}

var severalPaths = regexp.MustCompile(`\s[/*]|[,;]/`)

// patternDoubt says what in a pattern looks like a mistake, if anything does.
func patternDoubt(value string) string {
	path, _, _ := strings.Cut(value, "?")
	switch syntax := glob.RegexSyntax.FindString(value); {
	case syntax != "":
		return syntax + " is regular-expression syntax: use only * for any characters and a final $ for the end"
	case strings.Contains(strings.TrimSuffix(value, "$"), "$"):
		return "$ means the end of a URL only at the end: move it there"
	case severalPaths.MatchString(value):
		return "several paths seem to share one value: write them as a list, as in [/a, /b]"
	case strings.Contains(path, "/../") || strings.Contains(path, "/./"):
		return "no robot requests . or .. as a folder: write the path from the root"
	}
	return ""
}

func (p *parser) readName(e *entry, n *yaml.Node) {
	name := strings.TrimSpace(n.Value)
	purpose, isPurpose := agents.PurposeNamed(name)
	token := agents.Named(name).Token
	switch literal := n.Tag == literalTag; {
	case name == agents.AnyToken:
		e.general = true
	case !literal && isPurpose:
		e.purposes = append(e.purposes, purpose)
	case literal && robots.Token(name) == name:
		e.tokens = append(e.tokens, name)
	case !strings.EqualFold(token, name):
		p.failf(n, "%.80q is not the name of one robot: write each token alone, as in [%s]", name, strings.Replace(token, "*", "GPTBot", 1))
	case nameDoubt(name) != "":
		p.failf(n, "unknown robot or purpose %.80q: %s (for a robot of just this name, write %s before it)", name, nameDoubt(name), literalTag)
	default:
		e.tokens = append(e.tokens, token)
	}
}

// isKnown reports whether some robot of the catalogue answers to token.
func isKnown(token string) bool {
	same := func(other string) bool { return strings.EqualFold(other, token) }
	return slices.ContainsFunc(catalogue(), func(r agents.Robot) bool { return same(r.Token) || slices.ContainsFunc(r.Fallbacks, same) })
}

var catalogue = sync.OnceValue(agents.All)

var (
	purposeWords = regexp.MustCompile(`(?i)^(ai|llms?|search|engines?|training|triggered|ads|seo|archive|previews?|social|all|everyone|others?)($|[-_ ])`)
	robotWords   = regexp.MustCompile(`(?i)(bot|crawler|spider)($|[^s])`)
)

// nameDoubt says what a name outside the catalogue was probably meant to be, if anything.
func nameDoubt(name string) string {
	if isKnown(name) {
		return ""
	}
	if known, ok := agents.Recognize(name); ok {
		return fmt.Sprintf("did you mean %s?", known.Token)
	}
	var purposes, alike []string
	for _, purpose := range agents.Purposes() {
		purposes = append(purposes, string(purpose))
	}
	for _, r := range catalogue() {
		if strings.EqualFold(r.Operator, name) || strings.EqualFold(r.Token, name+"bot") {
			return fmt.Sprintf("did you mean %s?", r.Token)
		}
		// Many robots are "somebot", so a slip must at least keep the first letter.
		if strings.EqualFold(r.Token[:1], name[:1]) {
			alike = append(alike, r.Token)
		}
	}
	if meant, ok := suggest.Closest(name, append(alike, purposes...)); ok {
		return fmt.Sprintf("did you mean %s?", meant)
	}
	if purposeWords.MatchString(name) && !robotWords.MatchString(name) {
		return "the purposes are " + strings.Join(purposes, ", ")
	}
	return ""
}
