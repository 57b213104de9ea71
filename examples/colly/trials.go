package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"time"

	"github.com/gocolly/colly/v2"
)

// A trial is a site and what a crawler tries there. The site welcomes one
// request for robots.txt, and any for pages under /open.
type trial struct {
	name   string
	status int // of robots.txt
	rules  string
	visits []string
}

var trials = []trial{
	{"a redirect into a closed path", 200, "User-agent: *\nDisallow: /cart\n", []string{"/open/offer"}},
	{"its own group, behind Mozilla/5.0", 200, "User-agent: ExampleBot\nDisallow: /cart\n", []string{"/open", "/cart"}},
	{"Disallow: /*?sort=", 200, "User-agent: *\nDisallow: /*?sort=\n", []string{"/open?page=2", "/list?sort=price&page=2"}},
	{"robots.txt answers 503", 503, "", []string{"/page"}},
	{"robots.txt answers 429", 429, "", []string{"/page"}},
	{"robots.txt for 20 visits at once", 200, "User-agent: *\nDisallow:\n", pages(20)},
}

func pages(count int) (paths []string) {
	for i := range count {
		paths = append(paths, fmt.Sprint("/open/", i))
	}
	return paths
}

type tally struct{ robots, open, unwanted int }

func (t trial) run(c *colly.Collector) (seen tally) {
	var mu sync.Mutex
	count := func(path string) {
		mu.Lock()
		defer mu.Unlock()
		switch {
		case path == "/robots.txt" && seen.robots == 0:
			seen.robots++
		case strings.HasPrefix(path, "/open"):
			seen.open++
		default:
			seen.unwanted++
		}
	}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch count(r.URL.Path); r.URL.Path {
		case "/open/offer":
			http.Redirect(w, r, "/cart", http.StatusFound)
		case "/robots.txt":
			time.Sleep(20 * time.Millisecond) // a site is some way off
			w.WriteHeader(t.status)
			fmt.Fprint(w, t.rules)
		}
	}))
	defer site.Close()

	// One after another is enough to show most faults, and together shows the last.
	var visitors sync.WaitGroup
	for _, path := range t.visits {
		visitors.Go(func() { _ = c.Visit(site.URL + path) }) // an error here is a refusal
		if len(t.visits) < 3 {
			visitors.Wait()
		}
	}
	visitors.Wait()
	c.Wait()
	return seen
}
