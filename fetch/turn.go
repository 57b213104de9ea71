package fetch

import (
	"context"
	"net/http"
	"time"

	"github.com/robots/robots"
)

// Wait blocks until the host of url has a turn free, and takes it. It is for
// crawlers that send requests by other means than [Client.Transport]; it does
// not check url against the rules.
//
// If the turn lies beyond [Options.MaxWait] or the deadline of ctx, Wait
// returns a [*Refusal] without waiting for either.
func (c *Client) Wait(ctx context.Context, url string) error {
	s, err := c.site(ctx, url)
	if err != nil {
		return err
	}
	return c.await(ctx, s.origin, robots.Google.Path(url), s.interval())
}

// ReadyAt returns when the host of url can next be asked, as far as this
// process knows: it never blocks and sends nothing. A time that has passed, or
// the zero time, means now.
func (c *Client) ReadyAt(url string) time.Time {
	origin, err := Origin(url)
	if err != nil {
		return time.Time{}
	}
	pace := c.pacer.get(paceKey(origin))
	s := c.cached(origin)
	switch {
	case s == nil:
		return pace.readyAt(min(pace.interval, maxLifetime)) // the next file may ask for less
	case s.access == Postponed:
		return later(pace.paused, s.entry.Expires)
	}
	return pace.readyAt(max(s.interval(), c.options.MinDelay))
}

// Observe pauses the host of url if its answer has a Retry-After. The client's
// transports do this by themselves.
func (c *Client) Observe(ctx context.Context, url string, status int, header http.Header) {
	if origin, err := Origin(url); err == nil {
		c.heed(ctx, origin, status, header)
	}
}

func (c *Client) heed(ctx context.Context, origin string, status int, header http.Header) {
	if !asksForPause(status) {
		return
	}
	if span := retryAfter(status, header, time.Now()); span > 0 {
		c.pacer.pause(paceKey(origin), span)
		if store := c.options.Store; store != nil {
			ctx = context.WithoutCancel(ctx)
			c.stored(ctx, store.Pause(ctx, paceKey(origin), span))
		}
	}
}

// await books no turn ahead, but tries anew after each wait. So a Retry-After
// holds back those already waiting, and one who gives up costs nobody a turn.
func (c *Client) await(ctx context.Context, origin, path string, interval time.Duration) (err error) {
	host, interval := paceKey(origin), max(interval, c.options.MinDelay)
	wait := c.take(ctx, host, interval)
	if wait <= 0 {
		return ctx.Err()
	}

	start := time.Now()
	if hook := c.options.Hooks.Waited; hook != nil {
		defer func() { hook(origin, time.Since(start), err == nil) }()
	}
	limit := start.Add(c.options.MaxWait)
	if deadline, ok := ctx.Deadline(); ok && deadline.Before(limit) {
		limit = deadline
	}
	for ; wait > 0; wait = c.take(ctx, host, interval) {
		if turn := time.Now().Add(wait); turn.After(limit) {
			return &Refusal{origin + path, Decision{Action: RetryLater, RetryAt: turn}}
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return ctx.Err()
}

// take needs the consent of both this process's pacer and the store.
func (c *Client) take(ctx context.Context, host string, interval time.Duration) time.Duration {
	if store := c.options.Store; store != nil {
		if wait := time.Until(c.pacer.get(host).readyAt(interval)); wait > 0 {
			return wait
		}
		wait, err := store.Take(ctx, host, interval)
		c.stored(ctx, err)
		if wait > 0 {
			c.pacer.pause(host, min(wait, maxRetryAfter))
			return wait
		}
	}
	return c.pacer.take(host, interval)
}
