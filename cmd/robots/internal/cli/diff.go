package cli

import (
	"iter"

	"github.com/spf13/cobra"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/diff"
)

func (a *app) diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Show what a change of robots.txt blocks and opens, over every possible URL",
		Long: `Show what a change of robots.txt blocks and opens, over every possible URL.

OLD and NEW are files, - or sites. Each change comes with an example URL and the
lines that decide it before and after. Changes of Sitemap, Crawl-delay, Host,
Clean-param and the like are listed too; order and comments alone are no change.

Without --agent the robots are Googlebot, Bingbot, YandexBot, GPTBot, every robot
that either file names, known robots that meet other changes, and any other robot.

Exit status: 0 the files mean the same, 1 they differ, 2 undecided, or no answer.`,
		Example: `  robots diff https://example.com robots.txt
  robots diff old.txt new.txt --urls sitemap.xml
  git show main:robots.txt | robots diff - robots.txt --format markdown`,
		Args: exactArgs(2),
	}
	list := urlsFlag(cmd, "count and list the changes among these URLs")
	all := cmd.Flags().Bool("all", false, "cut no list short")
	robotFlags, format := addRobotFlags(cmd), formatFlag(cmd, "json", "markdown")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var files [2]source
		for i, name := range args {
			var err error
			if files[i], err = a.load(cmd.Context(), name); err != nil {
				return err
			}
		}
		asked, err := a.chosenRobots(robotFlags, diff.Robots(files[0].text, files[1].text))
		if err != nil {
			return err
		}
		a.noteFlaws(files[0], asked)
		a.noteFlaws(files[1], asked)
		report := diff.Files(files[0].text, files[1].text, asked)
		var urls iter.Seq[string]
		if *list != "" {
			urls = a.urls(cmd.Context(), nil, *list)
		}
		switch *format {
		case "json":
			a.printDiffJSON(report, urls)
		case "markdown":
			a.printDiffMarkdown(newDiffView(report, asked, urls, *all))
		default:
			a.printDiffText(newDiffView(report, asked, urls, *all))
		}
		a.concludeDiff(report)
		return nil
	}
	return cmd
}

func (a *app) concludeDiff(report diff.Report) {
	var undecided []agents.Robot
	for _, part := range report.Parts {
		if !part.Complete {
			undecided = append(undecided, part.Robots...)
		}
	}
	if undecided != nil {
		a.notef("the comparison ran past its budget, so there may be more changes for %s", term.List(answer.Names(undecided), 6))
	}
	if report.Outcome == diff.Undecided {
		a.status = statusNoAnswer
	} else if report.Outcome == diff.Different || len(report.Settings) > 0 {
		a.answerNo()
	}
}

// A settingRecord has the fields of a change too, as null, so that every line has them.
type settingRecord struct {
	Setting    string   `json:"setting"`
	Agent      string   `json:"agent"` // empty for a line that is for all
	Removed    []string `json:"removed"`
	Added      []string `json:"added"`
	URL        *string  `json:"url"`
	WasAllowed *bool    `json:"was_allowed"`
	Allowed    *bool    `json:"allowed"`
	OldLine    *int     `json:"old_line"`
	NewLine    *int     `json:"new_line"`
}

// printDiffJSON prints the changes among urls or, without any, an example of each change.
func (a *app) printDiffJSON(report diff.Report, urls iter.Seq[string]) {
	printed := false
	printEach := func(change diff.Change, list []agents.Robot) {
		for _, robot := range list {
			a.printJSON(answer.NewChange(robot, change))
		}
		printed = true
	}
	if urls == nil {
		for _, part := range report.Parts {
			for _, change := range part.Changes {
				printEach(change, part.Robots)
			}
		}
	} else {
		for url := range urls {
			for change, list := range report.On(url) {
				printEach(change, list)
			}
		}
	}
	if report.Outcome == diff.Different && !printed {
		a.notef("the files differ, but on none of these URLs")
	}
	for _, s := range report.Settings {
		record := settingRecord{Setting: s.Key, Removed: append([]string{}, s.Removed...), Added: append([]string{}, s.Added...)}
		if s.Robots == nil {
			a.printJSON(record)
		}
		for _, robot := range s.Robots {
			record.Agent = robot.Token
			a.printJSON(record)
		}
	}
}
