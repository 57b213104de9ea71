package lint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/alike"
	"github.com/robots/robots/internal/glob"
	"github.com/robots/robots/internal/scan"
)

// A prover decides whether texts are safe replacements for one text.
type prover struct {
	text   string
	robots map[robots.Dialect][]agents.Robot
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
	if !p.afford(5*len(after)) || len(after) > robots.MaxSize {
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
	done := map[[3]alike.Key]bool{}
	for _, robot := range p.robots[d] {
		if !p.afford(100 + len(after)/4) {
			return false
		}
		was, is := robot.Policy(p.text), robot.Policy(after)
		keys, standard := [3]alike.Key{alike.KeyOf(was), alike.KeyOf(is)}, is
		if isOld(d) {
			standard = robot.In(robots.RFC9309).Policy(after)
			keys[2] = alike.KeyOf(standard)
		}
		if done[keys] {
			continue
		}
		done[keys] = true
		changes, complete := p.compare(was, is)
		if !complete || len(changes) > 0 && (!isOld(d) || !p.approaches(changes, is, standard)) {
			return false
		}
	}
	return true
}

func (p *prover) compare(a, b *robots.Policy) (changes []diff.Change, complete bool) {
	same := func(x, y robots.Rule) bool { return x.Allow == y.Allow && x.Pattern == y.Pattern }
	before, after := a.Rules(), b.Rules()
	if slices.EqualFunc(before, after, same) {
		return nil, true
	}
	// Rules that keep their place at either end are hardly compared.
	cost := ruleCost * (len(before) + len(after))
	for len(before) > 0 && len(after) > 0 && same(before[0], after[0]) {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && same(before[len(before)-1], after[len(after)-1]) {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	if !p.afford(cost + comparisonCost(append(before, after...), p.left)) {
		return nil, false
	}
	result := diff.Policies(a, b)
	return result.Changes, result.Complete
}

// robotsOf returns a robot for each choice of groups that a current dialect can make in text.
// The old dialects match any part of a name, so for them it returns the robots that the text names.
func robotsOf(text string) map[robots.Dialect][]agents.Robot {
	lists := map[robots.Dialect][]agents.Robot{}
	seen := map[string]bool{}
	add := func(robot agents.Robot) {
		if key := robot.Dialect.String() + strings.ToLower(robot.Token); !seen[key] {
			seen[key], lists[robot.Dialect] = true, append(lists[robot.Dialect], robot)
		}
	}
	for _, robot := range append(diff.Robots(text, text), agents.Named("AdsBot-Google")) {
		for _, d := range robots.Dialects() {
			add(robot.In(d))
		}
	}
	for _, g := range robots.Parse(text).Groups() {
		for _, name := range g.Agents {
			// To Google, both MJ12bot and MJ13bot name "MJ". Yandex takes the start of a name for the name.
			token := leadingToken(name.Value)
			add(agents.Robot{Token: token, Dialect: robots.Google})
			if scan.HasPrefixFold(token, "Yandex") {
				add(agents.Robot{Token: token, Dialect: robots.Yandex})
				add(agents.Robot{Token: token + "_", Dialect: robots.Yandex})
			}
		}
	}
	return lists
}

// approaches reports whether the standard agrees with the new verdict on every URL that changed.
func (p *prover) approaches(changes []diff.Change, policy, standard *robots.Policy) bool {
	rules := standard.Rules()
	patterns := map[int]string{} // of policy, by line
	for _, rule := range policy.Rules() {
		patterns[rule.Line] = rule.Pattern
	}
	return !slices.ContainsFunc(changes, func(c diff.Change) bool { return !p.afford(2*len(rules)) || mayDepart(c, rules, patterns) })
}

// mayDepart is false only if the standard's rules give the new verdict to all the URLs that c stands for.
// Those match both of its rules, and no rule of the new policy that stands above the deciding one.
func mayDepart(c diff.Change, standard []robots.Rule, patterns map[int]string) bool {
	was, is := cmp.Or(c.Old.Rule.Pattern, "/"), cmp.Or(c.New.Rule.Pattern, "/")
	for _, rule := range standard {
		switch {
		case rule.Line == 0 || !mayMeet(rule.Pattern, is) || !mayMeet(rule.Pattern, was):
		case rule.Allow == c.New.Allowed:
			if glob.Covers(rule.Pattern, is) || glob.Covers(rule.Pattern, was) {
				return false
			}
		case patterns[rule.Line] != rule.Pattern || c.New.Rule.Line > 0 && rule.Line >= c.New.Rule.Line:
			return true
		}
	}
	return !c.New.Allowed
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
