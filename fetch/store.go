package fetch

import (
	"context"
	"time"
)

// A Store lets processes share their robots.txt files and their pace. Each
// [Client] still keeps its own cache and pace, and goes by those when the store
// fails. Package redisstore has one.
//
// Methods must be safe for concurrent use, and fail quickly.
type Store interface {
	// Get returns the entry of an origin, or nil. If that is not fresh, one
	// caller is told to fetch, and the others wait until it has called Put or
	// the lease has run out.
	Get(ctx context.Context, origin string, lease time.Duration) (entry *Entry, fetch bool, err error)

	// Put keeps an entry, even after it expires, and ends the lease.
	Put(ctx context.Context, origin string, entry *Entry) error

	// Take claims a host's turn if no pause is in force and the last turn was
	// at least interval ago. Otherwise it returns how long to wait. The wait is
	// heeded even beside an error, so a store that is cut off can slow its client.
	Take(ctx context.Context, host string, interval time.Duration) (wait time.Duration, err error)

	// Pause gives nobody a turn at the host for a while.
	Pause(ctx context.Context, host string, span time.Duration) error
}
