package audit

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/robots/robots/sitemap"
)

// calendar is a site without end: page n links to so many later ones.
func calendar(branches int, pause time.Duration) site {
	return site{"/robots.txt": baseRules, "/sitemap.xml": 404, "*": http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(pause)
		n, _ := strconv.Atoi(r.URL.Query().Get("day"))
		var links []string
		for i := range branches {
			links = append(links, fmt.Sprintf("/?day=%d", n*branches+i+1))
		}
		fmt.Fprint(w, html(fmt.Sprint("Day ", n), links...))
	})}
}

func wantCut(t *testing.T, r *Result, says string) {
	t.Helper()
	if !strings.Contains(r.Cut, says) || len(r.Findings) == 0 || r.Findings[0].Check != incomplete {
		t.Errorf("cut = %q, want %q; findings: %+v", r.Cut, says, r.Findings)
	}
}

func TestEndlessSites(t *testing.T) {
	r := auditOf(t, serve(t, calendar(1, 0)).URL, Options{})
	if wantCut(t, r, "depth limit of 100"); r.Read != DefaultMaxDepth+1 {
		t.Errorf("read %d pages", r.Read)
	}

	s := serve(t, calendar(3, 0))
	r = auditOf(t, s.URL, Options{MaxPages: 200})
	if wantCut(t, r, "page limit of 200"); len(s.requests()) != 202 {
		t.Errorf("sent %d requests", len(s.requests()))
	}
	if pageAt(t, r, "/?day=199").Status != http.StatusOK || pageAt(t, r, "/?day=200").Views[0].State != Unread {
		t.Error("the pages that were read are not the nearest")
	}

	wantCut(t, auditOf(t, serve(t, calendar(3, 20*time.Millisecond)).URL, Options{MaxTime: time.Second}), "time limit of 1s")
}

func TestEndlessRedirects(t *testing.T) {
	s := serve(t, site{"/robots.txt": baseRules, "/sitemap.xml": 404, "/": html("Home", "/r"), "*": http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, r.URL.Path+"r", http.StatusFound)
	})})
	if wantFindings(t, auditOf(t, s.URL, Options{}), "redirect-loop /r"); len(s.requests()) > maxHops+4 {
		t.Errorf("sent %d requests", len(s.requests()))
	}
}

func TestInterruptKeepsWhatWasFound(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	r, err := Site(ctx, serve(t, calendar(3, 0)).URL, Options{Progress: func(done, _ int) {
		if done == 30 {
			interrupt()
		}
	}})
	if err != nil {
		t.Fatal(err)
	}
	if wantCut(t, r, "interrupted"); !r.Interrupted || r.Count(0)[Indexable] < 30 || r.Count(0)[Broken] > 0 {
		t.Errorf("interrupted = %v, states = %v", r.Interrupted, r.Count(0))
	}
}

func TestPace(t *testing.T) {
	for rules, options := range map[string]Options{"Crawl-delay: 0.05\n": {}, "": {Delay: 50 * time.Millisecond}} {
		pages := calendar(3, 0)
		pages["/robots.txt"] = baseRules + rules
		options.MaxPages = 6
		if r := auditOf(t, serve(t, pages).URL, options); r.Took < 250*time.Millisecond {
			t.Errorf("%d pages took only %v under %q", r.Read, r.Took, rules)
		}
	}
}

func TestStopsWhenRefused(t *testing.T) {
	var links []string
	for i := range 500 {
		links = append(links, fmt.Sprint("/p", i))
	}
	s := serve(t, site{"/robots.txt": baseRules, "/": html("Home", links...), "*": http.StatusTooManyRequests})
	if wantCut(t, auditOf(t, s.URL, Options{}), "refused 20 requests"); len(s.requests()) > 2*(maxRefusals+window)+3 {
		t.Errorf("sent %d requests", len(s.requests()))
	}
}

func TestTriesAgainWhenAskedTo(t *testing.T) {
	var asked atomic.Int32
	s := serve(t, with(site{"/orphan": http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if asked.Add(1) == 1 {
			w.Header().Set("Retry-After", "1")
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		fmt.Fprint(w, html("Gifts"))
	})}))
	r := auditOf(t, s.URL, Options{})
	if wantFindings(t, r); r.Took < time.Second {
		t.Errorf("took only %v", r.Took)
	}
}

func TestEndlessPage(t *testing.T) {
	s := serve(t, with(site{"/orphan": http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		for err := error(nil); err == nil; {
			_, err = io.WriteString(w, "<p>"+strings.Repeat("tea ", 4096))
		}
	})}))
	wantFindings(t, auditOf(t, s.URL, Options{}), "page-too-large /orphan")
}

func TestSitemapBomb(t *testing.T) {
	var bomb bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&bomb, gzip.BestSpeed)
	_, _ = packer.Write(append([]byte("<urlset>"), bytes.Repeat([]byte("<url></url>"+strings.Repeat(" ", 1013)), sitemap.MaxSize/1024+1)...))
	packer.Close()
	r := auditOf(t, serve(t, with(site{"/map.xml": bomb.String()})).URL, Options{})
	if !slices.Contains(serious(r), "sitemap-unreadable /map.xml") || !strings.Contains(fmt.Sprint(r.Findings), "50 MiB") {
		t.Errorf("findings: %+v", r.Findings)
	}
}

func TestOtherOriginsAreLeftAlone(t *testing.T) {
	other := serve(t, cleanSite())
	s := serve(t, with(site{
		"/robots.txt": baseRules + "\nSitemap: ORIGIN/map.xml\nSitemap: ORIGIN/moved.xml\nSitemap: " + other.URL + "/map.xml\n",
		"/map.xml":    urlset("ORIGIN/orphan", other.URL+"/a", other.URL+"/b"),
		"/moved.xml":  "-> " + other.URL + "/map.xml",
		"/old":        "-> " + other.URL + "/tea",
		"/orphan":     htmlWith(`<link rel="canonical" href="`+other.URL+`/c">`, "Gifts", "", other.URL+"/d", strings.TrimPrefix(other.URL, "http:")+"/e"),
	}))
	r := auditOf(t, s.URL, Options{FetchBlocked: true, Disable: []string{"noindex-unseen"}})
	if wantFindings(t, r, "sitemap-url-foreign "+other.URL+"/a"); r.Outbound != 2 {
		t.Errorf("counted %d outbound links", r.Outbound)
	}
	if asked := other.requests(); asked != nil {
		t.Errorf("another origin was asked for %q", asked)
	}
}

func TestNofollowLinksWaitForTheOwner(t *testing.T) {
	pages := site{
		"/robots.txt": baseRules,
		"/":           htmlWith("", "Home", `<a rel="nofollow" href="/delete">x</a><a rel="nofollow" href="/b">x</a>`, "/a"),
		"/a":          html("A", "/b"), "/b": html("B"), "/delete": html("Deleted"),
	}
	for _, owner := range []bool{false, true} {
		s := serve(t, pages)
		r := auditOf(t, s.URL, Options{FetchBlocked: owner})
		if wantFindings(t, r); strings.Contains(fmt.Sprint(r.Findings), "only nofollow links lead to 1 URL") == owner {
			t.Errorf("owner = %v: findings: %+v", owner, r.Findings)
		}
		if asked := s.requests(); slices.Contains(asked, "/delete") != owner || !slices.Contains(asked, "/b") {
			t.Errorf("owner = %v: asked for %q", owner, asked)
		}
	}
}

func TestLongBaseIsBounded(t *testing.T) {
	base := `<base href="/` + strings.Repeat("a", 1<<20) + `/">`
	s := serve(t, with(site{"/orphan": htmlWith(base, "Gifts", strings.Repeat("<a href=x></a>", 40_000))}))
	wantFindings(t, auditOf(t, s.URL, Options{}), "audit-incomplete /", "page-too-large /orphan")
}

func TestSitemapsWithoutEnd(t *testing.T) {
	index := "<sitemapindex>"
	for i := range maxSitemaps + 9 {
		index += fmt.Sprintf("<sitemap><loc>ORIGIN/%d.xml</loc></sitemap>", i)
	}
	s := serve(t, site{"/robots.txt": baseRules, "/": html("Home"), "/sitemap.xml": index + "</sitemapindex>", "*": urlset("ORIGIN/")})
	if wantCut(t, auditOf(t, s.URL, Options{}), "with 10 more unread"); len(s.requests()) != maxSitemaps+2 {
		t.Errorf("sent %d requests", len(s.requests()))
	}
}

func TestPackedPageIsNotTakenForAnEmptyOne(t *testing.T) {
	s := serve(t, with(site{"/orphan": http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "br")
		fmt.Fprint(w, "\x1b\x03\x00")
	})}))
	r := auditOf(t, s.URL, Options{})
	if wantFindings(t, r, "audit-incomplete /orphan"); pageAt(t, r, "/orphan").Views[0].State != Broken {
		t.Error("a page that could not be read has a verdict")
	}
}

func TestStartThatCannotBeAudited(t *testing.T) {
	other := serve(t, cleanSite())
	s := serve(t, with(site{"/": "-> " + other.URL + "/"}))
	for path, want := range map[string]string{"/": "another site", "/" + strings.Repeat("a", maxPathLength): "longer than"} {
		if _, err := Site(t.Context(), s.URL+path, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if asked := other.requests(); asked != nil {
		t.Errorf("another port was asked for %q", asked)
	}
}
