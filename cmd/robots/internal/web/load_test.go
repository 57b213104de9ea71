package web

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/robots/robots"
)

func TestLoadSite(t *testing.T) {
	const rules = "User-agent: *\nDisallow: /a\n"
	handler := New(Options{})
	long := strings.Repeat("#\n", robots.MaxSize)
	for served, want := range map[string]struct{ text, note string }{
		rules:          {rules, ""},
		"-> /else.txt": {rules, "redirects to"},
		"404":          {"", "404 Not Found: it has no robots.txt"},
		"204":          {"", "only after 200"},
		long:           {long[:robots.MaxSize+1], "larger than 500 KiB"},
	} {
		url := site(t, map[string]string{"/robots.txt": served, "/else.txt": rules}).URL
		got := ask[loaded](t, handler, "load", object{"url": strings.Replace(url, "http://", " user:secret@", 1) + "/page"})
		if notes := strings.Join(got.Notes, ""); got.Name != url+"/robots.txt" || got.Text != want.text || !strings.Contains(notes, want.note) || (notes == "") != (want.note == "") {
			t.Errorf("%.20q: got %s, %.40q, %q", served, got.Name, got.Text, notes)
		}
	}
	failing := site(t, map[string]string{"/robots.txt": "503"})
	wantRefusal(t, handler, "load", object{"url": failing.URL}, 502, "503 Service Unavailable")
	looping := site(t, map[string]string{"/robots.txt": "-> /robots.txt"})
	wantRefusal(t, handler, "load", object{"url": looping.URL}, 502, "redirects")
}

func TestEditable(t *testing.T) {
	for content, want := range map[string]struct{ text, note string }{
		"Allow: /я\n":             {"Allow: /я\n", ""},
		"\uFEFFa\r\nb\rc":         {"a\nb\nc", ""},
		"\xFF\xFEa\x00\x4F\x04":   {"aя", "UTF-16"},
		"\xFE\xFF\x00a\x04\x4F":   {"aя", "UTF-16"},
		"Allow: /\xFF # я \uFFFD": {"Allow: /%FF # я \uFFFD", "%XX"},
		"\uFEFFAllow: /\xFF":      {"Allow: /%FF", "%XX"},
	} {
		got := ask[loaded](t, New(Options{}), "load", object{"base64": []byte(content)})
		original := got.Text
		if got.Base64 != nil {
			original = string(got.Base64)
		}
		if notes := strings.Join(got.Notes, ""); got.Text != want.text || original != content || !strings.Contains(notes, want.note) || (notes == "") != (want.note == "") {
			t.Errorf("%q: got %+v", content, got)
		}
	}
}

func TestFileIsReadEachTime(t *testing.T) {
	path := filepath.Join(t.TempDir(), "robots.txt")
	handler := New(Options{File: path})
	for _, content := range []string{"# one", "# two"} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := ask[setup](t, handler, "setup", "{}").File; got.Text != content || got.Name != "robots.txt" {
			t.Errorf("got %+v", got)
		}
	}
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, handler, "setup", "{}", 500, "robots.txt can no longer be read")
}

func TestURLs(t *testing.T) {
	var many strings.Builder
	for i := range maxURLs + 1 {
		fmt.Fprintf(&many, "{site}/%d\n", i)
	}
	url := site(t, map[string]string{
		"/index.xml": "<sitemapindex><sitemap><loc>{site}/gone.xml</loc></sitemap><sitemap><loc>{site}/a.xml</loc></sitemap></sitemapindex>",
		"/a.xml":     "<urlset><url><loc>{site}/a?b=1&amp;c=2</loc></url></urlset>",
		"/many.txt":  many.String(),
	}).URL
	handler := New(Options{})
	for _, c := range []struct {
		request     object
		count       int
		first, note string
	}{
		{object{"text": "/a\r\n\r\n /корзина \r\n"}, 2, "/a", ""},
		{object{"text": "Clicks\tPage\n12\thttps://shop.example/a\n"}, 1, "https://shop.example/a", ""},
		{object{"text": "/a\nnot one\n/b"}, 2, "/a", `line 2: "not one" is not a URL`},
		{object{"sitemap": url + "/index.xml"}, 1, url + "/a?b=1&c=2", "gone.xml: 404 Not Found"},
		{object{"sitemap": url + "/many.txt"}, maxURLs, url + "/0", "holds 5000 URLs"},
	} {
		got := ask[urlsAnswer](t, handler, "urls", c.request)
		noted := slices.ContainsFunc(got.Notes, func(note string) bool { return strings.Contains(note, c.note) })
		if len(got.URLs) != c.count || got.URLs[0] != c.first || noted != (c.note != "") {
			t.Errorf("%v: got %d URLs from %s, and %q", c.request, len(got.URLs), got.URLs[0], got.Notes)
		}
	}
	wantRefusal(t, handler, "urls", object{"sitemap": url + "/gone.xml"}, 502, "404 Not Found")
}
