package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/accesslog"
	"github.com/robots/robots/cmd/robots/internal/term"
)

func (a *app) logsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "logs --file SOURCE [LOG...]",
		Short: "Find in access logs which robots obey robots.txt",
		Long: `Find in access logs which robots obey robots.txt, each judged in its own dialect.

A LOG is nginx's or Apache's common or combined format, with or without a leading
virtual host, or Caddy's or nginx's JSON. It may be packed by gzip, zstd or bzip2.
With no LOG, or -, standard input is read.

If robots.txt changed while the logs were written, give each version with the date
on which it came into force, or use --git. Robots get a day to notice a change.

Anyone can send any User-Agent. Only --verify checks who sent it, and only then
are addresses looked up in DNS and operators' lists downloaded.

Exit status: 0 no robot offends, 1 one does, 2 no answer. --emit ends with 0 or 2.`,
		Example: `  robots logs --file robots.txt /var/log/nginx/access.log*
  robots logs --file old.txt --file robots.txt@2026-03-01 access.log --html report.html
  robots logs --file public/robots.txt --git --host example.com access.log
  robots logs --file robots.txt --verify --emit nginx access.log > refuse-robots.conf`,
	}
	flags := cmd.Flags()
	files := flags.StringArrayP("file", "f", nil, "read robots.txt from this `SOURCE`; SOURCE@DATE is a version in force from that date (repeats)")
	git := flags.Bool("git", false, "take the versions of robots.txt from the file's git history")
	hosts := flags.StringSlice("host", nil, "count only requests for this virtual `HOST` (repeats)")
	verify := flags.Bool("verify", false, "tell real robots from impostors, by DNS and operators' address lists")
	html := flags.String("html", "", "also write the report as a web page to `FILE`")
	all := flags.Bool("all", false, "cut no list short")
	emit := choiceFlag(cmd, "emit", "", "print rules that refuse the offenders, for", "nginx")
	format := formatFlag(cmd, "json", "csv")
	cmd.MarkFlagsMutuallyExclusive("emit", "format")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := checkReportPath(*html); err != nil {
			return err
		}
		versions, err := a.loadVersions(cmd.Context(), *files, *git)
		if err != nil {
			return err
		}
		options := accesslog.Options{Versions: versions, Hosts: *hosts}
		if *verify {
			options.Verifier = &accesslog.Verifier{Resolver: net.DefaultResolver, Client: &http.Client{}}
		}
		found, err := a.analyzeLogs(cmd.Context(), args, options)
		if err != nil {
			return err
		}
		view := logsView{found, *files, versions, *all}
		switch {
		case *emit != "":
			err = found.WriteNginx(a.stdout)
		case *format == "json":
			a.printLogsJSON(found)
		case *format == "csv":
			a.printLogsCSV(found)
		default:
			a.printLogs(view)
		}
		for _, warning := range found.Warnings {
			a.notef("%s", warning)
		}
		if *emit == "" && found.HasOffenders() {
			a.answerNo()
		}
		if view.isUnjudged() {
			a.fail(errors.New("every request is older than the oldest version of robots.txt: give the version of that time"))
		}
		if *html != "" && err == nil {
			err = saveReport(*html, view.page())
		}
		return err
	}
	return cmd
}

func (a *app) loadVersions(ctx context.Context, files []string, git bool) (versions []accesslog.Version, err error) {
	switch {
	case len(files) == 0:
		return nil, errors.New("name the robots.txt to judge by: robots logs --file robots.txt access.log")
	case git && len(files) > 1:
		return nil, errors.New("--git reads the history of one --file")
	case git:
		return accesslog.GitHistory(ctx, files[0])
	}
	for _, file := range files {
		name, since := file, time.Time{}
		if _, err := os.Stat(file); err != nil {
			if name, since, err = accesslog.SplitDate(file); err != nil {
				return nil, err
			}
		}
		s, err := a.load(ctx, name)
		if err != nil {
			return nil, err
		}
		a.noteFlaws(s, agents.Main())
		versions = append(versions, accesslog.Version{Since: since, Text: s.text})
	}
	return versions, nil
}

func (a *app) analyzeLogs(ctx context.Context, names []string, options accesslog.Options) (*accesslog.Report, error) {
	if len(names) == 0 {
		if term.IsTerminal(a.stdin) {
			return nil, errors.New("name an access log, or pipe one in")
		}
		names = []string{"-"}
	}
	meter := &logMeter{}
	var logs []accesslog.Log
	var seen []os.FileInfo
	// Sorted, so that of two names for one file the same is always used.
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		log := accesslog.Log{Name: "standard input", Open: func() (io.ReadCloser, error) {
			file, err := a.open(name)
			return meteredLog{file, meter}, err
		}}
		if name != "-" {
			info, err := os.Stat(name)
			switch {
			case err != nil:
				return nil, err
			case info.IsDir():
				return nil, fmt.Errorf("%s is a folder: name the logs in it, as in access.log*", name)
			case slices.ContainsFunc(seen, func(other os.FileInfo) bool { return os.SameFile(info, other) }):
				continue
			}
			log.Name, seen, meter.total = name, append(seen, info), meter.total+info.Size()
		}
		logs = append(logs, log)
	}
	meter.bar = term.NewProgress(a.stderr, "Reading logs", true)
	defer meter.bar.Done()
	return accesslog.Analyze(ctx, logs, options)
}

// A logMeter counts bytes as they are on disk, where their total is known.
type logMeter struct {
	bar   term.Progress
	done  atomic.Int64
	total int64
}

type meteredLog struct {
	io.ReadCloser
	*logMeter
}

func (m meteredLog) Read(p []byte) (int, error) {
	n, err := m.ReadCloser.Read(p)
	m.bar.Set(m.done.Add(int64(n)), m.total)
	return n, err
}

func (a *app) printLogsJSON(found *accesslog.Report) {
	type bar struct {
		Start      time.Time `json:"start"`
		Requests   int64     `json:"requests"`
		Disallowed int64     `json:"disallowed"`
	}
	for _, robot := range found.Robots {
		bars := []bar{}
		for i, activity := range robot.Activity {
			if activity.Requests > 0 {
				bars = append(bars, bar{found.Chart.Time(i), activity.Requests, activity.Disallowed})
			}
		}
		a.printJSON(struct {
			accesslog.Robot
			Bars []bar `json:"activity"`
		}{robot, bars})
	}
}

func (a *app) printLogsCSV(found *accesslog.Report) {
	a.printf("%s", csvRow("agent", "requests", "disallowed", "conduct", "identity", "operator", "dialect", "read_robots_txt", "crawl_delay",
		"pace", "excused", "in_grace", "unjudged", "closed_to_others", "address_count", "snoopers", "first", "last", "rule", "sample"))
	for _, r := range found.Robots {
		var delay, first, last, rule, sample string
		if r.CrawlDelay > 0 {
			delay = strconv.Itoa(r.CrawlDelay)
		}
		if !r.First.IsZero() {
			first, last = r.First.Format(time.RFC3339), r.Last.Format(time.RFC3339)
		}
		if len(r.Rules) > 0 {
			rule, sample = r.Rules[0].Rule, r.Samples[0]
		}
		var snoopers []string
		for _, s := range r.Snoopers {
			snoopers = append(snoopers, s.Address)
		}
		a.printf("%s", csvRow(words([]any{
			r.Agent, r.Requests, r.Disallowed, r.Conduct, r.Identity, r.Operator, r.Dialect, r.ReadRobotsTxt, delay,
			r.Pace, r.Excused, r.InGrace, r.Unjudged, r.ClosedToOthers, r.AddressCount, strings.Join(snoopers, " "), first, last, rule, sample,
		})...))
	}
}
