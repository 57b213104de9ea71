package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/robots/robots/cmd/robots/internal/accesslog"
	"github.com/robots/robots/cmd/robots/internal/report"
	"github.com/robots/robots/cmd/robots/internal/term"
)

// A logsView puts a report into the words that the terminal and the web page share.
type logsView struct {
	*accesslog.Report
	files    []string
	versions []accesslog.Version
	all      bool // cut no list short
}

type conductWords struct {
	title, meaning string
	tone           report.Tone
}

var conducts = map[accesslog.Conduct]conductWords{
	accesslog.BreaksWord: {"Break their word", "Their operators say that they obey robots.txt.", report.Bad},
	accesslog.Disobeys:   {"Disobey", "They are not known to have promised anything.", report.Bad},
	accesslog.Forges:     {"Impostors", "They used a robot's name from addresses that are not its operator's.", report.Bad},
	accesslog.Exempt:     {"Say that they ignore robots.txt", "Most fetch a page because a person asked for it.", report.Warning},
	accesslog.Obeys:      {"Obey", "", report.Good},
	accesslog.Unknown:    {"Not judged", "They cannot be told apart, or came before the oldest robots.txt.", report.Muted},
}

const snoopersTitle = "Read robots.txt, then went straight to disallowed paths"

func (v logsView) robotsThat(conduct accesslog.Conduct) []accesslog.Robot {
	return slices.DeleteFunc(slices.Clone(v.Robots), func(r accesslog.Robot) bool { return r.Conduct != conduct || r.Agent == accesslog.Browser })
}

// census counts the named robots, and those of them that offend.
func (v logsView) census() (all, offenders int) {
	for _, r := range v.Robots {
		if r.Conduct != accesslog.Unknown {
			all++
		}
		if r.Conduct.Offends() {
			offenders++
		}
	}
	return all, offenders
}

// isUnjudged reports whether all that robots asked for is older than every version of the file.
func (v logsView) isUnjudged() bool {
	return slices.ContainsFunc(v.Robots, func(r accesslog.Robot) bool { return r.Unjudged > 0 }) &&
		!slices.ContainsFunc(v.Robots, func(r accesslog.Robot) bool { return r.Requests > r.Unjudged+r.Readings })
}

// most returns how many entries of a list to show.
func (v logsView) most(usual int) int {
	if v.all {
		return math.MaxInt
	}
	return usual
}

func (v logsView) headline() (string, report.Tone) {
	all, offenders := v.census()
	switch snoopers := len(v.snoopers()); {
	case offenders == 1:
		return fmt.Sprintf("1 of %s breaks the rules", term.Count(all, "robot")), report.Bad
	case offenders > 1:
		return fmt.Sprintf("%s of %s break the rules", term.Number(offenders), term.Count(all, "robot")), report.Bad
	case snoopers > 0:
		return term.Count(snoopers, "client") + " used robots.txt as a map", report.Warning
	case v.isUnjudged():
		return "No request could be judged", report.Warning
	case all == 0:
		return "There is no robot to judge", report.Info
	}
	return "No robot breaks the rules", report.Good
}

func (v logsView) period() string {
	const layout = "2006-01-02 15:04"
	if v.Requests == 0 {
		return "none"
	}
	return v.First.Format(layout) + " to " + v.Last.Format(layout) + " UTC"
}

func (v logsView) barSpan() string {
	for _, unit := range []struct {
		seconds int64
		name    string
	}{{24 * 60 * 60, "day"}, {60 * 60, "hour"}, {60, "minute"}, {1, "second"}} {
		if v.Chart.Step >= unit.seconds {
			return strings.TrimPrefix(term.Count(v.Chart.Step/unit.seconds, unit.name), "1 ")
		}
	}
	return ""
}

// caveats say what the accusations rest on.
func (v logsView) caveats() (caveats []string) {
	if !v.Checked && len(v.Robots) > 0 {
		caveats = append(caveats, "Each name is only who a client claims to be; --verify checks.")
	}
	if _, offenders := v.census(); offenders > 0 && len(v.versions) == 1 && v.versions[0].Since.IsZero() {
		caveats = append(caveats, "One robots.txt judged the whole period; if it changed, use --git or --file SOURCE@DATE.")
	}
	return caveats
}

type namedSnooper struct {
	accesslog.Snooper
	who string
}

func (v logsView) snoopers() (all []namedSnooper) {
	for _, r := range v.Robots {
		for _, s := range r.Snoopers {
			all = append(all, namedSnooper{s, whoIs(r)})
		}
	}
	slices.SortStableFunc(all, func(a, b namedSnooper) int { return cmp.Compare(b.Disallowed, a.Disallowed) })
	return all
}

func whoIs(r accesslog.Robot) string {
	switch {
	case r.Agent == accesslog.Browser:
		return "claims to be a browser"
	case strings.HasPrefix(r.Agent, "("):
		return r.Agent
	case r.Identity == accesslog.Verified:
		return "verified as " + r.Agent
	case r.Identity == accesslog.Impostor:
		return "poses as " + r.Agent
	}
	return "claims to be " + r.Agent
}

func readingWords(r accesslog.Robot) string {
	if r.ReadRobotsTxt {
		return "read"
	}
	return "not read"
}

func paceWords(r accesslog.Robot) (string, report.Tone) {
	delay := fmt.Sprintf("%d s", r.CrawlDelay)
	switch r.Pace {
	case accesslog.Kept:
		return "kept " + delay, ""
	case accesslog.Broken:
		return "broke " + delay, report.Bad
	case accesslog.NotPromised:
		return "never promised", report.Muted
	}
	return "", ""
}

// remarks are what a robot's figures leave unsaid.
func remarks(r accesslog.Robot) (said []string) {
	add := func(count int64, what string) {
		if count > 0 {
			said = append(said, term.Count(count, "request")+" "+what)
		}
	}
	if r.Pace == accesslog.Broken {
		said = append(said, fmt.Sprintf("%s of %s between requests were shorter than the Crawl-delay of %d s", term.Number(r.ShortGaps), term.Count(r.Gaps, "gap"), r.CrawlDelay))
	}
	add(r.ClosedToOthers, "went where other robots may not")
	add(r.Excused, "had an excuse: the server gave it no robots.txt")
	add(r.InGrace, "fell in the day of grace after a change")
	return said
}

func addressWords(r accesslog.Robot) string {
	const most = 3
	var shown []string
	for _, a := range r.Addresses[:min(len(r.Addresses), most)] {
		shown = append(shown, cmp.Or(a.Address, "-"))
	}
	text := strings.Join(shown, ", ")
	if more := r.AddressCount - len(shown); more > 0 && r.DetailDropped {
		text += " and at least " + term.Number(more) + " more"
	} else if more > 0 {
		text += " and " + term.Number(more) + " more"
	}
	return text
}
