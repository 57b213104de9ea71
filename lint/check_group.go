package lint

import (
	"slices"
	"strings"
	"sync"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/scan"
)

func checkOutsideGroup(p *pass) {
	var stray []*line
	for _, l := range p.lines {
		if l.group != nil || l.void && !l.field.IsRule() {
			break // a run-on line may hold the User-agent
		}
		if l.field.IsRule() {
			stray = append(stray, l)
		}
	}
	if stray == nil {
		return
	}
	url := blockedURL(policyOf(robots.RFC9309, stray, (*line).String))
	r := p.report(ruleOutsideGroup, "stray", stray[0], "count", len(stray)).markContent().shownBy(url)
	if url == "" {
		r.level(Warning) // nothing that was to be closed is left open
	}
	if !slices.ContainsFunc(stray, closesAll) {
		r.fixUnsafely(p.insertAbove(stray[0], strings.TrimSpace(anyRobot)))
	}
}

func closesAll(l *line) bool { return l.field == scan.Disallow && l.value != "" && matchesAll(l.value) }

// blockedBy returns a URL that the rules of g alone disallow, or nothing.
func blockedBy(g *group) string {
	return blockedURL(policyOf(robots.RFC9309, g.soundRules(), (*line).String))
}

func checkJoined(p *pass) {
	urls := map[*group]string{}
	for _, g := range p.groups {
		if g.joins == nil {
			continue
		}
		if _, done := urls[g.joins]; !done {
			urls[g.joins] = blockedBy(g.joins)
		}
		isStranger := func(a *audience) bool { return !a.reads(g.joins) }
		if urls[g.joins] == "" || !slices.ContainsFunc(g.audiences, isStranger) {
			continue // the rules close nothing, or are the robot's anyway
		}
		name, other := g.agents[0], g.joins.agents[0]
		r := p.report(joinedGroups, "joined", name, "name", name.value, "line", other.Number, "other", other.value).shownBy(urls[g.joins])
		r.affects(p.enginesThat(func(e *engine) bool { return e.reads(g) && !e.policy.Allowed(r.URL) })...)
		p.offerOwnRules(r, g)
	}
}

// offerOwnRules gives a group with no rules those that it was meant to have: the rules of "*".
func (p *pass) offerOwnRules(r *report, g *group) {
	rules := []string{"Disallow:"}
	switch star := p.star(); {
	case slices.ContainsFunc(g.audiences, func(a *audience) bool { return len(a.rules) > 0 }):
		rules = []string{"Allow:"} // Yandex would read an empty Disallow as "Allow: /", against the other rules
	case star == nil || len(star.rules) == 0 || star.closesAll:
	case star.size > 1000:
		return // which of so many rules should bind the robot is for the owner to say
	default:
		rules = nil
		for _, l := range star.rules {
			rules = append(rules, l.String())
		}
	}
	r.fixUnsafely(p.insertBelow(g.last, rules...))
}

func checkBlankLines(p *pass) {
	for _, g := range p.groups {
		if len(g.rules) == 0 {
			continue
		}
		checkSplitNames(p, g)
		blanks := blankLines(p.between(g.agents[len(g.agents)-1], g.rules[len(g.rules)-1]))
		if len(blanks) == 0 {
			continue
		}
		r := p.report(blankLineInGroup, "rules", blanks[0], "name", g.agents[0].value).affects(p.lang.Text("lint.reader.draft1996"))
		if lost := slices.IndexFunc(g.rules, func(l *line) bool { return l.Number > r.Line && l.field == scan.Disallow && !l.void }); lost >= 0 {
			r.shownBy(g.rules[lost].sample())
		}
		r.fixIfSafe(removeAll(blanks)...)
	}
}

// checkSplitNames finds the last gap among User-agent lines: Yandex gives no rules to the names above it.
func checkSplitNames(p *pass, g *group) {
	isGap := func(l *line) bool { return !l.hasContent() }
	var gaps []*line
	if len(g.agents) > 1 {
		gaps = slices.DeleteFunc(slices.Clone(p.between(g.agents[0], g.agents[len(g.agents)-1])), func(l *line) bool { return !isGap(l) })
	}
	if len(gaps) == 0 {
		return
	}
	e, blanks, url := p.engines[yandex], blankLines(gaps), blockedBy(g)
	lost := e.reads(g) && url != "" && e.policy.Allowed(url)
	if len(blanks) == 0 {
		if lost {
			p.report(blankLineInGroup, "comment", gaps[len(gaps)-1]).level(Warning).affects(e.label).shownBy(url).mark(0, len(gaps[len(gaps)-1].Text))
		}
		return
	}
	r := p.report(blankLineInGroup, "names", blanks[0], "name", g.agents[0].value).level(Warning).shownBy(url)
	r.affects(p.lang.Text("lint.reader.draft1996"))
	if lost {
		r.Engines = slices.Insert(r.Engines, 0, e.label)
	}
	// A comment would go on parting the names. And the gap may be all that keeps the site open to Yandex.
	if len(blanks) == len(gaps) && (!lost || !slices.ContainsFunc(g.rules, closesAll)) {
		r.fixUnsafely(removeAll(blanks)...)
	}
}

func blankLines(lines []*line) (blanks []*line) {
	for _, l := range lines {
		if l.field == scan.Blank && !l.faulty {
			blanks = append(blanks, l)
		}
	}
	return blanks
}

func removeAll(lines []*line) (edits []Edit) {
	for _, l := range lines {
		edits = append(edits, l.remove())
	}
	return edits
}

func checkMissingBlank(p *pass) {
	for i := 1; i < len(p.groups); i++ {
		above, first := p.groups[i-1], p.groups[i].agents[0]
		isBlank := func(l *line) bool { return l.field == scan.Blank }
		if len(above.rules) == 0 || first.faulty || slices.ContainsFunc(p.between(above.last, first), isBlank) {
			continue
		}
		r := p.report(missingBlankLine, "missing", first).markContent()
		edit := p.insertBelow(p.lines[p.withComments(first).Number-2], "")
		// After a well-spelled rule every dialect starts a new group here, blank line or not.
		if above.rules[0].faulty || len(p.text) > robots.MaxSize/2 {
			r.fixIfSafe(edit)
		} else {
			r.fixSafely(edit)
		}
	}
}

func checkGroupOrder(p *pass) {
	star := p.star()
	if star == nil {
		return
	}
	first := star.groups[0]
	for _, a := range p.audiences {
		name := a.agents[0]
		if name.Number < first.agents[0].Number || a.groups[0] == first {
			continue
		}
		url := p.difference(star, a)
		if url == "" {
			continue
		}
		r := p.report(groupOrder, "below", name, "name", name.value, "line", star.agents[0].Number)
		r.shownBy(url).affects(p.lang.Text("lint.reader.first-match"))
		if len(star.groups) == 1 {
			r.fixIfSafe(p.moveToEnd(first)...)
		}
		return // one move mends it for all
	}
}

// difference returns a URL on which the verdicts of two audiences differ, or nothing.
func (p *pass) difference(a, b *audience) string {
	first, second := a.in(robots.RFC9309), b.in(robots.RFC9309)
	if first.Allowed("/") != second.Allowed("/") {
		return "/"
	}
	if changes := p.changes(first, second); len(changes) > 0 {
		return changes[0].URL
	}
	return ""
}

// moveToEnd puts g, with the comments above it, below the last group.
func (p *pass) moveToEnd(g *group) []Edit {
	first := p.withComments(g.agents[0])
	if first.Number == 1 {
		first = g.agents[0] // those are the file's heading
	}
	texts := []string{""}
	for _, l := range p.lines[first.Number-1 : g.last.Number] {
		texts = append(texts, l.Text)
	}
	end := g.last
	for p.lines[end.Number].field == scan.Blank {
		end = p.lines[end.Number]
	}
	return []Edit{{Span: Span{first.Offset, end.end()}}, p.insertBelow(p.groups[len(p.groups)-1].last, texts...)}
}

func checkDroppedRules(p *pass) {
	star := p.star()
	if star == nil || len(p.audiences) == 1 {
		return
	}
	general := star.in(robots.RFC9309)
	closed := sync.OnceValue(func() []string { return slices.Collect(blockedURLs(general)) })
	for _, a := range p.audiences {
		named := slices.IndexFunc(a.agents, func(l *line) bool { return !agents.Named(l.value).IgnoresStar })
		if a == star || named < 0 || !mayDropRules(a, star) || !p.afford(len(closed())*verdictCost(a)) {
			continue
		}
		var opened []string
		for _, url := range closed() {
			// An Allow of the path in so many words is no oversight.
			if verdict := a.in(robots.RFC9309).Explain(url); verdict.Allowed && (verdict.Reason != robots.Matched || matchesAll(verdict.Rule.Pattern)) {
				opened = append(opened, url)
			}
		}
		if opened == nil {
			continue
		}
		name, rule := a.agents[named], star.line(general.Explain(opened[0]).Rule)
		r := p.report(groupDropsRules, "drops", name, "name", name.value, "count", len(opened), "rule", rule.String(), "line", rule.Number)
		r.shownBy(opened[0]).affects(a.labels()...)
		if len(a.rules) == 0 && !star.closesAll {
			p.offerOwnRules(r, a.groups[0])
		}
	}
}

// mayDropRules is false where a plainly means to differ from "*", or has a fault of its own.
func mayDropRules(a, star *audience) bool {
	if slices.ContainsFunc(a.groups, func(g *group) bool { return g.joins != nil || len(g.rules) > 0 && len(a.rules) == 0 }) || a.closesAll {
		return false
	}
	closes := slices.ContainsFunc(a.rules, func(l *line) bool { return l.field == scan.Disallow && l.value != "" })
	opensAll := slices.ContainsFunc(a.rules, func(l *line) bool { return l.value == "" || matchesAll(l.value) })
	if closes {
		return !star.closesAll // else the file lets in only the robots it names
	}
	return !opensAll
}
