package fetch_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/robots/robots/fetch"
)

var origins = map[string]string{
	"https://site.test":                    "https://site.test",
	"http://a/":                            "http://a",
	"https://a?b/c":                        "https://a",
	"HTTPS://Site.Test:443/A":              "https://site.test",
	"http://site.test:80?q":                "http://site.test",
	"http://site.test:443#f":               "http://site.test:443",
	"https://site.test:08443/100%":         "https://site.test:8443",
	"https://site.test:/":                  "https://site.test",
	"https://ann:secret@site.test/a@b":     "https://site.test",
	"https://Пример.РФ/корзина":            "https://xn--e1afmkfd.xn--p1ai",
	"https://%D1%8F.test/":                 "https://xn--41a.test",
	"https://straße.test":                  "https://xn--strae-oqa.test",
	"https://my_host.test./":               "https://my_host.test.",
	"https://r3---sn.test/":                "https://r3---sn.test",
	"http://[2001:DB8:0::1]:80/":           "http://[2001:db8::1]",
	"":                                     "",
	"/a":                                   "",
	"site.test/a":                          "",
	"ftp://site.test/":                     "",
	"http:///a":                            "",
	"http://site.test:99999/":              "",
	"http://site test/":                    "",
	"http://site.test\\@other.test/":       "",
	"http://ann:secret/1@site.test/":       "",
	"http://ann:secret@site.test:port/":    "",
	"ann:secret@site.test":                 "",
	"http://" + strings.Repeat("a.", 2000): "",
}

func TestOrigin(t *testing.T) {
	for raw, want := range origins {
		got, err := fetch.Origin(raw)
		if got != want || (err == nil) != (want != "") {
			t.Errorf("Origin(%q) = %q, %v; want %q", raw, got, err, want)
		}
		if err != nil && strings.Contains(err.Error(), "secret") {
			t.Errorf("the error shows a password: %v", err)
		}
	}
}

func TestWithoutUser(t *testing.T) {
	for raw, want := range map[string]string{
		"https://ann:p@ss@site.test/a@b": "https://site.test/a@b",
		"https://site.test/@ann":         "https://site.test/@ann",
		"ann:secret@site.test/a":         "site.test/a",
		"/@ann":                          "/@ann",
		"a.ru/@ann":                      "a.ru/@ann",
	} {
		if got := fetch.WithoutUser(raw); got != want {
			t.Errorf("WithoutUser(%q) = %q, want %q", raw, got, want)
		}
	}
}

// An origin is its own origin, and names the host that net/url would dial.
func FuzzOrigin(f *testing.F) {
	for raw := range origins {
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		origin, err := fetch.Origin(raw)
		if err != nil {
			return
		}
		if again, err := fetch.Origin(origin + "/a"); again != origin {
			t.Fatalf("%q gives %q, and that %q, %v", raw, origin, again, err)
		}
		if u, err := url.Parse(raw); err == nil {
			if slow, _ := fetch.Origin(u.Scheme + "://" + u.Host); slow != origin {
				t.Fatalf("%q gives %q, but its host %q", raw, origin, slow)
			}
		}
	})
}
