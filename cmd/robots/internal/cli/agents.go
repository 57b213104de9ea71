package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/term"
)

func (a *app) agentsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "agents [WORD...]",
		Short: "List the known robots",
		Long: `List the known robots. A WORD keeps those with that purpose, those whose token
or operator holds it, or the one that sends it as its User-Agent header.`,
		Example: `  robots agents ai-training
  robots agents yandex --purpose search
  robots agents 'Mozilla/5.0 (compatible; bingbot/2.0)' --format json`,
		ValidArgsFunction: cobra.FixedCompletions(words(agents.Purposes()), cobra.ShellCompDirectiveNoFileComp),
	}
	purpose := choiceFlag(cmd, "purpose", "", "only robots for", words(agents.Purposes())...)
	dialect := choiceFlag(cmd, "dialect", "", "only robots that read as", words(robots.Dialects())...)
	format := formatFlag(cmd, "json", "csv")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		list := slices.DeleteFunc(agents.All(), func(r agents.Robot) bool {
			return *purpose != "" && !r.Serves(agents.Purpose(*purpose)) || *dialect != "" && r.Dialect.String() != *dialect ||
				len(args) > 0 && !slices.ContainsFunc(args, func(word string) bool { return describes(word, r) })
		})
		if len(list) == 0 {
			a.answerNo()
			a.notef("no known robot fits")
			return nil
		}
		a.printAgents(list, *format)
		return nil
	}
	return cmd
}

func describes(word string, robot agents.Robot) bool {
	word = strings.ToLower(word)
	if purpose, ok := agents.PurposeNamed(word); ok {
		return robot.Serves(purpose)
	}
	return strings.Contains(strings.ToLower(robot.Token+"\n"+robot.Operator), word) || agents.Named(word).Token == robot.Token
}

type agentRecord struct {
	Agent           string           `json:"agent"`
	Operator        string           `json:"operator"`
	Purposes        []agents.Purpose `json:"purposes"`
	Dialect         robots.Dialect   `json:"dialect"`
	DialectAssumed  bool             `json:"dialect_assumed"`
	Fallbacks       []string         `json:"fallbacks"`
	IgnoresStar     bool             `json:"ignores_star"`
	ObeysRobots     agents.Claim     `json:"obeys_robots"`
	ObeysCrawlDelay agents.Claim     `json:"obeys_crawl_delay"`
	NeverFetches    bool             `json:"never_fetches"`
	DocURL          string           `json:"doc_url"`
	Evidence        string           `json:"evidence"`
}

func (a *app) printAgents(list []agents.Robot, format string) {
	switch format {
	case "json":
		for _, r := range list {
			a.printJSON(agentRecord{
				r.Token, r.Operator, r.Purposes, r.Dialect, r.DialectAssumed, append([]string{}, r.Fallbacks...),
				r.IgnoresStar, r.ObeysRobots, r.ObeysCrawlDelay, r.NeverFetches, r.DocURL, r.Evidence,
			})
		}
	case "csv":
		a.printf("%s", csvRow("agent", "operator", "purposes", "dialect", "dialect_assumed", "fallbacks", "ignores_star", "obeys_robots"))
		for _, r := range list {
			a.printf("%s", csvRow(r.Token, r.Operator, strings.Join(words(r.Purposes), " "), r.Dialect.String(),
				strconv.FormatBool(r.DialectAssumed), strings.Join(r.Fallbacks, " "), strconv.FormatBool(r.IgnoresStar), string(r.ObeysRobots)))
		}
	default:
		rows := [][]string{{a.color.Bold("Robot"), a.color.Bold("Operator"), a.color.Bold("Purpose"), a.color.Bold("Dialect"), a.color.Bold("Notes")}}
		for _, r := range list {
			dialect := r.Dialect.String()
			if r.DialectAssumed {
				dialect += a.color.Dim(" (assumed)")
			}
			rows = append(rows, []string{r.Token, r.Operator, strings.Join(words(r.Purposes), ", "), dialect, agentNotes(r)})
		}
		a.printf("%s", term.Table("", rows))
	}
}

func agentNotes(r agents.Robot) string {
	var notes []string
	if len(r.Fallbacks) > 0 {
		notes = append(notes, "falls back to "+strings.Join(r.Fallbacks, ", "))
	}
	if r.ObeysRobots == agents.No {
		notes = append(notes, "may ignore robots.txt")
	} else if r.IgnoresStar {
		notes = append(notes, "ignores *")
	}
	if r.NeverFetches {
		notes = append(notes, "never fetches")
	}
	return strings.Join(notes, "; ")
}
