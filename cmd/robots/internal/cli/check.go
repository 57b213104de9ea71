package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/internal/alike"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [URL...]",
		Short: "Say whether robots may fetch URLs, and which line decides",
		Long: `Say whether robots may fetch URLs, each robot reading robots.txt as its engine does.

One URL is explained in full; more make a table. URLs or paths come from the
arguments, from --urls, or else from standard input. Without --agent the robots
are Googlebot, Bingbot, YandexBot, GPTBot and any other robot.

Without --file, each URL is judged by the robots.txt of its own site. A 404 or
5xx there is a verdict, as each engine reads it; a site out of reach has none.

Exit status: 0 all are allowed, 1 one is blocked, 2 one could not be answered.`,
		Example: `  robots check https://example.com/a
  robots check --file robots.txt /ru/a.html
  robots check --file robots.txt --agent ai-training / /blog/
  robots check --file robots.txt --agent Googlebot --urls crawl.csv --format csv`,
	}
	file := cmd.Flags().StringP("file", "f", "", "read robots.txt from this `SOURCE`, not from each URL's site")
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
		var source source
		if *file != "" {
			if source, err = a.loadAsServed(cmd.Context(), *file); err != nil {
				return err
			}
			a.noteFlaws(source, asked)
		}
		printer := a.newVerdictPrinter(*format, asked, len(args) == 1 && *list == "")
		if urls := a.urls(cmd.Context(), args, *list); *file == "" {
			a.checkSites(cmd.Context(), a.onHostOf(*list, args, urls), asked, printer)
		} else {
			panel := newPanel(source, asked)
			for url := range urls {
				a.check(panel, url, printer)
			}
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
	policies []*robots.Policy  // nil for a robot that goes by the site's answer alone
	twins    []int             // for each robot, the first that reads the same groups alike
	verdicts []robots.Verdict  // on the URL in hand
	rests    map[uint64][]byte // see [records]
	shown    bool              // the table has told how the file was served
}

func newPanel(s source, asked []agents.Robot) *panel {
	p := &panel{
		source: s, robots: asked, rests: map[uint64][]byte{},
		policies: make([]*robots.Policy, len(asked)), verdicts: make([]robots.Verdict, len(asked)),
	}
	keys := make([]alike.Key, len(asked))
	for i, robot := range asked {
		if s.access(robot.Dialect) == fetch.ByRules {
			p.policies[i] = robot.Policy(s.text)
			keys[i] = alike.KeyOf(p.policies[i])
		}
		p.twins = append(p.twins, slices.Index(keys, keys[i]))
	}
	return p
}

// answer puts a robot's verdict on the URL in hand into words.
func (p *panel) answer(robot int, url string) answer.Verdict {
	v := answer.NewVerdict(p.robots[robot], url, p.verdicts[robot])
	if r := p.source.response; r != nil {
		v.Served(p.robots[robot], r)
	}
	return v
}

func (a *app) check(p *panel, url string, printer verdictPrinter) {
	for i, policy := range p.policies {
		switch twin := p.twins[i]; {
		case policy == nil:
			p.verdicts[i].Allowed = p.source.access(p.robots[i].Dialect).Allows(url)
		case twin < i:
			p.verdicts[i] = p.verdicts[twin]
		default:
			p.verdicts[i] = policy.Explain(url)
		}
		if !p.verdicts[i].Allowed {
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
