package audit

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/robots/robots/lint"
)

// A site maps paths to answers: a handler, a status, "-> target" for a redirect,
// or a body in which ORIGIN stands for the server's own. "*" answers any other path.
type site map[string]any

// A server keeps the paths that it was asked for.
type server struct {
	*httptest.Server
	mu    sync.Mutex
	asked []string
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer, ok := s[r.RequestURI]
	if !ok {
		answer = s["*"]
	}
	switch answer := answer.(type) {
	case http.HandlerFunc:
		answer(w, r)
	case int:
		w.WriteHeader(answer)
	case string:
		if target, ok := strings.CutPrefix(answer, "-> "); ok {
			w.Header().Set("Location", target)
			w.WriteHeader(http.StatusMovedPermanently)
			return
		}
		_, _ = io.WriteString(w, strings.ReplaceAll(answer, "ORIGIN", "http://"+r.Host))
	default:
		http.NotFound(w, r)
	}
}

func serve(t testing.TB, handler http.Handler) *server {
	s := new(server)
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			t.Errorf("%s %s", r.Method, r.URL)
		}
		s.mu.Lock()
		s.asked = append(s.asked, r.RequestURI)
		s.mu.Unlock()
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *server) requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(slices.Values(s.asked))
}

// html returns a page whose text is its title, with links.
func html(title string, links ...string) string { return htmlWith("", title, "", links...) }

func htmlWith(head, title, body string, links ...string) string {
	for _, link := range links {
		body += `<a href="` + link + `">more</a>`
	}
	return "<!doctype html><html><head><title>" + title + "</title>" + head + "</head><body><h1>" + title + "</h1>" + body + "</body></html>"
}

func urlset(urls ...string) string {
	return `<?xml version="1.0"?><urlset><url><loc>` + strings.Join(urls, "</loc></url><url><loc>") + "</loc></url></urlset>"
}

const (
	noindex   = `<meta name="robots" content="noindex">`
	footer    = `<footer>Call +7 495 000-11-22 or write to anna@shop.example</footer>`
	baseRules = "User-agent: *\nDisallow: /cart/\n"
)

// cleanSite does rightly all that the faulty ones do wrongly.
func cleanSite() site {
	return site{
		"/robots.txt":  baseRules + "\nSitemap: ORIGIN/map.xml\n",
		"/map.xml":     urlset("ORIGIN/", "ORIGIN/tea", "ORIGIN/orphan"),
		"/":            htmlWith(`<link rel="stylesheet" href="/shop.css">`, "Shop", footer, "/tea", "/tea?sort=1", "/old", "/cart/", "/orders/1042", "/order.html", "/account/"),
		"/tea":         htmlWith(`<link rel="canonical" href="ORIGIN/tea">`, "Tea", footer),
		"/tea?sort=1":  htmlWith(`<link rel="canonical" href="ORIGIN/tea">`, "Tea", footer),
		"/orphan":      htmlWith("", "Gifts", footer),
		"/old":         "-> /tea",
		"/cart/":       htmlWith(noindex, "Cart", ""),
		"/orders/1042": htmlWith(noindex, "Order #1042", "Recipient: +7 900 000-12-34"),
		"/order.html":  htmlWith("", "How to order", "Phone: +7 495 000-33-44"+footer),
		"/account/":    htmlWith("", "My account", "Please sign in."+footer),
	}
}

func with(changes site) site {
	s := cleanSite()
	maps.Copy(s, changes)
	return s
}

func auditOf(t testing.TB, start string, options Options) *Result {
	t.Helper()
	result, err := Site(t.Context(), start, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// serious returns the errors and warnings as "check path".
func serious(r *Result) (found []string) {
	for _, f := range r.Findings {
		if f.Severity > lint.Info {
			found = append(found, f.Check+" "+r.withoutOrigin(f.URL))
		}
	}
	return found
}

func wantFindings(t *testing.T, r *Result, want ...string) {
	t.Helper()
	if got := serious(r); !slices.Equal(got, want) {
		t.Errorf("found %q, want %q\n%+v", got, want, r.Findings)
	}
	for _, f := range r.Findings {
		if text := f.Message + f.Remedy; f.Remedy == "" || strings.Contains(text, "audit."+f.Check) || strings.Contains(text, "{") {
			t.Errorf("unworded finding: %+v", f)
		}
	}
}

func pageAt(t *testing.T, r *Result, path string) *Page {
	t.Helper()
	i := slices.IndexFunc(r.Pages, func(p *Page) bool { return p.Path == path })
	if i < 0 {
		t.Fatalf("%s was not found", path)
	}
	return r.Pages[i]
}

func TestCleanSite(t *testing.T) {
	s := serve(t, cleanSite())
	r := auditOf(t, s.URL, Options{})
	wantFindings(t, r)
	want := []string{"/", "/account/", "/map.xml", "/old", "/order.html", "/orders/1042", "/orphan", "/robots.txt", "/tea", "/tea?sort=1"}
	if got := s.requests(); !slices.Equal(got, want) {
		t.Errorf("asked for %q, want %q", got, want)
	}
	for path, state := range map[string]State{"/": Indexable, "/orphan": Indexable, "/old": Redirect, "/cart/": Blocked, "/orders/1042": NoIndex} {
		if got := pageAt(t, r, path).Views[0].State; got != state {
			t.Errorf("%s is %v, want %v", path, got, state)
		}
	}
	if r.Cut != "" {
		t.Errorf("cut: %s", r.Cut)
	}
}

func TestEachCheckFires(t *testing.T) {
	rules := func(lines string) string { return baseRules + lines + "\n\nSitemap: ORIGIN/map.xml\n" }
	index := func(url string) string {
		return "<sitemapindex><sitemap><loc>" + url + "</loc></sitemap></sitemapindex>"
	}
	for _, c := range []struct {
		name    string
		changes site
		options Options
		want    string
		says    string
	}{
		{"no file", site{"/robots.txt": 404}, Options{}, "missing-file /robots.txt", ""},
		{"robot.txt", site{"/robots.txt": 404, "/robot.txt": baseRules}, Options{}, "misplaced-file /robot.txt", ""},
		{"capital", site{"/robots.txt": 404, "/Robots.txt": baseRules}, Options{}, "misplaced-file /Robots.txt", ""},
		{"403", site{"/robots.txt": 403}, Options{}, "bad-response /robots.txt", "open to Googlebot, bingbot, YandexBot"},
		{"401", site{"/robots.txt": 401}, Options{}, "bad-response /robots.txt", "401"},
		{"500", site{"/robots.txt": 500}, Options{FetchBlocked: true}, "bad-response /robots.txt", "closed to Googlebot, bingbot; open to YandexBot"},
		{"403 and a draft", site{"/robots.txt": 403}, Options{Draft: &Draft{"draft.txt", "User-agent: *\nDisallow: /search/\n"}}, "bad-response /robots.txt", "403"},
		{"429", site{"/robots.txt": 429}, Options{FetchBlocked: true}, "bad-response /robots.txt", "closed to Googlebot; open to bingbot, YandexBot"},
		{"page for a file", site{"/robots.txt": html("Home"), "*": html("Home")}, Options{}, "bad-response /robots.txt", "web page"},
		{"file behind a chain", site{"/robots.txt": "-> /r1", "/r1": "-> /r2", "/r2": baseRules}, Options{}, "bad-response /robots.txt", "2 redirects"},
		{"file in a loop", site{"/robots.txt": "-> /robots.txt"}, Options{}, "bad-response /robots.txt", "without leading"},
		{"prepended group", site{"/robots.txt": "User-agent: GPTBot\nDisallow: /\n\n" + baseRules}, Options{Draft: &Draft{"draft.txt", baseRules}}, "served-file-differs /", "blocks /"},
		{"host", site{"/robots.txt": rules("Host: shop.example")}, Options{}, "mirror /", "shop.example"},
		{"order", site{"/orders/1042": htmlWith("", "Thanks", "+7 900 000-12-34"+footer)}, Options{}, "private-page-indexable /orders/1042", "+7 ••• •••-••-34"},
		{"account", site{"/account/": htmlWith("", "Hello", "ivan@mail.example"+footer)}, Options{}, "private-page-indexable /account/", "email"},
		{"copy", site{"/orphan": htmlWith("", "Tea", footer)}, Options{}, "duplicate-page /orphan", "/tea"},
		{"unseen", nil, Options{FetchBlocked: true}, "noindex-unseen /cart/", ""},
		{"conflict", site{"/order.html": htmlWith(`<meta name="robots" content="index,noindex">`, "Order", "")}, Options{}, "meta-conflict /order.html", ""},
		{"tag in body", site{"/order.html": htmlWith("", "Order", noindex)}, Options{}, "meta-misplaced /order.html", ""},
		{"typo", site{"/order.html": htmlWith(`<meta name="robots" content="noidex">`, "Order", "")}, Options{}, "meta-unknown /order.html", ""},
		{"listed and blocked", site{"/robots.txt": rules("Disallow: /orphan")}, Options{}, "sitemap-url-blocked /orphan", "line 3"},
		{"listed and noindex", site{"/orphan": htmlWith(noindex, "Gifts", "")}, Options{}, "sitemap-url-noindex /orphan", ""},
		{"listed and gone", site{"/orphan": 410}, Options{}, "sitemap-url-broken /orphan", "410"},
		{"no sitemap", site{"/map.xml": 404}, Options{}, "sitemap-unreadable /map.xml", "404"},
		{"page for a sitemap", site{"/map.xml": html("Oops")}, Options{}, "sitemap-unreadable /map.xml", "neither"},
		{"sitemap loop", site{"/map.xml": index("ORIGIN/map.xml")}, Options{}, "sitemap-unreadable /map.xml", "lists itself"},
		{"redirect loop", site{"/old": "-> /older", "/older": "-> /old"}, Options{}, "redirect-loop /old", "circle"},
		{"failing page", site{"/order.html": 500}, Options{}, "audit-incomplete /order.html", "500"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := serve(t, with(c.changes))
			r := auditOf(t, s.URL, c.options)
			if wantFindings(t, r, c.want); !t.Failed() && !strings.Contains(r.Findings[0].Message, c.says) {
				t.Errorf("%q does not say %q", r.Findings[0].Message, c.says)
			}
			c.options.Lang = "ru"
			r = auditOf(t, s.URL, c.options)
			if wantFindings(t, r, c.want); !t.Failed() && !strings.ContainsAny(r.Findings[0].Message, "аеио") {
				t.Errorf("%q is not Russian", r.Findings[0].Message)
			}
		})
	}
}

func TestFileInTheStartFolder(t *testing.T) {
	s := serve(t, site{"/blog/": html("Blog"), "/blog/robots.txt": baseRules})
	wantFindings(t, auditOf(t, s.URL+"/blog/", Options{}), "misplaced-file /blog/robots.txt")
}

func TestServerErrorOnRobotsTxtStopsTheCrawl(t *testing.T) {
	s := serve(t, with(site{"/robots.txt": 503}))
	wantFindings(t, auditOf(t, s.URL, Options{}), "bad-response /robots.txt", "audit-incomplete /")
	if got := s.requests(); !slices.Equal(got, []string{"/robots.txt"}) {
		t.Errorf("asked for %q", got)
	}
}

func TestDraftDecidesButTheLiveFileIsObeyed(t *testing.T) {
	s := serve(t, cleanSite())
	r := auditOf(t, s.URL, Options{Draft: &Draft{"draft.txt", "User-agent: *\nDisallow: /tea\n"}})
	if tea, cart := pageAt(t, r, "/tea").Views[0].State, pageAt(t, r, "/cart/").Views[0].State; tea != Blocked || cart != Unread {
		t.Errorf("/tea is %v and /cart/ is %v", tea, cart)
	}
	if slices.Contains(s.requests(), "/cart/") {
		t.Error("a blocked page was requested")
	}
}

func TestCopiesThatAreDeclared(t *testing.T) {
	variants := `<link rel="alternate" hreflang="en-us" href="/us"><link rel="alternate" hreflang="en-gb" href="/gb">`
	s := serve(t, site{
		"/robots.txt": baseRules + "Clean-param: ref\n",
		"/":           html("Home", "/us", "/a", "/a?ref=1", "/b", "/b2"),
		"/us":         htmlWith(variants, "Prices", ""), "/gb": htmlWith(variants, "Prices", ""),
		"/a": html("A"), "/a?ref=1": html("A"),
		"/b": html("B"), "/b2": http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Link", `</x.css>; rel=preload, </b>; rel="canonical"`)
			fmt.Fprint(w, html("B"))
		}),
	})
	r := auditOf(t, s.URL, Options{})
	if wantFindings(t, r, "duplicate-page /a?ref=1"); !t.Failed() && slices.Contains(r.Findings[0].Engines, "YandexBot") {
		t.Error("Clean-param joins the two for Yandex")
	}
}

// network takes every host name to the sites of a test, by scheme and host.
func network(t *testing.T, origins map[string]site) http.RoundTripper {
	route := func(scheme string) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { origins[scheme+r.Host].ServeHTTP(w, r) })
	}
	plain, secure := serve(t, route("http://")), httptest.NewTLSServer(route("https://"))
	t.Cleanup(secure.Close)
	return &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: secure.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs, ServerName: "127.0.0.1"},
		DialContext: func(ctx context.Context, _, address string) (net.Conn, error) {
			to := plain.Listener
			if strings.HasSuffix(address, ":443") {
				to = secure.Listener
			}
			return new(net.Dialer).DialContext(ctx, "tcp", to.Addr().String())
		},
	}
}

func TestMirrors(t *testing.T) {
	main := site{"/robots.txt": baseRules, "/": html("Shop")}
	moved := site{"/": "-> https://shop.test/"}
	canonical := site{"/": htmlWith(`<link rel="canonical" href="https://shop.test/">`, "Shop", "")}

	sound := network(t, map[string]site{"https://shop.test": main, "http://shop.test": moved, "https://www.shop.test": canonical, "http://www.shop.test": moved})
	r := auditOf(t, "http://www.shop.test", Options{Transport: sound})
	if wantFindings(t, r); r.Origin != "https://shop.test" {
		t.Errorf("audited %s", r.Origin)
	}
	faulty := network(t, map[string]site{"https://shop.test": main, "http://shop.test": main, "https://www.shop.test": main})
	wantFindings(t, auditOf(t, "https://shop.test", Options{Transport: faulty}), "mirror https://www.shop.test/", "mirror http://shop.test/")

	away := network(t, map[string]site{"http://old.test": moved})
	if _, err := Site(t.Context(), "http://old.test", Options{Transport: away}); err == nil || !strings.Contains(err.Error(), "https://shop.test/") {
		t.Errorf("a redirect to another site gave %v", err)
	}
}

func TestLoginIsSentButNeverShown(t *testing.T) {
	pages := cleanSite()
	s := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "hunter2" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		pages.ServeHTTP(w, r)
	}))
	r := auditOf(t, strings.Replace(s.URL, "//", "//owner:hunter2@", 1), Options{})
	if wantFindings(t, r); r.Subject != s.URL || r.Served < 5 {
		t.Errorf("read %d pages of %s", r.Served, r.Subject)
	}
}
