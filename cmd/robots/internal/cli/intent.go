package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/intent"
)

const intentHelp = `An INTENT is a YAML file that says what you want. The first entry that fits a
robot and a URL decides:

    sitemaps: [https://example.com/sitemap.xml]
    rules:
      - robots: [ai-training]    # tokens or purposes; left out: every robot that obeys *
        disallow: [/]
      - allow: [/ru/, /ua/, /en/]
      - disallow: ["/*.html$"]`

func (a *app) buildCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "build INTENT",
		Short: "Write a robots.txt that every engine reads as you intend",
		Long: `Write a robots.txt that Google, Yandex, RFC 9309 and first-match readers all read
as you intend. The file is proved before it is printed. URLs that no entry decides stay open.

` + intentHelp,
		Example: `  robots build intent.yaml --output robots.txt
  robots build --from https://example.com > intent.yaml`,
	}
	from := cmd.Flags().String("from", "", "print the intent of the robots.txt at this `SOURCE`")
	output := cmd.Flags().StringP("output", "o", "", "write to this `FILE`, which a failed build leaves as it was")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var text string
		switch {
		case *from != "" && len(args) == 0:
			text, err = a.intentOf(cmd, *from)
		case *from == "" && len(args) == 1:
			text, err = a.build(args[0])
		default:
			err = errors.New("usage: robots build INTENT, or robots build --from SOURCE")
		}
		if err != nil {
			return err
		}
		if *output != "" {
			return saveOutput(*output, text, append(args, *from)[0])
		}
		a.printFile(text)
		return nil
	}
	return cmd
}

// saveOutput replaces a file in one step, unless it is the input.
func saveOutput(name, text, input string) error {
	old, err := os.Stat(name)
	if err != nil || !old.Mode().IsRegular() {
		return os.WriteFile(name, []byte(text), 0o666)
	}
	if source, err := os.Stat(input); err == nil && os.SameFile(old, source) {
		return fmt.Errorf("--output would overwrite the input, %s", input)
	}
	was, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	return rewrite(name, string(was), text)
}

func (a *app) build(name string) (string, error) {
	in, err := a.loadIntent(name)
	if err != nil {
		return "", err
	}
	text, err := in.Build()
	return text, inFile(name, err)
}

func (a *app) intentOf(cmd *cobra.Command, name string) (string, error) {
	s, err := a.load(cmd.Context(), name)
	if err != nil {
		return "", err
	}
	if s.access(robots.Draft1996) == fetch.Closed { // 401 or 403: there may well be a file, and rules to lose
		return "", fmt.Errorf("%s refuses us: save the file and name that", s.name)
	}
	text, notes, err := intent.From(s.text)
	if err != nil {
		return "", fmt.Errorf("%s: %w", s.name, err)
	}
	a.noteFlaws(s, agents.Main())
	for _, note := range notes {
		a.notef("%s: %s", s.name, note)
	}
	return text, nil
}

func (a *app) loadIntent(name string) (*intent.Intent, error) {
	file, err := a.open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, intent.MaxSize+1))
	if err != nil {
		return nil, err
	}
	in, err := intent.Parse(string(text))
	if err != nil {
		return nil, inFile(name, err)
	}
	for _, note := range in.Notes() {
		a.notef("%v", inFile(name, note))
	}
	return in, nil
}

// inFile puts a file's name before each problem of an error, as a compiler would.
func inFile(name string, err error) error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var each []error
		for _, err := range joined.Unwrap() {
			each = append(each, inFile(name, err))
		}
		return errors.Join(each...)
	}
	if problem, ok := errors.AsType[*intent.Problem](err); ok && problem.Line > 0 {
		return fmt.Errorf("%s:%d: %s", name, problem.Line, problem.Text)
	} else if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
