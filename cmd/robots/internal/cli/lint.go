package cli

import (
	"context"
	"errors"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/robots/robots/lint"
)

type lintFlags struct {
	*findingFlags
	urls              *string
	fix, unsafe, diff bool
}

func (a *app) lintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lint SOURCE...",
		Short: "Find the mistakes in a robots.txt, and mend them",
		Long: `Find the mistakes in a robots.txt, and mend them.

--fix makes only the fixes that are proved to change no verdict of a current engine.
--unsafe adds those that change meaning toward the evident intent, and says what changed.
A comment turns a check off for its line: # robots-lint: ignore CHECK
robots explain lists the checks.`,
		Example: `  robots lint robots.txt
  robots lint https://example.com --urls https://example.com/sitemap.xml
  robots lint --fix robots.txt
  robots lint --diff --unsafe robots.txt`,
	}
	f := lintFlags{findingFlags: addFindingFlags(cmd), urls: urlsFlag(cmd, "the site's real URLs, as evidence")}
	cmd.Flags().BoolVar(&f.fix, "fix", false, "make the safe fixes in place; for -, print the mended text")
	cmd.Flags().BoolVar(&f.unsafe, "unsafe", false, "with --fix or --diff: also make the fixes that change verdicts")
	cmd.Flags().BoolVar(&f.diff, "diff", false, "print the fixes as a diff, and write nothing")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		switch {
		case len(names) == 0:
			return errors.New("name a file, - or a site's URL, as in: robots lint robots.txt")
		case f.unsafe && !f.fix && !f.diff:
			return errors.New("--unsafe needs --fix or --diff")
		case *f.format != "text" && (f.diff || f.fix && slices.Contains(names, "-")):
			return errors.New("--format is for findings, and this prints a file or a diff")
		case f.fix && !f.diff && len(names) > 1 && slices.Contains(names, "-"):
			return errors.New("--fix prints standard input mended, so - must be the only source")
		}
		return a.lint(cmd.Context(), names, f)
	}
	return cmd
}

func (a *app) lint(ctx context.Context, names []string, f lintFlags) error {
	printer, err := a.newFindingPrinter(f.findingFlags)
	if err != nil {
		return err
	}
	options := lint.Options{Lang: f.lang.String(), Disable: f.disable, URLs: slices.Collect(a.urls(ctx, nil, *f.urls))}
	options.SkipProofs = !f.all && printer.failLevel != lint.Info // few who do not ask for info findings want their fixes
	if a.status == statusNoAnswer && (f.fix || len(options.URLs) == 0) {
		return nil // the list has been complained of
	}
	// Linting leaves much garbage and little else, so collecting seldom halves the time.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(512 << 20)

	var running []chan []lint.Finding // in the order of names
	printUntil := func(left int) {
		for ; len(running) > left; running = running[1:] {
			printer.print(<-running[0])
		}
	}
	linted := false
	for _, name := range names {
		s, err := a.load(ctx, name)
		options.File = s.name
		if err == nil && (f.fix || f.diff) {
			printUntil(0)
			s.text, err = a.mend(s, options, f)
		}
		switch {
		case err != nil:
			printUntil(0)
			a.fail(err)
		case f.diff:
		case f.fix && name == "-":
			a.printFile(s.text)
			if slices.ContainsFunc(lint.Lint(s.text, options), func(f lint.Finding) bool { return f.Severity >= printer.failLevel }) {
				a.notef("findings remain; robots lint shows them")
				a.answerNo()
			}
		default:
			done := make(chan []lint.Finding, 1)
			go func(options lint.Options) { done <- lint.Lint(s.text, options) }(options)
			running, linted = append(running, done), true
			printUntil(8 * runtime.GOMAXPROCS(0))
		}
	}
	printUntil(0)
	if linted {
		printer.finish()
	}
	return nil
}
