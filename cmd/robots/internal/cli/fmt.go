package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/lint"
)

type fmtFlags struct{ write, check, diff bool }

func (a *app) fmtCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fmt FILE...",
		Short: "Lay a robots.txt out in one canonical way, changing no verdict",
		Example: `  robots fmt robots.txt
  robots fmt -w robots.txt
  robots fmt --check robots.txt`,
	}
	var f fmtFlags
	cmd.Flags().BoolVarP(&f.write, "write", "w", false, "rewrite the files, and print nothing")
	cmd.Flags().BoolVar(&f.check, "check", false, "list the files that would change, with exit status 1 if any would")
	cmd.Flags().BoolVar(&f.diff, "diff", false, "print what would change, with exit status 1 if anything would")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		switch {
		case len(names) == 0:
			return errors.New("name a file or -, as in: robots fmt robots.txt")
		case f.write && (f.check || f.diff):
			return errors.New("--check and --diff write nothing: leave out -w")
		}
		for _, name := range names {
			if err := a.formatFile(cmd.Context(), name, f); err != nil {
				a.fail(err)
			}
		}
		return nil
	}
	return cmd
}

func (a *app) formatFile(ctx context.Context, name string, f fmtFlags) error {
	if f.write && (name == "-" || isSite(name)) {
		return errors.New("-w needs a file: leave it out to print the result")
	}
	s, err := a.load(ctx, name)
	if err != nil {
		return err
	}
	formatted, err := lint.Format(s.text)
	switch {
	case err != nil:
		return fmt.Errorf("%s: not formatted: %w", s.name, err)
	case f == fmtFlags{}:
		a.printFile(formatted)
	case formatted == s.text:
	case f.write:
		return rewrite(name, s.text, formatted)
	case f.diff:
		a.printDiff(s.name, s.text, formatted)
		a.answerNo()
	default:
		a.printf("%s\n", term.Safe(s.name))
		a.answerNo()
	}
	return nil
}
