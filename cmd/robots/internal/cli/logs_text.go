package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/robots/robots/cmd/robots/internal/accesslog"
	"github.com/robots/robots/cmd/robots/internal/report"
	"github.com/robots/robots/cmd/robots/internal/term"
)

// How much of a long report the terminal shows.
const (
	mostRobotRows = 25
	mostEvidence  = 10
)

func (a *app) printLogs(v logsView) {
	headline, tone := v.headline()
	a.printf("%s\n", a.color.Bold(a.toned(tone, headline)))
	if total := v.Total(); v.Requests > 0 {
		a.printf("%s, %s. Named robots made %s, of which %s disallowed.\n",
			term.Count(v.Requests, "request"), v.period(), term.Number(total.Requests), term.Number(total.Disallowed))
	}
	a.printRobotTables(v)
	a.printEvidence(v)
	a.printSnoopers(v)
	if len(v.Robots) > 0 {
		a.printf("\n")
		for _, caveat := range append([]string{"Activity has a bar for each " + v.barSpan() + ", to each robot's own scale."}, v.caveats()...) {
			a.printf("%s\n", a.color.Dim(caveat))
		}
	}
}

func (a *app) toned(tone report.Tone, text string) string {
	switch tone {
	case report.Bad:
		return a.color.Bad(text)
	case report.Warning:
		return a.color.Warn(text)
	case report.Good:
		return a.color.Good(text)
	case report.Muted:
		return a.color.Dim(text)
	}
	return text
}

// printRobotTables lays all rows out as one table, so that the sections line up.
func (a *app) printRobotTables(v logsView) {
	var rows [][]string
	before := map[int]string{} // text above a row
	for _, conduct := range accesslog.Conducts {
		some, said := v.robotsThat(conduct), conducts[conduct]
		if len(some) == 0 {
			continue
		}
		before[len(rows)] += strings.TrimRight("\n"+a.color.Bold(a.toned(said.tone, said.title+"."))+" "+a.color.Dim(said.meaning), " ") + "\n"
		heading := []string{"Claims to be", "Requests", "Disallowed", "robots.txt", "Crawl-delay", "Activity"}
		if v.Checked {
			heading[0] = "Robot"
		}
		for i := range heading {
			heading[i] = a.color.Dim(heading[i])
		}
		rows = append(rows, heading)
		first, rest := firstOf(some, len(some), v.most(mostRobotRows))
		for _, r := range first {
			rows = append(rows, a.robotRow(r, v.Checked))
		}
		if rest != "" {
			before[len(rows)] = a.leftOut(rest)
		}
	}
	for i, line := range slices.Collect(strings.Lines(term.Table("  ", rows))) {
		a.printf("%s%s", before[i], line)
	}
	a.printf("%s", before[len(rows)])
}

func (a *app) leftOut(rest string) string {
	return "  " + a.color.Dim(rest) + "\n"
}

func (a *app) robotRow(r accesslog.Robot, checked bool) []string {
	right := func(text, heading string) string {
		return strings.Repeat(" ", max(len(heading)-term.Width(text), 0)) + text
	}
	name, disallowed := r.Agent, term.Number(r.Disallowed)
	if checked {
		name = whoIs(r)
	}
	if r.Disallowed > 0 && r.Conduct.Offends() {
		disallowed = a.color.Bad(disallowed)
	}
	pace, tone := paceWords(r)
	return []string{
		term.Safe(name), right(term.Number(r.Requests), "Requests"), right(disallowed, "Disallowed"),
		readingWords(r), a.toned(tone, pace), a.sparkline(r.Activity),
	}
}

// sparkline is red where a request was disallowed.
func (a *app) sparkline(bars []accesslog.Activity) string {
	levels, peak := []rune("▁▂▃▄▅▆▇█"), peakOf(bars)
	var line strings.Builder
	for _, bar := range bars {
		if bar.Requests == 0 {
			line.WriteString(a.color.Dim("·"))
			continue
		}
		block := string(levels[(bar.Requests*int64(len(levels))-1)/peak])
		if bar.Disallowed > 0 {
			block = a.color.Bad(block)
		}
		line.WriteString(block)
	}
	return line.String()
}

func peakOf(bars []accesslog.Activity) (peak int64) {
	for _, bar := range bars {
		peak = max(peak, bar.Requests)
	}
	return peak
}

func (a *app) printEvidence(v logsView) {
	shown := slices.DeleteFunc(slices.Clone(v.Robots), func(r accesslog.Robot) bool { return !r.Conduct.Offends() && len(remarks(r)) == 0 })
	if len(shown) > 0 {
		a.printf("\n%s\n", a.color.Bold("Details"))
	}
	first, rest := firstOf(shown, len(shown), v.most(mostEvidence))
	for i, r := range first {
		if i > 0 {
			a.printf("\n")
		}
		a.printf("  %s %s\n", a.color.Bold(term.Safe(r.Agent)), a.color.Dim("("+string(r.Identity)+") from "+term.Safe(addressWords(r))))
		for _, remark := range remarks(r) {
			a.printf("    %s\n", remark)
		}
		var rules [][]string
		for _, rule := range r.Rules {
			rules = append(rules, []string{a.color.Accent("line " + strconv.Itoa(rule.Line)), term.Readable(rule.Rule), term.Count(rule.Requests, "request")})
		}
		a.printf("%s", term.Table("    ", rules))
		a.printLogLines(r.Samples[:min(len(r.Samples), 2)])
	}
	if rest != "" {
		a.printf("\n%s", a.leftOut(rest))
	}
}

func (a *app) printLogLines(lines []string) {
	for _, line := range lines {
		a.printf("    %s\n", a.color.Dim("│ "+term.Safe(line)))
	}
}

func (a *app) printSnoopers(v logsView) {
	snoopers := v.snoopers()
	if len(snoopers) > 0 {
		a.printf("\n%s\n", a.color.Bold(a.color.Bad(snoopersTitle)))
	}
	first, rest := firstOf(snoopers, len(snoopers), v.most(mostEvidence))
	for _, s := range first {
		a.printf("  %s %s: %s\n", a.color.Bold(term.Safe(s.Address)), term.Safe(s.who), term.Count(s.Disallowed, "disallowed request"))
		a.printLogLines(s.Evidence[:])
	}
	if rest != "" {
		a.printf("%s", a.leftOut(rest))
	}
}
