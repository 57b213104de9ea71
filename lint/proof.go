package lint

import (
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/scan"
)

// A prover decides whether texts are safe replacements for one text.
type prover struct {
	text   string
	robots []agents.Robot
	groups map[robots.Dialect][]robots.Group
	left   int // steps that it may yet take; with none, it proves nothing
}

func newProver(text string, steps int) *prover {
	return &prover{text: text, groups: map[robots.Dialect][]robots.Group{}, left: steps}
}

func (p *prover) afford(steps int) bool {
	p.left -= steps
	return p.left >= 0
}

// isSafe reports whether after is proved to leave every rfc9309, google and
// yandex verdict as it is, and to move the old dialects only toward rfc9309.
// It must name the same robots as the prover's text.
func (p *prover) isSafe(after string) bool {
	if len(after) > robots.MaxSize || !p.afford(5*len(after)) {
		return false
	}
	// The old dialects come first, since a proof fails there if anywhere.
	for _, d := range slices.Backward(robots.Dialects()) {
		if !p.sameGroups(d, after) && !p.isSafeIn(d, after) {
			return false
		}
	}
	return true
}

// sameGroups reports whether a dialect finds the same names and rules in the same order.
func (p *prover) sameGroups(d robots.Dialect, after string) bool {
	if p.groups[d] == nil {
		p.groups[d] = d.Parse(p.text).Groups()
	}
	same := func(a, b robots.Line) bool { return a.Key == b.Key && a.Value == b.Value }
	return slices.EqualFunc(p.groups[d], d.Parse(after).Groups(), func(a, b robots.Group) bool {
		return slices.EqualFunc(a.Agents, b.Agents, same) && slices.EqualFunc(a.Rules, b.Rules, same)
	})
}

func (p *prover) isSafeIn(d robots.Dialect, after string) bool {
	if p.robots == nil {
		p.robots = robotsOf(p.text)
	}
	done := map[[3]string]bool{}
	for _, robot := range p.robots {
		if !p.afford(100 + len(after)/4) {
			return false
		}
		was, is := robot.In(d).Policy(p.text), robot.In(d).Policy(after)
		reading, standard := [3]string{groupsKey(was), groupsKey(is)}, is
		if isOld(d) {
			standard = robot.In(robots.RFC9309).Policy(after)
			reading[2] = groupsKey(standard)
		}
		if done[reading] {
			continue
		}
		done[reading] = true
		changes, complete := p.compare(was, is)
		if !complete || len(changes) > 0 && (!isOld(d) || !p.approaches(changes, is, standard)) {
			return false
		}
	}
	return true
}

func (p *prover) compare(a, b *robots.Policy) (changes []diff.Change, complete bool) {
	same := func(x, y robots.Rule) bool { return x.Allow == y.Allow && x.Pattern == y.Pattern }
	if a.Dialect() == b.Dialect() && slices.EqualFunc(a.Rules(), b.Rules(), same) {
		return nil, true
	}
	if !p.afford(comparisonCost(a, b, p.left)) {
		return nil, false
	}
	result := diff.Policies(a, b)
	return result.Changes, result.Complete
}

// robotsOf returns a robot for each choice of groups that a current dialect can make in text.
func robotsOf(text string) []agents.Robot {
	list := append(diff.Robots(text), agents.Named("AdsBot-Google"))
	seen := map[string]bool{"": true}
	for _, robot := range list {
		seen[strings.ToLower(robot.Token)] = true
	}
	add := func(token string) {
		if token = strings.ToLower(token); !seen[token] {
			seen[token], list = true, append(list, agents.Robot{Token: token, Dialect: robots.RFC9309})
		}
	}
	for _, g := range robots.Parse(text).Groups() {
		for _, name := range g.Agents {
			add(leadingToken(name.Value)) // to Google, "MJ" is named by both MJ12bot and MJ13bot
			if scan.HasPrefixFold(name.Value, "Yandex") {
				add(leadingToken(name.Value) + "_") // Yandex takes the start of a name for the name
			}
		}
	}
	return list
}

// groupsKey tells apart the policies of one text and dialect.
func groupsKey(policy *robots.Policy) string {
	var key []rune
	for _, line := range policy.Groups() {
		key = append(key, rune(line.Number>>12), rune(line.Number&0xFFF))
	}
	return string(key)
}

// approaches reports whether the standard agrees with the new verdict on every URL that changed.
//
// On a URL where it does not, one rule of the new policy both makes the change
// and departs from the standard, and the two rules that it overrides both match.
func (p *prover) approaches(changes []diff.Change, policy, standard *robots.Policy) bool {
	departures, complete := p.compare(standard, policy)
	overridden := map[int][]string{}
	for _, c := range departures {
		overridden[c.New.Rule.Line] = append(overridden[c.New.Rule.Line], c.Old.Rule.Pattern)
	}
	for _, c := range changes {
		for _, other := range overridden[c.New.Rule.Line] {
			if !p.afford(len(other)) || mayMeet(c.Old.Rule.Pattern, other) {
				return false
			}
		}
	}
	return complete
}

// mayMeet takes patterns of two dialects, which may spell an escape differently, and nothing for "no rule".
func mayMeet(a, b string) bool {
	if a == "" || b == "" || strings.Contains(a+b, "%") {
		return true
	}
	_, meet := diff.Overlap(a, b)
	return meet
}

// proofBudget is how many steps [Lint] may take in proofs: a few milliseconds of work.
const proofBudget = 1_000_000

// proveFixes marks as safe the unproved fixes that are so, each by itself, and withdraws the others.
// The first of each check goes before the second of any.
func proveFixes(text string, reports []*report) {
	var waiting []*report
	turns, counts := map[*report]int{}, map[string]int{}
	for _, r := range reports {
		if r.unproved && r.Fix != nil {
			waiting, turns[r] = append(waiting, r), counts[r.Check]
			counts[r.Check]++
		}
	}
	slices.SortStableFunc(waiting, func(a, b *report) int { return turns[a] - turns[b] })
	p := newProver(text, proofBudget)
	for _, r := range waiting {
		r.Fix.Safe = p.left > 0 && p.isSafe(r.Fix.Apply(text))
		if !r.Fix.Safe {
			r.Fix = nil
		}
	}
}
