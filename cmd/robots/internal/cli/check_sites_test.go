package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
)

// No site answers until a second has been asked, so fetching them in turn would fail.
func TestManySitesAreFetchedTogetherAndOnce(t *testing.T) {
	const sites, rounds = batchSites + 10, 2
	var fetches atomic.Int32
	second := make(chan struct{})
	origins := make([]string, sites)
	for i := range origins {
		server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if fetches.Add(1) == 2 {
				close(second)
			}
			select {
			case <-second:
				fmt.Fprintf(w, "User-agent: *\nDisallow: /%d$\n", i)
			case <-r.Context().Done():
			}
		}))
		server.Config.SetKeepAlivesEnabled(false)
		server.Start()
		t.Cleanup(server.Close)
		origins[i] = server.URL
	}
	args := []string{"check", "--agent", "Googlebot", "--format", "json"}
	for i := range sites * rounds {
		args = append(args, fmt.Sprintf("%s/%d", origins[i%sites], i))
	}
	var stdout, stderr bytes.Buffer
	if status := Run(args, nil, &stdout, &stderr); status != statusNo || fetches.Load() != sites {
		t.Fatalf("status %d after %d fetches: %s", status, fetches.Load(), &stderr)
	}
	lines := json.NewDecoder(&stdout)
	for i, url := range args[len(args)-sites*rounds:] {
		var got struct {
			URL     string
			Allowed bool
		}
		if err := lines.Decode(&got); err != nil || got.URL != url || got.Allowed != (i >= sites) {
			t.Fatalf("line %d, for %s: %+v, %v", i, url, got, err)
		}
	}
}

func TestSiteIsAnsweredWhileInputStaysOpen(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	stdin, questions := io.Pipe()
	answers, stdout := io.Pipe()
	defer questions.Close()
	go Run([]string{"check", "--agent", "Googlebot", "--format", "json"}, stdin, stdout, io.Discard)
	lines := bufio.NewReader(answers)
	for _, url := range []string{server.URL + "/a", server.URL + "/b"} {
		fmt.Fprintln(questions, url)
		if line, err := lines.ReadString('\n'); !strings.Contains(line, url) {
			t.Fatalf("got %q, %v", line, err)
		}
	}
}
