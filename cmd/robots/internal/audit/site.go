package audit

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/fetch"
)

// Site audits the origin of a start URL, by GET requests alone. If the start
// redirects to a mirror, as from http to https, it audits that.
//
// When ctx ends, the result holds what was found until then.
func Site(ctx context.Context, start string, options Options) (*Result, error) {
	at, ok := parseAddress(start)
	if !ok {
		_, err := fetch.Origin(start)
		return nil, err
	}
	var user *url.Userinfo
	if given, err := url.Parse(start); err == nil {
		user = given.User
	}
	ctx, stop := newAudit(options).withTimeLimit(ctx)
	defer stop()

	for visited := []string{at.origin}; ; visited = append(visited, at.origin) {
		a := newAudit(options)
		a.origin, a.user = at.origin, user
		defer func() { (&http.Client{Transport: a.transport}).CloseIdleConnections() }()
		next, err := a.enter(ctx, at.path)
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s: %w", at.origin, err)
		case next.origin == "":
			return a.run(ctx), nil
		case !sameSite(at.origin, next.origin):
			return nil, fmt.Errorf("%s redirects to another site, which was left alone: %s", Mask(at.String()), Mask(next.String()))
		case slices.Contains(visited, next.origin):
			return nil, fmt.Errorf("%s and %s redirect to each other", at.origin, next.origin)
		case len(visited) > fetch.MaxRedirects:
			return nil, fmt.Errorf("%s redirects more than %d times between mirrors", visited[0], fetch.MaxRedirects)
		}
		if next.origin != strings.Replace(at.origin, "http:", "https:", 1) {
			user = nil
		}
		at = next
	}
}

// enter reads robots.txt and the start page. It returns where that leads, if to another origin.
func (a *audit) enter(ctx context.Context, start string) (elsewhere address, err error) {
	a.client = fetch.New(fetch.Options{
		UserAgent: a.UserAgent, MinDelay: a.Delay, MaxWait: a.MaxTime, Transport: a.Options.Transport,
	})
	if a.transport = a.client.Transport(); a.FetchBlocked {
		a.transport = a.client.PacedTransport()
	}
	site, _ := url.Parse(a.origin)
	site.User = a.user
	if a.served, err = a.client.Fetch(ctx, site.String()); err != nil {
		return elsewhere, err
	}
	if a.served.Unreachable() {
		return elsewhere, fmt.Errorf("robots.txt: %w", a.served.Err)
	}
	a.client.Remember(a.served)
	a.adoptRules()

	a.discover(start, nil)
	var r reader
	for a.done < len(a.queue) {
		p := a.queue[a.done]
		a.started++
		a.absorb(r.read(ctx, a, p))
		if p.redirect == "" {
			break
		}
		if p.redirect[0] != '/' {
			elsewhere, _ = parseAddress(p.redirect)
			break
		}
	}
	return elsewhere, nil
}

// servedPolicy returns what the site's own robots.txt tells a robot, or nil if
// the way that it was served closes the site.
func (a *audit) servedPolicy(robot agents.Robot) *robots.Policy {
	switch a.served.Access(robot.Dialect) {
	case fetch.ByRules:
		return robot.Policy(a.served.Body)
	case fetch.Open:
		return robot.Policy("")
	}
	return nil
}

// mayRead reports whether the audit itself may request a path.
func (a *audit) mayRead(path string) bool {
	if a.client == nil || a.FetchBlocked {
		return true
	}
	decision, err := a.client.Check(context.Background(), a.origin+path)
	return err == nil && decision.Action == fetch.Allow
}

// get sends one request, and follows no redirect.
func (a *audit) get(ctx context.Context, at address) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, at.String(), nil)
	if err != nil { // net/url takes no "%" but that of an escape
		if req, err = http.NewRequestWithContext(ctx, http.MethodGet, at.origin, nil); err != nil {
			return nil, err
		}
		path, query := cutQuery(at.path)
		req.URL.Opaque, req.URL.RawQuery = path, strings.TrimPrefix(query, "?")
	}
	req.Header.Set("Accept", "text/html, */*;q=0.8")
	if a.user != nil && at.origin == a.origin {
		password, _ := a.user.Password()
		req.SetBasicAuth(a.user.Username(), password)
	}
	return a.transport.RoundTrip(req)
}
