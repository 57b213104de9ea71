package cli

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/intent"
)

func (a *app) testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test INTENT SOURCE",
		Short: "Prove that a robots.txt does what you intend, for every URL and robot",
		Long: `Prove that a robots.txt does what you intend: each expectation, for all the URLs of
its pattern and each robot in its own dialect. Of other URLs nothing is asserted.

` + intentHelp + `

Exit status: 0 the intent holds, 1 it is broken, 2 undecided, or no answer.`,
		Example: `  robots test intent.yaml robots.txt
  robots test intent.yaml https://example.com`,
		Args: exactArgs(2),
	}
	all := cmd.Flags().Bool("all", false, "cut no list short")
	robotFlags, format := addRobotFlags(cmd), formatFlag(cmd, "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		in, err := a.loadIntent(args[0])
		if err != nil {
			return err
		}
		s, err := a.load(cmd.Context(), args[1])
		if err != nil {
			return err
		}
		asked, err := a.chosenRobots(robotFlags, in.Robots(s.text))
		if err != nil {
			return err
		}
		a.noteFlaws(s, asked)
		report := in.Test(s.text, asked)
		for _, line := range report.Missing {
			a.notef("%s:%d: %s lacks %q; only verdicts can fail the test", args[0], line.Number, s.name, line.Key+": "+line.Value)
		}
		if report.Unasserted != nil {
			a.notef("%s has groups for robots that ignore *; to test them, name them in the intent: %s", s.name, robotList(report.Unasserted, 10))
		}
		if report.Tested == 0 && len(robotFlags.agents) > 0 {
			return errors.New("nothing to prove: the intent expects nothing of these robots, or no file can bind them")
		}
		if *format == "json" {
			a.printFailuresJSON(report)
		} else {
			a.printFailures(report, args[0], s.name, *all)
		}
		if report.Failures != nil {
			a.answerNo()
		} else if report.Undecided != nil {
			return errors.New("undecided: the proof ran past its budget for " + term.List(answer.Names(report.Undecided), 6))
		}
		return nil
	}
	return cmd
}

type failureRecord struct {
	Agent      string         `json:"agent"`
	Dialect    robots.Dialect `json:"dialect"`
	URL        string         `json:"url"`
	Allowed    bool           `json:"allowed"` // by the file, against the intent
	Line       int            `json:"line"`
	Rule       string         `json:"rule"`
	Pattern    string         `json:"pattern"`
	IntentLine int            `json:"intent_line"`
}

func (a *app) printFailuresJSON(report intent.Report) {
	for _, f := range report.Failures {
		for _, r := range f.Robots {
			a.printJSON(failureRecord{r.Token, r.Dialect, f.URL, f.Verdict.Allowed, f.Verdict.Rule.Line, answer.RuleOf(f.Verdict), f.Pattern, f.Line})
		}
	}
}

func (a *app) printFailures(report intent.Report, intentName, fileName string, all bool) {
	mostFailures, mostRobots := 20, 4
	if all {
		mostFailures, mostRobots = math.MaxInt, math.MaxInt
	}
	shown, rest := firstOf(report.Failures, len(report.Failures), mostFailures)
	for _, f := range shown {
		expected := "allow"
		if f.Verdict.Allowed {
			expected = "disallow"
		}
		cause := "by " + grounds(f.Verdict, term.Safe)
		if f.Verdict.Reason != robots.Matched {
			cause = "since " + f.Verdict.Reason.String()
		}
		a.printf("%s %s %s\n", a.color.Bold(fmt.Sprintf("%s:%d:", term.Safe(intentName), f.Line)), a.color.Bad("broken:"), expected+" "+term.Safe(f.Pattern))
		a.printf("  %s is %s %s\n", term.Readable(f.URL), a.color.Verdict(f.Verdict.Allowed), cause)
		a.printf("  %s\n\n", a.color.Dim("for "+robotList(f.Robots, mostRobots)))
	}
	if rest != "" {
		a.printf("%s\n\n", a.color.Dim(rest))
	}
	switch {
	case report.Failures != nil:
		a.printf("%s breaks the intent: %s.\n", term.Safe(fileName), term.Count(len(report.Failures), "counterexample"))
	case report.Tested == 0:
		a.printf("Nothing to prove: the intent expects nothing of a robot that a file can bind.\n")
	case report.Undecided == nil:
		a.printf("%s %s meets the intent on every URL, for %s.\n", a.color.Good("Proved:"), term.Safe(fileName), term.Count(report.Tested, "robot"))
	}
}

// robotList names the first robots, and keeps "any other robot" in sight at the end.
func robotList(list []agents.Robot, most int) string {
	names := answer.Names(list)
	if last := len(list) - 1; last > 0 && slices.IndexFunc(list, isAnyOther) == last {
		return term.Safe(term.List(names[:last], min(most, last)) + ", and " + names[last])
	}
	return term.Safe(term.List(names, min(most, len(names))))
}
