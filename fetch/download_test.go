package fetch_test

import (
	"compress/gzip"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
)

func fetchFrom(t *testing.T, timeout time.Duration, handler http.HandlerFunc) *fetch.Response {
	server := httptest.NewServer(handler)
	defer server.Close()
	r, err := fetch.New(fetch.Options{UserAgent: userAgent, Timeout: timeout}).Fetch(t.Context(), server.URL)
	must(t, err)
	return r
}

func pour(w io.Writer) {
	for chunk := []byte(strings.Repeat("# more\n", 1000)); ; {
		if _, err := w.Write(chunk); err != nil {
			return
		}
	}
}

func TestEndlessBodies(t *testing.T) {
	for name, handler := range map[string]http.HandlerFunc{
		"plain": func(w http.ResponseWriter, _ *http.Request) { pour(w) },
		"gzip": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			pour(gzip.NewWriter(w))
		},
		"behind an endless redirect": func(w http.ResponseWriter, req *http.Request) {
			if req.URL.RawQuery == "" {
				redirect("?again")(w, req)
			}
			pour(w)
		},
	} {
		if r := fetchFrom(t, 0, handler); r.Err != nil || len(r.Body) != robots.MaxSize+1 {
			t.Errorf("%s: %v, %d bytes", name, r, len(r.Body))
		}
	}
}

func TestPartOfAFileIsNoFile(t *testing.T) {
	slow := fetchFrom(t, 100*time.Millisecond, func(w http.ResponseWriter, req *http.Request) {
		_, _ = io.WriteString(w, "User-agent: *\nAllow: /")
		w.(http.Flusher).Flush()
		hang(w, req)
	})
	short := fetchFrom(t, 0, answer(200, "User-agent: *\nAllow: /", "Content-Length: 100"))
	for r, want := range map[*fetch.Response]error{slow: context.DeadlineExceeded, short: io.ErrUnexpectedEOF} {
		if !errors.Is(r.Err, want) || r.Body != "" || r.Access(robots.RFC9309) != fetch.Postponed {
			t.Errorf("got %v and %q, want %v", r.Err, r.Body, want)
		}
	}
}
