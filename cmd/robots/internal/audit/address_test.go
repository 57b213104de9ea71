package audit

import (
	"net/url"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var here = address{"https://shop.test", "/a/b.html?x=1"}

func TestResolve(t *testing.T) {
	for link, want := range map[string]string{
		"#top":                         "https://shop.test/a/b.html?x=1",
		" чай 1.html\n":                "https://shop.test/a/%D1%87%D0%B0%D0%B9%201.html",
		"/100%":                        "https://shop.test/100%",
		"../../..":                     "https://shop.test/",
		`..\c\d?e\f`:                   `https://shop.test/c/d?e\f`,
		"HTTPS://Shop.Test:443":        "https://shop.test/",
		"//пример.рф/":                 "https://xn--e1afmkfd.xn--p1ai/",
		"https://shop.test.other/":     "https://shop.test.other/",
		"https://shop.test@other.test": "https://other.test/",
		"mailto:a@shop.test":           "",
		"javascript:void(0)":           "",
		"file:///etc/hosts":            "",
	} {
		if got, ok := here.resolve(link); ok != (want != "") || ok && got.String() != want {
			t.Errorf("%q leads to %v, %v; want %q", link, got, ok, want)
		}
	}
}

func TestResolveAgreesWithNetURL(t *testing.T) {
	base, _ := url.Parse(here.String())
	rapid.Check(t, func(t *rapid.T) {
		link := rapid.StringMatching(`(/|https://shop\.test/|//other\.test/|)((a|\.|\.\.|%41)/){0,4}(b|\.\.|)(\?c=\.\./d)?(#e)?`).Draw(t, "link")
		want, _ := base.Parse(link)
		want.Fragment = ""
		if got, _ := here.resolve(link); got.String() != want.String() {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func FuzzResolve(f *testing.F) {
	f.Add("../чай?a#b")
	f.Add("//shop.test:443\\a")
	f.Fuzz(func(t *testing.T, link string) {
		to, ok := here.resolve(link)
		if !ok {
			return
		}
		if again, _ := here.resolve(to.String()); again != to || !strings.HasPrefix(to.path, "/") {
			t.Errorf("%q leads to %q, and that to %q", link, to, again)
		}
	})
}
