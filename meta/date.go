package meta

import (
	"errors"
	"slices"
	"strings"
	"time"
)

// maxDateWords is the length of "Friday, June 25, 2010 3:00 PM PST".
const maxDateWords = 7

// date reads an unavailable_after directive, and returns its time and its
// length in words. A date may hold commas, so the longest valid one is taken.
func (p *parser) date() (value string, length int, valid bool) {
	var texts []string
	for _, w := range p.words[1:min(len(p.words), 1+maxDateWords)] {
		if strings.HasSuffix(w.text, ":") || slices.Contains(names, w.name()) {
			break
		}
		texts = append(texts, strings.ToUpper(w.text))
	}
	for n := len(texts); n > 0; n-- {
		if n < len(texts) && !p.words[1+n].afterComma {
			continue
		}
		if t, ok := parseDate(texts[:n]); ok {
			return t.UTC().Format(time.RFC3339), 1 + n, true
		}
	}
	return "", 1 + len(texts), false
}

// Google takes "any widely adopted format", and names RFC 822, RFC 850 and ISO 8601.
// Forms such as 01/02/2030, which countries read differently, are left out.
var (
	dayLayouts = []string{
		"2006-01-02", "2 Jan 2006", "2 Jan 06", "2-Jan-2006", "2-Jan-06",
		"2 January 2006", "Jan 2 2006", "January 2 2006", "2006/01/02", "20060102",
	}
	clockLayouts = []string{"", " 15:04:05", " 15:04", "T15:04:05", "T15:04", "T150405", " 3:04 PM"}
	zoneLayouts  = []string{"", " -0700", "Z07:00", "Z0700", "Z07", " Z07:00"}

	// Package time gives an abbreviation no offset unless it is the machine's own.
	zones = [][2]string{
		{"GMT", "+0000"}, {"UTC", "+0000"}, {"UT", "+0000"},
		{"EST", "-0500"}, {"EDT", "-0400"}, {"CST", "-0600"}, {"CDT", "-0500"},
		{"MST", "-0700"}, {"MDT", "-0600"}, {"PST", "-0800"}, {"PDT", "-0700"},
		{"CET", "+0100"}, {"CEST", "+0200"}, {"EET", "+0200"}, {"EEST", "+0300"},
		{"MSK", "+0300"}, {"JST", "+0900"},
	}
)

// parseDate reads words in upper case. A time with no zone is in UTC.
func parseDate(words []string) (time.Time, bool) {
	for day := range time.Weekday(7) {
		if strings.EqualFold(words[0], day.String()) || strings.EqualFold(words[0], day.String()[:3]) {
			words = words[1:]
			break
		}
	}
	text := strings.Join(words, " ")
	for _, zone := range zones {
		if rest, ok := strings.CutSuffix(text, " "+zone[0]); ok {
			text = rest + " " + zone[1]
		}
	}
	for _, day := range dayLayouts {
		// Only a layout that fits the start of the text is worth trying with each clock and zone.
		var misfit *time.ParseError
		if _, err := time.Parse(day, text); errors.As(err, &misfit) && misfit.LayoutElem != "" {
			continue
		}
		for _, clock := range clockLayouts {
			for _, zone := range zoneLayouts {
				if t, err := time.Parse(day+clock+zone, text); err == nil {
					return t, true
				}
			}
		}
	}
	return time.Time{}, false
}
