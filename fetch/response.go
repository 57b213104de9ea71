package fetch

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/robots/robots"
)

// MaxRedirects is how many redirects lead to a robots.txt (RFC 9309 2.3.1.2).
const MaxRedirects = 5

// ErrRedirects is the fault of redirects that lead to no file: there are more
// than [MaxRedirects], or one has no usable address.
var ErrRedirects = errors.New("the redirects lead to no file")

// A Response is how a site served its robots.txt. Its addresses hold no user or password.
type Response struct {
	URL         string // where the file was asked for; its rules bind this origin
	Redirects   []Redirect
	Status      int         // of the last answer; zero if the last request got none
	Header      http.Header // of the last answer
	ContentType string
	Body        string // of a 2xx answer: at most robots.MaxSize+1 bytes, decompressed
	Err         error  // why there is no whole answer: a network fault, [ErrPrivate] or [ErrRedirects]

	public bool // the first answer came from a public address
}

// A Redirect is one that was followed.
type Redirect struct {
	Status int
	To     string
}

// FinalURL returns the address that was asked last.
func (r *Response) FinalURL() string {
	if len(r.Redirects) == 0 {
		return r.URL
	}
	return r.Redirects[len(r.Redirects)-1].To
}

// Unreachable reports whether the site gave no answer to judge by. A 5xx is an answer.
func (r *Response) Unreachable() bool { return r.Err != nil && !errors.Is(r.Err, ErrRedirects) }

// String returns the outcome in a few words, such as "503 Service Unavailable".
func (r *Response) String() string {
	if r.Err != nil {
		return r.Err.Error()
	}
	return statusText(r.Status)
}

func statusText(status int) string {
	return strings.TrimSpace(strconv.Itoa(status) + " " + http.StatusText(status))
}

// An Access is what a robot makes of the way that a robots.txt was served.
type Access uint8

// The kinds of access.
const (
	ByRules   Access = iota + 1 // the body is read
	Open                        // there is no file, so all is allowed
	Closed                      // all is disallowed
	Postponed                   // the rules are unknown, so all is disallowed for now
)

// String returns the access as an English clause.
func (a Access) String() string {
	switch a {
	case ByRules:
		return "the file's rules apply"
	case Open:
		return "the whole site is open"
	case Closed:
		return "the whole site is closed"
	case Postponed:
		return "the whole site is closed for now"
	}
	return fmt.Sprintf("Access(%d)", a)
}

// Allows reports whether url may be fetched with no rules to go by: all may
// where the site is [Open], and elsewhere only robots.txt itself.
func (a Access) Allows(url string) bool { return a == Open || robots.RFC9309.Path(url) == robotsPath }

// Access returns what an engine that reads in the dialect d, and holds no
// earlier copy, makes of r. A [Client] is more careful than some engines: see [Client.Check].
func (r *Response) Access(d robots.Dialect) Access {
	switch {
	case !r.Unreachable():
		return accessFor(r.Status, d)
	case d == robots.Yandex && !errors.Is(r.Err, ErrPrivate):
		return Open
	}
	return Postponed
}

// accessFor follows RFC 9309 2.3.1, Google's "How Google interprets the
// robots.txt specification", Yandex's "Using robots.txt" and the 1996 draft, 3.1.
func accessFor(status int, d robots.Dialect) Access {
	class := status / 100
	switch {
	case d == robots.Yandex && status != http.StatusOK:
		return Open
	case class == 2:
		return ByRules
	case d == robots.Draft1996 && (status == http.StatusUnauthorized || status == http.StatusForbidden):
		return Closed
	case status == http.StatusTooManyRequests && (d == robots.Google || d == robots.Draft1996):
		return Postponed
	case class == 4, isRedirect(status) && d != robots.Draft1996:
		return Open
	}
	return Postponed
}

func isRedirect(status int) bool { return status/100 == 3 && status != http.StatusNotModified }
