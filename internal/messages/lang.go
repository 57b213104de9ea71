package messages

import (
	"fmt"
	"strings"
)

// A Lang is a language of the catalogue. Any other value, the zero value among
// them, stands for English. A *Lang works as a flag and in JSON.
type Lang string

// The languages.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

// Langs returns every language.
func Langs() []Lang { return []Lang{English, Russian} }

func (l Lang) known() Lang {
	if l == Russian {
		return Russian
	}
	return English
}

// String returns "en" or "ru".
func (l Lang) String() string { return string(l.known()) }

// Type names the value of a flag.
func (Lang) Type() string { return "en|ru" }

// Set chooses a language by a tag such as "ru", "ru-RU" or "ru_RU.UTF-8".
func (l *Lang) Set(tag string) error {
	code := strings.ToLower(tag)
	if end := strings.IndexAny(code, "-_."); end >= 0 {
		code = code[:end]
	}
	if Lang(code).known() != Lang(code) {
		return fmt.Errorf("unknown language %q: want en or ru", tag)
	}
	*l = Lang(code)
	return nil
}

// UnmarshalText is [Lang.Set].
func (l *Lang) UnmarshalText(tag []byte) error { return l.Set(string(tag)) }

// pluralForm follows Unicode CLDR's rules for whole numbers.
func (l Lang) pluralForm(n int) int {
	switch last, teen := n%10, n%100/10 == 1; {
	case n == 1 || l == Russian && last == 1 && !teen:
		return 0
	case l != Russian || 2 <= last && last <= 4 && !teen:
		return 1
	}
	return 2
}
