package lint

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/robots/robots"
)

func TestMendOpensTheLanguageFolder(t *testing.T) {
	mended, _ := Mend(file("* ¦ Allow: /ru/ ¦ Disallow: /*.html$"), Options{}, true)
	for _, d := range []robots.Dialect{robots.Google, robots.Yandex, robots.FirstMatch} {
		if policy := d.Parse(mended).For(); !policy.Allowed("/ru/a.html") || policy.Allowed("/a.html") {
			t.Errorf("%v misreads %q", d, mended)
		}
	}
}

func TestMendAddsOnlyAFewExceptions(t *testing.T) {
	for text, want := range map[string]int{
		anyRobot + numbered(9, "Allow: /l%d/\n") + "Disallow: /*.html$\n":    9,
		anyRobot + "Allow: /*.css\n" + numbered(9, "Disallow: /folder%d/\n"): 0,
	} {
		mended, _ := Mend(text, Options{}, true)
		if added := strings.Count(mended, "\n") - strings.Count(text, "\n"); added != want {
			t.Errorf("%d rules are added to %q, want %d", added, text, want)
		}
	}
}

func TestMend(t *testing.T) {
	for _, c := range []struct {
		name, text, want string
		unsafe           bool
	}{
		{"untouched bytes stay", "\ufeffuser-agent:*  \r\n\tDisallow: /a/ # \xff\r\nDisallow: /a/\r\nDisallow:/b/", "\ufeffuser-agent:*  \r\n\tDisallow: /a/ # \xff\r\nDisallow:/b/", false},
		{"a deleted rule leaves its comment", file("* ¦ Disallow: /a/ ¦ Disallow: /a/ # why"), file("* ¦ Disallow: /a/ ¦ # why"), false},
		{"a rule stays under its comment", file("* ¦ # shop ¦ Disallow: /a/ ¦ Allow: /a/b"), file("* ¦ Allow: /a/b ¦ # shop ¦ Disallow: /a/"), false},
		{"new lines take the file's line ends", "User-agent: *\r\nDisallow: /a/ /b/", "User-agent: *\r\nDisallow: /a/\r\nDisallow: /b/", true},
		{"one fix uncovers another", file("User-agent: * Disallow: a/"), file("* ¦ Disallow: /a/"), true},
		{"the other fixes go on", file("* ¦ Disallwo: / ¦ Disallow: a/"), file("* ¦ Disallwo: / ¦ Disallow: /a/"), true},
		{"a site closed to Google is meant so", file("* ¦ Disalow: /"), file("* ¦ Disallow: /"), true},
		{"a parameter is anywhere", file("* ¦ Disallow: sid="), file("* ¦ Disallow: /*sid="), true},
		{"a host is no folder", file("* ¦ Disallow: shop.example.com/a/"), file("* ¦ Disallow: /a/"), true},
		{"a joined group gets the rules of *", file("User-agent: bingbot ¦ Crawl-delay: 1 ¦¦ User-agent: CCBot ¦ Disallow: / ¦¦ User-agent: * ¦ Disallow: /a/"),
			file("User-agent: bingbot ¦ Crawl-delay: 1 ¦ Disallow: /a/ ¦¦ User-agent: CCBot ¦ Disallow: / ¦¦ User-agent: * ¦ Disallow: /a/"), true},
	} {
		if got, _ := Mend(c.text, Options{}, c.unsafe); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestMendNeverClosesASiteOnAGuess(t *testing.T) {
	for _, lines := range []string{
		"User-agent: Yandex ¦¦ User-agent: GPTBot ¦ Disallow: /",
		"Disallow: /",
		"* ¦ User-agent: GPTBot Disallow: /",
		"User-agent: Yandex Bot ¦ Disallow: /",
		"* ¦ Disallow: https://example.com/",
		"* ¦ Disallow: / admin",
		`* ¦ Disallow: ""`,
	} {
		if got, _ := Mend(file(lines), Options{}, true); got != file(lines) {
			t.Errorf("%q became %q", lines, got)
		}
	}
}

func TestOtherTextIsNeverRewritten(t *testing.T) {
	const untidy = "User-agent: *\n\nDisalow: /a/\nDisallow: /b/\nDisallow: /b/\n"
	for name, text := range map[string]string{
		"HTML":           "<html>\n" + untidy,
		"binary":         strings.Repeat("\x00\x01\x02 \n\n", 50),
		"prose":          "Not found  \n\n\nTry again",
		"too large":      untidy + strings.Repeat("#\n", robots.MaxSize),
		"too many rules": untidy + numbered(10000, "Disallow: /%d/\n"),
	} {
		if got, fixed := Mend(text, Options{}, true); got != text || fixed != nil {
			t.Errorf("%s: Mend made the fixes %s", name, summary(fixed))
		}
		if _, err := Format(text); err == nil {
			t.Errorf("%s: Format did not refuse", name)
		}
	}
}

func TestUTF16(t *testing.T) {
	const text = "User-agent: *\r\nDisallow: /a/ # чай\r\n"
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, mark := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
			encoded, err := unicode.UTF16(order, mark).NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			if found := Lint(encoded, Options{}); summary(found) != "0 encoding" || found[0].URL != "/a/" {
				t.Errorf("%q has %+v", encoded, found)
			}
			if mended, _ := Mend(encoded, Options{}, true); mended != text || mendSafely(encoded) != encoded {
				t.Errorf("%q: only an unsafe fix may decode it, and that gives %q", encoded, mended)
			}
		}
	}
}

func TestFormat(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"nothing", "\n\n", ""},
		{"spelling and space", "\ufeff\r\n  USER-AGENT :*\r\ndisallow:/a   # why \r\nallow:", file("* ¦ Disallow: /a # why ¦ Allow:")},
		{"blank lines", "User-agent: Foo\n\nDisallow: /a\n# all\nUser-agent: *\nDisallow: /b\n\n\n\nHost: example.com\n\n",
			file("User-agent: Foo ¦ Disallow: /a ¦¦ # all ¦ User-agent: * ¦ Disallow: /b ¦¦ Host: example.com")},
		{"a blank line that Yandex heeds", "User-agent: Yandex\n\n\nUser-agent: Foo\nDisallow: /", file("User-agent: Yandex ¦¦ User-agent: Foo ¦ Disallow: /")},
		{"mistakes stay for lint", "User-agent: *\n disalow:/a\nDisallow:/b#top\nnoindex:/c", file("* ¦ disalow:/a ¦ Disallow: /b#top ¦ noindex:/c")},
	} {
		if got, err := Format(c.text); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}
