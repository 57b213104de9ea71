package fetch_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/fetch"
)

const (
	rules   = "User-agent: *\nDisallow: /\n\nUser-agent: ExampleBot\nDisallow: /private\nDisallow: /*?sort=\n"
	public  = "https://site.test/page"
	private = "https://site.test/private"
	day     = 24 * time.Hour
)

func TestStatuses(t *testing.T) {
	// A letter for each of robots.Dialects: by Rules, Open, Closed, Postponed.
	for _, c := range []struct {
		name           string
		robots         http.HandlerFunc
		engine, client string
	}{
		{"200", answer(200, rules), "RRRRR", "RRRRR"},
		{"203", answer(203, rules), "RRORR", "RRORR"},
		{"redirect loop", redirect("/robots.txt"), "OOOOP", "OOOOP"},
		{"redirect to ftp", redirect("ftp://site.test/robots.txt"), "OOOOP", "OOOOP"},
		{"redirect to nowhere", answer(301, ""), "OOOOP", "OOOOP"},
		{"304 unasked", answer(304, ""), "PPOPP", "PPPPP"},
		{"401", answer(401, rules), "OOOOC", "OOOOC"},
		{"403", answer(403, rules), "OOOOC", "OOOOC"},
		{"404", answer(404, rules), "OOOOO", "OOOOO"},
		{"408", answer(408, ""), "OOOOO", "PPPPP"},
		{"429", answer(429, ""), "OPOOP", "PPPPP"},
		{"503", answer(503, ""), "PPOPP", "PPPPP"},
		{"999", answer(999, ""), "PPOPP", "PPPPP"},
		{"brotli unasked", answer(200, "\x1b\x03", "Content-Encoding: br"), "PPOPP", "PPPPP"},
		{"time-out", hang, "PPOPP", "PPPPP"},
		{"refused", nil, "PPOPP", "PPPPP"},
	} {
		synctest.Test(t, func(t *testing.T) {
			var engine, client []byte
			for _, dialect := range robots.Dialects() {
				fetcher := newWeb(c.robots).client(fetch.Options{Robot: agents.Robot{Token: "ExampleBot", Dialect: dialect}})
				r, err := fetcher.Fetch(t.Context(), private)
				must(t, err)
				engine = append(engine, " ROCP"[r.Access(dialect)])
				d, err := fetcher.Check(t.Context(), private)
				must(t, err)
				if d.Action == fetch.Deny && d.Verdict.Reason == robots.Matched {
					client = append(client, 'R')
				} else {
					client = append(client, " OCP"[d.Action])
					check(t, fetcher, "https://site.test/robots.txt", fetch.Allow)
				}
			}
			if string(engine) != c.engine || string(client) != c.client {
				t.Errorf("%s: engines %s, client %s; want %s, %s", c.name, engine, client, c.engine, c.client)
			}
		})
	}
}

func TestOneFileForEachOrigin(t *testing.T) {
	w := newWeb(answer(200, rules))
	c := w.client(fetch.Options{})
	for _, site := range []string{
		"https://пример.рф", "https://xn--e1afmkfd.xn--p1ai:443", "HTTPS://ann:secret@ПРИМЕР.рф",
		"http://пример.рф", "https://пример.рф:8443", "https://www.пример.рф",
	} {
		check(t, c, site+"/private", fetch.Deny)
	}
	if w.fetches() != 4 {
		t.Errorf("%d fetches, want 4", w.fetches())
	}
	if d, err := c.Check(t.Context(), "/private"); err == nil || d.Action == fetch.Allow {
		t.Errorf("a path alone gives %v, %v", d.Action, err)
	}
}

func TestFiveRedirectsBindTheFirstOrigin(t *testing.T) {
	w := newWeb(func(w http.ResponseWriter, req *http.Request) {
		if next, ok := strings.CutPrefix(req.URL.Host, "x"); ok {
			redirect("https://"+next+"/robots.txt")(w, req)
		} else {
			answer(200, rules)(w, req)
		}
	})
	c := w.client(fetch.Options{})
	check(t, c, "https://xxxxxsite.test/private", fetch.Deny)
	check(t, c, "https://xxxxxxsite.test/private", fetch.Allow)
	r, _ := c.Fetch(t.Context(), "https://xsite.test/")
	if want := []fetch.Redirect{{Status: 302, To: "https://site.test/robots.txt"}}; !slices.Equal(r.Redirects, want) || r.Body != rules {
		t.Errorf("got %+v", r)
	}
}

func TestLifetime(t *testing.T) {
	for headers, want := range map[string]time.Duration{
		"X: y":                                    day,
		"Cache-Control: public, max-age=600":      10 * time.Minute,
		"Cache-Control: s-maxage=x, Max-Age=600":  10 * time.Minute,
		"Cache-Control: max-age=600|Age: 120":     8 * time.Minute,
		"Cache-Control: max-age=99999999999999":   day,
		"Cache-Control: max-age=0":                time.Minute,
		"Cache-Control: max-age=600, no-cache":    time.Minute,
		"Expires: 0":                              time.Minute,
		"Expires: Sat, 01 Jan 2000 02:00:00 GMT":  2 * time.Hour,
		"Expires: 0|Cache-Control: max-age=86401": day,
		"Expires: Fri, 01 Jan 2010 03:00:00 GMT|Date: Fri, 01 Jan 2010 00:00:00 GMT": 3 * time.Hour,
	} {
		synctest.Test(t, func(t *testing.T) {
			w := newWeb(answer(200, rules, strings.Split(headers, "|")...))
			c := w.client(fetch.Options{})
			var fetches []int
			for _, pause := range []time.Duration{0, want - time.Second, time.Second} {
				time.Sleep(pause)
				check(t, c, public, fetch.Allow)
				fetches = append(fetches, w.fetches())
			}
			if !slices.Equal(fetches, []int{1, 1, 2}) {
				t.Errorf("%s: fetches %v around %v", headers, fetches, want)
			}
		})
	}
}

func TestRevalidation(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const modified = "Fri, 31 Dec 1999 00:00:00 GMT"
		w := newWeb(answer(200, rules, `ETag: "1"`, "Last-Modified: "+modified, "Cache-Control: max-age=3600"))
		c := w.client(fetch.Options{})
		check(t, c, private, fetch.Deny)

		w.robots = answer(304, "")
		time.Sleep(time.Hour)
		if d := check(t, c, private, fetch.Deny); d.Fault != "" {
			t.Errorf("304 is taken for the fault %q", d.Fault)
		}
		if h := w.visits[1].Header; h.Get("If-None-Match") != `"1"` || h.Get("If-Modified-Since") != modified {
			t.Errorf("asked with %v", h)
		}

		w.robots, w.pages = redirect("https://other.test/new.txt"), answer(200, "")
		time.Sleep(time.Hour)
		check(t, c, private, fetch.Allow)
		if h := w.visitsTo("/new.txt")[0].Header; h.Get("If-None-Match")+h.Get("If-Modified-Since") != "" {
			t.Errorf("another file was asked for with %v", h)
		}
	})
}

func TestLastGoodCopy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWeb(answer(200, rules))
		c := w.client(fetch.Options{})
		check(t, c, public, fetch.Allow)
		for _, w.robots = range []http.HandlerFunc{answer(503, ""), answer(429, ""), hang, nil} {
			time.Sleep(7 * day)
			check(t, c, public, fetch.Allow)
			if d := check(t, c, private, fetch.Deny); !strings.Contains(d.Reason(), "last good copy") {
				t.Errorf("reason %q", d.Reason())
			}
		}
		time.Sleep(3 * day)
		d := check(t, c, public, fetch.RetryLater)
		w.robots = answer(404, "")
		time.Sleep(time.Until(d.RetryAt))
		check(t, c, private, fetch.Allow)
	})
}

func TestBackoff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWeb(answer(500, ""))
		c := w.client(fetch.Options{})
		for i, minutes := range []time.Duration{1, 2, 4, 8, 16, 32, 60, 60, 120} {
			if minutes == 120 {
				w.robots = answer(503, "", "Retry-After: 7200")
			}
			check(t, c, public, fetch.RetryLater)
			d := check(t, c, public, fetch.RetryLater)
			if time.Until(d.RetryAt) != minutes*time.Minute || w.fetches() != i+1 || !c.ReadyAt(public).Equal(d.RetryAt) {
				t.Fatalf("after %d fetches, retry in %v; want %d and %d minutes", w.fetches(), time.Until(d.RetryAt), i+1, minutes)
			}
			time.Sleep(time.Until(d.RetryAt))
		}
	})
}

func TestAskersShareOneFetch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWeb(func(w http.ResponseWriter, req *http.Request) {
			time.Sleep(5 * time.Second)
			answer(200, rules)(w, req)
		})
		c := w.client(fetch.Options{})
		var askers sync.WaitGroup
		askers.Go(func() {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			if _, err := c.Check(ctx, private); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("the first asker, who gave up, got %v", err)
			}
		})
		synctest.Wait()
		for range 100 {
			askers.Go(func() { check(t, c, private, fetch.Deny) })
		}
		if askers.Wait(); w.fetches() != 1 {
			t.Errorf("%d fetches", w.fetches())
		}
	})
}

func TestRememberAndFile(t *testing.T) {
	w := newWeb(answer(200, rules+"Sitemap: https://site.test/map.xml\n"))
	c := w.client(fetch.Options{})
	r, _ := c.Fetch(t.Context(), public)
	c.Remember(r)
	check(t, c, private, fetch.Deny)
	file, err := c.File(t.Context(), public)
	must(t, err)
	if got := fmt.Sprint(file.Sitemaps(), w.fetches()); got != "[https://site.test/map.xml] 1" {
		t.Errorf("sitemaps and fetches: %s", got)
	}
}

func TestOwnNameBeatsAMentionedRobot(t *testing.T) {
	c := fetch.New(fetch.Options{UserAgent: "ExampleBot/1.0 (built on Googlebot ideas)", Transport: newWeb(answer(200, rules))})
	check(t, c, public, fetch.Allow)
}
