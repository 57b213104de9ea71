// Package web serves the robots.txt tester: one page, and the JSON API behind
// it. It holds no rule of the protocol.
package web

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/robots/robots/fetch"
	"github.com/robots/robots/internal/messages"
)

// Options set up the handler. The zero value serves loopback visitors alone.
type Options struct {
	// File is the path of the robots.txt on which the page opens, if any.
	File string
	// Lang is the page's first language. Without one, the browser's is used.
	Lang messages.Lang
	// Wide says that the listener is reachable from other machines.
	Wide bool
	// Hosts are the names, besides localhost, by which visitors reach the server.
	Hosts []string
	// Fetch steers the loading of sites and sitemaps.
	Fetch fetch.Options
	// TimeLimit bounds one request to the API. The default is 15 s.
	TimeLimit time.Duration
}

type server struct {
	Options
	client *fetch.Client
	slots  chan struct{} // one for each request that is being worked on
}

// New returns the handler of the page and the API.
func New(options Options) http.Handler {
	options.TimeLimit = cmp.Or(options.TimeLimit, defaultTimeLimit)
	// A name means a proxy in front, and so strangers, even on loopback.
	options.Fetch.PublicOnly = options.Wide || len(options.Hosts) > 0
	s := &server{options, fetch.New(options.Fetch), make(chan struct{}, maxAtOnce)}

	mux := http.NewServeMux()
	mux.Handle("POST /api/check", endpoint(s, check))
	mux.Handle("POST /api/explain", endpoint(s, explain))
	mux.Handle("POST /api/lint", endpoint(s, lintText))
	mux.Handle("POST /api/diff", endpoint(s, compare))
	mux.Handle("POST /api/changes", endpoint(s, changes))
	mux.Handle("POST /api/overview", endpoint(s, overview))
	mux.Handle("POST /api/load", endpoint(s, s.load))
	mux.Handle("POST /api/urls", endpoint(s, s.urls))
	mux.Handle("POST /api/setup", endpoint(s, s.setup))
	mux.HandleFunc("/api/", unknownCall)
	mux.HandleFunc("GET /{$}", s.page)
	for _, name := range []string{"page.js", "page.css", "icon.svg"} {
		mux.Handle("GET /"+name, asset(name))
	}
	return s.guard(mux)
}

// Serve answers on listener until ctx ends, then lets running requests finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	const grace = 3 * time.Second
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
