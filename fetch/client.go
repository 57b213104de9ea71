package fetch

import (
	"context"
	"errors"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/singleflight"

	"github.com/robots/robots"
)

// A Client fetches, caches and obeys robots.txt for one robot. It is safe for
// concurrent use, and needs no closing.
type Client struct {
	options   Options
	guard     *guard
	sites     *otter.Cache[string, *site] // by origin
	flights   singleflight.Group
	pacer     pacer
	clock     clock
	lastAlias atomic.Pointer[alias]
	storeLost atomic.Bool
}

// New returns a client with an empty cache.
func New(options Options) *Client {
	c := &Client{options: options.withDefaults(), clock: clock{start: time.Now()}}
	c.guard = newGuard(&c.options)
	c.sites = otter.Must(&otter.Options[string, *site]{MaximumWeight: uint64(c.options.CacheBytes), Weigher: weigh})
	return c
}

// Check says whether the robot may fetch url, first fetching the site's
// robots.txt if no fresh copy is at hand. It takes no turn: see [Client.Wait].
//
// In every dialect a 5xx, 408, 429 or network fault leaves the rules unknown.
// The last good copy then decides, and with none the action is [RetryLater].
//
// The error is that of ctx, or says that url is no site's URL.
func (c *Client) Check(ctx context.Context, url string) (d Decision, err error) {
	s, err := c.site(ctx, url)
	if err != nil {
		return d, err
	}
	s.decide(s.pathOf(url), &d)
	if hook := c.options.Hooks.Decided; hook != nil {
		hook(s.origin, d)
	}
	return d, nil
}

// File returns the robots.txt that governs url, for its Sitemap and other
// lines. It is empty if the site has none or has not given it. Errors are as for [Client.Check].
func (c *Client) File(ctx context.Context, url string) (*robots.File, error) {
	s, err := c.site(ctx, url)
	if err != nil {
		return nil, err
	}
	return c.options.Robot.Dialect.Parse(s.entry.Body), nil
}

// Remember puts a response into this process's cache, as if the client had
// just fetched it. After [Client.Fetch] it saves the site a second request.
func (c *Client) Remember(r *Response) {
	if origin, err := Origin(r.URL); err == nil {
		c.keep(origin, nextEntry(c.known(origin), r, c.options.Robot.Dialect, time.Now()), r.public)
	}
}

func (c *Client) site(ctx context.Context, url string) (*site, error) {
	// Most URLs spell their origin as the cache does, and need no parsing.
	if s := c.cached(beforePath(url)); s != nil {
		return s, nil
	}
	origin, err := Origin(url)
	if err != nil {
		return nil, err
	}
	return c.load(ctx, origin, false)
}

// cached returns the fresh site of an origin, or nil. The length tells a site
// from another robot's reading of it, whose key is longer.
func (c *Client) cached(origin string) *site {
	if s, ok := c.sites.GetIfPresent(origin); ok && c.clock.isAhead(s.expires) && len(s.origin) == len(origin) {
		return s
	}
	return nil
}

// known returns the origin's entry, fresh or not, or nil.
func (c *Client) known(origin string) *Entry {
	if s, ok := c.sites.GetIfPresent(origin); ok {
		return s.entry
	}
	return nil
}

func (c *Client) keep(origin string, e *Entry, public bool) *site {
	s := newSite(origin, e, &c.options.Robot)
	s.expires, s.public = c.clock.momentOf(e.Expires), public
	c.sites.Set(origin, s)
	return s
}

// load joins the one refresh of an origin, which outlives any asker who gives up.
func (c *Client) load(ctx context.Context, origin string, confined bool) (*site, error) {
	if s := c.cached(origin); s != nil {
		return s, nil
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	confined = confined && !c.options.PublicOnly // which confines every asker alike
	flight := c.flights.DoChan(strconv.FormatBool(confined)+origin, func() (any, error) {
		if s := c.cached(origin); s != nil {
			return s, nil
		}
		return c.refresh(context.Background(), origin, confined)
	})
	select {
	case result := <-flight:
		return result.Val.(*site), result.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// leaseMargin is what a fetching process may need beyond the time-out.
const leaseMargin = 2 * time.Second

func (c *Client) refresh(ctx context.Context, origin string, confined bool) (*site, error) {
	known, store := c.known(origin), c.options.Store
	if store != nil {
		shared, fetch, err := store.Get(ctx, origin, c.options.Timeout+leaseMargin)
		c.stored(ctx, err)
		if shared != nil && !fetch {
			return c.keep(origin, withLaterCopy(shared, known), false), nil
		} else if shared != nil {
			known = withLaterCopy(shared, known)
		}
	}

	r := c.download(ctx, download{origin: origin, known: known, confined: confined})
	if confined && len(r.Redirects) == 0 && errors.Is(r.Err, ErrPrivate) {
		return nil, r.Err // not kept: a stranger's redirect must not close a site that the user may ask for
	}
	entry := nextEntry(known, r, c.options.Robot.Dialect, time.Now())
	c.heed(ctx, origin, r.Status, r.Header)
	if store != nil {
		c.stored(ctx, store.Put(ctx, origin, entry))
	}
	return c.keep(origin, entry, r.public), nil
}

// withLaterCopy gives a shared entry this process's good copy, if that is later.
func withLaterCopy(shared, own *Entry) *Entry {
	if own == nil || !own.Fetched.After(shared.Fetched) || time.Since(own.Fetched) > KeepFor {
		return shared
	}
	merged := *own
	merged.Failures, merged.Fault, merged.Expires = shared.Failures, shared.Fault, shared.Expires
	return &merged
}
