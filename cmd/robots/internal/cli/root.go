// Package cli is the command line: flags in, rendered answers out. It holds no
// rule of the protocol.
package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"github.com/robots/robots/cmd/robots/internal/term"
)

// The exit statuses. A run ends with the highest that it met.
const (
	statusYes      = 0
	statusNo       = 1 // a URL is disallowed, an error was found, the files differ
	statusNoAnswer = 2
)

// An app is one run of the program.
type app struct {
	stdin  io.Reader
	stdout *bufio.Writer // keeps the first write error, which Run reports
	stderr io.Writer
	color  term.Palette // for stdout
	status int

	toTerminal bool // stdout is one

	timeout    time.Duration // for a site's robots.txt; zero is the default
	beforeRead func()        // if set, prints held answers before a wait for standard input
}

// Run runs the program, and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: bufio.NewWriterSize(stdout, 64<<10), stderr: stderr, color: term.PaletteFor(stdout), toTerminal: term.IsTerminal(stdout)}
	root := a.rootCommand()
	root.SetArgs(args)
	root.SetOut(a.stdout)
	root.SetErr(stderr)
	if err := cmp.Or(root.ExecuteContext(context.Background()), a.stdout.Flush()); err != nil {
		a.fail(err)
	}
	return a.status
}

// Command returns the tree of commands, for man pages and completions. It cannot be run.
func Command() *cobra.Command { return new(app).rootCommand() }

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "robots",
		Short: "May this robot fetch and index this URL, and why?",
		Long: `robots reads robots.txt, meta robots and X-Robots-Tag as each engine does.

A SOURCE is a file, - for standard input, or a site's URL.
Exit status: 0 all is well, 1 the answer is no, 2 no answer could be given.`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	root.AddCommand(
		a.timeoutFlag(a.checkCommand()),
		a.timeoutFlag(a.diffCommand()),
		a.timeoutFlag(a.testCommand()),
		a.timeoutFlag(a.buildCommand()),
		a.timeoutFlag(a.lintCommand()),
		a.timeoutFlag(a.fmtCommand()),
		a.explainCommand(),
		a.timeoutFlag(a.pageCommand()),
		a.auditCommand(),
		a.timeoutFlag(a.logsCommand()),
		a.agentsCommand(),
		a.serveCommand(),
	)
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// exactArgs is [cobra.ExactArgs] with a message that shows the usage.
func exactArgs(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != n {
			return errors.New("usage: " + cmd.UseLine())
		}
		return nil
	}
}
