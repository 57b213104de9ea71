package fetch

import (
	"cmp"
	"context"
	"log/slog"
	"time"
)

// Hooks feed metrics. Any may be nil. They are called from many goroutines,
// must return quickly, and never see a user or password.
type Hooks struct {
	// Fetched follows each request for a robots.txt.
	Fetched func(r *Response, took time.Duration)
	// Decided follows each check of a URL against a robots.txt.
	Decided func(origin string, d Decision)
	// Waited follows each wait for a host's turn, with whether the turn came.
	Waited func(origin string, took time.Duration, granted bool)
	// StoreFailed follows each call that the [Store] failed.
	StoreFailed func(err error)
}

func (c *Client) logger() *slog.Logger { return cmp.Or(c.options.Logger, slog.Default()) }

func (c *Client) fetched(ctx context.Context, r *Response, took time.Duration) {
	if logger := c.logger(); logger.Enabled(ctx, slog.LevelDebug) {
		logger.DebugContext(ctx, "fetched robots.txt", "url", r.URL, "outcome", r.String(),
			"redirects", len(r.Redirects), "bytes", len(r.Body), "took", took)
	}
	if hook := c.options.Hooks.Fetched; hook != nil {
		hook(r, took)
	}
}

// stored takes the outcome of a call to the store, and logs only a change.
func (c *Client) stored(ctx context.Context, err error) {
	if ctx.Err() != nil {
		return
	}
	if hook := c.options.Hooks.StoreFailed; hook != nil && err != nil {
		hook(err)
	}
	switch {
	case !c.storeLost.CompareAndSwap(err == nil, err != nil):
	case err != nil:
		c.logger().WarnContext(ctx, "robots.txt store lost; going on with the local cache and pace", "error", err)
	default:
		c.logger().InfoContext(ctx, "robots.txt store is back")
	}
}
