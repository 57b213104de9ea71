package page_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/page"
	"github.com/robots/robots/internal/messages"
)

const rules = "User-agent: *\nDisallow: /closed\n\nUser-agent: GPTBot\nDisallow: /\n"

func read(t *testing.T, url string, status int, header, body string) *page.Page {
	t.Helper()
	headers := http.Header{}
	for line := range strings.Lines(header) {
		key, value, _ := strings.Cut(line, ":")
		headers.Add(key, strings.TrimSpace(value))
	}
	p, err := page.Read(url, status, headers, strings.NewReader(body), nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func visitor(robot agents.Robot) page.Visitor {
	return page.Visitor{Robot: robot, Policy: robot.Policy(rules)}
}

func tag(name, content string) string { return fmt.Sprintf("<meta name=%q content=%q>", name, content) }

// may returns the initials of what is allowed, of crawl, index, follow and snippet.
func may(v page.Verdict) (initials string) {
	for i, answer := range []page.Answer{v.Crawl, v.Index, v.Follow, v.Snippet} {
		if answer.Allowed {
			initials += "cifs"[i : i+1]
		}
	}
	return initials
}

func TestJudge(t *testing.T) {
	none := tag("robots", "none")
	for _, c := range []struct {
		url           string
		status        int
		header, body  string
		may, whyIndex string
	}{
		{"/", 200, "", "", "cifs", "nothing forbids it"},
		{"/", 0, "", "", "cifs", "nothing forbids it"},
		{"/", 200, "", "\n" + none, "c", `none in <meta name="robots"> on line 2`},
		{"/", 200, "Content-Type: text/plain", none, "cifs", "nothing forbids it"},
		{"/", 200, "Content-Type: application/pdf\nX-Robots-Tag: googlebot: noindex", "", "cf", "noindex in X-Robots-Tag for googlebot"},
		{"/", 200, "X-Robots-Tag: nosnippet", tag("robots", "nofollow"), "ci", "nothing forbids it"},
		{"/closed", 200, "", none, "", "robots.txt line 2: Disallow: /closed"},
		{"/", 404, "", "", "c", "the page answers 404"},
		{"/", 204, "", "", "c", "the page answers 204"},
		{"/", 301, "", "", "c", "the page answers 301"},
		{"/", 301, "Location: /new", "", "c", "a 301 redirect to /new"},
		{"/", 200, "Location: /new", "", "cifs", "nothing forbids it"},
		{"/", 200, "", `<meta http-equiv=refresh content="0;url=/new">`, "cf", "the refresh on line 1 leads to /new"},
		{"/", 200, "", `<meta http-equiv=refresh content="600;url=/logout">`, "cifs", "nothing forbids it"},
	} {
		v := visitor(agents.Named("Googlebot")).Judge(read(t, c.url, c.status, c.header, c.body))
		if why := v.Why(v.Index, messages.English); may(v) != c.may || why != c.whyIndex {
			t.Errorf("%+v: got %q, %s", c, may(v), why)
		}
	}
}

func TestClosedSite(t *testing.T) {
	v := page.Visitor{Robot: agents.Named("Googlebot")}.Judge(read(t, "/", 200, "X-Robots-Tag: noindex", ""))
	if may(v) != "" || v.Crawl.Cause != page.ByRobotsStatus || page.Findings(v.Page, []page.Verdict{v}, messages.English) != nil {
		t.Errorf("got %+v", v)
	}
}

func TestFollow(t *testing.T) {
	at := func(*page.Page) page.Visitor { return visitor(agents.Named("Googlebot")) }
	for via, want := range map[string]string{"/open": "/end cifs", "/closed": "/closed "} {
		v := page.Follow([]*page.Page{
			read(t, "/", 301, "Location: "+via, ""), read(t, via, 302, "Location: /end", ""), read(t, "/end", 200, "", ""),
		}, at)
		if got := v.Page.URL + " " + may(v); got != want {
			t.Errorf("through %s: got %q, want %q", via, got, want)
		}
	}
}

func TestFindings(t *testing.T) {
	for _, c := range []struct{ url, header, body, want, message string }{
		{"/", "X-Robots-Tag: noarchive", tag("robots", "index, follow, max-image-preview:large, max-snippet:-1, noodp"), "", ""},
		{"/", "", tag("robots", "noindex"), "", ""}, // closed to GPTBot alone
		{"/", "", tag("robots", "all") + tag("googlebot", "noindex"), "", ""},
		{"/", "", tag("robots", "noindex") + tag("yandex", "all"), "", ""},
		{"/closed", "", tag("robots", "nofollow"), "", ""},
		{"/closed", "X-Robots-Tag: noindex", "", "noindex-unseen warning", "(line 2, Disallow: /closed), so its URL can still be listed"},
		{"/", "", tag("robots", "index,noindex"), "meta-conflict warning", "noindex wins for Googlebot, bingbot, but index for YandexBot"},
		{"/", "", tag("robots", "all") + tag("robots", "none"), "meta-conflict warning", "none wins"},
		{"/", "", tag("robots", "all") + tag("yandex", "noindex"), "meta-conflict warning", `overrules noindex in <meta name="yandex">`},
		{"/", "", tag("robots", "noindex") + tag("googlebot", "index"), "meta-conflict warning", "for Googlebot"},
		{"/", "", tag("robots", "noarchive,nocache"), "meta-conflict info", "for bingbot"},
		{"/", "", "<body>" + tag("robots", "noindex"), "meta-misplaced warning", "in <body>"},
		{"/", "", "<head>\n<img>" + tag("robots", "all"), "meta-misplaced info", "<img> on line 2"},
		{"/", "", "\uFEFF\uFEFF<head>" + tag("robots", "none"), "meta-misplaced warning", "text on line 1"},
		{"/", "", tag("robots", "no-index"), "meta-unknown error", "looks like noindex"},
		{"/", "", tag("robots", "dofollow"), "meta-unknown info", "looks like follow"},
		{"/", "", tag("robots", "hide"), "meta-unknown warning", "is no directive"},
		{"/", "X-Robots-Tag: noindex nofollow", "", "meta-unknown warning", `before "nofollow" in X-Robots-Tag`},
		{"/", "", tag("robot", "noindex"), "meta-unknown warning", `<meta name="robot">`},
		{"/", "", tag("robots", "max-snippet:x"), "meta-unknown warning", "no valid length"},
		{"/", "", tag("robots", "max-video-preview"), "meta-unknown warning", "no valid length"},
		{"/", "", tag("robots", "max-image-preview:1"), "meta-unknown warning", "no valid size"},
		{"/", "", tag("robots", "unavailable_after: soon"), "meta-unknown warning", "no date"},
		{"/", "", tag("robots", strings.Repeat("all,", 3000)), "meta-unknown warning", "8 KiB"},
	} {
		p := read(t, c.url, 200, c.header, c.body)
		var verdicts []page.Verdict
		for _, robot := range agents.Main() {
			verdicts = append(verdicts, visitor(robot).Judge(p))
		}
		for _, lang := range messages.Langs() {
			got := ""
			for _, f := range page.Findings(p, verdicts, lang) {
				got += f.Check + " " + f.Severity.String()
				unworded := strings.Contains(f.Message+f.Remedy, "{") || strings.Contains(f.Message+f.Remedy, "page.")
				if unworded || lang == messages.English && !strings.Contains(f.Message, c.message) {
					t.Errorf("%.80s: got %q, %q; want %q", c.body, f.Message, f.Remedy, c.message)
				}
			}
			if got != c.want {
				t.Errorf("%s %.80s: got %q, want %q", c.header, c.body, got, c.want)
			}
		}
	}
}

func TestChecksAreDescribed(t *testing.T) {
	for _, check := range page.Checks(messages.Russian) {
		if strings.HasPrefix(check.Summary, "page.") || strings.HasPrefix(check.Explanation, "page.") {
			t.Errorf("%s has no text", check.Name)
		}
	}
}
