package audit

import (
	"regexp"
	"strings"
	"sync"
)

// A contact is an email address, a phone number or a card number in a text.
type contact struct {
	kind       string // "email", "phone" or "card"
	start, end int
}

var (
	emailPattern = pattern(`[\pL\d][\pL\d._+-]*(?:@|%40)[\pL\d-]+(?:\.[\pL\d-]+)*\.\pL{2,}`)
	retinaImage  = pattern(`(?:@|%40)\dx\.\w+$`) // logo@2x.png
	// In order: cards; any number with a country code; Russian, Ukrainian and North American numbers without the plus.
	numberPattern = pattern(strings.ReplaceAll(`([2-6]\d{3}(?:[ -]?\d{4}){3})`+
		`|\+[1-9](?:~\d){9,13}`+
		`|[78](?:~9|[ -]?\([3-8])(?:~\d){9}`+
		`|380(?:~\d){9}`+
		`|(?:\(\d{3}\) ?|\d{3}-)\d{3}-\d\d-?\d\d`,
		"~", `[ ()\x{A0}\x{2010}-\x{2013}-]{0,2}`))
)

// pattern compiles on first use, so that other commands do not pay for it.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// The patterns are slow, so they see only the surroundings of an at sign, or of enough digits.
const (
	fewestDigits = 10
	widestGap    = 6  // bytes between two digits of a number
	emailReach   = 80 // bytes on either side of the at sign
)

// findContacts returns the first so many contacts in text, in the order of their ends.
func findContacts(text string, most int) (found []contact) {
	done := 0 // no contact starts before it
	for i := 0; i < len(text) && len(found) < most; i++ {
		switch c := text[i]; {
		case c == '@' || c == '%' && strings.HasPrefix(text[i:], "%40"):
			from := max(done, i-emailReach)
			if m := emailPattern().FindStringIndex(text[from:min(i+emailReach, len(text))]); m != nil && from+m[0] < i && !retinaImage().MatchString(text[from+m[0]:from+m[1]]) {
				found = append(found, contact{"email", from + m[0], from + m[1]})
				done = from + m[1]
				i = max(i, done-1)
			}
		case isDigit(c):
			end, digits := digitRun(text, i)
			if digits >= fewestDigits {
				found = appendNumbers(found, text, max(done, i-1), end)
			}
			i = end - 1
		}
	}
	return found
}

// digitRun returns the end and the count of the digits that follow closely from start on.
func digitRun(text string, start int) (end, digits int) {
	end = start
	for i := start; i < len(text) && i-end <= widestGap && text[i] != '@' && text[i] != '%'; i++ {
		if isDigit(text[i]) {
			end, digits = i+1, digits+1
		}
	}
	return end, digits
}

func appendNumbers(found []contact, text string, from, to int) []contact {
	for _, m := range numberPattern().FindAllStringSubmatchIndex(text[from:to], -1) {
		start, end := from+m[0], from+m[1]
		switch {
		case start > 0 && isDigit(text[start]) && isDigit(text[start-1]), end < len(text) && isDigit(text[end]):
		case m[2] < 0:
			found = append(found, contact{"phone", start, end})
		case passesLuhn(text[start:end]):
			found = append(found, contact{"card", start, end})
		}
	}
	return found
}

// passesLuhn checks the last digit of a card number (ISO/IEC 7812-1).
func passesLuhn(number string) bool {
	sum, double := 0, false
	for i := len(number) - 1; i >= 0; i-- {
		if !isDigit(number[i]) {
			continue
		}
		digit := int(number[i] - '0')
		if double {
			digit = digit*2/10 + digit*2%10
		}
		sum, double = sum+digit, !double
	}
	return sum%10 == 0
}
