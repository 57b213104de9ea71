package lint

import (
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/diff"
)

// A prover decides whether texts are safe replacements for one text.
type prover struct {
	text   string
	robots []agents.Robot
	groups map[robots.Dialect][]robots.Group
	work   int // bytes read so far
}

func newProver(text string) *prover {
	return &prover{text: text, groups: map[robots.Dialect][]robots.Group{}}
}

// isSafe reports whether after is proved to leave every rfc9309, google and
// yandex verdict as it is, and to move the old dialects only toward rfc9309.
// It must name the same robots as the prover's text.
func (p *prover) isSafe(after string) bool {
	if len(after) > robots.MaxSize {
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
	p.work += len(after)
	same := func(a, b robots.Line) bool { return a.Key == b.Key && a.Value == b.Value }
	return slices.EqualFunc(p.groups[d], d.Parse(after).Groups(), func(a, b robots.Group) bool {
		return slices.EqualFunc(a.Agents, b.Agents, same) && slices.EqualFunc(a.Rules, b.Rules, same)
	})
}

func (p *prover) isSafeIn(d robots.Dialect, after string) bool {
	if p.robots == nil {
		p.robots = append(diff.Robots(p.text), agents.Named("AdsBot-Google"))
	}
	old := d == robots.FirstMatch || d == robots.Draft1996
	done := map[[3]string]bool{}
	for _, robot := range p.robots {
		p.work += len(after) / 4
		was, is := robot.In(d).Policy(p.text), robot.In(d).Policy(after)
		reading, standard := [3]string{groupsKey(was), groupsKey(is)}, is
		if old {
			standard = robot.In(robots.RFC9309).Policy(after)
			reading[2] = groupsKey(standard)
		}
		if done[reading] {
			continue
		}
		done[reading] = true
		result := diff.Policies(was, is)
		if result.Outcome != diff.Equal && (!old || !result.Complete || !approaches(result.Changes, is, standard)) {
			return false
		}
	}
	return true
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
func approaches(changes []diff.Change, policy, standard *robots.Policy) bool {
	departures := diff.Policies(standard, policy)
	overridden := map[int][]string{}
	for _, c := range departures.Changes {
		overridden[c.New.Rule.Line] = append(overridden[c.New.Rule.Line], c.Old.Rule.Pattern)
	}
	return departures.Complete && !slices.ContainsFunc(changes, func(c diff.Change) bool {
		return slices.ContainsFunc(overridden[c.New.Rule.Line], func(other string) bool { return mayMeet(c.Old.Rule.Pattern, other) })
	})
}

// mayMeet takes patterns of two dialects, which may spell an escape differently, and nothing for "no rule".
func mayMeet(a, b string) bool {
	if a == "" || b == "" || strings.Contains(a+b, "%") {
		return true
	}
	_, meet := diff.Overlap(a, b)
	return meet
}

// proofBudget is how many bytes [Lint] may read in proofs: a few milliseconds of work.
const proofBudget = 200_000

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
	p := newProver(text)
	for _, r := range waiting {
		if r.Fix.Safe = p.work < proofBudget && p.isSafe(r.Fix.Apply(text)); !r.Fix.Safe {
			r.Fix = nil
		}
	}
}
