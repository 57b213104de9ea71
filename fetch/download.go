package fetch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/robots/robots"
)

// Fetch asks the site of rawURL for its robots.txt, past the cache and the
// pacing. It returns an error only if rawURL is no site's URL; what goes wrong
// later is in [Response.Err].
//
// A user and password in rawURL are sent to that origin, and to its https twin
// if it redirects there.
func (c *Client) Fetch(ctx context.Context, rawURL string) (*Response, error) {
	site, err := parseSite(rawURL)
	if err != nil {
		return nil, err
	}
	return c.download(ctx, download{origin: originOf(site), user: site.User}), nil
}

// A download is the request for one robots.txt, through its redirects.
type download struct {
	origin   string
	user     *url.Userinfo
	known    *Entry // a copy to revalidate, or nil
	confined bool   // a public site chose the origin
}

func (c *Client) download(ctx context.Context, d download) *Response {
	start := time.Now()
	timeout := fmt.Errorf("no whole answer within %v: %w", c.options.Timeout, context.DeadlineExceeded)
	limited, cancel := context.WithTimeoutCause(ctx, c.options.Timeout, timeout)
	defer cancel()

	r := &Response{URL: d.origin + robotsPath}
	if r.Err = d.follow(limited, c.guard, r); r.Unreachable() && limited.Err() != nil {
		r.Err = context.Cause(limited)
	}
	c.fetched(ctx, r, time.Since(start))
	return r
}

func (d download) follow(ctx context.Context, g *guard, r *Response) error {
	var previous *http.Response
	for {
		req, err := d.request(ctx, r.FinalURL())
		if err != nil {
			return err
		}
		req.Response = previous
		resp, public, err := g.send(req, route{confined: d.confined || g.confines(req)})
		r.public = r.public || public && previous == nil
		if err != nil {
			r.Status, r.Header, r.ContentType = 0, nil, ""
			return err
		}
		r.Status, r.Header, r.ContentType = resp.StatusCode, resp.Header, resp.Header.Get("Content-Type")
		if r.Status/100 == 2 {
			r.Body, err = readBody(resp)
		}
		resp.Body.Close()
		if !isRedirect(r.Status) {
			return err
		}

		next, err := resp.Location()
		switch {
		case err != nil || respell(next) != nil:
			return fmt.Errorf("%w: %s has no http or https address", ErrRedirects, statusText(r.Status))
		case len(r.Redirects) == MaxRedirects:
			return fmt.Errorf("%w: there are more than %d", ErrRedirects, MaxRedirects)
		}
		next.User, next.Fragment = nil, ""
		r.Redirects, previous = append(r.Redirects, Redirect{r.Status, next.String()}), resp
	}
}

func (d download) request(ctx context.Context, address string) (*http.Request, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Accept", "text/plain, */*;q=0.5")
	if origin := originOf(req.URL); d.user != nil && (origin == d.origin || origin == strings.Replace(d.origin, "http:", "https:", 1)) {
		password, _ := d.user.Password()
		req.SetBasicAuth(d.user.Username(), password)
	}
	if d.known != nil && d.known.Source == address {
		if d.known.ETag != "" {
			req.Header.Set("If-None-Match", d.known.ETag)
		}
		if d.known.LastModified != "" {
			req.Header.Set("If-Modified-Since", d.known.LastModified)
		}
	}
	return req, nil
}

func readBody(resp *http.Response) (string, error) {
	// net/http has undone the gzip that it asked for. Read as text, any other
	// compression would hold no rule, and so open the site.
	switch encoding := strings.ToLower(resp.Header.Get("Content-Encoding")); encoding {
	case "gzip", "x-gzip", "deflate", "br", "zstd", "compress":
		return "", errors.New("the file came in an encoding that was not asked for: " + encoding)
	}
	body, err := io.ReadAll(io.LimitReader(resp.Body, robots.MaxSize+1))
	if err != nil {
		return "", fmt.Errorf("the file broke off: %w", err)
	}
	return string(body), nil
}
