package robots

import (
	"sync/atomic"

	"github.com/robots/robots/internal/pattern"
	"github.com/robots/robots/internal/scan"
)

// A Policy is what a file tells one robot: a list of rules in which the first
// match decides. It starts out walking that list and, once asked often, builds
// an index and lets go of the file's text.
type Policy struct {
	table atomic.Pointer[table]
	asked atomic.Int32
}

// compactAfter is about where the walks made so far have cost as much as an index.
const compactAfter = 32

// A Rule is an Allow or Disallow line, as a dialect understands it.
type Rule struct {
	Allow bool
	Value string // as written; empty for the "Disallow:" that some dialects read as "Allow: /"
	Line  int    // from 1; zero for the rule that always allows /robots.txt

	// Pattern is Value in the spelling of [Dialect.Path]. In it "*" is any run
	// of bytes and a final "$" is the end, whatever the dialect.
	Pattern string
	// Weight is the rule's length as the dialect counts it; zero where the first match wins.
	Weight int
}

// String returns the rule as a line of robots.txt.
func (r Rule) String() string {
	switch {
	case r.Value == "":
		return "Disallow:"
	case r.Allow:
		return "Allow: " + r.Value
	}
	return "Disallow: " + r.Value
}

// A Verdict is an answer and its grounds.
type Verdict struct {
	Allowed bool
	Reason  Reason
	Rule    Rule // the deciding rule, when Reason is Matched
	Group   Line // the User-agent line above that rule, or else the robot's first; zero if it has none
}

// Allowed reports whether the robot may fetch url, which may also be a path.
func (p *Policy) Allowed(url string) bool {
	t := p.ask()
	return !t.closes || t.decide(url).allows()
}

// Explain returns the verdict on url with its grounds.
func (p *Policy) Explain(url string) Verdict {
	t := p.ask()
	chosen := t.decide(url)
	if number := chosen.number(); number >= 0 {
		rule := t.rule(number)
		return Verdict{rule.Allow, Matched, rule, t.line(t.groupOf(number))}
	}
	verdict := Verdict{Allowed: true, Reason: t.otherwise}
	if chosen == robotsFile {
		verdict.Reason = RobotsFile
	}
	for i := range t.entries {
		if t.entries[i].field() == scan.UserAgent {
			verdict.Group = t.line(&t.entries[i])
			break
		}
	}
	return verdict
}

func (p *Policy) ask() *table {
	t := p.table.Load()
	if t.index == nil {
		p.count()
	}
	return t
}

func (p *Policy) count() {
	if p.asked.Add(1) == compactAfter {
		p.Compact()
	}
}

// Rules returns the robot's rules, each before those that it beats. The first
// whose Pattern matches a path decides it, and a path that none matches is allowed.
func (p *Policy) Rules() []Rule {
	t := p.table.Load()
	ranked := t.ranked()
	rules := make([]Rule, 0, len(ranked)+1)
	if grammars[t.dialect].robotsIsOpen {
		rules = append(rules, Rule{Allow: true, Value: robotsPath + "$", Pattern: robotsPath + "$"})
	}
	for _, chosen := range ranked {
		rules = append(rules, t.rule(chosen.number()))
	}
	return rules
}

// Matches returns those of [Policy.Rules] that match url. The first decides.
func (p *Policy) Matches(url string) []Rule {
	var matches []Rule
	path := p.Dialect().Path(url)
	for _, rule := range p.Rules() {
		if pattern.Match(rule.Pattern, path) {
			matches = append(matches, rule)
		}
	}
	return matches
}

// Groups returns the User-agent line by which each of the robot's groups addresses it.
func (p *Policy) Groups() []Line { return p.lines(1 << scan.UserAgent) }

// Extensions returns the robot's Crawl-delay, Request-rate, Visit-time,
// Content-Signal, Content-Usage and License lines, valid or not.
func (p *Policy) Extensions() []Line { return p.lines(groupExtensions) }

// Dialect returns the dialect in which the file was read.
func (p *Policy) Dialect() Dialect { return p.table.Load().dialect }

// Compact builds the index and lets go of the file's text now, as befits a
// policy that goes into a cache. It changes no answer.
func (p *Policy) Compact() {
	if t := p.table.Load(); t.index == nil {
		p.table.Store(t.compacted())
	}
}

// Size returns about how many bytes p keeps alive. After [Policy.Compact] it stays the same.
func (p *Policy) Size() int { return p.table.Load().size() }
