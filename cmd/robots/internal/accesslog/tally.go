package accesslog

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/robots/robots/agents"
)

// How much of each kind of evidence a robot keeps.
const (
	topRules     = 5
	topSamples   = 3
	topAddresses = 10
	topImpostors = 1000
)

// A tally adds up the requests of one name and identity, which come in order of time.
type tally struct {
	Robot
	robot   agents.Robot
	chart   *Chart
	limits  *limits
	first   int64
	last    int64
	refusal int64 // when robots.txt last seemed to be absent; zero once it is served

	addresses map[string]*Address
	crowded   bool
	rules     map[string]*brokenRule
	pacer     pacer
	watch     watch
}

type brokenRule struct {
	BrokenRule
	samples []sample
}

type sample struct {
	time int64
	line string
}

func (a sample) compare(b sample) int {
	return cmp.Or(cmp.Compare(a.time, b.time), strings.Compare(a.line, b.line))
}

func newTally(robot agents.Robot, name string, identity Identity, chart *Chart, l *limits) *tally {
	return &tally{
		Robot: Robot{
			Agent: name, Identity: identity, Operator: robot.Operator, Purposes: robot.Purposes, Dialect: robot.Dialect,
			Activity: make([]Activity, chart.Bars),
		},
		robot: robot, chart: chart, limits: l, addresses: map[string]*Address{},
		pacer: pacer{windows: habits[robot.Token].windows, room: l.addresses}, watch: watch{limits: l},
	}
}

func (t *tally) add(v *visit) {
	if t.Requests++; t.Requests == 1 {
		t.first = v.time
	}
	t.last = v.time
	if v.name != "" && v.name < t.Agent {
		t.Agent = strings.Clone(v.name)
	}
	bar, address := &t.Activity[t.chart.bar(v.time)], t.address(v.address)
	bar.Requests++
	address.Requests++

	bound := t.refusal == 0 || v.time > t.refusal+grace
	switch v.outcome {
	case readsFile:
		t.addReading(v)
		return
	case disallowed:
		t.Disallowed++
		bar.Disallowed++
		address.Disallowed++
		t.addRule(v)
		if !bound {
			t.Excused++
		}
	case inGrace:
		t.InGrace++
	case unjudged:
		t.Unjudged++
	case closedToOthers:
		t.ClosedToOthers++
	}
	t.watch.follow(v, bound && v.outcome == disallowed)
	if bound && v.delay > 0 && t.Agent != Browser && t.Agent != Anonymous {
		t.addGap(v)
	}
}

// addReading notes that a 4xx opens the site to the robot (RFC 9309 2.3.1.3).
// Where strangers share a name, refusing one of them does not excuse the rest.
func (t *tally) addReading(v *visit) {
	t.Readings++
	switch {
	case v.status == http.StatusNotFound || v.status == http.StatusGone ||
		t.robot.Operator != "" && (v.status == http.StatusUnauthorized || v.status == http.StatusForbidden):
		t.refusal = v.time
	case v.status < http.StatusBadRequest:
		t.refusal = 0
		t.watch.read(v)
	}
}

func (t *tally) address(name string) *Address {
	a := t.addresses[name]
	if a == nil {
		if len(t.addresses) >= t.limits.addresses {
			t.crowded = true
			return new(Address)
		}
		a = &Address{Address: strings.Clone(name)}
		t.addresses[a.Address] = a
	}
	return a
}

func (t *tally) addRule(v *visit) {
	rule := t.rules[v.rule]
	if rule == nil {
		if t.rules == nil {
			t.rules = map[string]*brokenRule{}
		}
		rule = &brokenRule{BrokenRule: BrokenRule{Rule: "Disallow: " + v.rule}}
		t.rules[strings.Clone(v.rule)] = rule
	}
	rule.Line = v.ruleLine
	rule.Requests++
	// The earliest lines, with their text to settle which.
	if at, _ := slices.BinarySearchFunc(rule.samples, sample{v.time, v.line}, sample.compare); at < topSamples {
		rule.samples = slices.Insert(rule.samples, at, sample{v.time, strings.Clone(v.line)})
		rule.samples = rule.samples[:min(len(rule.samples), topSamples)]
	}
}

func (t *tally) addGap(v *visit) {
	l := lane{host: v.host}
	if t.robot.Operator == "" || t.Identity == Impostor {
		l.address = v.address
	}
	t.CrawlDelay = v.delay
	gap, early := t.pacer.measure(l, v)
	if gap {
		t.Gaps++
	}
	if early {
		t.ShortGaps++
	}
}

func (t *tally) finish() Robot {
	r := t.Robot
	r.First, r.Last, r.ReadRobotsTxt = utc(t.first), utc(t.last), r.Readings > 0
	r.Pace = r.pace(t.robot.ObeysCrawlDelay)
	r.Conduct = r.conduct(t.robot.ObeysRobots)
	r.AddressCount, r.DetailDropped = len(t.addresses), t.crowded || t.pacer.full || t.watch.full

	keep := topAddresses
	if r.Identity == Impostor {
		keep = topImpostors
	}
	r.Addresses = top(t.addresses, keep, func(a, b *Address) int {
		return cmp.Or(cmp.Compare(b.Disallowed, a.Disallowed), cmp.Compare(b.Requests, a.Requests), strings.Compare(a.Address, b.Address))
	})
	rules := top(t.rules, topRules, func(a, b *brokenRule) int {
		return cmp.Or(cmp.Compare(b.Requests, a.Requests), cmp.Compare(a.Line, b.Line), strings.Compare(a.Rule, b.Rule))
	})
	r.Rules, r.Samples = make([]BrokenRule, len(rules)), []string{}
	for i, rule := range rules {
		r.Rules[i] = rule.BrokenRule
	}
	for rank := range topSamples { // a line for each rule, before a second for any
		for _, rule := range rules {
			if rank < len(rule.samples) && len(r.Samples) < topSamples {
				r.Samples = append(r.Samples, rule.samples[rank].line)
			}
		}
	}
	if r.Snoopers = []Snooper{}; r.Conduct != Exempt {
		r.Snoopers = top(t.watch.snoopers, t.limits.snoopers, func(a, b *Snooper) int {
			return cmp.Or(cmp.Compare(b.Disallowed, a.Disallowed), strings.Compare(a.Address, b.Address))
		})
	}
	return r
}

func (r *Robot) conduct(claim agents.Claim) Conduct {
	switch breaks := r.Disallowed > r.Excused || r.Pace == Broken; {
	case r.Identity == Impostor:
		return Forges
	case r.Agent == Anonymous || r.Agent == Browser || r.Unjudged > 0 && r.Unjudged+r.Readings == r.Requests:
		return Unknown
	case claim == agents.No:
		return Exempt
	case breaks && claim == agents.Yes:
		return BreaksWord
	case breaks:
		return Disobeys
	}
	return Obeys
}

// top returns copies of the first count values.
func top[V any](all map[string]*V, count int, compare func(a, b *V) int) []V {
	sorted := slices.SortedFunc(maps.Values(all), compare)
	kept := make([]V, min(len(sorted), count))
	for i := range kept {
		kept[i] = *sorted[i]
	}
	return kept
}
