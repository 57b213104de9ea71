package lint

import (
	"slices"
)

// mostRounds bounds a run in which fixes keep uncovering others.
const mostRounds = 50

// Mend applies the safe fixes of text's findings, and with unsafe the others
// too, until none is left. It returns the new text and the findings that it
// mended; their lines are those of the text as it stood at that step.
//
// Every line that no fix touches stays byte for byte. Text that is no
// robots.txt, or too large, is returned as it is.
func Mend(text string, options Options, unsafe bool) (mended string, fixed []Finding) {
	for range mostRounds {
		reports := slices.DeleteFunc(run(text, options), func(r *report) bool { return r.Fix == nil })
		var chosen []*report
		if unsafe {
			chosen = compatible(slices.DeleteFunc(slices.Clone(reports), (*report).maybeSafe))
		}
		if len(chosen) == 0 {
			chosen = provedSafe(text, slices.DeleteFunc(reports, func(r *report) bool { return !r.maybeSafe() }))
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

func (r *report) maybeSafe() bool { return r.unproved || r.Fix.Safe }

// compatible returns the reports whose fixes overlap none before them. The rest wait for the next round.
func compatible(reports []*report) (chosen []*report) {
	var taken []Edit // in order
	for _, r := range reports {
		if !slices.ContainsFunc(r.Fix.Edits, func(e Edit) bool {
			at, _ := slices.BinarySearchFunc(taken, e, compareEdits)
			return at > 0 && taken[at-1].End > e.Start || at < len(taken) && taken[at].Start < e.End
		}) {
			for _, e := range r.Fix.Edits {
				at, _ := slices.BinarySearchFunc(taken, e, compareEdits)
				taken = slices.Insert(taken, at, e)
			}
			chosen = append(chosen, r)
		}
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

// mendBudget is how many bytes one round may read in proofs: about a second of work.
const mendBudget = 50_000_000

// provedSafe returns reports whose fixes are safe together. It tries all at once, then each half.
func provedSafe(text string, reports []*report) (accepted []*report) {
	p := newProver(text)
	var try func(batch []*report)
	try = func(batch []*report) {
		together := compatible(slices.Concat(accepted, batch))
		switch {
		case len(together) == len(accepted) || p.work > mendBudget:
		case p.isSafe(applyAll(text, together)):
			accepted = together
		case len(batch) > 1:
			try(batch[:len(batch)/2])
			try(batch[len(batch)/2:])
		}
	}
	try(reports)
	for _, r := range accepted {
		r.Fix.Safe = true
	}
	return accepted
}
