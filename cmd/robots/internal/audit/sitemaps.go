package audit

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/lint"
	"github.com/robots/robots/sitemap"
)

// usualSitemap is tried when robots.txt names none on the site.
const usualSitemap = "/sitemap.xml"

const (
	maxSitemaps        = 1000
	maxSitemapFindings = 100 // bounds what an index can make the audit say
	sitemapTimeout     = 2 * time.Minute
)

var (
	errElsewhere   = errors.New("it is on another host")
	errSitemapLeft = errors.New("it is past the limit")
)

type statusError int

func (e statusError) Error() string { return statusText(int(e)) }

func statusText(status int) string { return fmt.Sprint(status, " ", http.StatusText(status)) }

// sitemapFaults are the variants of sitemap-unreadable.
var sitemapFaults = []struct {
	err     error
	variant string
}{
	{errElsewhere, "elsewhere"}, {fetch.ErrDisallowed, "disallowed"},
	{sitemap.ErrNotSitemap, "format"}, {sitemap.ErrSyntax, "syntax"}, {sitemap.ErrAmpersand, "ampersand"},
	{sitemap.ErrTooLarge, "size"}, {sitemap.ErrTooMany, "size"}, {sitemap.ErrTooManyFiles, "size"},
	{sitemap.ErrNested, "nested"}, {sitemap.ErrTooDeep, "nested"}, {sitemap.ErrLoop, "loop"},
	{sitemap.ErrBadURL, "address"},
}

// A tally is a finding that stands for several of its kind.
type tally struct {
	entry sitemap.Entry // the first
	count int
}

func (a *audit) readSitemaps(ctx context.Context) {
	roots, guess := a.sitemapRoots()
	open := func(url string) (io.ReadCloser, error) { return a.openSitemap(ctx, url) }
	reported := map[[2]string]bool{}
	foreign := map[string]*tally{}
	var origins []string
	for entry, err := range sitemap.Walk(open, roots...) {
		if ctx.Err() != nil || a.overflowed {
			break
		}
		if fault, ok := errors.AsType[*sitemap.Error](err); ok {
			if errors.Is(err, errSitemapLeft) {
				continue
			}
			variant := faultVariant(fault.Err)
			absent := variant == "answer" || variant == "format" || variant == "disallowed" || variant == "elsewhere"
			if key := [2]string{fault.Sitemap, variant}; !reported[key] && len(reported) < maxSitemapFindings && (fault.Sitemap != guess || !absent) {
				reported[key] = true
				a.reportSitemap(fault, variant)
			}
			continue
		}
		switch at, _ := (address{a.origin, "/"}).resolve(entry.URL); {
		case at.origin == a.origin:
			if p := a.note(at.path, &a.listed); p != nil {
				p.InSitemap = true
			}
		case foreign[at.origin] != nil:
			foreign[at.origin].count++
		case len(foreign) < maxSitemapFindings:
			foreign[at.origin], origins = &tally{entry, 1}, append(origins, at.origin)
		}
	}
	for _, origin := range origins {
		t := foreign[origin]
		f := a.finding(sitemapURLForeign, "listed", "/", "count", t.count, "origin", origin)
		f.File, f.Line, f.URL = a.sitemapSource(t.entry.Sitemap), t.entry.Line, fetch.WithoutUser(t.entry.URL)
		a.add(f)
	}
}

// sitemapRoots returns the sitemaps to read, and the one among them that is only a guess.
func (a *audit) sitemapRoots() (roots []string, guess string) {
	guess = a.origin + usualSitemap
	for _, value := range robots.Parse(a.text).Sitemaps() {
		if at, ok := (address{a.origin, "/"}).resolve(value); ok {
			if roots = append(roots, at.String()); at.origin == a.origin {
				guess = ""
			}
		}
	}
	if guess != "" {
		roots = append(roots, guess)
	}
	return roots, guess
}

func (a *audit) openSitemap(ctx context.Context, url string) (io.ReadCloser, error) {
	at, ok := parseAddress(url)
	if !ok || at.origin != a.origin {
		return nil, errElsewhere
	}
	if a.sitemapsAsked == maxSitemaps {
		a.sitemapsLeft++
		return nil, errSitemapLeft
	}
	a.sitemapsAsked++
	resp, err := a.followOnSite(ctx, at.path, sitemapTimeout)
	if err != nil {
		return nil, err
	}
	if resp.StatusCode != http.StatusOK {
		resp.Body.Close()
		return nil, statusError(resp.StatusCode)
	}
	return resp.Body, nil
}

func faultVariant(err error) string {
	for _, fault := range sitemapFaults {
		if errors.Is(err, fault.err) {
			return fault.variant
		}
	}
	return "answer"
}

func (a *audit) reportSitemap(fault *sitemap.Error, variant string) {
	if errors.Is(fault.Err, fetch.ErrRetryLater) {
		return // reported with robots.txt, or as the time limit
	}
	f := a.finding(sitemapUnreadable, variant, "/", "reason", fault.Err)
	f.File, f.Line, f.URL = a.sitemapSource(fault.Sitemap), fault.Line, fetch.WithoutUser(fault.Sitemap)
	if at, _ := parseAddress(fault.Sitemap); at.origin == a.origin {
		f.URL = a.shown(at.path)
	}
	if variant == "elsewhere" || variant == "disallowed" { // engines may well read it
		f.Severity = lint.Info
	}
	a.add(f)
}

func (a *audit) sitemapSource(url string) string {
	if at, _ := parseAddress(url); at.origin == a.origin {
		return a.source(at.path)
	}
	return fetch.WithoutUser(url)
}
