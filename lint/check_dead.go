package lint

import (
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/glob"
)

// A defeat says why a rule never decides.
type defeat struct {
	winner   *line // nil if no robot requests a URL that the rule matches
	url      string
	audience *audience
}

// checkDeadRules reports the rules that decide no URL for any of their readers.
func checkDeadRules(p *pass) {
	defeats, defeatedFor := map[*line]defeat{}, map[*line]int{}
	for _, a := range p.audiences {
		found := p.defeats(a, a.readers[0].dialect, nil)
		for _, r := range a.readers[1:] {
			if len(found) > 0 {
				found = p.defeats(a, r.dialect, found)
			}
		}
		for l, d := range found {
			defeats[l] = d
			defeatedFor[l]++
		}
	}
	for _, g := range p.groups {
		left := len(g.rules)
		for _, l := range g.rules {
			d, dead := defeats[l]
			if !dead || defeatedFor[l] < len(g.audiences) || l.faulty {
				continue
			}
			l.dead = true
			if d.winner != nil && d.winner.field == l.field {
				// Without its last rule, a group would join the next.
				if left == 1 || isSecondSpelling(l, d.winner) {
					continue
				}
				left--
			}
			p.reportDead(l, d)
		}
	}
}

// isSecondSpelling reports a pair such as "%2B" and "%2b", written for readers that tell the two apart.
func isSecondSpelling(a, b *line) bool {
	return a.value != b.value && (a.spare || b.spare || strings.EqualFold(a.value, b.value))
}

// defeats returns the rules that are dead in a dialect: among suspects, unless that is nil.
func (p *pass) defeats(a *audience, d robots.Dialect, suspects map[*line]defeat) map[*line]defeat {
	policy := a.in(d)
	found, deciding := map[*line]defeat{}, map[*line]bool{}
	for _, rule := range policy.Rules() {
		if rule.Line == 0 || rule.Value == "" {
			continue
		}
		l := a.line(rule)
		if _, suspect := suspects[l]; suspects != nil && !suspect || !p.afford(verdictCost(a)) {
			continue
		}
		if why, dead := p.defeatOf(a, policy, rule); dead && !deciding[l] {
			found[l] = why
		} else if !dead && rule.Allow {
			deciding[l] = true // to Google, an Allow of index.html is two rules
			delete(found, l)
		}
	}
	return found
}

func (p *pass) defeatOf(a *audience, policy *robots.Policy, rule robots.Rule) (why defeat, dead bool) {
	// No rule holds this filler, so what beats the rule on this URL beats it on all.
	probe := "/" + strings.ReplaceAll(strings.TrimPrefix(glob.Shape(rule.Pattern), "/"), glob.Gap, "%00")
	winner := policy.Explain(probe).Rule
	if winner.Line == rule.Line || !p.afford(exampleCost(a, rule)) {
		return why, false
	}
	if _, decides := diff.Example(policy, rule); decides {
		return why, false
	}
	if policy.Dialect().Path(probe) != probe {
		return defeat{audience: a}, isASCII(rule.Pattern)
	}
	if winner.Line == 0 || !glob.Covers(winner.Pattern, rule.Pattern) {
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
		r := p.report(deadRule, "repeat", l, args...).level(Info).shownBy(d.url)
		if p.repeatsInBlock(l, d.winner) {
			r.fixSafely(l.drop())
		} else {
			r.fixIfSafe(l.drop())
		}
	case same:
		p.report(deadRule, "covered", l, args...).level(Info).shownBy(d.url).fixIfSafe(l.drop())
	default:
		p.report(deadRule, "beaten", l, args...).shownBy(d.url).affects(d.audience.labels()...)
	}
}

// repeatsInBlock reports whether every dialect that reads l has read first, its twin, just before.
func (p *pass) repeatsInBlock(l, first *line) bool {
	if first.group != l.group || first.Number > l.Number || len(p.lines) >= yandexRules {
		return false
	}
	// To some dialect, a faulty line may start a group. Deleting between a CR and an LF would join the two.
	return !slices.ContainsFunc(p.lines[first.Number-1:l.Number], func(l *line) bool { return l.faulty || l.Break == "\r" })
}
