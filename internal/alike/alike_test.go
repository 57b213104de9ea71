package alike

import (
	"strings"
	"testing"

	"github.com/robots/robots"
)

func TestKeyOf(t *testing.T) {
	const text = "User-agent: a\nDisallow: /a\n\nUser-agent: *\nDisallow: /b\n"
	file := robots.Parse(text)
	crowded := robots.Yandex.Parse(text + "User-agent: YandexBot\n" + strings.Repeat("Disallow: /c\n", 10_000))
	for name, c := range map[string]struct {
		a, b  *robots.Policy
		alike bool
	}{
		"two unnamed robots":                {file.For("b"), file.For("c"), true},
		"another group":                     {file.For("a"), file.For("c"), false},
		"another dialect":                   {file.For("a"), robots.Google.Parse(text).For("a"), false},
		"no group, each for its own reason": {crowded.For("YandexBot"), crowded.ForNamed("YandexDirect"), false},
	} {
		if got := KeyOf(c.a) == KeyOf(c.b); got != c.alike {
			t.Errorf("%s: alike is %v", name, got)
		}
	}
}
