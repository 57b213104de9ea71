package cli

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/diff"
)

// A diffView is a comparison as text and markdown both tell it.
type diffView struct {
	diff.Report
	names           map[reader]string
	most, mostNames int // entries in one list, and robots in one line

	tallies       []*tally // nil without --urls
	urls, changed int
}

// A reader tells apart the robots of one run.
type reader struct {
	token   string
	dialect robots.Dialect
}

// A tally is the user's URLs on which the same two lines decide.
type tally struct {
	diff.Change
	robots []agents.Robot
	count  int
	last   int      // the place in the list of the last one counted
	urls   []string // the first of them
}

func newDiffView(report diff.Report, asked []agents.Robot, urls iter.Seq[string], all bool) *diffView {
	v := &diffView{Report: report, names: map[reader]string{}, most: 20, mostNames: 5}
	if all {
		v.most, v.mostNames = math.MaxInt, math.MaxInt
	}
	for i, name := range answer.Names(asked) {
		v.names[reader{asked[i].Token, asked[i].Dialect}] = name
	}
	if urls != nil {
		v.count(urls)
	}
	return v
}

func (v *diffView) count(urls iter.Seq[string]) {
	type lines struct {
		old, current int
		allowed      bool
	}
	type meeting struct {
		lines
		first *agents.Robot
	}
	tallies, met := map[lines]*tally{}, map[meeting]bool{}
	for url := range urls {
		v.urls++
		changed := 0
		for c, list := range v.On(url) {
			key := lines{c.Old.Rule.Line, c.New.Rule.Line, c.New.Allowed}
			t := tallies[key]
			if t == nil {
				t = &tally{Change: c}
				tallies[key], v.tallies = t, append(v.tallies, t)
			}
			if m := (meeting{key, &list[0]}); !met[m] {
				met[m], t.robots = true, append(t.robots, list...)
			}
			if changed = 1; t.last < v.urls {
				if t.last, t.count = v.urls, t.count+1; t.count <= v.most {
					t.urls = append(t.urls, url)
				}
			}
		}
		v.changed += changed
	}
	slices.SortStableFunc(v.tallies, func(a, b *tally) int { return b.count - a.count })
}

// who names robots, each passed through quote.
func (v *diffView) who(list []agents.Robot, quote func(string) string) string {
	if len(list) == len(v.names) && slices.ContainsFunc(list, isAnyOther) && len(list) > 1 {
		return "every robot"
	}
	var names, other []string
	for _, robot := range list {
		if name := v.names[reader{robot.Token, robot.Dialect}]; isAnyOther(robot) {
			other = append(other, name)
		} else {
			names = append(names, quote(name))
		}
	}
	if len(names) > 0 {
		other = slices.Insert(other, 0, term.List(names, min(v.mostNames, len(names))))
	}
	return strings.Join(other, ", ")
}

func isAnyOther(robot agents.Robot) bool { return robot.Token == agents.AnyToken }

// summary is the comparison in a sentence.
func (v *diffView) summary() string {
	switch {
	case v.Outcome == diff.Different && v.urls > 0:
		return fmt.Sprintf("The files differ. Your list has %s; the verdict changes on %s.", term.Count(v.urls, "URL"), term.Number(v.changed))
	case v.Outcome == diff.Different:
		return "The files differ."
	case v.Outcome == diff.Undecided:
		return "Undecided: the files may differ."
	case len(v.Settings) > 0:
		return "Every URL has the same verdict, but other lines differ."
	}
	return "No change: every URL has the same verdict."
}

// unchanged returns the robots proved to meet no change, where others do.
func (v *diffView) unchanged() []agents.Robot {
	for _, part := range v.Parts {
		if part.Outcome == diff.Equal && v.Outcome != diff.Equal {
			return part.Robots
		}
	}
	return nil
}

func (v *diffView) settingHeading(s diff.Setting, quote func(string) string) string {
	if s.Robots == nil {
		return s.Key
	}
	return s.Key + " for " + v.who(s.Robots, quote)
}

func settingLines(s diff.Setting, quote func(string) string) (lines []string) {
	for _, value := range s.Removed {
		lines = append(lines, "removed "+quote(value))
	}
	for _, value := range s.Added {
		lines = append(lines, "added   "+quote(value))
	}
	return lines
}

func (t *tally) grounds(quote func(string) string) string {
	return "old: " + grounds(t.Old, quote) + "; new: " + grounds(t.New, quote)
}

func (t *tally) quoted(quote func(string) string) (urls []string) {
	for _, url := range t.urls {
		urls = append(urls, quote(url))
	}
	return urls
}

// grounds says what decides a verdict, with the rule passed through quote.
func grounds(v robots.Verdict, quote func(string) string) string {
	switch v.Reason {
	case robots.Matched:
		return fmt.Sprintf("line %d %s", v.Rule.Line, quote(v.Rule.String()))
	case robots.NoMatch, robots.NoGroup, robots.NoUserAgent:
		return "no rule"
	}
	return v.Reason.String()
}

// firstOf returns the entries of a list that are shown, and a line about the rest.
func firstOf[T any](list []T, total, most int) (shown []T, rest string) {
	if shown = list[:min(len(list), most)]; len(shown) < total {
		rest = fmt.Sprintf("and %s more; --all shows each", term.Number(total-len(shown)))
	}
	return shown, rest
}
