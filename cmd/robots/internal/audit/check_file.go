package audit

import (
	"context"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/lint"
	"github.com/robots/robots/meta"
)

const (
	robotsPath   = "/robots.txt"
	probeTimeout = 15 * time.Second
)

// checkFile looks at how and where robots.txt is served, and at the site's mirrors.
func (a *audit) checkFile(ctx context.Context) {
	missing := a.served.Status == http.StatusNotFound || a.served.Status == http.StatusGone
	strays := a.findStrays(ctx, missing || a.servesHTML())
	for _, path := range strays {
		f := a.finding(misplacedFile, "only", path, "path", term.Readable(path))
		if !missing && !a.servesHTML() || a.Draft != nil {
			f = a.finding(misplacedFile, "extra", path, "path", term.Readable(path))
			f.Severity = lint.Warning
		}
		a.add(f)
	}
	switch {
	case !missing:
		a.checkResponse()
	case strays == nil && a.Draft == nil:
		a.add(a.finding(missingFile, "absent", robotsPath))
	}
	// A file that does not open has no meaning to compare, and is a finding already.
	if a.Draft != nil && (missing || a.served.Status == http.StatusOK) {
		a.compareDraft()
	}
	a.checkMirrors(ctx)
}

func (a *audit) servesHTML() bool { return robots.Parse(a.served.Body).Flaw() == robots.HTML }

// findStrays returns the paths of files that hold rules where no robot looks for them.
func (a *audit) findStrays(ctx context.Context, rootHasNone bool) []string {
	var paths []string
	if a.folder != nil {
		paths = slices.Clone(a.folder.strays)
	} else {
		if rootHasNone {
			paths = []string{"/robot.txt", "/Robots.txt"}
		}
		start, _ := cutQuery(a.Pages[0].Path)
		if redirect, _ := cutQuery(a.Pages[0].redirect); redirect == start+"/" {
			start = redirect
		}
		if dir := start[:strings.LastIndexByte(start, '/')]; dir != "" {
			paths = append(paths, dir+robotsPath)
		}
	}
	var strays []string
	for _, path := range paths {
		if a.holdsRules(ctx, path) {
			strays = append(strays, path)
		}
	}
	return strays
}

// holdsRules tells a robots.txt from the page that some sites give for any path.
func (a *audit) holdsRules(ctx context.Context, path string) bool {
	resp, err := a.get(ctx, address{a.origin, path}, probeTimeout)
	if err != nil {
		return false
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(resp.Body, robots.MaxSize))
	text := string(body)
	isPage := strings.HasPrefix(strings.TrimSpace(text), "<")
	return resp.StatusCode == http.StatusOK && !isPage && text != a.served.Body && len(robots.Parse(text).Groups()) > 0
}

func (a *audit) checkResponse() {
	r := a.served
	variant, severity := "status", lint.Error
	switch {
	case r.Err != nil:
		variant = "endless"
	case r.Status == http.StatusUnauthorized && a.login.Site(a.origin) == a.origin && a.Served == 0:
		severity = lint.Warning // the whole site is behind a login
	case r.Status != http.StatusOK:
	case a.servesHTML():
		variant = "html"
	case len(r.Redirects) > 1:
		variant, severity = "chain", lint.Warning
	case len(r.Redirects) == 1:
		variant, severity = "redirect", lint.Info
	default:
		return
	}
	f := a.finding(badResponse, variant, robotsPath,
		"status", statusText(r.Status), "count", len(r.Redirects), "url", r.FinalURL(), "effects", a.effects())
	f.Severity = severity
	a.add(f)
}

// effects says what each engine does about the way that robots.txt was served.
func (a *audit) effects() string {
	var closed, open []string
	for _, token := range []string{"Googlebot", "bingbot", "YandexBot"} {
		if robot := agents.Named(token); a.servedPolicy(robot) == nil {
			closed = append(closed, robot.Token)
		} else {
			open = append(open, robot.Token)
		}
	}
	var parts []string
	if closed != nil {
		parts = append(parts, a.Lang.Text("audit.effect.closed", "robots", strings.Join(closed, ", ")))
	}
	if open != nil {
		parts = append(parts, a.Lang.Text("audit.effect.open", "robots", strings.Join(open, ", ")))
	}
	return strings.Join(parts, "; ")
}

func (a *audit) compareDraft() {
	report := diff.Files(a.served.Body, a.text, diff.Robots(a.served.Body, a.text))
	add := func(variant, path string, severity lint.Severity, line int, list []agents.Robot, args ...any) {
		f := a.finding(servedFileDiffers, variant, path, args...)
		f.File, f.Line, f.Severity = a.Draft.Name, line, severity
		for _, robot := range list {
			f.Engines = append(f.Engines, robot.Token)
		}
		a.add(f)
	}
	for _, part := range report.Parts {
		if len(part.Changes) == 0 {
			continue
		}
		change, variant := part.Changes[0], "open"
		if change.New.Allowed {
			variant = "closed"
		}
		add(variant, change.URL, lint.Warning, change.New.Rule.Line, part.Robots, "path", term.Readable(change.URL), "count", len(part.Changes))
	}
	switch {
	case report.Outcome == diff.Undecided:
		add("undecided", robotsPath, lint.Warning, 0, nil)
	case report.Outcome == diff.Equal && len(report.Settings) > 0:
		add("setting", robotsPath, lint.Info, 0, nil, "key", report.Settings[0].Key)
	}
}

func (a *audit) checkMirrors(ctx context.Context) {
	if host := robots.Parse(a.text).Host(); host != "" && a.origin != unknownOrigin {
		scheme, _, _ := strings.Cut(a.origin, "://")
		named, err := fetch.Origin(host)
		if err != nil {
			named, _ = fetch.Origin(scheme + "://" + host)
		}
		if named != a.origin {
			f := a.finding(mirror, "host", "/", "host", host, "origin", a.origin)
			f.File = a.rulesName()
			a.add(f)
		}
	}
	if a.folder != nil || a.done == 0 {
		return
	}
	start := a.queue[a.done-1] // where the start URL led
	if start.Status != http.StatusOK {
		return
	}
	for _, origin := range mirrorsOf(a.origin) {
		if at := (address{origin, start.Path}); !strings.HasPrefix(start.Canonical, origin+"/") && a.competes(ctx, at) {
			f := a.finding(mirror, "both", start.Path, "mirror", origin, "origin", a.origin)
			f.URL = at.String()
			a.add(f)
		}
	}
}

// competes reports whether a mirror's page is open to indexing in its own right.
func (a *audit) competes(ctx context.Context, at address) bool {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout+a.Delay)
	defer cancel()
	doc, err := new(reader).fetch(ctx, a, at)
	if err != nil || doc.Status != http.StatusOK || doc.Refresh.URL != "" || !meta.For(a.Robots[a.engines[0]], doc.Tags).Index.Allowed {
		return false
	}
	canonical, ok := at.resolve(doc.Canonical)
	return !ok || canonical.origin == at.origin
}

func (a *audit) rulesName() string {
	if a.Draft != nil {
		return a.Draft.Name
	}
	return a.source(robotsPath)
}

// checkRules lints robots.txt, with the site's real URLs as evidence.
func (a *audit) checkRules() {
	if a.Draft == nil && (a.text == "" || a.servesHTML()) {
		return
	}
	paths := slices.Sorted(maps.Keys(a.assets))
	for _, p := range a.Pages {
		if p.Status < http.StatusBadRequest {
			paths = append(paths, p.Path)
		}
	}
	for _, f := range lint.Lint(a.text, lint.Options{File: a.rulesName(), Lang: a.Lang.String(), URLs: paths, Disable: a.Disable}) {
		if onSite(f.URL) {
			f.URL = a.shown(f.URL)
		}
		f.Fix = nil // only robots lint edits a file
		a.Findings = append(a.Findings, f)
	}
}
