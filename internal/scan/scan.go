// Package scan cuts a robots.txt into lines, and a line into key and value.
// It accepts any bytes and knows nothing of groups or verdicts.
package scan

import (
	"iter"
	"math/bits"
	"strings"

	"github.com/robots/robots/internal/sieve"
)

// BOM is the byte order mark of UTF-8.
const BOM = "\xEF\xBB\xBF"

// A Line is one line of a text. Text and Break of all lines, joined, give the
// text back byte for byte.
type Line struct {
	Number int    // from 1
	Offset int    // of Text in the whole
	Text   string // without the line break
	Break  string // LF, CRLF, CR, or nothing after the last line
}

// Lines yields the lines of text, which must be shorter than 4 GiB.
func Lines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		var batch sieve.Ends
		number, start := 0, 0
		for from := 0; from < len(text); {
			var ends []uint32
			ends, from = batch.Fill(text, from)
			for _, end := range ends {
				number++
				content, next := Content(text, start, int(end)), min(int(end)+1, len(text))
				if !yield(Line{number, start, content, text[start+len(content) : next]}) {
					return
				}
				start = next
			}
		}
	}
}

// Content returns the line between start and one of [sieve.Ends], less the CR of a CRLF.
func Content(text string, start, end int) string {
	if end > start && text[end-1] == '\r' {
		end--
	}
	return text[start:end]
}

// A Record is what one line says.
type Record struct {
	Field          Field
	Key, Value     string
	KeyAt, ValueAt int // offsets in the line
}

// Split reads one line. A lenient reading forgives what Google's parser does:
// some misspelled keys, and two words with no colon between them.
func Split(line string, lenient bool) Record {
	content, keyAt := Value(line, 0)
	if content == "" {
		if strings.HasPrefix(line[keyAt:], "#") {
			return Record{Field: Comment}
		}
		return Record{Field: Blank}
	}
	separator := strings.IndexByte(content, ':')
	if separator < 0 && lenient {
		separator = strings.IndexAny(content, " \t")
		if strings.ContainsAny(strings.TrimLeft(content[separator+1:], " \t"), " \t") {
			separator = -1
		}
	}
	if separator < 0 {
		return Record{Field: Junk}
	}
	key, _ := trim(content[:separator])
	value, indent := trim(content[separator+1:])
	return Record{fieldOf(key, lenient), key, value, keyAt, keyAt + separator + 1 + indent}
}

// contentEnds holds "#" and NUL, which ends a line for parsers written in C.
var contentEnds = func() (s sieve.Sieve) {
	s.AddByte(0, '#')
	s.AddByte(1, 0)
	return s
}()

// Value returns line[from:] without its comment and the space around it, and
// the offset in line at which that starts.
func Value(line string, from int) (value string, at int) {
	end := len(line)
	for block := from; block < end; block += sieve.Width {
		if found := contentEnds.Mask(line[block:]); found != 0 {
			end = block + bits.TrailingZeros64(found)
		}
	}
	value, indent := trim(line[from:end])
	return value, from + indent
}

func trim(s string) (trimmed string, indent int) {
	for indent < len(s) && IsSpace(s[indent]) {
		indent++
	}
	end := len(s)
	for end > indent && IsSpace(s[end-1]) {
		end--
	}
	return s[indent:end], indent
}

// IsSpace reports whether c is ASCII white space.
func IsSpace(c byte) bool { return c == ' ' || c-'\t' <= '\r'-'\t' }
