package lint

import (
	"slices"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

// Bounds on a run in which fixes keep uncovering others. Real files stay far below them.
const (
	mostRounds = 50
	mostBytes  = 4 * robots.MaxSize // linted in all rounds together
	mendBudget = 20_000_000         // steps of proof for one check in one round
)

// Mend applies the safe fixes of text's findings, and with unsafe the others
// too, until none is left. It returns the new text and the findings that it
// mended; their lines are those of the text as it stood at that step.
//
// No fix closes the home page to a search engine while Google may fetch it.
// Every line that no fix touches stays byte for byte. Text that is no
// robots.txt, or too large, is returned as it is.
func Mend(text string, options Options, unsafe bool) (mended string, fixed []Finding) {
	return mend(text, unsafe, func(text string) []*report { return run(text, options) })
}

func mend(text string, unsafe bool, find func(text string) []*report) (mended string, fixed []Finding) {
	read := 0
	for round := 0; round < mostRounds && read < mostBytes; round++ {
		read += len(text)
		var maybeSafe, chosen []*report
		for _, r := range find(text) {
			switch {
			case r.Fix == nil:
			case r.unproved || r.Fix.Safe:
				maybeSafe = append(maybeSafe, r)
			case unsafe:
				chosen = append(chosen, r)
			}
		}
		// The meaning is settled first, so that tidying works on what is meant.
		chosen = withinLimit(text, compatible(chosen))
		if len(chosen) == 0 {
			chosen = safeTogether(text, maybeSafe)
		}
		if len(chosen) == 0 {
			break
		}
		text = applyAll(text, chosen)
		for _, r := range chosen {
			fixed = append(fixed, r.Finding)
		}
	}
	return text, fixed
}

// withinLimit drops the fixes that would make the file too large for engines to read.
func withinLimit(text string, reports []*report) []*report {
	size := len(text)
	return slices.DeleteFunc(reports, func(r *report) bool {
		growth := 0
		for _, e := range r.Fix.Edits {
			growth += len(e.Text) - (e.End - e.Start)
		}
		if size+growth > robots.MaxSize {
			return true
		}
		size += growth
		return false
	})
}

// compatible returns the reports whose fixes overlap none before them. The rest wait for the next round.
func compatible(reports []*report) (chosen []*report) {
	var taken []Edit // in order
	overlaps := func(e Edit) bool {
		at, _ := slices.BinarySearchFunc(taken, e, compareEdits)
		return at > 0 && taken[at-1].End > e.Start || at < len(taken) && taken[at].Start < e.End
	}
	for _, r := range reports {
		if slices.ContainsFunc(r.Fix.Edits, overlaps) {
			continue
		}
		for _, e := range r.Fix.Edits {
			at, _ := slices.BinarySearchFunc(taken, e, compareEdits)
			taken = slices.Insert(taken, at, e)
		}
		chosen = append(chosen, r)
	}
	return chosen
}

func applyAll(text string, reports []*report) string {
	var all Fix
	for _, r := range reports {
		all.Edits = append(all.Edits, r.Fix.Edits...)
	}
	slices.SortStableFunc(all.Edits, compareEdits)
	return all.Apply(text)
}

// bisect adds to accepted those of batch that can join them and pass a test.
// It tries all at once, then each half, for as long as there is budget left.
func bisect(accepted, batch []*report, passes func([]*report) bool, left *int) []*report {
	if len(batch) == 0 || *left <= 0 {
		return accepted
	}
	switch together := compatible(slices.Concat(accepted, batch)); {
	case len(together) == len(accepted) || passes(together):
		return together
	case len(batch) == 1:
		return accepted
	}
	accepted = bisect(accepted, batch[:len(batch)/2], passes, left)
	return bisect(accepted, batch[len(batch)/2:], passes, left)
}

// safeTogether returns reports whose fixes are proved safe when all are made.
func safeTogether(text string, reports []*report) (accepted []*report) {
	p := newProver(text, 0)
	isSafe := func(batch []*report) bool { return p.isSafe(applyAll(text, batch)) }
	for _, c := range checks {
		p.left = mendBudget
		own := slices.DeleteFunc(slices.Clone(reports), func(r *report) bool { return r.Check != c.name })
		accepted = bisect(accepted, own, isSafe, &p.left)
	}
	for _, r := range accepted {
		r.Fix.Safe = true
	}
	return accepted
}

// keepSiteOpen withdraws the unsafe fixes that would close the home page to an engine, while
// Google may fetch it. Mending a run-on "User-agent: GPTBot Disallow: /" below "User-agent: *" would.
func keepSiteOpen(text string, reports []*report) {
	guesses := slices.DeleteFunc(slices.Clone(reports), func(r *report) bool { return r.Fix == nil || r.unproved || r.Fix.Safe })
	if len(guesses) == 0 {
		return
	}
	before, tries := openTo(text), 100
	keepsOpen := func(batch []*report) bool {
		tries--
		after := openTo(applyAll(text, batch))
		return after[google] && (after[bing] || !before[bing]) && (after[yandex] || !before[yandex])
	}
	if !before[google] || keepsOpen(compatible(guesses)) {
		return
	}
	harmless := map[*report]bool{}
	for _, r := range bisect(nil, guesses, keepsOpen, &tries) {
		harmless[r] = true
	}
	for _, r := range guesses {
		if !harmless[r] {
			r.Fix = nil
		}
	}
}

// openTo tells which engines may fetch the home page.
func openTo(text string) (open [len(engineTokens)]bool) {
	for i, token := range engineTokens {
		open[i] = agents.Named(token).Policy(text).Allowed("/")
	}
	return open
}
