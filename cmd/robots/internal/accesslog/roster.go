package accesslog

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/robots/robots/agents"
)

// A roster turns sorted records into the robots of a report, one name at a time.
type roster struct {
	chart    *Chart
	limits   *limits
	verifier *Verifier

	key     string
	name    string
	robot   agents.Robot
	inquiry *inquiry
	waiting []visit // to be verified together
	tallies []*tally

	listed, strangers []Robot // in and outside the catalogue
	others            Robot
	otherCount        int64
	snooperRoom       int
}

// verifyTogether is how many requests wait, so that their addresses are looked up at once.
const verifyTogether = 4096

func (r *roster) add(ctx context.Context, rec *record) {
	var v visit
	v.decode(rec)
	if rec.key != r.key {
		r.endName(ctx)
		r.key, r.name = rec.key, strings.Clone(v.name)
		if r.robot = robotNamed(cmp.Or(r.name, r.key)); r.name == "" {
			r.name = r.robot.Token
		}
		r.inquiry = r.verifier.inquire(ctx, r.robot)
	}
	if r.inquiry == nil {
		r.tally(Claimed).add(&v)
	} else if r.waiting = append(r.waiting, v); len(r.waiting) == verifyTogether {
		r.verify(ctx)
	}
}

func (r *roster) verify(ctx context.Context) {
	r.inquiry.lookUp(ctx, r.waiting)
	for i := range r.waiting {
		r.tally(r.inquiry.identity(&r.waiting[i])).add(&r.waiting[i])
	}
	r.waiting = r.waiting[:0]
}

func (r *roster) tally(identity Identity) *tally {
	for _, t := range r.tallies {
		if t.Identity == identity {
			return t
		}
	}
	r.tallies = append(r.tallies, newTally(r.robot, r.name, identity, r.chart, r.limits))
	return r.tallies[len(r.tallies)-1]
}

func (r *roster) endName(ctx context.Context) {
	if len(r.waiting) > 0 {
		r.verify(ctx)
	}
	for _, t := range r.tallies {
		switch {
		case t.Agent == Browser:
			if len(t.watch.snoopers) > 0 {
				r.listed = append(r.listed, onlySnoopers(t.finish()))
			}
		case t.Operator != "" || t.Agent == Anonymous || t.Agent == Unnamed:
			r.listed = append(r.listed, r.finish(t))
		case r.outranked(&t.Robot):
			r.lump(&t.Robot)
		default:
			if r.strangers = append(r.strangers, r.finish(t)); len(r.strangers) >= 2*r.limits.strangers {
				r.trim()
			}
		}
	}
	r.tallies = r.tallies[:0]
}

// finish shares one bound on snoopers among all robots. Each may keep its worst.
func (r *roster) finish(t *tally) Robot {
	robot := t.finish()
	if keep := max(r.snooperRoom, 1); len(robot.Snoopers) > keep {
		robot.Snoopers, robot.DetailDropped = slices.Clone(robot.Snoopers[:keep]), true
	}
	r.snooperRoom -= len(robot.Snoopers)
	return robot
}

// onlySnoopers leaves people out: what they fetch is not for robots.txt to say.
func onlySnoopers(all Robot) Robot {
	r := blankRobot(Browser)
	r.Snoopers, r.DetailDropped, r.ReadRobotsTxt, r.AddressCount = all.Snoopers, all.DetailDropped, true, len(all.Snoopers)
	for _, s := range r.Snoopers {
		r.Readings++
		r.Disallowed += s.Disallowed
	}
	r.Requests = r.Readings + r.Disallowed
	return r
}

// outranked reports whether the last trim already kept enough robots that matter more.
func (r *roster) outranked(robot *Robot) bool {
	return r.otherCount > 0 && byWeight(*robot, r.strangers[r.limits.strangers-1]) > 0
}

func (r *roster) trim() {
	slices.SortFunc(r.strangers, byWeight)
	keep := min(len(r.strangers), r.limits.strangers)
	for i := range r.strangers[keep:] {
		r.lump(&r.strangers[keep+i])
	}
	r.strangers = slices.Delete(r.strangers, keep, len(r.strangers))
}

func (r *roster) lump(robot *Robot) {
	if r.otherCount++; r.otherCount == 1 {
		r.others = blankRobot(Others)
		r.others.Activity, r.others.DetailDropped = make([]Activity, r.chart.Bars), true
	}
	o := &r.others
	o.Requests += robot.Requests
	o.Disallowed += robot.Disallowed
	o.Excused += robot.Excused
	o.InGrace += robot.InGrace
	o.Unjudged += robot.Unjudged
	o.Readings += robot.Readings
	o.ReadRobotsTxt = o.Readings > 0
	addActivity(o.Activity, robot.Activity)
}

func (r *roster) robots(ctx context.Context) []Robot {
	r.endName(ctx)
	r.trim()
	all := slices.Concat(r.listed, r.strangers)
	slices.SortFunc(all, func(a, b Robot) int {
		return cmp.Or(cmp.Compare(slices.Index(Conducts, a.Conduct), slices.Index(Conducts, b.Conduct)), byWeight(a, b))
	})
	if r.otherCount > 0 {
		all = append(all, r.others)
	}
	return all
}

func byWeight(a, b Robot) int {
	return cmp.Or(cmp.Compare(b.Disallowed, a.Disallowed), cmp.Compare(b.Requests, a.Requests),
		strings.Compare(a.Agent, b.Agent), cmp.Compare(a.Identity, b.Identity))
}
