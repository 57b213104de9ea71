// Package term shows text in a terminal or a spreadsheet, where what came from
// a file, a site or a log must stay text.
package term

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe escapes what a terminal would obey or hide: control characters, line
// breaks, direction marks and bytes that are not UTF-8.
func Safe(s string) string {
	if !strings.ContainsFunc(s, hidden) {
		return s
	}
	var out strings.Builder
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		if hidden(r) {
			out.WriteString(strings.Trim(strconv.QuoteToASCII(s[:size]), `"`))
		} else {
			out.WriteRune(r)
		}
		s = s[size:]
	}
	return out.String()
}

func hidden(r rune) bool { return r == utf8.RuneError || !unicode.IsPrint(r) }

// Readable is [Safe] for a URL, with escaped non-ASCII letters shown as letters.
func Readable(address string) string {
	var out strings.Builder
	for {
		start := strings.IndexByte(address, '%')
		if start < 0 {
			return Safe(out.String() + address)
		}
		end := start
		for end+2 < len(address) && address[end] == '%' && address[end+1] >= '8' {
			end += 3
		}
		end = max(end, start+1)
		letters, err := url.PathUnescape(address[start:end])
		if err != nil || strings.ContainsFunc(letters, hidden) {
			letters = address[start:end]
		}
		out.WriteString(address[:start] + letters)
		address = address[end:]
	}
}

// Cell makes s safe as a CSV cell, which a spreadsheet might run as a formula.
func Cell(s string) string {
	s = Safe(s)
	if start := strings.TrimLeft(s, " "); start != "" && strings.IndexByte("=+-@", start[0]) >= 0 {
		return "'" + s
	}
	return s
}

// Count returns "1 URL" or "12,345 URLs". The noun must take a plain -s.
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Number returns n, which is not negative, with its thousands set apart.
func Number[N int | int64](n N) string {
	if n < 1000 {
		return strconv.Itoa(int(n))
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// List joins names, and sums up those past the first few.
func List(names []string, most int) string {
	if len(names) > most+1 {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
