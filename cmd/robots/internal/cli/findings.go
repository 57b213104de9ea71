package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/robots/robots/cmd/robots/internal/audit"
	"github.com/robots/robots/cmd/robots/internal/page"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/internal/suggest"
	"github.com/robots/robots/lint"
)

// siteChecks returns the checks that need more than a robots.txt.
func siteChecks(lang messages.Lang) []lint.Check {
	return append(audit.Checks(lang), page.Checks(lang)...)
}

func allChecks(lang messages.Lang) []lint.Check {
	return append(lint.Checks(lang.String()), siteChecks(lang)...)
}

func checkNames() (names []string) {
	for _, check := range allChecks(messages.English) {
		names = append(names, check.Name)
	}
	return names
}

func findCheck(name string, lang messages.Lang) (lint.Check, error) {
	for _, check := range allChecks(lang) {
		if strings.EqualFold(check.Name, name) {
			return check, nil
		}
	}
	if meant, ok := suggest.Closest(name, checkNames()); ok {
		return lint.Check{}, fmt.Errorf("unknown check %q: did you mean %s?", name, meant)
	}
	return lint.Check{}, fmt.Errorf("unknown check %q: robots explain lists them", name)
}

// langFlag adds --lang.
func langFlag(cmd *cobra.Command) *messages.Lang {
	var lang messages.Lang
	cmd.Flags().Var(&lang, "lang", "the language of findings")
	completeFlag(cmd, "lang", func() []string { return words(messages.Langs()) })
	return &lang
}

// findingFlags say which findings to print, and how.
type findingFlags struct {
	format, failOn *string
	lang           *messages.Lang
	disable        []string
	all            bool
}

// addFindingFlags adds them. In one of the command's own formats, findings only set the exit status.
func addFindingFlags(cmd *cobra.Command, ownFormats ...string) *findingFlags {
	f := findingFlags{
		format: formatFlag(cmd, append([]string{"json", "sarif", "github"}, ownFormats...)...),
		failOn: choiceFlag(cmd, "fail-on", "error", "exit with status 1 from this level up", "error", "warning", "info", "never"),
		lang:   langFlag(cmd),
	}
	cmd.Flags().StringSliceVar(&f.disable, "disable", nil, "turn off a `CHECK` (repeats, or takes a list)")
	cmd.Flags().BoolVar(&f.all, "all", false, "show info findings, and fold no repeats")
	completeFlag(cmd, "disable", checkNames)
	return &f
}

// A findingPrinter prints findings in the chosen format, and sets the exit status by them.
type findingPrinter struct {
	*app
	*findingFlags
	failLevel lint.Severity
	counts    map[lint.Severity]int
	hidden    map[string]int // info findings not shown, by check
	kept      []lint.Finding // for SARIF, which is one document
}

func (a *app) newFindingPrinter(f *findingFlags) (*findingPrinter, error) {
	for i, name := range f.disable {
		check, err := findCheck(strings.TrimSpace(name), *f.lang)
		if err != nil {
			return nil, err
		}
		f.disable[i] = check.Name
	}
	p := &findingPrinter{app: a, findingFlags: f, counts: map[lint.Severity]int{}, hidden: map[string]int{}}
	if p.failLevel.Set(*f.failOn) != nil {
		p.failLevel = lint.Error + 1 // never
	}
	return p, nil
}

// print prints the findings of one file or site. Text output folds the repeats among them.
func (p *findingPrinter) print(findings []lint.Finding) {
	terse := (*p.format == "text" || *p.format == "github") && !p.all && p.failLevel != lint.Info
	var shown []lint.Finding
	for _, f := range findings {
		if slices.Contains(p.disable, f.Check) {
			continue
		}
		p.counts[f.Severity]++
		if f.Severity >= p.failLevel {
			p.answerNo()
		}
		if terse && f.Severity == lint.Info {
			p.hidden[f.Check]++
		} else {
			shown = append(shown, f)
		}
	}
	switch *p.format {
	case "text":
		p.printFolded(shown)
	case "sarif":
		p.kept = append(p.kept, shown...)
	case "github":
		for _, f := range shown {
			p.printf("%s\n", annotation(f, *p.lang))
		}
	case "json":
		for _, f := range shown {
			p.printJSON(f)
		}
	}
}

// finish ends the output: text with its totals, SARIF with the whole document.
func (p *findingPrinter) finish() {
	switch *p.format {
	case "text", "github":
		p.printTotals()
	case "sarif":
		p.printJSON(sarifLog(p.kept, *p.lang))
	}
}
