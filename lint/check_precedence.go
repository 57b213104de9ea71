package lint

import (
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/glob"
	"github.com/robots/robots/internal/scan"
)

// A clash is a URL on which an Allow and a Disallow meet.
type clash struct {
	url             string
	allow, disallow robots.Rule
	real            bool // the URL is one of the site's
}

// clashes returns where two readings of the same rules each choose another rule. The site's URLs come first.
func (p *pass) clashes(a, b *robots.Policy) (aAllows, bAllows []clash) {
	seen := map[[2]int]bool{}
	add := func(url string, first, second robots.Verdict, isReal bool) {
		pair := [2]int{first.Rule.Line, second.Rule.Line}
		if first.Allowed == second.Allowed || pair[0] == 0 || pair[1] == 0 || seen[pair] {
			return
		}
		seen[pair] = true
		if first.Allowed {
			aAllows = append(aAllows, clash{url, first.Rule, second.Rule, isReal})
		} else {
			bAllows = append(bAllows, clash{url, second.Rule, first.Rule, isReal})
		}
	}
	if len(p.options.URLs) > 0 && p.afford(min(100*len(p.options.URLs), budget/100)) {
		for _, url := range p.options.URLs {
			add(url, a.Explain(url), b.Explain(url), true)
		}
	}
	for _, c := range p.changes(a, b) {
		url := c.URL
		// "/assets/page.css" shows it better than "/assets.css".
		if dot := strings.LastIndexByte(url, '.'); dot > 0 && !strings.HasSuffix(url[:dot], "page") {
			if inFolder := url[:dot] + "/page" + url[dot:]; a.Explain(inFolder) == c.Old && b.Explain(inFolder) == c.New {
				url = inFolder
			}
		}
		add(url, c.Old, c.New, false)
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
		defeated, unreached := p.clashes(inOrder, a.policy())
		p.reportDefeated(a, defeated, told)
		for i, other := range a.readers[1:] {
			if before := a.readers[i]; mayRankApart(a, before.dialect, other.dialect) {
				first, second := p.clashes(before.in(a), other.in(a))
				p.reportSplit(a, append(first, second...), told)
			}
		}
		p.reportUnreached(a, unreached, told)
	}
}

// mayRankApart spares a comparison where two current dialects can only agree.
func mayRankApart(a *audience, first, second robots.Dialect) bool {
	odd := "%" // spelled differently
	if first == robots.Yandex || second == robots.Yandex {
		odd = "%*$" // and counted differently
	}
	return first != second && slices.ContainsFunc(a.rules, func(l *line) bool {
		return l.value == "" || !isASCII(l.value) || strings.ContainsAny(l.value, odd) ||
			strings.Contains(strings.TrimSuffix(l.value, "$"), "$") || strings.Contains(l.value, "/index.htm")
	})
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
		return a.line(c.allow).dead || glob.Covers(c.allow.Pattern, c.disallow.Pattern) || !isException(c.allow.Pattern, c.disallow.Pattern)
	})
	for _, cause := range a.byCause(found, told) {
		l, list := cause.line, cause.clashes
		c, variant := list[0], "defeated"
		if len(list) > 1 {
			variant = "defeated-many"
		}
		_, blocked := a.verdicts(c.url)
		allow, disallow := a.line(c.allow), a.line(c.disallow)
		r := p.report(readersDisagree, variant, l, "allow", allow.String(), "allow_line", allow.Number,
			"disallow", disallow.String(), "disallow_line", disallow.Number, "count", len(list)-1).shownBy(c.url).affects(blocked...)
		p.offerOverlaps(r, a, list)
		for _, c := range list {
			told[a.line(c.allow)] = true
		}
	}
}

// isException reports whether an Allow that crosses a Disallow looks meant to win where they meet.
func isException(allow, disallow string) bool {
	if glob.Covers(disallow, allow) {
		return true
	}
	_, crossing := overlapOf(allow, disallow)
	return crossing && (isFileType(allow) && !isPage(disallow) || isFileType(disallow) && !isPage(allow))
}

// isPage reports whether a pattern names one file or query, under which no other file lies.
func isPage(pattern string) bool {
	name := strings.TrimRight(pattern[strings.LastIndexByte(pattern, '/')+1:], "*")
	return strings.ContainsAny(name, ".?$")
}

// isFarFetched reports two rules about different things that meet only on a URL glued from both,
// as "/core/*.js$" and "/*/node/add" do on "/core/node/add.js".
func isFarFetched(a, b string) bool {
	holdsAnything := func(pattern string) bool {
		return innerStars(pattern) == 0 && strings.HasSuffix(strings.TrimRight(pattern, "*"), "/")
	}
	isQuery := func(pattern string) bool { return strings.ContainsAny(pattern, "?=") }
	pageAndQuery := isQuery(a) != isQuery(b) && !strings.Contains(a+b, "$")
	return !holdsAnything(a) && !holdsAnything(b) && !pageAndQuery
}

// isRelated reports whether one of the two rules is an exception to the other.
func (c clash) isRelated() bool {
	return isException(c.allow.Pattern, c.disallow.Pattern) || glob.Covers(c.allow.Pattern, c.disallow.Pattern)
}

// isFileType reports whether a pattern is for the files with some extension, as "/*.html$" and "/*-old.html$" are.
func isFileType(pattern string) bool {
	_, ending, ok := strings.Cut(pattern, "*.")
	if _, name, wild := strings.Cut(pattern, "/*"); !ok && wild && strings.HasSuffix(name, "$") && !strings.ContainsAny(name, "/?") {
		_, ending, ok = strings.Cut(name, ".")
	}
	return ok && isToken(strings.TrimRight(ending, "0123456789*$"))
}

// reportSplit reports each rule that engines rank differently.
func (p *pass) reportSplit(a *audience, found []clash, told map[*line]bool) {
	found = slices.DeleteFunc(found, func(c clash) bool {
		return told[a.line(c.allow)] || a.line(c.disallow).faulty || a.line(c.allow).faulty ||
			!c.real && !c.isRelated() && isFarFetched(c.allow.Pattern, c.disallow.Pattern)
	})
	for _, cause := range a.byCause(found, told) {
		l, list := cause.line, cause.clashes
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
			r.fixUnsafely(allow.drop())
		case "length":
			if !c.real && !c.isRelated() {
				r.level(Info) // the two are about different things, and seldom meet on a real URL
			} else {
				p.offerOverlaps(r, a, list)
			}
		}
	}
}

// A cause is a rule, and the clashes that it is blamed for.
type cause struct {
	line    *line
	clashes []clash
}

// byCause sorts clashes by the rule with more wildcards. It leaves out the rules already told of, and marks the rest so.
func (a *audience) byCause(found []clash, told map[*line]bool) (causes []*cause) {
	wildcards := func(l *line) int { return strings.Count(l.value, "*") + strings.Count(l.value, "$") }
	byLine := map[*line]*cause{}
	for _, c := range found {
		blamed := a.line(c.allow)
		if other := a.line(c.disallow); wildcards(other) > wildcards(blamed) && blamed.value != "" {
			blamed = other
		}
		if !told[blamed] {
			told[blamed], byLine[blamed] = true, &cause{line: blamed}
			causes = append(causes, byLine[blamed])
		}
		if known := byLine[blamed]; known != nil {
			known.clashes = append(known.clashes, c)
		}
	}
	return causes
}

// overlapOf returns the pattern for where a folder meets a wildcard: "/ru/*.html$" for "/ru/" and "/*.html$".
func overlapOf(a, b string) (pattern string, ok bool) {
	a = strings.TrimRight(a, "*")
	if strings.ContainsAny(a, "*$") {
		a, b = strings.TrimRight(b, "*"), a
	}
	start, rest, wild := strings.Cut(b, "*")
	return a + "*" + rest, wild && rest != "" && !strings.ContainsAny(a, "*$") && strings.HasPrefix(a, start)
}

// offerOverlaps adds an Allow for each clash, unless it would also open what a third rule closes.
func (p *pass) offerOverlaps(r *report, a *audience, list []clash) {
	// A site may well have many languages, but repeating "Allow: /*.css" for every closed folder buries the file.
	if len(list) > 30 || len(list) > 5 && opens(r.line) {
		return
	}
	var edits []Edit
	var added []string
	for _, c := range list {
		allow, disallow := a.line(c.allow), a.line(c.disallow)
		value, ok := overlapOf(allow.value, disallow.value)
		rule := "Allow: " + value
		if !ok || glob.Covers(c.allow.Pattern, c.disallow.Pattern) || slices.Contains(added, rule) || a.has(value) {
			continue
		}
		if !p.afford(10*len(a.rules)) || a.endangers(value, allow, disallow) {
			continue
		}
		upper := allow // so that first-match readers reach it too
		if disallow.group == allow.group && disallow.Number < allow.Number {
			upper = p.withComments(disallow)
		}
		edits, added = append(edits, p.insertAbove(upper, rule)), append(added, rule)
	}
	if edits == nil {
		return
	}
	key := "lint.readers-disagree.add"
	if len(added) > 1 {
		key += "-many"
	}
	r.fixUnsafely(edits...)
	r.Remedy = p.lang.Text(key, "rule", shorten(added[0]), "count", len(added)-1)
}

// endangers reports whether a new Allow would beat another Disallow that its parent does not.
func (a *audience) endangers(value string, allow, disallow *line) bool {
	return slices.ContainsFunc(a.rules, func(l *line) bool {
		if opens(l) || l.value == "" || l == disallow || glob.Covers(l.value, allow.value) || glob.Covers(l.value, disallow.value) {
			return false
		}
		if shortest := len(l.value) - strings.Count(l.value, "*") - strings.Count(l.value, "$"); shortest > len(value) {
			return false // it wins however its length is counted
		}
		return mayMeet(l.value, value)
	})
}

// reportUnreached reports each Allow that a first-match reader never gets to.
func (p *pass) reportUnreached(a *audience, found []clash, told map[*line]bool) {
	for _, c := range found {
		allow, disallow := a.line(c.allow), a.line(c.disallow)
		if told[allow] || allow.faulty || allow.group != disallow.group || !isException(c.allow.Pattern, c.disallow.Pattern) || a.in(robots.FirstMatch).Allowed(c.url) {
			continue
		}
		told[allow] = true
		r := p.report(ruleOrder, "below", allow, "allow", allow.String(), "disallow", disallow.String(), "line", disallow.Number)
		r.shownBy(c.url).affects(p.lang.Text("lint.reader.first-match")).fixIfSafe(p.insertAbove(p.withComments(disallow), allow.Text), allow.remove())
	}
}
