package diff

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/scan"
)

// Robots returns the robots on which files may differ: [agents.Main], and every
// robot that one of the texts names. "Any other robot" comes last.
func Robots(texts ...string) []agents.Robot {
	main, catalogue := agents.Main(), agents.All()
	other := main[len(main)-1]
	var list []agents.Robot
	seen := map[string]bool{"": true, other.Token: true}
	add := func(robot agents.Robot) {
		if token := strings.ToLower(robot.Token); !seen[token] {
			seen[token], list = true, append(list, robot)
		}
	}
	for _, robot := range main {
		add(robot)
	}
	for _, name := range names(texts) {
		// Dialects cut a name in different places, so one line may address several robots.
		robot := agents.Named(name)
		add(robot)
		if token := robots.Token(name); !strings.EqualFold(token, robot.Token) {
			standIn := other
			standIn.Token = token
			add(standIn)
		}
		for _, known := range catalogue {
			if known.Dialect == robots.Google && scan.HasPrefixFold(name, known.Token) &&
				len(robots.Google.Parse("User-agent: "+name).ForNamed(known.Token).Groups()) > 0 {
				add(known)
			}
		}
	}
	return append(list, other)
}

func names(texts []string) (names []string) {
	seen := map[string]bool{}
	for _, text := range texts {
		for _, group := range robots.Parse(text).Groups() {
			for _, line := range group.Agents {
				for name := range strings.SplitSeq(line.Value, ",") {
					if name = strings.TrimSpace(name); !seen[name] && !strings.HasPrefix(name, "*") {
						seen[name], names = true, append(names, name)
					}
				}
			}
		}
	}
	return names
}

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
}

// Files compares two texts for each of the robots, within one [Budget].
func Files(before, after string, list []agents.Robot) Report {
	var report Report
	budget := Budget
	settings := newSettings(before, after)
	results := map[[3]string]int{} // the part for robots that read the same lines alike
	parts := map[string]int{}      // the part with the same changes
	for _, robot := range list {
		var reading [3]string
		var old, current *robots.Policy
		if budget -= (len(before) + len(after)) / 8; budget >= 0 {
			old, current = robot.Policy(before), robot.Policy(after)
			reading = [3]string{robot.Dialect.String(), ruleLines(old, &budget), ruleLines(current, &budget)}
			settings.add(robot, old, current)
		}
		part, known := results[reading]
		if !known {
			var result Result
			if old != nil {
				result = compare(old, current, &budget)
			}
			if part, known = parts[result.key()]; !known {
				part, parts[result.key()] = len(report.Parts), len(report.Parts)
				report.Parts = append(report.Parts, Part{Result: result})
			}
			results[reading] = part
		}
		report.Parts[part].Robots = append(report.Parts[part].Robots, robot)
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
