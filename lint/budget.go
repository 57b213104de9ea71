package lint

import (
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/diff"
)

// Comparing rules with rules takes more than linear time, so a pass has a budget.
// It counts estimated steps, not time, so that a file always gets the same findings.
const (
	budget   = 100_000_000 // a second or two
	byteCost = 10          // to read a byte of rules for one more audience
	ruleCost = 30          // to set a rule up for a comparison
)

// afford reports whether the pass may take so many steps, and counts them if so.
func (p *pass) afford(steps int) bool {
	if steps > budget-p.spent {
		p.cutShort = true
		return false
	}
	p.spent += steps
	return true
}

func checkBudget(p *pass) {
	if p.cutShort {
		p.report(tooLarge, "tangled", nil).level(Warning)
	}
}

// innerStars counts the stars that make a pattern more than a prefix.
func innerStars(pattern string) int { return strings.Count(strings.TrimRight(pattern, "*"), "*") }

// verdictCost is about what one verdict takes: the index finds prefixes at once, but not wildcards.
func verdictCost(a *audience) int { return 10 + a.stars/4 }

// exampleCost is about what [diff.Example] takes: a verdict at each star.
func exampleCost(a *audience, rule robots.Rule) int {
	return (verdictCost(a) + len(rule.Pattern)) * (1 + innerStars(rule.Pattern))
}

// changes compares two policies, if the budget allows.
func (p *pass) changes(a, b *robots.Policy) []diff.Change {
	if p.cutShort || !p.afford(comparisonCost(append(a.Rules(), b.Rules()...), budget-p.spent)) {
		return nil // even an estimate takes time, so one refusal is final
	}
	result := diff.Policies(a, b)
	p.cutShort = p.cutShort || !result.Complete
	return result.Changes
}

// comparisonCost is about what [diff.Policies] takes on two policies with these rules, or else more than limit.
func comparisonCost(rules []robots.Rule, limit int) int {
	var allows, disallows []extent
	for _, rule := range rules {
		if rule.Allow {
			allows = append(allows, extentOf(rule.Pattern))
		} else {
			disallows = append(disallows, extentOf(rule.Pattern))
		}
	}
	cost := ruleCost*len(rules) + len(allows)*len(disallows)/8
	for _, x := range allows {
		if cost > limit {
			break
		}
		for _, y := range disallows {
			if shared := min(len(x.start), len(y.start)); x.start[:shared] == y.start[:shared] {
				cost += (x.size + y.size) << min(x.stars+y.stars, 2*min(x.stars, y.stars)+1, 20) / 16
			}
		}
	}
	return cost
}

// An extent is what makes a pattern costly to compare.
type extent struct {
	start       string // up to the first wildcard
	stars, size int
}

func extentOf(pattern string) extent {
	start, _, _ := strings.Cut(strings.TrimSuffix(pattern, "$"), "*")
	return extent{start, innerStars(pattern), len(pattern) + 25}
}
