package cli

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/robots/robots/cmd/robots/internal/term"
)

func (a *app) printDiffMarkdown(v *diffView) {
	readable := func(s string) string { return markdownCode(term.Readable(s)) }
	safe := func(s string) string { return markdownCode(term.Safe(s)) }
	a.printf("### robots.txt\n\n%s\n", v.summary())
	for _, part := range v.Parts {
		changes, rest := firstOf(part.Changes, len(part.Changes), v.most)
		if len(changes) == 0 {
			continue
		}
		a.printf("\n**For %s**\n\n| Now | Example | Old | New |\n|---|---|---|---|\n", v.who(part.Robots, safe))
		for _, c := range changes {
			a.printf("| %s | %s | %s | %s |\n", term.Palette{}.Verdict(c.New.Allowed), readable(c.URL), grounds(c.Old, readable), grounds(c.New, readable))
		}
		a.printMarkdownList(nil, rest)
	}
	for _, s := range v.Settings {
		a.printf("\n**%s**\n", v.settingHeading(s, safe))
		a.printMarkdownList(firstOf(settingLines(s, safe), len(s.Removed)+len(s.Added), v.most))
	}
	for _, t := range v.tallies {
		a.printf("\n**%s now %s for %s** (%s)\n", term.Count(t.count, "URL"), term.Palette{}.Verdict(t.New.Allowed), v.who(t.robots, safe), t.grounds(readable))
		a.printMarkdownList(firstOf(t.quoted(readable), t.count, v.most))
	}
	if same := v.unchanged(); same != nil {
		a.printf("\nNo verdict changes for %s.\n", v.who(same, safe))
	}
}

func (a *app) printMarkdownList(items []string, rest string) {
	if len(items) > 0 {
		a.printf("\n- %s\n", strings.Join(items, "\n- "))
	}
	if rest != "" {
		a.printf("\n%s\n", rest)
	}
}

// markdownCode shows one line of text as it is, in a table too.
func markdownCode(s string) string {
	if !strings.ContainsAny(s, "`|") {
		return "`" + s + "`"
	}
	var out strings.Builder
	for _, r := range s {
		if unicode.IsPunct(r) || unicode.IsSymbol(r) {
			fmt.Fprintf(&out, "&#%d;", r)
		} else {
			out.WriteRune(r)
		}
	}
	return "<code>" + out.String() + "</code>"
}
