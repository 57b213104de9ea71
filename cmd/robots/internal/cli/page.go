package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/net/http/httpguts"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/page"
	"github.com/robots/robots/cmd/robots/internal/urllist"
	"github.com/robots/robots/cmd/robots/internal/visit"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/lint"
)

func (a *app) pageCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "page URL-or-FILE",
		Short: "Say whether robots may crawl and index one page, and why",
		Long: `Say whether each robot may crawl a page, index it, follow its links and show a
snippet, from robots.txt, status, redirects, X-Robots-Tag and meta tags together.

A URL is fetched even if robots.txt blocks it, to find a noindex that robots never see.

Exit status: 0 every robot may crawl and index it; 1 one may not, or a tag has
an error; 2 the page or its robots.txt could not be read.`,
		Example: `  robots page https://example.com/sale.html
  robots page --file draft.txt --agent search https://example.com/sale.html
  robots page --file public/robots.txt --header 'X-Robots-Tag: noindex' public/sale.html`,
		Args: exactArgs(1),
	}
	file := cmd.Flags().StringP("file", "f", "", "read robots.txt from this `SOURCE`, not from the page's site")
	headers := cmd.Flags().StringArrayP("header", "H", nil, "take the page to be served with this `'KEY: VALUE'` too (repeats)")
	address := cmd.Flags().String("url", "", "the `URL` or path at which a local page is served")
	robotFlags, format, lang := addRobotFlags(cmd), formatFlag(cmd, "json"), langFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		asked, err := a.chosenRobots(robotFlags, agents.Main())
		if err != nil {
			return err
		}
		header, err := a.parseHeaders(*headers)
		if err != nil {
			return err
		}
		var given *source
		if *file != "" {
			s, err := a.loadAsServed(cmd.Context(), *file)
			if err != nil {
				return err
			}
			given = &s
		}
		var t trail
		switch name := strings.TrimSpace(args[0]); {
		case !isSite(name):
			t, err = a.readPage(args[0], *address, header, given)
		case *address != "":
			err = errors.New("--url is for a local page")
		default:
			t, err = a.fetchPage(cmd.Context(), name, header, given)
		}
		if err != nil {
			return err
		}
		a.noteLimits(t, asked)

		report := pageReport{app: a, trail: t, lang: *lang}
		for _, robot := range asked {
			report.verdicts = append(report.verdicts, t.judge(robot))
		}
		report.findings = t.findings(asked, *lang)
		if slices.ContainsFunc(report.verdicts, func(v page.Verdict) bool { return !v.Index.Allowed }) ||
			slices.ContainsFunc(report.findings, func(f lint.Finding) bool { return f.Severity == lint.Error }) {
			a.answerNo()
		}
		if *format == "json" {
			report.printRecords()
		} else {
			report.printText()
		}
		return nil
	}
	return cmd
}

func (a *app) parseHeaders(lines []string) (http.Header, error) {
	header := http.Header{}
	for _, line := range lines {
		key, value, ok := strings.Cut(line, ":")
		if key = http.CanonicalHeaderKey(strings.TrimSpace(key)); !ok || !httpguts.ValidHeaderFieldName(key) {
			return nil, errors.New("--header takes a name and a value, as in 'X-Robots-Tag: noindex'")
		}
		if key != "X-Robots-Tag" && key != "Content-Type" {
			a.notef("--header %s changes nothing: it is not sent, and of an answer's headers only X-Robots-Tag and Content-Type count", key)
		}
		header.Add(key, strings.TrimSpace(value))
	}
	return header, nil
}

// A trail is the pages along the redirects from the one asked about.
type trail struct {
	asked string
	pages []*page.Page
	files map[*page.Page]*source // the robots.txt that governs each, if there is one
}

func (t trail) last() *page.Page { return t.pages[len(t.pages)-1] }

func (t trail) visitor(robot agents.Robot, p *page.Page) page.Visitor {
	file := t.files[p]
	switch {
	case file == nil || file.access(robot.Dialect) == fetch.Open:
		return page.Visitor{Robot: robot, Policy: robot.Policy("")}
	case file.access(robot.Dialect) == fetch.ByRules:
		return page.Visitor{Robot: robot, Policy: robot.Policy(file.text)}
	}
	return page.Visitor{Robot: robot}
}

func (t trail) judge(robot agents.Robot) page.Verdict {
	verdict := page.Follow(t.pages, func(p *page.Page) page.Visitor { return t.visitor(robot, p) })
	if t.files[verdict.Page] == nil {
		verdict.Crawl.Cause = page.ByDefault
	}
	return verdict
}

func (t trail) findings(asked []agents.Robot, lang messages.Lang) []lint.Finding {
	var verdicts []page.Verdict
	for _, robot := range asked {
		verdicts = append(verdicts, t.visitor(robot, t.last()).Judge(t.last()))
	}
	return page.Findings(t.last(), verdicts, lang)
}

// sources returns each robots.txt of the trail once.
func (t trail) sources() (files []*source) {
	for _, p := range t.pages {
		if file := t.files[p]; file != nil && !slices.Contains(files, file) {
			files = append(files, file)
		}
	}
	return files
}

func (a *app) fetchPage(ctx context.Context, address string, header http.Header, given *source) (trail, error) {
	client := a.newFetcher()
	site, err := visit.New(client, address)
	if err != nil {
		return trail{}, err
	}
	t := trail{asked: fetch.WithoutUser(address), files: map[*page.Page]*source{}}
	if t.pages, err = page.Fetch(ctx, site, address, header); err != nil {
		return trail{}, fmt.Errorf("cannot read %s: %w", t.asked, err)
	}
	live := map[string]*source{}
	for _, p := range t.pages {
		if given != nil && visit.Host(p.URL) == visit.Host(address) {
			t.files[p] = given
			continue
		}
		origin := site.Site(p.URL)
		if live[origin] == nil {
			file, err := loadSite(ctx, client, origin)
			if err != nil {
				return trail{}, err
			}
			live[origin] = &file
		}
		t.files[p] = live[origin]
	}
	return t, nil
}

func (a *app) readPage(name, address string, header http.Header, given *source) (trail, error) {
	file, err := a.openOrHint(name)
	if err != nil {
		return trail{}, err
	}
	defer file.Close()
	if address == "" {
		address = a.servedPath(name, given)
	} else if err := urllist.Check(address); err != nil {
		return trail{}, fmt.Errorf("--url: %w", err)
	}
	body := bufio.NewReader(file)
	switch start, err := body.Peek(512); {
	case len(start) == 0 && errors.Is(err, io.EOF):
		a.notef("%s is empty", name)
	case strings.HasSuffix(http.DetectContentType(start), "zip"): // read as text, it would seem to hold no tag
		return trail{}, fmt.Errorf("%s is compressed: unpack it first", name)
	}
	p, err := page.Read(fetch.WithoutUser(address), http.StatusOK, header, body, nil)
	p.File = name
	return trail{p.URL, []*page.Page{p}, map[*page.Page]*source{p: given}}, err
}

// servedPath returns the path of a local page on a site whose root holds the given robots.txt.
func (a *app) servedPath(name string, given *source) string {
	path, below := filepath.Base(name), false
	if name == "-" {
		path = ""
	} else if given != nil && given.response == nil && given.name != "-" {
		root, _ := filepath.Abs(filepath.Dir(given.name))
		file, _ := filepath.Abs(name)
		if relative, err := filepath.Rel(root, file); err == nil && filepath.IsLocal(relative) {
			path, below = filepath.ToSlash(relative), true
		}
	}
	if path = "/" + path; strings.HasSuffix(path, "/index.html") {
		path = strings.TrimSuffix(path, "index.html")
	}
	path = (&url.URL{Path: path}).EscapedPath()
	if given != nil && !below {
		a.notef("taking the page to be served at %s; --url says otherwise", path)
	}
	return path
}

func (a *app) noteLimits(t trail, asked []agents.Robot) {
	for _, file := range t.sources() {
		a.noteFlaws(*file, asked)
	}
	if t.last().Location != "" {
		a.notef("the redirects do not end: robots give up after %d", visit.MaxRedirects)
	}
	if t.last().Truncated {
		a.notef("the page is over 15 MiB or has too many robots tags, and the rest is not read")
	}
}
