// Package diff compares what robots.txt files mean, over every possible URL.
//
// The answer is [Equal], [Different] or [Undecided]. Each change comes with a
// URL on which the two policies were really asked. Comparing wildcard lists
// seems to be NP-hard, so a comparison stops after [Budget] steps; the largest
// real files need far fewer.
package diff

import (
	"slices"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/glob"
)

// Budget is how many steps one call may take: a few seconds of work.
const Budget = 100_000_000

// A Policy is a list of rules in which the first match decides, as a [*robots.Policy] is.
type Policy interface {
	Dialect() robots.Dialect
	Rules() []robots.Rule
	Explain(url string) robots.Verdict
}

// An Outcome is the answer to a comparison.
type Outcome uint8

// The outcomes. The zero value proves nothing.
const (
	Undecided Outcome = iota // the budget ran out before a difference was found
	Equal                    // every URL has the same verdict
	Different
)

func (o Outcome) String() string { return [...]string{"undecided", "equal", "different"}[o] }

// A Change is a URL that one policy allows and the other does not. It stands
// for all the URLs that the same two lines decide.
type Change struct {
	URL      string // a path, with its query
	Old, New robots.Verdict
}

// A Result is the outcome of a comparison and the changes found.
type Result struct {
	Outcome Outcome
	// Changes has the newly blocked URLs first, each kind in the order of its lines.
	Changes []Change
	// Complete is false if there may be more changes than those listed.
	Complete bool
}

// Policies compares two policies.
//
// They may be in different dialects. Then /robots.txt itself is left out, and
// so is a URL such as /%62 that no rule spells so and only one dialect decodes.
func Policies(before, after Policy) Result { return new(Batch).Policies(before, after) }

// A Batch is comparisons that share one [Budget]. The zero value is ready to use.
type Batch struct{ spent int }

// Policies is [Policies], within what is left of the budget.
func (b *Batch) Policies(before, after Policy) Result {
	left := Budget - b.spent
	if left < 0 {
		return Result{}
	}
	result := compare(before, after, &left)
	b.spent = Budget - left
	return result
}

func compare(before, after Policy, budget *int) Result {
	c := comparison{search: search{budget: budget}, seen: map[[2]int]bool{}}
	c.sides = []*side{newSide(before), newSide(after)}
	c.tryPairs()

	result := Result{Changes: c.changes, Complete: *budget >= 0 && !c.unsure}
	switch {
	case len(c.changes) > 0:
		result.Outcome = Different
	case result.Complete:
		result.Outcome = Equal
	}
	slices.SortStableFunc(result.Changes, func(a, b Change) int { return slices.Compare(order(a), order(b)) })
	return result
}

func order(c Change) []int {
	if c.Old.Allowed {
		return []int{0, c.New.Rule.Line, c.Old.Rule.Line}
	}
	return []int{1, c.Old.Rule.Line, c.New.Rule.Line}
}

type comparison struct {
	search
	seen    map[[2]int]bool // pairs of lines with a change
	changes []Change
}

// tryPairs looks for a URL for each old and new rule of opposite verdict.
//
// Two rules cannot both decide a URL if either stands above the other in the
// other's list too. That rules out every pair of rules which both lists have in
// the same order, so a small edit of a long file costs little.
func (c *comparison) tryPairs() {
	before, after := c.sides[0], c.sides[1]
	*c.budget -= ruleCost * (len(before.rules) + len(after.rules))

	var added []int                           // places in after of rules that before lacks
	kept := make([]int, len(after.rules))     // each rule's place in before, or -1
	lowest := make([]int, len(after.rules)+1) // the greatest of kept[:j]
	for j, rule := range after.rules {
		place, ok := before.places[rule.Pattern]
		if !ok {
			place, added = -1, append(added, j)
		}
		kept[j], lowest[j+1] = place, max(lowest[j], place)
	}
	for i, rule := range before.rules {
		last, ok := after.places[rule.Pattern]
		if ok {
			c.tryPair(i, last)
		} else {
			last = len(after.rules)
		}
		for _, j := range added {
			if j > last || *c.budget < 0 {
				break
			}
			c.tryPair(i, j)
		}
		for j := last - 1; j >= 0 && lowest[j+1] > i && *c.budget >= 0; j-- {
			if *c.budget--; kept[j] > i {
				c.tryPair(i, j)
			}
		}
	}
}

func (c *comparison) tryPair(i, j int) {
	before, after := c.sides[0], c.sides[1]
	a, b := &before.rules[i], &after.rules[j]
	if *c.budget--; a.Allow == b.Allow || !glob.MayOverlap(a.Pattern, b.Pattern) || c.seen[[2]int{a.Line, b.Line}] {
		return
	}
	before.wanted, after.wanted = *a, *b
	if url, ok := c.find(); ok {
		c.seen[[2]int{a.Line, b.Line}] = true
		c.changes = append(c.changes, Change{url, before.policy.Explain(url), after.policy.Explain(url)})
	}
}

// Example returns a URL that rule, one of policy.Rules, decides. If there is
// none, the rule is dead and ok is false.
func Example(policy Policy, rule robots.Rule) (url string, ok bool) {
	budget := Budget
	s := search{budget: &budget, sides: []*side{{policy: policy, wanted: rule}}}
	return s.find()
}

// Overlap returns a URL that two patterns, as in [robots.Rule], both match.
func Overlap(a, b string) (url string, ok bool) {
	if !glob.MayOverlap(a, b) {
		return "", false
	}
	budget := Budget
	(&glob.Unifier{Budget: &budget, Visit: func(shape string) bool {
		for candidate := range instances(shape) {
			if url, ok = candidate, robots.Google.Path(candidate) == candidate; ok {
				break
			}
		}
		return ok
	}}).Run(a, b)
	if !ok {
		return "", false
	}
	return url, true
}
