package cli

import (
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/robots/robots/cmd/robots/internal/web"
	"github.com/robots/robots/internal/messages"
)

func (a *app) serveCommand() *cobra.Command {
	var options web.Options
	var address string
	var lang *messages.Lang
	cmd := &cobra.Command{
		Use:   "serve [FILE]",
		Short: "Test and edit a robots.txt in the browser",
		Long: `Serve starts a page with an editor, the verdicts on your URLs, and what your
edits block and open. The JSON API behind it is for other programs too.

The page opens on FILE, or else on an example. FILE is never written to.`,
		Example: `  robots serve
  robots serve public/robots.txt --lang ru
  robots serve --addr :8080 --host robots.example.com`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				options.File = args[0]
				if _, err := web.ReadFile(options.File); err != nil {
					return err
				}
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			listener, err := net.Listen("tcp", address)
			if err != nil {
				return fmt.Errorf("%w; choose another address with --addr HOST:PORT", err)
			}
			bound := *listener.Addr().(*net.TCPAddr)
			if options.Wide = !bound.IP.IsLoopback(); options.Wide {
				a.notef("other machines can reach this server; it will not fetch private addresses for them")
			}
			if bound.IP.IsUnspecified() {
				bound.IP = net.IPv4(127, 0, 0, 1)
			}
			if cmd.Flag("lang").Changed {
				options.Lang = *lang
			}
			options.Fetch.UserAgent = userAgent()
			a.printf("http://%s/\n", &bound)
			a.notef("open this address in a browser; Ctrl+C stops the server")
			return web.Serve(ctx, listener, web.New(options))
		},
	}
	cmd.Flags().StringVar(&address, "addr", "127.0.0.1:9309", "listen on `HOST:PORT`; port 0 takes any free one")
	cmd.Flags().StringSliceVar(&options.Hosts, "host", nil, "also answer to this `NAME`, as behind a proxy (repeats)")
	lang = langFlag(cmd)
	cmd.Flag("lang").Usage, cmd.Flag("lang").DefValue = "the page's first language (default: the browser's)", ""
	return cmd
}
