package audit

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/visit"
	"github.com/robots/robots/fetch"
)

// Site audits the origin of a start URL, by GET requests alone. If the start
// redirects to a mirror, as from http to https, it audits that.
//
// When ctx ends, the result holds what was found until then.
func Site(ctx context.Context, start string, options Options) (*Result, error) {
	login, err := visit.LoginOf(start)
	if err != nil {
		return nil, err
	}
	at, _ := parseAddress(start)
	ctx, stop := newAudit(options).withTimeLimit(ctx)
	defer stop()

	for visited := []string{at.origin}; ; visited = append(visited, at.origin) {
		a := newAudit(options)
		a.origin, a.login = at.origin, login
		defer func() { (&http.Client{Transport: a.transport}).CloseIdleConnections() }()
		next, err := a.enter(ctx, at.path)
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s: %w", at.origin, err)
		case next.origin == "":
			return a.run(ctx), nil
		case visit.Host(at.origin) != visit.Host(next.origin):
			return nil, fmt.Errorf("%s redirects to another site, which was left alone: %s", Mask(at.String()), Mask(next.String()))
		case slices.Contains(visited, next.origin):
			return nil, fmt.Errorf("%s and %s redirect to each other", at.origin, next.origin)
		case len(visited) > fetch.MaxRedirects:
			return nil, fmt.Errorf("%s redirects more than %d times between mirrors", visited[0], fetch.MaxRedirects)
		}
		at = next
	}
}

// enter reads robots.txt and the start page. It returns where that leads, if to another origin.
func (a *audit) enter(ctx context.Context, start string) (elsewhere address, err error) {
	if len(start) > maxPathLength {
		return elsewhere, fmt.Errorf("the start URL is longer than %d bytes", maxPathLength)
	}
	a.client = fetch.New(fetch.Options{
		UserAgent: a.UserAgent, MinDelay: a.Delay, MaxWait: a.MaxTime, Transport: a.Transport,
	})
	if a.transport = a.client.Transport(); a.FetchBlocked {
		a.transport = a.client.PacedTransport()
	}
	if a.served, err = a.client.Fetch(ctx, a.login.Site(a.origin)); err != nil {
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
		if !onSite(p.redirect) {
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

// get sends one request, and follows no redirect. The answer must come whole within limit.
func (a *audit) get(ctx context.Context, at address, limit time.Duration) (*http.Response, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	resp, err := a.send(ctx, at)
	if err != nil {
		cancel(nil)
		return nil, err
	}
	// The clock starts only now, since the wait for the host's turn may be long.
	clock := time.AfterFunc(limit, func() { cancel(fmt.Errorf("the answer took more than %v to arrive", limit)) })
	resp.Body = timedBody{resp.Body, clock, cancel}
	if err := visit.CheckEncoding(resp); err != nil {
		resp.Body.Close()
		return nil, err
	}
	return resp, nil
}

func (a *audit) send(ctx context.Context, at address) (*http.Response, error) {
	req, err := visit.Request(ctx, at.String())
	if err != nil {
		return nil, err
	}
	req.Header.Set("Accept", "text/html, */*;q=0.8")
	return a.transport.RoundTrip(a.login.Sign(req))
}

type timedBody struct {
	io.ReadCloser
	clock  *time.Timer
	cancel context.CancelCauseFunc
}

func (b timedBody) Close() error {
	defer b.cancel(nil)
	b.clock.Stop()
	return b.ReadCloser.Close()
}

// followOnSite requests a path, and follows its redirects as far as they stay on the site.
func (a *audit) followOnSite(ctx context.Context, path string, limit time.Duration) (*http.Response, error) {
	at := address{a.origin, path}
	for range maxHops {
		resp, err := a.get(ctx, at, limit)
		if err != nil || resp.StatusCode/100 != 3 {
			return resp, err
		}
		resp.Body.Close()
		var ok bool
		if at, ok = at.resolve(resp.Header.Get("Location")); !ok || at.origin != a.origin {
			return nil, errElsewhere
		}
	}
	return nil, fetch.ErrRedirects
}
