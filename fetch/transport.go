package fetch

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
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
	s, err := t.admit(req, confined)
	if err != nil {
		closeBody(req)
		return nil, err
	}
	resp, _, err := c.guard.send(req, route{confined, s.public})
	if err == nil {
		c.heed(req.Context(), s.origin, resp.StatusCode, resp.Header)
	}
	return resp, err
}

func (t *transport) CloseIdleConnections() { t.client.guard.CloseIdleConnections() }

// admit returns the request's site once the request may be sent.
func (t *transport) admit(req *http.Request, confined bool) (*site, error) {
	c := t.client
	origin, path := requested(req.URL)
	s, err := c.siteOf(req, origin, confined)
	if err != nil {
		return nil, err
	}
	first, second := c.readings(s, req.Header["User-Agent"])
	if t.checks {
		var d Decision
		if first.decide(path, &d); d.Action == Allow && second != nil {
			second.decide(path, &d)
		}
		if hook := c.options.Hooks.Decided; hook != nil {
			hook(s.origin, d)
		}
		if d.Action != Allow {
			return nil, &Refusal{s.origin + path, d}
		}
	}
	interval := first.interval()
	if second != nil {
		interval = max(interval, second.interval())
	}
	return s, c.await(req.Context(), s.origin, path, interval)
}

// requested returns the origin of u as written, and the path and query as they are sent.
func requested(u *url.URL) (origin, path string) {
	if u.Opaque != "" {
		return originOf(u), robots.Google.Path(u.RequestURI())
	}
	query := ""
	if u.ForceQuery || u.RawQuery != "" {
		query = "?"
	}
	whole, size := u.Scheme+"://"+u.Host+cmp.Or(u.EscapedPath(), "/")+query+u.RawQuery, len(u.Scheme)+len("://")+len(u.Host)
	return whole[:size], whole[size:]
}

func (c *Client) siteOf(req *http.Request, origin string, confined bool) (*site, error) {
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

// readings returns the one or two readings of a file that bind a request.
func (c *Client) readings(own *site, userAgent []string) (first, second *site) {
	if len(userAgent) == 0 || userAgent[0] == c.options.UserAgent || own.access != ByRules {
		return own, nil
	}
	switch other := c.asAlias(own, userAgent[0]); {
	case other == own || !other.named:
		return own, nil
	case own.named:
		return own, other
	default:
		return other, nil
	}
}

// An alias is the robot that a request's own User-Agent names.
type alias struct {
	header string
	robot  agents.Robot
}

// asAlias returns s as the sender of a User-Agent header reads it.
func (c *Client) asAlias(s *site, header string) *site {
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
