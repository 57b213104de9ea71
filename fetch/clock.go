package fetch

import (
	"sync/atomic"
	"time"
)

// A clock tells whether a moment has come. Reading the system's clock would be
// a fifth of a verdict, so it does that only for moments that are near.
type clock struct {
	start   time.Time
	horizon atomic.Int64 // a moment that has surely not come, or zero
}

const (
	horizonAhead = 10 * time.Second
	horizonHolds = time.Second // the rest is for a timer that fires late
)

// A moment is the time since the clock's start.
type moment = time.Duration

func (c *clock) momentOf(t time.Time) moment { return t.Sub(c.start) }

func (c *clock) isAhead(m moment) bool {
	horizon := moment(c.horizon.Load())
	if horizon != 0 && m > horizon {
		return true
	}
	now := time.Since(c.start)
	if horizon == 0 && c.horizon.CompareAndSwap(0, int64(now+horizonAhead)) {
		time.AfterFunc(horizonHolds, func() { c.horizon.Store(0) })
	}
	return m > now
}
