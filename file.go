package robots

import (
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/robots/robots/internal/scan"
)

// MaxSize is how many bytes of a file are read (RFC 9309 2.5). Yandex takes a
// longer file to allow everything. Other dialects drop the line that the limit
// cuts, and all after it. To tell the two apart, pass at least one byte more.
const MaxSize = 500 << 10

// A File is a robots.txt as one dialect reads it. Each method reads the text
// anew, so keep what you need twice.
type File struct {
	dialect Dialect
	text    string
}

// Parse reads text by [RFC9309].
func Parse(text string) *File { return RFC9309.Parse(text) }

// Parse reads text in the dialect d.
func (d Dialect) Parse(text string) *File { return &File{d, text} }

// Dialect returns the dialect in which f is read.
func (f *File) Dialect() Dialect { return f.dialect }

// For returns what the file tells one robot. Its names come in order of
// fallback: the first that the file addresses is used, or else "*". Each may be
// a whole User-Agent header. With no name, the robot is one that the file does
// not address.
func (f *File) For(names ...string) *Policy { return f.policy(names, true) }

// ForNamed is [File.For] for a robot that ignores "*", such as AdsBot-Google.
// In the Yandex dialect such a robot ignores "Yandex" too.
func (f *File) ForNamed(names ...string) *Policy { return f.policy(names, false) }

// Flaw returns why the dialect reads less than the file holds: [Truncated],
// [TooLarge], [UTF16], [HTML] or [NoUserAgent]. Otherwise it returns zero.
func (f *File) Flaw() Reason {
	switch reason := f.ForNamed().table.Load().otherwise; {
	case reason == TooLarge || reason == UTF16 || reason == HTML:
		return reason
	case len(f.text) > MaxSize:
		return Truncated
	case reason == NoUserAgent:
		return reason
	}
	return 0
}

// readable returns the part of the text that the dialect reads.
func (f *File) readable() string {
	text := f.text
	cut := len(text) > MaxSize
	if cut {
		if f.dialect == Yandex {
			return ""
		}
		text = text[:MaxSize+1] // a line that ends just at the limit is whole
	}
	if text != "" && text[0] >= scan.BOM[0] {
		text = f.dialect.withoutBOM(text)
	}
	if cut {
		text = text[:strings.LastIndexAny(text, "\r\n")+1]
	}
	return text
}

func (d Dialect) withoutBOM(text string) string {
	if d == RFC9309 && hasUTF16BOM(text) {
		// Malformed UTF-16 is replaced, never reported.
		decoded, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().String(text)
		return decoded
	}
	for size := len(scan.BOM); size > 0; size-- {
		// Google's parser also skips the first one or two bytes of a mark.
		if rest, ok := strings.CutPrefix(text, scan.BOM[:size]); ok || !d.grammar().lenient {
			return rest
		}
	}
	return text
}

func hasUTF16BOM(text string) bool {
	return strings.HasPrefix(text, "\xFF\xFE") || strings.HasPrefix(text, "\xFE\xFF")
}

// whyNoGroups explains a readable text in which no User-agent line was found.
func (f *File) whyNoGroups(text string) Reason {
	switch start := strings.TrimSpace(text); {
	case f.dialect == Yandex && len(f.text) > MaxSize:
		return TooLarge
	case hasUTF16BOM(text) || len(text) > 3 && (text[0]|text[2] == 0) != (text[1]|text[3] == 0):
		return UTF16
	case strings.HasPrefix(start, "<"):
		return HTML
	}
	return NoUserAgent
}
