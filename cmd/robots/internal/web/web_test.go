package web

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

// object is any JSON object.
type object = map[string]any

// post calls the API as a loopback visitor. A body that is no string is sent as JSON.
func post(t testing.TB, handler http.Handler, name string, body any) (status int, answer string) {
	t.Helper()
	text, ok := body.(string)
	if !ok {
		data, err := json.Marshal(body)
		if err != nil {
			t.Fatal(err)
		}
		text = string(data)
	}
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "http://localhost/api/"+name, strings.NewReader(text)))
	return w.Code, strings.TrimSpace(w.Body.String())
}

// ask is post for a call that must succeed.
func ask[Answer any](t testing.TB, handler http.Handler, name string, body any) (answer Answer) {
	t.Helper()
	status, text := post(t, handler, name, body)
	if err := json.Unmarshal([]byte(text), &answer); status != http.StatusOK || err != nil {
		t.Fatalf("%s: %d %s (%v)", name, status, text, err)
	}
	return answer
}

func wantRefusal(t *testing.T, handler http.Handler, name string, body any, wantStatus int, wantText string) {
	t.Helper()
	status, text := post(t, handler, name, body)
	var f failure
	if err := json.Unmarshal([]byte(text), &f); err != nil || status != wantStatus || !strings.Contains(f.Error, wantText) {
		t.Errorf("%s: got %d %.200s, want %d with %q", name, status, text, wantStatus, wantText)
	}
}

// site serves files on loopback. In them, {site} is its own address. A file
// that is a number is answered with that status, and "-> URL" redirects.
func site(t testing.TB, files map[string]string) *httptest.Server {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content, ok := files[r.URL.Path]
		status := http.StatusNotFound
		if target, redirects := strings.CutPrefix(content, "-> "); redirects {
			http.Redirect(w, r, target, http.StatusMovedPermanently)
		} else if _, err := fmt.Sscan(content, &status); err == nil || !ok {
			w.WriteHeader(status)
		} else {
			_, _ = io.WriteString(w, strings.ReplaceAll(content, "{site}", "http://"+r.Host))
		}
	}))
	t.Cleanup(server.Close)
	return server
}

func TestServeFinishesRunningRequests(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		ended <- Serve(ctx, listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			stop()
			time.Sleep(50 * time.Millisecond)
			_, _ = io.WriteString(w, "whole")
		}))
	}()
	response, err := http.Get("http://" + listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "whole" {
		t.Errorf("got %q", body)
	}
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
