package redisstore

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/robots/robots/fetch"
)

func TestMain(m *testing.M) {
	if job := strings.Fields(os.Getenv("ROBOTS_TEST_CRAWLER")); len(job) == 3 {
		crawl(job[0], job[1], job[2])
		return
	}
	m.Run()
}

// crawl asks as fast as it is let, until its standard input closes.
func crawl(name, redisAddress, site string) {
	store := New(redis.NewClient(&redis.Options{Addr: redisAddress}), Options{Timeout: 2 * time.Second})
	defer store.Close()
	client := &http.Client{Transport: fetch.New(fetch.Options{UserAgent: "ExampleBot/" + name, Store: store}).Transport()}
	for range 2 {
		go func() {
			for ; ; time.Sleep(time.Millisecond) {
				for _, path := range []string{"/private", "/page"} {
					if resp, err := client.Get(site + path); err == nil {
						resp.Body.Close()
					} else if !errors.Is(err, fetch.ErrDisallowed) {
						fmt.Fprintln(os.Stderr, "unexpected:", err)
					}
				}
			}
		}()
	}
	_, _ = io.Copy(io.Discard, os.Stdin)
}

// A transcript is a buffer that is read while a process writes it.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (d *transcript) Write(p []byte) (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.text.Write(p)
}

func (d *transcript) String() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.text.String()
}

func TestThreeProcessesThroughARestart(t *testing.T) {
	t.Parallel()
	// A request may reach the site this much later than its turn on a busy machine.
	const delay, lateness = 500 * time.Millisecond, 200 * time.Millisecond
	var (
		mu       sync.Mutex
		arrivals []time.Time
		requests transcript
	)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		if fmt.Fprintln(&requests, r.URL.Path, r.UserAgent()); r.URL.Path == "/robots.txt" {
			fmt.Fprintf(w, "%sCrawl-delay: %v\n", rules, delay.Seconds())
		} else {
			arrivals = append(arrivals, time.Now())
		}
	}))
	defer site.Close()
	server := startServer(t)

	var logs [3]transcript
	var stops []func()
	for i := range logs {
		cmd := exec.CommandContext(t.Context(), os.Args[0])
		cmd.Env, cmd.Stderr = append(os.Environ(), fmt.Sprint("ROBOTS_TEST_CRAWLER=", i, " ", server.address, " ", site.URL)), &logs[i]
		stdin, err := cmd.StdinPipe()
		must(t, err)
		must(t, cmd.Start())
		stops = append(stops, func() {
			stdin.Close()
			must(t, cmd.Wait())
		})
	}
	pages := func(count int) {
		before := strings.Count(requests.String(), "/page")
		eventually(t, "pages are fetched", func() bool { return strings.Count(requests.String(), "/page") >= before+count })
	}

	eventually(t, "all have joined", func() bool { return server.ZCard(t.Context(), "robots:{fleet}:seats").Val() == 3 })
	pages(5)
	server.stop()
	before := len(requests.String())
	for i := range logs {
		eventually(t, "each reports the loss", func() bool { return strings.Contains(logs[i].String(), "WARN robots.txt store lost") })
		eventually(t, "each crawls on", func() bool { return strings.Contains(requests.String()[before:], fmt.Sprint("/page ExampleBot/", i)) })
	}
	server.start()
	for i := range logs {
		eventually(t, "each reports the return", func() bool { return strings.Contains(logs[i].String(), "store is back") })
	}
	pages(8)
	for i, stop := range stops {
		if stop(); strings.Contains(logs[i].String(), "unexpected") {
			t.Errorf("process %d:\n%s", i, &logs[i])
		}
	}

	if all := requests.String(); strings.Count(all, "/robots.txt") != 1 || strings.Contains(all, "/private") {
		t.Errorf("the site was asked for:\n%s", all)
	}
	mu.Lock()
	defer mu.Unlock()
	shortest := time.Hour
	for j := 1; j < len(arrivals); j++ {
		shortest = min(shortest, arrivals[j].Sub(arrivals[j-1]))
		for i := range j {
			if span := arrivals[j].Sub(arrivals[i]); span < time.Duration(j-i)*delay-lateness {
				t.Fatalf("requests %d and %d came %v apart", i, j, span)
			}
		}
	}
	t.Logf("%d pages, at least %v apart", len(arrivals), shortest)
}
