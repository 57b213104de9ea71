package meta_test

import (
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"github.com/robots/robots/meta"
)

func header(lines ...string) []meta.Tag { return meta.Header(http.Header{"X-Robots-Tag": lines}) }

func TestHeader(t *testing.T) {
	for line, want := range map[string]string{
		"":                                    "robots[]",
		" NoIndex ,NOFOLLOW,, noindex":        "robots[noindex nofollow]",
		"GoogleBot: noindex, nofollow":        "googlebot[noindex nofollow]",
		"googlebot:noindex":                   "googlebot[noindex]",
		"googlebot : noindex":                 "googlebot[noindex]",
		"360Spider:none":                      "360spider[none]",
		"*: noindex":                          "robots[noindex]",
		"noarchive, a: noindex, b: nofollow":  "robots[noarchive] a[noindex] b[nofollow]",
		"max-snippet:20, noindex":             "robots[max-snippet:20 noindex]",
		"max-snippet : -1":                    "robots[max-snippet:-1]",
		"bingbot: max-image-preview:None":     "bingbot[max-image-preview:none]",
		"max-snipet:20, noindex":              "robots[noindex]",
		"unavailable-after: 2030-01-01, none": "robots[none]",
		"noindex nofollow":                    "robots[noindex nofollow]",
		"no index":                            "robots[]",
		"max-snippet:none":                    "robots[]",
		"max-snippet: noindex":                "robots[noindex]",

		"unavailable_after: Friday, 25-Jun-10 15:00:00 GMT, a: none": "robots[unavailable_after:2010-06-25T15:00:00Z] a[none]",
		"unavailable_after: 2030-01-01, junk, noindex":               "robots[unavailable_after:2030-01-01T00:00:00Z noindex]",
	} {
		var got []string
		for _, tag := range header(line) {
			got = append(got, fmt.Sprint(tag.Agent, tag.Directives))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %s, want %s", line, got, want)
		}
	}
}

func TestDates(t *testing.T) {
	for date, want := range map[string]string{
		"25 Jun 2010 15:00:00 PST":          "2010-06-25T23:00:00Z",
		"Fri, 25 Jun 2010 15:00:00 +0300":   "2010-06-25T12:00:00Z",
		"25 Jun 10 15:00 msk":               "2010-06-25T12:00:00Z",
		"Friday, 25-Jun-2010 15:00:00 UTC":  "2010-06-25T15:00:00Z",
		"Friday, June 25, 2010 3:00 PM EDT": "2010-06-25T19:00:00Z",
		"2020-09-21":                        "2020-09-21T00:00:00Z",
		"2020-09-21T10:00:00.5Z":            "2020-09-21T10:00:00Z",
		"2020-09-21T10:00:00+03:00":         "2020-09-21T07:00:00Z",
		"2020-09-21 10:00":                  "2020-09-21T10:00:00Z",
		"20200921T100000Z":                  "2020-09-21T10:00:00Z",
		"01/02/2030":                        "",
		"2030-02-30":                        "",
		"25 Jun 2010 15:00:00 XYZ":          "",
		"Friday":                            "",
		"":                                  "",
	} {
		tag, got := header("unavailable_after: " + date)[0], ""
		if len(tag.Directives) > 0 {
			got = tag.Directives[0].Value
		}
		if got != want || (want == "") != (len(tag.Faults) == 1) {
			t.Errorf("%q: got %q with the faults %v, want %q", date, got, tag.Faults, want)
		}
	}
}

func TestFaults(t *testing.T) {
	content := func(text string) string { return `<meta name=robots content="` + text + `">` }
	for _, c := range []struct {
		html        string
		kind        meta.FaultKind
		text, meant string
	}{
		{content("noidex"), meta.UnknownValue, "noidex", "noindex"},
		{content("no-follow"), meta.UnknownValue, "no-follow", "nofollow"},
		{content("No Index, follow"), meta.UnknownValue, "No Index", "noindex"},
		{content("nоindex"), meta.UnknownValue, "nоindex", "noindex"}, // a Cyrillic о
		{content("dofollow"), meta.UnknownValue, "dofollow", "follow"},
		{content("imageindex"), meta.UnknownValue, "imageindex", ""},
		{content("max-snippet=5"), meta.UnknownValue, "max-snippet=5", "max-snippet"},
		{content("max-snippet:many"), meta.BadValue, "max-snippet:many", "max-snippet"},
		{content("max-snippet 5"), meta.BadValue, "max-snippet 5", "max-snippet"},
		{content("max-image-preview:huge"), meta.BadValue, "max-image-preview:huge", "max-image-preview"},
		{content("noindex nofollow"), meta.MissingComma, "nofollow", ""},
		{content("noindex; nofollow"), meta.MissingComma, "nofollow", ""},
		{content(strings.Repeat("all,", 3000)), meta.TooLong, "", ""},
		{`<meta name=robot content=noindex>`, meta.BadName, `name="robot"`, `name="robots"`},
		{`<meta name=google-bot content=none>`, meta.BadName, `name="google-bot"`, `name="googlebot"`},
		{`<meta http-equiv=X-Robots-Tag content=noindex>`, meta.BadName, `http-equiv="x-robots-tag"`, `name="robots"`},
		{`<meta property=robots content=noindex>`, meta.BadName, `property="robots"`, `name="robots"`},
	} {
		want := []meta.Fault{{Kind: c.kind, Text: c.text, Meant: c.meant}}
		if tags := read(t, c.html).Tags; len(tags) != 1 || !reflect.DeepEqual(tags[0].Faults, want) {
			t.Errorf("%.60s: got %+.60v, want the faults %v", c.html, tags, want)
		}
	}
}

func FuzzHeader(f *testing.F) {
	f.Add("a: noindex, unavailable_after: Fri, 25 Jun 2010 15:00:00 PST, b: max-snippet : 5 no index")
	f.Fuzz(func(t *testing.T, line string) {
		for _, tag := range header(line) {
			for _, d := range tag.Directives {
				again := header(d.String())[0]
				if len(again.Directives) != 1 || again.Directives[0].String() != d.String() || again.Faults != nil {
					t.Errorf("%v reads back as %+v", d, again)
				}
			}
		}
	})
}
