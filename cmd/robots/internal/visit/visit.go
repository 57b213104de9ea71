// Package visit fetches an address that the user typed, and those that its answer names.
package visit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
)

// MaxRedirects is how many redirects are followed to a page, as by Googlebot.
const MaxRedirects = 10

// A Visit starts at one address. It is not safe for concurrent use.
type Visit struct {
	Login
	guarded http.RoundTripper
	first   *http.Response
}

// New prepares a visit to start, through the guard of client.
func New(client *fetch.Client, start string) (*Visit, error) {
	login, err := LoginOf(start)
	if err != nil {
		return nil, err
	}
	return &Visit{Login: login, guarded: client.GuardedTransport()}, nil
}

// RoundTrip sends one hop.
func (v *Visit) RoundTrip(req *http.Request) (*http.Response, error) {
	return v.guarded.RoundTrip(v.Sign(req))
}

// Get returns the answers along the redirects from address. Only the last has a
// body, which the caller closes; past [MaxRedirects] it is a redirect too. Each
// address but the visit's first is guarded as if the site had redirected there.
//
//nolint:bodyclose // net/http closes the bodies of redirects, and the caller the last
func (v *Visit) Get(ctx context.Context, address string) ([]*http.Response, error) {
	req, err := Request(ctx, address)
	if err != nil {
		return nil, err
	}
	req.Response = v.first

	var chain []*http.Response
	client := http.Client{Transport: v, CheckRedirect: func(next *http.Request, _ []*http.Request) error {
		if len(chain) == MaxRedirects {
			return http.ErrUseLastResponse
		}
		next.Header.Del("Referer")
		chain = append(chain, next.Response)
		return nil
	}}
	last, err := client.Do(req)
	if failure, ok := errors.AsType[*url.Error](err); ok && len(chain) > 0 {
		return nil, fmt.Errorf("redirected to %.200s: %w", failure.URL, failure.Err)
	} else if ok {
		return nil, failure.Err
	}
	if err := CheckEncoding(last); err != nil {
		last.Body.Close()
		return nil, err
	}
	v.first = cmp.Or(v.first, last)
	return append(chain, last), nil
}

// Request returns a GET for address, spelt as a robot spells it and with no user or password.
func Request(ctx context.Context, address string) (*http.Request, error) {
	origin, err := fetch.Origin(address)
	if err != nil {
		return nil, err
	}
	path := robots.Google.Path(address)
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, origin+path, nil)
	if err == nil {
		return req, nil
	}
	// net/url rejects some paths that sites use, such as "/100%".
	if req, err = http.NewRequestWithContext(ctx, http.MethodGet, origin, nil); err == nil {
		req.URL.Opaque, req.URL.RawQuery, _ = strings.Cut(path, "?")
	}
	return req, err
}

// CheckEncoding refuses a body that is still packed, which would be read as a
// page that says nothing. net/http has undone the gzip that it asked for.
func CheckEncoding(resp *http.Response) error {
	encoding := strings.ToLower(resp.Header.Get("Content-Encoding"))
	if resp.StatusCode/100 == 2 && slices.Contains([]string{"deflate", "br", "zstd", "compress", "x-gzip"}, encoding) {
		return errors.New("the answer came in an encoding that was not asked for: " + encoding)
	}
	return nil
}

// Address returns what a request asks for, with no user, password or fragment.
func Address(req *http.Request) string {
	return req.URL.Scheme + "://" + req.URL.Host + req.URL.RequestURI()
}

// Host returns the host and port of address without "www.": what a site's usual mirrors share.
func Host(address string) string {
	origin, _ := fetch.Origin(address)
	_, host, _ := strings.Cut(origin, "://")
	return strings.TrimPrefix(host, "www.")
}
