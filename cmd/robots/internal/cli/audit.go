package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/audit"
	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/cmd/robots/internal/urllist"
	"github.com/robots/robots/fetch"
)

func (a *app) auditCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit [flags] URL-or-FOLDER",
		Short: "Crawl a site or read a folder, and report what robots may index and what is wrong",
		Long: `Audit crawls a site from its start URL and sitemaps, or reads a folder of static
files. It checks robots.txt, each page's tags and headers, and the sitemaps against
one another. It stays on the site's own origin, sends only GET, and obeys the
live robots.txt. Ctrl-C ends it with the report so far. Personal data is masked.

--format csv prints the table of URLs instead of the findings.`,
		Example: `  robots audit https://example.com --html report.html
  robots audit https://example.com --file draft.txt --fetch-blocked
  robots audit public --fail-on warning
  robots audit public --format csv > urls.csv`,
		Args: exactArgs(1),
	}
	var o audit.Options
	flags := cmd.Flags()
	draft := flags.StringP("file", "f", "", "audit the site as it would be under the robots.txt in this `SOURCE`")
	html := flags.String("html", "", "also write the report as a web page to `FILE`")
	flags.BoolVar(&o.FetchBlocked, "fetch-blocked", false, "for owners: also read blocked pages, and follow nofollow links")
	flags.BoolVar(&o.FullURLs, "full-urls", false, "for owners: do not mask tokens and contacts in the URLs of pages")
	flags.IntVar(&o.MaxPages, "max-pages", audit.DefaultMaxPages, "read at most `N` URLs")
	flags.IntVar(&o.MaxDepth, "max-depth", audit.DefaultMaxDepth, "go at most `N` links from the start page or a sitemap")
	flags.DurationVar(&o.MaxTime, "max-time", audit.DefaultMaxTime, "stop reading after this `DURATION`")
	flags.DurationVar(&o.Delay, "delay", 0, "wait at least this `DURATION` between requests; a longer Crawl-delay wins")
	flags.IntVar(&o.Connections, "connections", audit.DefaultConnections, "have at most `N` requests open at once")
	flags.StringVar(&o.BaseURL, "base-url", "", "the `URL` at which a folder is published, if its files do not say")
	robotFlags, findingFlags := addRobotFlags(cmd), addFindingFlags(cmd, "csv")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		printer, err := a.newFindingPrinter(findingFlags)
		if err := errors.Join(err, checkAuditLimits(o), checkReportPath(*html)); err != nil {
			return err
		}
		if o.Robots, err = a.chosenRobots(robotFlags, agents.Main()); err != nil {
			return err
		}
		if *draft != "" {
			s, err := a.load(cmd.Context(), *draft)
			if err != nil {
				return err
			}
			o.Draft = &audit.Draft{Name: s.name, Text: s.text}
		}
		o.Lang, o.Disable, o.UserAgent = *findingFlags.lang, findingFlags.disable, userAgent()
		result, err := a.runAudit(cmd.Context(), args[0], o)
		if err != nil {
			return errors.New(audit.Mask(err.Error()))
		}
		a.printAudit(result, printer)
		if *html != "" {
			return saveReport(*html, result.Report(allChecks(o.Lang)))
		}
		return nil
	}
	return cmd
}

func checkAuditLimits(o audit.Options) error {
	const mostConnections = 16
	switch {
	case o.MaxPages < 1 || o.MaxDepth < 1 || o.MaxTime <= 0:
		return errors.New("--max-pages, --max-depth and --max-time must be above zero")
	case o.Delay < 0:
		return errors.New("--delay cannot be negative")
	case o.Connections < 1 || o.Connections > mostConnections:
		return fmt.Errorf("--connections must be from 1 to %d", mostConnections)
	}
	return nil
}

func (a *app) runAudit(ctx context.Context, target string, o audit.Options) (*audit.Result, error) {
	run := audit.Site
	if !isSite(target) {
		switch info, err := os.Stat(target); {
		case err != nil && !strings.HasPrefix(target, "/") && urllist.Check(target) == nil:
			return nil, fmt.Errorf("there is no folder %s (for a site, write https://%[1]s)", fetch.WithoutUser(target))
		case err != nil:
			return nil, err
		case !info.IsDir():
			return nil, fmt.Errorf("%s is a file: name its folder, or use robots page or robots lint", target)
		}
		run = audit.Folder
	} else if o.BaseURL != "" {
		return nil, errors.New("--base-url is for a folder")
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	progress := term.NewProgress(a.stderr, o.Lang.Text("audit.progress"), false)
	defer progress.Done()
	o.Progress = func(done, total int) { progress.Set(int64(done), int64(total)) }
	return run(ctx, target, o)
}

func (a *app) printAudit(r *audit.Result, printer *findingPrinter) {
	printer.print(r.Findings)
	switch *printer.format {
	case "text":
		a.printAuditTally(r)
	case "csv":
		a.printAuditCSV(r)
	}
	printer.finish()
	if r.Cut != "" {
		a.notef("%s %s", r.Lang.Text("audit.report.cut"), r.Cut)
	}
	// A fault that was found is an answer, but to have found none is not.
	if a.status == statusYes && (r.Interrupted || r.Served == 0) {
		a.status = statusNoAnswer
	}
}

func (a *app) printAuditTally(r *audit.Result) {
	states, counts := r.Tally()
	heading := []string{""}
	for _, state := range states {
		heading = append(heading, a.color.Dim(r.Label(state)))
	}
	rows := [][]string{heading}
	for i := range r.Robots {
		row := []string{term.Safe(r.RobotName(i))}
		for j, count := range counts[i] {
			row = append(row, fmt.Sprintf("%*d", term.Width(heading[j+1]), count))
		}
		rows = append(rows, row)
	}
	a.printf("%s\n%s\n", a.color.Bold(term.Safe(r.Lang.Text("audit.summary", "site", r.Subject, "count", len(r.Pages), "read", r.Read))), term.Table("  ", rows))
}

func (a *app) printAuditCSV(r *audit.Result) {
	a.printf("%s", csvRow("url", "agent", "state", "reason", "status", "in_sitemap", "canonical", "linked_from", "title"))
	for _, p := range r.Pages {
		var status, from string
		if p.From != nil {
			from = r.Origin + p.From.Path
		}
		if p.Status != 0 {
			status = strconv.Itoa(p.Status)
		}
		for i, view := range p.Views {
			a.printf("%s", csvRow(r.Origin+p.Path, r.Robots[i].Token, view.State.String(), view.Why, status, strconv.FormatBool(p.InSitemap), p.Canonical, from, p.Title))
		}
	}
}
