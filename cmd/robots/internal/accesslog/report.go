package accesslog

import (
	"slices"
	"strings"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

// A Report is what some logs show of the robots in them.
type Report struct {
	Robots      []Robot // the worst first
	Logs        []LogSummary
	Requests    int64 // to the chosen hosts
	Browsers    int64 // how many of those browsers made
	First, Last time.Time
	Chart       Chart
	Checked     bool     // identities were verified
	Warnings    []string // what was not read, not judged or not kept
}

// A Conduct is how a robot treats robots.txt.
type Conduct string

// The conducts.
const (
	BreaksWord Conduct = "breaks-its-word" // its operator says that it obeys
	Disobeys   Conduct = "disobeys"        // it has promised nothing
	Forges     Conduct = "impostor"
	Exempt     Conduct = "exempt" // its operator says that it may ignore the file
	Obeys      Conduct = "obeys"
	Unknown    Conduct = "unknown" // these may be people, or no version of the file is as old
)

// Conducts is the order of a report.
var Conducts = []Conduct{BreaksWord, Disobeys, Forges, Exempt, Obeys, Unknown}

// Offends reports whether c is one to refuse.
func (c Conduct) Offends() bool { return c == BreaksWord || c == Disobeys || c == Forges }

// A Robot is the requests made under one name with one identity.
type Robot struct {
	Agent      string  `json:"agent"`
	Requests   int64   `json:"requests"`
	Disallowed int64   `json:"disallowed"`
	Conduct    Conduct `json:"conduct"`

	Identity Identity         `json:"identity"`
	Operator string           `json:"operator,omitempty"`
	Purposes []agents.Purpose `json:"purposes,omitempty"`
	Dialect  robots.Dialect   `json:"dialect"`

	Excused        int64 `json:"excused"`          // disallowed, but the server had told it that there is no file
	InGrace        int64 `json:"in_grace"`         // closed for less than a day
	Unjudged       int64 `json:"unjudged"`         // older than every version
	ClosedToOthers int64 `json:"closed_to_others"` // an exempt robot's requests that "*" forbids

	ReadRobotsTxt bool  `json:"read_robots_txt"`
	Readings      int64 `json:"robots_txt_requests"`

	CrawlDelay int   `json:"crawl_delay,omitempty"` // seconds
	Pace       Pace  `json:"pace,omitempty"`
	Gaps       int64 `json:"gaps"` // between requests, while a delay was asked
	ShortGaps  int64 `json:"short_gaps"`

	First         time.Time    `json:"first,omitzero"`
	Last          time.Time    `json:"last,omitzero"`
	Rules         []BrokenRule `json:"rules"`
	Samples       []string     `json:"samples"`
	AddressCount  int          `json:"address_count"`
	Addresses     []Address    `json:"addresses"`
	Snoopers      []Snooper    `json:"snoopers"`
	DetailDropped bool         `json:"detail_dropped"` // a bound cut its addresses, gaps or snoopers short
	Activity      []Activity   `json:"-"`              // one for each bar of the chart
}

func blankRobot(name string) Robot {
	return Robot{
		Agent: name, Conduct: Unknown, Identity: Claimed, Dialect: robots.RFC9309,
		Rules: []BrokenRule{}, Samples: []string{}, Addresses: []Address{}, Snoopers: []Snooper{},
	}
}

// A BrokenRule counts the requests that one rule forbade.
type BrokenRule struct {
	Rule     string `json:"rule"`
	Line     int    `json:"line"` // in the latest version under which it was broken
	Requests int64  `json:"requests"`
}

// An Address counts the requests of one client.
type Address struct {
	Address    string `json:"address"`
	Requests   int64  `json:"requests"`
	Disallowed int64  `json:"disallowed"`
}

// Activity counts the requests in one bar of a chart.
type Activity struct{ Requests, Disallowed int64 }

func addActivity(sum, more []Activity) {
	for i, bar := range more {
		sum[i].Requests += bar.Requests
		sum[i].Disallowed += bar.Disallowed
	}
}

// A Chart divides the time of the logs into bars.
type Chart struct {
	Start, Step int64 // Unix time, seconds
	Bars        int
}

const maxBars = 32

func newChart(first, last int64) Chart {
	const minute, hour, day = 60, 60 * 60, 24 * 60 * 60
	steps := []int64{1, 10, minute, 5 * minute, 15 * minute, hour, 3 * hour, 6 * hour, 12 * hour, day, 2 * day, 7 * day}
	for step := steps[0]; ; {
		start := first - (first%step+step)%step
		if bars := (last-start)/step + 1; bars <= maxBars {
			return Chart{start, step, int(bars)}
		}
		if steps = steps[min(1, len(steps)):]; len(steps) > 0 {
			step = steps[0]
		} else {
			step *= 2
		}
	}
}

func (c *Chart) bar(unix int64) int { return int((unix - c.Start) / c.Step) }

// Time returns when a bar starts.
func (c Chart) Time(bar int) time.Time { return utc(c.Start + int64(bar)*c.Step) }

// A LogSummary says how much of a log was understood.
type LogSummary struct {
	Name               string
	Requests, Unparsed int64
	FirstUnparsed      string
	FirstUnparsedLine  int64
	Damage             error // what ended an archive early
}

func (l *LogSummary) reject(number int64, line string) {
	if l.Unparsed++; l.Unparsed == 1 || number < l.FirstUnparsedLine {
		l.FirstUnparsedLine, l.FirstUnparsed = number, strings.Clone(clip(line, 200))
	}
}

func (l *LogSummary) add(part LogSummary) {
	if part.Unparsed > 0 {
		l.reject(part.FirstUnparsedLine, part.FirstUnparsed)
		l.Unparsed += part.Unparsed - 1
	}
	l.Requests += part.Requests
}

// Total adds up all robots.
func (r *Report) Total() Robot {
	total := Robot{Activity: make([]Activity, r.Chart.Bars)}
	for _, robot := range r.Robots {
		if robot.Agent != Browser && robot.Agent != Anonymous {
			total.Requests += robot.Requests
			total.Disallowed += robot.Disallowed
			addActivity(total.Activity, robot.Activity)
		}
	}
	return total
}

// HasOffenders reports whether any robot disobeys or forges its name, or any client snoops.
func (r *Report) HasOffenders() bool {
	return slices.ContainsFunc(r.Robots, func(r Robot) bool { return r.Conduct.Offends() || len(r.Snoopers) > 0 })
}
