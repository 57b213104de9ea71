package intent

import (
	"fmt"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

// Build writes a robots.txt that means the intent to Google, Yandex, RFC 9309
// and first-match readers at once.
//
// It proves the text first: for each robot of the catalogue or the intent in its
// own dialect, and for any other robot in all four. Where no rules can do what
// an entry asks, the error is a [*Problem] with its line and a URL.
func (in *Intent) Build() (string, error) {
	list, ws := in.Robots(""), in.wishes()
	bodies := map[*wish]string{}
	for _, r := range list {
		if w := ws.of(r); bodies[w] == "" {
			var err error
			if bodies[w], err = w.body(); err != nil {
				return "", err
			}
		}
	}
	text := in.assemble(list, func(r agents.Robot) string { return bodies[ws.of(r)] })
	if len(text) > robots.MaxSize {
		return "", problemf(0, "the file would take %d KiB, and engines read only %d", len(text)>>10, robots.MaxSize>>10)
	}

	other := list[len(list)-1]
	report := in.prove(text, append(list, other.In(robots.Google), other.In(robots.Yandex), other.In(robots.FirstMatch)), true)
	switch {
	case report.Failures != nil:
		return "", impossible(report.Failures[len(report.Failures)-1])
	case report.Undecided != nil:
		return "", problemf(0, "the patterns are too intricate to prove a file for %s", report.Undecided[0].Token)
	}
	return text, nil
}

const openBody = "Allow: /\n"

// body returns the lines of a group below its names.
func (w *wish) body() (string, error) {
	rules, err := outrank(needed(w.rules))
	var body strings.Builder
	for _, r := range rules {
		fmt.Fprintln(&body, r)
	}
	if len(rules) == 0 {
		body.WriteString(openBody)
	}
	return body.String() + linesOf(w.settings), err
}

func linesOf(settings []robots.Line) string {
	var text strings.Builder
	for _, line := range settings {
		fmt.Fprintf(&text, "%s: %s\n", line.Key, line.Value)
	}
	return text.String()
}

// A group is the robots that share a body.
type group struct {
	tokens []string
	body   string
}

// assemble names the robots that the intent sets apart, and then those that
// would land in a wrong group by the way, as Applebot does in Googlebot's.
func (in *Intent) assemble(list []agents.Robot, bodyOf func(agents.Robot) string) string {
	general := bodyOf(list[len(list)-1])
	var groups []group
	named := map[string]bool{}
	name := func(r agents.Robot) {
		at := slices.IndexFunc(groups, func(g group) bool { return g.body == bodyOf(r) })
		if at < 0 {
			at, groups = len(groups), append(groups, group{body: bodyOf(r)})
		}
		groups[at].tokens, named[r.Token] = append(groups[at].tokens, r.Token), true
	}
	for _, e := range in.entries {
		for _, r := range list {
			if !named[r.Token] && e.names(r) && (bodyOf(r) != general && !r.IgnoresStar || bodyOf(r) != openBody && r.IgnoresStar) {
				name(r)
			}
		}
	}
	for {
		text, bodyAt := render(append(longerNamesFirst(groups), group{[]string{agents.AnyToken}, general}))
		stray := slices.IndexFunc(list, func(r agents.Robot) bool {
			if named[r.Token] {
				return false
			}
			read := r.Policy(text).Groups()
			return len(read) == 0 && bodyOf(r) != openBody || len(read) > 0 && bodyAt[read[0].Number] != bodyOf(r)
		})
		if stray < 0 {
			return strings.TrimSpace(text+linesOf(in.shared)) + "\n"
		}
		name(list[stray])
	}
}

// longerNamesFirst serves first-match readers, which take the first name that their own contains.
func longerNamesFirst(groups []group) (ordered []group) {
	for _, g := range groups {
		names := strings.ToLower(strings.Join(g.tokens, "\n"))
		at := slices.IndexFunc(ordered, func(above group) bool {
			return slices.ContainsFunc(above.tokens, func(token string) bool { return strings.Contains(names, strings.ToLower(token)) })
		})
		if at < 0 {
			at = len(ordered)
		}
		ordered = slices.Insert(ordered, at, g)
	}
	return ordered
}

// render returns the text of groups, and the body below each User-agent line.
func render(groups []group) (text string, bodyAt map[int]string) {
	var out strings.Builder
	bodyAt, line := map[int]string{}, 1
	for _, g := range groups {
		for _, token := range g.tokens {
			fmt.Fprintf(&out, "User-agent: %s\n", token)
			bodyAt[line] = g.body
			line++
		}
		fmt.Fprintln(&out, g.body)
		line += strings.Count(g.body, "\n") + 1
	}
	return out.String(), bodyAt
}

// impossible explains a failure of the best file that could be written.
func impossible(f Failure) *Problem {
	r, verdict, expected := f.Robots[0], "blocked", "allow "+f.Pattern
	if f.Verdict.Allowed {
		verdict, expected = "open", "disallow "+f.Pattern
	}
	if f.Line == 0 {
		expected = "that all else is open"
	}
	who := r.Token
	if who == agents.AnyToken {
		who = "any other robot"
	}
	cause := f.Verdict.Reason.String()
	switch rule := f.Verdict.Rule; {
	case f.Verdict.Reason != robots.Matched:
	case strings.Contains(rule.Value, "/index.htm") && strings.HasSuffix(rule.Pattern, "/$"):
		cause = fmt.Sprintf("Google lets %q open its folder too", rule)
	default:
		cause = fmt.Sprintf("no rule for just such URLs can outweigh %q", rule)
	}
	return problemf(f.Line, "cannot write rules for %s: %s would be %s to %s (%s), since %s", expected, f.URL, verdict, who, r.Dialect, cause)
}
