package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/term"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [URL...]",
		Short: "Say whether robots may fetch URLs, and which line decides",
		Long: `Say whether robots may fetch URLs, each robot reading robots.txt as its engine does.

One URL is explained in full; more make a table. URLs or paths come from the
arguments, from --urls, or else from standard input. Without --agent the robots
are Googlebot, Bingbot, YandexBot, GPTBot and any other robot.

Exit status: 0 all are allowed, 1 one is blocked, 2 one could not be answered.`,
		Example: `  robots check --file robots.txt /ru/a.html
  robots check --file robots.txt --agent ai-training / /blog/
  robots check --file robots.txt --agent Googlebot --urls crawl.csv --format csv`,
	}
	file := cmd.Flags().StringP("file", "f", "", "read robots.txt from this `SOURCE`")
	list := urlsFlag(cmd, "check these URLs")
	robotFlags, format := addRobotFlags(cmd), formatFlag(cmd, "json", "csv")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		asked, err := a.chosenRobots(robotFlags, agents.Main())
		if err != nil {
			return err
		}
		if len(args) == 0 && *list == "" {
			if term.IsTerminal(a.stdin) {
				return errors.New("no URLs: give them as arguments, with --urls, or on standard input")
			}
			*list = "-"
		}
		if *file == "" {
			return errors.New("name the robots.txt with --file")
		}
		source, err := a.load(cmd.Context(), *file)
		if err != nil {
			return err
		}
		a.noteFlaws(source, asked)
		printer := a.newVerdictPrinter(*format, asked, len(args) == 1 && *list == "")
		panel := newPanel(source, asked)
		for url := range a.urls(cmd.Context(), args, *list) {
			a.check(panel, url, printer)
		}
		printer.finish()
		return nil
	}
	return cmd
}

// A panel is the robots asked about, reading one file.
type panel struct {
	source   source
	robots   []agents.Robot
	policies []*robots.Policy
	verdicts []robots.Verdict // on the URL in hand
}

func newPanel(s source, asked []agents.Robot) *panel {
	p := &panel{source: s, robots: asked, verdicts: make([]robots.Verdict, len(asked))}
	for _, robot := range asked {
		p.policies = append(p.policies, robot.Policy(s.text))
	}
	return p
}

func (a *app) check(p *panel, url string, printer verdictPrinter) {
	for i, policy := range p.policies {
		if p.verdicts[i] = policy.Explain(url); !p.verdicts[i].Allowed {
			a.answerNo()
		}
	}
	printer.print(p, url)
}

// A verdictPrinter shows a panel's verdicts, one URL after another.
type verdictPrinter interface {
	print(p *panel, url string)
	finish()
}

func (a *app) newVerdictPrinter(format string, asked []agents.Robot, single bool) verdictPrinter {
	switch {
	case format == "json":
		return a.newJSONRecords()
	case format == "csv":
		return a.newCSVRecords()
	case single:
		return explanation{a}
	}
	return a.newVerdictTable(asked)
}
