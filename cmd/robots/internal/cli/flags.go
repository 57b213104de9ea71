package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/internal/suggest"
)

// A choice is a flag that takes one of a few words.
type choice struct {
	value   string
	options []string
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return "WORD" }

func (c *choice) Set(word string) error {
	if word = strings.ToLower(word); !slices.Contains(c.options, word) {
		return fmt.Errorf("want one of %s", strings.Join(c.options, ", "))
	}
	c.value = word
	return nil
}

// choiceFlag adds a flag that takes one of the options.
func choiceFlag(cmd *cobra.Command, name, byDefault, usage string, options ...string) *string {
	c := &choice{byDefault, options}
	cmd.Flags().Var(c, name, usage+": "+strings.Join(options, ", "))
	completeFlag(cmd, name, func() []string { return options })
	return &c.value
}

// formatFlag adds --format, with text as its default.
func formatFlag(cmd *cobra.Command, others ...string) *string {
	return choiceFlag(cmd, "format", "text", "print as", append([]string{"text"}, others...)...)
}

func completeFlag(cmd *cobra.Command, name string, words func() []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return words(), cobra.ShellCompDirectiveNoFileComp
	}))
}

// timeoutFlag adds --timeout to a command that may fetch a robots.txt.
func (a *app) timeoutFlag(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().DurationVar(&a.timeout, "timeout", fetch.DefaultTimeout, "give a site this `TIME` to send its robots.txt")
	return cmd
}

func urlsFlag(cmd *cobra.Command, usage string) *string {
	return cmd.Flags().String("urls", "", usage+": a list, a CSV table or a sitemap in `FILE`, or at a URL")
}

// robotFlags are --agent and --dialect.
type robotFlags struct{ agents, dialects []string }

func addRobotFlags(cmd *cobra.Command) *robotFlags {
	var f robotFlags
	cmd.Flags().StringArrayVarP(&f.agents, "agent", "a", nil,
		"a `ROBOT`: its token, its User-Agent header, or a purpose such as search or ai-training (repeats)")
	cmd.Flags().StringSliceVar(&f.dialects, "dialect", nil,
		"read as this `DIALECT`, not each robot's own: "+strings.Join(words(robots.Dialects()), ", ")+" (repeats)")
	completeFlag(cmd, "agent", agentWords)
	completeFlag(cmd, "dialect", func() []string { return words(robots.Dialects()) })
	return &f
}

func words[T any](values []T) (names []string) {
	for _, value := range values {
		names = append(names, fmt.Sprint(value))
	}
	return names
}

func agentWords() []string {
	names := words(agents.Purposes())
	for _, robot := range agents.All() {
		names = append(names, robot.Token)
	}
	return names
}

// chosenRobots returns the robots that the flags ask for, or else the usual ones.
func (a *app) chosenRobots(f *robotFlags, usual []agents.Robot) ([]agents.Robot, error) {
	dialects := make([]robots.Dialect, len(f.dialects))
	for i, name := range f.dialects {
		if err := dialects[i].Set(name); err != nil {
			return nil, err
		}
	}
	if len(f.agents) > 0 {
		usual = nil
	}
	for _, name := range f.agents {
		selected := answer.Select(name)
		if err := a.checkChoice(name, selected); err != nil {
			return nil, err
		}
		usual = append(usual, selected...)
	}
	return answer.InDialects(usual, dialects), nil
}

// checkChoice refuses what would pass for an unknown robot, and so answer another question than was asked.
func (a *app) checkChoice(name string, selected []agents.Robot) error {
	if strings.TrimSpace(name) == "" {
		return errors.New("--agent is empty: name a robot or a purpose, or * for any other robot")
	}
	for _, robot := range selected {
		if robot.Operator != "" || !robot.DialectAssumed {
			continue
		}
		meant, ok := suggest.Closest(robot.Token, agentWords())
		if !ok {
			var longer agents.Robot
			longer, ok = agents.Lookup(robot.Token + "bot")
			meant = longer.Token
		}
		doubt := fmt.Errorf("%q is not a known robot or purpose; did you mean %s?", robot.Token, meant)
		if _, isPurpose := agents.PurposeNamed(meant); isPurpose {
			return doubt
		} else if ok {
			a.notef("%v", doubt)
		}
	}
	return nil
}
