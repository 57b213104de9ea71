package robots_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/robots/robots"
)

func policyOf(lines string) *robots.Policy { return robots.Parse("User-agent: *\n" + lines).For("a") }

func equal(t *testing.T, input string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%q: got %v, want %s", input, got, want)
	}
}

func TestCrawlDelay(t *testing.T) {
	for value, want := range map[string]string{
		"5": "5s true", "0.25": "250ms true", "0,5": "500ms true", "0": "0s true", "soon\nCrawl-delay: 2\nCrawl-delay: 3": "2s true",
		"1e3": "0s false", "-1": "0s false", "": "0s false", "NaN": "0s false", "99999999999999999999": "876000h0m0s true",
	} {
		equal(t, value, fmt.Sprint(policyOf("Crawl-delay: "+value).CrawlDelay()), want)
	}
}

func TestRequestRate(t *testing.T) {
	for value, want := range map[string]string{
		"1/5": "[{1 5s {0s 0s}}]", "100/15m": "[{100 15m0s {0s 0s}}]", "9/H": "[{9 1h0m0s {0s 0s}}]",
		"1/10s 1820-19:40": "[{1 10s {18h20m0s 19h40m0s}}]", "0/5": "[]", "1/0": "[]", "5": "[]", "1/5 2500-0100": "[]",
	} {
		equal(t, value, policyOf("Request-rate: "+value).RequestRates(), want)
	}
}

func TestVisitTimeMaySpanMidnight(t *testing.T) {
	window := policyOf("Visit-time: 2300-0130").VisitTimes()[0]
	for clock, want := range map[string]string{"22:59Z": "false", "23:00Z": "true", "01:30Z": "true", "01:31Z": "false", "03:00+03:00": "true"} {
		at, err := time.Parse("15:04Z07:00", clock)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, clock, window.Contains(at), want)
	}
}

func TestHostIsTheFirstValidOne(t *testing.T) {
	for _, invalid := range []string{
		"www.myhost-.com", "www.-myhost.com", "www.myhost.com:100000", "www.my_host.com", ".my-host.com:8000",
		"my-host.com.", "my..host.com", "www.myhost.com:8080/", "213.180.194.129", "a.ru b.ru", "пример.рф",
	} {
		equal(t, invalid, robots.Parse("Host: "+invalid+"\nHost: https://Example.com:8080\nHost: b.ru").Host(), "https://example.com:8080")
	}
}

func TestCleanParam(t *testing.T) {
	params := robots.Parse("Clean-param: s&ref /forum*/show.php\nClean-param: sid\nClean-param: t /a?b\nClean-param: t&&u").CleanParams()
	for url, want := range map[string]string{
		"https://a.ru/forum_old/show.php?s=1&t=2&ref=3#x": "https://a.ru/forum_old/show.php?t=2#x",
		"/forum/showXphp?s=1":                             "/forum/showXphp?s=1",
		"/a?sid":                                          "/a",
		"/a?SID=1&t=%d1&u":                                "/a?SID=1&t=%d1&u",
		"/a#?sid=1":                                       "/a#?sid=1",
	} {
		equal(t, url, params.Clean(url), want)
	}
}

func TestContentUsage(t *testing.T) {
	policy := policyOf(`Disallow: /never/
Content-Usage: train-ai=n
Content-Usage: /ok/ train-ai=y, search=y;note="a,b"
Content-Usage: /ok/ search=n
Content-Usage: /twice/ search=y, search=maybe
Content-Usage: /capital/ Search=y`)
	for url, want := range map[string]string{
		"/a": "map[train-ai:false]", "/ok/a": "map[search:false train-ai:true]", "/never/a": "map[]", "/twice/": "map[]",
	} {
		equal(t, url, policy.ContentUsage(url), want)
	}
	equal(t, "a capital in a key", policy.Extensions()[4].Valid(), "false")
}

func TestContentSignal(t *testing.T) {
	policy := policyOf("Content-Signal: search=yes, ai-train=no\nContent-Signal: /blog/ AI-Train = yes")
	equal(t, "/", policy.ContentSignal("/"), "map[ai-train:false search:true]")
	equal(t, "/blog/a", policy.ContentSignal("/blog/a"), "map[ai-train:true]")
}

func TestAGroupsLicenseReplacesTheGlobalOne(t *testing.T) {
	file := robots.Parse("License: https://a.ru/all.xml\nUser-agent: a\nLicense: https://a.ru/a.xml\nAllow: /\nUser-agent: b\nLicense: b.xml\n")
	equal(t, "a", file.For("a").Licenses(), "[https://a.ru/a.xml]")
	equal(t, "b", file.For("b").Licenses(), "[https://a.ru/all.xml]")
}

func TestGroupsAndOtherLines(t *testing.T) {
	const text = "user-agent: a\nCrawl-delay: 1\nUser-agent: b\nDisalow: /x # note\nNoindex: /y\nSitemap: https://a.ru/s.xml\nSitemap:\n"
	standard := robots.Parse(text)
	equal(t, "rfc9309", standard.Groups(), "[{[{1 User-agent a} {3 User-agent b}] [{4 Disallow /x}] [{2 Crawl-delay 1}]}]")
	equal(t, "yandex", robots.Yandex.Parse(text).Groups(), "[{[{1 User-agent a}] [] [{2 Crawl-delay 1}]} {[{3 User-agent b}] [] []}]")
	equal(t, "unknown", standard.Unknown(), "[{5 Noindex /y}]")
	equal(t, "sitemaps", standard.Sitemaps(), "[https://a.ru/s.xml]")
}
