package cli

import (
	"github.com/robots/robots/cmd/robots/internal/term"
)

func (a *app) printDiffText(v *diffView) {
	for _, part := range v.Parts {
		changes, rest := firstOf(part.Changes, len(part.Changes), v.most)
		if len(changes) == 0 {
			continue
		}
		rows := [][]string{{"", a.color.Dim("example"), a.color.Dim("old"), a.color.Dim("new")}}
		for _, c := range changes {
			rows = append(rows, []string{"now " + a.color.Verdict(c.New.Allowed), term.Readable(c.URL), grounds(c.Old, term.Safe), grounds(c.New, term.Safe)})
		}
		a.printf("%s\n%s", a.color.Bold("For "+v.who(part.Robots, term.Safe)), term.Table("  ", rows))
		a.printTextList(nil, rest)
	}
	for _, s := range v.Settings {
		a.printf("%s\n", a.color.Bold(v.settingHeading(s, term.Safe)))
		a.printTextList(firstOf(settingLines(s, term.Safe), len(s.Removed)+len(s.Added), v.most))
	}
	for _, t := range v.tallies {
		a.printf("%s now %s for %s\n", a.color.Bold(term.Count(t.count, "URL")), a.color.Verdict(t.New.Allowed), v.who(t.robots, term.Safe))
		a.printf("  %s\n", a.color.Dim(t.grounds(term.Safe)))
		a.printTextList(firstOf(t.quoted(term.Readable), t.count, v.most))
	}
	if same := v.unchanged(); same != nil {
		a.printf("%s\n", a.color.Dim("No verdict changes for "+v.who(same, term.Safe)+"."))
	}
	a.printf("%s\n", v.summary())
}

func (a *app) printTextList(items []string, rest string) {
	for _, item := range items {
		a.printf("  %s\n", item)
	}
	if rest != "" {
		a.printf("  %s\n", a.color.Dim(rest))
	}
	a.printf("\n")
}
