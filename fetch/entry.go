package fetch

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/pquerna/cachecontrol/cacheobject"

	"github.com/robots/robots"
)

// KeepFor is how long the last good copy serves a site that has stopped
// answering (RFC 9309 2.3.1.4).
const KeepFor = 30 * day

const (
	day           = 24 * time.Hour
	minLifetime   = time.Minute // or "no-cache" would double a crawler's requests
	maxLifetime   = day         // RFC 9309 2.4
	draftLifetime = 7 * day     // the 1996 draft, 3.4
	firstBackoff  = time.Minute
	maxBackoff    = time.Hour
	maxRetryAfter = day
	maxField      = 1 << 10 // of what an entry keeps from a header or a fault
)

// An Entry is what is known of one origin's robots.txt. It never changes.
type Entry struct {
	// These are of the last good answer. Status is zero if there has been none.
	Status       int
	Body         string
	Source       string // the address that gave it
	ETag         string
	LastModified string
	Fetched      time.Time
	Lifetime     time.Duration

	Failures int       // fetches that have failed since
	Fault    string    // how the last of them did
	Expires  time.Time // when to ask the site again
}

// nextEntry returns what is known once r has come. The entry before may be nil.
func nextEntry(before *Entry, r *Response, d robots.Dialect, now time.Time) *Entry {
	var e Entry
	if before != nil {
		e = *before
	}
	switch {
	case r.Status == http.StatusNotModified && e.Source == r.FinalURL():
		e.Lifetime = lifetime(r.Header, now, e.Lifetime)
	case failed(r, d):
		if now.Sub(e.Fetched) > KeepFor {
			e = Entry{Failures: e.Failures}
		}
		backoff := min(firstBackoff<<min(e.Failures, 10), maxBackoff)
		e.Failures, e.Fault, e.Expires = e.Failures+1, clip(r.String()), now.Add(max(backoff, retryAfter(r.Status, r.Header, now)))
		return &e
	default:
		usual := maxLifetime
		if d == robots.Draft1996 {
			usual = draftLifetime
		}
		e = Entry{Status: r.Status, Body: r.Body, Lifetime: lifetime(r.Header, now, usual)}
		source, etag, modified := r.FinalURL(), r.Header.Get("ETag"), r.Header.Get("Last-Modified")
		if size := len(etag) + len(modified); r.Status/100 == 2 && size > 0 && size+len(source) <= maxField {
			e.Source, e.ETag, e.LastModified = source, etag, modified
		}
	}
	e.Failures, e.Fault, e.Fetched, e.Expires = 0, "", now, now.Add(e.Lifetime)
	return &e
}

func clip(text string) string { return strings.Clone(text[:min(len(text), maxField)]) }

// failed reports whether r leaves the rules unknown, even where the engine of d would crawl on.
func failed(r *Response, d robots.Dialect) bool {
	return r.Access(robots.Google) == Postponed || r.Access(d) == Postponed || r.Status == http.StatusRequestTimeout
}

// lifetime returns for how long an answer is fresh (RFC 9111 4.2), within our bounds.
func lifetime(header http.Header, now time.Time, otherwise time.Duration) time.Duration {
	span, ok := maxAge(header)
	if expires := header.Get("Expires"); !ok && expires != "" {
		span, ok = untilDate(expires, header, now), true
	}
	if !ok {
		return otherwise
	}
	age, _ := seconds(header.Get("Age"))
	return min(max(span-age, minLifetime), maxLifetime)
}

func maxAge(header http.Header) (span time.Duration, ok bool) {
	// One at a time, since the library fails a whole header for one bad directive.
	for directive := range strings.SplitSeq(strings.Join(header.Values("Cache-Control"), ","), ",") {
		switch parsed, err := cacheobject.ParseResponseCacheControl(directive); {
		case err != nil:
		case parsed.NoStore || parsed.NoCachePresent && len(parsed.NoCache) == 0:
			return 0, true
		case parsed.MaxAge >= 0 && !ok:
			span, ok = time.Duration(parsed.MaxAge)*time.Second, true
		}
	}
	return span, ok
}

// retryAfter returns how long an answer asks the robot to stay away.
func retryAfter(status int, header http.Header, now time.Time) time.Duration {
	if !asksForPause(status) {
		return 0
	}
	value := header.Get("Retry-After")
	span, ok := seconds(value)
	if !ok {
		span = untilDate(value, header, now)
	}
	return min(span, maxRetryAfter)
}

func asksForPause(status int) bool { return status == http.StatusTooManyRequests || status >= 500 }

func seconds(value string) (time.Duration, bool) {
	count, err := strconv.ParseUint(value, 10, 31)
	return time.Duration(count) * time.Second, err == nil || errors.Is(err, strconv.ErrRange)
}

// untilDate measures by the server's own clock where it can. A bad date has passed.
func untilDate(value string, header http.Header, now time.Time) time.Duration {
	date, _ := http.ParseTime(value)
	sent, _ := http.ParseTime(header.Get("Date"))
	return max(date.Sub(cmp.Or(sent, now)), 0)
}
