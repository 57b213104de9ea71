package lint

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/robots/robots/internal/ascii"
	"github.com/robots/robots/internal/scan"
)

// checkCharacters finds bytes and characters that are not what they seem. Comments may hold any.
func checkCharacters(p *pass, l *line) {
	content, _, _ := strings.Cut(l.Text, "#")
	if !strings.ContainsFunc(content, func(r rune) bool { return r >= 0x7F || isInvisible(r) }) {
		return
	}
	if !utf8.ValidString(content) {
		checkLegacyBytes(p, l)
		return
	}
	variant, cleaned := "invisible", strings.Map(withoutInvisible, content)
	if plain := joiners.Replace(cleaned); isASCII(plain) {
		cleaned = plain
	}
	if cleaned == content {
		variant, cleaned = "look-alike", withoutLookAlikes(content)
	}
	meant := scan.Split(cleaned, true)
	if cleaned == content || meant.Field == scan.Junk || meant.Field == scan.Unknown {
		return
	}
	at := firstDifference(content, cleaned)
	odd, size := utf8.DecodeRuneInString(content[at:])
	r := p.fault(encoding, variant, l, "character", fmt.Sprintf("%#U", odd)).mark(at, at+size)
	r.fixUnsafely(Edit{Span{l.Offset, l.Offset + len(content)}, cleaned})
	if meant.Field == scan.Blank {
		r.level(Info)
	} else if variant == "look-alike" && meant.Field == l.field || meant.Field > scan.Disallow {
		r.level(Warning) // a page may really have such an address
	}
	l.field, l.value = meant.Field, meant.Value
	r.shownBy(l.sample())
}

// sample returns a URL that the line is meant to decide, if it is a rule.
func (l *line) sample() string {
	if !l.field.IsRule() {
		return ""
	}
	return sample(l.value)
}

func firstDifference(a, b string) int {
	for at, r := range a {
		if !strings.HasPrefix(b[min(at, len(b)):], string(r)) {
			return at
		}
	}
	return 0
}

func isInvisible(r rune) bool {
	if r < 0x7F {
		return r < ' ' && !scan.IsSpace(byte(r))
	}
	// Persian and Indic words need the zero-width joiners.
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Z) && r != '\u200C' && r != '\u200D'
}

func withoutInvisible(r rune) rune {
	switch {
	case !isInvisible(r):
		return r
	case unicode.IsSpace(r):
		return ' '
	}
	return -1
}

var joiners = strings.NewReplacer("\u200C", "", "\u200D", "")

var latinTwins = strings.NewReplacer(
	"а", "a", "е", "e", "о", "o", "р", "p", "с", "c", "у", "y", "х", "x", "і", "i", "ѕ", "s",
	"А", "A", "В", "B", "Е", "E", "К", "K", "М", "M", "Н", "H", "О", "O", "Р", "P", "С", "C", "Т", "T", "Х", "X")

var plainDashes = strings.NewReplacer("‐", "-", "‑", "-", "–", "-", "—", "-", "−", "-")

// withoutLookAlikes mends a key with a typographic dash or full-width colon, and
// Latin words that hold a Cyrillic twin of a Latin letter.
func withoutLookAlikes(content string) string {
	if end := strings.IndexAny(content, ":："); end >= 0 {
		_, size := utf8.DecodeRuneInString(content[end:])
		content = norm.NFKC.String(plainDashes.Replace(content[:end+size])) + content[end+size:]
	}
	var out strings.Builder
	for content != "" {
		end := strings.IndexFunc(content, func(r rune) bool { return !unicode.IsLetter(r) })
		if end < 0 {
			end = len(content)
		}
		word := content[:max(end, 1)]
		content = content[len(word):]
		if latin := latinTwins.Replace(word); isASCII(latin) && len(word) < 2*len(latin)-1 {
			word = latin
		}
		out.WriteString(word)
	}
	return out.String()
}

// checkLegacyBytes takes two high bytes in a row for Cyrillic: Western words seldom have them.
func checkLegacyBytes(p *pass, l *line) {
	if !l.field.IsRule() || utf8.ValidString(l.value) {
		return
	}
	for i := 1; i < len(l.value); i++ {
		if l.value[i-1] >= 0xC0 && l.value[i] >= 0xC0 {
			letters, _ := charmap.Windows1251.NewDecoder().String(l.value) // every byte has a meaning
			l.value = ascii.Escape(letters)
			p.fault(encoding, "windows-1251", l, "letters", letters, "meant", l.value).shownBy(l.sample()).replaceMarked(l.value)
			return
		}
	}
	p.fault(encoding, "not-utf-8", l)
}

// checkRawLetters finds what Yandex needs escaped, and other engines escape by themselves.
func checkRawLetters(p *pass) {
	e := p.engines[yandex]
	spellings := sync.OnceValue(func() map[string]bool {
		all := map[string]bool{}
		for _, rule := range e.policy.Rules() {
			all[rule.Pattern] = true
		}
		return all
	})
	for _, l := range p.lines {
		switch {
		case l.faulty || isASCII(l.value):
		case l.field.IsRule() && e.reads(l.group):
			meant := ascii.Escape(l.value)
			if spellings()[meant] {
				l.spare = true // careful files give both spellings
				continue
			}
			p.fault(encoding, "raw", l, "meant", meant).level(Warning).affects(e.label).shownBy(l.sample()).replaceMarked(meant)
		case l.field == scan.Sitemap && slices.ContainsFunc([]rune(l.value), isCyrillic):
			meant := ascii.URL(l.value)
			p.fault(encoding, "raw-sitemap", l, "meant", meant).level(Warning).affects(e.label).replaceMarked(meant)
		}
	}
}

func isCyrillic(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }
