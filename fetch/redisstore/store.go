// Package redisstore shares robots.txt files and each host's pace among the
// processes of one crawler, through Redis, Redis Cluster or Valkey.
//
//	store := redisstore.New(redis.NewClient(&redis.Options{Addr: "redis:6379"}), redisstore.Options{})
//	defer store.Close()
//	client := fetch.New(fetch.Options{UserAgent: "ExampleBot/1.0", Store: store})
//
// While Redis is away, each process fetches files for itself and keeps to its
// own time slots, so that together they still keep every Crawl-delay.
package redisstore

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/robots/robots/fetch"
)

// Options set up a [Store]. The zero value works.
type Options struct {
	// Prefix starts every key. The default is "robots:". Crawlers that are not
	// the same robot need one each.
	Prefix string
	// Timeout is how long Redis may take before it counts as lost. The default is a second.
	Timeout time.Duration
	// FleetSize is how many processes are assumed by one that has never reached
	// Redis. The default is 10.
	FleetSize int
}

// A Store is a [fetch.Store] in Redis. Make one for each [fetch.Client].
type Store struct {
	redis   redis.Scripter
	options Options
	id      string
	fleet   fleet
	stop    context.CancelFunc
	stopped chan struct{}
}

var _ fetch.Store = (*Store)(nil)

// New joins the fleet, and says so to Redis each second until [Store.Close].
// The client may be any of go-redis's. If Redis is away, the store starts without it.
func New(client redis.Scripter, options Options) *Store {
	options.Prefix = cmp.Or(options.Prefix, "robots:")
	options.Timeout = cmp.Or(max(options.Timeout, 0), time.Second)
	options.FleetSize = cmp.Or(max(options.FleetSize, 0), 10)
	ctx, stop := context.WithCancel(context.Background())
	s := &Store{redis: client, options: options, id: rand.Text(), stop: stop, stopped: make(chan struct{})}
	s.fleet.seat = guessSeat(options.FleetSize)
	s.beat(ctx)
	go s.keepBeating(ctx)
	return s
}

// Close ends the store's part in the fleet. It leaves the Redis client open.
func (s *Store) Close() error {
	s.stop()
	<-s.stopped
	return nil
}

// The braces keep an origin's two keys on one node of a cluster.
func (s *Store) fileKeys(origin string) []string {
	file := s.options.Prefix + "file:{" + origin + "}"
	return []string{file, file + ":lease"}
}

func (s *Store) paceKeys(host string) []string { return []string{s.options.Prefix + "pace:" + host} }

// Get implements [fetch.Store].
func (s *Store) Get(ctx context.Context, origin string, lease time.Duration) (*fetch.Entry, bool, error) {
	giveUp := time.Now().Add(2 * lease)
	for pause := 10 * time.Millisecond; time.Now().Before(giveUp); pause = min(2*pause, 250*time.Millisecond) {
		reply, err := s.call(ctx, getScript, s.fileKeys(origin), fetch.KeepFor.Milliseconds(), milliseconds(lease)).Slice()
		if err != nil {
			return nil, true, err
		}
		if len(reply) == 2 {
			data, _ := reply[0].(string)
			freshFor, _ := reply[1].(int64)
			entry, ok := decode(data)
			if !ok { // none, or of another version
				return nil, true, nil
			}
			entry.Expires = time.Now().Add(time.Duration(freshFor) * time.Millisecond)
			return entry, freshFor <= 0, nil
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil, true, ctx.Err()
		}
	}
	return nil, true, nil
}

// Put implements [fetch.Store].
func (s *Store) Put(ctx context.Context, origin string, entry *fetch.Entry) error {
	keep := max(time.Until(entry.Expires), 0) + fetch.KeepFor
	return s.call(ctx, putScript, s.fileKeys(origin), encode(entry), keep.Milliseconds()).Err()
}

// Take implements [fetch.Store]. While Redis is away, and a little longer, it
// grants a turn only in this process's own time slots.
func (s *Store) Take(ctx context.Context, host string, interval time.Duration) (time.Duration, error) {
	if wait := s.fleet.wait(time.Now(), host, interval); wait > 0 {
		_, err := s.fleet.fault()
		return wait, err
	}
	wait, err := s.call(ctx, takeScript, s.paceKeys(host), milliseconds(interval)).Int64()
	if err != nil {
		return s.fleet.wait(time.Now(), host, interval), err
	}
	return time.Duration(wait) * time.Millisecond, nil
}

// Pause implements [fetch.Store].
func (s *Store) Pause(ctx context.Context, host string, span time.Duration) error {
	return s.call(ctx, pauseScript, s.paceKeys(host), milliseconds(span)).Err()
}

func milliseconds(span time.Duration) int64 { return (span + time.Millisecond - 1).Milliseconds() }

// call fails at once while Redis is lost. Only a heartbeat finds it again.
func (s *Store) call(ctx context.Context, script *redis.Script, keys []string, args ...any) *redis.Cmd {
	if _, err := s.fleet.fault(); err != nil {
		return redis.NewCmdResult(nil, err)
	}
	return s.run(ctx, script, keys, args...)
}

// run keeps to the time-out itself, since go-redis by default heeds no context while it reads.
func (s *Store) run(ctx context.Context, script *redis.Script, keys []string, args ...any) *redis.Cmd {
	limited, cancel := context.WithTimeout(ctx, s.options.Timeout)
	defer cancel()
	done := make(chan *redis.Cmd, 1)
	go func() { done <- script.Run(limited, s.redis, keys, args...) }()
	var err error
	select {
	case cmd := <-done:
		if err = cmd.Err(); err == nil {
			return cmd
		}
	case <-limited.Done():
		err = limited.Err()
	}
	if ctx.Err() != nil {
		return redis.NewCmdResult(nil, ctx.Err())
	}
	err = fmt.Errorf("redis: %w", err)
	s.fleet.lose(time.Now(), keys[0], err)
	return redis.NewCmdResult(nil, err)
}
