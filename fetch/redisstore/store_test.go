package redisstore

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/robots/robots/fetch"
)

const rules = "User-agent: *\nDisallow: /private\n"

func TestOneServer(t *testing.T) {
	t.Parallel()
	s := newStore(t, startServer(t))
	shareFiles(t, s, "https://site.test")
	sharePace(t, s, "site.test")
}

func TestCluster(t *testing.T) {
	t.Parallel()
	client, nodes := startCluster(t)
	s := newStore(t, client)
	for i := range 20 {
		shareFiles(t, s, fmt.Sprintf("https://site%d.test", i*7919))
		sharePace(t, s, fmt.Sprintf("site%d.test", i*7919))
	}
	for _, node := range nodes {
		if keys, err := node.DBSize(t.Context()).Result(); keys == 0 {
			t.Errorf("the node at %s holds nothing: %v %v", node.address, err, node.ClusterNodes(t.Context()))
		}
	}
}

// The heartbeat's node stays up, and must not pass for the whole cluster.
func TestClusterLosesOneNode(t *testing.T) {
	t.Parallel()
	client, nodes := startCluster(t, "--cluster-require-full-coverage", "no")
	s := newStore(t, client)
	nodeOf := func(key string) *server {
		return nodes[client.ClusterKeySlot(t.Context(), key).Val()*int64(len(nodes))/slots]
	}
	host := "site.test"
	for nodeOf(s.paceKeys(host)[0]) == nodeOf("{fleet}") {
		host = "www." + host
	}
	take := func() error {
		_, err := s.Take(t.Context(), host, 0)
		return err
	}
	must(t, take())

	node := nodeOf(s.paceKeys(host)[0])
	if node.stop(); take() == nil {
		t.Fatal("a node that is down grants a turn")
	}
	s.beat(t.Context())
	if _, err := s.fleet.fault(); err == nil {
		t.Error("a heartbeat ends the loss while the node is down")
	}
	node.start()
	eventually(t, "the store is back", func() bool { return take() == nil })
}

func shareFiles(t *testing.T, s *Store, origin string) {
	get := func(lease time.Duration, wantBody string, wantFetch bool) {
		t.Helper()
		entry, mustFetch, err := s.Get(t.Context(), origin, lease)
		if entry == nil {
			entry = &fetch.Entry{}
		}
		if err != nil || entry.Body != wantBody || mustFetch != wantFetch {
			t.Fatalf("Get = %+v, %v, %v; want %q, %v", entry, mustFetch, err, wantBody, wantFetch)
		}
	}
	put := func(fresh time.Duration) {
		must(t, s.Put(t.Context(), origin, &fetch.Entry{Status: 200, Body: rules, Expires: time.Now().Add(fresh)}))
	}
	get(20*time.Millisecond, "", true)
	get(time.Hour, "", true) // the first holder never came back

	brief, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, _, err := s.Get(brief, origin, time.Hour); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("during a lease, Get returns with %v", err)
	}
	put(0)
	get(time.Hour, rules, true)
	put(time.Hour)
	get(time.Hour, rules, false)

	must(t, s.redis.(redis.Cmdable).SetRange(t.Context(), s.fileKeys(origin)[0], 0, "\x02").Err())
	get(time.Hour, "", true) // another version
}

func sharePace(t *testing.T, s *Store, host string) {
	take := func(interval, want time.Duration) {
		t.Helper()
		wait, err := s.Take(t.Context(), host, interval)
		if err != nil || wait.Round(time.Minute) != want || want == 0 && wait != 0 {
			t.Fatalf("Take(%v) = %v, %v; want %v", interval, wait, err, want)
		}
	}
	take(100*365*24*time.Hour, 0)
	take(time.Hour, time.Hour)
	take(0, 0)
	must(t, s.Pause(t.Context(), host, 2*time.Hour))
	must(t, s.Pause(t.Context(), host, time.Minute))
	take(0, 2*time.Hour)
	take(3*time.Hour, 3*time.Hour)
}

func TestClientsShareFileCopyAndPause(t *testing.T) {
	t.Parallel()
	var fetches, status atomic.Int32
	status.Store(http.StatusOK)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fetches.Add(1)
		w.Header().Set("Retry-After", "600")
		w.WriteHeader(int(status.Load()))
		_, _ = io.WriteString(w, rules)
	}))
	defer site.Close()
	server := startServer(t)
	url := strings.Replace(site.URL, "://", "://ann:secret@", 1) + "/private"
	newClient := func() *fetch.Client {
		return fetch.New(fetch.Options{UserAgent: "ExampleBot", Store: newStore(t, server)})
	}
	denied := func(wantFetches int32) {
		var clients sync.WaitGroup
		for range 5 {
			clients.Go(func() {
				if d, err := newClient().Check(t.Context(), url); d.Action != fetch.Deny {
					t.Errorf("got %v, %v", d.Action, err)
				}
			})
		}
		if clients.Wait(); fetches.Load() != wantFetches {
			t.Errorf("%d fetches, want %d", fetches.Load(), wantFetches)
		}
	}
	denied(1)

	status.Store(http.StatusServiceUnavailable)
	key := "robots:file:{" + site.URL + "}"
	must(t, server.Expire(t.Context(), key, fetch.KeepFor-time.Hour).Err()) // a day goes by
	denied(2)
	if err := newClient().Wait(t.Context(), url); !errors.Is(err, fetch.ErrRetryLater) {
		t.Errorf("after another's Retry-After, Wait returns %v", err)
	}

	entry, _ := decode(server.Get(t.Context(), key).Val())
	if kept := fmt.Sprint(server.Keys(t.Context(), "*").Val(), entry); strings.Contains(kept, "secret") || entry.Failures != 1 {
		t.Errorf("Redis holds %s", kept)
	}
}

func TestSilentRedis(t *testing.T) {
	t.Parallel()
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer silent.Close()
	client := redis.NewClient(&redis.Options{Addr: silent.Addr().String(), ReadTimeout: -1})
	defer client.Close()
	store := New(client, Options{Timeout: 50 * time.Millisecond})
	defer store.Close()

	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, rules) }))
	defer site.Close()
	var log strings.Builder
	failures := 0
	c := fetch.New(fetch.Options{
		UserAgent: "ExampleBot", Store: store, Logger: slog.New(slog.NewTextHandler(&log, nil)),
		Hooks: fetch.Hooks{StoreFailed: func(error) { failures++ }},
	})
	d, err := c.Check(t.Context(), site.URL+"/private")
	if err != nil || d.Action != fetch.Deny || failures != 2 || strings.Count(log.String(), "store lost") != 1 {
		t.Errorf("got %v, %v, %d failures and the log:\n%s", d.Action, err, failures, &log)
	}
}
