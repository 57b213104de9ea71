package lint

import (
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/scan"
)

// A clash is a URL on which an Allow and a Disallow meet.
type clash struct {
	url             string
	allow, disallow robots.Rule
}

// clashes returns where two readings of the same rules each choose another rule.
func clashes(a, b *robots.Policy) (aAllows, bAllows []clash) {
	for _, c := range diff.Policies(a, b).Changes {
		switch {
		case c.Old.Rule.Line == 0 || c.New.Rule.Line == 0:
		case c.Old.Allowed:
			aAllows = append(aAllows, clash{c.URL, c.Old.Rule, c.New.Rule})
		default:
			bAllows = append(bAllows, clash{c.URL, c.New.Rule, c.Old.Rule})
		}
	}
	return aAllows, bAllows
}

func opens(l *line) bool { return (l.field == scan.Allow) == (l.value != "") }

// checkPrecedence finds the URLs whose verdict hangs on how a reader ranks rules.
func checkPrecedence(p *pass) {
	told := map[*line]bool{}
	for _, a := range p.audiences {
		if !slices.ContainsFunc(a.rules, opens) || !slices.ContainsFunc(a.rules, func(l *line) bool { return !opens(l) }) {
			continue
		}
		// "Allow: /" is an exception to nothing, and would hide those below it.
		inOrder := policyOf(robots.FirstMatch, a.rules, func(l *line) string {
			if l.value == "" || opens(l) && matchesAll(l.value) {
				return ""
			}
			return l.String()
		})
		defeated, unreached := clashes(inOrder, a.policy())
		p.reportDefeated(a, defeated, told)
		for i, other := range a.readers[1:] {
			if other.dialect != a.readers[i].dialect {
				first, second := clashes(a.readers[i].in(a), other.in(a))
				p.reportSplit(a, append(first, second...), told)
			}
		}
		p.reportUnreached(a, unreached, told)
	}
}

func (r reader) in(a *audience) *robots.Policy { return a.in(r.dialect) }

// verdicts returns who may fetch url, and who may not.
func (a *audience) verdicts(url string) (allowed, blocked []string) {
	for _, r := range a.readers {
		if r.in(a).Allowed(url) {
			allowed = append(allowed, r.label)
		} else {
			blocked = append(blocked, r.label)
		}
	}
	return allowed, blocked
}

// reportDefeated reports each wildcard rule by which an Allow loses to a Disallow below it.
func (p *pass) reportDefeated(a *audience, found []clash, told map[*line]bool) {
	found = slices.DeleteFunc(found, func(c clash) bool {
		// A Disallow within the Allow is the exception itself, and one of a parameter is meant for every page.
		return a.line(c.allow).dead || covers(c.allow.Pattern, c.disallow.Pattern) || !isException(c.allow.Pattern, c.disallow.Pattern)
	})
	for l, list := range a.byCause(found, told) {
		c, variant := list[0], "defeated"
		if len(list) > 1 {
			variant = "defeated-many"
		}
		_, blocked := a.verdicts(c.url)
		allow, disallow := a.line(c.allow), a.line(c.disallow)
		r := p.report(readersDisagree, variant, l, "allow", allow.String(), "allow_line", allow.Number,
			"disallow", disallow.String(), "count", len(list)-1).shownBy(c.url).affects(blocked...)
		p.offerOverlaps(r, a, list)
		for _, c := range list {
			told[a.line(c.allow)] = true
		}
	}
}

// isException reports whether an Allow that crosses a Disallow looks meant to win where they meet.
func isException(allow, disallow string) bool {
	if covers(disallow, allow) {
		return true
	}
	_, crossing := overlapOf(allow, disallow)
	return crossing && (isFileType(allow) || isFileType(disallow))
}

// isFileType reports whether a pattern is for the files with some extension, as "/*.html$" is.
func isFileType(pattern string) bool {
	_, ending, ok := strings.Cut(pattern, "*.")
	return ok && isToken(strings.TrimRight(ending, "0123456789*$"))
}

// reportSplit reports each rule that engines rank differently.
func (p *pass) reportSplit(a *audience, found []clash, told map[*line]bool) {
	found = slices.DeleteFunc(found, func(c clash) bool {
		return told[a.line(c.allow)] || a.line(c.disallow).faulty || a.line(c.allow).faulty
	})
	for l, list := range a.byCause(found, told) {
		c, variant := list[0], "length"
		allow, disallow := a.line(c.allow), a.line(c.disallow)
		switch {
		case allow.value == "":
			variant = "empty"
		case strings.Contains(allow.value, "/index.htm") && !strings.Contains(c.allow.Pattern, "/index.htm"):
			variant = "index"
		}
		allowed, blocked := a.verdicts(c.url)
		r := p.report(readersDisagree, variant, l, "allow", allow.String(), "allow_line", allow.Number, "disallow", disallow.String(),
			"disallow_line", disallow.Number, "allowed", strings.Join(allowed, ", "), "blocked", strings.Join(blocked, ", "))
		r.shownBy(c.url).affects(a.labels()...)
		switch variant {
		case "empty":
			r.fixUnsafely(allow.remove())
		case "length":
			if !isException(c.allow.Pattern, c.disallow.Pattern) && !covers(c.allow.Pattern, c.disallow.Pattern) {
				r.level(Info) // the two are about different things, and seldom meet on a real URL
			} else {
				p.offerOverlaps(r, a, list)
			}
		}
	}
}

// byCause yields the clashes of each rule not yet told of, blaming the one with more wildcards.
func (a *audience) byCause(found []clash, told map[*line]bool) func(func(*line, []clash) bool) {
	wildcards := func(l *line) int { return strings.Count(l.value, "*") + strings.Count(l.value, "$") }
	var causes []*line
	lists := map[*line][]clash{}
	for _, c := range found {
		cause := a.line(c.allow)
		if other := a.line(c.disallow); wildcards(other) > wildcards(cause) && cause.value != "" {
			cause = other
		}
		if !told[cause] && lists[cause] == nil {
			causes = append(causes, cause)
		}
		lists[cause] = append(lists[cause], c)
	}
	return func(yield func(*line, []clash) bool) {
		for _, cause := range causes {
			if told[cause] = true; !yield(cause, lists[cause]) {
				return
			}
		}
	}
}

// overlapOf returns the pattern for where a folder meets a wildcard: "/ru/*.html$" for "/ru/" and "/*.html$".
func overlapOf(a, b string) (pattern string, ok bool) {
	if a = strings.TrimRight(a, "*"); strings.ContainsAny(a, "*$") {
		a, b = strings.TrimRight(b, "*"), a
	}
	start, rest, wild := strings.Cut(b, "*")
	return a + "*" + rest, wild && rest != "" && !strings.ContainsAny(a, "*$") && strings.HasPrefix(a, start)
}

// offerOverlaps adds an Allow for each clash, unless it would also open what a third rule closes.
func (p *pass) offerOverlaps(r *report, a *audience, list []clash) {
	var edits []Edit
	var added []string
	for _, c := range list[:min(len(list), 20)] {
		allow, disallow := a.line(c.allow), a.line(c.disallow)
		value, ok := overlapOf(allow.value, disallow.value)
		rule := "Allow: " + value
		if !ok || covers(c.allow.Pattern, c.disallow.Pattern) || slices.Contains(added, rule) || a.endangers(value, allow, disallow) {
			continue
		}
		edits, added = append(edits, p.insertAbove(allow, rule)), append(added, rule)
	}
	if edits != nil {
		r.fixUnsafely(edits...).Remedy = p.lang.Text("lint.readers-disagree.add", "rule", shorten(added[0]), "count", len(added))
		if len(added) > 1 {
			r.Remedy = p.lang.Text("lint.readers-disagree.add-many", "rule", shorten(added[0]), "count", len(added)-1)
		}
	}
}

// endangers reports whether a new Allow is there already, or would beat another Disallow that its parent does not.
func (a *audience) endangers(value string, allow, disallow *line) bool {
	return slices.ContainsFunc(a.rules, func(l *line) bool {
		if l.value == value {
			return true
		}
		if opens(l) || l.value == "" || l == disallow || covers(l.value, allow.value) || covers(l.value, disallow.value) {
			return false
		}
		_, meet := diff.Overlap(l.value, value)
		return meet && len(strings.NewReplacer("*", "", "$", "").Replace(l.value)) <= len(value)
	})
}

// reportUnreached reports each Allow that a first-match reader never gets to.
func (p *pass) reportUnreached(a *audience, found []clash, told map[*line]bool) {
	for _, c := range found {
		allow, disallow := a.line(c.allow), a.line(c.disallow)
		if told[allow] || allow.faulty || allow.group != disallow.group || a.in(robots.FirstMatch).Allowed(c.url) {
			continue
		}
		told[allow] = true
		r := p.report(ruleOrder, "below", allow, "allow", allow.String(), "disallow", disallow.String(), "line", disallow.Number)
		r.shownBy(c.url).affects(p.lang.Text("lint.reader.first-match")).fixIfSafe(p.insertAbove(p.withComments(disallow), allow.Text), allow.remove())
	}
}
