package diff

import (
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/glob"
	"github.com/robots/robots/internal/pattern"
)

// What work costs, in steps.
const (
	ruleCost    = 30
	verdictCost = 50
)

// fallback is the rule that decides when no other does.
var fallback = robots.Rule{Allow: true, Pattern: "/"}

// A side is a policy, and the rule that is to decide the URL sought.
type side struct {
	policy Policy
	wanted robots.Rule
	rules  []robots.Rule  // in order of precedence, without repeated patterns
	places map[string]int // of each pattern in rules
}

func newSide(policy Policy) *side {
	all := append(policy.Rules(), fallback)
	s := &side{policy: policy, rules: all[:0], places: make(map[string]int, len(all))}
	for _, rule := range all {
		if _, repeated := s.places[rule.Pattern]; !repeated {
			s.places[rule.Pattern], s.rules = len(s.rules), append(s.rules, rule)
		}
	}
	return s
}

const robotsPath = "/robots.txt"

func (s *side) decider(url string) robots.Rule {
	switch verdict := s.policy.Explain(url); verdict.Reason {
	case robots.Matched:
		return verdict.Rule
	case robots.RobotsFile:
		return robots.Rule{Allow: true, Pattern: robotsPath + "$"}
	}
	return fallback
}

func (s *side) isWanted(rule robots.Rule) bool {
	return rule.Line == s.wanted.Line && rule.Pattern == s.wanted.Pattern
}

// A search looks for a URL that the wanted rule of each side decides.
//
// Every URL that the wanted rules match is an instance of one of their shapes,
// and a rule that matches a shape matches all its instances. So if such a URL
// exists, then some shape is matched by no rule that beats a wanted one.
type search struct {
	sides  []*side
	budget *int
	unsure bool // a shape was neither refuted nor turned into a URL
}

func (s *search) find() (url string, ok bool) {
	u := glob.Unifier{Budget: s.budget, Hopeless: s.hopeless, Visit: func(shape string) bool {
		url, ok = s.instanceOf(shape)
		return ok
	}}
	if len(s.sides) == 1 {
		u.Run(s.sides[0].wanted.Pattern, fallback.Pattern)
	} else {
		u.Run(s.sides[0].wanted.Pattern, s.sides[1].wanted.Pattern)
	}
	return url, ok
}

func (s *search) charge(url string, on *side) {
	*s.budget -= verdictCost + len(url) + len(on.rules)/8
}

// hopeless reports whether a stronger rule matches the start of a shape, and so the whole.
func (s *search) hopeless(start string) bool {
	url := fill(start, safeFiller)
	for _, side := range s.sides {
		s.charge(url, side)
		if rule := side.decider(url); side.places[rule.Pattern] < side.places[side.wanted.Pattern] && pattern.Match(rule.Pattern, start) {
			return true
		}
	}
	return false
}

func (s *search) instanceOf(shape string) (url string, ok bool) {
	spelled := s.spelling(fill(shape, safeFiller))
	if spelled == 0 {
		return "", false // no robot requests such a URL
	}
	for url := range instances(shape) {
		if *s.budget < 0 {
			return "", false
		}
		if s.spelling(url) < spelled || url == robotsPath && s.sides[0].policy.Dialect() != s.sides[len(s.sides)-1].policy.Dialect() {
			continue
		}
		if spelled < len(s.sides) {
			return url, s.sides[0].policy.Explain(url).Allowed != s.sides[1].policy.Explain(url).Allowed
		}
		if found, refuted := s.try(url, shape); found {
			return url, true
		} else if refuted {
			return "", false
		}
	}
	s.unsure = s.unsure || strings.Contains(shape, glob.Gap)
	return "", false
}

// spelling counts the sides that take url as it is spelled.
func (s *search) spelling(url string) (sides int) {
	for _, side := range s.sides {
		if side.policy.Dialect().Path(url) == url {
			sides++
		}
	}
	return sides
}

// try asks the real policies about an instance. Another rule may decide it by
// the chance of its filler; only one that matches the shape refutes the shape.
func (s *search) try(url, shape string) (found, refuted bool) {
	found = true
	for _, side := range s.sides {
		s.charge(url, side)
		if rule := side.decider(url); !side.isWanted(rule) {
			if found = false; pattern.Match(rule.Pattern, shape) {
				return false, true
			}
		}
	}
	return found, false
}
