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

// A Visit starts at one address. Its user and password, if it has any, go only
// to that origin and its https twin. It is not safe for concurrent use.
type Visit struct {
	guarded http.RoundTripper
	origin  string
	user    *url.Userinfo
	first   *http.Response
}

// New prepares a visit to start, through the guard of client.
func New(client *fetch.Client, start string) (*Visit, error) {
	origin, err := fetch.Origin(start)
	if err != nil {
		return nil, err
	}
	v := &Visit{guarded: client.GuardedTransport(), origin: origin}
	scheme, rest, _ := strings.Cut(start, "://")
	if site, err := url.Parse(scheme + "://" + rest[:strings.IndexAny(rest+"/", "/?#")]); err == nil {
		v.user = site.User
	}
	return v, nil
}

// Site returns the origin of address, with the user and password if they belong there.
func (v *Visit) Site(address string) string {
	origin, _ := fetch.Origin(address)
	if v.trusts(origin) {
		return strings.Replace(origin, "://", "://"+v.user.String()+"@", 1)
	}
	return origin
}

func (v *Visit) trusts(origin string) bool {
	return v.user != nil && (origin == v.origin || origin == strings.Replace(v.origin, "http:", "https:", 1))
}

// RoundTrip sends one hop.
func (v *Visit) RoundTrip(req *http.Request) (*http.Response, error) {
	if origin, _ := fetch.Origin(Address(req)); v.trusts(origin) {
		password, _ := v.user.Password()
		req = req.Clone(req.Context())
		req.SetBasicAuth(v.user.Username(), password)
	}
	return v.guarded.RoundTrip(req)
}

// Get returns the answers along the redirects from address. Only the last has a
// body, which the caller closes; past [MaxRedirects] it is a redirect too. Each
// address but the visit's first is guarded as if the site had redirected there.
//
//nolint:bodyclose // net/http closes the bodies of redirects, and the caller the last
func (v *Visit) Get(ctx context.Context, address string) ([]*http.Response, error) {
	origin, err := fetch.Origin(address)
	if err != nil {
		return nil, err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, origin, nil)
	if err != nil {
		return nil, err
	}
	path := robots.Google.Path(address)
	if parsed, err := url.Parse(origin + path); err == nil {
		req.URL = parsed
	} else {
		req.URL.Opaque = path // net/url rejects some paths that sites use, such as "/100%"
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
	// net/http has undone the gzip that it asked for. Any other would be read as a page that says nothing.
	encoding := strings.ToLower(last.Header.Get("Content-Encoding"))
	if last.StatusCode/100 == 2 && slices.Contains([]string{"deflate", "br", "zstd", "compress", "x-gzip"}, encoding) {
		last.Body.Close()
		return nil, errors.New("the answer came in an encoding that was not asked for: " + encoding)
	}
	v.first = cmp.Or(v.first, last)
	return append(chain, last), nil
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
