package fetch_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/robots/robots/fetch"
)

const userAgent = "Mozilla/5.0 (compatible; ExampleBot/1.0; +https://bot.test/)"

// A web answers for every host with no network, so that tests can run on a fake clock.
type web struct {
	mu     sync.Mutex
	robots http.HandlerFunc
	pages  http.HandlerFunc
	visits []visit
}

type visit struct {
	*http.Request
	at time.Time
}

func newWeb(robots http.HandlerFunc) *web { return &web{robots: robots, pages: answer(200, "page")} }

func (w *web) RoundTrip(req *http.Request) (*http.Response, error) {
	w.mu.Lock()
	w.visits = append(w.visits, visit{req, time.Now()})
	handler := w.pages
	if req.URL.Path == "/robots.txt" {
		handler = w.robots
	}
	w.mu.Unlock()
	if handler == nil {
		return nil, errors.New("connection refused")
	}
	recorder := httptest.NewRecorder()
	handler(recorder, req)
	if err := req.Context().Err(); err != nil {
		return nil, err
	}
	return recorder.Result(), nil
}

func (w *web) client(options fetch.Options) *fetch.Client {
	options.UserAgent, options.Transport, options.Resolver = userAgent, w, dns{}
	return fetch.New(options)
}

func (w *web) visitsTo(path string) []visit {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(w.visits), func(v visit) bool { return v.URL.Path != path })
}

func (w *web) fetches() int { return len(w.visitsTo("/robots.txt")) }

// answer takes headers as "Name: value".
func answer(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for _, header := range headers {
			name, value, _ := strings.Cut(header, ": ")
			w.Header().Add(name, value)
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func redirect(to string) http.HandlerFunc { return answer(302, "", "Location: "+to) }

func hang(_ http.ResponseWriter, req *http.Request) { <-req.Context().Done() }

func check(t *testing.T, c *fetch.Client, url string, want fetch.Action) fetch.Decision {
	t.Helper()
	d, err := c.Check(t.Context(), url)
	if err != nil || d.Action != want {
		t.Fatalf("Check(%s) = %v (%s), %v; want %v", url, d.Action, d.Reason(), err, want)
	}
	return d
}

// get takes headers as "Name: value".
func get(via http.RoundTripper, url string, headers ...string) error {
	req, err := http.NewRequest(http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		req.Header.Add(name, value)
	}
	resp, err := (&http.Client{Transport: via}).Do(req)
	if err != nil {
		return err
	}
	_, _ = io.Copy(io.Discard, resp.Body)
	return resp.Body.Close()
}

func refusal(t *testing.T, err, want error) *fetch.Refusal {
	t.Helper()
	r, ok := errors.AsType[*fetch.Refusal](err)
	if !ok || !errors.Is(err, want) {
		t.Fatalf("got %v, want a refusal: %v", err, want)
	}
	return r
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
