package lint

import (
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/diff"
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
func blockedBy(g *group) string { return blockedURL(newAudience([]*group{g}).in(robots.RFC9309)) }

func checkJoined(p *pass) {
	urls := map[*group]string{}
	for _, g := range p.groups {
		if g.joins == nil {
			continue
		}
		if _, done := urls[g.joins]; !done {
			urls[g.joins] = blockedBy(g.joins)
		}
		if urls[g.joins] == "" || len(p.audiencesOf(g)) > 0 && !slices.ContainsFunc(p.audiencesOf(g), func(a *audience) bool { return !slices.Contains(a.groups, g.joins) }) {
			continue // the rules close nothing, or are the robot's anyway
		}
		r := p.report(joinedGroups, "joined", g.agents[0], "name", g.agents[0].value, "line", g.joins.agents[0].Number, "other", g.joins.agents[0].value)
		r.shownBy(urls[g.joins]).affects(p.enginesThat(func(e *engine) bool { return e.reads(g) && !e.policy.Allowed(r.URL) })...)
		r.fixUnsafely(p.insertBelow(g.last, p.rulesFor(g)...))
	}
}

func (p *pass) audiencesOf(g *group) (list []*audience) {
	for _, l := range g.agents {
		for _, name := range l.names() {
			list = append(list, p.byName[name])
		}
	}
	return list
}

// rulesFor returns what a group with no rules was meant to have: those of "*".
func (p *pass) rulesFor(g *group) (rules []string) {
	if slices.ContainsFunc(p.audiencesOf(g), func(a *audience) bool { return len(a.rules) > 0 }) {
		return []string{"Allow:"} // Yandex would read an empty Disallow as "Allow: /", against the other rules
	}
	if star := p.star(); star != nil && !slices.ContainsFunc(star.rules, closesAll) {
		for _, l := range star.rules {
			rules = append(rules, l.String())
		}
	}
	if rules == nil {
		return []string{"Disallow:"}
	}
	return rules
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
	if r.affects(p.lang.Text("lint.reader.draft1996")); lost {
		r.affects(e.label, r.Engines[0])
	}
	// The gap may be all that keeps the site open to Yandex.
	if !lost || !slices.ContainsFunc(g.rules, closesAll) {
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
		if len(above.rules) == 0 || first.faulty || slices.ContainsFunc(p.between(above.last, first), func(l *line) bool { return l.field == scan.Blank }) {
			continue
		}
		r := p.report(missingBlankLine, "missing", first).markContent()
		// After a well-spelled rule every dialect starts a new group here, blank line or not.
		if edit := p.insertBelow(p.lines[p.withComments(first).Number-2], ""); above.rules[0].faulty || len(p.text) > robots.MaxSize/2 {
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
		changes := diff.Policies(star.in(robots.RFC9309), a.in(robots.RFC9309)).Changes
		if len(changes) == 0 {
			continue
		}
		r := p.report(groupOrder, "below", name, "name", name.value, "line", star.agents[0].Number)
		r.shownBy(changes[0].URL).affects(p.lang.Text("lint.reader.first-match"))
		if len(star.groups) == 1 {
			r.fixIfSafe(p.moveToEnd(first)...)
		}
		return // one move mends it for all
	}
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
	var closed []string // a URL for each Disallow of "*"
	for _, a := range p.audiences {
		name := slices.IndexFunc(a.agents, func(l *line) bool { return !agents.Named(l.value).IgnoresStar })
		if a == star || name < 0 || !mayDropRules(a, star) {
			continue
		}
		if closed == nil {
			closed = closedURLs(star)
		}
		var opened []string
		for _, url := range closed {
			if verdict := a.in(robots.RFC9309).Explain(url); verdict.Allowed && (verdict.Reason != robots.Matched || matchesAll(verdict.Rule.Pattern)) {
				opened = append(opened, url)
			}
		}
		if opened == nil {
			continue
		}
		rule := star.line(star.in(robots.RFC9309).Explain(opened[0]).Rule)
		r := p.report(groupDropsRules, "drops", a.agents[name], "name", a.agents[name].value, "count", len(opened), "rule", rule.String(), "line", rule.Number)
		if r.shownBy(opened[0]).affects(a.labels()...); len(a.rules) == 0 && len(a.groups[0].rules) == 0 && !slices.ContainsFunc(star.rules, closesAll) {
			r.fixUnsafely(p.insertBelow(a.groups[0].last, p.rulesFor(a.groups[0])...))
		}
	}
}

// mayDropRules is false where a plainly means to differ from "*", or has a fault of its own.
func mayDropRules(a, star *audience) bool {
	if slices.ContainsFunc(a.groups, func(g *group) bool { return g.joins != nil || len(g.rules) > 0 && len(a.rules) == 0 }) ||
		slices.ContainsFunc(a.rules, closesAll) {
		return false
	}
	closes := slices.ContainsFunc(a.rules, func(l *line) bool { return l.field == scan.Disallow && l.value != "" })
	opensAll := slices.ContainsFunc(a.rules, func(l *line) bool { return l.value == "" || matchesAll(l.value) })
	if closes {
		return !slices.ContainsFunc(star.rules, closesAll) // else the file lets in only the robots it names
	}
	return !opensAll
}

// closedURLs returns a URL for each Disallow that decides one, in file order.
func closedURLs(a *audience) []string {
	urls, policy := []string{}, a.in(robots.RFC9309)
	rules := policy.Rules()
	slices.SortFunc(rules, func(a, b robots.Rule) int { return a.Line - b.Line })
	for _, rule := range rules {
		if !rule.Allow {
			if url, ok := diff.Example(policy, rule); ok {
				urls = append(urls, url)
			}
		}
	}
	return urls
}
