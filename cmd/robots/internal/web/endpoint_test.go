package web

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestBadRequests(t *testing.T) {
	handler, one := New(Options{}), []string{"/"}
	for _, c := range []struct {
		name   string
		body   any
		status int
		text   string
	}{
		{"chek", "{}", 404, "/api/check"},
		{"check", "", 400, "want one JSON object"},
		{"check", "User-agent: *", 400, "want one JSON object"},
		{"check", `{"text":"","urls":["/"]} {}`, 400, "more follows"},
		{"check", object{"txt": "", "urls": one}, 400, `unknown field "txt"`},
		{"check", object{"urls": one}, 400, `either "text" or "base64"`},
		{"check", object{"text": "", "base64": "", "urls": one}, 400, `either "text" or "base64"`},
		{"check", object{"text": "", "urls": "/"}, 400, `the field "urls" cannot hold this string`},
		{"check", object{"text": ""}, 400, "at least one URL"},
		{"check", object{"text": "", "urls": []string{"page.html"}}, 400, `"page.html" is not a URL`},
		{"check", object{"text": "", "urls": one, "dialect": "bing"}, 400, "bing"},
		{"lint", object{"text": "", "lang": "de"}, 400, "want en or ru"},
		{"diff", object{"old": ""}, 400, `either "new" or "new_base64"`},
		{"explain", object{"text": ""}, 400, "is not a URL"},
		{"load", object{"url": "ftp://localhost"}, 400, "http:// or https://"},
		{"urls", object{"text": "\n"}, 400, "no URL"},
		{"check", `{"text":"` + strings.Repeat("a", maxBody), 413, "larger than 16 MiB"},
		{"lint", object{"text": strings.Repeat("a", maxFile+1), "lang": "ru"}, 413, "больше 2 МиБ"},
		{"check", object{"text": "", "urls": slices.Repeat(one, maxURLs+1)}, 413, "too many urls: 5001"},
		{"diff", object{"old": "", "new": "", "agents": slices.Repeat([]string{"a"}, maxAgents+1)}, 413, "too many agents"},
		{"check", object{"text": "", "urls": slices.Repeat([]string{"/" + strings.Repeat("a", 30000)}, 50), "agents": []string{"search"}}, 413, "fewer URLs or robots"},
	} {
		wantRefusal(t, handler, c.name, c.body, c.status, c.text)
	}
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "http://localhost/api/check", nil))
	if w.Code != http.StatusMethodNotAllowed || !strings.HasPrefix(w.Body.String(), `{"error":"POST`) {
		t.Errorf("GET gives %d %s", w.Code, w.Body)
	}
}

func TestSlowWorkIsRefusedAndKeepsItsSlot(t *testing.T) {
	s := &server{Options: Options{TimeLimit: 100 * time.Millisecond}, slots: make(chan struct{}, 1)}
	release := make(chan struct{})
	handler := endpoint(s, func(context.Context, language) (any, error) { <-release; return "done", nil })
	server := httptest.NewServer(handler)
	defer server.Close()
	for _, want := range []string{`422 {"error":"no answer within 0.1 s`, `429 {"error":"the server is busy`, `200 "done"`} {
		if strings.HasPrefix(want, "200") {
			close(release)
		}
		response, err := http.Post(server.URL, "", strings.NewReader("{}"))
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if got := fmt.Sprintf("%d %s", response.StatusCode, body); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSlowBodyIsRefused(t *testing.T) {
	server := httptest.NewServer(New(Options{TimeLimit: 50 * time.Millisecond}))
	defer server.Close()
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_, _ = io.WriteString(conn, "POST /api/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{")
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusRequestTimeout {
		t.Errorf("got %s", response.Status)
	}
}

func FuzzAPI(f *testing.F) {
	f.Add(`{"text":"User-agent: *\nDisalow: /a*$","urls":["/a"]}`)
	f.Add(`{"base64":"//5VAA==","lang":"ru"}`)
	f.Add(`{"text":"User-agent: a\nAllow: /","url":"/","agent":"a","dialect":"yandex"}`)
	f.Add(`{"old":"","new":"User-agent: *\nDisallow: /","agents":["a,search"],"urls":["/b"]}`)
	handler := New(Options{})
	f.Fuzz(func(t *testing.T, body string) {
		for _, name := range []string{"check", "explain", "lint", "diff", "changes", "overview"} { // those that fetch nothing
			if status, answer := post(t, handler, name, body); status >= 500 || !strings.HasPrefix(answer, "{") {
				t.Errorf("%s: %d %s", name, status, answer)
			}
		}
	})
}
