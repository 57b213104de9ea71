package lint

import (
	"slices"

	"github.com/robots/robots"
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

// safeTogether returns reports whose fixes are proved safe when all are made.
// It tries those of one check at once, then each half of them.
func safeTogether(text string, reports []*report) (accepted []*report) {
	p := newProver(text, 0)
	var try func(batch []*report)
	try = func(batch []*report) {
		if len(batch) == 0 || p.left <= 0 {
			return
		}
		together := compatible(slices.Concat(accepted, batch))
		switch {
		case len(together) == len(accepted):
		case p.isSafe(applyAll(text, together)):
			accepted = together
		case len(batch) > 1:
			try(batch[:len(batch)/2])
			try(batch[len(batch)/2:])
		}
	}
	for _, c := range checks {
		p.left = mendBudget
		try(slices.DeleteFunc(slices.Clone(reports), func(r *report) bool { return r.Check != c.name }))
	}
	for _, r := range accepted {
		r.Fix.Safe = true
	}
	return accepted
}
