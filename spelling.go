package robots

import (
	"math/bits"
	"strings"

	"github.com/robots/robots/internal/sieve"
)

// A spelling says which bytes of a rule or path are written as %XX before the
// two are compared. Hex digits always end up in upper case.
type spelling struct {
	escaped  [256]bool // when met raw
	decoded  [256]bool // when met as %XX
	suspects sieve.Sieve
}

var (
	// requestPaths is what a robot puts on the wire.
	requestPaths = newSpelling(unprintable, nothing)
	// RFC 9309 2.2.2 and 2.2.3: %2A and %24 stand for a literal "*" and "$".
	standardPaths = newSpelling(or(unprintable, "*$"), unreserved)
	standardRules = newSpelling(or(unprintable, "$"), unreserved)
	googleRules   = newSpelling(func(c byte) bool { return c >= 0x80 }, nothing)
	yandexRules   = newSpelling(nothing, nothing)
	// The 1996 draft decodes all but %2F. What our matcher would misread stays escaped.
	decodedPaths = newSpelling(or(unprintable, "*$%"), func(c byte) bool { return !or(unprintable, "*$%/#")(c) })
)

func nothing(byte) bool          { return false }
func unprintable(c byte) bool    { return c <= ' ' || c >= 0x7F }
func isLetter(c byte) bool       { return (c|0x20)-'a' <= 'z'-'a' }
func isDigit(c byte) bool        { return c-'0' <= 9 }
func isAlphanumeric(c byte) bool { return isLetter(c) || isDigit(c) }
func unreserved(c byte) bool     { return or(isAlphanumeric, "-._~")(c) }

func or(class func(byte) bool, more string) func(byte) bool {
	return func(c byte) bool { return class(c) || strings.IndexByte(more, c) >= 0 }
}

func newSpelling(escaped, decoded func(byte) bool) (s spelling) {
	for i := range 256 {
		s.escaped[i], s.decoded[i] = escaped(byte(i)), decoded(byte(i))
	}
	s.suspects = byteSieve(func(c byte) bool { return s.escaped[c] || c == '%' || c == '#' })
	s.suspects.AddPair(sieve.Buckets-1, '/', '.')
	return s
}

// byteSieve returns a sieve for a class that treats alike all control bytes,
// and all non-ASCII ones. It leaves the last bucket free.
func byteSieve(class func(byte) bool) (s sieve.Sieve) {
	for i := range 256 {
		if class(byte(i)) {
			bucket := 0
			if ' ' <= i && i < 0x80 {
				bucket = i>>4 - 1
			}
			s.AddByte(bucket, byte(i))
		}
	}
	return s
}

// append adds text to out in this spelling.
func (s *spelling) append(out []byte, text string) []byte {
	const hex = "0123456789ABCDEF"
	for {
		at, c, size, escape := s.nextChange(text)
		if out = append(out, text[:at]...); at == len(text) {
			return out
		}
		if escape {
			out = append(out, '%', hex[c>>4], hex[c&15])
		} else {
			out = append(out, c)
		}
		text = text[at+size:]
	}
}

// nextChange finds the first byte that is spelled otherwise: its offset, its
// value, how many bytes spell it now, and whether it must be escaped. The
// offset is len(text) if there is none.
func (s *spelling) nextChange(text string) (at int, c byte, size int, escape bool) {
	for block := 0; block < len(text); block += sieve.Width {
		for found := s.suspects.Mask(text[block:]); found != 0; found &= found - 1 {
			at = block + bits.TrailingZeros64(found)
			if text[at] == '%' && at+2 < len(text) {
				if high, low := hexValue(text[at+1]), hexValue(text[at+2]); high|low < 16 {
					// Decoding just after a stray "%" could make a new escape of it.
					c = high<<4 | low
					decode := s.decoded[c] && !strings.Contains(text[max(at-2, 0):at], "%")
					if decode || text[at+1] >= 'a' || text[at+2] >= 'a' {
						return at, c, 3, !decode
					}
					continue
				}
			}
			if s.escaped[text[at]] {
				return at, text[at], 1, true
			}
		}
	}
	return len(text), 0, 0, false
}

// hexValue returns the value of a hex digit, or 16.
func hexValue(c byte) byte {
	switch {
	case isDigit(c):
		return c - '0'
	case (c|0x20)-'a' < 6:
		return (c | 0x20) - 'a' + 10
	}
	return 16
}
