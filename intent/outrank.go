package intent

import (
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/glob"
)

// A weighed is a rule with its length in each dialect where the longest match wins.
type weighed struct {
	rule
	weights [len(byLength)]int
}

const yandex, google, standard = 0, 1, 2

var byLength = [...]robots.Dialect{yandex: robots.Yandex, google: robots.Google, standard: robots.RFC9309}

func weigh(r rule) weighed {
	w := weighed{rule: r}
	for i, d := range byLength {
		w.weights[i] = readAs(d, r.pattern).Weight
	}
	return w
}

// lack returns how much longer w must be to beat an opposite rule in dialect i. Allow takes ties.
func (w weighed) lack(other weighed, i int) int {
	if w.allow {
		return other.weights[i] - w.weights[i]
	}
	return other.weights[i] - w.weights[i] + 1
}

func (w weighed) beats(other weighed) bool {
	return max(w.lack(other, yandex), w.lack(other, google), w.lack(other, standard)) <= 0
}

func (w weighed) isAsLongAs(other weighed) bool {
	w.allow = true // which takes ties
	return w.beats(other)
}

// mostHelpers is about as many rules as Yandex Webmaster accepts.
const mostHelpers = 2000

// outrank returns rules on which the longest match agrees with the first.
//
// It works from the last rule up. A rule that would lose to an opposite one
// below it is lengthened, if that is enough. If not, it gains a helper for each
// shape in which the two meet: a rule that lies within it, so that first-match
// readers see no change, and holds the letters of both. A shape that still
// loses is left for the proof to find.
func outrank(rules []rule) ([]rule, error) {
	closeFolders(rules)
	var below []weighed // from the last up
	budget := diff.Budget
	for i, r := range slices.Backward(rules) {
		own, helpers := weigh(r), len(below)
		for _, rival := range below[:helpers] {
			if !r.opposes(rival.rule) || own.beats(rival) {
				continue
			}
			if longer := lengthen(own, rival); longer.beats(rival) {
				own = longer
				continue
			}
			(&glob.Unifier{Budget: &budget, Visit: func(shape string) bool {
				budget -= 10 * (i + len(below))
				part := r
				part.pattern, part.shape = glob.Pattern(shape), shape
				isSettled := func(w weighed) bool { return w.allow == r.allow && w.beats(rival) && part.isCoveredBy(w.rule) }
				if slices.ContainsFunc(rules[:i], part.isCoveredBy) || slices.ContainsFunc(below, isSettled) {
					return false
				}
				if helper := lengthen(weigh(part), rival); helper.lack(rival, google) <= 0 {
					below = append(below, helper)
				}
				return len(below) > len(rules)-i+mostHelpers
			}}).Run(r.pattern, rival.pattern)
		}
		if budget < 0 || len(below) > len(rules)-i+mostHelpers {
			return nil, problemf(r.line, "%s crosses so many later patterns that Yandex, which does not count * in a rule's length, "+
				"would need too many more rules; make it narrower, or move it down", r.described())
		}
		below = append(below[:helpers], withoutWeaker(append([]weighed{own}, below[helpers:]...))...)
	}
	ranked := make([]rule, len(below))
	for i, w := range below {
		ranked[len(below)-1-i] = w.rule
	}
	return ranked, nil
}

// closeFolders lengthens each Disallow that must beat the "Allow: /d/$" which Google reads into "Allow: /d/index.html".
func closeFolders(rules []rule) {
	for _, r := range rules {
		read := robots.Google.Parse(anyRobot + r.String()).For().Rules()
		if len(read) < 2 {
			continue
		}
		folder := weigh(newRule(true, read[1].Pattern, r.line))
		for i, other := range rules {
			if other.opposes(folder.rule) {
				rules[i] = lengthen(weigh(other), folder).rule
			}
			if folder.isCoveredBy(other) {
				break
			}
		}
	}
}

// lengthen adds stars that match nothing new, which every dialect but Yandex's counts.
func lengthen(w, rival weighed) weighed {
	stars := strings.Repeat("*", max(w.lack(rival, google), w.lack(rival, standard), 0))
	if strings.HasSuffix(w.pattern, "$") {
		w.pattern = strings.Replace(w.pattern, "*", "*"+stars, 1)
	} else {
		w.pattern += stars
	}
	return weigh(w.rule)
}

// withoutWeaker drops each rule that a later one of the same verdict covers and outweighs.
func withoutWeaker(rules []weighed) (kept []weighed) {
	for i, w := range rules {
		if !slices.ContainsFunc(rules[i+1:], func(other weighed) bool {
			return w.isCoveredBy(other.rule) && other.isAsLongAs(w)
		}) {
			kept = append(kept, w)
		}
	}
	return kept
}
