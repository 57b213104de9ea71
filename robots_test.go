package robots_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/robots/robots"
)

func TestToken(t *testing.T) {
	for header, want := range map[string]string{
		"ExampleBot":                           "ExampleBot",
		" ExampleBot/1.0 (+https://a.example)": "ExampleBot",
		"ExampleBot 2.1":                       "ExampleBot",
		"ExampleBot - https://a.example":       "ExampleBot",
		"MJ12bot":                              "MJ12bot",
		"Sogou web spider/4.0(+http://www.sogou.com/docs/help/webmasters.htm#07)":                                   "Sogou web spider",
		"Mozilla/5.0 (compatible; archive.org_bot +http://archive.org/details/archive.org_bot)":                     "archive.org_bot",
		"Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.2; +https://openai.com/gptbot)":    "GPTBot",
		"Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15 (Applebot/0": "Applebot",
		"Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Safari/537.36":         "Mozilla",
		"Mozilla/5.0 (Linux; Android 9; CUBOT X19) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36":            "Mozilla",
		"Mozilla/4.0 (compatible; MSIE 8.0; Windows NT 6.1)":                                                        "Mozilla",
		"": "",
	} {
		if got := robots.Token(header); got != want {
			t.Errorf("Token(%q) = %q, want %q", header, got, want)
		}
	}
}

func TestPathOfAWholeURL(t *testing.T) {
	long := strings.Repeat("sub.", 20) + "example.com"
	for url, want := range map[string]string{
		"https://example.com":                "/",
		"HTTP://example.com:8080?b=1&a=2":    "/?b=1&a=2",
		"example.com/a#b":                    "/a",
		"example.com#/a":                     "/",
		"example.com/?u=http://other/x":      "/?u=http://other/x",
		"https://user:p;w@example.com/a":     "/a",
		"https://example.com;x":              "/;x",
		"https://пример.рф/я":                "/%D1%8F",
		"https://" + long + "/a/../b?c=/../": "/b?c=/../",
		"//a/b":                              "//a/b",
		"":                                   "/",
	} {
		if got := robots.Google.Path(url); got != want {
			t.Errorf("Path(%q) = %q, want %q", url, got, want)
		}
	}
}

func TestNamesFallBackInOrder(t *testing.T) {
	file := robots.Google.Parse("User-agent: *\nDisallow: /any\nUser-agent: b\nDisallow: /b\nUser-agent: a\nDisallow: /a\n")
	for want, policy := range map[string]*robots.Policy{
		"[Disallow: /a]": file.For("a", "b"), "[Disallow: /b]": file.For("c", "b/1.0", "a"),
		"[Disallow: /any]": file.For(), "[]": file.ForNamed("c"),
	} {
		if got := fmt.Sprint(policy.Rules()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// fill pads a file with a comment, so that what follows starts at an offset.
func fill(text string, offset int) string {
	return text + strings.Repeat("#", offset-len(text)-1) + "\n"
}

func TestTheSizeLimitBroadensNoAllow(t *testing.T) {
	const start, last = "User-agent: *\nDisallow: /\n", "Allow: /public"
	for _, d := range robots.Dialects() {
		if d == robots.FirstMatch || d == robots.Draft1996 {
			continue // the first rule decides all
		}
		for over := range len("/public") + 1 {
			file := d.Parse(fill(start, robots.MaxSize-len(last)+over) + last)
			policy, opened := file.For("a"), over > 0 && d == robots.Yandex
			if policy.Allowed("/private") != opened || policy.Allowed("/public") != (opened || over == 0) || (file.Flaw() != 0) != (over > 0) {
				t.Errorf("%v, %d bytes over: got %+v, flaw %q", d, over, policy.Explain("/private"), file.Flaw())
			}
		}
	}
}

func TestYandexOpensAtTenThousandRules(t *testing.T) {
	var text strings.Builder
	text.WriteString("User-agent: *\n")
	for i := range 9_999 {
		fmt.Fprintf(&text, "Disallow: /%d\n", i)
	}
	if robots.Yandex.Parse(text.String()).For("YandexBot").Allowed("/1") {
		t.Error("9,999 rules must hold")
	}
	for _, more := range []string{"Disallow: /x\n", "User-agent: Yandex\nDisallow: /1\n"} {
		if got := robots.Yandex.Parse(text.String() + more).For("YandexBot").Explain("/1"); !got.Allowed || got.Reason != robots.TooManyRules {
			t.Errorf("with %q: got %+v", more, got)
		}
	}
}

func TestGoogleCutsALongLine(t *testing.T) {
	path := "/" + strings.Repeat("a", 16_663-len("Disallow: /"))
	text := "User-agent: *\nDisallow: " + path + "b\n"
	if robots.Google.Parse(text).For("a").Allowed(path) || !robots.Parse(text).For("a").Allowed(path) {
		t.Error("Google alone must drop the last byte of the rule")
	}
}

func TestAnUnreadFileSaysWhy(t *testing.T) {
	encode := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, mark).NewEncoder().String("User-agent: *\r\nDisallow: /\r\n")
		return text
	}
	for _, c := range []struct {
		text             string
		standard, google robots.Reason
	}{
		{encode(unicode.LittleEndian, unicode.UseBOM), robots.Matched, robots.UTF16},
		{encode(unicode.BigEndian, unicode.UseBOM), robots.Matched, robots.UTF16},
		{encode(unicode.LittleEndian, unicode.IgnoreBOM), robots.UTF16, robots.UTF16},
		{"\n<!DOCTYPE html><title>Not found</title>", robots.HTML, robots.HTML},
		{"Disallow: /\n", robots.NoUserAgent, robots.NoUserAgent},
		{"User-agent: b\nDisallow: /\n", robots.NoGroup, robots.NoGroup},
		{"User-agent: a\nDisallow: /b\n", robots.NoMatch, robots.NoMatch},
	} {
		standard, google := robots.Parse(c.text).For("a").Explain("/a"), robots.Google.Parse(c.text).For("a").Explain("/a")
		if standard.Reason != c.standard || google.Reason != c.google {
			t.Errorf("%q: got %q and %q", c.text, standard.Reason, google.Reason)
		}
	}
}

const shop = "User-agent: *\nDisallow: /cart\nAllow: /cart/help\nDisallow: /*?sort=\nDisallow: /корзина\n"

func TestAWarmVerdictAllocatesNothing(t *testing.T) {
	for _, d := range robots.Dialects() {
		policy := d.Parse(shop).For("a")
		policy.Compact()
		for _, url := range []string{"/cart/help", "https://example.com/a?sort=1", "/a/../корзина#x"} {
			if n := testing.AllocsPerRun(10, func() { policy.Allowed(url); policy.Explain(url) }); n > 0 {
				t.Errorf("%v: %s takes %v allocations", d, url, n)
			}
		}
	}
}

func TestAPolicyAskedOftenLetsGoOfItsText(t *testing.T) {
	policy := robots.Parse(fill(shop, 400_000)).For("a")
	var askers sync.WaitGroup
	for range 4 {
		askers.Go(func() {
			for range 100 {
				if policy.Allowed("/cart") || !policy.Allowed("/cart/help") {
					t.Error("a verdict changed")
				}
			}
		})
	}
	askers.Wait()
	if policy.Size() > 1000 {
		t.Errorf("it keeps %d bytes", policy.Size())
	}
}

func TestDialectNames(t *testing.T) {
	var read []robots.Dialect
	if err := json.Unmarshal([]byte(`["RFC9309","google","Yandex","first-match","draft1996"]`), &read); err != nil {
		t.Fatal(err)
	}
	if got, _ := json.Marshal(read); string(got) != `["rfc9309","google","yandex","first-match","draft1996"]` {
		t.Errorf("got %s", got)
	}
	if err := read[0].Set("bing"); err == nil || !strings.Contains(err.Error(), `"bing"`) {
		t.Errorf("got %v", err)
	}
}
