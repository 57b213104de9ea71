package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/internal/scan"
)

// userAgent is what the program calls itself to sites.
func userAgent() string { return "robots/" + strings.Trim(version(), "()") }

func (a *app) newFetcher() *fetch.Client {
	return fetch.New(fetch.Options{UserAgent: userAgent(), Timeout: a.timeout})
}

// isSite reports whether a SOURCE is a site's URL.
func isSite(name string) bool {
	return scan.HasPrefixFold(name, "https://") || scan.HasPrefixFold(name, "http://")
}

// loadSite fetches the robots.txt of the site at url. Any answer will do, even a 5xx.
func loadSite(ctx context.Context, client *fetch.Client, url string) (source, error) {
	r, err := client.Fetch(ctx, url)
	if err != nil {
		return source{}, err
	}
	if r.Unreachable() {
		return source{}, fmt.Errorf("cannot reach %s", served(r))
	}
	return source{name: r.URL, text: r.Body, response: r}, nil
}

// served tells in one line how a site gave its robots.txt.
func served(r *fetch.Response) string {
	line := r.URL
	for _, redirect := range r.Redirects {
		line += fmt.Sprintf(" → %d → %.200s", redirect.Status, redirect.To)
	}
	line += ": " + r.String()
	if r.Err != nil || r.Access(robots.RFC9309) != fetch.ByRules {
		return line
	}
	if kind, _, _ := strings.Cut(r.ContentType, ";"); kind != "" {
		line += fmt.Sprintf(", %.60s", kind)
	}
	if len(r.Body) > robots.MaxSize {
		return line + ", over 500 KiB"
	}
	return line + ", " + term.Count(len(r.Body), "byte")
}
