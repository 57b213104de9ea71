package intent

import (
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/glob"
)

// A rule is one pattern of an entry, or a line of a robots.txt in the making.
type rule struct {
	allow   bool
	pattern string // escaped, as a robots.txt holds it
	shape   string // of the pattern
	written string
	line    int
}

const anyRobot = "User-agent: *\n"

func (r rule) String() string { return robots.Rule{Allow: r.allow, Value: r.pattern}.String() }

// readAs returns a pattern as a dialect spells and weighs it.
func readAs(d robots.Dialect, pattern string) robots.Rule {
	rules := d.Parse(anyRobot + "Disallow: " + pattern).For().Rules()
	return rules[len(rules)-1]
}

// An ordered is rules in their order, compared with URLs as one dialect spells them.
type ordered struct {
	*robots.Policy
	dialect robots.Dialect
	rules   []rule // by line of the policy, from firstLine
	isCut   bool   // the rules are more than a robots.txt can hold
}

const firstLine = 2

func newOrdered(d robots.Dialect, rules []rule) ordered {
	l := ordered{dialect: d}
	for _, always := range d.Parse("").For().Rules() {
		l.rules = append(l.rules, rule{allow: always.Allow, pattern: always.Pattern})
	}
	l.rules = append(l.rules, rules...)
	var text strings.Builder
	text.WriteString(anyRobot)
	for _, r := range l.rules {
		if strings.ContainsAny(r.pattern, "%$") {
			r.pattern = readAs(d, r.pattern).Pattern
		}
		text.WriteString(r.String() + "\n")
	}
	l.Policy, l.isCut = robots.FirstMatch.Parse(text.String()).For(), text.Len() > robots.MaxSize
	return l
}

func (l ordered) Dialect() robots.Dialect { return l.dialect }

func (l ordered) Explain(url string) robots.Verdict { return l.Policy.Explain(l.dialect.Path(url)) }

// source returns the rule behind a verdict of the list. Its line is zero if the intent has none.
func (l ordered) source(v robots.Verdict) rule {
	if v.Reason != robots.Matched {
		return rule{allow: true}
	}
	return l.rules[v.Rule.Line-firstLine]
}

// hiders returns, for each rule, the place of the first one that covers it: its own, unless it is hidden.
func hiders(rules []rule) []int {
	places := make([]int, len(rules))
	for i, r := range rules {
		places[i] = slices.IndexFunc(rules[:i+1], r.isCoveredBy)
	}
	return places
}

func (r rule) isCoveredBy(wide rule) bool {
	return glob.CoversShape(wide.pattern, r.shape)
}

func (r rule) opposes(other rule) bool {
	return r.allow != other.allow && glob.MayOverlap(r.pattern, other.pattern)
}

// needed leaves out the rules that an earlier one hides, and those that only say what later ones do.
func needed(rules []rule) []rule {
	var kept []rule // from the last up
	for i, hider := range slices.Backward(hiders(rules)) {
		if hider == i && !rules[i].followsFrom(kept) {
			kept = append(kept, rules[i])
		}
	}
	slices.Reverse(kept)
	return kept
}

func (r rule) followsFrom(lastFirst []rule) bool {
	for _, next := range slices.Backward(lastFirst) {
		if r.opposes(next) {
			return false
		}
		if r.allow == next.allow && r.isCoveredBy(next) {
			return true
		}
	}
	return r.allow
}

// exceptionsFirst moves each rule above the first that covers it.
func exceptionsFirst(rules []rule) (ordered []rule) {
	for _, r := range rules {
		at := slices.IndexFunc(ordered, r.isCoveredBy)
		if at < 0 {
			at = len(ordered)
		}
		ordered = slices.Insert(ordered, at, r)
	}
	return ordered
}
