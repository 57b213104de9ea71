package fetch

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

// HTTPClient returns a client that obeys robots.txt as the robot that sends userAgent.
func HTTPClient(userAgent string) *http.Client {
	return &http.Client{Transport: New(Options{UserAgent: userAgent}).Transport()}
}

// Transport makes an [http.Client] polite. It checks each request and each hop
// of a redirect, waits for the host's turn, and heeds Retry-After. A request
// that it holds back fails with a [*Refusal].
//
// If a request's own User-Agent names another robot than the client's, every
// group that names either binds it, and "*" if none does.
func (c *Client) Transport() http.RoundTripper { return &transport{c, true} }

// PacedTransport is [Client.Transport] without the rules: it keeps the pace,
// but sends what robots.txt disallows. It is for those who audit their own site.
func (c *Client) PacedTransport() http.RoundTripper { return &transport{c, false} }

// GuardedTransport knows nothing of robots.txt. Like the other transports it
// fills in the User-Agent, and fails with [ErrPrivate] where a public site
// redirects to a private address or [Options.PublicOnly] forbids one.
func (c *Client) GuardedTransport() http.RoundTripper { return c.guard }

type transport struct {
	client *Client
	checks bool
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	c := t.client
	confined := c.guard.confines(req)
	origin, err := t.admit(req, confined)
	if err != nil {
		closeBody(req)
		return nil, err
	}
	resp, err := c.guard.send(req, confined)
	if err == nil {
		c.heed(req.Context(), origin, resp.StatusCode, resp.Header)
	}
	return resp, err
}

func (t *transport) CloseIdleConnections() { t.client.guard.CloseIdleConnections() }

// admit returns the request's origin once the request may be sent.
func (t *transport) admit(req *http.Request, confined bool) (string, error) {
	c := t.client
	s, err := c.siteOf(req, confined)
	if err != nil {
		return "", err
	}
	other := c.asAlias(s, req.UserAgent())
	if other.named && !s.named {
		s = other
	}
	url := requested(s.origin, req)
	if t.checks {
		var d Decision
		if s.decide(url, &d); d.Action == Allow && other != s && other.named {
			other.decide(url, &d)
		}
		if hook := c.options.Hooks.Decided; hook != nil {
			hook(s.origin, d)
		}
		if d.Action != Allow {
			return "", &Refusal{url, d}
		}
	}
	interval := s.interval()
	if other.named {
		interval = max(interval, other.interval())
	}
	return s.origin, c.await(req.Context(), s.origin, url, interval)
}

// requested returns the URL as the site will see it, with no user or fragment.
func requested(origin string, req *http.Request) string {
	target := req.URL.RequestURI()
	if !strings.HasPrefix(target, "/") { // an opaque URL is sent whole
		target = robots.Google.Path(target)
	}
	return origin + target
}

func (c *Client) siteOf(req *http.Request, confined bool) (*site, error) {
	origin := originOf(req.URL)
	if s := c.cached(origin); s != nil && s.access != Postponed {
		return s, nil
	}
	origin, err := Origin(origin)
	if err != nil {
		return nil, err
	}
	if confined {
		// The dialler would refuse too, but then it would be robots.txt that seemed to fail.
		if addrs, err := c.guard.lookup(req.Context(), req.URL.Hostname()); err == nil && !slices.ContainsFunc(addrs, isPublic) {
			return nil, fmt.Errorf("%w: %s", ErrPrivate, req.URL.Hostname())
		}
	}
	return c.load(req.Context(), origin, confined)
}

// An alias is the robot that a request's own User-Agent names.
type alias struct {
	header string
	robot  agents.Robot
}

// asAlias returns s as the sender of a User-Agent header reads it.
func (c *Client) asAlias(s *site, header string) *site {
	if header == "" || s.access != ByRules {
		return s
	}
	a := c.lastAlias.Load()
	if a == nil || a.header != header {
		a = &alias{header, robotOf(header).In(c.options.Robot.Dialect)}
		c.lastAlias.Store(a)
	}
	if strings.EqualFold(a.robot.Token, c.options.Robot.Token) {
		return s
	}
	key := s.origin + " " + a.robot.Token
	other, ok := c.sites.GetIfPresent(key)
	if !ok || other.entry != s.entry {
		other = newSite(s.origin, s.entry, &a.robot)
		c.sites.Set(key, other)
	}
	return other
}
