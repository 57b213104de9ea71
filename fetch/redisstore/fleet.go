package redisstore

import (
	"context"
	"hash/crc32"
	"math/rand/v2"
	"sync"
	"time"
)

const (
	beatEvery   = time.Second
	forgetAfter = 10 * beatEvery // a silent process loses its seat
	settleFor   = 3 * beatEvery  // by then every process has seen that Redis is back
	minWindow   = 50 * time.Millisecond
)

func (s *Store) keepBeating(ctx context.Context) {
	defer close(s.stopped)
	for beats := time.Tick(beatEvery); ; {
		select {
		case <-beats:
			s.beat(ctx)
		case <-ctx.Done():
			return
		}
	}
}

func (s *Store) beat(ctx context.Context) {
	keys := []string{s.options.Prefix + "{fleet}:beats", s.options.Prefix + "{fleet}:seats"}
	reply, err := s.run(ctx, beatScript, keys, s.id, forgetAfter.Milliseconds()).Int64Slice()
	if err != nil {
		return
	}
	now := time.Now()
	// In a cluster, the node that failed may not be the one that just answered.
	if key, lost := s.fleet.fault(); lost != nil && s.run(ctx, probeScript, []string{key}).Err() != nil {
		return
	}
	s.fleet.heard(now, seat{rank: reply[0], of: reply[1], skew: time.UnixMilli(reply[2]).Sub(now)}, reply[3] == 1)
}

// A seat is a process's place in the fleet, by which it takes turns without Redis.
type seat struct {
	rank, of int64
	skew     time.Duration // how far the clock of Redis is ahead
}

func guessSeat(size int) seat { return seat{rank: rand.Int64N(int64(size)), of: int64(size)} }

// wait returns how long it is until the seat's next window for a host. The
// seats' windows follow one another, each an interval after the last has closed.
func (s seat) wait(now time.Time, host string, interval time.Duration) time.Duration {
	window := max(interval/4, minWindow)
	slot := min(interval+window, (1<<62)/time.Duration(s.of))
	round := slot * time.Duration(s.of)
	stagger := time.Duration(crc32.ChecksumIEEE([]byte(host))) * time.Microsecond // or all hosts would be due at once
	into := (time.Duration(now.Add(s.skew+stagger).UnixNano()) + round - slot*time.Duration(s.rank)) % round
	if into < window {
		return 0
	}
	return round - into
}

// A fleet is what a process knows of the others, and of its link to Redis.
type fleet struct {
	mu        sync.Mutex
	seat      seat
	joined    bool
	err       error // nil while Redis answers
	failedKey string
	lostAt    time.Time
	settledAt time.Time // until then, others may still be taking turns without Redis
}

func (f *fleet) fault() (key string, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.failedKey, f.err
}

func (f *fleet) lose(now time.Time, key string, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.err == nil {
		f.lostAt = now
	}
	f.failedKey, f.err = key, err
}

// heard takes in a heartbeat's reply. If that finds the process unknown, Redis
// has lost its data, and the last turns with it.
func (f *fleet) heard(now time.Time, s seat, unknown bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.err == nil && unknown && f.joined {
		f.lostAt, f.settledAt = now, now.Add(settleFor)
	} else if f.err != nil {
		f.settledAt = now.Add(settleFor)
	}
	if now.After(f.settledAt) { // before, some of the fleet may be missing from the count
		f.seat = s
	}
	f.err, f.joined = nil, true
}

// wait returns how long the process must hold back because Redis may not know
// of every turn. Normally that is zero.
func (f *fleet) wait(now time.Time, host string, interval time.Duration) time.Duration {
	f.mu.Lock()
	defer f.mu.Unlock()
	untilTrusted := f.settledAt.Add(interval).Sub(now)
	if interval == 0 || f.seat.of == 1 || f.err == nil && untilTrusted <= 0 {
		return 0
	}
	// Another process may have had a turn just before the loss.
	wait := max(f.lostAt.Add(interval).Sub(now), 0)
	wait += f.seat.wait(now.Add(wait), host, interval)
	if f.err == nil {
		return min(wait, untilTrusted)
	}
	return wait
}
