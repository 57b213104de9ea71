// Package intent states what a site's owner wants of robots, proves that a
// robots.txt does it, and writes one that does.
//
//	sitemaps: [https://example.com/sitemap.xml]
//	rules:
//	  - robots: [ai-training]   # tokens or purposes; left out: every robot that obeys *
//	    disallow: [/]
//	  - allow: [/ru/, /ua/, /en/]
//	  - disallow: ["/*.html$"]
//
// The first entry that fits a robot and a URL decides. [Intent.Build] leaves
// the remaining URLs open, and [Intent.Test] asserts nothing about them.
package intent

import (
	"fmt"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/diff"
)

// An Intent is a parsed intent file. It is safe for concurrent use.
type Intent struct {
	entries []*entry
	shared  []robots.Line // Sitemap and Clean-param, which belong to no group
	notes   []*Problem
}

// An entry is one item under "rules".
type entry struct {
	line     int
	general  bool // for every robot that obeys "*"
	tokens   []string
	purposes []agents.Purpose
	rules    []rule        // the first that matches decides
	settings []robots.Line // Crawl-delay and Content-Signal
}

// noSetting, as the value of a setting, keeps a later entry's from the robot.
const noSetting = "none"

// A Problem is a fault or a doubt at a line of an intent file.
type Problem struct {
	Line int // from 1; zero when it is about no one line
	Text string
}

func (p *Problem) Error() string {
	if p.Line == 0 {
		return p.Text
	}
	return fmt.Sprintf("line %d: %s", p.Line, p.Text)
}

func problemf(line int, format string, args ...any) *Problem {
	return &Problem{line, fmt.Sprintf(format, args...)}
}

func (e *entry) hasToken(token string) bool {
	return slices.ContainsFunc(e.tokens, func(t string) bool { return strings.EqualFold(t, token) })
}

// fits reports whether the entry is for r. If it is only by a purpose other
// than search, and r is a search engine too, the entry may close nothing to it.
func (e *entry) fits(r agents.Robot) (fits, mayClose bool) {
	if e.general && !r.IgnoresStar || e.hasToken(r.Token) || slices.ContainsFunc(family(r), e.hasToken) {
		return true, true
	}
	fits = slices.ContainsFunc(e.purposes, r.Serves)
	return fits, fits && (!r.Serves(agents.Search) || slices.Contains(e.purposes, agents.Search))
}

// family returns the tokens of r's own operator that it falls back on: Googlebot
// for Googlebot-Image, but not for Applebot.
func family(r agents.Robot) (tokens []string) {
	for _, token := range r.Fallbacks {
		if head, known := agents.Lookup(token); !known || head.Operator == r.Operator {
			tokens = append(tokens, token)
		}
	}
	return tokens
}

// A wish is what an intent asks of some robots.
type wish struct {
	rules    []rule
	settings []robots.Line
	heeded   []robots.Line // the settings, and those of value noSetting
}

// wishes works out each different wish once.
type wishes struct {
	*Intent
	byFit, byToken map[string]*wish
}

func (in *Intent) wishes() wishes { return wishes{in, map[string]*wish{}, map[string]*wish{}} }

func (ws wishes) of(r agents.Robot) *wish {
	if ws.byToken[r.Token] == nil {
		known, ok := agents.Lookup(r.Token) // in a foreign dialect it is still the same robot
		if !ok {
			known = r
		}
		ws.byToken[r.Token] = ws.gather(known)
	}
	return ws.byToken[r.Token]
}

func (ws wishes) gather(r agents.Robot) *wish {
	const fitting, closing = 1, 2
	fit := make([]byte, len(ws.entries))
	for i, e := range ws.entries {
		if fits, mayClose := e.fits(r); mayClose {
			fit[i] = closing
		} else if fits {
			fit[i] = fitting
		}
	}
	if w := ws.byFit[string(fit)]; w != nil {
		return w
	}
	w := &wish{}
	for i, e := range ws.entries {
		for _, rule := range e.rules {
			if fit[i] == closing || fit[i] == fitting && rule.allow {
				w.rules = append(w.rules, rule)
			}
		}
		earlier := w.heeded
		for _, s := range e.settings {
			if fit[i] != 0 && !slices.ContainsFunc(earlier, func(l robots.Line) bool { return l.Key == s.Key }) {
				w.heeded = append(w.heeded, s)
			}
		}
	}
	w.settings = slices.DeleteFunc(slices.Clone(w.heeded), func(l robots.Line) bool { return l.Value == noSetting })
	ws.byFit[string(fit)] = w
	return w
}

// Robots returns the robots that matter for a robots.txt: the main ones, those
// that it or the intent names, the rest of the catalogue, and last any other robot.
func (in *Intent) Robots(text string) []agents.Robot {
	list := diff.Robots(text, text)
	list, other := list[:len(list)-1], list[len(list)-1]
	for _, e := range in.entries {
		for _, token := range e.tokens {
			named := agents.Named(token)
			if !strings.EqualFold(named.Token, token) { // "Yahoo! Slurp" only holds the name of a known robot
				named = other
				named.Token = token
			}
			list = append(list, named)
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Concat(list, catalogue(), []agents.Robot{other}), func(r agents.Robot) bool {
		token := strings.ToLower(r.Token)
		repeated := seen[token]
		seen[token] = true
		return repeated
	})
}

// distinctWishes returns each different wish once, unless together they hold more than most rules.
func (in *Intent) distinctWishes(most int) (distinct []*wish, ok bool) {
	ws := in.wishes()
	for _, r := range in.Robots("") {
		if w := ws.of(r); len(ws.byFit) > len(distinct) {
			distinct, most = append(distinct, w), most-len(w.rules)
		}
		if most < 0 {
			return nil, false
		}
	}
	return distinct, true
}

func isBindable(r agents.Robot) bool { return r.ObeysRobots != agents.No }
