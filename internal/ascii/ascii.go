// Package ascii turns the letters of a path or URL into what a robot requests, and back.
package ascii

import (
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/net/idna"
)

// Escape writes spaces and non-ASCII bytes as %XX, and leaves all else.
func Escape(path string) string {
	var out strings.Builder
	for i := range len(path) {
		if c := path[i]; c <= ' ' || c >= 0x80 {
			out.WriteString(url.PathEscape(path[i : i+1]))
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}

var escapedLetters = regexp.MustCompile(`(%[89A-Fa-f][0-9A-Fa-f])+`)

// Unescape decodes the non-ASCII bytes of a path, which may not be UTF-8.
func Unescape(path string) string {
	if !strings.Contains(path, "%") {
		return path
	}
	return escapedLetters.ReplaceAllStringFunc(path, func(run string) string {
		letters, _ := url.PathUnescape(run) // the expression admits only valid escapes
		return letters
	})
}

// URL writes a host in Punycode, and escapes the letters of the rest.
func URL(address string) string {
	if u, err := url.Parse(address); err == nil {
		if host, err := idna.Lookup.ToASCII(u.Hostname()); err == nil {
			address = strings.Replace(address, u.Hostname(), host, 1)
		}
	}
	return Escape(address)
}
