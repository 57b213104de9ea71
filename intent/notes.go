package intent

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robots/robots/agents"
)

// Notes returns what the intent may not achieve, in the order of its lines:
// entries that earlier ones hide, and robots that it cannot or will not bind.
func (in *Intent) Notes() []*Problem {
	var notes []*Problem
	hidden := in.hiddenRules()
	for _, e := range in.entries {
		notes = slices.Concat(notes, e.notesOnRobots(), e.notesOnHidden(hidden))
	}
	slices.SortStableFunc(notes, func(a, b *Problem) int { return cmp.Compare(a.Line, b.Line) })
	return notes
}

func (e *entry) notesOnRobots() (notes []*Problem) {
	var free, spared, unknown []string
	if slices.ContainsFunc(e.rules, func(r rule) bool { return !r.allow }) {
		for _, r := range catalogue() {
			if fits, mayClose := e.fits(r); fits && !mayClose {
				spared = append(spared, r.Token)
			} else if e.names(r) && !isBindable(r) {
				free = append(free, r.Token)
			}
		}
	}
	for _, token := range e.tokens {
		if !isKnown(token) {
			unknown = append(unknown, token)
		}
	}
	note := func(text string, tokens []string) {
		const most = 20
		if len(tokens) > most {
			tokens = append(tokens[:most], "…")
		}
		if tokens != nil {
			notes = append(notes, problemf(e.line, "%s: %s", text, strings.Join(tokens, ", ")))
		}
	}
	note("no file can bind these, whose operators say that they may ignore robots.txt", free)
	note("these also serve search, so the entry closes nothing to them unless it names them", spared)
	note("not in the catalogue, so taken as written and assumed to follow RFC 9309", unknown)
	return notes
}

// names reports whether the entry asks for r by its token or purpose.
func (e *entry) names(r agents.Robot) bool {
	return e.hasToken(r.Token) || slices.ContainsFunc(e.purposes, r.Serves)
}

// hiddenRules returns the rules that decide no URL for any robot, each with one that hides it.
func (in *Intent) hiddenRules() map[rule]rule {
	ws := in.wishes()
	hidden, deciding, done := map[rule]rule{}, map[rule]bool{}, map[*wish]bool{}
	for _, r := range in.Robots("") {
		w := ws.of(r)
		if done[w] {
			continue
		}
		done[w] = true
		for i, hider := range hiders(w.rules) {
			if rule := w.rules[i]; hider == i {
				deciding[rule] = true
			} else if _, found := hidden[rule]; !found {
				hidden[rule] = w.rules[hider]
			}
		}
	}
	for rule := range deciding {
		delete(hidden, rule)
	}
	return hidden
}

func (e *entry) notesOnHidden(hidden map[rule]rule) (notes []*Problem) {
	count := 0
	for _, r := range e.rules {
		hider, ok := hidden[r]
		if !ok {
			continue
		}
		if count++; hider.allow != r.allow {
			notes = append(notes, problemf(r.line, "%s never applies: %s on line %d comes first and hides it", r.described(), hider.described(), hider.line))
		}
	}
	if count == 0 || count < len(e.rules) {
		return notes
	}
	hider := hidden[e.rules[0]]
	return []*Problem{problemf(e.line, "this entry never applies: %s on line %d comes first and hides it; move it up or delete it", hider.described(), hider.line)}
}

// described returns a rule in the words of the intent file.
func (r rule) described() string {
	if r.allow {
		return "allow " + r.written
	}
	return "disallow " + r.written
}
