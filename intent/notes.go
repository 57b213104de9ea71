package intent

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

// Notes returns what the intent may not achieve, in the order of its lines:
// entries that earlier ones hide, and robots that it cannot or will not bind.
func (in *Intent) Notes() []*Problem { return slices.Clone(in.notes) }

// reviewed returns the intent with its notes. An entry that earlier ones contradict
// in full is an error: a proof would pass while what the owner wrote there is untrue.
func (in *Intent) reviewed(distinct []*wish) (*Intent, error) {
	var faults []error
	hidden, heeded := whatApplies(distinct)
	for _, e := range in.entries {
		notes, contradicted := e.notesOnHidden(hidden)
		if contradicted {
			faults = append(faults, notes[0])
		}
		for _, s := range e.settings {
			if !heeded[s] {
				notes = append(notes, problemf(s.Number, "this %s never applies: an earlier entry sets it for the same robots", strings.ToLower(s.Key)))
			}
		}
		in.notes = append(append(in.notes, e.notesOnRobots()...), notes...)
	}
	if faults != nil {
		return nil, errors.Join(faults...)
	}
	slices.SortStableFunc(in.notes, func(a, b *Problem) int { return cmp.Compare(a.Line, b.Line) })
	return in, nil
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

// whatApplies returns the rules that decide no URL for any robot, each with one
// that hides it, and the settings that some robot gets.
func whatApplies(distinct []*wish) (hidden map[rule]rule, heeded map[robots.Line]bool) {
	hidden, heeded = map[rule]rule{}, map[robots.Line]bool{}
	deciding := map[rule]bool{}
	for _, w := range distinct {
		for _, s := range w.heeded {
			heeded[s] = true
		}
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
	return hidden, heeded
}

func (e *entry) notesOnHidden(hidden map[rule]rule) (notes []*Problem, contradicted bool) {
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
		return notes, false
	}
	first := e.rules[max(slices.IndexFunc(e.rules, func(r rule) bool { return hidden[r].allow != r.allow }), 0)]
	hider := hidden[first]
	return []*Problem{problemf(e.line, "this entry never applies: %s on line %d comes first and hides %s; move the entry up or delete it",
		hider.described(), hider.line, first.written)}, notes != nil
}

// described returns a rule in the words of the intent file.
func (r rule) described() string {
	if r.allow {
		return "allow " + r.written
	}
	return "disallow " + r.written
}
