package cli

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/robots/robots/internal/corpus"
)

func runOn(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, notes bytes.Buffer
	status = Run(args, strings.NewReader(stdin), &out, &notes)
	return out.String(), notes.String(), status
}

func pageOf(t *testing.T, stdin string, args ...string) (record pageRecord, status int) {
	t.Helper()
	stdout, stderr, status := runOn(stdin, append([]string{"page", "--format", "json"}, args...)...)
	if err := json.Unmarshal([]byte(stdout), &record); err != nil {
		t.Fatalf("%q: %v: %s", args, err, stderr)
	}
	return record, status
}

// siteOf serves each path with its handler, and all else with 404.
func siteOf(t *testing.T, paths map[string]http.HandlerFunc) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if handler := paths[r.URL.Path]; handler != nil {
			handler(w, r)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// reply answers with a body in which SITE is the server's address, and with headers and their values in turn.
func reply(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Add(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, strings.ReplaceAll(body, "SITE", "http://"+r.Host))
	}
}

func TestReportedPageCases(t *testing.T) {
	checked := 0
	for _, c := range corpus.Cases(t, "reported-cases.jsonl") {
		if c.Kind != "meta" && c.ID != "lint-noindex-behind-disallow" {
			continue
		}
		checked++
		header := []string{"Content-Type", "text/html"}
		for _, value := range c.Headers["X-Robots-Tag"] {
			header = append(header, "X-Robots-Tag", value)
		}
		site := siteOf(t, map[string]http.HandlerFunc{"/robots.txt": reply(200, c.Robots), "/a": reply(c.Status, c.HTML, header...)})
		got, status := pageOf(t, "", "--agent", c.Agent, site+"/a")
		directives := strings.Replace(strings.Join(got.Directives, ", "), ", unavailable_after:", "; unavailable_after ", 1)
		holds := directives == c.Expect && got.Crawl && got.Follow == !strings.Contains(c.Expect, "nofollow")
		if c.Kind == "lint" {
			holds = !got.Crawl && len(got.Directives) == 0 && len(got.Findings) == 1 && got.Findings[0].Check == "noindex-unseen"
		}
		if !holds || got.Index || status != statusNo {
			t.Errorf("%s: got %+v, want %s", c.ID, got, c.Expect)
		}
	}
	if checked < 2 {
		t.Errorf("found %d cases", checked)
	}
}

func TestLivePage(t *testing.T) {
	other := siteOf(t, map[string]http.HandlerFunc{"/robots.txt": reply(200, "User-agent: *\nDisallow: /\n"), "/": reply(200, "")})
	site := siteOf(t, map[string]http.HandlerFunc{
		"/robots.txt": reply(200, "User-agent: *\nDisallow: /closed\n"),
		"/":           reply(200, "<p>Tea"),
		"/чай":        reply(200, "<title>\xd7\xe0\xe9</title>\n<meta name=robots content=noindex>", "Content-Type", "text/html; charset=windows-1251"),
		"/moved":      reply(301, "", "Location", "/%D1%87%D0%B0%D0%B9"),
		"/closed":     reply(302, "", "Location", "/"),
		"/away":       reply(302, "", "Location", other+"/"),
		"/loop":       reply(302, "", "Location", "/loop"),
		"/cut":        reply(200, "<html>", "Content-Length", "100"),
	})
	failing := siteOf(t, map[string]http.HandlerFunc{"/robots.txt": reply(503, ""), "/": reply(200, "")})
	for _, c := range []struct {
		args []string
		want string // crawl, index, the source of index, its line, and the number of redirects
	}{
		{[]string{site}, "true true default 0 0"},
		{[]string{site + "/чай"}, "true false meta 2 0"},
		{[]string{site + "/moved"}, "true false meta 2 1"},
		{[]string{site + "/closed"}, "false false robots.txt 2 0"},
		{[]string{site + "/closed", "--file", "-"}, "true true default 0 1"},
		{[]string{site + "/away", "--file", "-"}, "false false robots.txt 2 1"},
		{[]string{site + "/loop"}, "true false redirect 0 10"},
		{[]string{site + "/gone"}, "true false status 0 0"},
		{[]string{site, "--header", "x-robots-tag: none"}, "true false header 0 0"},
		{[]string{failing}, "false false robots.txt-status 0 0"},
		{[]string{failing, "--dialect", "yandex"}, "true true default 0 0"},
	} {
		r, status := pageOf(t, "", append(c.args, "--agent", "Googlebot")...)
		source := r.Sources["index"]
		if got := fmt.Sprintf("%v %v %s %d %d", r.Crawl, r.Index, source.Kind, source.Line, len(r.Redirects)); got != c.want || (status == statusYes) != r.Index {
			t.Errorf("%q: got %s and status %d, want %s", c.args, got, status, c.want)
		}
	}

	stdout, _, _ := runOn("", "page", site+"/moved")
	for _, want := range []string{"301 → " + site + "/чай", "Чай", site + "/robots.txt: 200 OK"} {
		if !strings.Contains(stdout, want) {
			t.Errorf("no %q in\n%s", want, stdout)
		}
	}
	if stdout, stderr, status := runOn("", "page", site+"/cut"); status != statusNoAnswer || stdout != "" || !strings.Contains(stderr, "broke off") {
		t.Errorf("a page cut short gives status %d: %s%s", status, stdout, stderr)
	}
}

func TestPageBehindAPassword(t *testing.T) {
	locked := func(body string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			if _, password, _ := r.BasicAuth(); password == "se/cret" {
				reply(200, body)(w, r)
			} else {
				reply(401, "")(w, r)
			}
		}
	}
	site := siteOf(t, map[string]http.HandlerFunc{"/robots.txt": locked("User-agent: *\nDisallow: /\n"), "/": locked("")})
	for _, format := range []string{"text", "json"} {
		stdout, stderr, _ := runOn("", "page", "--format", format, strings.Replace(site, "//", "//ann:se%2Fcret@", 1))
		if !strings.Contains(stdout, "Disallow: /") || !strings.Contains(stdout, "200") || strings.Contains(stdout+stderr, "cret") {
			t.Errorf("got %s%s", stdout, stderr)
		}
	}
}

func TestSitemapByURL(t *testing.T) {
	var strayed atomic.Int32
	count := func(http.ResponseWriter, *http.Request) { strayed.Add(1) }
	other := siteOf(t, map[string]http.HandlerFunc{"/map.xml": count, "/robots.txt": count})
	index := func(addresses ...string) http.HandlerFunc {
		return reply(200, "<sitemapindex><sitemap><loc>"+strings.Join(addresses, "</loc></sitemap><sitemap><loc>")+"</loc></sitemap></sitemapindex>")
	}
	site := siteOf(t, map[string]http.HandlerFunc{
		"/robots.txt": reply(200, "User-agent: *\nDisallow: /b\n"),
		"/old.xml":    reply(301, "", "Location", "/index.xml"),
		"/index.xml":  index("SITE/a.txt", "SITE/index.xml", "SITE/b.xml.gz"),
		"/gaps.xml":   index(other+"/map.xml", "SITE/gone.xml", "SITE/a.txt"),
		"/a.txt":      reply(200, "SITE/a\n"),
		"/mixed.txt":  reply(200, other+"/x\nSITE/a\n"),
		"/b.xml.gz": func(w http.ResponseWriter, r *http.Request) {
			packer := gzip.NewWriter(w)
			fmt.Fprintf(packer, "<urlset><url><loc>http://%s/b</loc></url></urlset>", r.Host)
			packer.Close()
		},
	})
	for _, c := range []struct {
		path, stdout, stderr string
		status               int
	}{
		{"/old.xml", "2 URLs, 1 blocked", "", statusNo},
		{"/b.xml.gz", "1 URL, 1 blocked", "", statusNo},
		{"/gaps.xml", "1 URL, 0 blocked", "on another host, which is left alone", statusNoAnswer},
		{"/gaps.xml", "1 URL, 0 blocked", "/gone.xml: the site answers 404", statusNoAnswer},
		{"/mixed.txt", "1 URL, 0 blocked", "lists 1 URL outside", statusNoAnswer},
		{"/gone.xml", "", "the site answers 404", statusNoAnswer},
	} {
		stdout, stderr, status := runOn("", "check", "--urls", site+c.path)
		if status != c.status || !strings.Contains(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) {
			t.Errorf("%s: status %d\n%s%s", c.path, status, stdout, stderr)
		}
	}
	if strayed.Load() > 0 {
		t.Error("another host was asked")
	}
}
