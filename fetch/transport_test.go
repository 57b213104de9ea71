package fetch_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/robots/robots/fetch"
)

func TestEveryHopIsChecked(t *testing.T) {
	w := newWeb(answer(200, rules))
	w.pages = redirect("https://other.test/private")
	r := refusal(t, get(w.client(fetch.Options{}).Transport(), public), fetch.ErrDisallowed)
	if r.URL != "https://other.test/private" || r.Error() != `disallowed by robots.txt: line 5: "Disallow: /private"` {
		t.Errorf("refused %s: %v", r.URL, r)
	}
	if len(w.visitsTo("/private")) != 0 || w.visitsTo("/page")[0].UserAgent() != userAgent {
		t.Errorf("visits: %v", w.visits)
	}
}

func TestURLIsJudgedAsSent(t *testing.T) {
	via := newWeb(answer(200, rules)).client(fetch.Options{}).Transport()
	must(t, get(via, public+"?a=1&sort=2"))
	_ = refusal(t, get(via, public+"?sort=2&a=1"), fetch.ErrDisallowed)
	_ = refusal(t, get(via, "https://SITE.test:443/a/../private"), fetch.ErrDisallowed)
	_, err := via.RoundTrip(&http.Request{URL: &url.URL{Scheme: "https", Host: "site.test", Opaque: "//site.test/private"}}) //nolint:bodyclose // refused
	_ = refusal(t, err, fetch.ErrDisallowed)
}

func TestRequestsOwnUserAgent(t *testing.T) {
	const (
		star    = "User-agent: *\nDisallow: /star\n"
		ours    = "User-agent: ExampleBot\nDisallow: /ours\n"
		theirs  = "User-agent: OtherBot\nDisallow: /theirs\n"
		browser = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Safari/537.36"
		other   = "Mozilla/5.0 (compatible; OtherBot/2.0)"
	)
	for _, c := range []struct{ file, header, denied string }{
		{star + ours, browser, "ours"},
		{star + ours, other, "ours"},
		{star + ours + theirs, "examplebot/3", "ours"},
		{star + theirs, other, "theirs"},
		{star + ours + theirs, other, "ours theirs"},
		{star + theirs, browser, "star"},
	} {
		w := newWeb(answer(200, c.file))
		via := w.client(fetch.Options{}).Transport()
		var denied []string
		for _, path := range []string{"star", "ours", "theirs"} {
			if errors.Is(get(via, "https://site.test/"+path, "User-Agent: "+c.header), fetch.ErrDisallowed) {
				denied = append(denied, path)
			}
		}
		if strings.Join(denied, " ") != c.denied || w.fetches() != 1 {
			t.Errorf("%q as %s: denied %v in %d fetches, want %s", c.file, c.header, denied, w.fetches(), c.denied)
		}
	}
}

func TestPace(t *testing.T) {
	for _, c := range []struct {
		lines string
		floor time.Duration
		want  time.Duration
	}{
		{"", 0, 0},
		{"", time.Second, time.Second},
		{"Crawl-delay: 2.5", time.Second, 2500 * time.Millisecond},
		{"Crawl-delay: 2\nRequest-rate: 10/1m", 0, 6 * time.Second},
		{"Request-rate: 1/3s 2300-0100\nRequest-rate: 1/9s 0900-1700", 0, 3 * time.Second}, // the fake clock starts at midnight
	} {
		synctest.Test(t, func(t *testing.T) {
			w := newWeb(answer(200, rules+c.lines))
			client := w.client(fetch.Options{MinDelay: c.floor})
			start := time.Now()
			var workers sync.WaitGroup
			for i := range 6 {
				workers.Go(func() { must(t, get(client.Transport(), []string{"http", "https"}[i%2]+"://site.test/page")) })
				workers.Go(func() { must(t, get(client.Transport(), fmt.Sprintf("https://host%d.test/free", i))) })
			}
			workers.Wait()
			for i, v := range w.visitsTo("/page") {
				if v.at.Sub(start) != time.Duration(i)*c.want || w.visitsTo("/free")[i].at != start {
					t.Errorf("%q: request %d came after %v, want steps of %v", c.lines, i, v.at.Sub(start), c.want)
				}
			}
			if wait := max(time.Until(client.ReadyAt(public)), 0); wait != c.want {
				t.Errorf("%q: ready in %v", c.lines, wait)
			}
		})
	}
}

func TestDelayAboveTheCap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWeb(answer(200, rules+"Crawl-delay: 200000"))
		c, start := w.client(fetch.Options{}), time.Now()
		must(t, get(c.Transport(), public))
		for _, pause := range []time.Duration{0, time.Hour, day} {
			time.Sleep(pause)
			before := time.Now()
			r := refusal(t, get(c.Transport(), public), fetch.ErrRetryLater)
			if r.RetryAt.Sub(start) != 200000*time.Second || time.Since(before) != 0 {
				t.Errorf("after %v, told to retry at %v", time.Since(before), r.RetryAt)
			}
		}
		w.robots = answer(200, rules+"Crawl-delay: 2") // the owner mends the file
		time.Sleep(day)
		must(t, get(c.Transport(), public))
	})
}

func TestWaitEndsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, start := newWeb(answer(200, rules+"Crawl-delay: 30")).client(fetch.Options{}), time.Now()
		must(t, c.Wait(t.Context(), public))

		brief, stop := context.WithTimeout(t.Context(), 10*time.Second)
		defer stop()
		_ = refusal(t, c.Wait(brief, public), fetch.ErrRetryLater)

		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, cancel)
		if err := c.Wait(ctx, public); !errors.Is(err, context.Canceled) || time.Since(start) != time.Second {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
		if must(t, c.Wait(t.Context(), public)); time.Since(start) != 30*time.Second {
			t.Errorf("those who gave up cost a turn: %v", time.Since(start))
		}
	})
}

func TestRetryAfter(t *testing.T) {
	for value, want := range map[string]time.Duration{
		"20": 20 * time.Second, "Sat, 01 Jan 2000 00:10:00 GMT": 10 * time.Minute,
		"99999999999999999999": day, "-1": 0, "soon": 0,
	} {
		synctest.Test(t, func(t *testing.T) {
			w := newWeb(answer(200, rules))
			w.pages = answer(429, "", "Retry-After: "+value)
			c := w.client(fetch.Options{MaxWait: day})
			must(t, get(c.Transport(), public))
			must(t, get(c.Transport(), public))
			if visits := w.visitsTo("/page"); visits[1].at.Sub(visits[0].at) != want {
				t.Errorf("Retry-After: %s paused for %v, want %v", value, visits[1].at.Sub(visits[0].at), want)
			}
		})
	}
}

func TestRetryAfterHoldsThoseWaitingAndOutlivesTheCache(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, start := newWeb(answer(200, rules+"Crawl-delay: 5")).client(fetch.Options{CacheBytes: 1}), time.Now()
		must(t, c.Wait(t.Context(), public))
		time.AfterFunc(time.Second, func() {
			c.Observe(t.Context(), public, 503, http.Header{"Retry-After": {"30"}})
			for i := range 3000 {
				must(t, c.Wait(t.Context(), fmt.Sprintf("https://host%d.test/", i)))
			}
		})
		if must(t, c.Wait(t.Context(), public)); time.Since(start) != 31*time.Second {
			t.Errorf("waited %v", time.Since(start))
		}
	})
}

func TestPacedTransportReadsBlockedPagesSlowly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		via, start := newWeb(answer(200, rules+"Crawl-delay: 5")).client(fetch.Options{}).PacedTransport(), time.Now()
		must(t, get(via, private))
		if must(t, get(via, private)); time.Since(start) != 5*time.Second {
			t.Errorf("two requests took %v", time.Since(start))
		}
	})
}

func TestHooksAndLogsSeeNoPassword(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var seen bytes.Buffer
		w := newWeb(redirect("https://bob:secret@other.test/rules.txt"))
		w.pages = answer(200, rules+"Crawl-delay: 40")
		c := w.client(fetch.Options{
			Logger: slog.New(slog.NewTextHandler(&seen, &slog.HandlerOptions{Level: slog.LevelDebug})),
			Hooks: fetch.Hooks{
				Fetched: func(r *fetch.Response, _ time.Duration) { fmt.Fprintln(&seen, "hook:", r.URL, r.Redirects) },
				Decided: func(origin string, d fetch.Decision) { fmt.Fprintln(&seen, origin, d.Action) },
				Waited:  func(origin string, took time.Duration, granted bool) { fmt.Fprintln(&seen, origin, took, granted) },
			},
		})
		const site = "https://ann:secret@site.test"
		fmt.Fprintln(&seen, refusal(t, get(c.Transport(), site+"/private"), fetch.ErrDisallowed).URL)
		must(t, c.Wait(t.Context(), site))
		must(t, c.Wait(t.Context(), site))
		for _, want := range []string{`msg="fetched robots.txt"`, "hook: https://site.test/robots.txt", "https://site.test deny", "https://site.test 40s true"} {
			if !strings.Contains(seen.String(), want) || strings.Contains(seen.String(), "secret") {
				t.Fatalf("want %q and no password in:\n%s", want, &seen)
			}
		}
		for _, v := range w.visits {
			if v.Header.Get("Authorization") != "" || v.URL.User != nil {
				t.Errorf("%s got a password", v.URL)
			}
		}
	})
}

func TestFetchSendsAPasswordToItsOwnSiteOnly(t *testing.T) {
	next := map[string]string{
		"http://site.test": "https://site.test", "https://site.test": "https://site.test:8443",
		"https://site.test:8443": "https://www.site.test",
	}
	w := newWeb(func(w http.ResponseWriter, req *http.Request) {
		if to, ok := next[strings.TrimSuffix(req.URL.String(), "/robots.txt")]; ok {
			redirect(to+"/robots.txt")(w, req)
		}
	})
	_, err := w.client(fetch.Options{}).Fetch(t.Context(), "http://ann:secret@site.test/")
	must(t, err)
	var sent []string
	for _, v := range w.visits {
		_, password, _ := v.BasicAuth()
		sent = append(sent, password)
	}
	if got := strings.Join(sent, ","); got != "secret,secret,," {
		t.Errorf("passwords sent: %s", got)
	}
}
