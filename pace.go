package robots

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/robots/robots/internal/scan"
)

// CrawlDelay returns the robot's first valid Crawl-delay. It reads the line
// whether or not the dialect's engine heeds it; Google and Yandex do not.
func (p *Policy) CrawlDelay() (delay time.Duration, ok bool) {
	if delays := parseAll(p.lines(1<<scan.CrawlDelay), parseDelay); len(delays) > 0 {
		return delays[0], true
	}
	return 0, false
}

// RequestRates returns the robot's valid Request-rate lines.
func (p *Policy) RequestRates() []Rate {
	return parseAll(p.lines(1<<scan.RequestRate), parseRate)
}

// VisitTimes returns the robot's valid Visit-time lines.
func (p *Policy) VisitTimes() []Window {
	return parseAll(p.lines(1<<scan.VisitTime), parseWindow)
}

// A Rate is a Request-rate such as "100/15m" or "1/10s 1820-1940".
type Rate struct {
	Requests int
	Per      time.Duration
	During   Window
}

// Interval returns the time between two requests at this rate.
func (r Rate) Interval() time.Duration { return r.Per / time.Duration(max(r.Requests, 1)) }

// A Window is a part of each day, counted from midnight UTC. It may span
// midnight. The zero value is the whole day.
type Window struct{ From, To time.Duration }

// Contains reports whether t falls in the window, whose last minute counts in full.
func (w Window) Contains(t time.Time) bool {
	now := t.Sub(t.Truncate(24 * time.Hour)).Truncate(time.Minute)
	if w.From < w.To {
		return w.From <= now && now <= w.To
	}
	return w.From <= now || now <= w.To
}

func parseDelay(value string) (time.Duration, bool) { return parseSpan(value, time.Second) }

// parseSpan reads a count of units, with a decimal point or comma.
func parseSpan(count string, unit time.Duration) (time.Duration, bool) {
	const century = 100 * 365 * 24 * time.Hour // far beyond any use, and short of overflow
	if strings.Trim(count, "0123456789.,") != "" {
		return 0, false
	}
	units, err := strconv.ParseFloat(strings.Replace(count, ",", ".", 1), 64)
	return time.Duration(math.Round(min(units*float64(unit), float64(century)))), err == nil
}

var rateUnits = map[string]time.Duration{"": time.Second, "s": time.Second, "m": time.Minute, "h": time.Hour, "d": 24 * time.Hour}

func parseRate(value string) (rate Rate, ok bool) {
	requests, rest, _ := strings.Cut(value, "/")
	span, window := cutWord(strings.TrimSpace(rest))
	count := strings.TrimRight(span, "smhdSMHD")
	unit := rateUnits[strings.ToLower(span[len(count):])]
	if count == "" && span != "" {
		count = "1"
	}
	rate.Per, ok = parseSpan(count, unit)
	if ok && window != "" {
		rate.During, ok = parseWindow(window)
	}
	var err error
	rate.Requests, err = strconv.Atoi(strings.TrimSpace(requests))
	return rate, ok && err == nil && rate.Requests > 0 && rate.Per > 0
}

// parseWindow reads "0600-0845" or "06:00-08:45".
func parseWindow(value string) (Window, bool) {
	start, end, _ := strings.Cut(strings.TrimSuffix(value, "UTC"), "-")
	from, fromOK := parseClock(start)
	to, toOK := parseClock(end)
	return Window{from, to}, fromOK && toOK
}

func parseClock(value string) (time.Duration, bool) {
	digits := strings.Replace(strings.TrimSpace(value), ":", "", 1)
	clock, err := strconv.ParseUint(digits, 10, 16)
	hours, minutes := time.Duration(clock/100), time.Duration(clock%100)
	return hours*time.Hour + minutes*time.Minute, err == nil && len(digits) >= 3 && clock <= 2400 && minutes < 60
}

// cutWord splits value at its first run of spaces and tabs.
func cutWord(value string) (word, rest string) {
	if end := strings.IndexAny(value, " \t"); end >= 0 {
		return value[:end], strings.TrimLeft(value[end:], " \t")
	}
	return value, ""
}
