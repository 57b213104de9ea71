package cli

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/lint"
)

func (a *app) explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain [CHECK...]",
		Short: "Say what a check finds and why it matters, or list the checks",
		Example: `  robots explain
  robots explain joined-groups
  robots explain readers-disagree --lang ru`,
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return checkNames(), cobra.ShellCompDirectiveNoFileComp
		},
	}
	format, lang := formatFlag(cmd, "json"), langFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, names []string) error {
		checks := allChecks(*lang)
		if len(names) > 0 {
			checks = nil
		}
		for _, name := range names {
			check, err := findCheck(name, *lang)
			if err != nil {
				return err
			}
			checks = append(checks, check)
		}
		var rows [][]string
		for i, check := range checks {
			level := levelColor(check.Severity, a.color)(lang.Text("lint.level." + check.Severity.String()))
			switch {
			case *format == "json":
				a.printJSON(check)
			case len(names) == 0:
				rows = append(rows, []string{check.Name, level, check.Summary})
			default:
				a.printf("%s%s (%s)\n\n", strings.Repeat("\n", min(i, 1)), a.color.Bold(check.Name), level)
				a.printExplanation(check, *lang)
			}
		}
		a.printf("%s", term.Table("", rows))
		return nil
	}
	return cmd
}

func (a *app) printExplanation(check lint.Check, lang messages.Lang) {
	const width = 80
	a.printf("%s\n", ansi.Wordwrap(check.Summary+"\n\n"+strings.TrimSpace(check.Explanation), width, ""))
	if check.Example == "" {
		return
	}
	a.printf("\n%s\n\n", a.color.Bold(lang.Text("lint.explain.file")))
	for line := range strings.Lines(check.Example) {
		a.printf("%s\n", strings.TrimRight("    "+line, " \n"))
	}
	a.printf("\n%s\n\n%s", a.color.Bold(lang.Text("lint.explain.output")), exampleOutput(check, lang, a.color))
}

// exampleOutput returns what the linter says of a check's example.
func exampleOutput(check lint.Check, lang messages.Lang, color term.Palette) string {
	var texts []string
	for _, f := range lint.Lint(check.Example, lint.Options{File: check.ExampleFile, Lang: lang.String()}) {
		if f.Check == check.Name {
			texts = append(texts, findingText(f, nil, lang, color))
		}
	}
	return strings.Join(texts, "\n")
}
