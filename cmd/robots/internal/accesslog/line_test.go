package accesslog

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"
)

const (
	stamp    = "[01/Mar/2026:15:00:05 +0300]"
	stampNow = 1772366405
)

var lineCases = map[string]request{
	`192.0.2.1 - - ` + stamp + ` "GET /a?b=1 HTTP/1.1" 200 5 "https://x.example/" "Bot/1"`: {target: "/a?b=1", agent: "Bot/1", referred: true},
	`192.0.2.1 - frank ` + stamp + ` "GET /a HTTP/1.0" 200 -`:                              {target: "/a"},
	`192.0.2.1 - Jo [x] Bloggs ` + stamp + ` "GET /a" 200 5`:                               {target: "/a"},
	`192.0.2.1 ident frank ` + stamp + ` "GET /a" 200 5`:                                   {target: "/a"},
	`a.example:443 192.0.2.1 - - ` + stamp + ` "GET /a HTTP/2.0" 200 5 "-" "Bot"`:          {host: "a.example:443", target: "/a", agent: "Bot"},
	`[::1]:80 192.0.2.1 - - ` + stamp + ` "GET /a HTTP/2.0" 200 5`:                         {host: "[::1]:80", target: "/a"},
	`192.0.2.1, 10.0.0.1 - - ` + stamp + ` "GET /a HTTP/1.1" 200 5`:                        {target: "/a"},
	`192.0.2.1 - - ` + stamp + ` "GET /a b\xD0\xB6 HTTP/1.1" 200 5 "" "A \"B\" \x22 \\"`:   {target: "/a bж", agent: `A "B" " \`},
	`192.0.2.1 - - ` + stamp + ` "\x16\x03\x01" 200 5 "-" "-"`:                             {agent: "-"},
	`192.0.2.1 - - ` + stamp + ` "GET /a HTTP/1.1" 200 5 "-" "Bot" "2001:db8::1, 1.2.3.4"`: {target: "/a", agent: "Bot", proxied: true},
	`192.0.2.1 - - ` + stamp + ` "GET /a HTTP/1.1" 200 5 9 "-" "Bot" "0.003" rt=1`:         {target: "/a", agent: "Bot"},

	`{"ts":1772366405.7,"request":{"remote_ip":"10.0.0.1","client_ip":"192.0.2.1","host":"a.example","uri":"/a?b\u0026c",` +
		`"headers":{"User-Agent":["Bot"],"Referer":["x"],"X-Forwarded-For":["192.0.2.1"]},"tls":{"server_name":"b"}},"status":200}`: {host: "a.example", target: "/a?b&c", agent: "Bot", referred: true},
	`{"ts":"2026-03-01T12:00:05.1Z","request":{"remote_addr":"192.0.2.1:5000","uri":"/a","headers":{}},"status":200}`:                   {target: "/a"},
	`{"time_local":"01/Mar/2026:15:00:05 +0300","remote_addr":"192.0.2.1","request":"GET /a?b HTTP/1.1","uri":"/x.php","status":"200"}`: {target: "/a?b"},
	`{ "msec": "1772366405.123", "remote_addr": "192.0.2.1", "uri": "/a", "args": "b=1", "status": 200, "http_user_agent": "A\x22" }`:   {target: "/a?b=1", agent: `A"`},
	`{"timestamp":1772366405123,"ip":"192.0.2.1","request":"/a","status":200}`:                                                          {target: "/a"},
}

func TestParse(t *testing.T) {
	var p parser
	for line, want := range lineCases {
		want.time, want.address, want.status = stampNow, "192.0.2.1", 200
		if got := (request{}); !p.parse(line, &got) || got != want {
			t.Errorf("%s\n got %+v\nwant %+v", line, got, want)
		}
	}
	for _, line := range []string{
		"text", "[", "{}", `{"ts":1772366405,"msg":"serving"}`, `{"ts":1772366405,"uri":"/a`, `{"ts":"NaN","uri":"/a"}`,
		`2026/03/01 12:00:05 [error] 7#7: *1 open() "/a" failed`,
		`192.0.2.1 - - [31/Feb/2026:15:00:05 +0300] "GET /a HTTP/1.1" 200 5`,
		`192.0.2.1 - - ` + stamp + ` "GET /a HTTP/1.1" 2x0 5`,
		`192.0.2.1 - - ` + stamp + ` "GET /a HTTP/1.1" 200 5 "-" "Googleb`,
	} {
		if got := (request{}); p.parse(line, &got) {
			t.Errorf("%s parsed as %+v", line, got)
		}
	}
}

var combined = regexp.MustCompile(`^([0-9.]+) - - \[([^\]\[]{26})\] "GET (/[^ "\\]*) HTTP/1\.1" (\d{3}) \d+ "([^"\\]*)" "([^"\\]*)"$`)

// parseSlowly is the obvious twin of parseText, for plain lines of the combined format.
func parseSlowly(line string) (r request, ok bool) {
	m := combined.FindStringSubmatch(line)
	if m == nil {
		return r, false
	}
	when, err := time.Parse(commonLayout, m[2])
	r = request{time: when.Unix(), address: m[1], target: m[3], agent: m[6], referred: given(m[5])}
	_, _ = fmt.Sscanf(m[4], "%d", &r.status)
	return r, err == nil && when.Format(commonLayout) == m[2]
}

func FuzzParse(f *testing.F) {
	for line := range lineCases {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		var got request
		ok := line != "" && new(parser).parse(line, &got)
		if want, plain := parseSlowly(line); plain && (!ok || got != want) {
			t.Errorf("got %+v, %v; want %+v", got, ok, want)
		}
		if name := identify(got.agent); name == "" || len(name) > maxToken {
			t.Errorf("the name of %q is %q", got.agent, name)
		}
	})
}

func TestIdentify(t *testing.T) {
	const webkit = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) "
	for header, want := range map[string]string{
		webkit + "Chrome/130.0 Mobile Safari/537.36":                                  Browser,
		webkit + "Chrome/130.0 Safari/537.36 Vivaldi/7.0":                             Browser,
		webkit + "Mobile/15E148 [FBAN/FBIOS;FBAV/480.0]":                              Browser,
		webkit + "Chrome/130.0 YaApp_Android/24.1 YaSearchBrowser/24.1":               Browser,
		webkit + "Version/4.0 Chrome/130.0 YandexSearch/7.16":                         Browser,
		"Mozilla/5.0 (Linux; Android 9; CUBOT_X19) AppleWebKit/537.36 Chrome/99.0":    Browser,
		"Mozilla/4.0 (compatible; MSIE 8.0; Windows NT 6.1; Trident/4.0; SLCC2/1)":    Browser,
		"Opera/9.80 (Android; Opera Mini/36.2) Presto/2.12.423 Version/12.16":         Browser,
		"Lynx/2.9.0 libwww-FM/2.14":                                                   Browser,
		webkit + "Chrome/130.0 (compatible; Googlebot/2.1; +http://www.google.com/b)": "Googlebot",
		webkit + "HeadlessChrome/130.0 Safari/537.36":                                 "HeadlessChrome",
		webkit + "Chrome/130.0 (compatible; Hound/2)":                                 "Hound",
		webkit + "Chrome/130.0 Safari/537.36 (+https://hound.example)":                Unnamed,
		"Mozilla/5.0 (compatible; BINGBOT/2.0)":                                       "bingbot",
		"Mozilla/5.0 zgrab/0.x":                                                       "zgrab",
		"curl/8.5.0":                                                                  "curl",
		"(browser)":                                                                   Unnamed,
		strings.Repeat("a", 100):                                                      Unnamed,
		"-":                                                                           Anonymous,
	} {
		if got := identify(header); got != want {
			t.Errorf("%s: got %s, want %s", header, got, want)
		}
	}
}
