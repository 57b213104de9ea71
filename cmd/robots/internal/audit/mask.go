package audit

import (
	"math"
	"path/filepath"
	"strings"
	"unicode"
)

const veil = '•'

var (
	// An address within a sentence, or a file's name.
	addressPattern = pattern(`[^\s"«»]*[/?][^\s"«»]*`)
	paramPattern   = pattern(`[?&;]([\w.\[\]-]+)=([^&;#]+)`)
	tokenPattern   = pattern(`(?i)[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|eyJ[\w-]{8,}\.[\w.-]+|%[\da-f]{2}|[\da-z]{16,}`)
	longNumber     = pattern(`%[\dA-Fa-f]{2}|\d{10,}`)
	secretParam    = pattern(`(?i)token|secret|passw|session|sessid|signature|(?:^|[_.-])(?:api_?key|key|auth|sid|sig|hash|otp|jwt|pwd|pass|code)$`)
	personalParam  = pattern(`(?i)e-?mail|phone|msisdn|passport|passw|^(?:tel|mobile|mail|fio|address|(?:first|last|full|sur)_?name|pwd|pass|otp)$`)
)

// Mask hides the personal data in text: email addresses, phone and card numbers
// and, within URLs, tokens and the values of personal parameters. Every
// character stays in its column, and enough is left to tell two apart.
func Mask(text string) string {
	if mayHoldSecret(text) {
		text = addressPattern().ReplaceAllStringFunc(text, maskAddress)
	}
	var out strings.Builder
	done := 0
	for _, c := range findContacts(text, math.MaxInt) {
		start := max(c.start, done)
		if start < c.end {
			out.WriteString(text[done:start] + c.mask(text[start:c.end]))
			done = c.end
		}
	}
	if done == 0 {
		return text
	}
	return out.String() + text[done:]
}

// mayHoldSecret is true of any text that maskAddress would change.
func mayHoldSecret(text string) bool {
	run, digits := 0, 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '=':
			return true
		case isDigit(c):
			run, digits = run+1, digits+1
		case isLetter(c):
			run++
		default:
			run, digits = 0, 0
		}
		if run >= 12 || digits >= fewestDigits {
			return true
		}
	}
	return strings.Contains(text, "eyJ")
}

func maskAddress(url string) string {
	_, personal := topicOf(url)
	url = paramPattern().ReplaceAllStringFunc(url, func(param string) string {
		name, value, _ := strings.Cut(param[1:], "=")
		keep := len(value)
		if personalParam().MatchString(name) {
			keep = 0
		} else if secretParam().MatchString(name) && len(value) >= 6 {
			keep = min(len(value)/4, 4)
		}
		return param[:len(param)-len(value)] + hide(value, keep, 0, func(r rune) bool { return r != '*' && r != '$' })
	})
	if path, _ := cutQuery(url); strings.HasSuffix(path, ".css") || strings.HasSuffix(path, ".js") {
		return url // a bundle's name holds a hash of its content
	}
	url = tokenPattern().ReplaceAllStringFunc(url, func(word string) string {
		if !isToken(word) {
			return word
		}
		return hide(word, 4, 0, isAlphanumeric)
	})
	if personal {
		url = longNumber().ReplaceAllStringFunc(url, func(number string) string { return hide(number, 1, 2, unicode.IsDigit) })
	}
	return url
}

// isToken tells a random string from words and numbers, by how often it changes between kinds of character.
func isToken(word string) bool {
	kind := func(c byte) int {
		switch {
		case isDigit(c):
			return 0
		case c < 'a':
			return 1
		}
		return 2
	}
	changes := 0
	for i := 1; i < len(word); i++ {
		// A capital before a small letter starts a word.
		if a, b := kind(word[i-1]), kind(word[i]); a != b && (a != 1 || b != 2) {
			changes++
		}
	}
	return len(word) >= 16 && changes >= 4 && (strings.ContainsAny(word, "0123456789") || changes*4 >= len(word))
}

func (c contact) mask(text string) string {
	switch c.kind {
	case "email":
		return hide(text, 1, len([]rune(text[strings.LastIndexByte(text, '.')+1:])), isAlphanumeric)
	case "card":
		return hide(text, 0, 4, unicode.IsDigit)
	}
	return hide(text, 1, 2, unicode.IsDigit)
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// hide veils the telling characters of text, but for so many at its head and tail.
func hide(text string, head, tail int, telling func(rune) bool) string {
	runes := []rune(text)
	var places []int
	for i, r := range runes {
		if telling(r) {
			places = append(places, i)
		}
	}
	for n := head; n < len(places)-tail; n++ {
		runes[places[n]] = veil
	}
	return string(runes)
}

// maskResult is the last step, since a masked path no longer names its page.
func (a *audit) maskResult() {
	for i := range a.Findings {
		f := &a.Findings[i]
		f.Message, f.Remedy, f.Source = Mask(f.Message), Mask(f.Remedy), Mask(f.Source)
		if !a.FullURLs {
			f.File, f.URL = a.maskPlace(f.File), a.maskPlace(f.URL)
		}
	}
	if !a.FullURLs {
		for _, p := range a.Pages {
			p.Path, p.Canonical = Mask(p.Path), a.maskPlace(p.Canonical)
		}
	}
}

// maskPlace masks a URL or the name of a file, but for the part that the user typed.
func (a *audit) maskPlace(place string) string {
	typed := a.origin
	if a.Draft != nil && place == a.Draft.Name {
		return place
	} else if a.folder != nil {
		typed = filepath.Clean(a.folder.dir)
	}
	rest, ok := strings.CutPrefix(filepath.ToSlash(place), filepath.ToSlash(typed)+"/")
	if !ok {
		return Mask(place)
	}
	if masked := Mask("/" + rest)[1:]; masked != rest {
		return place[:len(place)-len(rest)] + masked
	}
	return place
}
