package accesslog

import (
	"strconv"
	"strings"
	"time"
)

const commonLayout = "02/Jan/2006:15:04:05 -0700"

// A calendar reads times. It remembers the last minute, which most lines share.
type calendar struct {
	minute, zone string
	start        int64
}

// common reads the time of the common log format.
func (c *calendar) common(stamp string) (unix int64, ok bool) {
	const secondsAt = len("02/Jan/2006:15:04:")
	if len(stamp) != len(commonLayout) {
		return 0, false
	}
	seconds, ok := number(stamp[secondsAt : secondsAt+2])
	if !ok || seconds > 59 {
		return 0, false
	}
	if minute, zone := stamp[:secondsAt], stamp[secondsAt+2:]; minute != c.minute || zone != c.zone {
		t, err := time.Parse(commonLayout, stamp)
		if err != nil {
			return 0, false
		}
		*c = calendar{strings.Clone(minute), strings.Clone(zone), t.Unix() - int64(seconds)}
	}
	return c.start + int64(seconds), true
}

// any reads each spelling of time that nginx and Caddy put in JSON.
func (c *calendar) any(stamp string) (unix int64, ok bool) {
	stamp = strings.Trim(stamp, "[]")
	if strings.IndexByte(stamp, ':') < 0 {
		count, err := strconv.ParseFloat(stamp, 64)
		if err != nil || !(count > 0 && count < 1e19) {
			return 0, false
		}
		for count > 1e11 { // milliseconds, microseconds or nanoseconds
			count /= 1000
		}
		return int64(count), true
	}
	if unix, ok := c.common(stamp); ok {
		return unix, true
	}
	t, ok := parseTime(stamp)
	return t.Unix(), ok
}

// parseTime reads a date with the year first, and perhaps a time and a zone. The default zone is UTC.
func parseTime(stamp string) (time.Time, bool) {
	for _, layout := range [...]string{
		time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05", time.DateTime, "2006/01/02 15:04:05",
		"2006-01-02 15:04:05 -0700", "2006-01-02T15:04Z07:00", "2006-01-02T15:04", "2006-01-02 15:04", time.DateOnly,
	} {
		if t, err := time.Parse(layout, stamp); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}
