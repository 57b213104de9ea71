package diff

import (
	"encoding/binary"
	"fmt"
	"iter"
	"slices"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

// A Part is the result for robots that have the same changes. The verdicts in
// it are those of the first.
type Part struct {
	Robots []agents.Robot
	Result
}

// A Report is the comparison of two files.
type Report struct {
	// Outcome is about verdicts alone: Different if they differ for any robot.
	Outcome Outcome
	// Parts hold every robot once, in the order given.
	Parts    []Part
	Settings []Setting

	readings []*reading // those not proved equal
}

// A reading is the two policies of robots that read the same lines alike.
type reading struct {
	robots       []agents.Robot
	old, current *robots.Policy
	part         int
}

// Files compares two texts for each of the robots, within one [Budget].
func Files(before, after string, list []agents.Robot) Report {
	var report Report
	budget := Budget
	settings := newSettings(before, after)
	readings := map[[3]string]*reading{}
	parts := map[string]int{} // by their changes
	for _, robot := range list {
		var lines [3]string
		var old, current *robots.Policy
		if budget -= (len(before) + len(after)) / 8; budget >= 0 {
			old, current = robot.Policy(before), robot.Policy(after)
			lines = [3]string{robot.Dialect.String(), ruleLines(old, &budget), ruleLines(current, &budget)}
			settings.add(robot, old, current)
		}
		r := readings[lines]
		if r == nil {
			r = &reading{old: old, current: current}
			readings[lines], r.part = r, report.add(r, parts, &budget)
		}
		r.robots = append(r.robots, robot)
		report.Parts[r.part].Robots = append(report.Parts[r.part].Robots, robot)
	}

	has := func(o Outcome) bool {
		return slices.ContainsFunc(report.Parts, func(p Part) bool { return p.Outcome == o })
	}
	if has(Different) {
		report.Outcome = Different
	} else if !has(Undecided) {
		report.Outcome = Equal
	}
	report.Settings = settings.list
	return report
}

// add compares the policies of a new reading, and returns the part that has its changes.
func (r *Report) add(read *reading, parts map[string]int, budget *int) int {
	var result Result
	if read.old != nil {
		if result = compare(read.old, read.current, budget); result.Outcome != Equal {
			r.readings = append(r.readings, read)
		}
	}
	key := result.key()
	if _, known := parts[key]; !known {
		parts[key], r.Parts = len(r.Parts), append(r.Parts, Part{Result: result})
	}
	return parts[key]
}

// On yields the changes of verdict on one URL, each with the robots that meet it.
// It leaves out the robots that the budget did not reach.
func (r Report) On(url string) iter.Seq2[Change, []agents.Robot] {
	return func(yield func(Change, []agents.Robot) bool) {
		for _, read := range r.readings {
			if read.old.Allowed(url) != read.current.Allowed(url) &&
				!yield(Change{url, read.old.Explain(url), read.current.Explain(url)}, read.robots) {
				return
			}
		}
	}
}

// ruleLines tells the policies of one text and dialect apart.
func ruleLines(policy *robots.Policy, budget *int) string {
	var lines []byte
	for _, rule := range policy.Rules() {
		lines = binary.AppendUvarint(lines, uint64(rule.Line))
		*budget -= ruleCost / 4
	}
	return string(lines)
}

func (r Result) key() string {
	key := fmt.Appendln(nil, r.Complete)
	for _, c := range r.Changes {
		key = fmt.Appendln(key, c.URL, c.New.Allowed, c.Old.Rule.Line, c.New.Rule.Line)
	}
	return string(key)
}
