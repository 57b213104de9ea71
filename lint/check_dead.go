package lint

import (
	"slices"

	"github.com/robots/robots"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/scan"
)

// A defeat says why a rule never decides.
type defeat struct {
	winner   *line // nil if no robot requests a URL that the rule matches
	url      string
	audience *audience
}

// checkDeadRules reports the rules that decide no URL for any of their readers.
func checkDeadRules(p *pass) {
	defeats, alive := map[*line]defeat{}, map[*line]bool{}
	for _, a := range p.audiences {
		found := a.defeats(a.readers[0].dialect, nil)
		for _, r := range a.readers[1:] {
			if len(found) > 0 {
				found = a.defeats(r.dialect, found)
			}
		}
		for _, l := range a.rules {
			if d, dead := found[l]; dead {
				defeats[l] = d
			} else if len(p.audiences) > 1 {
				alive[l] = true
			}
		}
	}
	for _, l := range p.lines {
		if d, dead := defeats[l]; dead && !alive[l] && !l.faulty {
			l.dead = true
			p.reportDead(l, d)
		}
	}
}

// defeats returns the rules that are dead in a dialect: among suspects, unless that is nil.
func (a *audience) defeats(d robots.Dialect, suspects map[*line]defeat) map[*line]defeat {
	policy := a.in(d)
	found, deciding := map[*line]defeat{}, map[*line]bool{}
	for _, rule := range policy.Rules() {
		if rule.Line == 0 || rule.Value == "" {
			continue
		}
		l := a.line(rule)
		if _, suspect := suspects[l]; suspects != nil && !suspect {
			continue
		}
		if why, dead := a.defeatOf(policy, rule); dead && !deciding[l] {
			found[l] = why
		} else if !dead && rule.Allow {
			deciding[l] = true // to Google, an Allow of index.html is two rules
			delete(found, l)
		}
	}
	return found
}

func (a *audience) defeatOf(policy *robots.Policy, rule robots.Rule) (why defeat, dead bool) {
	// No rule holds this filler, so what beats the rule on this URL beats it on all.
	probe := generalPath(rule.Pattern, "%00")
	winner := policy.Explain(probe).Rule
	if winner.Line == rule.Line {
		return why, false
	}
	if _, decides := diff.Example(policy, rule); decides {
		return why, false
	}
	if policy.Dialect().Path(probe) != probe {
		return defeat{audience: a}, isASCII(rule.Pattern)
	}
	if winner.Line == 0 || !covers(winner.Pattern, rule.Pattern) {
		return why, false
	}
	url, _ := diff.Overlap(rule.Pattern, "/")
	if policy.Allowed(url) != winner.Allow {
		url, _ = diff.Example(policy, winner)
	}
	return defeat{a.line(winner), url, a}, true
}

func (p *pass) reportDead(l *line, d defeat) {
	if d.winner == nil {
		p.report(deadRule, "unrequested", l, "rule", l.String())
		return
	}
	args := []any{"rule", l.String(), "winner", d.winner.String(), "line", d.winner.Number}
	switch same := d.winner.field == l.field && d.winner.value != ""; {
	case same && d.winner.value == l.value:
		if r := p.report(deadRule, "repeat", l, args...).level(Info).shownBy(d.url); p.repeatsInBlock(l, d.winner) {
			r.fixSafely(l.remove())
		} else {
			r.fixIfSafe(l.remove())
		}
	case same:
		p.report(deadRule, "covered", l, args...).level(Info).shownBy(d.url).fixIfSafe(l.remove())
	default:
		p.report(deadRule, "beaten", l, args...).shownBy(d.url).affects(d.audience.labels()...)
	}
}

// repeatsInBlock reports whether every dialect that reads l has read first, its twin, just before.
func (p *pass) repeatsInBlock(l, first *line) bool {
	return first.group == l.group && first.Number < l.Number && !first.faulty && len(p.lines) < yandexRules &&
		!slices.ContainsFunc(p.between(first, l), func(l *line) bool { return l.faulty && l.written.Field != scan.Disallow })
}
