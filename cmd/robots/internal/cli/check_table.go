package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/cmd/robots/internal/term"
)

// mostColumns is how many robots fit side by side.
const mostColumns = 6

// A verdictTable has a row for each URL. The URL comes last, so that rows line
// up without waiting for the longest.
type verdictTable struct {
	*app
	robots                 []agents.Robot
	names                  []string
	cells                  map[tableCell]string
	urls, blocked, unequal int
}

type tableCell struct {
	column, line int
	allowed      bool
}

func (a *app) newVerdictTable(asked []agents.Robot) *verdictTable {
	t := &verdictTable{app: a, robots: asked, names: answer.Names(asked), cells: map[tableCell]string{}}
	for i, name := range t.names {
		t.names[i] = term.Safe(strings.Replace(name, "any other robot", "any other", 1))
	}
	return t
}

func (t *verdictTable) print(p *panel, url string) {
	blocked := 0
	for i := range p.verdicts {
		if !p.verdicts[i].Allowed {
			blocked++
		}
	}
	mark := "  "
	if 0 < blocked && blocked < len(p.verdicts) {
		mark = t.color.Warn("≠ ")
		t.unequal++
	}
	t.urls, t.blocked = t.urls+1, t.blocked+min(blocked, 1)
	if len(t.robots) > mostColumns {
		t.printServed(p)
		t.printList(p, url)
		return
	}
	if t.urls == 1 {
		for i, name := range t.names {
			t.printf("%s", t.pad(i, t.color.Bold(name)))
		}
		t.printf("  %s\n", t.color.Bold("URL"))
	}
	t.printServed(p)
	for i := range p.verdicts {
		_, _ = t.stdout.WriteString(t.cell(tableCell{i, p.verdicts[i].Rule.Line, p.verdicts[i].Allowed}))
	}
	_, _ = t.stdout.WriteString(mark + term.Readable(url) + "\n")
}

// printServed tells how a site gave its file, above the site's first URL.
func (t *verdictTable) printServed(p *panel) {
	if r := p.source.response; r != nil && !p.shown {
		p.shown = true
		t.printf("%s\n", t.color.Dim(term.Safe(served(r))))
	}
}

func (t *verdictTable) pad(column int, text string) string {
	return term.Pad(text, max(term.Width(t.names[column]), len("blocked:123"))) + "  "
}

func (t *verdictTable) cell(c tableCell) string {
	text, ok := t.cells[c]
	if !ok {
		text = t.pad(c.column, t.verdictAt(c.allowed, c.line))
		t.cells[c] = text
	}
	return text
}

func (t *verdictTable) verdictAt(allowed bool, line int) string {
	if line == 0 {
		return t.color.Verdict(allowed)
	}
	return t.color.Verdict(allowed) + t.color.Dim(":"+strconv.Itoa(line))
}

// printList names the robots of each verdict, where they are too many for columns.
func (t *verdictTable) printList(p *panel, url string) {
	t.printf("%s\n", t.color.Bold(term.Readable(url)))
	for _, alike := range groupBy(len(p.verdicts), func(i int) string { return t.verdictAt(p.verdicts[i].Allowed, p.verdicts[i].Rule.Line) }) {
		t.printf("  %s  %s\n", term.Pad(alike.key, len("blocked:123")), strings.Join(pick(t.names, alike.members), ", "))
	}
}

func (t *verdictTable) finish() {
	if t.urls == 0 {
		return
	}
	summary := term.Count(t.urls, "URL") + ", " + term.Number(t.blocked) + " blocked"
	if t.unequal > 0 {
		summary += ", " + term.Number(t.unequal) + " of them not for every robot (≠)"
	}
	t.printf("\n%s. %s\n", summary, t.color.Dim("A number is the deciding line."))
	t.printCaveats(t.robots)
}

// printCaveats names the robots whose verdicts are less than certain.
func (a *app) printCaveats(asked []agents.Robot) {
	caveat := func(text string, applies func(agents.Robot) bool) {
		if some := slices.DeleteFunc(slices.Clone(asked), func(r agents.Robot) bool { return !applies(r) }); len(some) > 0 {
			a.printf("%s\n", a.color.Dim(text+": "+term.Safe(term.List(answer.Names(some), 6))+"."))
		}
	}
	caveat("Assumed to read as "+robots.RFC9309.String(), func(r agents.Robot) bool { return r.DialectAssumed })
	caveat("May ignore robots.txt", func(r agents.Robot) bool { return r.ObeysRobots == agents.No })
}

type group[K comparable] struct {
	key     K
	members []int
}

// groupBy gathers the numbers below n by key, in order of first appearance.
func groupBy[K comparable](n int, key func(int) K) (groups []group[K]) {
	places := map[K]int{}
	for i := range n {
		k := key(i)
		if _, ok := places[k]; !ok {
			places[k], groups = len(groups), append(groups, group[K]{key: k})
		}
		groups[places[k]].members = append(groups[places[k]].members, i)
	}
	return groups
}

func pick[T any](all []T, members []int) (picked []T) {
	for _, i := range members {
		picked = append(picked, all[i])
	}
	return picked
}
